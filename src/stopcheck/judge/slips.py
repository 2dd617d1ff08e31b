"""Whether a text that a model repeated with a slip or two still tests what the case's text does."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

from stopcheck.spec.cases import Case

_UNITS = re.compile(r"[^\W_]+|.", re.S)
_ORDINARY = re.compile(r"[A-Za-z0-9]+|[ ,.]")
_MOST_SLIPS = 3


class Slip(NamedTuple):
    """The model wrote `length` characters in place of the case's text from `start` to `end`."""

    start: int
    end: int
    length: int


def harmless_slips(case: Case, wrote: str) -> list[Slip] | None:
    """Those up to the first match. None if any touches what the case is there for."""
    meant = case.expectation
    reach = meant.matches[0].end if meant.matches else len(case.text)
    slips = [each for each in _slips(case.text, wrote) if each.start < reach or not meant.matches]
    lost = sum(each.end - each.start for each in slips)
    if len(slips) > _MOST_SLIPS or 2 * lost > reach:
        return None
    spans = list(_what_matters(case))
    touched = (start < each.end and each.start < end for each in slips for start, end in spans)
    return None if any(touched) else slips


def moved(offset: int, slips: list[Slip]) -> int:
    """Where an offset in the case's text lies in what the model wrote."""
    return offset + sum(s.length - (s.end - s.start) for s in slips if s.end <= offset)


def _slips(text: str, wrote: str) -> Iterator[Slip]:
    ours = _UNITS.findall(text)
    theirs = _UNITS.findall(wrote)
    edges = [0, *accumulate(map(len, ours))]
    for kind, start, end, first, last in SequenceMatcher(None, ours, theirs, False).get_opcodes():
        if kind != "equal":
            yield Slip(edges[start], edges[end], len("".join(theirs[first:last])))


def _what_matters(case: Case) -> Iterator[tuple[int, int]]:
    """Oddities, near misses, false starts, matches, and the stretch in which variants differ."""
    text = case.text
    for unit in _UNITS.finditer(text):
        if not _ORDINARY.fullmatch(unit[0]) or any(_is_like(unit[0], stop) for stop in case.stops):
            yield unit.span()
    yield from (run.span() for run in re.finditer(r"\s{2,}", text))
    for stop in filter(None, case.stops):
        for start in (at for at in range(len(text)) if text.startswith(stop[:2], at)):
            size = next((n for n in range(len(stop), 1, -1) if text.startswith(stop[:n], start)), 1)
            yield start, start + size
    ends = [len(each.text) for each in case.spec.variants.values() if each.text is not None]
    if len(ends) > 1:
        yield min(ends) - 1, max(ends) + 1
    if text[:1].isspace():
        yield -1, 1
    if not case.expectation.matches and (case.expectation.held or text[-1:].isspace()):
        yield len(text) - 1, len(text) + 1


def _is_like(word: str, stop: str) -> bool:
    one, other = (unicodedata.normalize("NFKD", each).casefold() for each in (word, stop))
    shared = sum(block.size for block in SequenceMatcher(None, one, other).get_matching_blocks())
    return word != " " and 2 * shared > min(len(one), len(other))
