"""Ollama's native chat and generate routes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import httpx
from pydantic import Field

from stopcheck.protocols.values import Json, present
from stopcheck.server.dialects import base
from stopcheck.server.dialects.base import Dialect, Fields, Stream
from stopcheck.server.query import Answer, Query, RefusalError


class _Options(Fields):
    stop: list[str] | None = None
    num_predict: int | None = None


class _Request(Fields):
    model: str = ""
    options: _Options | None = None
    stream: bool | None = None
    format: str | Json | None = None
    logprobs: bool | None = None


class _Chat(_Request):
    messages: list[base.Message] = Field(min_length=1)
    tools: list[base.Tool] | None = None


class _Generate(_Request):
    prompt: str


def _query(request: _Request, prompt: str) -> Query:
    options = request.options or _Options()
    return Query(
        prompt,
        request.model,
        options.stop,
        options.num_predict if (options.num_predict or 0) > 0 else None,
        request.stream is not False,
        logprobs=bool(request.logprobs),
        json=bool(request.format),
        schema=request.format if isinstance(request.format, dict) else None,
    )


def _read_chat(body: Json, url: httpx.URL) -> Query:
    request = base.validated(_Chat, body)
    return replace(
        _query(request, base.last_user_text(request.messages)),
        prefill=base.prefill(request.messages),
        tools=tuple(tool.name for tool in request.tools or ()),
    )


def _read_generate(body: Json, url: httpx.URL) -> Query:
    request = base.validated(_Generate, body)
    return _query(request, request.prompt)


def _message(answer: Answer) -> Json:
    message = present(role="assistant", content=answer.text, thinking=answer.thinking or None)
    if call := answer.call:
        function = {"index": 0, "name": call.name, "arguments": call.parsed}
        message["tool_calls"] = [{"id": "call_0001", "function": function}]
    return {"message": message}


def _response(answer: Answer) -> Json:
    return present(response=answer.text, thinking=answer.thinking or None)


def _line(query: Query, output: Json, *, done: bool) -> Json:
    return {"model": query.model, "created_at": "2026-01-01T00:00:00Z", **output, "done": done}


def _whole(output: Callable[[Answer], Json], query: Query, answer: Answer) -> Json:
    scores = [{"token": token, "logprob": 0.0} for token in answer.scored]
    return _line(query, output(answer), done=True) | present(
        done_reason=answer.reason("stop", "stop", "length", "stop"),
        logprobs=scores if query.logprobs else None,
        total_duration=3,
        load_duration=1,
        prompt_eval_count=query.prompt_tokens,
        prompt_eval_duration=1,
        eval_count=answer.tokens,
        eval_duration=1,
    )


def _stream(output: Callable[[Answer], Json], query: Query, answer: Answer) -> Stream:
    nothing = replace(answer, deltas=[], reasoning=[], call=None)
    steps = [replace(nothing, reasoning=[delta]) for delta in answer.reasoning]
    steps += [replace(nothing, deltas=[delta]) for delta in answer.deltas]
    if answer.call:
        steps.append(replace(nothing, call=answer.call))
    lines = [_line(query, output(step), done=False) for step in steps]
    return base.json_lines([*lines, _whole(output, query, nothing)], "application/x-ndjson")


def _error(refusal: RefusalError) -> httpx.Response:
    return base.json_response(refusal.status, {"error": str(refusal)})


def _route(name: str, path: str, read: base.Read, output: Callable[[Answer], Json]) -> Dialect:
    return Dialect(name, path, read, partial(_whole, output), partial(_stream, output), _error)


CHAT = _route("ollama", "/api/chat", _read_chat, _message)
GENERATE = _route("ollama-generate", "/api/generate", _read_generate, _response)
