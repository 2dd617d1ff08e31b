"""Anthropic's messages route."""

import json

from stopcheck.protocols.ask import Ask, Image, Message
from stopcheck.protocols.base import CHAT_FEATURES, Choice, Listing, Protocol, Reply, Route
from stopcheck.protocols.openai import model_ids
from stopcheck.protocols.values import Json, mapping, mappings, number, present, string
from stopcheck.spec.script import TOOL

_TOOL = {
    "name": TOOL["name"],
    "description": TOOL["description"],
    "input_schema": TOOL["parameters"],
}


def _content(message: Message) -> str | list[Json]:
    images: list[Json] = [{"type": "image", "source": _source(url)} for url in message.images]
    return [{"type": "text", "text": message.text}, *images] if images else message.text


def _source(url: str) -> Json:
    media_type, data = Image.at(url)
    if data is None:
        return {"type": "url", "url": url}
    return {"type": "base64", "media_type": media_type, "data": data}


def _build(ask: Ask) -> tuple[str, Json]:
    output = {"format": {"type": "json_schema", "schema": ask.wire_schema}}
    # No temperature: this version of the API has none.
    return "/v1/messages", present(
        model=ask.model,
        stop_sequences=ask.wire_stop,
        max_tokens=ask.max_tokens,
        tools=[_TOOL] if ask.tools else None,
        stream=ask.stream or None,
        output_config=output if ask.schema is not None else None,
        system=ask.system,
        messages=[{"role": m.role, "content": _content(m)} for m in ask.conversation],
    )


def read_block(block: Json, choice: Choice) -> None:
    choice.add_reasoning(string(block.get("thinking")))
    choice.add_text(string(block.get("text")))


def _read_end(message: Json, usage: Json, reply: Reply) -> None:
    choice = reply.choice()
    if "stop_sequence" in message or (message.get("stop_reason") and not choice.finishes):
        choice.stop_field_absent = "stop_sequence" not in message
    choice.add_finish(string(message.get("stop_reason")))
    choice.named_stop = string(message.get("stop_sequence")) or choice.named_stop
    reply.count_tokens(usage.get("output_tokens"))
    reply.describe(message.get("model"), usage.get("input_tokens"))


def _read_whole(document: Json, reply: Reply) -> None:
    if "content" not in document:
        return
    choice = reply.choice()
    for index, block in enumerate(mappings(document["content"])):
        read_block(block, choice)
        if block.get("type") == "tool_use":
            choice.add_arguments(index, json.dumps(block.get("input"), ensure_ascii=False))
    _read_end(document, mapping(document, "usage"), reply)


def _read_event(event: Json, reply: Reply) -> None:
    choice = reply.choice()
    delta = mapping(event, "delta")
    match event.get("type"):
        case "message_start":
            message = mapping(event, "message")
            reply.describe(message.get("model"), mapping(message, "usage").get("input_tokens"))
        case "content_block_start":
            block = mapping(event, "content_block")
            read_block(block, choice)
            if block.get("type") == "tool_use":
                choice.add_arguments(number(event.get("index")), "")
        case "content_block_delta":
            read_block(delta, choice)
            if delta.get("type") == "input_json_delta":
                index = number(event.get("index"))
                # The server's own tools stream their input too, and are no call of the client's.
                if index in choice.calls:
                    choice.add_arguments(index, string(delta.get("partial_json")))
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
        "compaction": (),
        "refusal": (),
        "schema_enforcement_failed": (),
    },
    CHAT_FEATURES | {"schema", "images", "prefill", "reasoning"},
    terminator="message_stop",
    names_stop=True,
    headers={"anthropic-version": "2026-10-21"},
    surplus_path="/v1/messages",
    stop_fields=("stop_sequences",),
    route=Route(
        r"/messages|/publishers/anthropic/models/[^/]+:(streamR|r)awPredict",
        ("messages",),
        ("stop_reason", "content_block"),
    ),
    listing=Listing("/v1/models?limit=1000", model_ids),
)
