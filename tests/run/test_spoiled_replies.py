"""Every field of every protocol's reply is spoiled in turn, from the wire to the page."""

import copy
import json
import random
import re
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from support import cli, latest, write

from stopcheck.protocols import PROTOCOLS
from stopcheck.run import connect
from stopcheck.server.dialects import DIALECTS, base
from stopcheck.server.service import Service
from stopcheck.spec.suite_file import load_suite
from stopcheck.transport import backend
from stopcheck.transport.base import Received

HALF_AN_EMOJI = rb'"a\ud83d"'
# As JSON text, since Python cannot hold them all.
SPOILS = [
    *(b"null", b"true", b"-1", b"1.5", b"1e999", b"NaN", b"9" * 30, b"9" * 5000),
    *(b'""', rb'"\u0000\u001b</script>\ufffe"', b'"\xff"', HALF_AN_EMOJI),
    *(b"[]", b"[null]", b'[["a"]]', b"{}", rb'{"\ud83d": "\ud83d"}', b"[" * 2000 + b"]" * 2000),
]
MARKED_LIMITS = 100
TEXT = {"emits": ["a", "END", "b"]}
SHAPES = {
    None: TEXT,
    "reasoning": TEXT | {"thinks": ["hm"]},
    "tools": {"calls": ["one"]},
    "logprobs": TEXT | {"observe": "logprobs"},
}


def places(value, place=()):
    """The way to each value inside a document, with that value."""
    inside = value.items() if isinstance(value, dict) else enumerate(value)
    for key, item in inside:
        yield (*place, key), item
        if isinstance(item, dict | list):
            yield from places(item, (*place, key))


class Spoiler:
    """The reference server as a transport. `choose` gets a request and each document of its reply,
    and returns a place and the JSON to put there, or None."""

    def __init__(self, monkeypatch, choose, pieces=()):
        self.choose, self.service, self.body = choose, Service(pieces), b""
        monkeypatch.setattr(base, "encoded", self.encoded)
        monkeypatch.setattr(connect, "http_transport", lambda *_: self)
        monkeypatch.setattr(backend, "MOST_FAILURES_IN_A_ROW", 10**6)

    def encoded(self, document):
        self.position += 1
        if not (chosen := self.choose(self.body, self.position, document)):
            return json.dumps(document).encode()
        (*way, last), spoil = chosen
        inner = document = copy.deepcopy(document)
        with suppress(LookupError, TypeError):  # a variation's reply may lack that place
            for step in way:
                inner = inner[step]
            inner[last] = "@spoil@"
        return json.dumps(document).encode().replace(b'"@spoil@"', spoil)

    def send(self, url, headers, body):
        self.body, self.position = body, 0
        response = self.service(httpx.Request("POST", url, content=body))
        content = b"".join(response.stream)
        return Received(response.status_code, response.headers.multi_items(), content)

    def close(self):
        pass


def case(number, shape, mode, protocol="openai-chat"):
    """Its second stop never comes, and tells the server which case is asking.

    A route that takes no stops is told by the limit.
    """
    mark = {"stop": ["END", f"~{number}~"]}
    if not PROTOCOLS[protocol].stop_fields:
        mark = {"max_tokens": MARKED_LIMITS + number}
    return {"id": f"n{number}", **shape, **mark, "modes": [mode]}


def number_in(body):
    if match := re.search(rb'"~(\d+)~"', body):
        return int(match[1])
    limit = json.loads(body).get("max_output_tokens", 0)
    return limit - MARKED_LIMITS if limit >= MARKED_LIMITS else None


def run(protocol, cases, *flags):
    write("spoiled.yaml", json.dumps({"cases": cases}))
    backend = ["--url", "http://127.0.0.1:9", "--protocol", protocol, "--model", "m"]
    limits = ["--concurrency", 1, "--max-resamples", 0]
    return cli("run", *backend, "--suite", "spoiled.yaml", *limits, *flags)


def assert_it_is_recorded_and_replays(ran):
    cells = latest()["cells"]
    assert (ran.code in (0, 1, 3), "crashed" in ran.words) == (True, False), ran.output[-900:]
    assert "\\ud83d" not in Path("reports/latest/junit.xml").read_text("utf-8")
    assert cli("run", "custom", "--suite", "spoiled.yaml").code in (0, 1, 3)
    judged = [cell for cell in cells if cell["verdict"] in ("pass", "fail")]
    assert [cell for cell in latest()["cells"] if cell["verdict"] in ("pass", "fail")] == judged
    return cells


def fields_of(protocol, monkeypatch):
    """Each field of the protocol's replies, with the first case and document that show it."""
    features = PROTOCOLS[protocol].features
    kinds = [
        (shape, mode)
        for feature, shape in SHAPES.items()
        if feature is None or feature in features
        for mode in ("whole", "stream")
    ]
    cases, fields = [case(n, *kind, protocol) for n, kind in enumerate(kinds)], {}

    def note(body, position, document):
        if (number := number_in(body)) is not None:
            for place, value in places(document):
                name = (kinds[number][1], document.get("type"), place, type(value))
                fields.setdefault(name, (kinds[number], position, place, value))

    suite = load_suite(write("spoiled.yaml", json.dumps({"cases": cases})))
    pieces = {piece for each in suite for piece in each.script}
    Spoiler(monkeypatch, note, pieces)
    run(protocol, cases, "--scripted")
    return list(fields.values()), pieces


def spoils_for(value, chance):
    """One spoil a field keeps the test quick. For a text it is often half an emoji."""
    halved = isinstance(value, str) and chance.random() < 0.5
    return [HALF_AN_EMOJI if halved else chance.choice(SPOILS)]


@pytest.mark.slow
@pytest.mark.parametrize("protocol", DIALECTS)
def test_no_spoiled_field_crashes_a_run_its_cassette_or_its_reports(protocol, monkeypatch):
    (fields, pieces), chance = fields_of(protocol, monkeypatch), random.Random(protocol)
    plans = [
        (kind, position, place, spoil)
        for kind, position, place, value in fields
        for spoil in spoils_for(value, chance)
    ]

    def choose(body, position, document):
        number = number_in(body)
        return plans[number][2:] if number is not None and plans[number][1] == position else None

    Spoiler(monkeypatch, choose, pieces)
    cases = [case(number, *plan[0], protocol) for number, plan in enumerate(plans)]
    cells = assert_it_is_recorded_and_replays(run(protocol, cases, "--scripted", "--record"))
    assert len(cells) == len(plans) > 15
    assert "pass" in {cell["verdict"] for cell in cells} != {"pass"}


@pytest.mark.parametrize("pick", ["whole-delta", "across-deltas", "inside-delta"])
def test_a_stop_may_be_picked_from_half_an_emoji(pick, monkeypatch):
    def choose(body, position, document):
        texts = [(p, text) for p, text in places(document) if p[-1] == "content" and text]
        return texts and (texts[0][0], json.dumps(f"{texts[0][1]}\ud83d").encode())

    Spoiler(monkeypatch, choose)
    picked = {"id": "a", "prompt": "Name the days.", "stop": [{"pick": pick}]}
    assert_it_is_recorded_and_replays(run("openai-chat", [picked], "--record"))
