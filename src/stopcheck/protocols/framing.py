"""From a response's bytes to a `Reply`. Each protocol says how its events are framed."""

import json
import re
from codecs import BOM_UTF8

from stopcheck.base.visible import quoted, shortened
from stopcheck.errors import MalformedReplyError
from stopcheck.protocols import refusals
from stopcheck.protocols.base import Choice, Protocol, Reply
from stopcheck.protocols.events import Event
from stopcheck.protocols.values import Json, mapping

_SURROGATE = re.compile("[\ud800-\udfff]")
_KEEP_ALIVE = re.compile(r"ping|keep[-_ ]?alive|heartbeat", re.I)
_BAD_NEWS = re.compile(r"error|exception|fail|timed? ?out|unavailable|bad gateway", re.I)
_LONGEST_KEEP_ALIVE = 100


def parse(protocol: Protocol, content: bytes, *, stream: bool) -> Reply:
    """Raises `MalformedReplyError`, and nothing else, whatever the bytes are."""
    reply = Reply()
    content = content.removeprefix(BOM_UTF8)
    try:
        if protocol.read_body:
            protocol.read_body(content, reply)
        elif stream:
            _read_stream(protocol, content, reply)
        else:
            _read_whole(protocol, content, reply)
    except RecursionError as error:
        raise MalformedReplyError("the JSON is nested too deeply") from error
    for choice in reply.choices.values():
        _mend_surrogates(choice, reply)
    return reply


def _mend_surrogates(choice: Choice, reply: Reply) -> None:
    """Half a surrogate pair can hide in a JSON escape. It has no UTF-8 form, so none is kept."""

    def mended(text: str) -> str:
        if text.isascii() or not _SURROGATE.search(text):
            return text
        reply.valid_utf8 = False
        return _SURROGATE.sub("\ufffd", text)

    choice.deltas = [mended(delta) for delta in choice.deltas]
    choice.reasoning = mended(choice.reasoning)
    choice.calls = {index: mended(arguments) for index, arguments in choice.calls.items()}
    choice.finishes = [mended(finish) for finish in choice.finishes]
    if choice.named_stop:
        choice.named_stop = mended(choice.named_stop)
    if choice.restated_text:
        choice.restated_text = mended(choice.restated_text)


def _read_whole(protocol: Protocol, content: bytes, reply: Reply) -> None:
    # Some hosts hold a slow connection open with SSE comments, stream or no stream.
    document = _document(_text(re.sub(rb"\A(?:\s*:[^\r\n]*)+", b"", content), reply))
    if refusals.is_error(document):
        reply.fail(document)
        return
    protocol.read_whole(document, reply)
    if not reply.choices and reply.error is None:
        raise MalformedReplyError(f"the JSON holds no {protocol.name} reply")


def _read_stream(protocol: Protocol, content: bytes, reply: Reply) -> None:
    size_at_terminator = None
    for event in protocol.events(content):
        try:
            _read_event(protocol, event, reply)
        except MalformedReplyError:
            if event.closed and reply.error is None:
                raise
            break
        if reply.terminated and size_at_terminator is None:
            size_at_terminator = _output_size(reply)
    reply.output_after_terminator = size_at_terminator not in (None, _output_size(reply))
    read_nothing = not (reply.choices or reply.terminated or reply.error)
    if read_nothing and re.match(rb"\s*(?!data|event|id|retry)[^\s\0:{[]", content):
        shown = quoted(shortened(content.decode(errors="replace"), 60))
        raise MalformedReplyError(f"the body is no event stream: {shown}")


def _read_event(protocol: Protocol, event: Event, reply: Reply) -> None:
    data = _text(event.data, reply)
    if data == "[DONE]":
        reply.terminated |= protocol.terminator == data
    elif event.name == "error":
        reply.fail(refusals.document_in(event.data))
    elif "{" not in data and "}" not in data and not data.startswith("<"):
        _read_remark(data, reply)
    elif not (event.name and _KEEP_ALIVE.fullmatch(event.name)):
        document = _document(data)
        if refusals.is_error(document):
            reply.fail(document)
        else:
            protocol.read_event(document, reply)


def _read_remark(data: str, reply: Reply) -> None:
    """An event of plain text. It is an error if it reads like one, and if short a keep-alive."""
    if _BAD_NEWS.search(data) or refusals.of_document(data).cause == "spent":
        reply.fail(data)
    elif len(data) > _LONGEST_KEEP_ALIVE:
        raise _not_json(data)


def _output_size(reply: Reply) -> int:
    return sum(len(c.deltas) + len(c.reasoning) + len(c.finishes) for c in reply.choices.values())


def _text(content: bytes, reply: Reply) -> str:
    try:
        return content.decode()
    except UnicodeDecodeError:
        reply.valid_utf8 = False
        return _SURROGATE.sub("\ufffd", content.decode(errors="surrogateescape"))


def _document(text: str) -> Json:
    try:
        return mapping(json.loads(text))
    except ValueError as error:
        raise _not_json(text) from error


def _not_json(text: str) -> MalformedReplyError:
    return MalformedReplyError(f"the body is not JSON: {quoted(shortened(text, 60))}")
