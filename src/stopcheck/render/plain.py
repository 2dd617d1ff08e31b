"""Spans and pictures as plain text, for the media that have nothing else."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from stopcheck.base.visible import printable, quoted, quoted_list, shortened
from stopcheck.render.report.spans import Row, Span

MATCH_OPEN = "⟦"
MATCH_CLOSE = "⟧"
LABEL_WIDTH = 10
_PIECES = ("piece", "bytes", "limit")
_MOST_PIECES = 60
_MOST_TEXT = 2000


def labelled(rows: Iterable[Row]) -> list[tuple[str, str]]:
    """A label and a text for each line."""
    lines: list[tuple[str, str]] = []
    for row in rows:
        if row.is_inline:
            label, before = lines.pop()
            lines.append((label, f"{before}, {row.label} {text(row.spans)}"))
        else:
            lines.append((row.label, text(row.spans)))
    return lines


def picture(rows: Iterable[Row], indent: str = "") -> str:
    lines = (f"{indent}{label:<{LABEL_WIDTH}}{value}" for label, value in labelled(rows))
    return "\n".join(map(printable, lines))


def text(spans: Sequence[Span]) -> str:
    if spans and spans[0].style in _PIECES:
        more = " …" if spans[_MOST_PIECES:] else ""
        return " ".join(map(_piece, spans[:_MOST_PIECES])) + more
    parts = []
    for are_stops, run in groupby(spans, key=lambda span: span.style == "stop"):
        neighbours = [*run]
        if are_stops:
            parts.append(quoted_list(span.text for span in neighbours))
        else:
            parts += map(_span, neighbours)
    return "".join(parts)


def _span(span: Span) -> str:
    if span.style in ("text", "lost", "gained"):
        return quoted(shortened(span.text, _MOST_TEXT))
    return f" ({span.text})" if span.style in ("note", "right", "wrong") else span.text


def _piece(span: Span) -> str:
    """In quotes, or bytes as <hex>, with the match in double brackets."""
    if span.style == "limit":
        return "‖limit‖"
    letters = [quoted(letter)[1:-1] for letter in shortened(span.text, _MOST_TEXT)]
    if 0 < span.end <= len(span.text):
        letters.insert(span.end, MATCH_CLOSE)
    if 0 <= span.start < span.end:
        letters.insert(span.start, MATCH_OPEN)
    return "".join(letters if span.style == "bytes" else ['"', *letters, '"'])
