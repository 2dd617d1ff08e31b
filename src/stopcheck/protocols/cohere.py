"""Cohere's chat routes, v1 and v2."""

import json

from stopcheck.protocols.anthropic import read_block
from stopcheck.protocols.ask import FUNCTION_TOOLS, Ask
from stopcheck.protocols.base import CHAT_FEATURES, Choice, Listing, Protocol, Reply, Route, names
from stopcheck.protocols.openai import messages, read_tool_calls
from stopcheck.protocols.values import Json, mapping, mappings, number, present, string
from stopcheck.spec.script import TOOL

_FAILURES = ("ERROR", "TIMEOUT")
_V1_TOOL = {
    "name": TOOL["name"],
    "description": TOOL["description"],
    "parameter_definitions": {"text": {"type": "str", "required": True}},
}


_V1_ROLES = {"user": "USER", "assistant": "CHATBOT", "system": "SYSTEM"}
_LISTING = Listing(
    "/v1/models?endpoint=chat", lambda document: names(mapping(document).get("models"), "name")
)


def _shared_fields(ask: Ask, schema_key: str) -> Json:
    json_object = {"type": "json_object", **present(**{schema_key: ask.wire_schema})}
    return present(
        model=ask.model,
        stop_sequences=ask.wire_stop,
        max_tokens=ask.max_tokens,
        temperature=ask.temperature,
        response_format=json_object if ask.json or ask.schema is not None else None,
        stream=ask.stream,
    )


def _read_end(finish: object, usage: Json, reply: Reply) -> None:
    reply.choice().add_finish(string(finish))
    if finish in _FAILURES:
        reply.fail(f"the finish reason is {finish}")
    tokens = mapping(usage, "tokens")
    reply.count_tokens(
        tokens.get("output_tokens"), mapping(usage, "billed_units").get("output_tokens")
    )
    reply.reasoning_tokens = number(tokens.get("reasoning_tokens")) or None
    reply.describe(None, (mapping(usage, "billed_units") or tokens).get("input_tokens"))


def _build_v2(ask: Ask) -> tuple[str, Json]:
    tools = {"tools": FUNCTION_TOOLS} if ask.tools else {}
    return "/v2/chat", {**_shared_fields(ask, "json_schema"), **tools, "messages": messages(ask)}


def _read_whole_v2(document: Json, reply: Reply) -> None:
    if not isinstance(message := document.get("message"), dict):
        return
    choice = reply.choice()
    choice.add_reasoning(string(message.get("tool_plan")))
    for block in mappings(message.get("content")):
        read_block(block, choice)
    read_tool_calls(message.get("tool_calls"), choice)
    _read_end(document.get("finish_reason"), mapping(document, "usage"), reply)


def _read_event_v2(event: Json, reply: Reply) -> None:
    choice = reply.choice()
    delta = mapping(event, "delta")
    match event.get("type"):
        case "content-start" | "content-delta":
            read_block(mapping(delta, "message", "content"), choice)
        case "tool-plan-delta":
            choice.add_reasoning(string(mapping(delta, "message").get("tool_plan")))
        case "tool-call-start" | "tool-call-delta":
            function = mapping(delta, "message", "tool_calls", "function")
            choice.add_arguments(number(event.get("index")), string(function.get("arguments")))
        case "message-end":
            if delta.get("error"):
                reply.fail(delta["error"])
            _read_end(delta.get("finish_reason"), mapping(delta, "usage"), reply)


def _build_v1(ask: Ask) -> tuple[str, Json]:
    tools = {"tools": [_V1_TOOL]} if ask.tools else {}
    history = [{"role": _V1_ROLES[turn.role], "message": turn.text} for turn in ask.turns]
    before = present(preamble=ask.system, chat_history=history or None)
    return "/v1/chat", {**_shared_fields(ask, "schema"), **tools, **before, "message": ask.prompt}


def _read_whole_v1(document: Json, reply: Reply) -> None:
    if "text" not in document:
        return
    choice = reply.choice()
    text = string(document["text"])
    if document.get("tool_calls"):  # then the text is the model's plan, and not an answer
        choice.add_reasoning(text)
    else:
        choice.add_text(text)
    _read_calls_v1(document, choice)
    _read_end(document.get("finish_reason"), mapping(document, "meta"), reply)


def _read_calls_v1(document: Json, choice: Choice) -> None:
    for index, call in enumerate(mappings(document.get("tool_calls"))):
        choice.calls[index] = json.dumps(mapping(call, "parameters"), ensure_ascii=False)


def _read_event_v1(event: Json, reply: Reply) -> None:
    choice = reply.choice()
    match event.get("event_type"):
        case "text-generation":
            choice.add_text(string(event.get("text")))
        case "tool-calls-chunk":
            delta = mapping(event, "tool_call_delta")
            choice.add_reasoning(string(event.get("text") or delta.get("text")))
            if delta.get("parameters") is not None:
                choice.add_arguments(number(delta.get("index")), string(delta["parameters"]))
        case "tool-calls-generation":
            _read_calls_v1(event, choice)
        case "stream-end":
            response = mapping(event, "response")
            if "text" in response and not choice.calls:
                choice.restated_text = string(response["text"])
            # The event's own list of reasons has no STOP_SEQUENCE, but the inner reply's has.
            inner = response.get("finish_reason")
            finish = inner if inner == "STOP_SEQUENCE" else event.get("finish_reason")
            _read_end(finish, mapping(response, "meta"), reply)
            reply.terminated = True


V2 = Protocol(
    "cohere-v2",
    _build_v2,
    _read_whole_v2,
    _read_event_v2,
    {
        "COMPLETE": ("end_of_turn",),
        "STOP_SEQUENCE": ("stop_sequence",),
        "MAX_TOKENS": ("length",),
        "TOOL_CALL": ("tool_call",),
    },
    CHAT_FEATURES | {"json", "schema", "images", "reasoning", "tool turns"},
    surplus_path="/v2/chat",
    stop_fields=("stop_sequences",),
    route=Route("/v2/chat", ("messages",), ("finish_reason", "delta")),
    listing=_LISTING,
)
V1 = Protocol(
    "cohere-v1",
    _build_v1,
    _read_whole_v1,
    _read_event_v1,
    {
        "COMPLETE": ("end_of_turn", "tool_call"),
        "STOP_SEQUENCE": ("stop_sequence",),
        "MAX_TOKENS": ("length",),
        "ERROR_LIMIT": (),
        "ERROR_TOXIC": (),
        "USER_CANCEL": (),
    },
    CHAT_FEATURES | {"json", "schema"},
    stream_finishes={"COMPLETE": ("end_of_turn", "tool_call", "stop_sequence")},
    terminator="stream-end",
    surplus_path="/v1/chat",
    stop_fields=("stop_sequences",),
    route=Route(
        "/chat", ("message", "chat_history", "tool_results"), ("finish_reason", "generation_id")
    ),
    listing=_LISTING,
)
