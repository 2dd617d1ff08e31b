"""OpenAI's chat and completions routes, which most engines and hosts copy."""

import json
from dataclasses import replace
from functools import partial

from stopcheck.protocols.ask import FUNCTION_TOOLS, Ask, Message
from stopcheck.protocols.base import CHAT_FEATURES, Choice, Listing, Protocol, Reply, Route, names
from stopcheck.protocols.values import Json, mapping, mappings, number, present, sequence, string
from stopcheck.spec.terms import Finish

FINISHES: dict[str, tuple[Finish, ...]] = {
    "stop": ("stop_sequence", "end_of_turn"),
    "length": ("length",),
    "tool_calls": ("tool_call",),
    "function_call": ("tool_call",),
    "content_filter": (),
}
REPLY_KEYS = ("finish_reason", "object", "delta")


def model_ids(document: object) -> list[str]:
    return names(document if isinstance(document, list) else mapping(document).get("data"), "id")


def messages(ask: Ask) -> list[Json]:
    return [
        {"role": message.role, "content": _content(message), **json.loads(message.tool_keys)}
        for message in ask.conversation_with_system
    ]


def _content(message: Message) -> str | list[Json]:
    images: list[Json] = [{"type": "image_url", "image_url": {"url": u}} for u in message.images]
    return [{"type": "text", "text": message.text}, *images] if images else message.text


def _response_format(ask: Ask) -> Json | None:
    if ask.schema is not None:
        return {"type": "json_schema", "json_schema": {"name": "reply", "schema": ask.wire_schema}}
    return {"type": "json_object"} if ask.json else None


def shared_fields(ask: Ask) -> Json:
    return present(
        model=ask.model,
        stop=ask.wire_stop,
        max_tokens=ask.max_tokens,
        temperature=ask.temperature,
        top_p=ask.top_p,
        n=ask.choices if ask.choices > 1 else None,
        tools=FUNCTION_TOOLS if ask.tools else None,
        response_format=_response_format(ask),
        stream=ask.stream,
    )


def _usage_option(ask: Ask) -> Json:
    return {"stream_options": {"include_usage": True}} if ask.stream else {}


def _build_chat(ask: Ask) -> tuple[str, Json]:
    logprobs = {"logprobs": True, "top_logprobs": 1} if ask.logprobs else {}
    body = {**shared_fields(ask), **_usage_option(ask), **logprobs, "messages": messages(ask)}
    return "/chat/completions", body


def _build_completions(ask: Ask) -> tuple[str, Json]:
    logprobs = {"logprobs": 1} if ask.logprobs else {}
    body = {**shared_fields(ask), **_usage_option(ask), **logprobs, "prompt": ask.prompt}
    return "/completions", body | present(suffix=ask.suffix)


def read(document: Json, reply: Reply, *, holders: tuple[str, ...]) -> None:
    """`holders` are the keys that may hold a choice's output, and the first that is there counts.

    Some hosts fill several: with the same text again, or with all the text so far.
    """
    for entry in mappings(document.get("choices")):
        _read_choice(entry, reply, holders)
    if usage := mapping(document.get("usage")) or mapping(document, "x_groq", "usage"):
        reply.count_tokens(usage.get("completion_tokens"))
        details = mapping(usage, "completion_tokens_details")
        reply.reasoning_tokens = number(details.get("reasoning_tokens")) or None
    reply.describe(
        document.get("model"), usage.get("prompt_tokens"), document.get("system_fingerprint")
    )


read_message = partial(read, holders=("message", "delta"))
read_delta = partial(read, holders=("delta", "message"))
_read_text = partial(read, holders=("text", "delta", "message"))


def _read_choice(entry: Json, reply: Reply, holders: tuple[str, ...]) -> None:
    choice = reply.choice(number(entry.get("index")))
    message = _message(entry, holders)
    _read_output(message, choice)
    if (calls := message.get("tool_calls") or entry.get("tool_calls")) is not None:
        read_tool_calls(calls, choice)
    logprobs = entry.get("logprobs")
    # In Together's streams, it is a bare number.
    if logprobs is not None and not isinstance(logprobs, int | float):
        read_logprobs(mapping(logprobs), choice)
    finish = string(entry.get("finish_reason"))
    choice.add_finish(finish)
    if finish == "error" or entry.get("error"):
        reply.fail(entry.get("error") or "the finish reason is error")
    # Not OpenAI's fields, but the ones that compatible servers use to name the match.
    for key in ("stop_reason", "matched_stop"):
        if isinstance(entry.get(key), str):
            choice.named_stop = entry[key]


def _message(entry: Json, holders: tuple[str, ...]) -> Json:
    for key in holders:
        if (held := entry.get(key)) is not None:
            return {"content": held} if key == "text" else mapping(held)
    return {"content": entry.get("text")}


def _read_output(message: Json, choice: Choice) -> None:
    choice.add_reasoning(string(message.get("reasoning_content") or message.get("reasoning")))
    content = message.get("content")
    if isinstance(content, list):
        for chunk in mappings(content):
            choice.add_text(string(chunk.get("text")))
            _read_thinking(chunk.get("thinking") or chunk.get("summary"), choice)
    else:
        choice.add_text(string(content))


def _read_thinking(thinking: object, choice: Choice) -> None:
    if isinstance(thinking, str):
        choice.add_reasoning(thinking)
        return
    for thought in mappings(thinking):
        choice.add_reasoning(string(thought.get("text")))


def read_tool_calls(calls: object, choice: Choice) -> None:
    for position, call in enumerate(mappings(calls)):
        function = mapping(call, "function")
        arguments = function.get("arguments")
        if isinstance(arguments, dict | list):
            arguments = json.dumps(arguments, ensure_ascii=False)
        # Hosts number calls badly: all 0, all -1, or not at all. A name begins a new call.
        stated = call.get("index")
        index = max(stated, 0) if isinstance(stated, int) else position
        key = choice.open_calls.get(index)
        if key is None or (function.get("name") and is_json(choice.calls[key])):
            key = choice.open_calls[index] = len(choice.calls)
        choice.add_arguments(key, string(arguments))


def is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def read_logprobs(logprobs: Json, choice: Choice) -> None:
    arrays = [logprobs.get(key) for key in ("content", "tokens", "token_logprobs", "text_offset")]
    given = [sequence(array) for array in arrays if array is not None]
    longest: list[object] = max(given, key=len, default=[])
    choice.logprobs += map(_token_of, longest)
    choice.ragged_logprobs |= len({*map(len, given)}) > 1


def _token_of(entry: object) -> str:
    """Empty if the entry does not name it."""
    token = entry.get("token") if isinstance(entry, dict) else entry
    return token if isinstance(token, str) else ""


CHAT = Protocol(
    "openai-chat",
    _build_chat,
    read_message,
    read_delta,
    FINISHES,
    CHAT_FEATURES | {"json", "schema", "images", "choices", "logprobs", "reasoning", "tool turns"},
    takes_bare_string=True,
    surplus_path="/chat/completions",
    base_has_version=True,
    route=Route(r"/chat(/completions)?|:(streamR|r)awPredict", ("messages",), REPLY_KEYS),
    listing=Listing("/models", model_ids),
)
COMPLETIONS = replace(
    CHAT,
    name="openai-completions",
    build=_build_completions,
    read_whole=_read_text,
    read_event=_read_text,
    features=frozenset({"choices", "logprobs", "suffix"}),
    raw_prompt=True,
    surplus_path="/completions",
    route=Route("/completions", ("prompt",), REPLY_KEYS),
)
