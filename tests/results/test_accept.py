"""What a baseline holds after each kind of accepting."""

from pathlib import Path

import pytest
from support import cell_of, write

from stopcheck.errors import FileError
from stopcheck.results import baseline, resultfile
from stopcheck.results.accept import Scope, update
from stopcheck.results.model import Column, Results
from stopcheck.spec.reasons import Why

LEAK, END, RETURNED = "prefix-leaked", "terminator-missing", "match-returned"
FILE, KEY = Path("baseline.json"), "s/a stream"


def cell(*findings, case="s/a", **fields):
    verdict = "fail" if findings else "observed" if fields.get("variant") else "pass"
    fields = {"verdict": verdict, "findings": sorted(findings), "release": 4} | fields
    return cell_of(case, "x", "stream", **fields)


def accept(*cells, column="x", inherited=None, **scope):
    return update(FILE, column, cells, inherited, Scope(**scope))


def held(column="x"):
    return baseline.load(FILE)[column]


@pytest.mark.parametrize(
    ("before", "now", "finding", "after"),
    [
        (cell(), cell(LEAK, END), LEAK, cell(LEAK)),
        (cell(), cell(END), LEAK, cell()),
        (cell(END), cell(LEAK), LEAK, cell(LEAK, END)),
        (cell(LEAK, END), cell(), LEAK, cell(END)),
        (cell(LEAK), cell(END), LEAK, cell()),
        (cell(LEAK), cell(verdict="unsupported"), LEAK, cell(verdict="unsupported")),
        (cell(LEAK), cell(RETURNED), RETURNED, cell(RETURNED)),
        (cell(LEAK, RETURNED), cell(RETURNED), RETURNED, cell(LEAK, RETURNED)),
        (cell(LEAK, END), cell(RETURNED), END, cell(LEAK)),
        (cell(LEAK), cell(variant="kept"), LEAK, cell(variant="kept")),
        (cell(LEAK), cell(END, variant="kept"), LEAK, cell()),
        (cell(variant="kept"), cell(LEAK), LEAK, cell(LEAK)),
        (cell(LEAK, variant="kept"), cell(variant="dropped"), LEAK, cell(variant="dropped")),
        (cell(END, variant="kept"), cell(variant="dropped"), END, cell(variant="kept")),
        (cell(LEAK, variant="kept"), cell(END), LEAK, cell(variant="kept")),
        (cell(way="forced"), cell(LEAK, END), LEAK, cell(LEAK)),
        (cell(END, way="forced"), cell(LEAK, variant="kept"), LEAK, cell(LEAK, variant="kept")),
    ],
)
def test_accepting_a_finding_or_its_fix_accepts_nothing_else(before, now, finding, after):
    accept(before)
    accept(now, findings=[finding])
    assert held()[KEY].signature == after.signature


@pytest.mark.parametrize(
    ("before", "now", "scope", "reasons"),
    [
        (cell(), cell(), {}, {}),
        (cell(LEAK), cell(LEAK), {}, {LEAK: "old"}),
        (cell(LEAK), cell(LEAK, END), {}, {LEAK: "old", END: "new"}),
        (cell(LEAK), cell(), {}, {"s/a": "new"}),
        (cell(LEAK), cell(), {"reason": ""}, {}),
        (cell(LEAK, way="forced"), cell(), {}, {}),
        (cell(LEAK), cell(), {"findings": [LEAK, END]}, {LEAK: "new"}),
        (cell(), cell(LEAK, END), {"findings": [LEAK]}, {LEAK: "new"}),
        (cell(LEAK), cell(LEAK), {"cases": ["s/a"]}, {LEAK: "new"}),
        (cell(), cell(), {"cases": ["s/a"]}, {"s/a": "new"}),
    ],
)
def test_a_reason_goes_to_what_is_accepted_now(before, now, scope, reasons):
    accept(before, reason="old")
    accept(now, **{"reason": "new"} | scope)
    assert held()[KEY].reasons == reasons
    accept(now)
    assert held()[KEY].reasons == reasons


def test_cells_that_are_out_of_scope_unsettled_or_absent_stay_as_they_were():
    accept(*(cell(case=name) for name in ("other", "error", "absent", "same", "s/a")))
    now = [cell(LEAK, case="other"), cell(case="error", verdict="error"), cell(case="same")]
    done = accept(*now, cell(LEAK), cases=["error", "same", "s/a"])
    assert (done.count, done.changes) == (2, {KEY: f"pass → fail ({LEAK})"})
    assert [entry.verdict for entry in held().values()] == [*["pass"] * 3, "fail", "pass"]


@pytest.mark.parametrize(("found", "release"), [([LEAK], 3), ([LEAK, END], 2)])
def test_an_entry_is_of_this_release_only_if_all_of_its_cell_is_accepted(found, release):
    accept(cell(release=2))
    accept(cell(*found, release=3), findings=[LEAK])
    assert held()[KEY].release == release


def test_accepting_nothing_writes_no_file():
    assert (accept(cell(verdict="inconclusive")).count, FILE.exists()) == (0, False)


@pytest.mark.parametrize(
    ("before", "now", "after"), [(True, True, True), (True, False, False), (False, True, False)]
)
def test_a_cell_that_was_ever_selected_is_no_follow_up(before, now, after):
    accept(cell(LEAK, follow_up=before))
    accept(cell(LEAK, follow_up=now))
    assert held()[KEY].follow_up is after


@pytest.mark.parametrize(("remaining", "kept"), [([END], [END]), ([LEAK], [LEAK]), ([], [])])
def test_only_the_follow_ups_of_a_fixed_fault_are_dropped(remaining, kept):
    follow_ups = [cell(name, case=name, follow_up=True) for name in (LEAK, END)]
    accept(cell(LEAK, END), cell("wrong-finish", case="b"), cell(LEAK, case="c"), *follow_ups)
    accept(cell(*remaining), cell(case="b"))
    assert {key.split()[0] for key in held()} == {"s/a", "b", "c", *kept}


@pytest.mark.parametrize(("scope", "kept"), [({}, False), ({"cases": ["b"]}, True)])
def test_a_pass_that_can_no_longer_be_earned_is_dropped(scope, kept):
    def idle(case):
        return cell(case=case, verdict="inconclusive", reason_code=Why.NO_STOP_HEEDED)

    accept(cell())
    accept(idle("s/a"), idle("never accepted"), cell("stop-ignored", case="b"), **scope)
    assert (KEY in held()) is kept


def test_only_a_new_file_starts_from_the_inherited_baseline():
    shipped = write("shipped.json", baseline.dumps({"other": baseline.accepted([cell(case="b")])}))
    accept(cell(), inherited=shipped)
    accept(cell(), inherited=shipped, column="y")
    assert ([*held()], [*held("y")]) == (["b stream", KEY], [KEY])


def test_a_baseline_keeps_all_that_a_rating_needs():
    facts = {
        "variant": "kept",
        "fingerprint": "f00",
        "way": "echoed",
        "follow_up": True,
        "release": 4,
    }
    accept(cell(LEAK, answers={"finish-right": "yes", "limit-kept": "yes"}, **facts), reason="é")
    core, reasons = ["finish-right"], {LEAK: "é"}
    assert held() == {KEY: baseline.Accepted("fail", [LEAK], core=core, reasons=reasons, **facts)}


def test_results_serve_as_a_baseline_but_are_never_overwritten_by_one():
    write(
        FILE, "".join(resultfile.lines(Results(columns=[Column("x"), Column("y")], cells=[cell()])))
    )
    assert baseline.load(FILE) == {"x": baseline.accepted([cell()])}
    with pytest.raises(FileError, match=r"baseline\.json:1: is not a baseline"):
        accept(cell())


@pytest.mark.parametrize(
    ("names", "alone", "found"),
    [("x", False, True), ("y", True, True), ("y", False, False), ("yz", True, False)],
)
def test_names_do_not_matter_with_one_column_on_each_side(names, alone, found):
    write(FILE, baseline.dumps(dict.fromkeys(names, baseline.accepted([cell()]))))
    assert (baseline.for_column(FILE, "x", alone=alone) is not None) is found
