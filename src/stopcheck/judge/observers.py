"""Variants that no text can spell: they show in usage, deltas, logprobs or the finish reason."""

import math
from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from stopcheck.evidence.exchange import NotRun
from stopcheck.judge.oracle import Oracle
from stopcheck.protocols.base import Reply

# An engine may have a step or two in flight when the match is found.
_TOKENS_IN_FLIGHT = 2
_LONG_TAIL = 40


class Seen(NamedTuple):
    variant: str | None
    finding: str | None = None
    reason: str = ""


def _told_apart(oracle: Oracle, reply: Reply) -> Seen:
    stopped, ended = reply.first, oracle.control.first
    if stopped.finish != ended.finish:
        return Seen("yes", reason=f"a match gives {stopped.finish}, a natural end {ended.finish}")
    if stopped.named_stop is not None and ended.named_stop is None:
        return Seen("yes", reason="the reply names the stop that matched")
    return Seen("no", reason=f"a match and a natural end both give {stopped.finish}")


def _answer_tokens(reply: Reply) -> int | None:
    if not reply.billed or (reply.thought and not reply.reasoning_tokens):
        return None
    return reply.billed - (reply.reasoning_tokens or 0)


def _billed(oracle: Oracle, reply: Reply) -> Seen | NotRun:
    rule, billed = oracle.rule, _answer_tokens(reply)
    if billed is None:
        return NotRun("unsupported", "the reply does not count the tokens of its answer")
    match = rule.matches[0]
    if oracle.scripted:
        before = sum(bound <= match.start for bound in rule.bounds)
        threshold = (before + rule.generated) / 2
        ran_on = billed > rule.generated + _TOKENS_IN_FLIGHT
    else:
        threshold = math.ceil(match.start / 3) + 2  # more than ordinary text ever takes
        unstopped = _answer_tokens(oracle.control) or math.inf
        ran_on = billed >= unstopped - 1 and len(rule.unstopped) - match.end >= _LONG_TAIL
    reason = f"{billed} output tokens are billed"
    if ran_on:
        return Seen(None, "kept-generating", f"{reason}, which is well past the match")
    return Seen("yes" if billed > threshold else "no", reason=reason)


def _holdback(oracle: Oracle, reply: Reply) -> Seen:
    # Only where a delta ends counts, since a busy server may merge neighbours.
    edges = set(accumulate(map(len, reply.first.deltas)))
    natural = {*oracle.rule.bounds, *accumulate(map(len, oracle.control.first.deltas))}
    if len(edges) == 1:
        return Seen("all", reason="the whole text arrives in one delta")
    if edges <= natural:
        return Seen("token", reason="text that cannot begin a stop is sent token by token")
    return Seen("window", reason="a fixed number of characters is held, whatever they are")


def _logprobs(oracle: Oracle, reply: Reply) -> Seen | NotRun:
    if not oracle.control.first.logprobs:
        return NotRun("unsupported", "the backend gives no logprobs")
    rule, given = oracle.rule, reply.first.logprobs or 0
    before = sum(bound <= rule.matches[0].start for bound in rule.bounds)
    reason = f"{given} tokens have a logprob; {before} precede the match, {rule.generated} end it"
    if reply.first.ragged_logprobs or not before <= given <= rule.generated:
        return Seen(None, "logprobs-misaligned", reason)
    return Seen("given" if given > before else "omitted", reason=reason)


def _leading_space(oracle: Oracle, reply: Reply) -> Seen:
    if reply.first.text[:1].isspace():
        return Seen("kept")
    return Seen("trimmed", reason="the control lacks the space too, so the stop is not the cause")


OBSERVE: dict[str, Callable[[Oracle, Reply], Seen | NotRun]] = {
    "stop-told-apart": _told_apart,
    "match-billed": _billed,
    "holdback": _holdback,
    "logprobs": _logprobs,
    "leading-space": _leading_space,
}
