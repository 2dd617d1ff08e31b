"""Anthropic's messages route."""

from collections.abc import Iterator

import httpx
from pydantic import AliasPath, Field

from stopcheck.protocols.values import Json
from stopcheck.server.dialects import base
from stopcheck.server.dialects.base import Count, Dialect, Fields, Stream
from stopcheck.server.query import Answer, Query, RefusalError

_SIGNATURE = "c3RvcGNoZWNr"


class _Request(Fields):
    model: str = ""
    messages: list[base.Message] = Field(min_length=1)
    max_tokens: Count
    stop: base.Misplaced = None
    stop_sequences: list[str] | None = None
    stream: bool | None = None
    tools: list[base.Tool] | None = None
    definition: Json | None = Field(
        None, validation_alias=AliasPath("output_config", "format", "schema")
    )


def _read(body: Json, url: httpx.URL) -> Query:
    request = base.validated(_Request, body)
    if not all(stop.strip() for stop in request.stop_sequences or ()):
        message = "each stop sequence must contain non-whitespace"
        raise RefusalError(message, place=("stop_sequences",))
    return Query(
        base.last_user_text(request.messages),
        request.model,
        request.stop_sequences,
        request.max_tokens,
        bool(request.stream),
        prefill=base.prefill(request.messages),
        tools=tuple(tool.name for tool in request.tools or ()),
        schema=request.definition,
    )


def _end(answer: Answer) -> Json:
    reason = answer.reason("stop_sequence", "end_turn", "max_tokens", "tool_use")
    return {"stop_reason": reason, "stop_sequence": answer.matched}


def _usage(query: Query, answer: Answer) -> Json:
    return {
        "input_tokens": query.prompt_tokens,
        "cache_creation_input_tokens": 0,
        "cache_read_input_tokens": 0,
        "output_tokens": answer.tokens,
    }


def _blocks(answer: Answer) -> Iterator[tuple[Json, Json, list[Json]]]:
    """Each block: whole, as a stream opens it, and its deltas."""
    if answer.reasoning:
        empty: Json = {"type": "thinking", "thinking": "", "signature": ""}
        deltas = [{"type": "thinking_delta", "thinking": delta} for delta in answer.reasoning]
        deltas.append({"type": "signature_delta", "signature": _SIGNATURE})
        yield {**empty, "thinking": answer.thinking, "signature": _SIGNATURE}, empty, deltas
    if answer.deltas:
        empty = {"type": "text", "text": ""}
        deltas = [{"type": "text_delta", "text": delta} for delta in answer.deltas]
        yield {**empty, "text": answer.text}, empty, deltas
    if call := answer.call:
        empty = {"type": "tool_use", "id": "toolu_00000001", "name": call.name, "input": {}}
        deltas = [{"type": "input_json_delta", "partial_json": call.arguments}]
        yield {**empty, "input": call.parsed}, empty, deltas


def _whole(query: Query, answer: Answer) -> Json:
    return {
        "id": f"msg_{base.ID}",
        "type": "message",
        "role": "assistant",
        "model": query.model,
        "content": [block for block, _, _ in _blocks(answer)],
        **_end(answer),
        "usage": _usage(query, answer),
    }


def _stream(query: Query, answer: Answer) -> Stream:
    events: list[Json] = [{"type": "message_start", "message": _whole(query, Answer([], None, 0))}]
    for index, (_, empty, deltas) in enumerate(_blocks(answer)):
        events.append({"type": "content_block_start", "index": index, "content_block": empty})
        events.append({"type": "ping"})
        events += [{"type": "content_block_delta", "index": index, "delta": d} for d in deltas]
        events.append({"type": "content_block_stop", "index": index})
    events.append({"type": "message_delta", "delta": _end(answer), "usage": _usage(query, answer)})
    return base.sse([*events, {"type": "message_stop"}], named=True)


def _error(refusal: RefusalError) -> httpx.Response:
    kinds = {404: "not_found_error", 413: "request_too_large"}
    error = {"type": kinds.get(refusal.status, "invalid_request_error"), "message": str(refusal)}
    document = {"type": "error", "error": error, "request_id": f"req_{base.ID}"}
    return base.json_response(refusal.status, document)


MESSAGES = Dialect("anthropic", "/v1/messages", _read, _whole, _stream, _error)
