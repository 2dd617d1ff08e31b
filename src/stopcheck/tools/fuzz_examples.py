"""The scripts and stops that `fuzz` tries."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise, product, starmap
from typing import Any, NamedTuple

from hypothesis import strategies as st

from stopcheck.scripted.encoding import BASE_LENGTH, BASE_LETTERS, WIDE_TEXTS
from stopcheck.spec import reference
from stopcheck.spec.case_format import Spec
from stopcheck.spec.cases import Case
from stopcheck.spec.script import MOST_PIECE_BYTES, Piece

# Tokens that together are whole characters. A script is a few of these.
Unit = tuple[bytes, ...]

_REAL_TOKENS_OF_A_SHAPE = 4
# What can stand before and after a token that holds part of a character, to make it whole.
_HEADS = (b"", b"\xc3", b"\xe6", b"\xe6\x97", b"\xf0\x9f\x8c")
_TAILS = (b"", b"\x9c", b"\x9c\x9c", b"\xa5\x9c", b"\x9f\x8c\x8a")
_WORDS = [
    "".join(letters)
    for size in range(1, BASE_LENGTH + 1)
    for letters in product(BASE_LETTERS, repeat=size)
]


class Example(NamedTuple):
    pieces: tuple[bytes, ...]
    stops: tuple[str, ...]
    limit: int | None

    def case(self, name: str = "example", **more: Any) -> Case:
        emits = [_text(piece) or {"bytes": piece.hex(" ")} for piece in self.pieces]
        fields = {"id": name, "emits": emits, "stop": list(self.stops), "max_tokens": self.limit}
        return Case("fuzz", Spec.model_validate(fields | more))


# A model that an earlier stopcheck built lacks these tokens.
WIDE_PROBE = Example(("a旧a".encode(), "a🌊a".encode()), ("c",), None)


def examples(
    seed: int, real_pieces: Sequence[Piece] = (), *, wide_tokens: bool = True
) -> st.SearchStrategy[Example]:
    """Without `wide_tokens`, a character of several bytes always comes a byte at a time."""
    word = st.sampled_from(_WORDS)
    # Single letters come up often, or stops would seldom span tokens.
    narrow = (word | st.sampled_from(BASE_LETTERS)).map(lambda text: (text.encode(),))
    cuts = st.sets(st.integers(1, 5), max_size=3) if wide_tokens else st.just({1, 2, 3, 4, 5})
    units = [narrow, st.builds(_cut, st.sampled_from(WIDE_TEXTS), cuts)]
    if real_units := _real_units(real_pieces, random.Random(seed)):
        units.append(st.sampled_from(real_units))
    # Most faults need no wide character, and are found sooner among few letters.
    scripts = st.lists(narrow, min_size=1, max_size=7) | st.lists(
        st.one_of(units), min_size=1, max_size=5
    )
    kind = st.sampled_from(["inside", "unfinished", "near miss", "any"])
    recipe = st.tuples(kind, st.integers(0, 20), st.integers(1, 5), word)
    limit = st.none() | st.integers(0, 20)
    return st.builds(_example, scripts, limit, st.lists(recipe, min_size=1, max_size=3))


def _text(data: bytes) -> str | None:
    with suppress(UnicodeDecodeError):
        return data.decode()
    return None


def _cut(text: str, cuts: set[int]) -> Unit:
    data = text.encode()
    edges = [0, *sorted(cut for cut in cuts if cut < len(data)), len(data)]
    return tuple(data[start:end] for start, end in pairwise(edges))


def _real_units(pieces: Sequence[Piece], chance: random.Random) -> list[Unit]:
    """A few tokens of each shape, since a plain sample would be nearly all words."""
    shapes = defaultdict(list)
    for piece in pieces:
        # A token with < might open reasoning or a tool call, which fuzz does not test.
        if 0 < len(piece.data) <= MOST_PIECE_BYTES and b"<" not in piece.data:
            shapes[_shape(piece.data)].append(piece.data)
    drawn = [
        data
        for tokens in shapes.values()
        for data in chance.sample(tokens, min(len(tokens), _REAL_TOKENS_OF_A_SHAPE))
    ]
    return list(filter(None, map(_completed, drawn)))


def _shape(data: bytes) -> tuple[bool, ...]:
    traits = (rb"\A ", rb"\s\Z", rb"[\r\n]", rb"[\x80-\xff]", rb"[A-Za-z]")
    return _text(data) is None, *(re.search(trait, data) is not None for trait in traits)


def _completed(data: bytes) -> Unit | None:
    units = (tuple(filter(None, (head, data, tail))) for head, tail in product(_HEADS, _TAILS))
    return next((unit for unit in units if _text(b"".join(unit))), None)


def _example(
    units: Sequence[Unit], limit: int | None, recipes: list[tuple[str, int, int, str]]
) -> Example:
    pieces = [piece for unit in units for piece in unit]
    if limit is not None:
        limit = 1 + limit % (len(pieces) + 1)
    text = b"".join(pieces[:limit]).decode(errors="ignore") or "a"

    # Random stops would hardly ever touch the text, so most are made from it.
    def stop(kind: str, at: int, size: int, word: str) -> str:
        inside = text[at % len(text) :][:size]
        made = {"inside": inside, "unfinished": text[-size:] + word, "near miss": inside + word}
        return made.get(kind, word)

    stops = tuple(dict.fromkeys(starmap(stop, recipes)))
    return _unambiguous(Example(tuple(pieces), stops, limit))


def _unambiguous(example: Example) -> Example:
    """The example, changed if its reply could not show what the engine did."""
    pieces, stops, limit = example
    rule = reference.apply(pieces, stops, limit)
    # Some engines strip the whitespace that opens a reply, and a stop there is never seen.
    opening = len(rule.unstopped) - len(rule.unstopped.lstrip())
    if any(match.start < opening for match in rule.matches):
        if limit:
            limit += 1
        return _unambiguous(Example((b"c", *pieces), stops, limit))
    # If the limit cuts the character after a match, a missed stop looks like a returned match.
    if rule.matches and rule.generated == limit and _text(b"".join(pieces[:limit])) is None:
        return Example(pieces, stops, None)
    return example
