"""Leaving a near miss alone is no pass for a backend that takes no notice of any stop."""

import json

import httpx
import pytest
from simulated.backend import Simulated
from simulated.direct import direct, measure
from support import CASES, CORE, MOCK_URL, NIGHTLY, cli, findings, latest, named

from stopcheck.results.matrix import summarise

NEAR_MISS, HELD = "literal/alternation", "split-deltas/held-at-limit"
BACKEND = ["--url", MOCK_URL, "--protocol", "openai-chat", "--model", "m", "--scripted"]
LIMIT = "finish-reasons/limit-before-match"
# Cases whose stop fires, and those that a backend could pass by doing nothing.
MIXED = CORE + [
    case
    for case in CASES
    if case not in CORE and (case.name in (NEAR_MISS, LIMIT) or case.suite == "structured")
]


def verdicts(results, case):
    return [cell.verdict for cell in results.cells if cell.case == case]


@pytest.mark.parametrize("scripted", [True, False])
@pytest.mark.parametrize("cases", [MIXED, NIGHTLY], ids=["mixed", "nightly"])
def test_a_backend_that_ignores_every_stop_earns_no_yes_for_it(scripted, cases):
    results = measure(Simulated("ignores-stops", scripted=scripted), cases, scripted=scripted)
    answered = {name for name, each in summarise(results)[0].answers.items() if each.measured}
    assert not answered & {"literal-match", "released-at-limit", "released-at-end", "stop-in-json"}
    assert {"stop-found", "limit-kept"} <= answered


def test_only_the_mode_that_loses_its_stops_loses_its_passes():
    sound = Simulated()

    def respond(request):
        body = json.loads(request.content)
        kept = {key: value for key, value in body.items() if key != "stop" or not body["stream"]}
        return sound(httpx.Request("POST", request.url, json=kept))

    results = measure(respond, MIXED, scripted=True)
    assert verdicts(results, NEAR_MISS) == verdicts(results, HELD) == ["pass", "inconclusive"]
    assert verdicts(results, LIMIT) == ["pass", "pass"]


@pytest.mark.parametrize("faults", [["only-within-token"], ["only-within-token", "returns-match"]])
def test_a_backend_that_misses_only_some_stops_keeps_its_passes(faults):
    results = measure(Simulated(*faults), MIXED, scripted=True)
    assert "stop-ignored" in findings(results)
    assert verdicts(results, NEAR_MISS) == ["pass", "pass"]


def test_one_hard_case_in_a_narrow_selection_takes_no_pass_away():
    cases = named("split-deltas/two-tokens", NEAR_MISS)
    results = measure(Simulated("only-within-token"), cases, scripted=True)
    assert (results.exit_code, verdicts(results, NEAR_MISS)) == (1, ["pass", "pass"])


@pytest.mark.parametrize(("misses", "verdict"), [(2, "pass"), (3, "inconclusive")])
def test_it_takes_three_missed_stops_to_show_that_none_works(misses, verdict):
    missed = named("literal/dot", "literal/comma", "literal/quotes")[:misses]
    results = measure(Simulated("ignores-stops"), missed + named(NEAR_MISS), scripted=True)
    assert verdicts(results, NEAR_MISS) == [verdict] * 2


def test_a_backend_that_comes_to_ignore_every_stop_can_be_accepted():
    def run(*faults):
        with direct(Simulated(*faults)):
            return cli("run", *BACKEND, "-k", "literal/")

    assert (run().code, cli("accept").code) == (0, 0)
    assert (run("ignores-stops").code, cli("accept").code) == (1, 0)
    assert run("ignores-stops").code == 0


def test_replay_agrees_and_the_accepted_column_is_green():
    with direct(Simulated("ignores-stops")):
        assert cli("run", *BACKEND, "--record", "--tag", "layer").code == 1
    live = latest()["cells"]
    assert "no-stop-heeded" in [cell.get("reason_code") for cell in live]
    assert cli("accept").code == 0
    assert cli("run", "custom", "--tag", "layer").code == 0
    assert latest()["cells"] == live
