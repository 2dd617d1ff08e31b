"""The /completion route of llama.cpp's server."""

from stopcheck.protocols.ask import Ask
from stopcheck.protocols.base import Listing, Protocol, Reply, Route
from stopcheck.protocols.openai import model_ids, read_logprobs
from stopcheck.protocols.values import Json, present, string


def _build(ask: Ask) -> tuple[str, Json]:
    return "/completion", present(
        model=ask.model,
        stop=ask.wire_stop,
        n_predict=ask.max_tokens,
        temperature=ask.temperature,
        n_probs=1 if ask.logprobs else None,
        stream=ask.stream,
        prompt=ask.prompt,
    )


def _finish(document: Json) -> str:
    if "stop_type" in document:
        return string(document["stop_type"])
    # Builds from before 2025 have a flag for each reason.
    return next((end for end in ("word", "eos", "limit") if document.get(f"stopped_{end}")), "")


def _read(document: Json, reply: Reply) -> None:
    if "stop" not in document:
        return
    choice = reply.choice()
    choice.add_text(string(document.get("content")))
    read_logprobs({"content": document.get("completion_probabilities")}, choice)
    if document["stop"] is True:
        choice.add_finish(_finish(document))
        choice.named_stop = string(document.get("stopping_word")) or None
        choice.stop_field_absent = "stopping_word" not in document
        reply.count_tokens(document.get("tokens_predicted"))
        reply.describe(document.get("model"), document.get("tokens_evaluated"))
        reply.terminated = True


COMPLETION = Protocol(
    "llama-cpp",
    _build,
    _read,
    _read,
    {"word": ("stop_sequence",), "eos": ("end_of_turn",), "limit": ("length",)},
    frozenset({"logprobs"}),
    terminator='"stop": true',
    names_stop=True,
    raw_prompt=True,
    surplus_path="/completion",
    limit_fields=("n_predict", "max_tokens"),
    route=Route("/completion", ("prompt",), ("tokens_predicted", "stop")),
    listing=Listing("/v1/models", model_ids),
)
