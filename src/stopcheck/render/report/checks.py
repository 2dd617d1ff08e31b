"""One cell, as reports tell of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from stopcheck.render.report import hazards, labels, picture, reply_facts, reproduce
from stopcheck.render.report.spans import Row
from stopcheck.render.report.terms import WAYS
from stopcheck.results.cell import Cell
from stopcheck.results.model import Column
from stopcheck.spec.terms import JUDGED

SYMBOLS = {
    "pass": "✓",
    "fail": "✗",
    "observed": "○",
    "inconclusive": "?",
    "unsupported": "∅",
    "error": "!",
    "skipped": "-",
}


class Outcome(NamedTuple):
    """How a cell stands in its column's rating, as a test framework would have it."""

    state: Literal["passed", "failed", "known", "error", "skipped"]
    message: str = ""


@dataclass(frozen=True, slots=True)
class Check:
    cell: Cell
    column: Column

    @property
    def symbol(self) -> str:
        return hazards.SYMBOL if self.hazard else SYMBOLS[self.cell.verdict]

    @property
    def hazard(self) -> str:
        """What it costs the caller, if its variant is a hazard. Without a full stop."""
        hazard = hazards.hazard_of(self.cell) if self.cell.variant else None
        return hazard.sentence if hazard else ""

    @property
    def word(self) -> str:
        """Its findings or its variant, if it has any."""
        return ", ".join(self.cell.findings) or self.cell.variant or ""

    @property
    def result(self) -> str:
        return f"{self.cell.verdict} ({self.word})" if self.word else self.cell.verdict

    @property
    def is_forced(self) -> bool:
        return self.cell.source.way == "forced"

    @property
    def facts(self) -> str:
        """What it was measured on, and how."""
        column = self.column
        parts = [labels.identity(column), labels.behind(column), labels.provenance(column)]
        return ", ".join(filter(None, [*parts, self.cell.source.way]))

    @property
    def caveats(self) -> list[str]:
        caveats = [f"This is a hazard. {self.hazard}."] if self.hazard else []
        if self.column.kind == "layer":
            caveats.append(f"This is {labels.nature(self.column)}.")
        if self.is_forced:
            caveats.append(WAYS["forced"])
        return caveats

    @property
    def terms(self) -> tuple[str, ...]:
        """The words of the glossary that explain how the model's text is known."""
        way = self.cell.source.way
        return (way,) if way else ()

    @property
    def rows(self) -> Iterable[Row]:
        return picture.rows(self.cell, self.column)

    @property
    def wire(self) -> Iterable[tuple[str, str]]:
        return picture.wire(self.cell)

    @property
    def command_parts(self) -> tuple[str, str]:
        """What repeats it: the lines that its column's cells share, and then its own."""
        asked = self.cell.asked
        if asked.snippet:
            return reproduce.snippet_parts(asked.snippet)
        return reproduce.curl_parts(asked.request) if asked.request else ("", "")

    @property
    def command(self) -> str:
        return "".join(self.command_parts)

    @property
    def show_command(self) -> str:
        return reproduce.show_command(self.cell)

    def one_line(self, finding: str) -> str:
        return reply_facts.one_line(self.cell, finding)

    @property
    def outcome(self) -> Outcome:
        cell = self.cell
        rating = self.column.rating
        message = f"{self.result}: {cell.reason}" if cell.reason else self.result
        if rating and cell.key in rating.changes:
            return Outcome("failed", f"changed: {rating.changes[cell.key]}")
        if cell.verdict == "fail":
            return self._as_failure(message)
        if cell.verdict == "error" and (rating is None or rating.exit_code in (2, 3)):
            return Outcome("error", message)
        return Outcome("passed") if cell.verdict in JUDGED else Outcome("skipped", message)

    def _as_failure(self, message: str) -> Outcome:
        cell = self.cell
        rating = self.column.rating
        if rating is None or cell.key in rating.failures:
            return Outcome("failed", message)
        is_new = cell.key in rating.newer or cell.key in rating.newly_seen
        opening = "newly seen by this release" if is_new else "known"
        reasons = [rating.accepted[name] for name in cell.findings if name in rating.accepted]
        return Outcome("known", " Accepted: ".join([f"{opening}: {message}", *reasons]))
