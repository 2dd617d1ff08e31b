"""Every case is judged by today's rules, and only the rating knows how old a baseline is."""

from dataclasses import replace
from pathlib import Path

import pytest
from simulated.backend import Simulated
from simulated.direct import measure
from support import CASES, ROOT, at, cell_of, cli, findings, latest, write

from stopcheck.config.workspace import Workspace, cases_for
from stopcheck.results import baseline
from stopcheck.results.baseline import accepted
from stopcheck.results.comparison import compare
from stopcheck.results.model import Column
from stopcheck.results.rate import rate
from stopcheck.results.side import Side
from stopcheck.spec import upgrade
from stopcheck.spec.suite_file import load_suite
from stopcheck.spec.terms import RELEASE

FIELD, LEAK = "stop-field-missing", "prefix-leaked"
OLD, LATER = "literal/dot", "delivery/done-in-the-text"


def cell(case, *found, **fields):
    verdict = "fail" if found else "pass"
    defaults = {"way": "scripted", "shipped": True, "release": RELEASE}
    return cell_of(case, "x", "whole", verdict, [*found], **defaults | fields)


def unstamped(case, *found):
    return cell(case, *found, release=0)


def stored(cells):
    """Their baseline, as it is read from a file."""
    return baseline.load(write("old.json", baseline.dumps({"x": accepted(cells)})))["x"]


# What the baseline has, what the run has beside a steady cell, and the exit code.
ROWS = {
    "an overlooked finding": ([unstamped(OLD)], cell(OLD, FIELD), 0),
    "the same, with a baseline of today": ([cell(OLD)], cell(OLD, FIELD), 1),
    "the same, where it was looked for": ([unstamped(LATER)], cell(LATER, FIELD), 1),
    "the same, in a user's case": ([unstamped("my/a")], cell("my/a", FIELD, shipped=False), 1),
    "the same, beside a regression": ([unstamped(OLD)], cell(OLD, FIELD, LEAK), 1),
    "the same, beside a fix": ([unstamped(OLD, LEAK)], cell(OLD, FIELD), 1),
    "a new name": ([unstamped(OLD, "text-lost")], cell(OLD, "stopped-early"), 0),
    "that name on a cell that passed": ([unstamped(OLD)], cell(OLD, "stopped-early"), 1),
    "a miss that was taken for a returned match": (
        [unstamped(OLD, "match-returned")],
        cell(OLD, "stop-ignored", stops=["v", "id"]),
        0,
    ),
    "a miss of the only stop": (
        [unstamped(OLD, "match-returned")],
        cell(OLD, "stop-ignored", stops=["v"]),
        1,
    ),
    "a crash that was taken for a refusal": (
        [replace(unstamped(OLD), verdict="unsupported")],
        cell(OLD, "layer-crash"),
        0,
    ),
    "a crash where it had worked": ([unstamped(OLD)], cell(OLD, "layer-crash"), 1),
    "a case newer than the baseline": ([], cell(LATER, LEAK), 0),
    "a case that its release had": ([unstamped("nightly/odd-stops")], cell(LATER, LEAK), 1),
    "a user's case in a suite so named": ([], cell(LATER, LEAK, shipped=False), 1),
    "a case new to real models": ([], cell("unicode/line-separator", LEAK, way="echoed"), 0),
    "that case on the scripted model": ([], cell("unicode/line-separator", LEAK), 1),
}


@pytest.mark.parametrize(("before", "now", "code"), ROWS.values(), ids=ROWS)
def test_only_what_an_older_release_could_not_see_is_green(before, now, code):
    steady = unstamped("literal/comma")
    rating = rate([steady, now], stored([steady, *before]))
    assert rating.exit_code == code
    assert rating.newly_seen == ({} if code else {now.key: now.findings})


def test_a_baseline_of_today_excuses_no_case():
    assert rate([cell(OLD), cell(LATER, LEAK)], accepted([cell(OLD)])).exit_code == 1


def test_diff_counts_a_failure_in_a_newer_case():
    old, new = [unstamped(OLD)], [cell(OLD), cell(LATER, LEAK)]
    assert compare(Side(Column("a"), old), Side(Column("b"), new)).status() == "failed"


def test_the_table_names_only_cases_that_exist():
    known = {name for case in CASES for name in (case.suite, case.name)}
    assert upgrade.widened_in_0_2().union(*upgrade.CASES_SINCE.values()) <= known


def test_a_case_newer_than_the_recording_is_listed_and_any_other_is_lost(serve):
    selection = ["-k", "literal/dot", "-k", "delivery/"]
    cli("run", *at(serve(Simulated())), "--record", "-k", "literal/dot")
    assert cli("run", "custom", *selection).code == 3
    recorded = Path("cassettes/custom/literal.yaml")
    write(recorded, recorded.read_text().replace(f"release: {RELEASE}", "release: 1"))
    assert cli("run", "custom", *selection).code == 0
    assert latest()["columns"][0]["rating"]["newer"]


@pytest.mark.parametrize("keys", ["", "edition: 2\n"])
def test_a_users_case_gets_todays_diagnosis_whatever_its_edition(keys):
    class EndsEarly(Simulated):
        def tamper(self, choice, stops, script_length):
            choice.deltas = ["one two"] if stops else choice.deltas

    case = "{id: a, emits: one two three four five six END x, stop: [END], echoed_since: 2}"
    cases = load_suite(write("own.yaml", f"{keys}cases: [{case}]"))
    assert findings(measure(EndsEarly(scripted=False), cases)) == {"stopped-early"}


def test_a_case_added_to_a_copy_of_a_shipped_suite_is_the_users_own():
    shipped = (ROOT / "suites/everyday.yaml").read_text()
    added = "  - {id: mine, emits: a b, stop: [b]}\n"
    path = write("suites/everyday.yaml", shipped.replace("Glad", "Happy") + added)
    workspace = Workspace()
    cases = cases_for(workspace.provider("cohere-sdk"), workspace.cases([path]))
    assert [case.spec.id for case in cases] == ["speaker-turn", "mine"]
