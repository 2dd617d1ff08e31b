"""How a script is written into a prompt. Cassettes hold these prompts, hence the version."""

import hashlib
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

VERSION = 1
ALPHABET = "abcdefghijklmnopqrstuvwxyz234567"
DIGITS = 6
SLOTS = 48
MOST_PIECES = SLOTS - 1
# Some engines silently drop a longer token.
MOST_PIECE_BYTES = 32
# What the chat template puts between the script and the first generated token.
TURN_SUFFIX = "<|im_end|>\n<|im_start|>assistant\n"


class Piece(NamedTuple):
    """One token of a script."""

    data: bytes
    special: bool = False

    @classmethod
    def of(cls, text: str) -> "Piece":
        return cls(text.encode())


END_OF_TURN = Piece(b"<|endoftext|>", special=True)
# A special token that does not end the turn.
MARK = Piece(b"<|mark|>", special=True)
# A stop that comes with the model, on engines whose model files can carry one.
MODEL_STOP = "<|turn|>"

THINK_OPEN, THINK_CLOSE = Piece.of("<think>"), Piece.of("</think>")
CALL_OPEN = tuple(
    map(Piece.of, ["<tool_call>", "\n", '{"name": "', "note", '", "arguments": ', '{"text": "'])
)
CALL_CLOSE = tuple(map(Piece.of, ['"}', "}", "\n", "</tool_call>"]))

# Every build has all short strings over these, so fuzzing needs no rebuild.
BASE_LETTERS = "abc \n"
BASE_LENGTH = 3
CALIBRATION = tuple(map(Piece.of, ["ab", "c", " ba", "cab", "ab"]))


def base_pieces() -> list[Piece]:
    sizes = range(2, BASE_LENGTH + 1)
    short = [Piece.of("".join(word)) for n in sizes for word in product(BASE_LETTERS, repeat=n)]
    return [*short, THINK_OPEN, THINK_CLOSE, *CALL_OPEN, *CALL_CLOSE, Piece.of(MODEL_STOP)]


@cache
def code(piece: Piece) -> tuple[int, ...]:
    if piece == END_OF_TURN:
        name = b""
    elif piece.special:
        # Longer than any ordinary piece, so the two can never share a name.
        name = bytes(MOST_PIECE_BYTES) + piece.data
    else:
        name = piece.data
    number = int.from_bytes(hashlib.sha256(name).digest()[:4], "big")
    return tuple((number >> 5 * digit) & 31 for digit in range(DIGITS))


@cache
def _letters(piece: Piece) -> str:
    return "".join(ALPHABET[digit] for digit in code(piece))


def encode(script: Sequence[Piece]) -> str:
    """The text that has to end the user's message: digit 0 of every slot, then digit 1, ..."""
    slots = "".join(map(_letters, script)) + _letters(END_OF_TURN) * (SLOTS - len(script))
    return "".join(slots[digit::DIGITS] for digit in range(DIGITS))
