"""A folder that 0.3.0 wrote: variations, follow-ups, a stack, an intermittent fault, four nights.

These tests know only the command line and the keys of results.json.
"""

import gzip
import json
import shutil
from pathlib import Path

import pytest
from release_tools import causes_of, pool
from support import cli, latest

PROJECT = Path(__file__).parent / "7bf67c3" / "project"
STACK = "my-wrapper+engine"
COLUMNS = ("engine", STACK, "pool")
HISTORY = Path("reports/history/pool.jsonl")
REASON = "One replica is old."
CELL_KEYS = ["verdict", "findings", "text", "finish", "variant", "way", "stops", "tokens"]
CELL_KEYS += ["wanted", "deltas", "request", "raw", "upstream", "reason_code"]


@pytest.fixture(autouse=True)
def project():
    shutil.copytree(PROJECT, ".", dirs_exist_ok=True)
    for packed in list(Path().rglob("*.gz")):
        packed.with_suffix("").write_bytes(gzip.decompress(packed.read_bytes()))
        packed.unlink()


def written(name):
    return json.loads(Path(name).read_text(encoding="utf-8"))


def cells(results):
    return {
        (cell["column"], cell["case"], cell["mode"]): {key: cell.get(key) for key in CELL_KEYS}
        for cell in results["cells"]
    }


def causes(results):
    return {column["id"]: causes_of(results, column["id"]) for column in results["columns"]}


def statuses(results):
    return {column["id"]: column["rating"]["status"] for column in results["columns"]}


def nights(results):
    (column,) = results["columns"]
    return [
        (night["at"], night["exit"], [(it["name"], it.get("news")) for it in changes])
        for night in column["history"]
        for changes in [night.get("changes", [])]
    ]


def test_the_cassettes_replay_to_the_same_cells_and_causes_and_stay_green():
    then = written("results.json")
    ran = cli("run", *COLUMNS, "--tag", "desk")
    assert ran.code == 0, ran.output
    assert cells(latest()) == cells(then)
    assert causes(latest()) == causes(then)
    assert statuses(latest()) == statuses(then)
    assert cli("diff", "results.json", "reports/latest/results.json").code == 0


@pytest.mark.parametrize(("column", "blame"), [("engine", None), (STACK, "engine")])
def test_the_recorded_variations_and_the_follow_up_still_explain_the_fault(column, blame):
    assert cli("run", column, "--tag", "desk").code == 0
    (cause,) = latest()["causes"]
    assert cause["findings"] == ["list-order-wins"]
    assert {"list-order", "several-stops", "inside-token"} == set(cause["when"])
    assert {"desk/two-stops whole", "desk/two-letters whole"} == set(cause["cells"])
    assert cause["blame"] == blame


@pytest.mark.parametrize("column", COLUMNS)
def test_it_is_the_baseline_that_keeps_a_column_green(column):
    Path(f"reports/baselines/{column}.json").unlink()
    assert cli("run", column, "--tag", "desk").code == 1


@pytest.mark.parametrize("name", ["results.json", "night.json"])
def test_a_results_file_opens_whole(name):
    then = written(name)
    reports = ["--html", "a.html", "--markdown", "a.md", "--junit", "a.xml"]
    assert cli("report", name, "--out", "merged", *reports).code == 0
    now = latest("merged")
    assert cells(now) == cells(then)
    assert causes(now) == causes(then)
    assert statuses(now) == statuses(then)
    for report in reports[1::2]:
        assert "wrong-finish" in Path(report).read_text(encoding="utf-8")


def test_a_nights_results_keep_their_history():
    assert cli("report", "night.json", "--out", "merged").code == 0
    kept = nights(latest("merged"))
    assert kept == nights(written("night.json"))
    assert [code for _, code, _ in kept] == [0, 1, 0, 1]


def test_a_stacks_cell_is_shown_from_the_results_file():
    ran = cli("show", "two-stops", STACK, "--results", "results.json")
    assert ran.code == 0, ran.output
    assert "list-order-wins" in ran.output


def test_a_baseline_made_from_the_results_file_is_green():
    shutil.rmtree("reports/baselines")
    assert cli("accept", "results.json").code == 0
    ran = cli("run", *COLUMNS, "--tag", "desk")
    assert ran.code == 0, ran.output


@pytest.fixture
def night(serve):
    def run(**misbehaviours):
        before = HISTORY.read_bytes()
        url = serve(pool(**misbehaviours)).url
        ran = cli("nightly", "pool", "--url", url, "--max-resamples", 400)
        assert HISTORY.read_bytes().startswith(before)
        *earlier, (_, _, changes) = nights(latest())
        assert earlier == nights(written("night.json"))
        return ran, {name: news for name, news in changes if news}

    return run


def test_the_accepted_intermittent_fault_is_no_change_and_the_open_one_is_gone(night):
    ran, news = night(sometimes=["wrong-finish"])
    assert (ran.code, news) == (0, {"held-text-lost": "gone"}), ran.output
    assert REASON in ran.words


def test_the_open_fault_is_still_red_and_is_no_news(night):
    ran, news = night(always=["held-text-lost"], sometimes=["wrong-finish"])
    assert (ran.code, news) == (1, {}), ran.output
