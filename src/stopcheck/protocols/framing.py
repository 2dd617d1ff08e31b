"""From a response's bytes to a `Reply`, whichever way its events are framed.

An SSE library would repair invalid UTF-8 and drop an unterminated last event, and here both
are evidence.
"""

import json
import re
from collections.abc import Iterator

from stopcheck.base.visible import quoted, shortened
from stopcheck.errors import MalformedReplyError
from stopcheck.protocols.base import Json, Protocol, Reply, mapping
from stopcheck.protocols.refusals import error_message, error_status

_LINE_END = re.compile(r"\r\n|\r|\n")
_SURROGATE = re.compile("[\ud800-\udfff]")


def parse(protocol: Protocol, content: bytes, *, stream: bool) -> Reply:
    reply = Reply()
    text = content.decode("utf-8-sig", "surrogateescape")
    if not text.isascii() and _SURROGATE.search(text):
        reply.valid_utf8 = False
        text = _SURROGATE.sub("\ufffd", text)
    if stream:
        _read_stream(protocol, text, reply)
    else:
        document = _document(text)
        if not _read_error(document, reply):
            protocol.read_whole(document, reply)
            if not reply.choices and reply.error is None:
                raise MalformedReplyError(f"the JSON holds no {protocol.name} reply")
    for choice in reply.choices.values():
        # Half a surrogate pair can hide in a JSON escape, and has no UTF-8 form either.
        if _SURROGATE.search(choice.text + choice.reasoning):
            reply.valid_utf8 = False
    return reply


def _read_stream(protocol: Protocol, text: str, reply: Reply) -> None:
    events = list(_events(text))
    if text.strip() and not events and not text.lstrip().startswith((":", "event:")):
        raise MalformedReplyError(f"the body is no event stream: {quoted(shortened(text, 60))}")
    size_at_terminator = None
    for data, complete in events:
        if data == "[DONE]":
            reply.terminated |= protocol.terminator == data
        else:
            try:
                event = _document(data)
            except MalformedReplyError:
                if complete:
                    raise
                break
            if not _read_error(event, reply):
                protocol.read_event(event, reply)
        if reply.terminated and size_at_terminator is None:
            size_at_terminator = _output_size(reply)
    reply.output_after_terminator = size_at_terminator not in (None, _output_size(reply))


def _output_size(reply: Reply) -> int:
    return sum(len(c.deltas) + len(c.reasoning) + len(c.finishes) for c in reply.choices.values())


def _events(text: str) -> Iterator[tuple[str, bool]]:
    """Each event's data, and whether its frame was closed."""
    lines = _LINE_END.split(text)
    if text.lstrip().startswith("{"):
        if lines[0].strip() == "{":  # one indented document: an error sent in place of a stream
            yield text, True
        else:
            yield from ((line, n < len(lines)) for n, line in enumerate(lines, 1) if line.strip())
        return
    data: list[str] = []
    for line in lines:
        if line.startswith("data:"):
            data.append(line[5:])
        elif not line:
            if payload := "\n".join(data).strip():
                yield payload, True
            data = []
    if data:
        yield "\n".join(data).strip(), False


def _document(text: str) -> Json:
    try:
        return mapping(json.loads(text))
    except (ValueError, RecursionError) as error:
        raise MalformedReplyError(f"the body is not JSON: {quoted(shortened(text, 60))}") from error


def _read_error(document: Json, reply: Reply) -> bool:
    if not (document.get("error") or document.get("object") == "error"):
        return False
    reply.error, reply.error_status = error_message(document), error_status(document)
    return True
