"""An adapter that is a stop matcher and nothing else."""

import json
import subprocess
from pathlib import Path

import pytest
from support import cli, latest, write

from stopcheck.results import resultfile
from stopcheck.scripted import build

ECHO = """
import json, os, sys
for line in sys.stdin:
    ask = json.loads(line)
    with open("asked", "a") as log:
        print(json.dumps({**ask, "folder": sys.argv[1:] and os.listdir(sys.argv[1])}), file=log)
    text = bytes.fromhex("".join(ask["tokens"])).decode(errors="replace")
    print(json.dumps({"delta": text, "finish": "end_of_turn"}), flush=True)
"""


@pytest.fixture(autouse=True)
def matcher():
    assert "stopcheck run my-matcher --live" in cli("init", "--adapter", "--matcher").output


def spoil(old, new):
    text = Path("my_matcher.py").read_text()
    assert old in text
    write("my_matcher.py", text.replace(old, new))


def asked():
    return [json.loads(line) for line in Path("asked").read_text().splitlines()]


def test_a_request_has_the_tokens_and_no_model_is_built(monkeypatch):
    monkeypatch.delattr(build, "build")
    write("my_matcher.py", ECHO)
    assert cli("run", "my-matcher", "--live", "-k", "stop-split-in-bytes").code == 1
    assert ["61", "e7b5", "82", "62", "207461696c"] in [ask["tokens"] for ask in asked()]


def test_an_adapter_that_is_given_the_folder_finds_the_model_there():
    write("my_matcher.py", ECHO)
    cli("run", "my-matcher", "--live", "-k", "two-tokens", "--engine-arg", "{dir}")
    assert "scripted.gguf" in asked()[0]["folder"]


def test_a_layer_gets_no_tokens_since_it_may_pass_its_request_on():
    cli("init", "--adapter")
    assert cli("run", "my-wrapper", "--live", "-k", "two-tokens").code == 0
    requests = [cell.asked.request.body for cell in resultfile.load(Path("reports/latest")).cells]
    assert {"tokens" in json.loads(body) for body in requests} == {False}


@pytest.mark.slow
def test_the_template_passes_every_case():
    assert cli("run", "my-matcher", "--live").code == 0
    verdicts = [cell["verdict"] for cell in latest()["cells"]]
    assert verdicts.count("pass") > 250
    assert not {"fail", "error"} & {*verdicts}


def test_a_fault_gets_its_cause_and_lines_that_repeat_it():
    spoil("min(starts)", "starts[0]")
    assert cli("run", "my-matcher", "--live", "-k", "one-token-listed").code == 1
    (cause,) = latest()["causes"]
    assert cause["findings"] == ["list-order-wins"]
    assert {"list-order", "inside-token"} <= {*cause["when"]}
    cell = next(cell for cell in resultfile.load(Path("reports/latest")).cells if cell.findings)
    assert "stopcheck" not in cell.asked.snippet
    repeated = subprocess.run(cell.asked.snippet, shell=True, capture_output=True)
    assert repeated.stdout.decode() == cell.got.raw


@pytest.mark.slow
def test_the_fuzzer_finds_a_fault():
    spoil("    write(held)\n", "")
    ran = cli("fuzz", "my-matcher", "--seed", "1", "--budget", "20")
    assert (ran.code, "held-text-lost" in ran.output) == (1, True)
