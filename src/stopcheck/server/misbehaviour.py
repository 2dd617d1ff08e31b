"""Ways in which real backends were measured to depart from the rule, for tests of a caller.

Where stopcheck has a finding for one, it goes by that finding's name.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial

from stopcheck.base.wording import suggestion
from stopcheck.errors import StopcheckError
from stopcheck.protocols import PROTOCOLS, framing
from stopcheck.server import decoding
from stopcheck.server.query import Answer, Query
from stopcheck.spec.reference import unfinished_tail
from stopcheck.spec.script import Piece
from stopcheck.spec.terms import EARLY_ENDS, UPSTREAM_TROUBLES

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
        deltas = answer.reasoning if in_reasoning else answer.deltas
        deltas.append(answer.matched)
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


def _heeding_only(count: int, decode: Decode, pieces: Sequence[Piece], query: Query) -> Answer:
    return decode(pieces, replace(query, stop=query.stops[:count]))


def _list_order_wins(decode: Decode, pieces: Sequence[Piece], query: Query) -> Answer:
    written = decode(pieces, replace(query, stop=None, limit=decode(pieces, query).tokens)).text
    first = [stop for stop in query.stops if stop and stop in written][:1]
    return decode(pieces, replace(query, stop=first or query.stop))


def _text_with_finish(decode: Decode, pieces: Sequence[Piece], query: Query) -> Answer:
    return replace(decode(pieces, query), text_with_finish=True)


def _finish_twice(decode: Decode, pieces: Sequence[Piece], query: Query) -> Answer:
    return replace(decode(pieces, query), finish_twice=True)


def _wrong_finish(decode: Decode, pieces: Sequence[Piece], query: Query) -> Answer:
    answer = decode(pieces, query)
    if answer.finish in ("stop_sequence", "length"):
        return replace(answer, finish="end_of_turn", matched=None)
    return answer


# Several apply in this order, whichever order they are asked for in.
_OF_DECODING: dict[str, Callable[..., Answer]] = {
    "stop-ignored": partial(_heeding_only, 0),
    "list-order-wins": _list_order_wins,
    "fifth-stop-dropped": partial(_heeding_only, 4),
    "held-text-lost": _held_text_lost,
    "space-dropped": _space_dropped,
    "prefix-leaked": _prefix_leaked,
    "match-returned": _match_returned,
    "wrong-finish": _wrong_finish,
    "text-with-finish": _text_with_finish,
    "finish-twice": _finish_twice,
}
MISBEHAVIOURS = {*_OF_DECODING, *UPSTREAM_TROUBLES}


def checked(names: Iterable[str]) -> set[str]:
    chosen = set(names)
    if unknown := chosen - MISBEHAVIOURS:
        name = min(unknown)
        raise StopcheckError(f"There is no misbehaviour {name}. {suggestion(name, MISBEHAVIOURS)}")
    return chosen


def decoder(names: Collection[str]) -> Decode:
    """The reference rule, with these departures from it."""
    decode: Decode = decoding.decode
    for name, misbehave in _OF_DECODING.items():
        if name in names:
            decode = partial(misbehave, decode)
    return decode


def delivered(frames: list[bytes], protocol: str, names: Collection[str]) -> list[bytes]:
    """The chunks that go out. A stream ends early after its first text, and a body halfway."""
    if any(name in names for name in EARLY_ENDS):
        starts = (frames[:count] for count in range(1, len(frames)))
        parse = partial(framing.parse, PROTOCOLS[protocol], stream=True)
        half = frames[0][: len(frames[0]) // 2]
        frames = next((start for start in starts if parse(b"".join(start)).first.text), [half])
    return [bytes([byte]) for byte in b"".join(frames)] if "bytes-split" in names else frames
