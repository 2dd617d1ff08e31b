"""A format's frame changes no verdict. scripts/record-twins.sh made the recordings."""

import shutil

import pytest
from made_up_models import ANSWER, folder, template
from support import ROOT, cli, latest, named

from stopcheck.config.providers import Provider
from stopcheck.sampling import plan
from stopcheck.scripted.twin import twin_of
from stopcheck.spec.case_format import Spec
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import Why

THINKS_ALWAYS = template("{% if m.role == 'assistant' %}<muse>one</muse>{% endif %}" + ANSWER)


@pytest.mark.parametrize(
    ("column", "case", "outcomes"),
    [
        ("vllm-qwen3", "accounting/logprobs", "given given"),
        ("vllm-qwen3", "engine-options/min-tokens", "pass pass"),
        ("vllm-qwen3", "several-stops/concurrent-requests", "pass pass"),
        ("vllm-qwen3", "nightly/tokens-at-limit", "all"),
        # The engine's own faults are the same as with no frame.
        ("llama-cpp-cohere", "accounting/logprobs", "logprobs-misaligned omitted"),
        ("llama-cpp-cohere", "tokenizers/held-text-before-fallback-byte", "pass held-text-lost"),
        ("ollama-mistral", "several-stops/one-token-listed-last", "list-order-wins " * 2),
        ("vllm-gpt-oss", "tokenizers/match-ends-beside-half-a-character", "match-returned " * 2),
        # Cohere's closing marker has the letters END.
        ("llama-cpp-cohere", "excluded-match/middle-of-token", "pass pass"),
        ("llama-cpp-cohere", "false-starts/suffix-only", "pass pass"),
    ],
)
def test_a_case_behind_a_frame(column, case, outcomes):
    shutil.copytree(ROOT / f"tests/recorded/cassettes/framed-{column}", "cassettes/framed")
    cli("run", "framed", "-k", case)
    got = [
        name
        for cell in latest()["cells"]
        if cell["case"] == case
        for name in cell["findings"] or [cell.get("variant") or cell["verdict"]]
    ]
    assert got == outcomes.split()


def test_min_tokens_counts_the_frame_as_an_engine_does():
    model = str(folder(THINKS_ALWAYS))
    provider = Provider(
        protocol="openai-chat", url="http://127.0.0.1", model="m", scripted=True, like=model
    )
    (case,) = named("engine-options/min-tokens")
    spelled = twin_of(model).spell(case)
    control = plan.control_ask(spelled, "whole", provider)
    ask = plan.reply_ask(control, spelled, spelled.stops, provider)
    assert dict(ask.options) == {"min_tokens": 4 + len(["<muse>", "one", "</muse>"])}


def test_a_reply_that_is_empty_either_way_says_nothing_of_a_stop_in_the_frame():
    case = Case("s", Spec(id="c", emits=["one", " two"], stop=["one"]))
    assert twin_of(str(folder(THINKS_ALWAYS))).spell(case) is Why.FORMAT_HAS_STOP


def test_a_replayed_twin_has_the_notes_of_its_format():
    shutil.copytree(ROOT / "tests/recorded/cassettes/framed-vllm-gpt-oss", "cassettes/framed")
    assert "With gpt-oss, the match is returned" in cli("run", "framed", "-k", "half-a-char").words
