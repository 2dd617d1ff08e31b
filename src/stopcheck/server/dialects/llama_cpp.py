"""llama.cpp's own completion route."""

import httpx
from pydantic import AliasChoices, Field

from stopcheck.protocols.values import Json, present
from stopcheck.server.dialects import base
from stopcheck.server.dialects.base import Count, Dialect, Fields, Stream
from stopcheck.server.query import Answer, Query, RefusalError


class _Request(Fields):
    prompt: str
    model: str = ""
    stop: list[str] | None = None
    n_predict: int = Field(-1, validation_alias=AliasChoices("n_predict", "max_tokens"))
    stream: bool | None = None
    n_probs: Count = 0
    json_schema: Json | None = None


def _read(body: Json, url: httpx.URL) -> Query:
    request = base.validated(_Request, body)
    return Query(
        request.prompt,
        request.model,
        request.stop,
        request.n_predict if request.n_predict >= 0 else None,
        bool(request.stream),
        logprobs=request.n_probs > 0,
        json=request.json_schema is not None,
        schema=request.json_schema,
    )


def _chunk(query: Query, content: str, tokens: int, *, stop: bool) -> Json:
    counts = {"tokens_predicted": tokens, "tokens_evaluated": query.prompt_tokens}
    return {"index": 0, "content": content, "tokens": [], "stop": stop, "id_slot": 0, **counts}


def _whole(query: Query, answer: Answer) -> Json:
    scores = [{"token": token, "logprob": 0.0, "top_logprobs": []} for token in answer.scored]
    return _chunk(query, answer.text, answer.tokens, stop=True) | present(
        model=query.model,
        truncated=False,
        stop_type=answer.reason("word", "eos", "limit", "eos"),
        stopping_word=answer.matched or "",
        completion_probabilities=scores if query.logprobs else None,
    )


def _stream(query: Query, answer: Answer) -> Stream:
    deltas = enumerate(answer.deltas, 1)
    chunks = [_chunk(query, delta, count, stop=False) for count, delta in deltas]
    return base.sse([*chunks, {**_whole(query, answer), "content": ""}])


def _error(refusal: RefusalError) -> httpx.Response:
    error = {"code": refusal.status, "message": str(refusal), "type": "invalid_request_error"}
    return base.json_response(refusal.status, {"error": error})


COMPLETION = Dialect("llama-cpp", "/completion", _read, _whole, _stream, _error)
