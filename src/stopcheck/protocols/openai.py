"""OpenAI's chat and completions routes, which most engines and hosts copy."""

import json

from stopcheck.protocols.base import (
    FUNCTION_TOOLS,
    Ask,
    Choice,
    Json,
    Protocol,
    Reply,
    mapping,
    mappings,
    number,
    present,
    sequence,
    string,
)
from stopcheck.spec.terms import Finish

FINISHES: dict[str, tuple[Finish, ...]] = {
    "stop": ("stop_sequence", "end_of_turn"),
    "length": ("length",),
    "tool_calls": ("tool_call",),
    "function_call": ("tool_call",),
    "content_filter": (),
}


def shared_fields(ask: Ask) -> Json:
    return present(
        model=ask.model,
        stop=ask.wire_stop,
        max_tokens=ask.max_tokens,
        temperature=ask.temperature,
        n=ask.choices if ask.choices > 1 else None,
        tools=FUNCTION_TOOLS if ask.tools else None,
        response_format={"type": "json_object"} if ask.json else None,
        stream=ask.stream,
    )


def _usage_option(ask: Ask) -> Json:
    return {"stream_options": {"include_usage": True}} if ask.stream else {}


def _build_chat(ask: Ask) -> tuple[str, Json]:
    logprobs = {"logprobs": True, "top_logprobs": 1} if ask.logprobs else {}
    body = {**shared_fields(ask), **_usage_option(ask), **logprobs, "messages": ask.messages}
    return "/chat/completions", body


def _build_completions(ask: Ask) -> tuple[str, Json]:
    logprobs = {"logprobs": 1} if ask.logprobs else {}
    body = {**shared_fields(ask), **_usage_option(ask), **logprobs, "prompt": ask.prompt}
    return "/completions", body


def read(document: Json, reply: Reply) -> None:
    """A whole reply and a chunk have the same shape."""
    for entry in mappings(document.get("choices")):
        choice = reply.choice(number(entry.get("index")))
        choice.add_text(string(entry.get("text")))
        _read_message(mapping(entry.get("delta") or entry.get("message")), choice)
        count_logprobs(mapping(entry.get("logprobs")), choice)
        finish = string(entry.get("finish_reason"))
        choice.add_finish(finish)
        if finish == "error":
            reply.error = "the finish reason is error"
        # Not OpenAI's fields, but the ones that compatible servers use to name the match.
        for key in ("stop_reason", "matched_stop"):
            if isinstance(entry.get(key), str):
                choice.named_stop = entry[key]
    if usage := mapping(document.get("usage")) or mapping(document, "x_groq", "usage"):
        reply.count_tokens(usage.get("completion_tokens"))
        details = mapping(usage, "completion_tokens_details")
        reply.reasoning_tokens = number(details.get("reasoning_tokens")) or None


def _read_message(message: Json, choice: Choice) -> None:
    choice.add_reasoning(string(message.get("reasoning_content") or message.get("reasoning")))
    content = message.get("content")
    if isinstance(content, list):
        for chunk in mappings(content):
            choice.add_text(string(chunk.get("text")))
            for thought in mappings(chunk.get("thinking")):
                choice.add_reasoning(string(thought.get("text")))
    else:
        choice.add_text(string(content))
    read_tool_calls(message.get("tool_calls"), choice)


def read_tool_calls(calls: object, choice: Choice) -> None:
    for position, call in enumerate(mappings(calls)):
        arguments = mapping(call, "function").get("arguments")
        if isinstance(arguments, dict):
            arguments = json.dumps(arguments, ensure_ascii=False)
        choice.add_arguments(number(call.get("index", position)), string(arguments))


def count_logprobs(logprobs: Json, choice: Choice) -> None:
    arrays = [logprobs.get(key) for key in ("content", "tokens", "token_logprobs", "text_offset")]
    sizes = {len(sequence(array)) for array in arrays if array is not None}
    if sizes:
        choice.logprobs = (choice.logprobs or 0) + max(sizes)
        choice.ragged_logprobs |= len(sizes) > 1


CHAT = Protocol(
    "openai-chat",
    _build_chat,
    read,
    read,
    FINISHES,
    frozenset({"tools", "json", "choices", "logprobs", "reasoning"}),
    takes_bare_string=True,
    surplus_path="/chat/completions",
)
COMPLETIONS = Protocol(
    "openai-completions",
    _build_completions,
    read,
    read,
    FINISHES,
    frozenset({"choices", "logprobs"}),
    takes_bare_string=True,
    raw_prompt=True,
    surplus_path="/completions",
)
