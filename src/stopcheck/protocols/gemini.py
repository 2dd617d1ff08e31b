"""Gemini's generateContent route."""

import json
from urllib.parse import quote

from stopcheck.protocols.ask import Ask, Image, Message
from stopcheck.protocols.base import CHAT_FEATURES, Listing, Protocol, Reply, Route, names
from stopcheck.protocols.events import array_or_text_events
from stopcheck.protocols.values import Json, mapping, mappings, number, present, sequence, string
from stopcheck.spec.script import TOOL

_DECLARATION = {
    **TOOL,
    "parameters": {
        "type": "OBJECT",
        "properties": {"text": {"type": "STRING"}},
        "required": ["text"],
    },
}
_INTERRUPTIONS = (
    "BLOCKLIST",
    "CONTINUATION",
    "ESCALATION",
    "IMAGE_OTHER",
    "IMAGE_PROHIBITED_CONTENT",
    "IMAGE_RECITATION",
    "IMAGE_SAFETY",
    "LANGUAGE",
    "MALFORMED_FUNCTION_CALL",
    "MALFORMED_RESPONSE",
    "MISSING_THOUGHT_SIGNATURE",
    "MODEL_ARMOR",
    "NO_IMAGE",
    "OTHER",
    "PROHIBITED_CONTENT",
    "PUP_LIMITED_DISABLED",
    "RECITATION",
    "SAFETY",
    "SPII",
    "TOO_MANY_TOOL_CALLS",
    "UNEXPECTED_TOOL_CALL",
)

# Google's generated clients ask for reasons as integers. From 6 on, Vertex and the Gemini API
# number their interruptions differently, so those stay numbers.
_NUMBERED = ("", "STOP", "MAX_TOKENS", "SAFETY", "RECITATION", "OTHER")
_NUMBERED_INTERRUPTIONS = tuple(map(str, range(len(_NUMBERED), 24)))
_SETTINGS = ("generationConfig", "generation_config")


def _content(message: Message) -> Json:
    parts = [{"text": message.text}, *map(_image, message.images)]
    return {"role": "model" if message.role == "assistant" else "user", "parts": parts}


def _image(url: str) -> Json:
    media_type, data = Image.at(url)
    if data is None:
        return {"fileData": {"mimeType": media_type, "fileUri": url}}
    return {"inlineData": {"mimeType": media_type, "data": data}}


def _build(ask: Ask) -> tuple[str, Json]:
    method = "streamGenerateContent?alt=sse" if ask.stream else "generateContent"
    model = quote(ask.model.removeprefix("models/"), safe="")
    return f"/v1/models/{model}:{method}", present(
        generationConfig=present(
            stopSequences=ask.wire_stop,
            maxOutputTokens=ask.max_tokens,
            temperature=ask.temperature,
            responseMimeType="application/json" if ask.json or ask.schema is not None else None,
            responseJsonSchema=ask.wire_schema,
        ),
        tools=[{"functionDeclarations": [_DECLARATION]}] if ask.tools else None,
        systemInstruction=None if ask.system is None else _content(Message("user", ask.system)),
        contents=[_content(message) for message in ask.conversation],
    )


def _finish(reason: object) -> str:
    if isinstance(reason, int):
        return _NUMBERED[reason] if number(reason) < len(_NUMBERED) else str(reason)
    return string(reason).removeprefix("FINISH_REASON_UNSPECIFIED")


def _model_names(document: object) -> list[str]:
    models = mappings(mapping(document).get("models"))
    writers = [
        model
        for model in models
        if "generateContent" in sequence(model.get("supportedGenerationMethods"))
    ]
    return [name.removeprefix("models/") for name in names(writers, "name")]


def _read(document: Json, reply: Reply) -> None:
    if blocked := mapping(document, "promptFeedback").get("blockReason"):
        reply.fail({"code": 451, "message": f"the prompt was blocked: {blocked}"})
    for candidate in mappings(document.get("candidates")):
        choice = reply.choice(number(candidate.get("index")))
        for part in mappings(mapping(candidate, "content").get("parts")):
            add = choice.add_reasoning if part.get("thought") else choice.add_text
            add(string(part.get("text")))
            if call := mapping(part, "functionCall"):
                arguments = json.dumps(mapping(call, "args"), ensure_ascii=False)
                choice.add_arguments(len(choice.calls), arguments)
        choice.add_finish(_finish(candidate.get("finishReason")))
    _read_usage(document, reply)


def _read_usage(document: Json, reply: Reply) -> None:
    usage = mapping(document, "usageMetadata")
    reply.describe(document.get("modelVersion"), usage.get("promptTokenCount"))
    answer = usage.get("candidatesTokenCount")
    thoughts = usage.get("thoughtsTokenCount")
    if answer is not None or thoughts is not None:
        reply.count_tokens(number(answer) + number(thoughts))
        reply.reasoning_tokens = number(thoughts) or None


def _in_settings(*keys: str) -> tuple[str, ...]:
    return tuple(f"{settings}.{key}" for settings in _SETTINGS for key in keys)


GENERATE = Protocol(
    "gemini",
    _build,
    _read,
    _read,
    {
        "STOP": ("stop_sequence", "end_of_turn", "tool_call"),
        "MAX_TOKENS": ("length",),
        **dict.fromkeys(_INTERRUPTIONS + _NUMBERED_INTERRUPTIONS, ()),
    },
    CHAT_FEATURES | {"json", "schema", "images", "reasoning"},
    terminator=None,
    key_header="x-goog-api-key",
    surplus_path="/v1/models",
    events=array_or_text_events,
    stop_fields=_in_settings("stopSequences", "stop_sequences"),
    limit_fields=_in_settings("maxOutputTokens", "max_output_tokens"),
    route=Route(
        ":(streamG|g)enerateContent",
        ("contents",),
        ("candidates", "usageMetadata"),
        stream_path=":stream",
    ),
    listing=Listing("/v1/models?pageSize=1000", _model_names),
)
