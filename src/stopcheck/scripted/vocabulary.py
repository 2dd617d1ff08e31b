"""A vocabulary as engines load it: its tokens, and the tokenizer.json that holds them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from stopcheck.spec.script import Piece

Json = dict[str, Any]
SPACE = "▁"  # how SentencePiece writes a space

# Byte-level BPE writes a printable byte as itself, and the others from U+0100 on.
_PRINTABLE = [*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)]
_UNPRINTABLE = [byte for byte in range(256) if byte not in _PRINTABLE]
_TO_LETTER = {byte: letter for letter, byte in enumerate(_UNPRINTABLE, 0x100)}
_TO_BYTE = {letter: byte for byte, letter in _TO_LETTER.items()}


Kind = Literal["normal", "byte", "added", "control", "unknown", "unused"]


class Token(NamedTuple):
    name: str  # as the tokenizer's file writes it
    data: bytes  # what it adds to a reply
    kind: Kind = "normal"
    score: float = 0.0

    @classmethod
    def byte_level(cls, piece: Piece) -> "Token":
        if piece.special:
            return cls(piece.data.decode(), piece.data, "control")
        return cls(piece.data.decode("latin-1").translate(_TO_LETTER), piece.data)


def byte_level_data(name: str) -> bytes:
    return name.translate(_TO_BYTE).encode("latin-1")


@dataclass(frozen=True)
class Vocabulary:
    tokens: Sequence[Token]  # by id
    # GGUF's name for how byte-level BPE splits a text into words. None means SentencePiece.
    splitter: str | None
    document: Json  # a tokenizer.json


def byte_level(
    tokens: Sequence[Token], merges: list[str], splitter: str, pattern: str | None = None
) -> Vocabulary:
    """Without a `pattern`, words are split as GPT-2 splits them."""
    mapping = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": False}
    decoder = {**mapping, "use_regex": True}
    before: Json = decoder
    model: Json = {"merges": merges}
    if pattern:
        split = {"type": "Split", "pattern": {"Regex": pattern}, "behavior": "Isolated"}
        steps = [{**split, "invert": False}, {**mapping, "use_regex": False}]
        before = {"type": "Sequence", "pretokenizers": steps}
        model["ignore_merges"] = True
    return Vocabulary(tokens, splitter, _document(tokens, before, decoder, model))


def sentencepiece(tokens: Sequence[Token]) -> Vocabulary:
    before = {"type": "Metaspace", "replacement": SPACE, "prepend_scheme": "first", "split": False}
    steps = [
        {"type": "Replace", "pattern": {"String": SPACE}, "content": " "},
        {"type": "ByteFallback"},
        {"type": "Fuse"},
        {"type": "Strip", "content": " ", "start": 1, "stop": 0},
    ]
    model = {
        "merges": merges_of(sorted(tokens, key=lambda token: -token.score)),
        "byte_fallback": True,
        "unk_token": next((token.name for token in tokens if token.kind == "unknown"), None),
    }
    decoder = {"type": "Sequence", "decoders": steps}
    return Vocabulary(tokens, None, _document(tokens, before, decoder, model))


def merges_of(ranked: Sequence[Token]) -> list[str]:
    """Every way to join two tokens into a third. These files give only the third one's rank."""
    names = dict.fromkeys(token.name for token in ranked if token.kind == "normal")
    return [
        f"{name[:at]} {name[at:]}"
        for name in names
        for at in range(1, len(name))
        if name[:at] in names and name[at:] in names
    ]


def added_token(index: int, token: Token) -> Json:
    flags = dict.fromkeys(["single_word", "lstrip", "rstrip", "normalized"], False)
    return {"id": index, "content": token.name, "special": token.kind != "added", **flags}


def _document(tokens: Sequence[Token], before: Json, decoder: Json, model: Json) -> Json:
    return {
        "version": "1.0",
        "added_tokens": [
            added_token(index, token)
            for index, token in enumerate(tokens)
            if token.kind in ("control", "unknown", "added")
        ],
        "normalizer": None,
        "pre_tokenizer": before,
        "post_processor": None,
        "decoder": decoder,
        "model": {
            "type": "BPE",
            "vocab": {token.name: index for index, token in enumerate(tokens)},
            **model,
        },
    }


def merges_in(model: Json) -> list[str]:
    """A tokenizer.json writes a merge as "a b" or as a pair."""
    return [m if isinstance(m, str) else " ".join(m) for m in model.get("merges", ())]
