"""What breaks no rule and still costs the caller an answer. It changes no verdict."""

from collections.abc import Iterable
from typing import NamedTuple

from stopcheck.results.cell import Cell
from stopcheck.spec.questions import question

SYMBOL = "△"
MEANING = "a hazard, which breaks no rule and still costs an answer"
HEADING = "Hazards, which break no rule and still cost an answer"


class Hazard(NamedTuple):
    question: str
    variant: str

    @property
    def sentence(self) -> str:
        """Without a full stop."""
        return question(self.question).hazards[self.variant]


def hazard_of(cell: Cell) -> Hazard | None:
    """A fault in the same reply is the greater matter."""
    given = (Hazard(*answer) for answer in cell.answers.items() if not cell.findings)
    return next((it for it in given if it.variant in question(it.question).hazards), None)


def hazards_in(cells: Iterable[Cell]) -> dict[Hazard, Cell]:
    """Each with the first cell that shows it."""
    found: dict[Hazard, Cell] = {}
    for cell in cells:
        if cell.variant and (hazard := hazard_of(cell)):
            found.setdefault(hazard, cell)
    return found
