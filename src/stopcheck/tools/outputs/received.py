"""From the cells of windows back to what a user's parser would receive for a whole reply."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple, Protocol

from stopcheck.results.cell import Cell
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import Why
from stopcheck.spec.reference import shared_start
from stopcheck.spec.terms import JUDGED, MODES, Mode, cell_key
from stopcheck.spec.windows import Split
from stopcheck.tools.logs.calls import Route
from stopcheck.tools.outputs.inner import Fate, InnerTrial, fate_in
from stopcheck.tools.outputs.trials import Trial


class Outcome(NamedTuple):
    text: str
    fate: Fate | None = None  # of reasoning or a tool call


class Gap(NamedTuple):
    """Why a trial has no outcome."""

    reason: str


class Received(Protocol):
    """One side of the answer."""

    name: str
    windows: Sequence[Cell]  # the cells that were measured
    modes: set[Mode]

    def of(self, trial: Trial | InnerTrial, mode: Mode) -> Outcome | Gap: ...


class ByRule:
    def __init__(self) -> None:
        self.name = "by rule"
        self.windows: Sequence[Cell] = ()
        self.modes = {*MODES}

    def of(self, trial: Trial | InnerTrial, mode: Mode) -> Outcome | Gap:
        if isinstance(trial, InnerTrial):
            return Outcome(trial.text_after(trial.logged), trial.logged)
        return Outcome(trial.wanted)


class OfBackend:
    def __init__(
        self, name: str, cells: Mapping[Route | None, Sequence[Cell]], split: Split
    ) -> None:
        """`cells` lacks a route that the backend does not have."""
        self.name = name
        self.windows: Sequence[Cell] = [cell for each in cells.values() for cell in each]
        self.modes = {cell.mode for cell in self.windows if _shows_text(cell)}
        self._cells = {route: {it.key: it for it in each} for route, each in cells.items()}
        self._own_text = cache(self._text_of)  # many replies share each case
        self._split = lru_cache(maxsize=8)(split)

    def of(self, trial: Trial | InnerTrial, mode: Mode) -> Outcome | Gap:
        route = trial.reply.route
        cases = trial.cases
        if route not in self._cells:
            return Gap(f"{self.name} has no {route} route")
        if not cases:
            return Gap("a stop is in the JSON syntax of a tool call, which no case can spell")
        texts = []
        for case in cases:
            if isinstance(text := self._own_text(route, case, mode), Gap):
                return text
            texts.append(text)
        if isinstance(trial, InnerTrial):
            fate = fate_in(trial, self._cells[route][cell_key(cases[0].name, mode)])
            return Outcome(trial.text_after(fate), fate)
        if texts == [case.expectation.text for case in cases]:
            return Outcome(trial.wanted)
        return Outcome(_whole_text(trial, trial.tokens(self._split), texts))

    def _text_of(self, route: Route | None, case: Case, mode: Mode) -> str | Gap:
        cell = self._cells[route].get(cell_key(case.name, mode))
        if cell is None:
            return Gap(f"a window was not sent to {self.name}")
        if not _shows_text(cell):
            return Gap(f"{_part_in(case)} got no verdict on {self.name} ({cell.gist})")
        # An ordinary model may put words of its own around the text.
        wanted = case.expectation.text
        before, _, after = cell.wanted.texts[0].partition(wanted) if wanted else ("", "", "")
        return (cell.got.text or "").removeprefix(before).removesuffix(after)


def _part_in(case: Case) -> str:
    if case.spec.thinks:
        return "the reasoning"
    return "the tool call" if case.spec.calls else "a window"


def _shows_text(cell: Cell) -> bool:
    """A backend that ignores every stop earns no pass, but what it returned is known."""
    is_known = cell.verdict in JUDGED or cell.reason_code == Why.NO_STOP_HEEDED
    return is_known and cell.got.text is not None and bool(cell.wanted.texts)


def _whole_text(trial: Trial, tokens: Sequence[str], texts: Sequence[str]) -> str:
    """With what a backend did to each window."""
    text = trial.text
    edges = [0, *accumulate(map(len, tokens))]
    parts = trial.parts
    done = list[str]()
    position = 0
    for part, got in zip(parts, texts, strict=True):
        case, lead = part.sent
        wanted = case.expectation.text
        if got == wanted:
            continue
        own = [0, *accumulate(len(piece.data.decode()) for piece in case.answer)]
        shift = part.start - lead
        same = shared_start(got, case.text)
        if part is not parts[-1] and same >= own[min(part.end - shift, len(own) - 1)]:
            continue  # only the end that stopcheck gave this window is affected
        start = max(_moved(same, own, edges, shift), position)
        if got == case.text:
            return "".join(done) + text[position:]
        if same == len(got):
            return "".join(done) + text[position:start]
        same_end = shared_start(got[same:][::-1], wanted[same:][::-1])
        done += [text[position:start], got[same : len(got) - same_end]]
        position = max(_moved(len(wanted) - same_end, own, edges, shift), start)
    return "".join(done) + trial.wanted[position:]


def _moved(offset: int, own: list[int], edges: list[int], shift: int) -> int:
    """An offset in a case's text, at the same place among the tokens of a trial."""
    token = bisect_right(own, offset) - 1
    index = min(max(token + shift, 0), len(edges) - 1)
    return min(edges[index] + offset - own[token], edges[min(index + 1, len(edges) - 1)])
