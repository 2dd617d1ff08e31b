"""OpenAI's Responses route, as the official SDK reads it and as a backend."""

import json

import httpx
import pytest
from support import CASES, findings, measure

from stopcheck.protocols.ask import Ask
from stopcheck.protocols.responses import RESPONSES
from stopcheck.server.loopback import Loopback
from stopcheck.server.model import tokens_of
from stopcheck.server.service import Service, content
from stopcheck.spec.script import CALL_CLOSE, CALL_OPEN


@pytest.mark.parametrize(
    ("limit", "text", "status", "finish"),
    [
        (16, "one two three", "completed", "completed"),
        (2, "one two", "incomplete", "max_output_tokens"),
    ],
)
def test_the_official_sdk_and_our_reader_see_the_same_reply(limit, text, status, finish):
    import openai

    seen = []
    ask = {"model": "m", "input": "<text>one two three</text>", "max_output_tokens": limit}
    with Loopback(Service(dialect="openai-chat", observe=seen.append)) as server:
        client = openai.OpenAI(api_key="unused", base_url=f"{server.url}/v1")
        whole = client.responses.create(**ask)
        with client.responses.stream(**ask) as stream:
            events = list(stream)
    deltas = [event.delta for event in events if event.type == "response.output_text.delta"]
    assert (whole.output_text, whole.status) == (text, status)
    assert ("".join(deltas), events[-1].response.status) == (text, status)
    assert [(each.reply.first.text, each.reply.first.finish) for each in seen] == [
        (text, finish)
    ] * 2


def test_the_official_sdk_gathers_reasoning_and_a_call_from_a_stream():
    import openai

    emits = [*tokens_of(["<think>", "Hm", "</think>"]), *CALL_OPEN, *tokens_of("milk"), *CALL_CLOSE]
    _, body = RESPONSES.build(Ask("m", "Hi", 99, tools=True))
    del body["stream"]
    seen = []
    with Loopback(Service(emits=[emits], observe=seen.append)) as server:
        client = openai.OpenAI(api_key="unused", base_url=f"{server.url}/v1")
        client.responses.create(**body)
        with client.responses.stream(**body) as stream:
            thought, call = stream.get_final_response().output
    assert (thought.content[0].text, json.loads(call.arguments)) == ("Hm", {"text": "milk"})
    read = [(each.reply.first.reasoning, each.reply.first.arguments) for each in seen]
    assert read == [("Hm", call.arguments)] * 2


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        (b"", b"", set()),
        (b'"status":"incomplete"', b'"status":"completed"', {"wrong-finish"}),
    ],
    ids=["sound", "cut-and-completed"],
)
def test_as_a_backend_it_is_judged_on_how_a_reply_ends(old, new, found):
    service = Service()

    def respond(request):
        return httpx.Response(200, content=content(service(request)).replace(old, new))

    cases = [case for case in CASES if case.suite == "finish-reasons"]
    results = measure(respond, cases, protocol=RESPONSES.name)
    assert (findings(results), results.exit_code) == (found, int(bool(found)))
    with_stops = {case.name for case in cases if case.stops}
    assert {cell.verdict for cell in results.cells if cell.case in with_stops} == {"skipped"}
