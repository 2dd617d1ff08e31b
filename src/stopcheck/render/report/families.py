"""Columns folded into the products that a user chooses between, the soundest first."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from stopcheck.config.providers import Kind
from stopcheck.results import matrix
from stopcheck.results.causes import Cause, causes_in, distinct
from stopcheck.results.cell import Cell
from stopcheck.results.matrix import Summary
from stopcheck.results.model import Column
from stopcheck.spec.findings import severity_rank
from stopcheck.spec.terms import JUDGED, WORKLOADS

KINDS: tuple[Kind, ...] = ("engine", "layer", "hosted")


@dataclass(frozen=True)
class Family:
    name: str
    kind: Kind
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
        return distinct(c for each in self.current for c in causes_in(each.column, each.cells))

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
        return [each.column.id for each in self.current if each.column.tokenizer]

    @cached_property
    def workloads(self) -> list[Cell]:
        """The replies by which it is ranked. They are all of one column."""
        columns = (each.cells for each in self.current if each.column.tokenizer)
        ordinary = (
            [c for c in cells if c.case.startswith(f"{WORKLOADS}/") and c.verdict in JUDGED]
            for cells in columns
        )
        return max(ordinary, key=len, default=[])

    @property
    def wrong(self) -> int:
        return sum(cell.verdict == "fail" for cell in self.workloads)

    def example(self, cause: Cause) -> Cell:
        """On a real vocabulary, if it was seen on one."""
        showing = (cell for cell in cause.cells if cause.finding in cell.findings)
        return min(showing, key=lambda c: (c.column not in self.on_real_vocabulary, matrix.size(c)))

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

    @property
    def seen(self) -> dict[str, dict[str, Any]]:
        """What public recordings show of its first column that has any, the most useful first."""

        def useful_first(name: str) -> tuple[bool, bool]:
            asked = matrix.question(name)
            return bool(asked.broken_by) and seen[name].get("answer") == "yes", not asked.core

        seen = next((each.column.seen for each in self.members if each.column.seen), {})
        return {name: seen[name] for name in sorted(seen, key=useful_first)}

    def spread(self, fault: Cause) -> dict[str, int]:
        """How many cases show the fault, in each column that judged any of those cases."""
        cases, showing = fault.cases, Counter(column for column, _ in _judged_pairs(fault.cells))
        tried = {
            cell.column for cell in self.cells if cell.case in cases and cell.verdict in JUDGED
        }
        return {column: showing[column] for column in sorted(tried | {*showing})}


def _judged_pairs(cells: Iterable[Cell]) -> set[tuple[str, str]]:
    return {(cell.column, cell.case) for cell in cells if cell.verdict in JUDGED}


def _ranking_key(family: Family) -> tuple[object, ...]:
    """As `labels.RANKING` says."""
    worst = severity_rank(family.faults[0].severity if family.faults else None)
    share = family.wrong / len(family.workloads) if family.workloads else math.inf
    measured = (not family.current, not family.conclusive)
    return *measured, share, -worst, len(family.faults), -len(family.seen), family.name


def by_kind(summaries: Sequence[Summary]) -> dict[Kind, list[Family]]:
    members: dict[tuple[str, Kind], list[Summary]] = defaultdict(list)
    for summary in summaries:
        column = summary.column
        members[column.family or column.provider or column.id, column.kind].append(summary)
    families = [
        Family(name, kind, sorted(its, key=lambda each: (each.column.id != name, each.column.id)))
        for (name, kind), its in members.items()
    ]
    families.sort(key=_ranking_key)
    groups = {kind: [family for family in families if family.kind == kind] for kind in KINDS}
    return {kind: group for kind, group in groups.items() if group}


def products(summaries: Sequence[Summary]) -> dict[Kind, list[Family]]:
    """Without a stack whose pieces are here too, since its faults are theirs again."""
    here = {each.column.id for each in summaries}
    own = [s for s in summaries if not (s.column.stack and here.issuperset(s.column.stack))]
    return by_kind(own)
