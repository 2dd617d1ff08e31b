"""What the columns of one product, or one column alone, show together."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from stopcheck.results.causes import Cause, distinct
from stopcheck.results.cell import Cell
from stopcheck.results.matrix import Summary
from stopcheck.results.model import Column
from stopcheck.results.ordering import size
from stopcheck.spec.findings import severity_rank
from stopcheck.spec.terms import JUDGED


@dataclass(frozen=True)
class Family:
    members: list[Summary]

    @cached_property
    def current(self) -> list[Summary]:
        """The measured columns, less those that are kept to compare another version with."""
        measured = [each for each in self.members if each.column.source != "documented"]
        versions = {each.column.id: each.column.version for each in measured}
        return [
            each
            for each in measured
            if versions.get(each.column.provider or "", each.column.version) == each.column.version
        ] or measured

    @cached_property
    def cells(self) -> list[Cell]:
        return [cell for each in self.current for cell in each.cells]

    @cached_property
    def causes(self) -> list[Cause]:
        return distinct(cause for each in self.current for cause in each.causes)

    @cached_property
    def faults(self) -> list[Cause]:
        """Of faults that are as severe as each other, one that every route has comes first."""
        return sorted(
            (cause for cause in self.causes if not cause.intended),
            key=lambda fault: (severity_rank(fault.severity), 0 in self.spread(fault).values()),
        )

    @property
    def intended(self) -> list[Cause]:
        return [cause for cause in self.causes if cause.intended]

    @cached_property
    def on_real_vocabulary(self) -> list[str]:
        return [each.column.id for each in self.current if each.column.has_real_vocabulary]

    def example(self, cause: Cause) -> Cell:
        """On a real vocabulary, if it was seen on one."""
        return min(cause.showing, key=lambda c: (c.column not in self.on_real_vocabulary, size(c)))

    def column_of(self, cell: Cell) -> Column:
        return next(each.column for each in self.members if each.column.id == cell.column)

    @cached_property
    def judged(self) -> int:
        return len({cell.case for cell in self.cells if cell.verdict in JUDGED})

    @property
    def conclusive(self) -> bool:
        """Whether enough was judged for the absence of a fault to mean anything."""
        ratings = [each.column.rating for each in self.current]
        lacking = all(r is not None and r.status in ("unmeasured", "broken") for r in ratings)
        return bool(self.faults) or (self.judged > 0 and not lacking)

    @property
    def version(self) -> str:
        """Empty where its columns are of several packages."""
        versions = {"" if each.column.stack else each.column.version or "" for each in self.current}
        return versions.pop().partition(" ")[0] if len(versions) == 1 else ""

    def spread(self, fault: Cause) -> dict[str, int]:
        """How many cases show the fault, in each column that judged any of those cases."""
        cases = fault.cases
        showing = Counter(column for column, _ in _judged_pairs(fault.cells))
        tried = {column for column, case in self._judged_pairs if case in cases}
        return {column: showing[column] for column in sorted(tried | {*showing})}

    @cached_property
    def _judged_pairs(self) -> set[tuple[str, str]]:
        return _judged_pairs(self.cells)


def _judged_pairs(cells: Iterable[Cell]) -> set[tuple[str, str]]:
    return {(cell.column, cell.case) for cell in cells if cell.verdict in JUDGED}
