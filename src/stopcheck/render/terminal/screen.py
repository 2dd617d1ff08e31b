"""The terminal that all output goes through."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from stopcheck.base.visible import printable

Span = tuple[str, str]  # text and style

# GitHub Actions obeys a line that opens with "::", or that holds "##[" anywhere.
_WORKFLOW_COMMAND = re.compile(r"(^[^\S\n]*:(?=:)|##(?=\[))(.)", re.MULTILINE)


def inert(text: str) -> str:
    """The text with a JSON escape in each place where a CI runner would read a command."""
    return _WORKFLOW_COMMAND.sub(lambda match: f"{match[1]}\\u{ord(match[2]):04x}", text)


_NARROW_HEADING = 10


class Screen:
    """All output goes through here, so that none of it is read as markup or as a command."""

    def __init__(self, *, stderr: bool = False) -> None:
        self.console = Console(stderr=stderr, highlight=False, markup=False, emoji=False)
        self.width = min(self.console.width, 160) if self.console.is_terminal else 100

    def line(self, *spans: str | Span) -> None:
        whole = ""
        styled = []
        for text, style in ((span, "") if isinstance(span, str) else span for span in spans):
            # A command can form where two spans meet.
            start = len(whole)
            whole = inert(whole + printable(text))
            styled.append((whole[start:], style))
        if self.console.is_terminal:
            self.console.print(Text.assemble(*styled), soft_wrap=True)
        else:
            self.console.file.write(whole.rstrip() + "\n")

    def lines(self, text: str, style: str = "") -> None:
        for line in text.split("\n"):
            self.line((line, style))

    def paragraph(
        self, text: str, indent: int = 0, style: str = "", heading: Span = ("", "")
    ) -> None:
        """Wrapped, with `heading` in the margin of the first line."""
        margin = padded(heading[0], indent)
        for part in text.split("\n"):
            room = max(self.width - indent, 20)
            wrapped = textwrap.wrap(part, room, break_long_words=False, break_on_hyphens=False)
            for line in wrapped or [""]:
                self.line((margin, heading[1]), (line, style))
                margin = " " * indent

    def table(self, names: Sequence[str], rows: Sequence[tuple[str, list[Span]]]) -> None:
        """In as many blocks as the width takes."""
        margin = max(cell_len(printable(label)) for label, _ in rows) + 1
        room = max(_NARROW_HEADING, (self.width - margin) // len(names) - 1)
        headings = [
            textwrap.wrap(printable(name), room, break_long_words=False) or [""] for name in names
        ]
        widths = [
            max(map(cell_len, [*heading, *(printable(row[n][0]) for _, row in rows)])) + 1
            for n, heading in enumerate(headings)
        ]
        for block in _blocks(widths, self.width + 1 - margin):
            for parts in zip_longest(*(headings[n] for n in block), fillvalue=""):
                cells = [(padded(p, widths[n]), "bold") for p, n in zip(parts, block, strict=True)]
                self.line(" " * margin, *cells)
            for label, row in rows:
                if any(row[n][0] != "-" for n in block):
                    cells = [(padded(row[n][0], widths[n]), row[n][1]) for n in block]
                    self.line(padded(label, margin), *cells)
            self.line()


class Draft(Screen):
    """Keeps its lines, so that they can be counted before they are printed."""

    def __init__(self, screen: Screen) -> None:
        self.width = screen.width
        self.kept: list[tuple[str | Span, ...]] = []

    def line(self, *spans: str | Span) -> None:
        self.kept.append(spans)

    def print_on(self, screen: Screen) -> None:
        for spans in self.kept:
            screen.line(*spans)


def padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(printable(text)))


def _blocks(widths: Sequence[int], room: int) -> Iterator[list[int]]:
    block: list[int] = []
    for index, width in enumerate(widths):
        if block and sum(widths[n] for n in block) + width > room:
            yield block
            block = []
        block.append(index)
    yield block
