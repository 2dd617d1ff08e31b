"""Ollama's native chat route."""

from stopcheck.protocols.base import (
    FUNCTION_TOOLS,
    Ask,
    Json,
    Protocol,
    Reply,
    mapping,
    present,
    string,
)
from stopcheck.protocols.openai import count_logprobs, read_tool_calls


def _build(ask: Ask) -> tuple[str, Json]:
    return "/api/chat", present(
        model=ask.model,
        options=present(
            stop=ask.wire_stop, num_predict=ask.max_tokens, temperature=ask.temperature
        ),
        tools=FUNCTION_TOOLS if ask.tools else None,
        format="json" if ask.json else None,
        logprobs=ask.logprobs or None,
        stream=ask.stream,
        messages=ask.messages,
    )


def _read(document: Json, reply: Reply) -> None:
    if "done" not in document:
        return
    choice, message = reply.choice(), mapping(document, "message")
    choice.add_reasoning(string(message.get("thinking") or document.get("thinking")))
    choice.add_text(string(message.get("content") or document.get("response")))
    read_tool_calls(message.get("tool_calls"), choice)
    count_logprobs({"content": document.get("logprobs")}, choice)
    choice.add_finish(string(document.get("done_reason")))
    reply.count_tokens(document.get("eval_count"))
    reply.terminated |= document["done"] is True


CHAT = Protocol(
    "ollama",
    _build,
    _read,
    _read,
    {
        "stop": ("stop_sequence", "end_of_turn", "tool_call"),
        "length": ("length",),
        "load": (),
        "unload": (),
    },
    frozenset({"tools", "json", "logprobs", "reasoning"}),
    terminator='"done": true',
    surplus_path="/api/chat",
)
