"""A text of any length as windows that fit a script. A matcher sees only the text near a stop."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from stopcheck.spec import reference
from stopcheck.spec.case_format import Spec, Stated
from stopcheck.spec.script import MOST_PIECE_BYTES

# Roughly as a real tokenizer splits.
_TOKEN = re.compile(r" ?\w{1,7}| ?[^\w\s]{1,3}|\n{1,2}| {2,8}(?= )|\s")
_MOST_JOINED = 24  # tokens of a window that holds several false starts
_MOST_BLANKS = 8  # characters of whitespace that count as near what follows them

Split = Callable[[str], list[str]]  # a text into its tokens
Span = tuple[int, int]  # a start, and the end that follows the last item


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


def windows(tokens: Sequence[str], stops: Sequence[str], near: Sequence[Span] = ()) -> list[Window]:
    """In order. The last one holds the match that ends the reply, or else the text's end.

    `near` are more spans of characters, before that match, to have windows around.
    """
    text = "".join(tokens)
    edges = [0, *accumulate(map(len, tokens))]
    cut = end = len(text)
    if first := reference.first_match(text, stops):
        # All that the same token completes.
        written = text[: edges[bisect_left(edges, first.end)]]
        matches = [*reference.occurrences(written, stops)]
        cut = min(match.start for match in matches)
        end = max(match.end for match in matches)
    spans = sorted([*_false_starts(text, tuple(stops), cut), *(it for it in near if it[0] < cut)])
    if text[:1].isspace():  # some engines trim the whitespace that opens a reply
        spans.insert(0, (0, 0))
    spans.append((cut, end))
    in_stops = defaultdict[int, set[int]](set)  # by token, its characters that are in a span
    for start, stop in spans:
        for at in range(start, stop):
            token = bisect_right(edges, at) - 1
            in_stops[token].add(at - edges[token])

    def shape(index: int) -> str:
        marked = in_stops.get(index)
        return _shape(tokens[index], frozenset(marked) if marked else None)

    ranges = _token_ranges(text, edges, spans, cut)
    return [Window(first, last, (*map(shape, range(first, last)),)) for first, last in ranges]


@lru_cache(maxsize=1024)
def _starts_of(stops: tuple[str, ...]) -> re.Pattern[str]:
    """At each place that begins like a stop, the longest such start."""
    starts = {stop[:size] for stop in stops for size in range(1, len(stop) + 1)}
    longest_first = sorted(starts, key=len, reverse=True)
    return re.compile("|".join(map(re.escape, longest_first)) or "(?!)")


def _false_starts(text: str, stops: tuple[str, ...], cut: int) -> Iterator[Span]:
    """Each place before `cut` where the text begins like a stop, for as long as it does."""
    search = _starts_of(stops).search
    at = 0
    while (found := search(text, at)) and found.start() < cut:
        yield found.span()
        at = found.start() + 1


def _token_ranges(text: str, edges: list[int], spans: list[Span], cut: int) -> list[Span]:
    """The tokens around each span of characters. Ranges that overlap are joined while short."""
    ranges: list[Span] = []
    for begin, end in spans:
        before = text[max(begin - _MOST_BLANKS, 0) : begin]
        blanks = len(before) - len(before.rstrip())
        # From the word before the span.
        first = max(bisect_right(edges, begin - blanks - 1) - 1, 0)
        # To the match's last character, or to the one that breaks a false start.
        last_character = end - 1 if begin == cut else end
        last = min(bisect_right(edges, last_character), len(edges) - 1)
        if ranges and first < ranges[-1][1] and last - ranges[-1][0] <= _MOST_JOINED:
            first, earlier_last = ranges.pop()
            last = max(last, earlier_last)
        ranges.append((first, last))
    return ranges


@lru_cache(maxsize=1 << 16)
def _shape(token: str, in_stops: frozenset[int] | None) -> str:
    """The token with each character that is in no stop replaced by one of its kind."""
    if in_stops:
        return "".join(it if at in in_stops else _kind(it) for at, it in enumerate(token))
    # Away from a stop, a word counts only by its last character.
    return re.sub(r"\S+(?=\S)|^ (?=\S)", "", "".join(map(_kind, token)))


def _kind(character: str) -> str:
    if character.isspace():
        return character
    if not character.isascii():
        return "é"
    return "a" if character.isalnum() else "."


def _kept_tokens(early: list[Window], ending: range, room: int) -> set[int]:
    """The first token, the ending, and one window of each shape while there is room."""
    kept = {0, *ending}
    for window in {window.shape: window for window in early}.values():
        wider = kept | {*range(window.start, window.end)}
        if len(wider) <= room:
            kept = wider
    return kept


def _joined_between(tokens: Sequence[str], kept: set[int]) -> list[str]:
    """The kept tokens as they are, and the text between them in as few as can be."""
    joined = []
    between = ""
    for index, token in enumerate(tokens):
        if index in kept:
            joined += [*longest_tokens(between), token]
            between = ""
        else:
            between += token
    return joined


def fitted(spec: Spec, tokens: list[str], stops: Sequence[str], room: int) -> Spec:
    """The case in `room` tokens. Away from the stops its text is joined up, or else left out."""
    limit = spec.max_tokens if (spec.max_tokens or 0) <= len(tokens) + 1 else None
    *early, last = windows(tokens[:limit], stops)
    ending = range(max(last.start - 2, 0), min(last.end + 3, len(tokens)))
    kept = _kept_tokens(early, ending, room)
    joined = _joined_between(tokens[: ending.stop], kept)
    emits = joined if len(joined) <= room else [tokens[index] for index in sorted(kept)]
    left_out = len("".join(tokens[: ending.stop])) - len("".join(emits))

    def moved(outcome: Stated) -> Stated:
        if not (outcome.text and "".join(tokens).startswith(outcome.text)):
            return outcome
        return outcome.model_copy(update={"text": "".join(emits)[: len(outcome.text) - left_out]})

    changes: dict[str, Any] = {
        "emits": emits,
        "expect": moved(spec.expect) if spec.expect else None,
        "by_rule": moved(spec.by_rule) if spec.by_rule else None,
        "variants": {name: moved(outcome) for name, outcome in spec.variants.items()},
    }
    if limit:
        changes["max_tokens"] = limit - ending.stop + len(emits)
    return spec.model_copy(update=changes)
