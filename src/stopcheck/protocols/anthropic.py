"""Anthropic's messages route."""

import json

from stopcheck.protocols.base import (
    TOOL,
    Ask,
    Choice,
    Json,
    Protocol,
    Reply,
    mapping,
    mappings,
    number,
    present,
    string,
)

_TOOL = {
    "name": TOOL["name"],
    "description": TOOL["description"],
    "input_schema": TOOL["parameters"],
}


def _build(ask: Ask) -> tuple[str, Json]:
    # No temperature: this version of the API has none.
    return "/v1/messages", present(
        model=ask.model,
        stop_sequences=ask.wire_stop,
        max_tokens=ask.max_tokens,
        tools=[_TOOL] if ask.tools else None,
        stream=ask.stream or None,
        messages=ask.messages,
    )


def _read_block(block: Json, choice: Choice) -> None:
    choice.add_reasoning(string(block.get("thinking")))
    choice.add_text(string(block.get("text")))


def _read_end(message: Json, usage: Json, reply: Reply) -> None:
    choice = reply.choice()
    choice.add_finish(string(message.get("stop_reason")))
    choice.named_stop = string(message.get("stop_sequence")) or choice.named_stop
    reply.count_tokens(usage.get("output_tokens"))


def _read_whole(document: Json, reply: Reply) -> None:
    if "content" not in document:
        return
    choice = reply.choice()
    for index, block in enumerate(mappings(document["content"])):
        _read_block(block, choice)
        if block.get("type") == "tool_use":
            choice.add_arguments(index, json.dumps(block.get("input"), ensure_ascii=False))
    _read_end(document, mapping(document, "usage"), reply)


def _read_event(event: Json, reply: Reply) -> None:
    choice, delta = reply.choice(), mapping(event, "delta")
    match event.get("type"):
        case "content_block_start":
            block = mapping(event, "content_block")
            _read_block(block, choice)
            if block.get("type") == "tool_use":
                choice.add_arguments(number(event.get("index")), "")
        case "content_block_delta":
            _read_block(delta, choice)
            if delta.get("type") == "input_json_delta":
                choice.add_arguments(number(event.get("index")), string(delta.get("partial_json")))
        case "message_delta":
            _read_end(delta, mapping(event, "usage"), reply)
        case "message_stop":
            reply.terminated = True


MESSAGES = Protocol(
    "anthropic",
    _build,
    _read_whole,
    _read_event,
    {
        "end_turn": ("end_of_turn",),
        "stop_sequence": ("stop_sequence",),
        "max_tokens": ("length",),
        "model_context_window_exceeded": ("length",),
        "tool_use": ("tool_call",),
        "pause_turn": (),
        "refusal": (),
        "schema_enforcement_failed": (),
    },
    frozenset({"tools", "reasoning"}),
    terminator="message_stop",
    names_stop=True,
    headers={"anthropic-version": "2026-10-21"},
    surplus_path="/v1/messages",
)
