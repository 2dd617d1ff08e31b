"""The workers that feed an engine's frontend with tokens, and the columns recorded on them."""

import runpy
from pathlib import Path

import pytest
from support import ROOT, cli, shipped
from tokenizers import Tokenizer

from stopcheck.scripted.build import build
from stopcheck.scripted.encoding import TURN_SUFFIX
from stopcheck.scripted.twin import scripted_model
from stopcheck.spec.script import Piece

Scripts = runpy.run_path(str(ROOT / "adapters/token_worker.py"))["Scripts"]


@pytest.mark.parametrize("vocabulary", [None, "tokenizer.model.v1"])
def test_a_worker_reads_the_script_from_a_prompts_ids(vocabulary):
    script = [Piece.of(text) for text in ("Hello", " the", "END")]
    model = scripted_model(vocabulary)
    script = [token for piece in script for token in model.lexicon.spelled(piece)]
    build(Path(), script, model)
    tokenizer, scripts = Tokenizer.from_file("hf/tokenizer.json"), Scripts(".")
    prompt = f"Hi\n{model.prompt(script)}{TURN_SUFFIX}"
    *written, last = scripts.tokens(tokenizer.encode(prompt).ids)
    assert (tokenizer.decode(written), len(written)) == ("Hello theEND", 3)
    assert last == scripts.end_of_turn


@pytest.mark.parametrize("name", ["dynamo", "dynamo-tekken", "sglang-router"])
def test_a_column_says_that_the_worker_is_ours(name):
    results = shipped(name)
    assert "stopcheck's worker" in results.columns[0].version
    assert "list-order-wins" in {found for cell in results.cells for found in cell.findings}


def test_vllms_rust_frontend_is_judged_with_our_worker():
    results = shipped("vllm-rs")
    assert "stopcheck's worker" in results.columns[0].version
    verdicts = {cell.verdict for cell in results.cells if cell.case.startswith("split-deltas/")}
    assert "pass" in verdicts
    assert not verdicts & {"fail", "error", "inconclusive"}


def test_dynamo_has_a_cause_and_a_report_that_names_its_worker():
    assert cli("run", "dynamo", "-k", "one-token-listed-last").code == 0
    report = cli("show", "one-token-listed-last", "dynamo", "--markdown").words
    assert "It went away with the list reversed" in report
    assert 'cp -R "$(stopcheck list adapters)"' in report
