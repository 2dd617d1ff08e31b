"""The whole texts that a user's parser would receive from one backend, as a side to compare."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self

from stopcheck.results.cell import Asked, Cell, Got, Source, Wanted
from stopcheck.results.model import Column
from stopcheck.results.side import Side
from stopcheck.spec.terms import MODES, Mode
from stopcheck.tools.outputs.trials import Plan, Trial, received


class Texts(NamedTuple):
    """What two backends make of one trial in one mode."""

    key: str
    number: int  # of the reply
    trial: Trial
    mode: Mode
    old: str
    new: str


@dataclass
class Received:
    name: str
    side: Side
    windows: Sequence[Cell]  # the cells that were measured. The rule has none
    trials: dict[str, tuple[int, Trial]]  # by case, with the number of its reply

    @classmethod
    def of_backend(cls, name: str, plan: Plan, windows: Sequence[Cell]) -> Self:
        by_key = {cell.key: cell for cell in windows}
        return cls._of(name, plan, windows, partial(received, cells=by_key))

    @classmethod
    def by_rule(cls, plan: Plan) -> Self:
        return cls._of("by rule", plan, (), lambda trial, mode: trial.wanted)

    @classmethod
    def _of(
        cls, name: str, plan: Plan, windows: Sequence[Cell], text_of: Callable[..., str | None]
    ) -> Self:
        trials = {
            f"reply-{number}/{place}": (number, trial)
            for number, of_reply in enumerate(plan.trials)
            for place, trial in enumerate(of_reply)
        }
        cells = []
        for case, (_, trial) in trials.items():
            for mode in MODES:
                if (text := text_of(trial, mode=mode)) is not None:
                    cells.append(_cell(case, name, mode, trial, text))
        return cls(name, Side(Column(name), cells), windows, trials)

    def beside(self, new: Self) -> Iterator[Texts]:
        for cell in self.side.cells:
            if other := new.side.by_key.get(cell.key):
                number, trial = self.trials[cell.case]
                texts = (cell.got.text or "", other.got.text or "")
                yield Texts(cell.key, number, trial, cell.mode, *texts)


def _cell(case: str, column: str, mode: Mode, trial: Trial, text: str) -> Cell:
    """Faults are the windows' to show, so only the text can make this cell differ."""
    return Cell(
        case,
        column,
        mode,
        "pass",
        source=Source(way="scripted"),
        asked=Asked(trial.reply.stops),
        wanted=Wanted([trial.wanted]),
        got=Got(text),
    )
