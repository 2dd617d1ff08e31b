"""A text of any length as windows that fit a script. A matcher sees only the text near a stop."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from stopcheck.spec import reference
from stopcheck.spec.case_format import Spec, Stated
from stopcheck.spec.reference import shared_start
from stopcheck.spec.script import MOST_PIECE_BYTES

# Roughly as a real tokenizer splits.
_TOKEN = re.compile(r" ?\w{1,7}| ?[^\w\s]{1,3}|\n{1,2}| {2,8}(?= )|\s")
_MOST_JOINED = 24  # tokens of a window that holds several false starts
_MOST_BLANKS = 8  # characters of whitespace that count as near what follows them


class Window(NamedTuple):
    """The tokens around a match, some false starts, or an end of the text."""

    start: int
    end: int
    shape: tuple[str, ...]  # of each token: all that could matter to a matcher


def usual_tokens(text: str) -> list[str]:
    return _TOKEN.findall(text)


def longest_tokens(text: str) -> list[str]:
    """As one token, or as few as the model allows."""
    tokens = [""]
    for character in text:
        # The model reserves some whole markers such as <|im_end|>, so each goes in two.
        full = len((tokens[-1] + character).encode()) > MOST_PIECE_BYTES
        if full or re.fullmatch(r"<\|\w+\|>", tokens[-1] + character):
            tokens.append("")
        tokens[-1] += character
    return [token for token in tokens if token]


def windows(tokens: Sequence[str], stops: Sequence[str]) -> list[Window]:
    """In order. The last one holds the match that ends the reply, or else the text's end."""
    text, edges = "".join(tokens), [0, *accumulate(map(len, tokens))]
    matches = reference.apply([token.encode() for token in tokens], stops).completed
    cut = min((match.start for match in matches), default=len(text))
    firsts = "|".join({re.escape(stop[0]) for stop in stops if stop}) or "(?!)"
    spans = [(0, 0)] if text[:1].isspace() else []
    for at in (found.start() for found in re.finditer(firsts, text[:cut])):
        spans.append((at, at + max(shared_start(s, text[at : at + len(s)]) for s in stops)))
    spans.append((cut, max((match.end for match in matches), default=cut)))
    exact = {at for span in spans for at in range(*span)}
    ranges: list[tuple[int, int]] = []
    for begin, end in spans:
        before = text[max(begin - _MOST_BLANKS, 0) : begin]
        # From the word before, to the token that shows how the stop's start goes on.
        first = max(bisect_right(edges, begin - len(before) + len(before.rstrip()) - 1) - 1, 0)
        last = min(bisect_right(edges, end - (begin == cut)), len(tokens))
        if ranges and first < ranges[-1][1] and last - ranges[-1][0] <= _MOST_JOINED:
            first, last = ranges[-1][0], max(last, ranges.pop()[1])
        ranges.append((first, last))

    def shape(index: int) -> str:
        letters = list(enumerate(tokens[index], edges[index]))
        kinds = "".join(c if at in exact or c.isspace() else _kind(c) for at, c in letters)
        near = any(at in exact for at, _ in letters)
        return kinds if near else re.sub(r"\S+(?=\S)|^ (?=\S)", "", kinds)

    return [Window(a, b, tuple(map(shape, range(a, b)))) for a, b in ranges]


def _kind(character: str) -> str:
    return "é" if not character.isascii() else "a" if character.isalnum() else "."


def fitted(spec: Spec, tokens: list[str], stops: Sequence[str], room: int) -> Spec:
    """The case in `room` tokens. Away from the stops its text is joined up, or else left out."""
    limit = spec.max_tokens if (spec.max_tokens or 0) <= len(tokens) + 1 else None
    *early, last = windows(tokens[:limit], stops)
    ending = range(max(last.start - 2, 0), min(last.end + 3, len(tokens)))
    kept = {0, *ending}
    for window in {window.shape: window for window in early}.values():
        if len(wider := kept | {*range(window.start, window.end)}) <= room:
            kept = wider
    joined, rest = [], ""
    for index, token in enumerate(tokens[: ending.stop]):
        if index in kept:
            joined += [*longest_tokens(rest), token]
        rest = "" if index in kept else rest + token
    emits = joined if len(joined) <= room else [tokens[index] for index in sorted(kept)]
    left_out = len("".join(tokens[: ending.stop])) - len("".join(emits))

    def moved(outcome: Stated) -> Stated:
        if not (outcome.text and "".join(tokens).startswith(outcome.text)):
            return outcome
        return outcome.model_copy(update={"text": "".join(emits)[: len(outcome.text) - left_out]})

    changes: dict[str, Any] = {"emits": emits, "expect": spec.expect and moved(spec.expect)}
    changes["by_rule"] = spec.by_rule and moved(spec.by_rule)
    changes["variants"] = {name: moved(outcome) for name, outcome in spec.variants.items()}
    if limit:
        changes["max_tokens"] = limit - ending.stop + len(emits)
    return spec.model_copy(update=changes)
