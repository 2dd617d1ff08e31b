"""OpenAI's Responses route. It has no field for stops."""

from collections.abc import Iterator
from typing import NamedTuple

import httpx
from pydantic import AliasPath, Field

from stopcheck.protocols.values import Json
from stopcheck.server.dialects import base, openai
from stopcheck.server.dialects.base import Count, Dialect, Fields, Stream
from stopcheck.server.query import Answer, Query, RefusalError

Event = tuple[str, Json]


class _Item(base.Message):
    role: str = ""  # a tool's call or output has none


class _Request(Fields):
    model: str = ""
    input: str | list[_Item]
    max_output_tokens: Count | None = None
    stream: bool | None = None
    tools: list[base.Tool] | None = None
    output: base.Format | None = Field(None, validation_alias=AliasPath("text", "format"))


class _Output(NamedTuple):
    whole: Json
    begun: Json  # as a stream opens it
    events: list[Event]  # those between the two


def _read(body: Json, url: httpx.URL) -> Query:
    request = base.validated(_Request, body)
    if "stop" in body:
        raise RefusalError("Unknown parameter", place=("stop",))
    said = request.input
    prompt = said if isinstance(said, str) else base.last_user_text(said)
    output = request.output or base.Format()
    return Query(
        prompt,
        request.model,
        limit=request.max_output_tokens,
        stream=bool(request.stream),
        tools=tuple(tool.name for tool in request.tools or ()),
        json=output.type != "text",
        schema=output.definition,
    )


def _with_text(head: Json, part: Json, deltas: list[str], **more: object) -> _Output:
    """An item with one part, whose type names its events. Those have the fields in `more` too."""
    kind = part["type"]
    text = "".join(deltas)
    filled = {**part, "text": text}
    events: list[Event] = [
        ("content_part.added", {"part": {**part, "text": ""}}),
        *((f"{kind}.delta", {"delta": delta, **more}) for delta in deltas),
        (f"{kind}.done", {"text": text, **more}),
        ("content_part.done", {"part": filled}),
    ]
    placed = [(name, {"content_index": 0, **fields}) for name, fields in events]
    return _Output({**head, "content": [filled]}, {**head, "content": []}, placed)


def _outputs(answer: Answer) -> Iterator[_Output]:
    if answer.reasoning:
        head: Json = {"id": f"rs_{base.ID}", "type": "reasoning", "summary": []}
        yield _with_text(head, {"type": "reasoning_text"}, answer.reasoning)
    if answer.deltas or not (answer.reasoning or answer.call):
        head = {"id": f"msg_{base.ID}", "type": "message", "role": "assistant"}
        part = {"type": "output_text", "annotations": [], "logprobs": []}
        yield _with_text(head, part, answer.deltas, logprobs=[])
    if call := answer.call:
        head = {"id": f"fc_{base.ID}", "type": "function_call", "call_id": "call00001"}
        whole = {**head, "name": call.name, "arguments": call.arguments}
        events: list[Event] = [
            ("function_call_arguments.delta", {"delta": call.arguments}),
            ("function_call_arguments.done", {"name": call.name, "arguments": call.arguments}),
        ]
        yield _Output(whole, {**whole, "arguments": ""}, events)


def _whole(query: Query, answer: Answer) -> Json:
    reason = answer.reason("completed", "completed", "max_output_tokens", "completed")
    is_complete = reason == "completed"
    status = "completed" if is_complete else "incomplete"
    items = [{**output.whole, "status": "completed"} for output in _outputs(answer)]
    items[-1]["status"] = status
    return {
        "id": f"resp_{base.ID}",
        "object": "response",
        "created_at": base.CREATED,
        "model": query.model,
        "status": status,
        "error": None,
        "incomplete_details": None if is_complete else {"reason": reason},
        "output": items,
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "usage": {
            "input_tokens": query.prompt_tokens,
            "input_tokens_details": {"cached_tokens": 0},
            "output_tokens": answer.tokens,
            "output_tokens_details": {"reasoning_tokens": answer.reasoning_tokens},
            "total_tokens": query.prompt_tokens + answer.tokens,
        },
    }


def _stream(query: Query, answer: Answer) -> Stream:
    whole = _whole(query, answer)
    begun = {**whole, "status": "in_progress", "incomplete_details": None}
    events: list[Event] = [("created", {"response": {**begun, "output": [], "usage": None}})]
    for index, output in enumerate(_outputs(answer)):
        place = {"output_index": index}
        item_id = output.whole["id"]
        opened = {**output.begun, "status": "in_progress"}
        events.append(("output_item.added", {**place, "item": opened}))
        events += [(name, {"item_id": item_id, **place, **it}) for name, it in output.events]
        events.append(("output_item.done", {**place, "item": whole["output"][index]}))
    events.append((whole["status"], {"response": whole}))
    numbered = (
        {"type": f"response.{kind}", "sequence_number": number, **fields}
        for number, (kind, fields) in enumerate(events)
    )
    return base.sse(numbered, named=True)


RESPONSES = Dialect("openai-responses", "/responses", _read, _whole, _stream, openai.CHAT.error)
