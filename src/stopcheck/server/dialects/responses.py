"""OpenAI's Responses route, for plain text. It has no field for stops."""

import httpx

from stopcheck.protocols.values import Json
from stopcheck.server.dialects import base, openai
from stopcheck.server.dialects.base import Count, Dialect, Fields, Stream
from stopcheck.server.query import Answer, Query, RefusalError

_ITEM_ID = f"msg_{base.ID}"


class _Item(base.Message):
    role: str = ""  # a tool's call or output has none


class _Request(Fields):
    model: str = ""
    input: str | list[_Item]
    max_output_tokens: Count | None = None
    stream: bool | None = None


def _read(body: Json, url: httpx.URL) -> Query:
    request = base.validated(_Request, body)
    if "stop" in body:
        raise RefusalError("Unknown parameter", place=("stop",))
    said = request.input
    prompt = said if isinstance(said, str) else base.last_user_text(said)
    return Query(prompt, request.model, None, request.max_output_tokens, bool(request.stream))


def _part(text: str) -> Json:
    return {"type": "output_text", "text": text, "annotations": [], "logprobs": []}


def _message(status: str, *parts: Json) -> Json:
    head = {"id": _ITEM_ID, "type": "message", "role": "assistant"}
    return {**head, "status": status, "content": list(parts)}


def _whole(query: Query, answer: Answer) -> Json:
    cut = answer.finish == "length"
    status = "incomplete" if cut else "completed"
    return {
        "id": f"resp_{base.ID}",
        "object": "response",
        "created_at": base.CREATED,
        "model": query.model,
        "status": status,
        "error": None,
        "incomplete_details": {"reason": "max_output_tokens"} if cut else None,
        "output": [_message(status, _part(answer.text))],
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "usage": {
            "input_tokens": query.prompt_tokens,
            "input_tokens_details": {"cached_tokens": 0},
            "output_tokens": answer.tokens,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": query.prompt_tokens + answer.tokens,
        },
    }


def _stream(query: Query, answer: Answer) -> Stream:
    whole = _whole(query, answer)
    begun = {**whole, "status": "in_progress", "incomplete_details": None}
    place = {"item_id": _ITEM_ID, "output_index": 0, "content_index": 0}
    events: list[tuple[str, Json]] = [
        ("created", {"response": {**begun, "output": [], "usage": None}}),
        ("output_item.added", {"output_index": 0, "item": _message("in_progress")}),
        ("content_part.added", {**place, "part": _part("")}),
        *(("output_text.delta", {**place, "delta": d, "logprobs": []}) for d in answer.deltas),
        ("output_text.done", {**place, "text": answer.text, "logprobs": []}),
        ("content_part.done", {**place, "part": _part(answer.text)}),
        ("output_item.done", {"output_index": 0, "item": whole["output"][0]}),
        (whole["status"], {"response": whole}),
    ]
    numbered = (
        {"type": f"response.{kind}", "sequence_number": number, **fields}
        for number, (kind, fields) in enumerate(events)
    )
    return base.sse(numbered, named=True)


RESPONSES = Dialect("openai-responses", "/responses", _read, _whole, _stream, openai.CHAT.error)
