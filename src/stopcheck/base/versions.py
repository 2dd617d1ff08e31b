"""The order of version numbers, whichever registry they come from."""

import re
from contextlib import suppress
from typing import NamedTuple

from packaging.version import InvalidVersion, Version

# llama.cpp writes b9222, and tags are often like v0.3.
_PREFIX = re.compile(r"\A[bv](?=\d)")
_NUMBER_AND_SUFFIX = re.compile(r"(\d+(?:\.\d+)*)[-_.]?(.*)", re.ASCII | re.S)


class Rank(NamedTuple):
    """Sorts oldest first."""

    is_version: bool
    version: Version
    rest: tuple[tuple[int, str], ...] = ()  # what Python's rules for versions cannot read


def order(version: str) -> Rank:
    """A text that is no version comes before all that are."""
    text = _PREFIX.sub("", version)
    with suppress(InvalidVersion):
        return Rank(True, Version(text))
    parts = _NUMBER_AND_SUFFIX.fullmatch(text)
    if parts is None:
        return Rank(False, Version("0"), _words_and_numbers(text))
    number, suffix = parts.groups()
    if suffix[:1].isalpha():  # a preview, such as npm's 1.0.0-next.3
        return Rank(True, Version(f"{number}.dev0"), _words_and_numbers(suffix))
    # A later build, such as 1.0_1, or git's 1.0-5-gabc123.
    return Rank(True, Version(number), _words_and_numbers(suffix))


def _words_and_numbers(text: str) -> tuple[tuple[int, str], ...]:
    """So that next.9 comes before next.10."""
    parts = re.findall(r"[0-9]+|[a-z]+", text.lower())
    return tuple((int(part), "") if part.isdecimal() else (-1, part) for part in parts)
