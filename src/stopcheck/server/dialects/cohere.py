"""Cohere's chat routes, v1 and v2."""

import httpx
from pydantic import Field

from stopcheck.protocols.values import Json, present
from stopcheck.server.dialects import base, openai
from stopcheck.server.dialects.base import Count, Dialect, Fields, Stream
from stopcheck.server.query import Answer, Query, RefusalError, ToolCall

_JSON_LINES = "application/stream+json"
# Recordings show the first three escaped, as Go's encoder does it. That escapes the others too.
_ESCAPED = "<>&\u2028\u2029"
# The keys of a v2 request in the cohere SDK, 7.4.0.
V2_KEYS = {
    *("model", "messages", "stream", "tools", "strict_tools", "tool_choice", "documents"),
    *("citation_options", "response_format", "safety_mode", "max_tokens", "stop_sequences"),
    *("temperature", "seed", "frequency_penalty", "presence_penalty", "k", "p", "logprobs"),
    *("thinking", "priority"),
}


class _Request(Fields):
    model: str | None = None
    stop_sequences: list[str] | None = None
    max_tokens: Count | None = None
    stream: bool | None = None
    response_format: base.Format | None = None
    tools: list[base.Tool] | None = None


class _V1(_Request):
    message: str


class _V2(_Request):
    model: str = Field(min_length=1)
    messages: list[base.Message] = Field(min_length=1)


def _query(request: _Request, prompt: str) -> Query:
    base.at_most(5, request.stop_sequences or (), "stop_sequences")
    output = request.response_format or base.Format()
    return Query(
        prompt,
        request.model or "",
        request.stop_sequences,
        request.max_tokens,
        bool(request.stream),
        tools=tuple(tool.name for tool in request.tools or ()),
        json=output.type != "text",
        schema=output.definition,
    )


def _usage(query: Query, answer: Answer) -> Json:
    tokens = {"input_tokens": query.prompt_tokens, "output_tokens": answer.tokens}
    return {"billed_units": tokens, "tokens": tokens}


def _read_v2(body: Json, url: httpx.URL) -> Query:
    request = base.validated(_V2, body)
    return _query(request, base.last_user_text(request.messages))


def _end_v2(query: Query, answer: Answer) -> Json:
    reason = answer.reason("STOP_SEQUENCE", "COMPLETE", "MAX_TOKENS", "TOOL_CALL")
    return {"finish_reason": reason, "usage": _usage(query, answer)}


def _blocks(answer: Answer) -> list[tuple[str, list[str]]]:
    blocks = [("thinking", answer.reasoning)] if answer.reasoning else []
    # No recording shows an empty answer. An empty block is what the fewest callers trip on.
    if answer.deltas or not (answer.reasoning or answer.call):
        blocks.append(("text", answer.deltas))
    return blocks


def _whole_v2(query: Query, answer: Answer) -> Json:
    message = present(
        role="assistant",
        content=[{"type": kind, kind: "".join(deltas)} for kind, deltas in _blocks(answer)] or None,
        tool_calls=[openai.tool_call(answer.call)] if answer.call else None,
    )
    return {"id": base.ID, "message": message, **_end_v2(query, answer)}


def _stream_v2(query: Query, answer: Answer) -> Stream:
    def event(kind: str, index: int, **message: object) -> Json:
        return {"type": kind, "index": index, "delta": {"message": message}}

    empty = {"role": "assistant", "content": [], "tool_plan": "", "tool_calls": [], "citations": []}
    events: list[Json] = [{"id": base.ID, "type": "message-start", "delta": {"message": empty}}]
    for index, (kind, deltas) in enumerate(_blocks(answer)):
        events.append(event("content-start", index, content={"type": kind, kind: ""}))
        events += [event("content-delta", index, content={kind: delta}) for delta in deltas]
        events.append({"type": "content-end", "index": index})
    if call := answer.call:
        begun = ToolCall(call.name, "")
        rest = {"function": {"arguments": call.arguments}}
        events.append(event("tool-call-start", 0, tool_calls=openai.tool_call(begun)))
        events.append(event("tool-call-delta", 0, tool_calls=rest))
        events.append({"type": "tool-call-end", "index": 0})
    events.append({"type": "message-end", "delta": _end_v2(query, answer)})
    # No recording shows a stream asked for with this header, so the caller gets what it asks.
    if query.accept == "application/json":
        return base.json_lines(events, _JSON_LINES)
    return base.sse(events, named=True, done=True)


def _read_v1(body: Json, url: httpx.URL) -> Query:
    request = base.validated(_V1, body)
    return _query(request, request.message)


def _whole_v1(query: Query, answer: Answer) -> Json:
    calls = {}
    if answer.call:
        calls["tool_calls"] = [{"name": answer.call.name, "parameters": answer.call.parsed}]
    return {
        "response_id": base.ID,
        "text": answer.text,
        "generation_id": base.ID,
        "chat_history": [
            {"role": "USER", "message": query.prompt},
            {"role": "CHATBOT", "message": answer.text, **calls},
        ],
        "finish_reason": answer.reason("STOP_SEQUENCE", "COMPLETE", "MAX_TOKENS", "COMPLETE"),
        "meta": {"api_version": {"version": "1"}, **_usage(query, answer)},
        **calls,
    }


def _stream_v1(query: Query, answer: Answer) -> Stream:
    def event(kind: str, **fields: object) -> Json:
        return {"is_finished": kind == "stream-end", "event_type": kind, **fields}

    response = _whole_v1(query, answer)
    events = [event("stream-start", generation_id=base.ID)]
    events += [event("text-generation", text=delta) for delta in answer.deltas]
    if call := answer.call:
        events += [
            event("tool-calls-chunk", tool_call_delta={"index": 0, "name": call.name}),
            event("tool-calls-chunk", tool_call_delta={"index": 0, "parameters": call.arguments}),
            event("tool-calls-generation", text=answer.text, tool_calls=response["tool_calls"]),
        ]
    # The event's own list of reasons has no STOP_SEQUENCE, but the inner reply's has.
    reason = answer.reason("COMPLETE", "COMPLETE", "MAX_TOKENS", "COMPLETE")
    events.append(event("stream-end", response=response, finish_reason=reason))
    if query.accept == "text/event-stream":
        return base.sse(events)
    return base.json_lines(events, _JSON_LINES)


def _error(refusal: RefusalError) -> httpx.Response:
    error = {"id": base.ID, "message": f"invalid request: {refusal}"}
    return base.json_response(refusal.status, error)


V1 = Dialect("cohere-v1", "/v1/chat", _read_v1, _whole_v1, _stream_v1, _error, _ESCAPED)
_read_known = base.taking_only(V2_KEYS, _read_v2, "unknown field", 422)
V2 = Dialect("cohere-v2", "/v2/chat", _read_known, _whole_v2, _stream_v2, _error, _ESCAPED)
