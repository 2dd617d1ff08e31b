"""Mistral's chat and fill-in-the-middle routes: OpenAI's shapes, but no unknown key allowed."""

from dataclasses import replace

from stopcheck.protocols import openai
from stopcheck.protocols.ask import Ask
from stopcheck.protocols.base import CHAT_FEATURES, Listing, Protocol, Route
from stopcheck.protocols.values import Json, present


def _shared_fields(ask: Ask) -> Json:
    # Some models have a default top_p below 1, which they refuse at temperature 0.
    return openai.shared_fields(replace(ask, top_p=1) if ask.temperature == 0 else ask)


def _build_chat(ask: Ask) -> tuple[str, Json]:
    messages = openai.messages(ask)
    if ask.prefill is not None:
        messages[-1]["prefix"] = True
    return "/v1/chat/completions", {**_shared_fields(ask), "messages": messages}


def _build_fim(ask: Ask) -> tuple[str, Json]:
    return "/v1/fim/completions", _shared_fields(ask) | present(
        prompt=ask.prompt, suffix=ask.suffix
    )


CHAT = Protocol(
    "mistral",
    _build_chat,
    openai.read_message,
    openai.read_delta,
    {
        "stop": ("stop_sequence", "end_of_turn"),
        "length": ("length",),
        "model_length": ("length",),
        "tool_calls": ("tool_call",),
    },
    CHAT_FEATURES | {"json", "schema", "images", "prefill", "choices", "reasoning", "tool turns"},
    takes_bare_string=True,
    surplus_path="/v1/chat/completions",
    route=Route(
        r"/(chat|agents)/completions|:(streamR|r)awPredict",
        ("messages",),
        openai.REPLY_KEYS,
        r"mistral\.ai|/publishers/mistralai/",
    ),
    listing=Listing("/v1/models", openai.model_ids),
)
FIM = replace(
    CHAT,
    name="mistral-fim",
    build=_build_fim,
    features=frozenset({"suffix"}),
    raw_prompt=True,
    surplus_path="/v1/fim/completions",
    route=Route(
        r"/completions|:(streamR|r)awPredict",
        ("prompt",),
        openai.REPLY_KEYS,
        r"/fim/|/publishers/mistralai/",
    ),
)
