"""What `live.measure` is given for each backend."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from stopcheck.config.workspace import Workspace
from stopcheck.results.cell import Cell
from stopcheck.run.target import Target
from stopcheck.spec.cases import Case
from stopcheck.transport.limits import Allowance


class Measuring(Protocol):
    """A backend that is still up, for a tool that chooses later cases from earlier cells."""

    @property
    def halted(self) -> str | None:
        """Why no more is sent."""

    @property
    def crashes(self) -> int:
        """The tries that broke off or got a server error, even if a retry then succeeded."""

    def cells(self) -> list[Cell]:
        """The column so far."""

    def add(self, cases: Sequence[Case]) -> None:
        """Measure more cases for the column."""

    def aside(self, case: Case) -> list[Cell]:
        """Measure one case by itself, and leave it out of the column."""


@dataclass(frozen=True)
class Task:
    target: Target
    cases: Sequence[Case]
    cap: Allowance  # on requests. Several tasks may share one
    resamples: int | None = None
    then: Callable[[Measuring], None] | None = None  # called once `cases` have their cells
    causes: bool = True  # whether failing cells are varied
    record_in: Workspace | None = None
