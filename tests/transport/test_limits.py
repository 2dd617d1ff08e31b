"""Rates, spent accounts, retired models, and replies that are larger than they look."""

import gzip
import itertools
import json
import threading
import time
import tracemalloc
import weakref
import zlib
from datetime import date, timedelta

import brotli
import httpx
import pytest
from support import at, cli, latest, mock_target, write

from stopcheck.launch import version
from stopcheck.protocols.ask import Ask
from stopcheck.server.loopback import Loopback
from stopcheck.server.service import Service
from stopcheck.transport import backend, limits
from stopcheck.transport.backend import Backend
from stopcheck.transport.base import Received
from stopcheck.transport.http import HttpTransport
from stopcheck.transport.limits import Allowance, Pace, asked_wait

CORE = ("--tag", "core", "--concurrency", 1)


def after(served, status, body):
    """A sound backend for so many requests, and then an error for each."""
    turn, service = itertools.count(), Service()
    return lambda r: service(r) if next(turn) < served else httpx.Response(status, json=body)


@pytest.mark.parametrize("served", [0, 4])
@pytest.mark.parametrize(
    ("status", "error"),
    [
        (402, {"message": "Pay."}),
        (429, {"message": "No.", "code": "insufficient_quota"}),
        (400, {"message": "Your credit balance is too low."}),
    ],
)
def test_a_spent_account_ends_the_run_at_once(served, status, error, serve):
    server = serve(after(served, status, {"error": error}))
    ran = cli("run", *at(server, scripted=False), *CORE)
    assert (ran.code, len(server.requests), "used up" in ran.words) == (2, served + 1, True)
    assert not any(cell["findings"] for cell in latest()["cells"])


@pytest.mark.parametrize("status", [400, 403])
def test_a_backend_that_comes_to_refuse_everything_blames_no_stop(status, serve):
    first = serve(Service())
    assert cli("run", *at(first, scripted=False), *CORE, "--record").code == 0
    good = {cell["case"] + cell["mode"]: cell["verdict"] for cell in latest()["cells"]}
    for served in (2, len(first.requests) - 1):
        server = serve(after(served, status, {"message": "Go away."}))
        ran = cli("run", *at(server, scripted=False), *CORE, "--record")
        assert (ran.code, "Go away." in ran.words) == (2, True)
        assert not any(cell["findings"] for cell in latest()["cells"])
        assert cli("run", "custom", "--tag", "core").code == 0
        assert {cell["case"] + cell["mode"]: cell["verdict"] for cell in latest()["cells"]} == good


class Canned:
    """A transport that answers from a function of the body, and notes when it was asked."""

    def __init__(self, answer=lambda body: None):
        self.answer, self.times = answer, []

    def send(self, url, headers, body):
        self.times.append(time.monotonic())
        response = self.answer(body) or Service()(httpx.Request("POST", url, content=body))
        content = b"".join(response.stream)
        return Received(response.status_code, response.headers.multi_items(), content)

    def close(self):
        pass


@pytest.fixture
def connect():
    backends = []

    def connected(transport, **fields):
        backends.append(Backend(mock_target(**fields).provider, Allowance(None), None, transport))
        return backends[-1]

    yield connected
    for each in backends:
        each.close()


def test_one_refused_feature_is_not_a_backend_that_refuses_everything(connect):
    picky = connect(Canned(lambda body: b"logprobs" in body and httpx.Response(400)))
    picky.ask(Ask("m", "Hello", 8))
    for _ in range(20):
        assert picky.ask(Ask("m", "Hello", 8, logprobs=True)).trouble.cause == "refused"
    assert (picky.fatal, picky.halted) == (None, None)


def test_providers_with_one_key_share_the_strictest_rate(connect, monkeypatch):
    monkeypatch.setenv("ONE_KEY", "the same key")
    monkeypatch.setenv("SAME_KEY", "the same key")
    transport = Canned()
    slow = connect(transport, key_env="ONE_KEY", requests_per_minute=1200)
    quick = connect(transport, key_env="SAME_KEY")
    start = time.monotonic()
    for each in (slow, quick, quick, slow, quick):
        each.ask(Ask("m", "Hello", 8))
    assert transport.times[-1] - start >= 4 * 0.05


def test_a_rate_is_shared_only_by_one_key_and_only_while_it_is_in_use():
    first = limits.pace_of("a")
    assert first is limits.pace_of("a") is not limits.pace_of("b")
    first = weakref.ref(first)
    assert limits.pace_of("a") is not first()
    assert first() is None


def test_a_request_waits_until_the_minute_has_tokens_for_it(connect, monkeypatch):
    monkeypatch.setattr(limits, "MINUTE", 0.3)
    transport, start = Canned(), time.monotonic()
    limited = connect(transport, tokens_per_minute=150)
    for _ in range(3):
        limited.ask(Ask("m", "<text>" + " word" * 80 + "</text>", 100))
    assert transport.times[-1] - start >= 2 * 0.3


def test_tokens_that_a_reply_did_not_use_are_free_again():
    pace, stopping = Pace(), threading.Event()
    pace.limit(None, 100)
    pace.wait_for_turn(90, stopping).tokens = 10
    give_up = threading.Timer(5, stopping.set)
    give_up.start()
    assert pace.wait_for_turn(90, stopping).tokens == 90
    give_up.cancel()


@pytest.mark.parametrize(
    ("left", "body", "seconds"),
    [
        ({"requests": "14", "tokens": "57"}, b"", 7.5),
        ({"requests": "0", "tokens": "57"}, b"", 90),
        ({}, b"", 7.5),
        ({"requests": "14", "tokens": "57"}, b"Please try again in 1m2.5s.", 62.5),
    ],
)
def test_a_limit_on_tokens_names_its_own_wait(left, body, seconds):
    headers = [("x-ratelimit-reset-requests", "1m30s"), ("x-ratelimit-reset-tokens", "7.5s")]
    headers += [(f"x-ratelimit-remaining-{budget}", count) for budget, count in left.items()]
    assert asked_wait(429, headers, body) == seconds


def test_a_limit_by_the_minute_that_names_no_wait_is_outlasted(connect, monkeypatch):
    scale = 0.005
    monkeypatch.setattr(backend, "FIRST_BACKOFF", 0.5 * scale)
    limit = httpx.Response(429, json={"message": "Tokens per minute exceeded"})
    transport = Canned(lambda body: time.monotonic() < transport.times[0] + 60 * scale and limit)
    assert connect(transport).ask(Ask("m", "Hello", 8)).reply


def test_the_column_says_what_served_it_and_how_many_tokens_that_took(serve):
    def respond(request):
        choice = {"message": {"content": "Hello"}, "finish_reason": "stop"}
        usage = {"prompt_tokens": 7, "completion_tokens": 3}
        about = {"model": "m-2026-12", "system_fingerprint": "fp_1", "usage": usage}
        return httpx.Response(200, json={"choices": [choice], **about})

    write("mine.yaml", 'cases: [{id: a, emits: "Hello END", stop: [END], modes: [whole]}]')
    server = serve(respond)
    cli("run", *at(server, scripted=False), "--suite", "mine.yaml")
    (column,) = latest()["columns"]
    assert (column["served_model"], column["served_fingerprint"]) == ("m-2026-12", "fp_1")
    assert column["tokens"] == 10 * len(server.requests) > 0


def run_mine(url, *flags, **fields):
    fields = {"protocol": "openai-chat", "url": f"{url}/v1", "model": "small-1", **fields}
    write("providers/mine.yaml", json.dumps(fields))
    return cli("run", "mine", "--live", "-k", "never-comes", *flags)


@pytest.mark.parametrize(
    ("days", "flags", "warning"),
    [(9, [], "in 9 days"), (-1, [], "was due to end"), (200, [], None), (9, ["--model=x"], None)],
)
def test_a_run_warns_as_its_models_end_nears(days, flags, warning, serve):
    ends = str(date.today() + timedelta(days))
    ran = run_mine(serve(Service()).url, *flags, ends=ends)
    assert (ran.code, ends in ran.words) == (0, warning is not None)
    assert (warning or "") in ran.words


def test_a_model_that_is_gone_is_answered_with_those_that_are_left(monkeypatch):
    def respond(request):
        if request.method == "GET" and request.headers["authorization"] == "Bearer my-key":
            return httpx.Response(200, json={"data": [{"id": "huge"}, {"id": "small-2"}]})
        return httpx.Response(404, json={"error": {"message": "The model does not exist"}})

    monkeypatch.setenv("MY_KEY", "my-key")
    with Loopback(respond) as server:
        ran = run_mine(server.url, key_env="MY_KEY")
    assert (ran.code, "lists small-2, huge" in ran.words) == (2, True)


def trickle():
    yield b"HTTP/1.1 200 OK\r\n\r\n"
    while True:
        time.sleep(0.02)
        yield b" "


@pytest.mark.parametrize("reply", [trickle, lambda: httpx.Response(200, text="[" * 99999)])
def test_a_version_that_never_ends_or_nests_deeply_is_unknown(reply, monkeypatch):
    monkeypatch.setattr(version, "_TIMEOUT", 0.2)
    with Loopback(lambda request: reply()) as server:
        provider = mock_target(url=server.url, version={"path": "/version"}).provider
        assert version.served_version(provider, server.url) is None


def fetched(serve, encoding, content):
    head = f"HTTP/1.1 200 OK\r\ncontent-encoding: {encoding}\r\n\r\n".encode()
    url = serve(lambda request: [head, content]).url
    transport = HttpTransport(url, 1, 30, use_proxy=False)
    try:
        return transport.send(url, {}, b"{}")
    finally:
        transport.close()


ENCODINGS = {
    "br": lambda content: brotli.compress(content, quality=1),
    "deflate": lambda content: zlib.compress(content, 1),
    "gzip, gzip": lambda content: gzip.compress(gzip.compress(content, 1)),
}


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_compressed_reply_is_read_but_never_past_the_limit(encoding, serve):
    assert fetched(serve, encoding, ENCODINGS[encoding](b"Hello")).content == b"Hello"
    assert fetched(serve, encoding, b"Hello" * 9).breakdown.cause == "malformed"
    bomb = ENCODINGS[encoding](bytes(48 << 20))
    tracemalloc.start()
    received = fetched(serve, encoding, bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (received.breakdown.cause, peak < 32 << 20) == ("too-large", True)
