"""Stops cut from a control's own stream, so that any model is sure to write them."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from stopcheck.spec.case_format import PickKind

# No model ends a word this way, so a stop that ends in it is never completed.
_NEVER = "~~never~~"
# Enough text after the match to tell a returned match from an ignored one.
_LEAST_TAIL = 8
_WORD = re.compile(r"[^\W_]{2,}")


def words(text: str) -> list[str]:
    """Each with the space before it. No tokenizer joins two, so a stop that does spans tokens."""
    return re.findall(r"\s*\S+|\s+", text)


def pick(kind: PickKind, deltas: Sequence[str]) -> str | None:
    if kind == "unfinished-tail":
        return _unfinished_tail(deltas)
    if kind == "last-delta":
        return _last_delta(deltas)
    return _in_the_middle(kind, deltas)


def _unfinished_tail(deltas: Sequence[str]) -> str | None:
    """A stop that begins with the end of the text, and is never completed."""
    text = "".join(deltas)
    ending = deltas[-1] if deltas and deltas[-1].strip() else text
    tail = re.search(r"\S{1,12}\s*\Z", ending)
    if tail is None or len(tail[0]) >= len(text):
        return None
    return tail[0] + _NEVER


def _last_delta(deltas: Sequence[str]) -> str | None:
    """The last delta, with as much text before it as it takes to occur nowhere earlier."""
    if not deltas:
        return None
    text = "".join(deltas)
    last = deltas[-1].lstrip() or deltas[-1]
    for start in range(len(text) - len(last), 0, -1):
        stop = text[start:]
        if text.find(stop) == start and text[:start].strip() and stop.strip():
            return stop
    return None


def _in_the_middle(kind: PickKind, deltas: Sequence[str]) -> str | None:
    text = "".join(deltas)
    # Where the deltas are too small to hold a word, the words stand in for them.
    splits = ([0, *accumulate(map(len, parts))] for parts in (deltas, words(text)))
    for start, end in (span for edges in splits for span in _spans(kind, text, edges)):
        stop = text[start:end]
        # With only whitespace before or after it, the case would test trimming as well.
        if not text[:start].strip() or len(text[end:].strip()) < _LEAST_TAIL:
            continue
        if kind == "other-case":
            if stop.swapcase() not in text:
                return stop.swapcase()
        elif text.find(stop) == start and stop == stop.strip():
            return stop
    return None


def _spans(kind: PickKind, text: str, edges: list[int]) -> Iterator[tuple[int, int]]:
    for (start, end), following in zip(pairwise(edges), [*edges[2:], None], strict=False):
        word = _WORD.search(text, start, end)
        if word is None:
            continue
        before = text[word.start() - 1 : word.start()]
        if kind == "across-deltas":
            if following and text[end:following].strip():
                yield word.start(), following
        elif kind == "inside-delta":
            if len(word[0]) >= 4:
                yield word.start() + 1, word.end() - 1
        elif kind == "whole-delta":
            yield end - len(text[start:end].lstrip()), end
        elif kind == "other-case" or before == {"after-space": " ", "after-newline": "\n"}[kind]:
            yield word.span()
