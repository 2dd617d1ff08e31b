"""The stop_server fixture, and the misbehaviours that it offers."""

import re

import httpx
import pytest
from support import CASES, ROOT, findings, measure, named

from stopcheck.errors import StopcheckError
from stopcheck.protocols import PROTOCOLS, framing
from stopcheck.server.misbehaviour import MISBEHAVIOURS
from stopcheck.server.service import Service
from stopcheck.spec.findings import FINDINGS

TOKENS = ["Hello", " EN", "D", " tail"]
PIECES = {piece for case in CASES for piece in case.script}


def streamed(server, **fields):
    body = {"model": "m", "messages": [{"role": "user", "content": "Hi"}], "stream": True, **fields}
    with httpx.Client(verify=False) as client:
        response = client.post(f"{server.url}/v2/chat", json=body)
    assert server.requests == [body]
    choice = framing.parse(PROTOCOLS["cohere-v2"], response.content, stream=True).first
    return choice.deltas, choice.finish


@pytest.mark.parametrize(
    ("misbehaviour", "stops", "deltas", "finish"),
    [
        ((), ["END"], ["Hello", " "], "STOP_SEQUENCE"),
        ((), ["ENDS"], ["Hello", " ", "END tail"], "COMPLETE"),
        ("match-returned", ["END"], ["Hello", " ", "END"], "STOP_SEQUENCE"),
        ("space-dropped", ["END"], ["Hello"], "STOP_SEQUENCE"),
        ("prefix-leaked", ["END"], ["Hello", " EN"], "STOP_SEQUENCE"),
        ("held-text-lost", ["tails"], ["Hello", " EN", "D", " "], "COMPLETE"),
        ("stop-ignored", ["END"], TOKENS, "COMPLETE"),
        ("fifth-stop-dropped", [*"1234", "END"], TOKENS, "COMPLETE"),
        (["wrong-finish", "space-dropped"], ["END"], ["Hello"], "COMPLETE"),
    ],
)
def test_the_chosen_tokens_come_with_the_chosen_misbehaviour(
    stop_server, misbehaviour, stops, deltas, finish
):
    server = stop_server(TOKENS, misbehaviour=misbehaviour)
    assert streamed(server, stop_sequences=stops) == (deltas, finish)


def test_the_example_in_the_docs_passes(stop_server):
    page = (ROOT / "docs" / "serve.md").read_text(encoding="utf-8")
    example = {}
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], example)
    example["test_a_returned_match_is_cut_off"](stop_server)


def test_a_token_may_be_part_of_a_character(stop_server):
    server = stop_server(["a", b"\xe6\x97", b"\xa5", "b"])
    assert streamed(server) == (["a", "日", "b"], "COMPLETE")


def test_a_misspelt_misbehaviour_gets_a_hint(stop_server):
    with pytest.raises(StopcheckError, match="match-returned"):
        stop_server("a", misbehaviour="match-returnd")


@pytest.mark.parametrize("name", sorted(MISBEHAVIOURS.keys() & FINDINGS.keys()))
def test_a_misbehaviour_is_the_finding_of_its_name(name):
    cases = [case for case in CASES if "core" in case.spec.tags]
    service = Service(PIECES, misbehaviour=[name])
    assert findings(measure(service, cases, protocol="cohere-v2", scripted=True)) == {name}


def test_a_dropped_space_is_a_variant_and_no_finding():
    service = Service(PIECES, misbehaviour=["space-dropped"])
    cells = measure(service, named("whitespace/space-before"), scripted=True).cells
    assert {(cell.verdict, cell.variant) for cell in cells} == {("observed", "dropped")}
