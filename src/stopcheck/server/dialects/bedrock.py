"""Amazon Bedrock's Converse route."""

import struct
import zlib
from collections.abc import Iterator
from typing import Annotated

import httpx
from pydantic import AliasPath, ConfigDict, Field
from pydantic import Json as JsonText
from pydantic.alias_generators import to_camel

from stopcheck.protocols.values import Json
from stopcheck.server.dialects import base
from stopcheck.server.dialects.base import Count, Dialect, Fields, Stream
from stopcheck.server.query import Answer, Query, RefusalError

_STRING_HEADER = 7
_SCHEMA = AliasPath("outputConfig", "textFormat", "structure", "jsonSchema", "schema")


class _Fields(Fields):
    model_config = ConfigDict(alias_generator=to_camel)


class _Inference(_Fields):
    stop_sequences: list[Annotated[str, Field(min_length=1)]] | None = Field(
        default=None, max_length=2500
    )
    max_tokens: Count | None = None


class _Request(_Fields):
    messages: list[base.Message] = Field(min_length=1)
    inference_config: _Inference | None = None
    tools: list[base.Tool] = Field([], validation_alias=AliasPath("toolConfig", "tools"))
    definition: JsonText[Json] | None = Field(None, validation_alias=_SCHEMA)
    additional_model_response_field_paths: list[str] = []


def _read(body: Json, url: httpx.URL) -> Query:
    request = base.validated(_Request, body)
    config = request.inference_config or _Inference()
    return Query(
        base.last_user_text(request.messages),
        stop=config.stop_sequences,
        limit=config.max_tokens,
        stream=url.path.endswith("-stream"),
        prefill=base.prefill(request.messages),
        tools=tuple(tool.name for tool in request.tools),
        schema=request.definition,
    )


def _end(query: Query, answer: Answer) -> Json:
    end: Json = {"stopReason": answer.reason("stop_sequence", "end_turn", "max_tokens", "tool_use")}
    if "/stop_sequence" in query.body.get("additionalModelResponseFieldPaths", ()):
        end["additionalModelResponseFields"] = {"stop_sequence": answer.matched}
    return end


def _metadata(query: Query, answer: Answer) -> Json:
    usage = {"inputTokens": query.prompt_tokens, "outputTokens": answer.tokens}
    return {"metrics": {"latencyMs": 1}, "usage": {**usage, "totalTokens": sum(usage.values())}}


def _blocks(answer: Answer) -> Iterator[tuple[Json, Json | None, list[Json]]]:
    """Each block: whole, as a stream opens it if it does, and its deltas."""
    if answer.reasoning:
        deltas: list[Json] = [{"reasoningContent": {"text": delta}} for delta in answer.reasoning]
        yield {"reasoningContent": {"reasoningText": {"text": answer.thinking}}}, None, deltas
    if answer.deltas:
        yield {"text": answer.text}, None, [{"text": delta} for delta in answer.deltas]
    if call := answer.call:
        use = {"toolUseId": "tooluse_00000001", "name": call.name}
        deltas = [{"toolUse": {"input": call.arguments}}]
        yield {"toolUse": {**use, "input": call.parsed}}, {"toolUse": use}, deltas


def _whole(query: Query, answer: Answer) -> Json:
    message = {"content": [block for block, _, _ in _blocks(answer)], "role": "assistant"}
    return {"output": {"message": message}, **_end(query, answer), **_metadata(query, answer)}


def _frame(kind: str, **payload: object) -> bytes:
    """One message of an AWS event stream."""
    named = {":event-type": kind, ":content-type": "application/json", ":message-type": "event"}
    headers = b"".join(
        struct.pack("B", len(name))
        + name.encode()
        + struct.pack(">BH", _STRING_HEADER, len(value))
        + value.encode()
        for name, value in named.items()
    )
    body = base.encoded(payload)
    prelude = struct.pack(">II", 16 + len(headers) + len(body), len(headers))
    message = prelude + struct.pack(">I", zlib.crc32(prelude)) + headers + body
    return message + struct.pack(">I", zlib.crc32(message))


def _stream(query: Query, answer: Answer) -> Stream:
    frames = [_frame("messageStart", role="assistant")]
    for index, (_, start, deltas) in enumerate(_blocks(answer)):
        if start:
            frames.append(_frame("contentBlockStart", contentBlockIndex=index, start=start))
        frames += [_frame("contentBlockDelta", contentBlockIndex=index, delta=d) for d in deltas]
        frames.append(_frame("contentBlockStop", contentBlockIndex=index))
    frames.append(_frame("messageStop", **_end(query, answer)))
    frames.append(_frame("metadata", **_metadata(query, answer)))
    return Stream("application/vnd.amazon.eventstream", frames)


def _error(refusal: RefusalError) -> httpx.Response:
    kind = "ResourceNotFoundException" if refusal.status == 404 else "ValidationException"
    headers = {"x-amzn-errortype": kind}
    return base.json_response(refusal.status, {"message": str(refusal)}, **headers)


CONVERSE = Dialect("bedrock", "/converse(-stream)?", _read, _whole, _stream, _error)
