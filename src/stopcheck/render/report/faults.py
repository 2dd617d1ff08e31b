"""A product's or a column's faults, with all that is said of each."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from stopcheck.base.wording import counted, uncapitalised
from stopcheck.render.report import causes, hazards, versions
from stopcheck.render.report.checks import Check
from stopcheck.render.report.families import Family
from stopcheck.results import survey
from stopcheck.results.causes import Cause
from stopcheck.results.cell import Cell
from stopcheck.spec.findings import SEVERITIES, Severity
from stopcheck.spec.terms import JUDGED

SEVERITY_SYMBOLS: dict[Severity, str] = {"text": "✗", "failure": "×", "finish": "!", "wire": "~"}
SEVERITY_MEANINGS = SEVERITIES
TOO_LITTLE = "Too little was judged to say"
INTENDED = "Intended by its makers, but you may have to allow for it"
_KNOWN = {"note": "Why", "source": "Source", "intended": "Intended", "changed_in": "Changed in"}


class Fact(NamedTuple):
    label: str
    text: str


@dataclass(frozen=True)
class Fault:
    cause: Cause
    family: Family

    @property
    def finding(self) -> str:
        return self.cause.finding

    @property
    def severity(self) -> Severity:
        return self.cause.severity

    @property
    def is_intended(self) -> bool:
        return self.cause.intended

    @property
    def symbol(self) -> str:
        return "·" if self.is_intended else SEVERITY_SYMBOLS[self.severity]

    @property
    def harm(self) -> str:
        return INTENDED if self.is_intended else SEVERITIES[self.severity].capitalize()

    @cached_property
    def sentence(self) -> str:
        """Without a full stop, as is the next."""
        return causes.title(self.cause)

    @property
    def placed(self) -> str:
        return self._with_routes(self.sentence)

    @cached_property
    def workaround(self) -> str:
        return causes.workaround(self.cause, self.family.cells)

    @property
    def checks(self) -> list[Check]:
        return [Check(cell, self.family.column_of(cell)) for cell in self.cause.cells]

    @cached_property
    def example(self) -> Check:
        cell = self.family.example(self.cause)
        return Check(cell, self.family.column_of(cell))

    @property
    def example_line(self) -> str:
        return self.example.one_line(self.finding)

    @cached_property
    def having(self) -> list[str]:
        """The columns that have it."""
        return [column for column, cases in self._spread.items() if cases]

    @cached_property
    def spared(self) -> list[str]:
        """The columns in which a check that shows it elsewhere could have shown it, and did not."""
        others = (each for each in self.family.current if each.column.id not in self.having)
        return sorted(it.column.id for it in others if self.shows_in(it.cells) is False)

    @cached_property
    def keys(self) -> set[str]:
        """Of the checks that show it."""
        return {cell.key for cell in self.cause.showing}

    def shows_in(self, cells: Iterable[Cell]) -> bool | None:
        """None if none of its checks is among them, or another fault is in the way."""
        return survey.shows((cell for cell in cells if cell.key in self.keys), self.finding)

    @property
    def spared_in(self) -> dict[str, str]:
        """By column, how much that rests on."""
        extents = {}
        for each in self.family.current:
            if each.column.id in self.spared:
                own = (cell for cell in each.cells if cell.key in self.keys)
                count = sum(self.shows_in([cell]) is False for cell in own)
                whole = counted(len(self.keys), "check")
                extents[each.column.id] = f"tried in {count} of the fault's {whole}"
        return extents

    @property
    def is_on_few_routes(self) -> bool:
        return bool(self.spared) or 2 * len(self.having) < len(self.family.current)

    @property
    def routes(self) -> str:
        """Where in a product it is. Empty if the routes have it alike."""
        spread = self._spread
        having = sorted(self.having, key=spread.__getitem__, reverse=True)
        if len(having) == 1:
            return f"only on {having[0]}" if self.spared else ""
        parts = []
        if self.spared:
            parts.append(f"on {len(having)} of {len(having) + len(self.spared)} routes")
        if having and spread[having[0]] > 2 * spread[having[1]]:
            parts.append(f"worst on {having[0]}")
        return ", ".join(parts)

    @property
    def reach(self) -> str:
        cases = f"in {len(self.cause.cases)} of {counted(self.family.judged, 'case')}"
        return ", ".join(filter(None, [cases, self.routes]))

    @property
    def facts(self) -> list[Fact]:
        """All that is said below its sentence. A written title says more than the observations."""
        seen = "" if self.cause.known.get("title") else " ".join(self.observations)
        return [Fact("Seen", seen), *self.known_facts] if seen else self.known_facts

    @property
    def known_facts(self) -> list[Fact]:
        cause = self.cause
        facts = [
            Fact("Workaround", self.workaround),
            Fact("Also shows as", ", ".join(cause.findings[1:])),
            *(Fact(label, str(cause.known.get(key) or "")) for key, label in _KNOWN.items()),
            Fact("Versions", self._versions),
        ]
        return [fact for fact in facts if fact.text]

    @property
    def on_real_vocabulary(self) -> str:
        """Whether it was seen on one. Empty where that is no question."""
        column = self.example.column
        if not (column.kind == "engine" and column.scripted):
            return ""
        # A pass on another route, or in another format, says nothing of this one.
        routes = {(check.column.protocol, check.column.like) for check in self.checks}
        columns = (each.column for each in self.family.current)
        real = {
            it.id for it in columns if it.has_real_vocabulary and (it.protocol, it.like) in routes
        }
        if real.intersection(self.having):
            return "Seen on a real vocabulary"
        return f"Not {'seen' if real.intersection(self.spared) else 'tried'} on a real vocabulary"

    @property
    def in_short(self) -> str:
        """The facts that a list of all findings has room for, as sentences."""
        known = self.cause.known
        notes = [self._on_which_routes, self.on_real_vocabulary]
        if self._versions:
            notes.append(f"Versions {self._versions}")
        if known.get("changed_in"):
            notes.append(f"Changed in {known['changed_in']}")
        return " ".join(f"{note}." for note in notes if note)

    @property
    def as_intended(self) -> str:
        why = f"{self.sentence} ({self.finding}): {self.cause.known.get('intended')}."
        return f"{why} Workaround: {self.workaround}"

    @property
    def observations(self) -> list[str]:
        return causes.observations(self.cause)

    @cached_property
    def _spread(self) -> dict[str, int]:
        return self.family.spread(self.cause)

    @cached_property
    def _versions(self) -> str:
        columns = {check.column.id: check.column for check in self.checks}.values()
        return next(filter(None, (versions.range_text(it, self.cause) for it in columns)), "")

    @property
    def _on_which_routes(self) -> str:
        others = [
            each.column.id for each in self.family.current if each.column.id not in self.having
        ]
        if len(others) >= len(self.having) or {*others} - {*self.spared}:
            return f"On {', '.join(self.having)}"
        if others:
            return f"Seen on every route but {', '.join(others)}"
        return "On every route" if self.having[1:] else ""

    def _with_routes(self, text: str) -> str:
        return f"{text} ({self.routes})" if self.routes else text


@dataclass(frozen=True)
class Faults:
    """All the faults of a product or of a column, and what their absence is worth."""

    family: Family

    @cached_property
    def unintended(self) -> list[Fault]:
        """The worst first."""
        return [Fault(cause, self.family) for cause in self.family.faults]

    @cached_property
    def intended(self) -> list[Fault]:
        return [Fault(cause, self.family) for cause in self.family.intended]

    @cached_property
    def hazards(self) -> list[Check]:
        """One cell for each."""
        cells = hazards.hazards_in(self.family.cells).values()
        return [Check(cell, self.family.column_of(cell)) for cell in cells]

    @property
    def every(self) -> list[Fault]:
        return [*self.unintended, *self.intended]

    @property
    def is_clean(self) -> bool:
        return not (self.every or self.hazards)

    @property
    def worst(self) -> Fault | None:
        return next(iter(self.unintended), None)

    @property
    def is_conclusive(self) -> bool:
        return self.family.conclusive

    @property
    def symbol(self) -> str:
        if not self.is_conclusive:
            return "?"
        if self.worst:
            return self.worst.symbol
        if self.hazards:
            return hazards.SYMBOL
        return self.intended[0].symbol if self.intended else "✓"

    @property
    def headline(self) -> str:
        """The worst fault, or why none is named. Without a full stop."""
        if not self.is_conclusive:
            return TOO_LITTLE
        if self.worst:
            return self.worst.placed
        if self.hazards:
            return f"Only hazards were found {self._tried_on}"
        if self.intended:
            return f"Only what its makers intend was found {self._tried_on}"
        return f"None found {self._tried_on}"

    @property
    def whether_stops_work(self) -> str:
        """Of a single column. Without a full stop."""
        if not self.is_conclusive:
            return uncapitalised(TOO_LITTLE) if self.family.current else "not measured"
        if self.breaks_stops:
            return "most requests with a stop go wrong"
        if self.is_clean:
            return f"nothing went wrong in {counted(self.family.judged, 'case')}"
        return f"stops mostly work, with {self.tally}"

    @property
    def tally(self) -> str:
        """Such as "2 faults, 1 hazard". Empty if it is clean."""
        counts = ((len(self.unintended), "fault"), (len(self.hazards), "hazard"))
        parts = [counted(count, noun) for count, noun in counts if count]
        if self.intended:
            parts.append(counted(len(self.intended), "intended quirk"))
        return ", ".join(parts)

    @property
    def breaks_stops(self) -> bool:
        """Whether faults spoil the text or the request in most cases in which a stop is due."""
        judged = (cell for cell in self.family.cells if cell.verdict in JUDGED)
        due = {cell.case for cell in judged if "stop_sequence" in cell.wanted.finishes}
        grave = (fault for fault in self.every if fault.severity in ("text", "failure"))
        spoiled = {case for fault in grave for case in fault.cause.cases}
        return 2 * len(due & spoiled) > len(due)

    @property
    def _tried_on(self) -> str:
        """How far "none found" reaches. A layer has other code for each provider."""
        text = f"in {counted(self.family.judged, 'case')}"
        if dialects := sorted(filter(None, {it.column.upstream for it in self.family.current})):
            text += f", as a client of {' and '.join(dialects)}"
        return text
