"""OpenAI's Responses route. It takes no stops, so what is judged on it is how a reply ends."""

import json

from stopcheck.protocols.ask import Ask, Message
from stopcheck.protocols.base import CHAT_FEATURES, Choice, Listing, Protocol, Reply, Route
from stopcheck.protocols.openai import model_ids
from stopcheck.protocols.values import Json, mapping, mappings, number, present, string
from stopcheck.spec.script import TOOL

_TOOLS = [{"type": "function", **TOOL}]


def _items(message: Message) -> list[Json]:
    """A call and its result are items of their own, beside the messages."""
    keys = json.loads(message.tool_keys)
    if call_id := keys.get("tool_call_id"):
        return [{"type": "function_call_output", "call_id": call_id, "output": message.text}]
    calls = [
        {"type": "function_call", "call_id": call.get("id"), **call.get("function", {})}
        for call in keys.get("tool_calls", ())
    ]
    said = [{"role": message.role, "content": message.text}] if message.text or not calls else []
    return said + calls


def _text_format(ask: Ask) -> Json | None:
    if ask.schema is not None:
        return {"format": {"type": "json_schema", "name": "reply", "schema": ask.wire_schema}}
    return {"format": {"type": "json_object"}} if ask.json else None


def _build(ask: Ask) -> tuple[str, Json]:
    return "/responses", present(
        model=ask.model,
        instructions=ask.system,
        input=[item for message in ask.conversation for item in _items(message)],
        max_output_tokens=ask.max_tokens,
        temperature=ask.temperature,
        top_p=ask.top_p,
        tools=_TOOLS if ask.tools else None,
        text=_text_format(ask),
        store=False,  # by default, the provider keeps every reply
        stream=ask.stream,
    )


def _read_items(response: Json, choice: Choice) -> None:
    for index, item in enumerate(mappings(response.get("output"))):
        match item.get("type"):
            case "function_call":
                choice.add_arguments(index, string(item.get("arguments")))
            case "reasoning":
                for part in mappings(item.get("content") or item.get("summary")):
                    choice.add_reasoning(string(part.get("text")))
            case _:
                for part in mappings(item.get("content")):
                    choice.add_text(string(part.get("text")))


def _read_end(response: Json, reply: Reply) -> None:
    """The route has no finish reason. The status stands for it, or else why it is incomplete."""
    status = string(response.get("status"))
    why = string(mapping(response, "incomplete_details").get("reason"))
    reply.choice().add_finish(why if why and status == "incomplete" else status)
    if status == "failed":
        reply.fail(response.get("error") or "the status is failed")
    usage = mapping(response, "usage")
    reply.count_tokens(usage.get("output_tokens"))
    details = mapping(usage, "output_tokens_details")
    reply.reasoning_tokens = number(details.get("reasoning_tokens")) or None
    reply.describe(response.get("model"), usage.get("input_tokens"))


def _read_whole(response: Json, reply: Reply) -> None:
    if "output" in response:
        _read_items(response, reply.choice())
        _read_end(response, reply)


def _read_event(event: Json, reply: Reply) -> None:
    match event.get("type"):
        case "response.output_text.delta":
            reply.choice().add_text(string(event.get("delta")))
        case "response.reasoning_text.delta" | "response.reasoning_summary_text.delta":
            reply.choice().add_reasoning(string(event.get("delta")))
        case "response.function_call_arguments.delta":
            index = number(event.get("output_index"))
            reply.choice().add_arguments(index, string(event.get("delta")))
        case "response.completed" | "response.incomplete" | "response.failed":
            _read_last_event(mapping(event, "response"), reply)


def _read_last_event(response: Json, reply: Reply) -> None:
    """It has the whole reply again, and that is what the SDKs give as the final one."""
    restated = Choice()
    _read_items(response, restated)
    choice = reply.choice()
    if response.get("output"):
        choice.restated_text = restated.text
    choice.calls = choice.calls or restated.calls  # a call need not come in pieces
    _read_end(response, reply)
    reply.terminated = True


RESPONSES = Protocol(
    "openai-responses",
    _build,
    _read_whole,
    _read_event,
    {
        "completed": ("end_of_turn", "tool_call"),
        "max_output_tokens": ("length",),
        "incomplete": ("length",),  # with no reason given
        "content_filter": (),
        "max_messages": (),
        "steered": (),
        "reasoning_deadline_exceeded": (),
    },
    CHAT_FEATURES | {"json", "schema", "reasoning", "tool turns"},
    terminator="response.completed",
    surplus_path="/responses",
    base_has_version=True,
    stop_fields=(),
    limit_fields=("max_output_tokens",),
    route=Route("/responses", ("input",), ("output", "response")),
    listing=Listing("/models", model_ids),
)
