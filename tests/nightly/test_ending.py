"""However a night ends, its reports are tonight's and its news is told once."""

import json
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from simulated.backend import Simulated
from support import STOPCHECK, cli, latest, write

from stopcheck.config.workspace import Workspace
from stopcheck.nightly import night, webhook
from stopcheck.nightly.ending import Ending
from stopcheck.nightly.webhook import Webhook
from stopcheck.render.report.alerts import Paths
from stopcheck.server.loopback import Loopback

NIGHTLY = ["nightly", "mine", "--notify-env", "HOOK"]


@pytest.fixture
def hook(serve, monkeypatch):
    server = serve(lambda request: httpx.Response(200))
    monkeypatch.setenv("HOOK", server.url)
    return server


@pytest.fixture
def backend(serve, monkeypatch):
    """It has had one green night, of one case."""
    server = serve(Simulated(scripted=False))
    fields = {"protocol": "openai-chat", "url": server.url, "model": "m", "tags": ["ours"]}
    write("providers/mine.yaml", json.dumps(fields))
    write("suites/ours.yaml", 'cases: [{id: turn, emits: "Sure. Q: what next", stop: ["Q: what"]}]')
    monkeypatch.setattr(night, "NIGHTLY", "no-shipped-case")
    assert (cli("nightly", "mine").code, cli("accept").code) == (0, 0)
    return server


def leak(backend):
    backend.respond = Simulated("no-holdback", scripted=False)


def headlines(hook):
    return [json.loads(request.content)["text"].split("\n")[0] for request in hook.requests]


def nights():
    return [
        json.loads(line) for line in Path("reports/history/mine.jsonl").read_text().splitlines()
    ]


def junit_is_red():
    return any(
        tag in Path("reports/latest/junit.xml").read_text() for tag in ("<failure", "<error")
    )


@pytest.mark.slow
def test_the_reports_are_written_before_the_post(backend, hook):
    leak(backend)
    asked, answer = threading.Event(), hook.respond
    hook.respond = lambda request: asked.set() or (hook.stopping.wait(60) and ())
    quiet = {"stdout": subprocess.DEVNULL}
    with subprocess.Popen([*STOPCHECK, *NIGHTLY], **quiet) as run:
        assert asked.wait(60)
        run.kill()
    assert junit_is_red()
    hook.respond = answer
    cli(*NIGHTLY)
    assert "changed" in headlines(hook)[0]


def test_a_proxy_that_cannot_be_used_leaves_red_reports_and_the_alert_waiting(
    backend, hook, monkeypatch
):
    monkeypatch.setitem(sys.modules, "socksio", None)
    monkeypatch.setenv("ALL_PROXY", "socks5://127.0.0.1:9")
    ran = cli(*NIGHTLY)
    assert (ran.code, "could not be posted" in ran.words) == (2, True)
    assert (junit_is_red(), nights()[-1]["unsent"]) == (True, True)


def test_a_peer_that_trickles_is_cut_off(hook, monkeypatch):
    def trickle(request):
        for byte in b"HTTP/1.1 200 OK\r\nx: " + b"x" * 99 + b"\r\n\r\n":
            time.sleep(0.02)
            yield bytes([byte])

    hook.respond = trickle
    monkeypatch.setattr(webhook, "TIMEOUT", 0.2)
    assert Webhook("HOOK", hook.url).call("news") == "no reply: timeout"


def test_a_run_by_hand_leaves_the_news_for_the_scheduled_one(backend, hook):
    leak(backend)
    assert [cli(*args).code for args in (NIGHTLY[:2], NIGHTLY, NIGHTLY)] == [1, 1, 1]
    (headline,) = headlines(hook)
    assert headline.startswith("*stopcheck: mine changed*")


def test_what_was_accepted_after_a_run_by_hand_is_no_news(backend, hook):
    leak(backend)
    assert [cli(*args).code for args in (NIGHTLY[:2], ["accept"], NIGHTLY)] == [1, 0, 0]
    assert hook.requests == []


def test_two_runs_at_once_alert_once(backend, hook):
    answer, together = hook.respond, threading.Barrier(2)
    hook.respond = lambda request: time.sleep(0.2) or answer(request)

    def end(_):
        ending = Ending(Workspace(), Path("out"), Paths(), Webhook("HOOK", hook.url))
        results = ending.unstarted(["mine"], "the key is gone")
        together.wait()
        ending.after(results)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(end, range(2)))
    assert (len(hook.requests), len(nights())) == (1, 3)


@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("suites/ours.yaml", ["mine"]),
        ("providers/mine.yaml", []),
        ("reports/baselines/mine.json", []),
    ],
)
def test_a_typo_in_a_file_is_a_night_with_one_alert(file, names, backend, hook):
    sound, command = Path(file).read_text(), ["nightly", *names, "--notify-env", "HOOK"]
    write(file, "{typo: 1}")
    assert cli(*command, "--dry-run").code == 2
    assert [cli(*command).code for _ in range(2)] == [2, 2]
    assert (junit_is_red(), latest()["columns"][0]["rating"]["status"]) == (True, "broken")
    assert file in json.loads(hook.requests[0].content)["text"]
    write(file, sound)
    assert cli(*command).code == 0
    assert headlines(hook) == [
        "*stopcheck: mine cannot run*",
        "*stopcheck: mine is measured again*",
    ]
    assert [each["exit"] for each in nights()] == [0, 2, 2, 0]


def test_a_mistyped_name_gets_no_history():
    assert (cli("nightly", "cohree").code, Path("reports").exists()) == (2, False)


def test_the_heartbeat_is_called_after_each_night_and_stays_secret(backend, monkeypatch):
    beats, statuses = [], iter([200, 500])
    with Loopback(
        lambda request: beats.append(request) or httpx.Response(next(statuses))
    ) as monitor:
        monkeypatch.setenv("BEAT", f"{monitor.url}/canary")
        assert cli("nightly", "--heartbeat-env", "BEAT").code == 0
        leak(backend)
        ran = cli("nightly", "--heartbeat-env", "BEAT")
    assert [(beat.method, beat.url.path) for beat in beats] == [("GET", "/canary")] * 2
    assert (ran.code, "heartbeat in BEAT could not be called (HTTP 500)" in ran.words) == (1, True)
    assert "canary" not in ran.output + json.dumps(latest())
