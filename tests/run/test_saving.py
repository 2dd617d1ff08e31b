"""Nothing that was paid for is lost: not to a bad destination, a signal or a crash."""

import json
import os
import signal
import subprocess
import threading
import time
from pathlib import Path

import httpx
import pytest
from support import STOPCHECK, at, cli, hear_signals, latest, write

from stopcheck.evidence import cassette
from stopcheck.run import live
from stopcheck.run.session import Session
from stopcheck.server.service import Service

CASSETTE = Path("cassettes/custom/mine.yaml")
CASE = '  - {id: %s, emits: "a %s END b", stop: [END], modes: [whole]}\n'


@pytest.fixture(autouse=True)
def suite(isolated):
    write("mine.yaml", "cases:\n" + "".join(CASE % (n, n) for n in ("one", "two", "last")))


def recording(server, protocol="openai-chat"):
    backend = at(server, protocol, scripted=False)
    return ["run", *backend, "--suite", "mine.yaml", "--record", "--concurrency", "1"]


def verdicts(*replay):
    if replay:
        cli("run", *replay, "--suite", "mine.yaml")
    return [cell["verdict"] for cell in latest()["cells"]]


def conflicted():
    text = CASSETTE.read_text()
    write(CASSETTE, text.replace("interactions:", "<<<<<<< HEAD\ninteractions:"))
    return f"mine.yaml:{text[: text.index('interactions:')].count(chr(10)) + 1}: a merge conflict"


def a_folder():
    CASSETTE.unlink()
    CASSETTE.mkdir()
    return "is a folder"


def below_a_file():
    Path("cassettes").rename("elsewhere")
    write("cassettes", "")
    return "cannot be written"


def of_another_protocol():
    return "another protocol"


@pytest.mark.parametrize("spoil", [conflicted, a_folder, below_a_file, of_another_protocol])
def test_a_cassette_that_cannot_be_added_to_is_found_before_any_request(spoil, serve):
    cli(*recording(serve(Service()), "mistral"))
    message, server = spoil(), serve(Service())
    ran = cli(*recording(server), "-k", "one")
    assert (ran.code, server.requests, message in ran.words) == (2, [], True)


def test_a_whole_cassette_may_be_replaced_by_another_kind(serve):
    cli(*recording(serve(Service()), "mistral"))
    assert cli(*recording(serve(Service()))).code == 0
    assert {e.origin.protocol for e in cassette.load(CASSETTE).entries.values()} == {"openai-chat"}


def test_a_run_that_records_nothing_leaves_no_folder(serve):
    assert cli(*recording(serve(lambda request: httpx.Response(401)))).code == 2
    assert not Path("cassettes").exists()


def test_a_cassette_that_is_a_symlink_is_written_through(serve):
    server = serve(Service())
    cli(*recording(server), "-k", "one")
    CASSETTE.rename("kept.yaml").chmod(0o640)
    CASSETTE.symlink_to(Path("kept.yaml").absolute())
    cli(*recording(server))
    assert (CASSETTE.is_symlink(), len(cassette.load(Path("kept.yaml")).entries)) == (True, 3)
    assert Path("kept.yaml").stat().st_mode & 0o777 == 0o640


def test_saving_often_gives_the_cassette_of_saving_once(serve, monkeypatch):
    monkeypatch.setattr("stopcheck.run.session.now", lambda: "2026-01-01T00:00:00Z")
    server = serve(lambda request: time.sleep(0.03) or Service()(request))
    cli(*recording(server))
    once = CASSETTE.rename("once.yaml").read_text()
    monkeypatch.setattr(live, "SAVE_EVERY", 0.001)
    cli(*recording(server))
    assert CASSETTE.read_text() == once


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def two_are_saved():
    path = Path("reports/latest/results.json")
    return path.exists() and verdicts().count("pass") == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    "signals",
    [[signal.SIGINT] * 4, [signal.SIGTERM], [signal.SIGHUP], [signal.SIGKILL]],
    ids=lambda signals: signals[0].name,
)
def test_a_run_that_is_stopped_keeps_what_it_has(signals, serve):
    reached, killed = threading.Event(), signals == [signal.SIGKILL]

    def respond(request):
        if b"a last" in request.content:
            reached.set()
            server.stopping.wait()
        return Service()(request)

    server = serve(respond)
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        [*STOPCHECK, *recording(server)], **pipes, preexec_fn=hear_signals
    ) as run:
        try:
            until(two_are_saved if killed else reached.is_set)
        finally:
            for number in signals:
                run.send_signal(number)
                time.sleep(0.003)
        assert run.communicate(timeout=60)[1] == b""
    assert run.returncode == (-signal.SIGKILL if killed else 130)
    assert verdicts() == ["pass", "pass", "error"]
    assert verdicts("custom") == ["pass", "pass", "skipped"]


def test_a_crash_is_called_our_own_and_what_came_before_it_is_kept(serve, monkeypatch):
    def gather_then_crash(session):
        gather_all(session)
        raise KeyError("it may hold a SECRET")

    gather_all = Session.gather_all
    monkeypatch.setattr(Session, "gather_all", gather_then_crash)
    ran = cli(*recording(serve(Service())))
    assert (ran.code, "bug of stopcheck's own" in ran.words) == (2, True)
    assert "SECRET" not in ran.output + json.dumps(latest())
    assert verdicts() == verdicts("custom") == ["pass"] * 3


def test_a_crash_outside_a_run_exits_2_as_well(monkeypatch):
    monkeypatch.setattr("stopcheck.results.resultfile.read_json", lambda *_: 1 / 0)
    ran = cli("report", "any.json")
    assert (ran.code, "ZeroDivisionError at results/resultfile.py" in ran.words) == (2, True)
    assert "Traceback" not in ran.output


LONG = "n" * 300
TO_NOWHERE = ["--url", "http://127.0.0.1:9", "--protocol", "mistral", "--model", "m"]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["report", "results.json", "--html", "."], "is a folder"),
        (["report", "results.json", "--html", LONG], "too long"),
        (["report", LONG], "too long"),
        (["diff", LONG, LONG], "too long"),
        (["run", *TO_NOWHERE, "--record", "--as", LONG], "long"),
        (["run", *TO_NOWHERE, "--out", LONG], "too long"),
        (["run", *TO_NOWHERE, "--header", "Content-Length: 3"], "Leave out the header"),
    ],
    ids=lambda value: " ".join(value)[-30:] if isinstance(value, list) else "",
)
def test_a_bad_name_or_header_is_explained(args, message):
    write("results.json", '{"format": 1, "cells": []}')
    ran = cli(*args)
    assert (ran.code, message in ran.words, "crashed" in ran.words) == (2, True, False)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no device here is always full")
def test_output_to_a_full_disk_is_one_line_and_exit_2():
    with open("/dev/full", "wb") as full:
        done = subprocess.run([*STOPCHECK, "--version"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.count(b"\n"), b"No space" in done.stderr) == (2, 1, True)
