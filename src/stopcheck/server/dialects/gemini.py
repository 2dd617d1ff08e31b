"""Gemini's generateContent route."""

import httpx
from pydantic import ConfigDict, Field
from pydantic.alias_generators import to_camel

from stopcheck.protocols.values import Json, present
from stopcheck.server.dialects import base
from stopcheck.server.dialects.base import Count, Dialect, Fields, Stream
from stopcheck.server.query import Answer, Query, RefusalError


class _Fields(Fields):
    """Google's APIs take a key in either case."""

    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True)


class _Content(_Fields):
    role: str = "user"
    parts: list[base.Part] = []


class _Config(_Fields):
    stop_sequences: list[str] | None = None
    max_output_tokens: Count | None = None
    response_mime_type: str | None = None
    response_schema: Json | None = None
    response_json_schema: Json | None = None


class _Tool(_Fields):
    function_declarations: list[base.Tool] = []


class _Request(_Fields):
    stop: base.Misplaced = None
    stop_sequences: base.Misplaced = None
    contents: list[_Content] = Field(min_length=1)
    generation_config: _Config | None = None
    tools: list[_Tool] | None = None


def _read(body: Json, url: httpx.URL) -> Query:
    request = base.validated(_Request, body)
    config = request.generation_config or _Config()
    base.at_most(5, config.stop_sequences or (), "generationConfig", "stopSequences")
    model, _, method = url.path.rpartition("/")[2].rpartition(":")
    messages = [
        base.Message(role="assistant" if turn.role == "model" else turn.role, content=turn.parts)
        for turn in request.contents
    ]
    return Query(
        base.last_user_text(messages),
        model,
        config.stop_sequences,
        config.max_output_tokens,
        method.startswith("stream"),
        prefill=base.prefill(messages),
        tools=tuple(f.name for tool in request.tools or () for f in tool.function_declarations),
        json=config.response_mime_type == "application/json",
        schema=config.response_json_schema or config.response_schema,
    )


def _response(query: Query, answer: Answer, parts: list[Json], *, last: bool = True) -> Json:
    candidate = present(
        content={"parts": parts or [{"text": ""}], "role": "model"},
        finishReason=answer.reason("STOP", "STOP", "MAX_TOKENS", "STOP") if last else None,
        index=0,
    )
    usage = present(
        promptTokenCount=query.prompt_tokens,
        candidatesTokenCount=answer.tokens - answer.reasoning_tokens,
        totalTokenCount=query.prompt_tokens + answer.tokens,
        thoughtsTokenCount=answer.reasoning_tokens or None,
    )
    names = {"modelVersion": query.model, "responseId": base.ID}
    return {"candidates": [candidate], "usageMetadata": usage, **names}


def _parts(answer: Answer, thoughts: list[str], texts: list[str]) -> list[Json]:
    parts: list[Json] = [{"text": thought, "thought": True} for thought in thoughts if thought]
    parts += [{"text": text} for text in texts if text]
    if call := answer.call:
        parts.append({"functionCall": {"name": call.name, "args": call.parsed, "id": "call0001"}})
    return parts


def _whole(query: Query, answer: Answer) -> Json:
    return _response(query, answer, _parts(answer, [answer.thinking], [answer.text]))


def _stream(query: Query, answer: Answer) -> Stream:
    parts = _parts(answer, answer.reasoning, answer.deltas)
    events = [_response(query, answer, [part], last=False) for part in parts]
    events.append(_response(query, answer, []))
    return Stream("text/event-stream", [b"data: %b\r\n\r\n" % base.encoded(e) for e in events])


def _error(refusal: RefusalError) -> httpx.Response:
    status = "NOT_FOUND" if refusal.status == 404 else "INVALID_ARGUMENT"
    error = {"code": refusal.status, "message": str(refusal), "status": status}
    return base.json_response(refusal.status, {"error": error})


GENERATE = Dialect(
    "gemini", ":(generateContent|streamGenerateContent)", _read, _whole, _stream, _error
)
