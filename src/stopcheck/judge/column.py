"""What only a whole column can show: that the backend heeds no stop at all."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from stopcheck.results.model import Cell
from stopcheck.spec.questions import Question, question
from stopcheck.spec.reasons import Why
from stopcheck.spec.reference import unfinished_tail
from stopcheck.spec.terms import JUDGED

_MISSES = frozenset({"stop-ignored", "stop-not-forwarded"})
# Fewer may all be hard cases, in a narrow selection.
_TELLING_MISSES = 3


def without_idle_passes(cells: Sequence[Cell]) -> list[Cell]:
    """A backend that never looks for a stop leaves every near miss alone, and that is no pass."""
    matched = [cell for cell in cells if cell.verdict in JUDGED and cell.match]
    heeding = {cell.mode for cell in matched if _was_cut(cell)}
    misses = Counter(cell.mode for cell in matched if _MISSES.intersection(cell.findings))

    def heeds_none(cell: Cell) -> bool:
        if cell.mode in heeding or _a_stop_arrived(cell):
            return False
        # Behind a layer the stops are seen to be gone. One miss shows that it applies none itself.
        return misses[cell.mode] >= (1 if cell.upstream else _TELLING_MISSES)

    return [_withdrawn(cell) if heeds_none(cell) else cell for cell in cells]


def _a_stop_arrived(cell: Cell) -> bool:
    """At the reference server behind a layer. The layer's own stops do not count."""
    lists = ([far.stops] if isinstance(far.stops, str) else far.stops for far in cell.upstream)
    return any(stop in cell.stops for stops in lists for stop in stops or ())


def _was_cut(cell: Cell) -> bool:
    unstopped = "".join(cell.tokens) if cell.control_text is None else cell.control_text
    return cell.text not in (None, unstopped) and not _MISSES.intersection(cell.findings)


def _is_idle(asked: Question, answer: str) -> bool:
    """Ignoring a stop is never a variant."""
    return not asked.asked_when or (asked.idle_without_stops and answer == "yes")


def _withdrawn(cell: Cell) -> Cell:
    """What the cell says of the finish reason, the limit and the stream's form still holds."""
    if not cell.stops or cell.text is None:
        return cell
    answers = {
        name: answer
        for name, answer in cell.answers.items()
        if not _is_idle(question(name), answer)
    }
    rest = replace(cell, answers=answers)
    only_about_limit = cell.max_tokens and not unfinished_tail(cell.text, cell.stops)
    if answers == cell.answers or cell.verdict == "fail" or only_about_limit:
        return rest
    why = Why.NO_STOP_HEEDED
    return replace(
        rest, verdict="inconclusive", variant=None, reason=str(why()), reason_code=why.value
    )
