"""From the model's tokens to an answer: the reference rule, and what a stream holds back.

A stop fires in reasoning as it does in the answer. A tool call is exempt.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from stopcheck.server.query import Answer, Query, ToolCall
from stopcheck.spec import reference
from stopcheck.spec.script import CALL_OPEN, THINK_CLOSE, THINK_OPEN, Piece

MOST_TOKENS = 4096
_CALL = re.compile(r'<tool_call>\s*\{"name": "([^"]*)", "arguments": (.*)', re.S)
_CALL_END = re.compile(r"\}\s*</tool_call>\Z")


def decode(pieces: Sequence[Piece], query: Query) -> Answer:
    limit = MOST_TOKENS if query.limit is None else min(query.limit, MOST_TOKENS)
    if THINK_OPEN not in pieces[:1] or THINK_CLOSE not in pieces or not limit:
        return _after_reasoning(pieces, query, limit)
    close = pieces.index(THINK_CLOSE)
    thought = _text(pieces[1:close], query, limit - 1)
    spent = thought.tokens + 1  # the opening tag; the closing one counts as the end of turn
    if thought.finish != "end_of_turn":
        answer = Answer([], thought.finish, 0, thought.matched)
    else:
        answer = _after_reasoning(pieces[close + 1 :], query, limit - spent)
    return replace(
        answer, reasoning=thought.deltas, reasoning_tokens=spent, tokens=answer.tokens + spent
    )


def _after_reasoning(pieces: Sequence[Piece], query: Query, limit: int) -> Answer:
    if not query.tools or CALL_OPEN[0] not in pieces[:limit]:
        return _text(pieces, query, limit)
    start = pieces.index(CALL_OPEN[0])
    answer = _text(pieces[:start], query, limit)
    if answer.finish == "stop_sequence":
        return answer
    written = _text(pieces[start:], replace(query, stop=None), limit - start)
    call = _call_in(written.text)
    return replace(
        answer,
        call=call,
        finish="tool_call" if call and written.finish == "end_of_turn" else written.finish,
        tokens=start + written.tokens,
    )


def _call_in(text: str) -> ToolCall | None:
    match = _CALL.match(text)
    return ToolCall(match[1], _CALL_END.sub("", match[2])) if match else None


def _deltas(rule: reference.Expectation) -> list[str]:
    """After each token, a stream sends all that cannot be the start of a stop."""
    deltas = []
    sent = 0
    for bound in rule.bounds[: rule.generated]:
        held = reference.unfinished_tail(rule.unstopped[sent:bound], rule.stops)
        safe = bound - len(held)
        deltas.append(rule.text[sent:safe])
        sent = safe
    deltas.append(rule.text[sent:])
    return [delta for delta in deltas if delta]


def _text(pieces: Sequence[Piece], query: Query, limit: int) -> Answer:
    rule = reference.apply([piece.data for piece in pieces], query.stops, limit)
    finish = rule.finishes[0]
    tokens = rule.generated
    if finish == "end_of_turn":
        tokens += 1  # it is a token too
    return Answer(
        _deltas(rule),
        finish,
        tokens,
        rule.matches[0].stop if rule.matches else None,
        scored=[piece.data.decode(errors="replace") for piece in pieces[: rule.generated]],
    )
