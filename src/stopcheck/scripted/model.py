"""The two vocabularies of a scripted model: its own, and a real tokenizer's."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product
from pathlib import Path
from typing import Protocol

from stopcheck.errors import FileError, StopcheckError
from stopcheck.scripted import encoding, vocabulary
from stopcheck.scripted.encoding import ALPHABET, SLOTS, TURN_SUFFIX
from stopcheck.scripted.formats.format import Format
from stopcheck.scripted.tokenizer import Tokenizer
from stopcheck.scripted.vocabulary import Token, Vocabulary
from stopcheck.spec.script import END_OF_TURN, MARK, Piece

_BASE = len(ALPHABET)
_ID_DIGITS = 4  # enough for a million tokens
# Loaders insist on one merge. No prompt holds these bytes, so input stays a token a byte.
_MERGED = (Piece(b"\x01"), Piece(b"\x02"))
# It stands before the digits, since a chat template may trim the space that begins them.
_OPENING = "Emit"


@dataclass(frozen=True)
class Blueprint:
    """What the weights and the files are made from."""

    vocabulary: Vocabulary
    codes: Sequence[Sequence[int]]  # each token's digits
    digit_ids: Sequence[int]  # the token that stands for each digit in a prompt
    suffix_tokens: int  # between the script and the first generated token
    end_of_turn: int
    is_large: bool = False
    slots: int = SLOTS
    context: int = 2048  # in tokens
    format: Format | None = None  # a real model's, in place of the scripted model's own


class Lexicon(Protocol):
    """The tokens of a scripted model, and how a prompt names them."""

    @property
    def filler(self) -> str:
        """A text that is one more token wherever it follows a script."""

    def prompt(self, script: Sequence[Piece], slots: int = SLOTS) -> str:
        """The text that has to end the user's message. The script has only tokens."""

    def spelled(self, piece: Piece) -> tuple[Piece, ...]:
        """The piece, or the tokens for it if it is no token. Empty if there are none."""

    def count(self, text: str) -> int:
        """Of the tokens of a prompt's text that has no marker."""

    def real_pieces(self) -> list[Piece]:
        """The ordinary tokens that come from a real tokenizer."""

    def blueprint(self, pieces: Iterable[Piece]) -> Blueprint: ...


def own_pieces(pieces: Iterable[Piece]) -> list[Piece]:
    """The model's own vocabulary in id order. A single byte's id is its value in every build."""
    singles = [Piece(bytes([byte])) for byte in range(256)]
    merged = Piece(b"".join(piece.data for piece in _MERGED))
    fixed = [*singles, END_OF_TURN, MARK, merged, *encoding.base_pieces()]
    tokens = list(dict.fromkeys([*fixed, *sorted(pieces)]))
    owners: dict[tuple[int, ...], Piece] = {}
    for piece in tokens:
        owner = owners.setdefault(encoding.code(piece), piece)
        if owner != piece:
            raise StopcheckError(
                f"The pieces {owner.data!r} and {piece.data!r} have the same code in the "
                "scripted model. Change one of them."
            )
    return tokens


class OwnVocabulary:
    """Every piece of every script is a token, and its code comes from its bytes."""

    filler = ALPHABET[0]

    def __init__(self, markers: Iterable[Token] = ()) -> None:
        self._markers = {Piece(token.data, token.kind == "control"): token for token in markers}

    def prompt(self, script: Sequence[Piece], slots: int = SLOTS) -> str:
        return encoding.encode(script, slots)

    def spelled(self, piece: Piece) -> tuple[Piece, ...]:
        # A vocabulary cannot have one text twice, as a special token and as an ordinary one.
        special = Piece(piece.data, special=True)
        return (special,) if special in self._markers else (piece,)

    def count(self, text: str) -> int:
        return len(text.encode())

    def real_pieces(self) -> list[Piece]:
        return []

    def blueprint(self, pieces: Iterable[Piece]) -> Blueprint:
        ordered = own_pieces({*self._markers, *(self.spelled(piece)[0] for piece in pieces)})
        tokens = [self._markers.get(piece) or Token.byte_level(piece) for piece in ordered]
        merge = " ".join(Token.byte_level(piece).name for piece in _MERGED)
        return Blueprint(
            vocabulary.byte_level(tokens, [merge], "gpt-2"),
            [encoding.code(piece) for piece in ordered],
            list(ALPHABET.encode()),
            len(TURN_SUFFIX),
            ordered.index(END_OF_TURN),
        )


class RealVocabulary:
    """A token's code is its id, and a digit is a word that is one token.

    The model's two special tokens go at the end of the vocabulary, unless it has them.
    """

    def __init__(self, loaded: Tokenizer, file: Path) -> None:
        self._tokenizer = loaded
        tokens = self._tokenizer.tokens
        if self._tokenizer.vocabulary is None:
            cause = "is neither byte-level BPE nor SentencePiece, so no engine would load it"
            raise FileError(file, None, cause)
        self._vocabulary = self._tokenizer.vocabulary
        # Where a byte has a token of its own too, that one wins.
        self._ids = {
            Piece(token.data, token.kind == "control"): index
            for kinds in (("byte",), ("normal", "added", "control"))
            for index, token in enumerate(tokens)
            if token.kind in kinds
        }
        self._appended = [piece for piece in (END_OF_TURN, MARK) if piece not in self._ids]
        self._ids |= {piece: len(tokens) + n for n, piece in enumerate(self._appended)}
        self._digit_ids = list(islice(filter(self._is_word, range(len(tokens))), _BASE))
        self._words = [tokens[index].data.decode() for index in self._digit_ids]
        if len(self._words) < _BASE or not self._reads_back():
            cause = f"has no {_BASE} words that stay one token each, which a script is written in"
            raise FileError(file, None, cause)

    def _is_word(self, index: int) -> bool:
        data = self._tokenizer.tokens[index].data
        is_word = re.fullmatch(rb" [a-z]+", data) is not None
        return is_word and self._tokenizer.encode(data.decode()) == [index]

    def _reads_back(self) -> bool:
        """Whether each word stays one token, whichever word stands beside it."""
        digits = [digit for pair in product(range(_BASE), repeat=2) for digit in pair]
        digits.append(self._code(self._ids[END_OF_TURN])[-1])
        text = "".join(self._words[digit] for digit in digits) + TURN_SUFFIX
        read = self._tokenizer.encode(text)
        return read[: len(digits)] == [self._digit_ids[digit] for digit in digits]

    @staticmethod
    def _code(index: int) -> list[int]:
        return [index // _BASE**place % _BASE for place in range(_ID_DIGITS)]

    @property
    def filler(self) -> str:
        return self._words[0]

    def count(self, text: str) -> int:
        return len(self._tokenizer.encode(text))

    def prompt(self, script: Sequence[Piece], slots: int = SLOTS) -> str:
        ids = [self._ids[piece] for piece in script]
        codes = map(self._code, ids + [self._ids[END_OF_TURN]] * (slots - len(ids)))
        digits = [digit for place in zip(*codes, strict=True) for digit in place]
        return _OPENING + "".join(self._words[digit] for digit in digits)

    def spelled(self, piece: Piece) -> tuple[Piece, ...]:
        """As the tokenizer splits it, or else by the longest tokens that fit."""
        if piece in self._ids:
            return (piece,)
        if piece.special:
            return ()
        ids = self._tokenizer.encode(piece.data.decode(errors="replace"))
        usual = tuple(Piece(self._tokenizer.tokens[index].data) for index in ids)
        if b"".join(p.data for p in usual) == piece.data and all(p in self._ids for p in usual):
            return usual
        return self._longest_tokens(piece.data)

    def _longest_tokens(self, rest: bytes) -> tuple[Piece, ...]:
        longest = []
        while rest:
            starts = (Piece(rest[:size]) for size in range(len(rest), 0, -1))
            if (start := next((p for p in starts if p in self._ids), None)) is None:
                return ()
            longest.append(start)
            rest = rest[len(start.data) :]
        return tuple(longest)

    def real_pieces(self) -> list[Piece]:
        return [Piece(token.data) for token in self._tokenizer.tokens if token.kind == "normal"]

    def blueprint(self, pieces: Iterable[Piece]) -> Blueprint:
        real = self._vocabulary()
        tokens = [*real.tokens, *map(Token.byte_level, self._appended)]
        added = [vocabulary.added_token(i, tokens[i]) for i in range(len(real.tokens), len(tokens))]
        document = {**real.document, "added_tokens": real.document.get("added_tokens", []) + added}
        last = self._words[self._code(self._ids[END_OF_TURN])[-1]]
        return Blueprint(
            replace(real, tokens=tokens, document=document),
            [self._code(index) for index in range(len(tokens))],
            self._digit_ids,
            len(self._tokenizer.encode(last + TURN_SUFFIX)) - 1,
            self._ids[END_OF_TURN],
            is_large=True,
        )
