"""What a reply has beside its text, and the shortest account of what is wrong with it."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from stopcheck.base.visible import quoted, quoted_list, quoted_stops, shortened
from stopcheck.base.wording import counted
from stopcheck.results.cell import Cell, Upstream
from stopcheck.spec.findings import Trait, finding, named

ANY_FAILURE = "an error, or a reason that says so"
_MOST_STOPS = 6
_MOST_TEXT = 60
_MOST_FINISHES = 4


class Fact(NamedTuple):
    label: str
    text: str
    is_wrong: bool


def facts(cell: Cell) -> Iterator[Fact]:
    got = cell.got
    if _has(cell, Trait.OF_TERMINATOR):
        lacked = cell.wanted.missing_terminator or "a terminator"
        yield Fact("ending", f"the stream lacks {lacked}", True)
    if _other_choice_at_fault(cell):
        lack = "no finish reason" if _lacks(cell, Trait.OF_FINISH) else "a wrong finish reason"
        yield Fact("choices", f"this is the first, and another has {lack}", True)
    if got.later_finishes:
        again = f"a finish reason came again: {quoted_list(got.later_finishes[:_MOST_FINISHES])}"
        yield Fact("ending", again, _has(cell, Trait.OF_LATER_FINISH))
    if got.logprobs or _has(cell, Trait.OF_LOGPROBS):
        yield Fact("logprobs", _logprobs(cell), _has(cell, Trait.OF_LOGPROBS))
    if got.named_stop is not None or _has(cell, Trait.OF_NAMED_STOP):
        yield Fact("matched", _named_stop(cell), _has(cell, Trait.OF_NAMED_STOP))


def right_finishes(cell: Cell) -> Sequence[str]:
    return cell.wanted.right_finishes or cell.wanted.finishes


def finish_is_right(cell: Cell) -> bool | None:
    """None where it is no fault, and yet was not checked: the text ended in the wrong place."""
    if _has(cell, Trait.OF_FINISH):
        return _other_choice_at_fault(cell)
    if cell.got.finish in cell.wanted.right_finishes or cell.answers.get("finish-right") == "yes":
        return True
    return None


def one_line(cell: Cell, name: str) -> str:
    """The shortest account of a cell that still shows the finding of this name."""
    traits = finding(name).traits
    if cell.upstream and Trait.OF_LIMIT_SENT_ON in traits:
        limit = cell.asked.max_tokens
        asked = _stops_asked(cell) if limit is None else f"limit {limit}"
        arrived = cell.upstream[-1].limit
        had = "no limit" if arrived is None else f"limit {arrived}"
        return f"{asked}: what arrived upstream had {had}"
    return f"{_stops_asked(cell)}: {_what_happened(cell, name)}"


def _what_happened(cell: Cell, name: str) -> str:
    record = finding(name)
    text = cell.got.text
    wanted = cell.wanted.texts
    if cell.upstream and Trait.OF_STOPS_SENT_ON in record.traits:
        return f"what arrived upstream had {shortened(_stops_arrived(cell.upstream[-1]), 80)}"
    if text is None or Trait.STATED in record.traits or (cell.detail and not wanted):
        return shortened(cell.detail)
    if Trait.OF_FINISH in record.traits and not _other_choice_at_fault(cell):
        return _wrong_finish(cell)
    if record.severity == "text" and wanted and text not in wanted:
        return f"wanted {_short(wanted[0])}, got {_short(text)}"
    if cell.got.arguments is not None:
        return (
            f"got a call with {_short(cell.got.arguments)}, finish {_short(cell.got.finish or '')}"
        )
    unseen = "; ".join(f"{fact.label}: {fact.text}" for fact in facts(cell) if fact.is_wrong)
    finish = f"finish {_short(cell.got.finish or '')}"
    return f"got {_short(text)}, {unseen or cell.detail or finish}"


def _wrong_finish(cell: Cell) -> str:
    right = " or ".join(map(_short, right_finishes(cell)))
    wanted = f"finish {right}" if right else ANY_FAILURE
    got = "none" if cell.got.finish is None else _short(cell.got.finish)
    behind = cell.upstream[-1].finish if cell.upstream else None
    source = f" for the server's {_short(behind)}" if behind else ""
    return f"wanted {wanted}, got {got}{source}"


def _stops_asked(cell: Cell) -> str:
    stops = cell.asked.stops
    if len(stops) > _MOST_STOPS:
        return f"{len(stops)} stops, the last {_short(stops[-1])}"
    return f"stop {quoted_stops(stops, cell.asked.bare_stop)}" if stops else "no stop"


def _stops_arrived(hop: Upstream) -> str:
    if hop.stops is None:
        return "no stop"
    return f"stop {quoted(hop.stops) if isinstance(hop.stops, str) else quoted_list(hop.stops)}"


def _short(text: str) -> str:
    return quoted(shortened(text, _MOST_TEXT))


def _has(cell: Cell, trait: Trait) -> bool:
    return bool(cell.findings) and not named(trait).isdisjoint(cell.findings)


def _lacks(cell: Cell, part: Trait) -> bool:
    return bool(named(part).intersection(named(Trait.ABSENCE), cell.findings))


def _other_choice_at_fault(cell: Cell) -> bool:
    """A cell shows the first choice of a reply, and has the findings of them all."""
    return _has(cell, Trait.OF_FINISH) and cell.got.finish in cell.wanted.right_finishes


def _logprobs(cell: Cell) -> str:
    count = cell.got.logprobs
    given = f"given for {counted(count, 'token')}" if count else "missing"
    match = cell.written.match
    if not (match and _has(cell, Trait.OF_LOGPROBS)):
        return given
    spans = list(pairwise(accumulate(map(len, cell.written.tokens), initial=0)))
    least = sum(end <= match[0] for _, end in spans)
    most = sum(start < match[-1] for start, _ in spans)
    return f"{given}; wanted one for each of the first {least} to {most} tokens"


def _named_stop(cell: Cell) -> str:
    if _lacks(cell, Trait.OF_NAMED_STOP):
        return "the field that names the stop is absent, not even null"
    stop = cell.got.named_stop
    return "the reply names no stop" if stop is None else f"the reply names the stop {_short(stop)}"
