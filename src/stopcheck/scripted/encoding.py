"""How a script is written into a prompt. Cassettes hold these prompts, hence the version."""

import hashlib
from collections.abc import Sequence
from functools import cache
from itertools import combinations, product

from stopcheck.spec.script import (
    CALL_CLOSE,
    CALL_OPEN,
    END_OF_TURN,
    MODEL_STOP,
    MOST_PIECE_BYTES,
    MOST_PIECES,
    THINK_CLOSE,
    THINK_OPEN,
    Piece,
)

VERSION = 1
ALPHABET = "abcdefghijklmnopqrstuvwxyz234567"
DIGITS = 6
SLOTS = MOST_PIECES + 1
# What the chat template puts between the script and the first generated token.
TURN_SUFFIX = "<|im_end|>\n<|im_start|>assistant\n"


# Every build has all short strings over these, so fuzzing needs no rebuild.
BASE_LETTERS = "abc \n"
BASE_LENGTH = 3
# And every run of bytes in these texts. The third character shares two bytes with the second.
_NEIGHBOURS = ("", "a", " ")
WIDE_TEXTS = [
    "".join(parts) for wide in "é日旧🌊" for parts in product(_NEIGHBOURS, wide, _NEIGHBOURS)
]
CALIBRATION = ("ab", "c", " ba", "cab", "ab")


def base_pieces() -> list[Piece]:
    sizes = range(2, BASE_LENGTH + 1)
    short = [Piece.of("".join(word)) for n in sizes for word in product(BASE_LETTERS, repeat=n)]
    wide = {
        Piece(data[start:end])
        for data in map(str.encode, WIDE_TEXTS)
        for start, end in combinations(range(len(data) + 1), 2)
    }
    return [
        *short,
        *sorted(wide),
        THINK_OPEN,
        THINK_CLOSE,
        *CALL_OPEN,
        *CALL_CLOSE,
        Piece.of(MODEL_STOP),
    ]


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


def encode(script: Sequence[Piece], size: int = SLOTS) -> str:
    """The text that has to end the user's message: digit 0 of every slot, then digit 1, ..."""
    slots = "".join(map(_letters, script)) + _letters(END_OF_TURN) * (size - len(script))
    return "".join(slots[digit::DIGITS] for digit in range(DIGITS))


def decode(letters: str) -> list[tuple[int, ...]]:
    """The code in each slot of what `encode` wrote."""
    return [tuple(map(ALPHABET.index, letters[slot::SLOTS])) for slot in range(SLOTS)]
