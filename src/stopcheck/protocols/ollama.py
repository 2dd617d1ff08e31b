"""Ollama's native routes: chat, and generate with a raw prompt."""

from dataclasses import replace

from stopcheck.protocols.ask import FUNCTION_TOOLS, Ask, Image, Message
from stopcheck.protocols.base import CHAT_FEATURES, Listing, Protocol, Reply, Route, names
from stopcheck.protocols.openai import read_logprobs, read_tool_calls
from stopcheck.protocols.values import Json, mapping, present, string


def _format(ask: Ask) -> object:
    if ask.schema is not None:
        return ask.wire_schema
    return "json" if ask.json else None


def _shared_fields(ask: Ask) -> Json:
    return present(
        model=ask.model,
        options=present(
            stop=ask.wire_stop, num_predict=ask.max_tokens, temperature=ask.temperature
        ),
        tools=FUNCTION_TOOLS if ask.tools else None,
        format=_format(ask),
        logprobs=ask.logprobs or None,
        stream=ask.stream,
    )


def _message(message: Message) -> Json:
    # Ollama fetches no image. A URL is sent as it is, so that Ollama's own refusal is recorded.
    images = [Image.at(url).data or url for url in message.images]
    return present(role=message.role, content=message.text, images=images or None)


def _build_chat(ask: Ask) -> tuple[str, Json]:
    messages = [_message(message) for message in ask.conversation_with_system]
    return "/api/chat", {**_shared_fields(ask), "messages": messages}


def _build_generate(ask: Ask) -> tuple[str, Json]:
    # It is the template that places a suffix, and a raw prompt skips the template.
    placing = {"raw": True} if ask.suffix is None else {"suffix": ask.suffix}
    return "/api/generate", {**_shared_fields(ask), **placing, "prompt": ask.prompt}


def _read(document: Json, reply: Reply) -> None:
    if "done" not in document:
        return
    choice = reply.choice()
    message = mapping(document, "message")
    choice.add_reasoning(string(message.get("thinking") or document.get("thinking")))
    choice.add_text(string(message.get("content") or document.get("response")))
    read_tool_calls(message.get("tool_calls"), choice)
    read_logprobs({"content": document.get("logprobs")}, choice)
    choice.add_finish(string(document.get("done_reason")))
    reply.count_tokens(document.get("eval_count"))
    reply.describe(document.get("model"), document.get("prompt_eval_count"))
    reply.terminated |= document["done"] is True


CHAT = Protocol(
    "ollama",
    _build_chat,
    _read,
    _read,
    {
        "stop": ("stop_sequence", "end_of_turn", "tool_call"),
        "length": ("length",),
        "load": (),
        "unload": (),
    },
    CHAT_FEATURES | {"json", "schema", "images", "logprobs", "reasoning"},
    terminator='"done": true',
    surplus_path="/api/chat",
    stop_fields=("options.stop",),
    limit_fields=("options.num_predict",),
    route=Route("/api/chat", ("messages",), ("done",), streams_by_default=True),
    listing=Listing("/api/tags", lambda document: names(mapping(document).get("models"), "name")),
)
GENERATE = replace(
    CHAT,
    name="ollama-generate",
    build=_build_generate,
    features=frozenset({"logprobs", "suffix"}),
    raw_prompt=True,
    surplus_path="/api/generate",
    route=Route("/api/generate", ("prompt",), ("done",), streams_by_default=True),
)
