"""OpenAI's chat and completions routes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import Annotated

import httpx
from pydantic import Field

from stopcheck.protocols.values import Json
from stopcheck.server.dialects import base
from stopcheck.server.dialects.base import Count, Dialect, Fields, Stream
from stopcheck.server.query import Answer, Query, RefusalError, ToolCall

_FINGERPRINT = "fp_0000000000"  # some SDKs refuse a reply that has none


class _Request(Fields):
    model: str = ""
    stop: str | list[str] | None = None
    max_tokens: Count | None = None
    n: Annotated[int, Field(ge=1, le=128)] | None = None
    stream: bool | None = None
    stream_options: Json | None = None
    logprobs: bool | int | None = None


class _Chat(_Request):
    messages: list[base.Message] = Field(min_length=1)
    max_completion_tokens: Count | None = None
    tools: list[base.Tool] | None = None
    response_format: base.Format | None = None


class _Completion(_Request):
    prompt: str | Annotated[list[str], Field(min_length=1, max_length=1)]


def _query(request: _Request, prompt: str) -> Query:
    return Query(
        prompt,
        request.model,
        request.stop,
        request.max_tokens,
        bool(request.stream),
        choices=request.n or 1,
        logprobs=request.logprobs is not None and request.logprobs is not False,
    )


def read_chat(body: Json, url: httpx.URL) -> Query:
    request = base.validated(_Chat, body)
    output = request.response_format or base.Format()
    limit = request.max_completion_tokens
    return replace(
        _query(request, base.last_user_text(request.messages)),
        limit=request.max_tokens if limit is None else limit,
        prefill=base.prefill(request.messages),
        tools=tuple(tool.name for tool in request.tools or ()),
        json=output.type != "text",
        schema=output.definition,
    )


def read_completion(body: Json, url: httpx.URL) -> Query:
    request = base.validated(_Completion, body)
    return _query(request, "".join(request.prompt))


def reason(answer: Answer) -> str | None:
    return answer.reason("stop", "stop", "length", "tool_calls")


def usage(query: Query, first: Answer) -> Json:
    tokens = sum(answer.tokens for answer in first.choices)
    return {
        "prompt_tokens": query.prompt_tokens,
        "completion_tokens": tokens,
        "total_tokens": query.prompt_tokens + tokens,
    }


def _detailed_usage(query: Query, first: Answer) -> Json:
    details = {"reasoning_tokens": sum(answer.reasoning_tokens for answer in first.choices)}
    return {**usage(query, first), "completion_tokens_details": details}


def envelope(query: Query, kind: str, choices: list[Json], **more: object) -> Json:
    head = {"id": f"cmpl-{base.ID}", "object": kind, "created": base.CREATED}
    return {**head, "model": query.model, "choices": choices, **more}


def _signed(query: Query, kind: str, choices: list[Json], **more: object) -> Json:
    return envelope(query, kind, choices, system_fingerprint=_FINGERPRINT, **more)


def tool_call(call: ToolCall) -> Json:
    function = {"name": call.name, "arguments": call.arguments}
    return {"id": "call00001", "type": "function", "function": function}


def _chat_logprobs(query: Query, answer: Answer) -> Json | None:
    scores = [
        {"token": token, "logprob": 0.0, "bytes": list(token.encode()), "top_logprobs": []}
        for token in answer.scored
    ]
    return {"content": scores, "refusal": None} if query.logprobs else None


def _message(query: Query, answer: Answer) -> Json:
    message: Json = {
        "role": "assistant",
        "content": answer.text,
        "refusal": None,
        "annotations": [],
    }
    if answer.thinking and not query.exact:
        message["reasoning_content"] = answer.thinking
    if answer.call:
        message["content"] = answer.text or None
        message["tool_calls"] = [tool_call(answer.call)]
    return message


def _whole_chat(query: Query, first: Answer) -> Json:
    choices = [
        {
            "index": index,
            "message": _message(query, answer),
            "logprobs": _chat_logprobs(query, answer),
            "finish_reason": reason(answer),
        }
        for index, answer in enumerate(first.choices)
    ]
    return _signed(query, "chat.completion", choices, usage=_detailed_usage(query, first))


def _chat_entries(query: Query, answer: Answer) -> Iterator[Json]:
    yield {"delta": {"role": "assistant", "content": "", "refusal": None}}
    if not query.exact:
        yield from ({"delta": {"reasoning_content": delta}} for delta in answer.reasoning)
    deltas: list[Json] = [{"content": delta} for delta in answer.deltas]
    if answer.call:
        deltas.append({"tool_calls": [{"index": 0, **tool_call(answer.call)}]})
    end = deltas.pop() if deltas and answer.text_with_finish else {}
    yield from ({"delta": delta} for delta in deltas)
    yield {"delta": end, "logprobs": _chat_logprobs(query, answer), "finish_reason": reason(answer)}


def _chunks(
    query: Query, answer: Answer, chunk: Callable[..., Json], entries: list[list[Json]]
) -> Stream:
    chunks = [
        chunk([{"index": index, "logprobs": None, "finish_reason": None, **entry}])
        for index, of_choice in enumerate(entries)
        for entry in of_choice
    ]
    if answer.finish_twice:
        # As OpenRouter does, whether or not the usage was asked for.
        chunks.append(chunk(_finishes_again(answer), usage=_detailed_usage(query, answer)))
    elif (query.body.get("stream_options") or {}).get("include_usage"):
        chunks = [{**each, "usage": None} for each in chunks]
        chunks.append(chunk([], usage=_detailed_usage(query, answer)))
    elif not query.exact:
        chunks[-1]["usage"] = usage(query, answer)  # where Mistral's clients look for it
    return base.sse(chunks, done=True)


def _finishes_again(first: Answer) -> list[Json]:
    delta = {"content": "", "role": "assistant"}
    return [
        {"index": index, "delta": delta, "finish_reason": reason(answer)}
        for index, answer in enumerate(first.choices)
    ]


def _stream_chat(query: Query, first: Answer) -> Stream:
    entries = [list(_chat_entries(query, answer)) for answer in first.choices]
    return _chunks(query, first, partial(_signed, query, "chat.completion.chunk"), entries)


def _completion_end(query: Query, answer: Answer) -> Json:
    logprobs = {
        "tokens": answer.scored,
        "token_logprobs": [0.0] * len(answer.scored),
        "top_logprobs": [{token: 0.0} for token in answer.scored],
        "text_offset": [0, *accumulate(map(len, answer.scored))][:-1],
    }
    return {"logprobs": logprobs if query.logprobs else None, "finish_reason": reason(answer)}


def _whole_completion(query: Query, first: Answer) -> Json:
    choices = [
        {"text": answer.text, "index": index, **_completion_end(query, answer)}
        for index, answer in enumerate(first.choices)
    ]
    return envelope(query, "text_completion", choices, usage=usage(query, first))


def _completion_entries(query: Query, answer: Answer) -> Iterator[Json]:
    yield from ({"text": delta} for delta in answer.deltas)
    yield {"text": "", **_completion_end(query, answer)}


def _stream_completion(query: Query, first: Answer) -> Stream:
    entries = [list(_completion_entries(query, answer)) for answer in first.choices]
    once = replace(first, finish_twice=False)  # only chat routes are known to repeat it
    return _chunks(query, once, partial(envelope, query, "text_completion"), entries)


def _error(refusal: RefusalError) -> httpx.Response:
    error = {
        "message": str(refusal),
        "type": "invalid_request_error",
        "param": next(iter(refusal.place), None),
        "code": None,
    }
    return base.json_response(refusal.status, {"error": error})


def _exactly(dialect: Dialect) -> Dialect:
    """OpenAI itself takes four stops, and shows reasoning only as a count of tokens."""

    def read(body: Json, url: httpx.URL) -> Query:
        query = dialect.read(body, url)
        base.at_most(4, query.stops, "stop")
        return replace(query, exact=True)

    return replace(dialect, read=read)


# These two are what compatible servers speak. The clients of OpenAI and Mistral both read them.
COMPATIBLE_CHAT = Dialect(
    "openai-chat", "/chat/completions", read_chat, _whole_chat, _stream_chat, _error
)
COMPATIBLE_COMPLETIONS = Dialect(
    "openai-completions",
    "(?<!/chat)(?<!/fim)/completions",
    read_completion,
    _whole_completion,
    _stream_completion,
    _error,
)
CHAT = _exactly(COMPATIBLE_CHAT)
COMPLETIONS = _exactly(COMPATIBLE_COMPLETIONS)
