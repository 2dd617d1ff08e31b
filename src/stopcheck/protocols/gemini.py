"""Gemini's generateContent route."""

import json
from urllib.parse import quote

from stopcheck.protocols.base import (
    TOOL,
    Ask,
    Json,
    Protocol,
    Reply,
    mapping,
    mappings,
    number,
    present,
    string,
)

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


def _build(ask: Ask) -> tuple[str, Json]:
    method = "streamGenerateContent?alt=sse" if ask.stream else "generateContent"
    model = quote(ask.model.removeprefix("models/"), safe="")
    return f"/v1/models/{model}:{method}", present(
        generationConfig=present(
            stopSequences=ask.wire_stop,
            maxOutputTokens=ask.max_tokens,
            temperature=ask.temperature,
            responseMimeType="application/json" if ask.json else None,
        ),
        tools=[{"functionDeclarations": [_DECLARATION]}] if ask.tools else None,
        contents=[{"role": "user", "parts": [{"text": ask.prompt}]}],
    )


def _read(document: Json, reply: Reply) -> None:
    if blocked := mapping(document, "promptFeedback").get("blockReason"):
        reply.error, reply.error_status = f"the prompt was blocked: {string(blocked)}", 451
    for candidate in mappings(document.get("candidates")):
        choice = reply.choice(number(candidate.get("index")))
        for part in mappings(mapping(candidate, "content").get("parts")):
            add = choice.add_reasoning if part.get("thought") else choice.add_text
            add(string(part.get("text")))
            if call := mapping(part, "functionCall"):
                arguments = json.dumps(mapping(call, "args"), ensure_ascii=False)
                choice.add_arguments(len(choice.calls), arguments)
        choice.add_finish(string(candidate.get("finishReason")))
    usage = mapping(document, "usageMetadata")
    answer, thoughts = usage.get("candidatesTokenCount"), usage.get("thoughtsTokenCount")
    if answer is not None or thoughts is not None:
        reply.count_tokens(number(answer) + number(thoughts))
        reply.reasoning_tokens = number(thoughts) or None


GENERATE = Protocol(
    "gemini",
    _build,
    _read,
    _read,
    {
        "STOP": ("stop_sequence", "end_of_turn", "tool_call"),
        "MAX_TOKENS": ("length",),
        **dict.fromkeys(_INTERRUPTIONS, ()),
    },
    frozenset({"tools", "json", "reasoning"}),
    terminator=None,
    key_header="x-goog-api-key",
    surplus_path="/v1/models",
)
