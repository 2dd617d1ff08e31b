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


@pytest.mark.parametrize("name", sorted(MISBEHAVIOURS & FINDINGS.keys() - {"stream-cut"}))
def test_a_misbehaviour_is_the_finding_of_its_name(name):
    cases = [case for case in CASES if "core" in case.spec.tags]
    if name == "list-order-wins":
        cases = named("several-stops/one-token-listed-first", "several-stops/one-token-listed-last")
    service = Service(PIECES, misbehaviour=[name])
    assert findings(measure(service, cases, protocol="cohere-v2", scripted=True)) == {name}


def test_a_dropped_space_is_a_variant_and_no_finding():
    service = Service(PIECES, misbehaviour=["space-dropped"])
    cells = measure(service, named("whitespace/space-before"), scripted=True).cells
    assert {(cell.verdict, cell.variant) for cell in cells} == {("observed", "dropped")}


def post(server, turns=1, **fields):
    body = {"messages": [{"role": "user", "content": "Hi"}] * turns, **fields}
    with httpx.Client(verify=False) as client:
        return client.post(f"{server.url}/v1/chat/completions", json=body)


def test_a_loop_gets_each_reply_and_finish_in_turn(stop_server):
    server = stop_server([["a", " END"], "b c", ["d"]], finish=[None, "length", "error"])
    choices = [post(server, stop="END").json()["choices"][0] for _ in range(4)]
    assert [(each["message"]["content"], each["finish_reason"]) for each in choices] == [
        ("a ", "stop"),
        ("b c", "length"),
        ("d", "error"),
        ("d", "error"),
    ]


def test_each_step_of_a_loop_fails_once_and_keeps_its_reply(stop_server):
    server = stop_server([["a"], ["b"]], misbehaviour="fails-once")
    replies = [post(server, turns) for turns in (1, 1, 2, 2)]
    assert [reply.status_code for reply in replies] == [503, 200, 503, 200]
    assert [reply.json()["choices"][0]["message"]["content"] for reply in replies[1::2]] == [*"ab"]


@pytest.mark.parametrize("stream", [True, False])
def test_a_cut_reply_is_an_error_of_the_connection(stop_server, stream):
    with pytest.raises(httpx.RemoteProtocolError):
        post(stop_server(TOKENS, misbehaviour="stream-cut"), stream=stream)


def test_an_unfinished_stream_ends_after_its_first_text(stop_server):
    assert streamed(stop_server(TOKENS, misbehaviour="stream-unfinished")) == (["Hello"], None)


@pytest.mark.parametrize("dialect", ["openai-chat", "mistral"])
def test_the_last_text_can_come_with_the_finish(stop_server, dialect):
    server = stop_server(TOKENS, misbehaviour="text-with-finish", dialect=dialect)
    assert " tail" in next(e for e in post(server, stream=True).text.split("\n") if '"stop"' in e)


def test_split_bytes_arrive_one_by_one(stop_server):
    server = stop_server("日本", misbehaviour="bytes-split")
    body = {"messages": [{"role": "user", "content": "Hi"}], "stream": True}
    with httpx.stream(
        "POST", f"{server.url}/v1/chat/completions", json=body, verify=False
    ) as reply:
        chunks = list(reply.iter_raw())
    assert {len(chunk) for chunk in chunks} == {1}
    assert "本" in b"".join(chunks).decode()
