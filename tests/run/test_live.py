"""Retries and limits, and backends that misbehave below the protocol. All on real sockets."""

import gzip
import itertools
import json
import ssl
import sys
import threading
import time
from email.utils import formatdate
from pathlib import Path

import httpx
import pytest
import trustme
from simulated.backend import Simulated
from support import at, cli, latest, write

from stopcheck.transport.limits import Pace, asked_wait

KEY = "sk-live/0123456789abcdefSECRET"
CHUNKED = b"HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n"


def provider_file(name, server, **fields):
    fields = {"protocol": "openai-chat", "url": f"{server.url}/v1", "model": "m", **fields}
    write(f"providers/{name}.yaml", json.dumps(fields))


def everything_written():
    files = [path for path in Path().rglob("*") if path.is_file() and "providers" not in path.parts]
    return "".join(path.read_text(encoding="utf-8") for path in files)


def chunk(data):
    return b"%x\r\n%b\r\n" % (len(data), data)


def slowly(first, piece):
    yield first
    while True:
        time.sleep(0.05)
        yield piece


MISBEHAVIOURS = {
    "hangs": (lambda: slowly(b"", b""), "no whole reply within"),
    "trickles": (lambda: slowly(CHUNKED, chunk(b": wait\n\n")), "no whole reply within"),
    "trickles-headers": (lambda: slowly(b"HTTP/1.1 200 OK\r\nx: ", b"y"), "no whole reply within"),
    "resets": (lambda: iter([CHUNKED, chunk(b'data: {"choi')]), "broke off"),
    "closes": (lambda: iter([]), "no reply"),
    "is-not-http": (lambda: iter([b"\x16\x03\x01 what\r\n\r\n"]), "no reply"),
    "never-ends": (
        lambda: itertools.chain([CHUNKED], itertools.repeat(chunk(b"x" * 99999))),
        "larger",
    ),
    "inflates": (
        lambda: iter(
            [b"HTTP/1.1 200 OK\r\ncontent-encoding: gzip\r\n\r\n", gzip.compress(bytes(9 << 20))]
        ),
        "larger",
    ),
    "sends-html": (lambda: httpx.Response(200, html="<html>Log in</html>"), "Log in"),
    "sends-broken-json": (lambda: httpx.Response(200, text='{"choices": [\n'), "not JSON"),
    "sends-wrong-shape": (
        lambda: httpx.Response(200, text='{"choices": 3}\n'),
        "where a list belongs",
    ),
    "sends-bad-bytes": (lambda: httpx.Response(200, content=b"\xff\xfe\x00"), "the body is no"),
    "nests-deeply": (lambda: httpx.Response(200, text='{"a":' * 99999 + "\n"), "deep"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", MISBEHAVIOURS)
def test_a_misbehaving_reply_costs_only_its_cell(name, serve):
    backend, (misbehave, reason) = Simulated(), MISBEHAVIOURS[name]
    server = serve(lambda request: misbehave() if b"zebra" in request.content else backend(request))
    # Confirming a hang takes many timeouts. tests/judge/test_trouble.py does that with no waiting.
    impatient = ["--timeout", 1, "--max-resamples", 0] if "within" in reason else []
    cli("run", *at(server), "-k", "never-comes", "-k", "two-tokens", "-k", "held-at", *impatient)
    cells = [cell for cell in latest()["cells"] if cell["verdict"] not in ("pass", "observed")]
    assert [cell["case"] for cell in cells] == ["finish-reasons/never-comes"] * 2
    assert all(reason in cell["reason"] for cell in cells)
    # Only a break that repeats while the control succeeds is the backend's fault.
    found = {"broke off": ["stream-cut"], "no reply": ["no-reply"]}.get(reason, [])
    assert [cell["findings"] for cell in cells] == [found] * 2


def test_a_key_never_follows_a_redirect(serve, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    elsewhere = serve(Simulated())
    server = serve(lambda request: httpx.Response(307, headers={"location": elsewhere.url}))
    ran = cli("run", *at(server), "--key-env", "MY_KEY")
    assert (ran.code, elsewhere.requests) == (2, [])
    assert "Redirects are not followed" in ran.words


def test_nothing_listening_is_unmeasured_and_no_failure(serve):
    server = serve(Simulated())
    server.stop()
    ran = cli("run", *at(server, scripted=False))
    assert ran.code == 3
    assert {cell["verdict"] for cell in latest()["cells"]} == {"error", "skipped"}


def test_a_provider_that_goes_down_is_given_up_on(serve):
    backend = Simulated(scripted=False)
    server = serve(
        lambda request: backend(request) if len(backend.asked) < 5 else httpx.Response(503)
    )
    assert cli("run", *at(server, scripted=False)).code == 3
    assert len(server.requests) < 90


def test_a_base_url_without_v1_is_explained(serve):
    server = serve(lambda request: httpx.Response(404, text="Not Found"))
    ran = cli("run", "--url", server.url, "--protocol", "openai-chat", "--model", "m")
    assert (ran.code, "lacks /v1" in ran.words) == (2, True)


def test_a_base_url_that_serves_a_web_page_is_explained(serve):
    server = serve(lambda request: httpx.Response(200, html="<html>Chat</html>"))
    ran = cli("run", *at(server, scripted=False))
    assert (ran.code, len(server.requests), "Check the base URL" in ran.words) == (3, 2, True)


def test_a_retired_model_says_how_to_name_another(serve):
    server = serve(lambda request: httpx.Response(404, json={"message": "model 'm' was removed"}))
    ran = cli("run", *at(server, "cohere-v2", scripted=False))
    assert (ran.code, len(server.requests), "--model NAME" in ran.words) == (2, 1, True)


def test_a_bad_or_missing_key_stops_that_provider_and_no_other(serve, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    rejecting = serve(lambda request: httpx.Response(401, json={"message": f"bad key {KEY}"}))
    provider_file("rejecting", rejecting, key_env="MY_KEY")
    provider_file("keyless", rejecting, key_env="UNSET_KEY")
    provider_file("fine", serve(Simulated(scripted=False)))
    ran = cli("run", "rejecting", "keyless", "fine", "--record", "--tag", "core")
    assert (ran.code, len(rejecting.requests)) == (2, 1)
    assert [column["rating"]["status"] for column in latest()["columns"]] == [
        "broken",
        "broken",
        "ok",
    ]
    assert "MY_KEY was rejected" in ran.words
    assert "UNSET_KEY is not set" in ran.words
    assert "SECRET" not in ran.output + everything_written()


def test_no_key_cookie_or_account_id_is_stored_even_when_echoed(serve, monkeypatch):
    monkeypatch.setenv("MY_KEY", f" {KEY}\n")
    backend = Simulated("refuses-six", scripted=False)
    headers = {"set-cookie": "sid=cookieSECRET1; Path=/", "openai-organization": "acmeSECRET2"}

    def respond(request):
        response = backend(request)
        echoed = f"{request.headers['authorization']} {request.headers['x-team']} cookieSECRET1"
        if response.status_code == 400:
            message = f"stop: {echoed} acmeSECRET2 org-SECRET3abc sk-li****SECRET me@secret.example"
            body = json.dumps({"error": {"message": message}, "user_id": "SECRET4"}).replace(
                "/", "\\/"
            )
        else:
            body = response.text.replace("simulated", echoed)
        return httpx.Response(response.status_code, text=body, headers=headers)

    server = serve(respond)
    provider_file("leaky", server, key_env="MY_KEY")
    ran = cli("run", "leaky", "--record", "-k", "sixth", "--header", "X-Team: teamSECRET5")
    shown = cli("show", "sixth-stop", "leaky", "--raw")
    assert (ran.code, server.requests[0].headers["authorization"]) == (0, f"Bearer {KEY}")
    assert "Bearer ${MY_KEY}" in shown.output
    assert "[redacted]" in Path("cassettes/leaky/parameter.yaml").read_text()
    for secret in ("SECRET", "secret.example"):
        assert secret not in ran.output + shown.output + everything_written()


def test_the_cap_is_hard_and_counts_retries(serve):
    backend, turn = Simulated(scripted=False), itertools.count()
    server = serve(lambda request: backend(request) if next(turn) % 2 else httpx.Response(429))
    provider_file("one", server)
    provider_file("two", server)
    ran = cli("run", "one", "two", "--live", "--max-requests", 17)
    assert (ran.code, len(server.requests)) == (3, 17)


@pytest.mark.parametrize("scripted", [True, False])
def test_a_dry_run_sends_nothing_and_foretells_the_real_one(serve, scripted):
    backend = Simulated(scripted=scripted)
    server = serve(backend)
    dry = cli("run", *at(server, scripted=scripted), "--tag", "core", "--dry-run")
    assert (dry.code, server.requests) == (0, [])
    cli("run", *at(server, scripted=scripted), "--tag", "core")
    tokens = sum(ask.limit for ask in backend.asked)
    assert f"{len(server.requests)} requests, at most {tokens:,} output tokens" in dry.words
    assert len(server.requests) <= 30


def test_concurrency_is_kept_and_providers_run_in_parallel(serve):
    backend, lock, both = Simulated(scripted=False), threading.Lock(), threading.Barrier(2)
    active, peak = {"a": 0, "b": 0}, {"a": 0, "b": 0}

    def respond(request):
        model = json.loads(request.content)["model"]
        if not peak[model]:
            both.wait(20)  # neither first request is answered until the other has come
        with lock:
            active[model] += 1
            peak[model] = max(peak[model], active[model])
        time.sleep(0.02)
        with lock:
            active[model] -= 1
        return backend(request)

    server = serve(respond)
    provider_file("a", server, model="a", concurrency=1)
    provider_file("b", server, model="b", concurrency=3)
    assert cli("run", "a", "b", "--live", "--tag", "core").code == 0
    assert peak["a"] == 1 < peak["b"] <= 3


def test_a_pause_that_is_asked_for_is_kept(serve):
    backend, times = Simulated(scripted=False), []

    def respond(request):
        times.append(time.monotonic())
        return (
            backend(request) if times[1:] else httpx.Response(429, headers={"retry-after": "0.4"})
        )

    assert cli("run", *at(serve(respond), scripted=False), "-k", "never-comes").code == 0
    assert times[1] - times[0] >= 0.4


def test_a_pause_of_an_hour_ends_the_run_instead(serve):
    server = serve(lambda request: httpx.Response(429, headers={"retry-after": "3600"}))
    assert (cli("run", *at(server, scripted=False)).code, len(server.requests)) == (3, 1)


@pytest.mark.parametrize(
    ("headers", "body", "seconds"),
    [
        ({"retry-after": "7"}, b"", 7),
        ({"retry-after": "9", "retry-after-ms": "7000"}, b"", 7),
        ({"retry-after": lambda now: formatdate(now + 60, usegmt=True)}, b"", 60),
        ({"x-ratelimit-reset": lambda now: str(int(now) + 60)}, b"", 60),
        ({"x-ratelimit-reset": lambda now: str(int(now + 60) * 1000)}, b"", 60),
        ({"x-ratelimit-reset-requests": "1m30s"}, b"", 90),
        ({}, b'{"details": [{"retryDelay": "34s"}]}', 34),
        ({"retry-after": "soon"}, b"", None),
        ({"retry-after": "nan"}, b"", None),
    ],
)
def test_every_way_of_asking_for_a_pause_is_read(headers, body, seconds):
    pairs = [(name, v(time.time()) if callable(v) else v) for name, v in headers.items()]
    assert asked_wait(429, pairs, body) == (seconds and pytest.approx(seconds, abs=1.9))


def test_requests_are_spaced_at_the_providers_rate():
    pace, start = Pace(), time.monotonic()
    pace.limit(1200, None)
    for _ in range(5):
        pace.wait_for_turn(1, threading.Event())
    assert time.monotonic() - start >= 4 * 0.05


def test_the_proxy_setting_is_honoured(serve, monkeypatch):
    proxy, direct = serve(Simulated()), serve(Simulated())
    monkeypatch.setenv("HTTP_PROXY", proxy.url)
    assert cli("run", *at(direct), "-k", "two-tokens").code == 0
    assert (bool(proxy.requests), direct.requests) == (True, [])


def test_a_login_in_the_url_is_sent(serve, monkeypatch):
    server = serve(Simulated())
    monkeypatch.setenv("PASSWORD", "secret")
    provider_file("mine", server, url=f"{server.url}/v1".replace("//", "//me:${PASSWORD}@"))
    assert cli("run", "mine", "--live", "--scripted", "-k", "two-tokens").code == 0
    assert {each.headers["authorization"] for each in server.requests} == {"Basic bWU6c2VjcmV0"}


def test_the_certificate_setting_is_honoured(serve, monkeypatch):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    server = serve(Simulated(), tls=tls)
    untrusted = cli("run", *at(server), "-k", "two-tokens")
    assert (untrusted.code, "CERTIFICATE_VERIFY_FAILED" in untrusted.words) == (3, True)
    monkeypatch.setenv("SSL_CERT_FILE", str(write("ca.pem", authority.cert_pem.bytes())))
    assert cli("run", *at(server), "-k", "two-tokens").code == 0


def test_two_models_of_one_provider_stand_side_by_side(serve, monkeypatch):
    monkeypatch.setenv("CO_API_KEY", KEY)
    write("providers/quick.yaml", "extends: cohere\nrequests_per_minute: null\n")
    for column, faults in (("small", ["drops-whitespace"]), ("large", [])):
        server = serve(Simulated(*faults, scripted=False))
        run = ["run", "quick", "--url", server.url, "--model", column, "--as", column]
        assert cli(*run, "--record", "--tag", "core").code == 0
    assert cli("run", "small", "large", "--tag", "core").code == 0
    assert [column["model"] for column in latest()["columns"]] == ["small", "large"]
    assert "It was dropped, and is now kept" in cli("diff", "small", "large").words


@pytest.mark.parametrize(
    "event",
    [("socket.connect", None, ("192.0.2.1", 443)), ("socket.getaddrinfo", "host.invalid", 443)],
)
def test_the_tests_refuse_any_address_but_loopback(event):
    # Only the announcement that Python makes before it connects; no socket is involved.
    with pytest.raises(RuntimeError, match="only loopback"):
        sys.audit(*event)
