"""Recording, replaying and baselines, and what survives when a run does not."""

import errno
import json
import os
import socket
import subprocess
from pathlib import Path

import httpx
import pytest
import vcr
import yaml
from hypothesis import given
from hypothesis import strategies as st
from simulated.backend import Simulated
from support import CORE, ROOT, STOPCHECK, at, cli, latest, write

from stopcheck.evidence import cassette
from stopcheck.evidence.exchange import Evidence, Exchange, Request, Sample
from stopcheck.sampling import plan

SPLIT = Path("cassettes/custom/split-deltas.yaml")
BASELINE = Path("reports/baselines/custom.json")
MINE = 'cases: [{id: one, about: %s, emits: ["a", "b", "c"], stop: ["%s"]}]'


def record(server, *args, **options):
    return cli("run", *at(server, **options), "--record", *args)


def recorded_cells(path=SPLIT):
    return set(cassette.load(path).entries)


@pytest.mark.parametrize("scripted", [True, False])
def test_replay_gives_the_live_cells_and_opens_no_socket(scripted, serve, monkeypatch):
    faults = ("no-holdback", "drops-whitespace", "crashes-on-bracket", "cuts-stream", "bad-bytes")
    # The core, and a case for each fault and each kind of exchange that the core lacks.
    others = ("unbalanced", "concurrent-requests", "bare-string", "in-reasoning", "emoji-stop")
    chosen = [word for name in (*others, *(case.name for case in CORE)) for word in ("-k", name)]
    server = serve(Simulated(*faults, scripted=scripted))
    live = record(server, *chosen, "--max-resamples", 9999, scripted=scripted)
    cells = latest()["cells"]
    assert {"prefix-leaked", "server-error", "invalid-utf8"} <= {
        finding for cell in cells for finding in cell["findings"]
    }
    monkeypatch.setattr(socket.socket, "__init__", lambda *_: pytest.fail("a socket was opened"))
    assert cli("run", "custom", *chosen).code == live.code == 1
    assert latest()["cells"] == cells
    assert latest()["columns"][0]["source"] == "recorded"


def test_the_command_that_fills_a_gap_in_a_url_column_works(serve):
    server = serve(Simulated())
    record(server, "-k", "two-tokens")
    cli("run", "custom", "-k", "held-at-limit")
    command = latest()["columns"][0]["record_command"].replace("URL", f"{server.url}/v1")
    assert cli(*command.split()[1:], "-k", "held-at-limit").code == 0
    assert "held-at-limit stream" in recorded_cells()


def test_a_recording_outlives_a_change_of_prompt_or_picks(serve, monkeypatch):
    record(serve(Simulated(scripted=False)), "--tag", "core", scripted=False)
    cells = latest()["cells"]
    monkeypatch.setattr(plan, "_ECHO", "Say this:")
    monkeypatch.setattr("stopcheck.spec.picks.pick", lambda *_: "other")
    assert cli("run", "custom", "--tag", "core").code == 0
    assert latest()["cells"] == cells


@pytest.mark.parametrize("column", ["llama-cpp", "ollama-native", "vllm-cohere"])
def test_stock_vcrpy_replays_a_shipped_cassette(column):
    path = ROOT / "cassettes" / column / "unicode.yaml"
    interactions = yaml.load(path.read_bytes(), yaml.CSafeLoader)["interactions"]
    with (
        vcr.use_cassette(str(path), record_mode="none", match_on=["uri", "body"]),
        httpx.Client() as client,
    ):
        for each in interactions:
            request = each["request"]
            response = client.post(request["uri"], content=request["body"].encode())
            assert response.text == each["response"]["body"]["string"]


@given(st.binary(max_size=20) | st.text(" \n\r\x85\u2028\ufeff\0a:#é", max_size=60).map(str.encode))
def test_any_body_comes_back_byte_for_byte(tmp_path_factory, content):
    exchange = Exchange("mistral", True, Request("http://h", {}, "{}"), 200, {}, content)
    stops = (content.decode(errors="ignore"),)
    origin = cassette.Origin("p", "mistral", "null", "1.0", False, "2026-01-01T00:00:00Z")
    entry = cassette.Entry("012", origin, Evidence("echoed", [Sample(exchange, stops)]))
    path = tmp_path_factory.getbasetemp() / "round-trip.yaml"
    write(path, cassette.dumps(cassette.Cassette({"a stream": entry})))
    loaded = cassette.load(path).entries["a stream"]
    (sample,) = loaded.evidence.samples
    assert (sample.control.content, sample.stops, loaded.origin) == (content, stops, origin)


def test_a_stale_or_missing_recording_is_reported_with_its_command(serve):
    write("suites/mine.yaml", MINE % ("first", "b"))
    record(serve(Simulated()), "-k", "mine")
    write("suites/mine.yaml", MINE % ("reworded", "b"))
    assert cli("run", "custom", "-k", "mine").code == 0
    write("suites/mine.yaml", MINE % ("first", "c"))
    ran = cli("run", "custom", "-k", "mine")
    assert (ran.code, "2 of them stale" in ran.words) == (3, True)
    assert {(cell["verdict"], cell["text"]) for cell in latest()["cells"]} == {("skipped", None)}
    ran = cli("run", "llama-cpp", "-k", "mine")
    assert (ran.code, "Record them: stopcheck run llama-cpp --record" in ran.words) == (3, True)


def test_a_recording_never_answers_for_another_model():
    assert cli("run", "llama-cpp", "--model", "other", "--tag", "core").code == 3


def test_a_provider_without_a_recording_shows_only_its_contract():
    ran = cli("run", "cohere")
    assert (ran.code, latest()["cells"], latest()["columns"][0]["source"]) == (3, [], "documented")
    assert "[5]" in ran.output
    assert "stopcheck run cohere --record" in ran.words


def test_recording_some_cases_keeps_the_rest(serve):
    server = serve(Simulated())
    record(server, "-k", "split-deltas")
    before = recorded_cells()
    record(serve(Simulated("no-holdback")), "-k", "two-tokens")
    assert recorded_cells() == before
    cli("run", "custom", "-k", "split-deltas")
    assert [c["case"] for c in latest()["cells"] if c["findings"]] == ["split-deltas/two-tokens"]


@pytest.mark.parametrize("status", [429, 500, 200])
def test_a_failed_recording_never_replaces_a_good_one(status, serve):
    record(serve(Simulated()), "-k", "two-tokens")
    good, backend = SPLIT.read_bytes(), Simulated()
    failing = serve(lambda r: backend(r) if len(backend.asked) < 7 else httpx.Response(status))
    assert record(failing, "-k", "two-tokens").code == 3
    assert SPLIT.read_bytes() == good


def test_a_full_disk_leaves_the_old_files_whole(serve, monkeypatch):
    record(serve(Simulated()), "-k", "two-tokens")
    cli("accept")
    before = {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    for ran in (record(serve(Simulated("no-holdback")), "-k", "two-tokens"), cli("accept")):
        assert (ran.code, "No space left" in ran.words) == (2, True)
    assert {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()} == before


def test_runs_at_once_keep_each_others_recordings(serve):
    server, names = serve(Simulated()), ["two-tokens", "held-at-limit", "long-stop"]
    command = [*STOPCHECK, "run", *at(server), "--record", "-k"]
    runs = [subprocess.Popen([*command, name], stdout=subprocess.DEVNULL) for name in names]
    assert [run.wait(120) for run in runs] == [0] * 3
    assert {key.split()[0] for key in recorded_cells()} == set(names)
    assert latest()["cells"]


def test_a_newer_or_damaged_file_says_so(serve):
    record(serve(Simulated()), "-k", "two-tokens")
    good = SPLIT.read_text()
    for text, message in [
        (good.replace("format: 2", "format: 3"), "Upgrade stopcheck"),
        (good[: good.index("fingerprint")], "split-deltas.yaml"),
        (f"<<<<<<< HEAD\n{good}", ":1: a merge conflict"),
        ("", "damaged"),
    ]:
        write(SPLIT, text)
        ran = cli("run", "custom", "-k", "two-tokens")
        assert (ran.code, message in ran.output) == (2, True)
    for text, message in [
        ('{"format": 2}', "Upgrade stopcheck"),
        ("{\n,", ":2: not valid JSON"),
        ("[]", "not a"),
        ('{\n<<<<<<< HEAD\n"format": 1\n', ":2: a merge conflict"),
    ]:
        write("r.json", text)
        for args in (["report"], ["accept"], ["diff", "r.json"], ["run", "ollama", "--baseline"]):
            ran = cli(*args, "r.json")
            assert (ran.code, message in ran.output) == (2, True)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ('"verdict": "Pass", "fingerprint": "0"', "b.json:3: is not a baseline"),
        ('"verdict": "pass",', "b.json:3: not valid JSON: remove the comma"),
        ("// flaky", "b.json:3: not valid JSON: remove this line"),
    ],
)
def test_a_slip_in_an_edited_baseline_is_named_with_its_line(entry, message):
    write("b.json", '{"format": 1, "baselines": {"ollama": {\n"a/b whole": {\n' + entry + "}}}}")
    ran = cli("run", "ollama", "-k", "two-tokens", "--baseline", "b.json")
    assert (ran.code, message in ran.words) == (2, True)


def test_a_baseline_holds_verdicts_and_nothing_unmeasured(serve):
    backend = Simulated("no-holdback")
    server = serve(lambda r: httpx.Response(429) if b"zebra" in r.content else backend(r))
    assert cli("run", *at(server), "--tag", "core", "--out", "artifact").code == 1
    assert cli("accept", "artifact/results.json").code == 0
    accepted = json.loads(BASELINE.read_bytes())["baselines"]["custom"]
    assert accepted["split-deltas/two-tokens stream"]["findings"] == ["prefix-leaked"]
    assert "finish-reasons/never-comes whole" not in accepted
    assert "Hello" not in BASELINE.read_text()

    ran = cli("run", *at(serve(backend)), "--tag", "core")
    assert (ran.code, "never-comes whole: new: pass" in ran.words) == (0, True)
    ran = cli("run", *at(serve(Simulated())), "--tag", "core")
    assert (ran.code, "fail (prefix-leaked) → pass" in ran.words) == (1, True)
    cli("run", *at(serve(Simulated())), "-k", "split-deltas/two-tokens")
    cli("accept")
    assert json.loads(BASELINE.read_bytes())["baselines"]["custom"].keys() == accepted.keys()
    assert cli("run", *at(serve(Simulated())), "--tag", "core").code == 0


def test_an_edited_case_is_listed_and_its_failure_is_not_accepted(serve):
    write("suites/mine.yaml", MINE % ("x", "b"))
    server = serve(Simulated("no-holdback"))
    cli("run", *at(server), "-k", "mine")
    cli("accept")
    write("suites/mine.yaml", MINE % ("x", "bc"))
    ran = cli("run", *at(server), "-k", "mine")
    assert (ran.code, "edited: fail (prefix-leaked)" in ran.words) == (1, True)


def test_an_unanswered_core_question_is_exit_3(serve):
    backend = Simulated()
    cli("run", *at(serve(backend)), "--tag", "core")
    cli("accept")
    server = serve(
        lambda r: (
            httpx.Response(429)
            if b'["END"]' in r.content and b'"stream": true' in r.content
            else backend(r)
        )
    )
    ran = cli("run", *at(server), "--tag", "core")
    assert (ran.code, "core questions are unanswered" in ran.words) == (3, True)


@pytest.mark.parametrize(
    "args",
    [
        ["nobody"],
        ["-k", "nothing"],
        ["--live"],
        ["ollama", "--live", "--record"],
        ["--suite", "none.yaml"],
        ["--url", "http://127.0.0.1:9"],
    ],
    ids=" ".join,
)
def test_bad_arguments_are_exit_2(args):
    assert cli("run", *args).code == 2
