"""Ways in which real backends were measured to depart from the rule, for tests of a caller.

Where stopcheck has a finding for one, it goes by that finding's name.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from stopcheck.base.wording import suggestion
from stopcheck.errors import StopcheckError
from stopcheck.server import decoding
from stopcheck.server.query import Answer, Query
from stopcheck.spec.reference import unfinished_tail
from stopcheck.spec.script import Piece

Decode = Callable[[Sequence[Piece], Query], Answer]


def _cut(answer: Answer, size: int) -> Answer:
    """The answer with only that many characters, split as before."""
    deltas = []
    for delta in answer.deltas:
        deltas.append(delta[: max(size, 0)])
        size -= len(delta)
    return replace(answer, deltas=[delta for delta in deltas if delta])


def _match_returned(decode: Decode, pieces: Sequence[Piece], query: Query) -> Answer:
    answer = decode(pieces, query)
    if answer.matched:
        in_reasoning = answer.tokens == answer.reasoning_tokens
        (answer.reasoning if in_reasoning else answer.deltas).append(answer.matched)
    return answer


def _space_dropped(decode: Decode, pieces: Sequence[Piece], query: Query) -> Answer:
    answer = decode(pieces, query)
    return _cut(answer, len(answer.text.rstrip(" "))) if answer.matched else answer


def _prefix_leaked(decode: Decode, pieces: Sequence[Piece], query: Query) -> Answer:
    answer = decode(pieces, query)
    if not (query.stream and answer.matched):
        return answer
    sent = decode(pieces, replace(query, stop=None, limit=answer.tokens - 1))
    return replace(answer, deltas=sent.deltas) if len(sent.text) > len(answer.text) else answer


def _held_text_lost(decode: Decode, pieces: Sequence[Piece], query: Query) -> Answer:
    answer = decode(pieces, query)
    if not query.stream or answer.matched:
        return answer
    return _cut(answer, len(answer.text) - len(unfinished_tail(answer.text, query.stops)))


def _stop_ignored(decode: Decode, pieces: Sequence[Piece], query: Query) -> Answer:
    return decode(pieces, replace(query, stop=None))


def _fifth_stop_dropped(decode: Decode, pieces: Sequence[Piece], query: Query) -> Answer:
    return decode(pieces, replace(query, stop=query.stops[:4]))


def _wrong_finish(decode: Decode, pieces: Sequence[Piece], query: Query) -> Answer:
    answer = decode(pieces, query)
    if answer.finish in ("stop_sequence", "length"):
        return replace(answer, finish="end_of_turn", matched=None)
    return answer


# Several apply in this order, whichever order they are asked for in.
MISBEHAVIOURS = {
    "stop-ignored": _stop_ignored,
    "fifth-stop-dropped": _fifth_stop_dropped,
    "held-text-lost": _held_text_lost,
    "space-dropped": _space_dropped,
    "prefix-leaked": _prefix_leaked,
    "match-returned": _match_returned,
    "wrong-finish": _wrong_finish,
}


def decoder(names: Iterable[str]) -> Decode:
    """The reference rule, with these departures from it."""
    chosen = set(names)
    for name in sorted(chosen - MISBEHAVIOURS.keys()):
        raise StopcheckError(f"There is no misbehaviour {name}. {suggestion(name, MISBEHAVIOURS)}")
    decode: Decode = decoding.decode
    for name, misbehave in MISBEHAVIOURS.items():
        if name in chosen:
            decode = partial(misbehave, decode)
    return decode
