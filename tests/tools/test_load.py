"""The load mode, against engines that are sound, always wrong, and wrong only under load."""

import itertools
import json
import threading
from contextlib import suppress

import httpx
import pytest
from simulated.backend import Simulated
from support import at, cli, latest, write

from stopcheck.spec.suite_file import problem_with
from stopcheck.tools import load

WIDTH = 4


class Batching:
    """Takes requests with a stop WIDTH at a time. If `mixes`, a batch shares all its stops."""

    def __init__(self, mixes):
        self.engine, self.mixes = Simulated(), mixes
        self.waiting, self.batch, self.batches = [], [], 0
        self.gate = threading.Barrier(WIDTH, self.close_batch)

    def close_batch(self):
        self.batch, self.waiting, self.batches = self.waiting, [], self.batches + 1

    def __call__(self, request):
        body = json.loads(request.content)
        if body.get("stop", [""])[0].startswith("#") and self.batches < 3:
            self.waiting += body["stop"]
            with suppress(threading.BrokenBarrierError):
                self.gate.wait(20)
                body["stop"] = self.batch if self.mixes else body["stop"]
        return self.engine(httpx.Request("POST", request.url, json=body))


def loaded(server):
    return cli("load", *at(server), "--requests", 3 * WIDTH, "--concurrency", WIDTH)


def test_requests_really_go_out_together_and_each_is_judged(serve):
    engine = Batching(mixes=False)
    ran = loaded(serve(engine))
    assert (ran.code, engine.batches) == (0, 3)
    assert [cell["verdict"] for cell in latest()["cells"]] == ["pass"] * 3 * WIDTH


def test_stops_that_leak_between_requests_are_blamed_on_the_load(serve):
    ran = loaded(serve(Batching(mixes=True)))
    assert (ran.code, "stopped-early" in ran.words) == (1, True)
    assert "so the load is the cause" in ran.words


def test_a_fault_that_needs_no_load_is_told_apart(serve):
    ran = loaded(serve(Simulated("no-holdback")))
    assert (ran.code, "prefix-leaked" in ran.words) == (1, True)
    assert "so it is not the load" in ran.words


def test_the_cases_are_valid_and_the_seed_repeats_them():
    first, again, other = (load.cases(70, seed) for seed in (1, 1, 2))
    assert [problem_with(case) for case in first] == [None] * 70
    assert [c.spec for c in first] == [c.spec for c in again] != [c.spec for c in other]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("protocol: stdio\nlaunch: {binary: x}", "one request at a time"),
        ("protocol: ollama\nurl: http://127.0.0.1:9\nrequests_per_minute: 9", "one after another"),
    ],
)
def test_a_backend_that_would_feel_no_load_is_refused(keys, message):
    write("providers/mine.yaml", f"model: m\n{keys}\n")
    ran = cli("load", "mine")
    assert (ran.code, message in ran.words) == (2, True)


def test_replies_that_break_off_are_not_green_though_a_retry_mends_them(serve):
    engine, turn = Simulated(), itertools.count()

    def respond(request):
        content = engine(request).content
        cut = b"#" in request.content and content.startswith(b"data:") and next(turn) % 3 == 0
        return httpx.Response(200, content=content.split(b"\n\n")[0] if cut else content)

    ran = loaded(serve(respond))
    assert (ran.code, "replies broke off" in ran.words) == (3, True)
