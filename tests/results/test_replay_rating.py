"""How a replay is rated when the recording or the baseline is older or smaller than the cases."""

import json
import shutil
from pathlib import Path

from simulated.backend import Simulated
from support import ROOT, at, cli, latest, write

from stopcheck.config.workspace import Workspace
from stopcheck.run.runner import Selection, prepare

LATER = 'edition: 2\ncases: [{id: split, emits: ["a", "b", "c"], stop: ["bc"]}]'


def test_a_case_that_is_newer_than_the_recording_is_new_and_any_other_is_lost():
    args = ["run", "llama-cpp", "--suite", ROOT / "suites/everyday.yaml", "--suite", "later.yaml"]
    more = 'stop: ["bc"]}, {id: other, emits: ["a"], stop: ["b"]}]'
    write("later.yaml", LATER.replace('stop: ["bc"]}]', more))
    ran = cli(*args)
    assert (ran.code, "4 new since the recording" in ran.words) == (0, True)
    write("later.yaml", Path("later.yaml").read_text().removeprefix("edition: 2"))
    assert cli(*args).code == 3


def test_a_failure_that_ships_with_an_upgrade_leaves_an_older_baseline_green(serve):
    write("suites/first.yaml", LATER.removeprefix("edition: 2"))
    write("suites/later.yaml", LATER)
    suites = ["--suite", "suites/first.yaml", "--suite", "suites/later.yaml"]
    cli("run", *at(serve(Simulated("no-holdback"))), "--record", *suites)
    cli("accept", "--case", "first/split")
    assert cli("run", "custom", *suites).code == 1  # the user's own recording of it

    shutil.move("cassettes", write("shipped/suites/x", "").parents[1])
    workspace = Workspace(Path(), Path("shipped"))
    results = prepare(["custom"], selection=Selection(), workspace=workspace).replay()
    assert (results.exit_code, results.columns[0].rating.new) == (0, 2)


def test_a_replay_has_the_follow_ups_of_the_live_run(serve):
    backend = serve(Simulated("no-holdback", scripted=False))
    live = cli("run", *at(backend, scripted=False), "--record", "-k", "nightly/near-misses")

    def cells():
        return sorted(latest()["cells"], key=json.dumps)

    recorded = cells()
    added = next(cell["case"] for cell in recorded if cell.get("follow_up"))
    assert cli("run", "custom", "-k", "nightly/near-misses").code == live.code == 1
    assert (cells(), added in latest()["cases"]) == (recorded, True)
    cli("run", "custom", "-k", added)
    assert not any(cell.get("follow_up") for cell in cells())


def test_a_case_outside_a_providers_tags_is_no_gap_in_its_recording():
    assert cli("run", "cohere-sdk", "--tag", "core").code == 0
    assert cli("run", "cohere-sdk", "-k", "accounting/match-billed").code == 3
