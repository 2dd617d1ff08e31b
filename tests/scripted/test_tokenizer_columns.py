"""Engines on Mistral's vocabularies: the recordings, and one live run."""

import pytest
from support import cli, installed, latest

from stopcheck.scripted import tokenizer

CASE = "tokenizers/match-ends-beside-half-a-character"


def cells_of(case):
    return [cell for cell in latest()["cells"] if cell["case"] == case]


@pytest.mark.parametrize(
    ("column", "findings"),
    [
        ("llama-cpp-sentencepiece", []),
        ("llama-cpp-tekken", ["stop-ignored"]),
        ("ollama-sentencepiece", []),
        ("ollama-tekken", []),
    ],
)
def test_replay_needs_no_tokenizer_file(column, findings, monkeypatch):
    monkeypatch.delattr(tokenizer, "locate")
    ran = cli("run", column)
    assert (ran.code, "not recorded" in ran.words) == (0, False)
    assert [cell["findings"] for cell in cells_of(CASE)] == [findings] * 2
    # Tekken has a token for the space with two bytes of the next character. SentencePiece has none.
    assert (" " in cells_of(CASE)[0]["tokens"]) == column.endswith("sentencepiece")


def test_a_live_run_on_sentencepiece_gives_the_recorded_cells():
    def outcomes():
        return [(cell["verdict"], cell["tokens"], cell["text"]) for cell in cells_of(CASE)]

    cli("run", "llama-cpp-sentencepiece", "-k", CASE)
    recorded = outcomes()
    engine = ["--binary", installed("llama-cpp", "bin/llama-server"), "--as", "mine"]
    file = tokenizer.locate("mistral_instruct_tokenizer_240323.model.v3")
    ran = cli("run", "llama-cpp", "--live", *engine, "--tokenizer", file, "-k", CASE)
    assert (ran.code, outcomes(), latest()["columns"][0]["tokenizer"]) == (0, recorded, file.name)
