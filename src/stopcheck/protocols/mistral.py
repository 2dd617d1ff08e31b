"""Mistral's chat and fill-in-the-middle routes: OpenAI's shapes, but no unknown key allowed."""

from stopcheck.protocols import openai
from stopcheck.protocols.base import Ask, Json, Protocol
from stopcheck.spec.terms import Finish

_FINISHES: dict[str, tuple[Finish, ...]] = {
    "stop": ("stop_sequence", "end_of_turn"),
    "length": ("length",),
    "model_length": ("length",),
    "tool_calls": ("tool_call",),
}


def _build_chat(ask: Ask) -> tuple[str, Json]:
    return "/v1/chat/completions", {**openai.shared_fields(ask), "messages": ask.messages}


def _build_fim(ask: Ask) -> tuple[str, Json]:
    return "/v1/fim/completions", {**openai.shared_fields(ask), "prompt": ask.prompt}


CHAT = Protocol(
    "mistral",
    _build_chat,
    openai.read,
    openai.read,
    _FINISHES,
    frozenset({"tools", "json", "choices", "reasoning"}),
    takes_bare_string=True,
    surplus_path="/v1/chat/completions",
)
FIM = Protocol(
    "mistral-fim",
    _build_fim,
    openai.read,
    openai.read,
    _FINISHES,
    frozenset(),
    takes_bare_string=True,
    raw_prompt=True,
    surplus_path="/v1/fim/completions",
)
