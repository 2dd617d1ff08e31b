"""Baselines: a column's accepted verdicts, and how a run compares with them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from stopcheck.base.storage import locked, write_atomically
from stopcheck.base.wording import counted
from stopcheck.errors import FileError
from stopcheck.evidence.exchange import Signature
from stopcheck.results import resultfile
from stopcheck.results.model import FORMAT, Cell, Rating, settled
from stopcheck.spec.questions import QUESTIONS, text_of
from stopcheck.spec.terms import JUDGED, SETTLED, Verdict, Way

UNRECORDED = "not recorded"
_CORE = frozenset(question.id for question in QUESTIONS.values() if question.core)


@dataclass
class Accepted:
    verdict: Verdict
    findings: list[str] = field(default_factory=list)
    variant: str | None = None
    fingerprint: str = ""
    way: Way | None = None
    core: list[str] = field(default_factory=list)  # the core questions that the cell answered

    @property
    def signature(self) -> Signature:
        return Signature(self.verdict, tuple(sorted(self.findings)), self.variant)

    def is_about(self, fingerprint: str, way: Way | None) -> bool:
        return self.fingerprint == fingerprint and self.way == way


Baseline = dict[str, Accepted]  # by cell key


def accepted(cells: Sequence[Cell]) -> Baseline:
    return {
        cell.key: Accepted(
            cell.verdict,
            cell.findings,
            cell.variant,
            cell.fingerprint,
            cell.way,
            sorted(_CORE.intersection(cell.answers)),
        )
        for cell in settled(cells)
    }


def load(path: Path, *, or_results: bool = True) -> dict[str, Baseline]:
    """Each column's baseline. A results file serves as one too."""
    document = resultfile.read_json(path, "a baseline")
    if "baselines" in document:
        return resultfile.validated(path, dict[str, Baseline], document["baselines"], "a baseline")
    if not or_results or "cells" not in document:
        raise FileError(path, 1, 'is not a baseline: it has no "baselines"')
    return {
        name: accepted(cells) for name, cells in resultfile.load(path).by_column().items() if cells
    }


def for_column(path: Path, column: str, *, alone: bool) -> Baseline | None:
    """With one column on each side, their names do not matter."""
    columns = load(path)
    return next(iter(columns.values())) if alone and len(columns) == 1 else columns.get(column)


def update(path: Path, column: str, cells: Sequence[Cell], inherited: Path | None) -> Rating:
    """Accept the cells, keep what they say nothing about, and tell what changed."""
    with locked(path):
        columns = load(path, or_results=False) if path.exists() else {}
        before = columns.get(column)
        if before is None and inherited and not columns:
            before = for_column(inherited, column, alone=True)
        columns[column] = {**(before or {}), **accepted(cells)}
        write_atomically(path, _dumps(columns))
    return rate(cells, before)


def _dumps(columns: Mapping[str, Baseline]) -> str:
    def line(key: str, entry: Accepted) -> str:
        fields = {name: value for name, value in vars(entry).items() if value}
        return f"  {json.dumps(key, ensure_ascii=False)}: {json.dumps(fields, ensure_ascii=False)}"

    blocks = (
        f" {json.dumps(name)}: {{\n" + ",\n".join(line(*e) for e in sorted(cells.items())) + "\n }"
        for name, cells in columns.items()
    )
    return f'{{"format": {FORMAT}, "baselines": {{\n' + ",\n".join(blocks) + "\n}}\n"


def describe(signature: Signature) -> str:
    details = ", ".join(filter(None, [*signature.findings, signature.variant]))
    return f"{signature.verdict} ({details})" if details else signature.verdict


def comparable(cell: Cell, baseline: Baseline | None) -> Accepted | None:
    entry = (baseline or {}).get(cell.key)
    return entry if entry and entry.is_about(cell.fingerprint, cell.way) else None


def is_lost(cell: Cell) -> bool:
    return cell.verdict == "error" or (
        cell.verdict == "skipped" and cell.reason.startswith(UNRECORDED)
    )


def rate(cells: Sequence[Cell], baseline: Baseline | None) -> Rating:
    rating = Rating(has_baseline=baseline is not None)
    if baseline is not None:
        _compare(cells, baseline, rating)
    failed = sum(cell.verdict == "fail" for cell in cells)
    if rating.changes:
        rating.status = "changed"
        rating.summary = f"{counted(len(rating.changes), 'cell')} changed from the baseline"
    elif failed and baseline is None:
        rating.status, rating.summary = "failed", f"{counted(failed, 'cell')} failed"
    elif gap := _too_little(cells, baseline or {}):
        rating.status, rating.summary = "unmeasured", gap
    else:
        rating.summary = "nothing failed" if baseline is None else "same as the baseline"
    return rating


def _compare(cells: Sequence[Cell], baseline: Baseline, rating: Rating) -> None:
    for cell in cells:
        if cell.verdict not in SETTLED:
            if cell.key in baseline:
                rating.uncompared[cell.key] = f"unmeasured: {cell.verdict}"
        elif (entry := comparable(cell, baseline)) is None:
            kind = "edited" if cell.key in baseline else "new"
            rating.uncompared[cell.key] = f"{kind}: {describe(cell.signature)}"
        elif entry.signature != cell.signature:
            rating.changes[cell.key] = f"{describe(entry.signature)} → {describe(cell.signature)}"


def _too_little(cells: Sequence[Cell], baseline: Baseline) -> str | None:
    lost = [cell for cell in cells if is_lost(cell)]
    attempted = len(lost) + sum(cell.verdict not in ("skipped", "error") for cell in cells)
    if len(lost) * 5 > attempted:
        return f"{len(lost)} of {attempted} cells were not measured. The first: {lost[0].reason}"
    if not any(cell.verdict in JUDGED for cell in cells):
        reasons = [cell.reason for cell in cells if cell.verdict != "skipped"]
        return f"no cell was judged: {(reasons or [c.reason for c in cells] or ['none ran'])[0]}"
    owed = {q for cell in cells if cell.key in baseline for q in baseline[cell.key].core}
    if unanswered := sorted(owed.difference(*(cell.answers for cell in cells))):
        return f"core questions are unanswered: {' '.join(map(text_of, unanswered))}"
    return None
