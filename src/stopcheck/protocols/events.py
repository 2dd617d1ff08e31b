"""Splitting a streamed body into events, for the framings that are text.

An SSE library would repair invalid UTF-8 and drop an unterminated last event, and here both
are evidence.
"""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

_SSE_FIELD = re.compile(rb"(?:^|[\r\n])(?:data|event|error)?:")
_BETWEEN_ITEMS = re.compile(r"[\s,]*")


class Event(NamedTuple):
    data: bytes
    closed: bool = True  # False where the body ends inside the event
    name: str = ""


def text_events(content: bytes) -> Iterator[Event]:
    """Server-sent events, or one JSON object on each line."""
    opening = content.lstrip()
    if not opening.startswith(b"{") and _SSE_FIELD.search(content):
        return _server_sent(content)
    if re.match(rb"\{\s*[\r\n]", opening):  # one indented document, sent in place of a stream
        return iter([Event(content)])
    lines = content.splitlines(keepends=True)
    return (Event(line.strip(), line.endswith((b"\r", b"\n"))) for line in lines if line.strip())


def array_or_text_events(content: bytes) -> Iterator[Event]:
    """As `text_events`, or the items of one JSON array."""
    return _array_items(content) if content.lstrip().startswith(b"[") else text_events(content)


def _server_sent(content: bytes) -> Iterator[Event]:
    name = ""
    data: list[bytes] = []
    for line in content.splitlines():
        field, _, value = line.partition(b":")
        if field == b"data":
            data.append(value)
        elif field == b"event":
            name = value.strip().decode(errors="replace")
        elif field == b"error":  # older builds of llama.cpp
            yield Event(value.strip(), name="error")
        elif line.startswith(b"{") and b'"error"' in line:  # written by a proxy that knows no SSE
            yield Event(line)
        elif not line:
            yield from _joined(data, name, closed=True)
            name = ""
            data = []
    yield from _joined(data, name, closed=content.endswith((b"\r", b"\n")))


def _joined(lines: list[bytes], name: str, *, closed: bool) -> list[Event]:
    """Joins only the lines of the JSON, since a keep-alive beside it may lack its blank line."""
    if len(lines) > 1:
        braced = [n for n, line in enumerate(lines) if b"{" in line or b"}" in line]
        start, end = (braced[0], braced[-1] + 1) if braced else (0, 1)
        lines = [*lines[:start], b"\n".join(lines[start:end]), *lines[end:]]
    return [Event(data, closed, name) for line in lines if (data := line.strip())]


def _array_items(content: bytes) -> Iterator[Event]:
    # Latin-1 gives a character for each byte, so that a position in one is a position in both.
    text = content.decode("latin-1")
    decoder = json.JSONDecoder()
    end = text.index("[") + 1
    while gap := _BETWEEN_ITEMS.match(text, end):
        start = gap.end()
        if start == len(text) or text[start] == "]":
            return
        try:
            _, end = decoder.raw_decode(text, start)
        except ValueError:
            yield Event(content[start:], closed=text.rstrip().endswith("]"))
            return
        yield Event(content[start:end])
