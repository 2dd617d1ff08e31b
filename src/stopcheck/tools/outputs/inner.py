"""The reasoning and the tool calls of a logged reply, each tried as what it is."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum
from typing import Any, Literal, NamedTuple

from stopcheck.results.cell import Cell
from stopcheck.spec import reference
from stopcheck.spec.cases import Case, text_of
from stopcheck.spec.near_misses import near_misses
from stopcheck.spec.own_stops import TAIL, opening_for
from stopcheck.spec.script import CALL_CLOSE, CALL_OPEN, THINK_CLOSE, THINK_OPEN
from stopcheck.spec.windows import Split, longest_tokens, windows
from stopcheck.tools.logs.calls import Reply

_BEFORE = 16  # characters that are sent before a stop or an end
_AFTER = 8
_MOST_TOKENS = 24
# What a case's `calls` cannot hold, since it goes into a JSON string.
_JSON_SYNTAX = re.compile(r'["\\\x00-\x1f]')
_MARKERS = {
    "reasoning": (text_of((THINK_OPEN,)), text_of((THINK_CLOSE,))),
    "tool call": (text_of(CALL_OPEN), text_of(CALL_CLOSE)),
}

PartName = Literal["reasoning", "tool call"]
CaseOf = Callable[[Reply, object, dict[str, Any]], Case]  # by the shape, with the case's keys


class Fate(Enum):
    """What the caller gets, and what a reply that comes to this is said to do."""

    ANSWERED = ("the answer", "keep", "the answer after the reasoning")
    UNANSWERED = ("no answer", "lose", "the answer to a stop in the reasoning")
    OTHER_REASONING = ("the answer, after damaged reasoning", "get", "damaged reasoning")
    WHOLE = ("the whole call", "keep", "a tool call whole")
    CUT = ("a call with other arguments", "get", "a tool call that is cut or altered")
    AS_TEXT = ("no call, and a part of it as text", "get", "a part of a tool call as text")
    DROPPED = ("no call", "lose", "a tool call")

    def __init__(self, shown: str, verb: str, what: str) -> None:
        self.shown = shown
        self.verb = verb
        self.what = what

    @property
    def is_loss(self) -> bool:
        return self not in (Fate.ANSWERED, Fate.WHOLE)


class InnerTrial(NamedTuple):
    reply: Reply
    part: PartName
    stop: str  # the one that is in it, if any
    logged: Fate
    cases: tuple[Case, ...]  # one, or none if no case can spell it
    is_in_markers: bool = False  # the stop is in what the model writes around it

    def text_after(self, fate: Fate) -> str:
        return "" if fate is Fate.UNANSWERED else self.reply.text


def trials(reply: Reply, split: Split, case_of: CaseOf) -> Iterator[InnerTrial]:
    if reply.reasoning.strip():
        is_cut = not (reply.text or reply.arguments or reply.at_limit)
        if is_cut and not reference.first_match(reply.reasoning, reply.stops):
            # Some stop ended the reasoning, and nobody knows which.
            thoughts = [reply.reasoning + stop for stop in reply.stops]
        else:
            thoughts = [reply.reasoning]
        logged = Fate.UNANSWERED if is_cut else Fate.ANSWERED
        for thought in thoughts:
            yield _trial(reply, "reasoning", thought, logged, split, case_of)
    for arguments in reply.arguments:
        yield _trial(reply, "tool call", arguments, Fate.WHOLE, split, case_of)


def _trial(
    reply: Reply, part: PartName, text: str, logged: Fate, split: Split, case_of: CaseOf
) -> InnerTrial:
    """It sends the place where a stop would first fire, or could by mistake, or else the end."""
    stops = reply.stops
    match = reference.first_match(text, stops)
    near = [] if match else near_misses(text, stops)
    start, end = match[:2] if match else next(iter(near), (len(text), len(text)))
    excerpt = text[max(start - _BEFORE, 0) : end + _AFTER]
    if part == "tool call":
        excerpt = _JSON_SYNTAX.sub("'", excerpt)
    opening, closing = _MARKERS[part]
    fires = reference.first_match(opening + excerpt + closing, stops)
    if match and not fires:
        return InnerTrial(reply, part, match.stop, logged, ())
    stop = fires.stop if fires else ""
    tokens = split(excerpt) or TAIL[:1]
    last = windows(tokens, stops)[-1]
    first = 0 if near else last.start
    sent = [opening_for(stops), *tokens[first : last.end]]
    if len(sent) > _MOST_TOKENS:
        sent = longest_tokens("".join(sent))
    # Text that is far from any stop is all alike to a matcher.
    is_far = not (match or reference.unfinished_tail(excerpt, stops))
    shape = excerpt if near else () if is_far else last.shape
    case = case_of(reply, (part, stop, shape), _fields(part, sent, stops, stop))
    return InnerTrial(reply, part, stop, logged, (case,), is_in_markers=bool(stop and not match))


def _fields(part: PartName, tokens: list[str], stops: tuple[str, ...], stop: str) -> dict[str, Any]:
    if not stop:
        answer = [opening_for(stops)]
        return {"thinks": tokens, "emits": answer} if part == "reasoning" else {"calls": tokens}
    if part == "tool call":
        return {"calls": tokens + TAIL[:1], "observe": "stop-in-tool-call"}
    # An ordinary model writes the stop in its reasoning only if the task has it.
    answer = [opening_for(stops), *longest_tokens(stop), *TAIL[:1]]
    return {"thinks": tokens + TAIL[:1], "emits": answer, "observe": "stop-in-reasoning"}


def fate_in(trial: InnerTrial, cell: Cell) -> Fate:
    (case,) = trial.cases
    got = cell.got
    if trial.part == "reasoning":
        if cell.variant == "fires" or not (got.text or "").strip():
            return Fate.UNANSWERED
        is_damaged = (
            cell.source.way == "scripted" and case.thinking.strip() != (got.reasoning or "").strip()
        )
        return Fate.OTHER_REASONING if is_damaged else Fate.ANSWERED
    if got.arguments is None:
        return Fate.AS_TEXT if (got.text or "").strip() else Fate.DROPPED
    with suppress(ValueError, RecursionError):
        if cell.variant != "cut" and json.loads(got.arguments) == {"text": case.argument}:
            return Fate.WHOLE
    return Fate.WHOLE if cell.verdict == "pass" or cell.variant == "exempt" else Fate.CUT
