"""One side of a comparison: a baseline, or the cells of a column."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from stopcheck.results.baseline import Accepted, Baseline, accepted
from stopcheck.results.cell import Cell
from stopcheck.results.model import Column
from stopcheck.spec import upgrade
from stopcheck.spec.reasons import Why


@dataclass(frozen=True)
class Side:
    column: Column = field(default_factory=lambda: Column(""))
    cells: Sequence[Cell] = ()
    baseline: Baseline | None = None  # in place of cells. It has their verdicts, and no text
    is_recording: bool = False  # nobody selected these cases, so what was not recorded is no loss
    problem: str | None = None  # what kept it from running, such as a rejected key
    doubt: str | None = None  # something wrong that was seen, and that no cell shows
    to_complete: str = "measure both sides on the same cases"  # if it lacks the other's cells

    @classmethod
    def of_baseline(cls, baseline: Baseline, accept_command: str = "stopcheck accept") -> Self:
        return cls(baseline=baseline, to_complete=accept_command)

    @property
    def is_baseline(self) -> bool:
        return self.baseline is not None

    @cached_property
    def verdicts(self) -> Baseline:
        return accepted(self.cells) if self.baseline is None else self.baseline

    @cached_property
    def by_key(self) -> dict[str, Cell]:
        return {cell.key: cell for cell in self.cells}

    @cached_property
    def findings(self) -> set[str]:
        return {name for entry in self.verdicts.values() for name in entry.findings}

    def verdict_on(self, cell: Cell) -> Accepted | None:
        """What this side says of the same case. Two columns may each run it in their own way."""
        entry = self.verdicts.get(cell.key)
        if entry is None or entry.fingerprint != cell.source.fingerprint:
            return None
        return None if self.is_baseline and entry.way != cell.source.way else entry

    def predates(self, cell: Cell) -> bool:
        """Whether the release that made this side lacked the cell's case, or could not judge it."""
        if cell.key in self.verdicts or not self._release:
            return False
        if upgrade.was_inconclusive(self._release, cell.reason_code):
            return True
        scripted = upgrade.is_scripted(cell.source.way)
        is_later = upgrade.came_after(self._release, cell.case, scripted=scripted)
        return cell.source.shipped and is_later

    def could_not_record(self, cell: Cell) -> bool:
        """Whether its own cell is of a case that was shipped after its cassettes were made."""
        column = self.column
        if cell.reason_code != Why.UNRECORDED or not (cell.source.shipped and column.recorded_by):
            return False
        return upgrade.came_after(column.recorded_by, cell.case, scripted=column.scripted)

    @cached_property
    def _release(self) -> int:
        return min((entry.release for entry in self.verdicts.values()), default=0)
