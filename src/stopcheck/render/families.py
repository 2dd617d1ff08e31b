"""Columns folded into the products that a user chooses between, the soundest first."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from stopcheck.config.providers import Kind
from stopcheck.results import matrix
from stopcheck.results.matrix import Fault, Summary
from stopcheck.results.model import Cell, Column
from stopcheck.spec.findings import SEVERITIES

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
    def faults(self) -> list[Fault]:
        """Of faults that are as severe as each other, one that every route has comes first."""
        return sorted(
            matrix.faults_in(self.cells),
            key=lambda fault: (matrix.severity_rank(fault.severity), bool(self.only_on(fault))),
        )

    @cached_property
    def judged(self) -> int:
        return matrix.judged_cases(self.cells)

    @property
    def conclusive(self) -> bool:
        """Whether enough was judged for the absence of a fault to mean anything."""
        ratings = [each.column.rating for each in self.current]
        lacking = all(r is not None and r.status in ("unmeasured", "broken") for r in ratings)
        return bool(self.faults) or (self.judged > 0 and not lacking)

    @property
    def version(self) -> str:
        """Empty where its columns are of several packages."""
        versions = {each.column.version or "" for each in self.current}
        return versions.pop().partition(" ")[0] if len(versions) == 1 else ""

    @property
    def seen(self) -> dict[str, dict[str, Any]]:
        """What public recordings show of its first column that has any, the most telling first."""

        def dullness(name: str) -> tuple[bool, bool]:
            asked = matrix.question(name)
            return bool(asked.broken_by) and seen[name].get("answer") == "yes", not asked.core

        seen = next((each.column.seen for each in self.members if each.column.seen), {})
        return {name: seen[name] for name in sorted(seen, key=dullness)}

    def only_on(self, fault: Fault) -> list[str]:
        """The columns that have the fault, unless all do."""
        having = sorted({cell.column for cell in fault.cells})
        return having if len(having) < len(self.current) else []


def _name(column: Column) -> str:
    return column.family or column.provider or column.id


def _soundness(family: Family) -> tuple[object, ...]:
    """A share of its own cases, and no count, since families run different selections."""
    worst = family.faults[0] if family.faults else None
    mildness = matrix.severity_rank(worst.severity) if worst else len(SEVERITIES)
    share = len(worst.cases) / max(family.judged, 1) if worst else 0
    return (
        not family.current,
        not family.conclusive,
        -mildness,
        share,
        -len(family.seen),
        family.name,
    )


def by_kind(summaries: Sequence[Summary]) -> dict[Kind, list[Family]]:
    members: dict[tuple[str, Kind], list[Summary]] = defaultdict(list)
    for summary in summaries:
        members[_name(summary.column), summary.column.kind].append(summary)
    families = [
        Family(name, kind, sorted(its, key=lambda each: (each.column.id != name, each.column.id)))
        for (name, kind), its in members.items()
    ]
    families.sort(key=_soundness)
    groups = {kind: [family for family in families if family.kind == kind] for kind in KINDS}
    return {kind: group for kind, group in groups.items() if group}
