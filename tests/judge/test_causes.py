"""Variations find the conditions of each fault, and change no rating."""

import itertools
import json
import random
import threading
import time
from pathlib import Path
from unittest import mock

import httpx
import pytest
import yaml
from simulated.affected import affected
from simulated.backend import Simulated
from simulated.direct import direct, measure
from support import CASES, at, cli, latest, mock_target, named, signatures, write

from stopcheck.results.baseline import accepted
from stopcheck.results.causes import absorbs, causes_in
from stopcheck.run import live
from stopcheck.run.runner import Run
from stopcheck.spec.case_format import Spec
from stopcheck.spec.cases import Case
from stopcheck.spec.variations import Subject, variations

HARD = named(
    "parameter/bare-string",
    "parameter/fifth-stop",
    "split-deltas/two-tokens",
    "split-deltas/held-at-limit",
    "excluded-match/whole-token",
    "excluded-match/twice-in-one-token",
    "several-stops/one-token-listed-last",
    "finish-reasons/limit-without-stop",
)
IN_ONE_TOKEN = named("several-stops/one-token-listed-last")


def causes(results):
    found = causes_in(results.cells, results.columns[0].known)
    return {(c.finding, *c.when, *["no-stop"] * c.without_stops) for c in found}


@pytest.mark.parametrize(
    ("faults", "wanted"),
    [
        ("ignores-string only-within-token", ["bare-string", "split-match"]),
        ("ignores-string keeps-four-stops", ["bare-string", "many-stops list-order several-stops"]),
        ("only-at-token-end only-within-token", ["inside-token", "split-match"]),
    ],
)
def test_two_faults_with_one_findings_name_come_out_as_two(faults, wanted):
    cases = [*HARD, *named("split-deltas/ends-inside-token", "excluded-match/start-of-token")]
    results = measure(Simulated(*faults.split()), cases, scripted=True)
    assert causes(results) == {("stop-ignored", *when.split()) for when in wanted}


def test_a_fault_that_needs_no_stop_is_told_from_one_that_does():
    backend = Simulated("match-says-end", "limit-says-end")
    results = measure(backend, HARD, scripted=True, protocol="anthropic")
    assert causes(results) == {("wrong-finish",), ("wrong-finish", "at-limit", "no-stop")}


def changing(change, backend):
    def respond(request):
        body = json.loads(request.content)
        if body.get("stop"):
            body["stop"] = change(body["stop"])
        return backend(httpx.Request("POST", request.url, json=body))

    return respond


def test_list_order_is_blamed_only_if_reversing_the_list_helps():
    by_order = measure(Simulated("list-order"), IN_ONE_TOKEN, scripted=True)
    assert causes(by_order) == {("list-order-wins", "list-order", "several-stops", "inside-token")}
    longest_wins = changing(lambda stops: [max(stops, key=len)], Simulated())
    results = measure(longest_wins, IN_ONE_TOKEN, scripted=True)
    assert causes(results) == {("stop-ignored", "several-stops")}
    again = measure(longest_wins, IN_ONE_TOKEN, accepted(results.cells), scripted=True)
    assert again.exit_code == 0


def test_holding_is_blamed_only_if_a_stop_that_holds_nothing_helps():
    cases = named("split-deltas/held-at-limit")
    same_whatever_the_stop = changing(lambda _: ["END"], Simulated("loses-tail-at-limit"))
    results = measure(same_whatever_the_stop, cases, scripted=True)
    assert {name for cell in results.cells for name in cell.findings} == {"stopped-early"}


def test_variations_change_no_rating_even_if_the_key_is_revoked_during_them():
    def run(respond, **options):
        with direct(respond):
            return live.measure(Run([mock_target(scripted=True)], HARD).tasks(**options)).results

    plain = run(Simulated("only-within-token"), causes=False)
    backend = Simulated("only-within-token")

    def revoked(request):
        spent = len(backend.asked) >= plain.columns[0].requests
        return httpx.Response(401, json={"error": "bad key"}) if spent else backend(request)

    varied = run(revoked)
    assert varied.columns[0].requests > plain.columns[0].requests
    assert signatures(varied) == signatures(plain)
    assert varied.columns[0].rating == plain.columns[0].rating


@pytest.mark.parametrize(
    "place",
    [
        "stopcheck.sampling.variations.variations",
        "stopcheck.sampling.gather.Gatherer._variation",
        "stopcheck.judge.trials.met_by",
    ],
    ids=["planning", "sending", "judging"],
)
def test_a_crash_while_varying_is_told_and_changes_no_rating(place, serve, monkeypatch):
    command = ["run", *at(serve(Simulated("no-holdback"))), "-k", "split-deltas/two-tokens"]
    assert cli(*command).code == 1
    cli("accept")
    monkeypatch.setattr(place, mock.Mock(side_effect=KeyError("it may hold a SECRET")))
    assert cli(*command).code == 0
    stored = json.dumps(latest())
    assert ("(KeyError at" in stored, "SECRET" in stored) == (True, False)


def test_variations_go_out_together():
    backend = Simulated("only-within-token")
    run = Run([mock_target(scripted=True, concurrency=2)], named("split-deltas/two-tokens"))
    with direct(backend):
        for_cells = live.measure(run.tasks(causes=False)).results.columns[0].requests
    backend = Simulated("only-within-token")
    turn = itertools.count()
    both = threading.Barrier(2, timeout=30)

    def respond(request):
        if next(turn) - for_cells in (0, 1):
            both.wait()
        return backend(request)

    with direct(respond):
        results = live.measure(run.tasks()).results
    assert (both.broken, causes(results)) == (False, {("stop-ignored", "split-match")})


def test_a_recording_is_the_same_at_any_concurrency(serve, monkeypatch):
    monkeypatch.setattr("stopcheck.run.session.now", lambda: "2026-01-01T00:00:00Z")
    backend = Simulated("only-within-token", "loses-tail-at-limit", "list-order")
    server = serve(lambda request: time.sleep(random.random() / 100) or backend(request))
    chosen = [word for case in HARD for word in ("-k", case.name)]

    def recorded(width):
        cli("run", *at(server), "--record", "--as", f"at-{width}", "--concurrency", width, *chosen)
        entries = {}
        for path in Path(f"cassettes/at-{width}").iterdir():
            document = yaml.safe_load(path.read_text())
            requests = [each["request"]["body"] for each in document["interactions"]]
            entries[path.name] = ([*document["stopcheck"]["cells"]], requests)
        return entries

    alone = recorded(1)
    assert "held-at-limit stream 0 counter-test" in alone["split-deltas.yaml"][0]
    assert recorded(4) == alone


def test_a_paid_model_is_varied_only_for_a_new_failure_and_in_its_own_tokens():
    cases = named("parameter/bare-string")
    first = measure(Simulated("ignores-string", scripted=False), cases)
    assert causes(first) == {("stop-ignored", "bare-string")}
    backend = Simulated("ignores-string", scripted=False)
    assert measure(backend, cases, accepted(first.cells)).exit_code == 0
    assert not any(isinstance(ask.stop, list) and "END" in ask.stop for ask in backend.asked[2:])


def test_a_bare_string_that_went_out_as_a_list_is_no_condition(serve):
    write("mine.yaml", 'cases: [{id: a, emits: ["Hello", ",", "EN", "D", " tail"], stop: END}]')
    server = serve(Simulated("refuses-strings", "only-within-token"))
    cli("run", *at(server, "anthropic"), "--suite", "mine.yaml")
    assert [cause["when"] for cause in latest()["causes"]] == [["split-match"]]


def test_a_replay_has_the_causes_of_its_recording(serve):
    server, chosen = serve(Simulated("no-holdback")), ["-k", "split-deltas/two-tokens"]
    cli("run", *at(server), "--record", "--as", "mine", *chosen)
    (cause,) = live_causes = latest()["causes"]
    assert (cause["column"], cause["findings"]) == ("mine", ["prefix-leaked"])
    assert cause["when"] == ["streamed", "split-match"]
    assert cause["cells"] == ["split-deltas/two-tokens stream"]
    Path("reports/latest/results.json").unlink()
    ran = cli("run", "mine", *chosen)
    assert latest()["causes"] == live_causes
    assert "It went away with an unstreamed request, and with the match in one token." in ran.words
    assert "Workaround: Ask without streaming." in ran.words


def test_a_change_of_tokens_leaves_the_wanted_text_and_ending_alone():
    changed = [
        (case.expectation, varied.expectation)
        for case in affected(CASES[:60], "returns-match")
        for code, varied in variations(Subject(case, case.expectation))
        if code in ("split-match", "inside-token", "other-tokens")
    ]
    assert len(changed) > 20
    for before, after in changed:
        assert (after.unstopped, after.finishes) == (before.unstopped, before.finishes)
        assert {*after.texts} & {*before.texts}


def test_a_fault_of_a_stops_letters_does_not_absorb_one_that_other_tokens_clear():
    assert not absorbs({"stop-text"}, {"stop-text", "inside-token"})
    assert absorbs({"stop-text"}, {"stop-text", "list-order"})
    assert absorbs({"other-tokens"}, {"other-tokens", "inside-token"})


def test_a_fault_that_stays_only_in_a_request_alongside_is_not_said_to_stay():
    spec = Spec(id="one", emits=[*"aENDbSTOPc"], stop=["END"], alongside=[["STOP"]])
    results = measure(Simulated("only-within-token"), [Case("own", spec)], scripted=True)
    trial = results.cells[0].diagnosis.trial("stop-ignored")
    assert "split-match" in trial.untried
    assert "unstreamed" in trial.remained
