"""Where a text holds no stop, and a known kind of wrong matcher would fire all the same."""

import html
import re
import unicodedata
import warnings
from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple
from urllib.parse import unquote_plus

from stopcheck.spec.windows import Span

_LEAST_PART = 3  # characters of a stop's end that count as looking like the stop


class _Readings(NamedTuple):
    """What wrong matchers take some stops to be."""

    literal: tuple[str, ...]
    caseless: tuple[str, ...]
    decomposed: tuple[str, ...]
    patterns: tuple[re.Pattern[str], ...]


def near_misses(text: str, stops: tuple[str, ...]) -> list[Span]:
    """The first place for each wrong reading, in order. `text` ends before any true match."""
    readings = _readings(stops)
    spans = {(at, at + len(it)) for it in readings.literal if (at := text.find(it)) >= 0}
    spans.update(_in_folded(text, readings.caseless, str.casefold))
    spans.update(_in_folded(text, readings.decomposed, _decomposed))
    spans.update(found.span() for it in readings.patterns if (found := it.search(text)))
    return sorted(spans)


def _decomposed(text: str) -> str:
    return unicodedata.normalize("NFKD", text)


def _in_folded(text: str, needles: tuple[str, ...], fold: Callable[[str], str]) -> Iterator[Span]:
    folded = fold(text)
    for needle in needles:
        if (at := folded.find(needle)) < 0:
            continue
        if text.isascii():
            yield at, at + len(needle)
        else:  # folding may turn one character into several
            ends = [*accumulate(len(fold(character)) for character in text)]
            yield bisect_right(ends, at), bisect_right(ends, at + len(needle) - 1) + 1


@lru_cache(maxsize=1024)
def _readings(stops: tuple[str, ...]) -> _Readings:
    literal = {reading for stop in stops for reading in _misread(stop)}
    patterns = (pattern for stop in stops for pattern in _patterns(stop))
    return _Readings(
        tuple(literal - {"", *stops}),
        tuple({it.casefold() for stop in stops for it in (stop, stop.strip()) if it}),
        tuple({_decomposed(stop) for stop in stops if stop}),
        tuple(pattern for pattern in patterns if not pattern.match("")),
    )


def _misread(stop: str) -> Iterator[str]:
    yield from (stop.strip(), stop.lstrip(), stop.rstrip(), stop.strip("\"'"))
    yield from stop.split(",")
    yield stop.partition("\0")[0]
    yield stop.replace("\\n", "\n").replace("\\t", "\t").replace("\\r", "\r")
    yield stop.replace("\n", "\\n")
    yield stop.replace("\r\n", "\n")
    yield stop.replace("\n", "\r\n")
    yield from (html.unescape(stop), html.escape(stop), unquote_plus(stop))
    yield from (end for end in (stop[1:], stop[len(stop) // 2 :]) if len(end) >= _LEAST_PART)


def _patterns(stop: str) -> Iterator[re.Pattern[str]]:
    # With any whitespace, and with Markdown's emphasis passed over.
    if marks := re.sub(r"[\s*_]", "", stop):
        yield re.compile(r"[\s*_]*+".join(map(re.escape, marks)))
    elif stop.count("\n") > 1:
        yield re.compile(r"\n[^\S\n]++\n")
    # As a regular expression, but without repeats and groups, which could take any time.
    expression = re.sub(r"(\\.)|[*+?()]|\{[\d,]*\}", lambda found: found[1] or "", stop)
    if re.search(r"[.^$*+?()[{|\\]", stop):
        with suppress(re.error):
            yield _compiled(expression)


def _compiled(expression: str) -> re.Pattern[str]:
    with warnings.catch_warnings(action="ignore"):  # such as one about a set inside a set
        return re.compile(expression)
