"""What an adapter speaks: one JSON line in, and JSON lines out up to a finish or an error."""

import json
import re

from stopcheck.base.visible import quoted, shortened
from stopcheck.errors import MalformedReplyError
from stopcheck.protocols.ask import Ask
from stopcheck.protocols.base import Protocol, Reply
from stopcheck.protocols.openai import messages
from stopcheck.protocols.values import Json, present

# An error line need not have a status, but an exception's text often tells of one.
_STATUS_BY_WORDS = (
    (re.compile(r"\b429\b|too many requests|overloaded", re.I), 429),
    (re.compile(r"\b401\b|unauthori[sz]ed|authentication", re.I), 401),
    (re.compile(r"\b(400|422)\b"), 400),
    (
        re.compile(
            r"\b50[0234]\b|time[d ]*out|connect|network|socket|unavailable|unreachable"
            r"|name resolution|urlopen error|fetch failed|internal ?server",
            re.I,
        ),
        503,
    ),
)


def _build(ask: Ask) -> tuple[str, Json]:
    return "", present(
        messages=messages(ask), stop=ask.wire_stop, max_tokens=ask.max_tokens, stream=ask.stream
    )


def read_line(line: bytes, reply: Reply) -> None:
    """`reply.terminated` says that the line was the last."""
    if not line.strip():
        return
    try:
        text = line.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = line.decode(errors="replace")
        reply.valid_utf8 = False
    try:
        event = json.loads(text)
    except (ValueError, RecursionError):
        event = None
    if reply.terminated:
        raise _rubbish("a line after its last", text)
    if not _is_reply_line(event):
        raise _rubbish("a line that is no delta, finish or error", text)
    _read_event(event, reply)


def _is_reply_line(event: object) -> bool:
    return (
        isinstance(event, dict)
        and ("delta" in event or "finish" in event or event.get("error") is not None)
        and all(isinstance(event.get(key), str | None) for key in ("delta", "finish"))
    )


def _rubbish(what: str, line: str) -> MalformedReplyError:
    return MalformedReplyError(f"the adapter printed {what}: {quoted(shortened(line.strip(), 80))}")


def _read_event(event: Json, reply: Reply) -> None:
    reply.choice().add_text(event.get("delta") or "")
    reply.choice().add_finish(event.get("finish") or "")
    if (error := event.get("error")) is not None:
        status = event.get("status")
        if not (isinstance(status, int) and 400 <= status < 600):
            told = (code for words, code in _STATUS_BY_WORDS if words.search(str(error)))
            status = next(told, 400)
        reply.fail({"code": status, "message": error})
    reply.terminated = "finish" in event or error is not None


def _read_body(content: bytes, reply: Reply) -> None:
    for line in content.split(b"\n"):
        read_line(line, reply)
    if not reply.terminated:
        raise MalformedReplyError("the adapter's reply has no finish")


LINES = Protocol(
    "stdio",
    _build,
    _read_event,
    _read_event,
    {
        "stop_sequence": ("stop_sequence",),
        "end_of_turn": ("end_of_turn",),
        "length": ("length",),
        "tool_call": ("tool_call",),
        "stop": ("stop_sequence", "end_of_turn"),
        "tool_calls": ("tool_call",),
        "function_call": ("tool_call",),
        "content_filter": (),
    },
    frozenset({"system", "turns", "tool turns"}),
    terminator=None,
    takes_bare_string=True,
    read_body=_read_body,
    over_http=False,
    concurrent=False,
    from_library=True,
)
