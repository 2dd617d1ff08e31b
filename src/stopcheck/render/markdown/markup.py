"""The pieces of Markdown that its reports share. Text from elsewhere stays text in each."""

import re
from collections.abc import Iterable, Sequence

from stopcheck.base.visible import printable

# @, # and :// would become mentions and links on GitHub, and $ mathematics.
_ACTIVE = re.compile(r"[\\`*_\[\]<>|&~!#@$]|:(?=//)|(?<=www)\.|^[-+=]|(?<=^\d)[.)](?= )")


def escaped(text: str) -> str:
    return _ACTIVE.sub(lambda match: f"\\{match[0]}", printable(text))


def code(text: str) -> str:
    """Inline code, in which Markdown keeps every space."""
    fence = "`"
    while fence in text:
        fence += "`"
    space = " " if "`" in text else ""
    return f"{fence}{space}{printable(text)}{space}{fence}"


def fenced(text: str, language: str = "text") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{printable(text, keep=chr(10)).rstrip()}\n{fence}"


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Of cells that are already escaped."""
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def document(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"
