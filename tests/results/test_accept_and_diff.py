"""Accepting part of a run, cells that a run added, and what a diff calls a fix."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from support import cell_of, cli, write

from stopcheck.results import baseline, resultfile
from stopcheck.results.comparison import compare
from stopcheck.results.model import Column, Results
from stopcheck.results.rate import rate
from stopcheck.results.side import Side

LEAK, END = "prefix-leaked", "terminator-missing"


def cell(name, *findings, **fields):
    verdict = "fail" if findings else "observed" if "variant" in fields else "pass"
    return cell_of(f"s/{name}", "x", "stream", verdict, sorted(findings), **fields)


def accept(cells, *args):
    write("r.json", "".join(resultfile.lines(Results(columns=[Column("x")], cells=cells))))
    return cli("accept", "r.json", *args)


def rated(cells):
    return rate(cells, baseline.load(Path("reports/baselines/x.json"))["x"])


def test_accepting_one_finding_or_case_leaves_the_other_changes_red():
    accept([cell("a"), cell("b"), cell("c", variant="kept")])
    now = [cell("a", LEAK, END), cell("b", LEAK), cell("c", variant="dropped")]
    accept(now, "--finding", LEAK, "--reason", "we strip it")
    assert rated(now).changes == {
        "s/a stream": f"fail ({LEAK}) → fail ({LEAK}, {END})",
        "s/c stream": "observed (kept) → observed (dropped)",
    }
    accept(now, "--case", "c", "--reason", "harmless")
    assert [*rated(now).changes] == ["s/a stream"]
    accept(now)
    assert (rated(now).exit_code, rated(now).accepted) == (
        0,
        {LEAK: "we strip it", "s/c": "harmless"},
    )
    fixed = [cell("a"), cell("b"), cell("c", variant="dropped")]
    accept(fixed, "--finding", LEAK)
    assert rated(fixed).changes == {"s/a stream": f"fail ({END}) → pass"}
    assert LEAK not in rated(fixed).accepted


def test_accepting_a_fault_accepts_that_it_took_the_place_of_another():
    accept([cell("a", LEAK)])
    accept([cell("a", "match-returned")], "--finding", "match-returned")
    assert rated([cell("a", "match-returned")]).exit_code == 0


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--finding", "prefix-leak"], "Did you mean prefix-leaked?"),
        (["--finding", END], "nothing to accept"),
        (["--case", "one"], "any of these cases: s/one-a, s/one-b"),
        (["--case", "two"], "no case two"),
    ],
)
def test_accepting_what_is_not_there_writes_nothing(args, message):
    ran = accept([cell("one-a", LEAK), cell("one-b")], *args)
    assert (ran.code, message in ran.words, Path("reports").exists()) == (2, True, False)


def test_a_follow_up_alarms_only_for_a_finding_of_its_own():
    dense = cell("dense", LEAK)
    accept([dense])
    assert rated([dense, cell("single", LEAK, follow_up=True)]).exit_code == 0
    assert rated([dense, cell("single", LEAK)]).exit_code == 1
    assert rated([dense, cell("single", END, follow_up=True)]).exit_code == 1


def test_follow_ups_are_never_missed_and_leave_the_baseline_with_their_fault():
    dense, single = cell("dense", LEAK), cell("single", LEAK, follow_up=True)
    accept([dense, single])
    for cells in ([dense], [dense, replace(single, verdict="error", findings=[])]):
        assert (rated(cells).exit_code, rated(cells).missed) == (0, {})
    accept([cell("dense")])
    assert [*json.loads(Path("reports/baselines/x.json").read_text())["baselines"]["x"]] == [
        "s/dense stream"
    ]


def diffed(old, new):
    return compare(Side(Column("old"), old), Side(Column("new"), new))


@pytest.mark.parametrize(
    ("was", "now", "kinds"),
    [
        ([LEAK], [], ["fix"]),
        ([LEAK, END], [END], ["fix"]),
        ([LEAK], [END], ["fault", "fix"]),
        (["wrong-finish"], ["unknown-finish"], ["fault", "replaced"]),
        (["held-text-lost"], ["text-lost"], ["fault", "replaced"]),
        (["stream-differs"], ["text-lost"], ["fault", "replaced"]),
        (["wrong-finish"], ["stop-ignored"], ["fault", "hidden"]),
        ([END], ["server-error"], ["fault", "hidden"]),
    ],
)
def test_a_fault_is_fixed_only_if_nothing_stands_in_its_place(was, now, kinds):
    assert [c.change.kind for c in diffed([cell("a", *was)], [cell("a", *now)]).changes] == kinds


def test_a_few_clean_cells_are_no_fix_of_a_fault_that_was_replaced():
    old = [cell(name, "match-returned") for name in "abc"]
    new = [cell("a", "kept-generating"), cell("b", "kept-generating"), cell("c")]
    assert [change.change.kind for change in diffed(old, new).changes] == ["fault", "replaced"]


def test_a_diff_puts_the_worst_first():
    new = [cell("a", END), cell("b", END), cell("c", "wrong-finish"), cell("d", LEAK)]
    changes = diffed([cell(name) for name in "abcd"], new).changes
    assert [change.change.name for change in changes] == [LEAK, "wrong-finish", END]


def diff(old, new, *args):
    for name, cells in (("old", old), ("new", new)):
        write(
            f"{name}.json", "".join(resultfile.lines(Results(columns=[Column("x")], cells=cells)))
        )
    return cli("diff", "old.json", "new.json", *args)


def said(text, way="scripted", lead=""):
    wanted = {"wanted": [f"{lead}It is 42 "], "wanted_finish": ["stop_sequence"], "match": [9, 12]}
    return [cell("a", text=lead + text, way=way, stops=["END"], **wanted)]


def test_a_known_text_that_differs_is_a_change_though_both_pass():
    ran = diff(said("It is 42"), said("It is 42 "))
    assert (ran.code, "The reply now gains a trailing space" in ran.words) == (1, True)
    assert "whitespace before a match" in cli("show", "a", "--results", "old.json").words
    assert diff(said("It is 42", "echoed"), said("It is 42 ", "echoed", "Sure: ")).code == 1
    assert diff(said("It is 42", "echoed"), said("It is 42", "echoed", "Sure: ")).code == 0
    assert diff(said("one", "prompted"), said("two", "prompted")).code == 0


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ([cell("a", LEAK), cell("b", END)], [cell("a"), cell("b", END)], 0),
        ([cell("a", variant="kept")], [cell("a", variant="dropped")], 0),
        (said("It is 42"), said("It is 42 "), 0),
        ([cell("a"), cell("b", END)], [cell("a", LEAK), cell("b")], 1),
        ([cell("a")], [replace(cell("a"), verdict="unsupported")], 1),
        ([cell("a", LEAK)], [cell("a"), cell("b", END)], 1),
        ([cell("a", LEAK), cell("b")], [cell("a"), replace(cell("b"), verdict="error")], 3),
    ],
)
def test_only_regressions_fail_when_asked(old, new, code):
    assert (diff(old, new).code, diff(old, new, "--fail-on", "regression").code) == (1, code)
