"""Variants that no text can spell: they show in usage, deltas, logprobs or the finish reason."""

import math
import re
from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from stopcheck.spec.reasons import NotRun, Why
from stopcheck.spec.reference import Expectation

# An engine may have a step or two in flight when the match is found.
TOKENS_IN_FLIGHT = 2
_LONG_TAIL = 40
# A tokenizer may join punctuation to the word after it, and an apostrophe to the one before.
_NEVER_JOINED = re.compile(r"[^\w\s]*[\w']+|[^\w\s]+")


class Output(NamedTuple):
    """What an observer may read of a reply."""

    deltas: list[str]
    finish: str | None
    named_stop: str | None
    answer_tokens: int | None
    logprobs: int  # of how many tokens, from the answer's first on
    ragged_logprobs: bool
    limit: int | None  # on the answer alone, which is unknown if the model reasons


class Seen(NamedTuple):
    variant: str | None
    finding: str | None = None
    detail: str = ""


Observer = Callable[[Expectation, Output, Output], Seen | NotRun]  # rule, reply, control


def told_apart(rule: Expectation, reply: Output, control: Output) -> Seen:
    if reply.finish != control.finish:
        return Seen("yes", detail=f"a match gives {reply.finish}, a natural end {control.finish}")
    if reply.named_stop is not None and control.named_stop is None:
        return Seen("yes", detail="the reply names the stop that matched")
    return Seen("no", detail=f"a match and a natural end both give {reply.finish}")


def billed(rule: Expectation, reply: Output, control: Output) -> Seen | NotRun:
    tokens = reply.answer_tokens
    match = rule.matches[0]
    if tokens is None:
        what = "the reply does not count the tokens of its answer"
        return NotRun("unsupported", Why.LACKS(what=what))
    if rule.exact_tokens:
        before = sum(bound <= match.start for bound in rule.bounds)
        threshold = (before + rule.generated) / 2
        ran_on = tokens > rule.generated + TOKENS_IN_FLIGHT
    else:
        threshold = math.ceil(match.start / 3) + 2  # more than ordinary text ever takes
        unstopped = control.answer_tokens or math.inf
        ran_on = tokens >= unstopped - 1 and len(rule.unstopped) - match.end >= _LONG_TAIL
    detail = f"{tokens} output tokens are billed"
    if ran_on:
        return Seen(None, "kept-generating", f"{detail}, which is well past the match")
    return Seen("yes" if tokens > threshold else "no", detail=detail)


def holdback(rule: Expectation, reply: Output, control: Output) -> Seen:
    # Only where a delta ends counts, since a busy server may merge neighbours.
    edges = set(accumulate(map(len, reply.deltas)))
    natural = {*rule.bounds, *accumulate(map(len, control.deltas))}
    if len(edges) == 1:
        return Seen("all", detail="the whole text arrives in one delta")
    if edges <= natural:
        return Seen("token", detail="text that cannot begin a stop is sent token by token")
    return Seen("window", detail="a fixed number of characters is held, whatever they are")


def logprobs(rule: Expectation, reply: Output, control: Output) -> Seen | NotRun:
    if not control.logprobs:
        return NotRun("unsupported", Why.LACKS(what="the backend gives no logprobs"))
    if rule.exact_tokens and control.logprobs < len(rule.bounds):
        what = "even without stops, the backend gives logprobs for only some tokens"
        return NotRun("unsupported", Why.LACKS(what=what))
    given = reply.logprobs
    if not rule.exact_tokens and len(rule.bounds) != control.logprobs:
        # The control's deltas are not its tokens, so only a count of the whole text tells.
        ran_on = given >= control.logprobs and rule.unstopped[rule.matches[0].end :].count(" ") > 1
        wrong = "logprobs-misaligned" if ran_on or reply.ragged_logprobs else None
        return Seen(None, wrong, f"{given} of the text's {control.logprobs} tokens have a logprob")
    before = sum(bound <= rule.matches[0].start for bound in rule.bounds)
    detail = f"{given} tokens have a logprob; {before} precede the match, {rule.generated} end it"
    if reply.ragged_logprobs or not before <= given <= rule.generated:
        return Seen(None, "logprobs-misaligned", detail)
    return Seen("given" if given > before else "omitted", detail=detail)


def least_tokens(deltas: list[str]) -> int:
    """Deltas may be merged, and a word may be several tokens, so each is a lower bound."""
    return max(len(deltas), len(_NEVER_JOINED.findall("".join(deltas))))


def tokens_at_limit(rule: Expectation, reply: Output, control: Output) -> Seen | NotRun:
    """Some services spend one token of the limit on ending the turn."""
    count = len(rule.bounds) if rule.exact_tokens else least_tokens(reply.deltas)
    if reply.limit is None or reply.limit - count not in (0, 1):
        what = "the reply's tokens do not add up to its limit"
        return NotRun("unsupported", Why.LACKS(what=what))
    detail = f"{count} tokens came, with a limit of {reply.limit}"
    return Seen("all" if count == reply.limit else "one-fewer", detail=detail)


def leading_space(rule: Expectation, reply: Output, control: Output) -> Seen:
    if "".join(reply.deltas)[:1].isspace():
        return Seen("kept")
    return Seen(
        "trimmed",
        detail="the space is missing without stops too, so the stop is not the cause",
    )
