"""OpenAI's Responses route. It takes no stops, so it is met only behind a layer."""

from stopcheck.protocols.ask import Ask
from stopcheck.protocols.base import Protocol, Reply
from stopcheck.protocols.values import Json, mapping, mappings, string


def _build(ask: Ask) -> tuple[str, Json]:
    body = {"model": ask.model, "input": ask.prompt, "max_output_tokens": ask.max_tokens}
    return "/responses", {**body, "stream": ask.stream}


def _read_end(response: Json, reply: Reply) -> None:
    why = mapping(response, "incomplete_details").get("reason")
    reply.choice().add_finish(string(why or response.get("status")))
    reply.count_tokens(mapping(response, "usage").get("output_tokens"))


def _read_whole(response: Json, reply: Reply) -> None:
    for item in mappings(response.get("output")):
        for part in mappings(item.get("content")):
            if part.get("type") == "output_text":
                reply.choice().add_text(string(part.get("text")))
    _read_end(response, reply)


def _read_event(event: Json, reply: Reply) -> None:
    if event.get("type") == "response.output_text.delta":
        reply.choice().add_text(string(event.get("delta")))
    elif event.get("type") in ("response.completed", "response.incomplete"):
        _read_end(mapping(event, "response"), reply)
        reply.terminated = True


RESPONSES = Protocol(
    "openai-responses",
    _build,
    _read_whole,
    _read_event,
    {"completed": ("end_of_turn", "tool_call"), "max_output_tokens": ("length",)},
    frozenset(),
    terminator="response.completed",
    stop_fields=(),
    limit_fields=("max_output_tokens",),
)
