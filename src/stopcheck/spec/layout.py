"""All that a model writes for a case: the case's own parts, and the frame around them.

The frame is what the model's format adds, such as the markers of reasoning or the name of a tool.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate, chain
from typing import Literal, NamedTuple

from stopcheck.spec.script import Piece

Pieces = tuple[Piece, ...]
LimitPlace = Literal[
    "opening", "reasoning", "after-reasoning", "call-opening", "argument", "call-closing"
]
PLACES_IN_CALL = ("call-opening", "argument", "call-closing")

# They stand in a spelling for the parts of a frame, and are never tokens.
BEFORE_THOUGHT = Piece(b"thought", special=True)
BEFORE_ANSWER = Piece(b"answer", special=True)
BEFORE_ARGUMENT = Piece(b"argument", special=True)
CLOSING = Piece(b"closing", special=True)
END = Piece(b"end", special=True)

_MARKER_START = re.compile(r"[<\[][\w/|]{0,15}\Z")


class Layout(NamedTuple):
    """In the order of writing. The end token comes after these."""

    before_thought: Pieces
    thought: Pieces
    before_answer: Pieces
    answer: Pieces
    before_argument: Pieces
    argument: Pieces
    closing: Pieces

    @property
    def pieces(self) -> Pieces:
        return tuple(chain.from_iterable(self))

    @property
    def lead(self) -> Pieces:
        """All that comes before the answer."""
        return (*self.before_thought, *self.thought, *self.before_answer)

    @property
    def frame(self) -> Pieces:
        return (*self.before_thought, *self.before_answer, *self.before_argument, *self.closing)

    def limit_in(self, place: LimitPlace) -> int | None:
        """The token limit that falls halfway through that part. None if there is no such part."""
        opening = next((at for at, part in enumerate(self) if part), 0)
        parts = {"reasoning": 1, "after-reasoning": 2, "call-opening": 4, "argument": 5}
        index = (parts | {"opening": opening, "call-closing": 6})[place]
        is_own_text = index % 2 == 1
        if not self[index] or (place == "opening" and is_own_text):
            return None
        return sum(map(len, self[:index])) + max(len(self[index]) // 2, 1)

    def first_match(self, stops: Sequence[str]) -> range:
        """The bytes of the match that ends first in all that is written. Empty if none does."""
        written = data_of(self.pieces)
        places = ((written.find(stop.encode()), len(stop.encode())) for stop in stops if stop)
        matches = (range(at, at + size) for at, size in places if at >= 0)
        return min(matches, key=lambda match: match.stop, default=range(0))

    def is_stopped_in_frame(self, stops: Sequence[str], limit: int | None) -> bool:
        """Whether the first match has any byte of the frame, and comes within the limit."""
        match = self.first_match(stops)
        if match.stop > len(data_of(self.pieces[:limit])):
            return False
        edges = [0, *accumulate(len(data_of(part)) for part in self)]
        frames = zip(edges[::2], edges[1::2], strict=True)
        return any(max(start, match.start) < min(end, match.stop) for start, end in frames)


def data_of(pieces: Iterable[Piece]) -> bytes:
    return b"".join(piece.data for piece in pieces)


def marker_start(text: str) -> str:
    """The end of a text that a parser may hold back, since a marker could begin so."""
    match = _MARKER_START.search(text[-16:])
    return match[0] if match else ""
