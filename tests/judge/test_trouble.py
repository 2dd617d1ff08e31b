"""Trouble that follows one request around is a failure. Any other is the network's."""

import json
import random
import re

import httpx
import pytest
from simulated.backend import Simulated
from simulated.direct import measure
from support import NIGHTLY, at, cli, findings, named, once_for_all_workers

from stopcheck.results import baseline

pytestmark = pytest.mark.slow

TROUBLES = {
    "hangs": httpx.ReadTimeout("timed out"),
    "drops": httpx.RemoteProtocolError("Server disconnected"),
}


@once_for_all_workers
def green():
    return baseline.accepted(measure(Simulated(scripted=False), NIGHTLY).cells)


def troubled(when, trouble):
    backend = Simulated(scripted=False)

    def respond(request):
        if when(json.loads(request.content)):
            raise TROUBLES[trouble]
        return backend(request)

    return respond


def has_wide_stop(body):
    return not "".join(body.get("stop", ())).isascii()


@pytest.mark.parametrize("trouble", TROUBLES)
@pytest.mark.parametrize("when", [has_wide_stop, lambda body: "stop" in body])
def test_a_stop_that_never_gets_a_reply_fails(when, trouble):
    results = measure(troubled(when, trouble), NIGHTLY, green())
    assert (results.exit_code, findings(results)) == (1, {"no-reply"})
    again = measure(troubled(when, trouble), NIGHTLY, baseline.accepted(results.cells))
    assert again.exit_code == 0


@pytest.mark.parametrize("trouble", TROUBLES)
@pytest.mark.parametrize("share", [0.2, 0.5, 0.8])
def test_trouble_that_comes_at_random_fails_nothing(trouble, share):
    for seed in range(2):
        chance = random.Random(seed)
        respond = troubled(lambda body, chance=chance: chance.random() < share, trouble)
        assert not findings(measure(respond, NIGHTLY, green()))


def failing_at_the_limit():
    backend = Simulated(scripted=False)

    def respond(request):
        response = backend(request)
        fails = b'"length"' in response.content and not response.content.startswith(b"data:")
        return httpx.Response(500, json={"error": {"message": "oops"}}) if fails else response

    return respond


def test_a_cell_of_the_baseline_fails_even_if_its_control_does():
    results = measure(failing_at_the_limit(), NIGHTLY, green())
    assert (results.exit_code, findings(results)) == (1, {"fails-without-stop"})
    assert not findings(measure(failing_at_the_limit(), NIGHTLY))


def test_such_a_failure_replays(serve):
    run = ["-k", "nightly/small-limit", "--as", "mine"]
    assert cli("run", *run, *at(serve(Simulated(scripted=False)), scripted=False)).code == 0
    cli("accept")
    live = cli("run", *run, "--record", *at(serve(failing_at_the_limit()), scripted=False))
    replayed = cli("run", "mine", "-k", "nightly/small-limit")
    assert (live.code, replayed.code) == (1, 1)
    assert "fails-without-stop" in replayed.output


def streaming(spoil, scripted=False):
    backend = Simulated(scripted=scripted)

    def respond(request):
        content = backend(request).content
        return httpx.Response(200, content=spoil(content) if content[:5] == b"data:" else content)

    return respond


def without_text(content, pattern=rb'(?:[^"\\]|\\.)*'):
    return re.sub(rb'"content": ?"%s"' % pattern, b'"content":""', content)


@pytest.mark.parametrize(
    ("spoil", "finding"),
    [
        (without_text, "stream-differs"),
        (lambda content: without_text(content, rb" [a-z]+"), "stream-differs"),
        (lambda content: b"", "fails-without-stop"),
    ],
    ids=["no-text", "some-text", "no-bytes"],
)
@pytest.mark.parametrize("known", [green, lambda: None], ids=["baseline", "none"])
def test_streams_that_lose_their_text_fail_while_their_twins_are_whole(spoil, finding, known):
    results = measure(streaming(spoil), NIGHTLY, known())
    assert (results.exit_code, finding in findings(results)) == (1, True)
    assert all(cell.mode == "stream" for cell in results.cells if cell.findings)


@pytest.mark.parametrize("scripted", [False, True])
@pytest.mark.parametrize("empty", [without_text, lambda content: b""])
def test_a_stream_that_is_emptied_by_its_own_text_fails(empty, scripted):
    respond = streaming(lambda c: empty(c) if c.count(b"DONE") > 1 else c, scripted)
    results = measure(respond, named("delivery/done-in-the-text"), scripted=scripted)
    assert [cell.verdict for cell in results.cells] == ["pass", "fail"]
