"""Amazon Bedrock's Converse and ConverseStream routes."""

import json
from urllib.parse import quote

from stopcheck.protocols.ask import Ask, Image, Message
from stopcheck.protocols.aws_events import binary_events
from stopcheck.protocols.base import CHAT_FEATURES, Protocol, Reply, Route
from stopcheck.protocols.values import Json, mapping, mappings, number, present, string
from stopcheck.spec.script import TOOL

_TOOL_SPEC = {
    "name": TOOL["name"],
    "description": TOOL["description"],
    "inputSchema": {"json": TOOL["parameters"]},
}
# Where a model that names the match has it, in a whole reply and in a stream. Others ignore these.
_MATCH_PATHS = ["/stop_sequence", "/delta/stop_sequence"]


def _message(message: Message) -> Json:
    return {"role": message.role, "content": [{"text": message.text}, *map(_image, message.images)]}


def _image(url: str) -> Json:
    media_type, data = Image.at(url)
    source = {"s3Location": {"uri": url}} if data is None else {"bytes": data}
    return {"image": {"format": media_type.removeprefix("image/"), "source": source}}


def _build(ask: Ask) -> tuple[str, Json]:
    method = "converse-stream" if ask.stream else "converse"
    structure = {"jsonSchema": {"name": "reply", "schema": ask.schema}}
    output = {"textFormat": {"type": "json_schema", "structure": structure}}
    return f"/model/{quote(ask.model, safe='')}/{method}", present(
        inferenceConfig=present(
            stopSequences=ask.wire_stop,
            maxTokens=ask.max_tokens,
            temperature=ask.temperature,
            topP=ask.top_p,
        ),
        additionalModelResponseFieldPaths=_MATCH_PATHS,
        toolConfig={"tools": [{"toolSpec": _TOOL_SPEC}]} if ask.tools else None,
        outputConfig=output if ask.schema is not None else None,
        system=None if ask.system is None else [{"text": ask.system}],
        messages=[_message(message) for message in ask.conversation],
    )


def _read_end(end: Json, usage: Json, reply: Reply) -> None:
    choice = reply.choice()
    choice.add_finish(string(end.get("stopReason")))
    fields = mapping(end, "additionalModelResponseFields")
    named = fields.get("stop_sequence") or mapping(fields, "delta").get("stop_sequence")
    choice.named_stop = string(named) or choice.named_stop
    reply.count_tokens(usage.get("outputTokens"))
    reply.describe(None, usage.get("inputTokens"))


def _read_whole(document: Json, reply: Reply) -> None:
    if "output" not in document:
        return
    choice = reply.choice()
    for index, block in enumerate(mappings(mapping(document, "output", "message").get("content"))):
        thought = mapping(block, "reasoningContent", "reasoningText")
        choice.add_reasoning(string(thought.get("text")))
        for part in (block, *mappings(mapping(block, "citationsContent").get("content"))):
            choice.add_text(string(part.get("text")))
        if call := mapping(block, "toolUse"):
            choice.add_arguments(index, json.dumps(call.get("input"), ensure_ascii=False))
    _read_end(document, mapping(document, "usage"), reply)


def _read_event(event: Json, reply: Reply) -> None:
    choice = reply.choice()
    block = mapping(event.get("contentBlockStart") or event.get("contentBlockDelta"))
    delta = mapping(block.get("start") or block.get("delta"))
    choice.add_reasoning(string(mapping(delta, "reasoningContent").get("text")))
    choice.add_text(string(delta.get("text")))
    if "toolUse" in delta:
        fragment = string(mapping(delta, "toolUse").get("input"))
        choice.add_arguments(number(block.get("contentBlockIndex")), fragment)
    _read_end(mapping(event, "messageStop"), mapping(event, "metadata", "usage"), reply)


CONVERSE = Protocol(
    "bedrock",
    _build,
    _read_whole,
    _read_event,
    {
        "end_turn": ("end_of_turn",),
        "stop_sequence": ("stop_sequence",),
        "max_tokens": ("length",),
        "model_context_window_exceeded": ("length",),
        "tool_use": ("tool_call",),
        "guardrail_intervened": (),
        "content_filtered": (),
        "malformed_model_output": (),
        "malformed_tool_use": (),
    },
    CHAT_FEATURES | {"schema", "images", "prefill", "reasoning"},
    terminator=None,
    events=binary_events,
    stop_fields=("inferenceConfig.stopSequences", "additionalModelRequestFields.stop_sequences"),
    limit_fields=("inferenceConfig.maxTokens",),
    route=Route(
        "/converse(-stream)?",
        ("messages", "promptVariables"),
        ("stopReason", "contentBlockIndex", "role"),
        stream_path="-stream$",
    ),
)
