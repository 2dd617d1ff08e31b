"""The rules of the one comparison, each on the smallest pair of sides that needs it."""

import pytest
from support import cell_of

from stopcheck.results.baseline import accepted
from stopcheck.results.comparison import compare
from stopcheck.results.model import Column
from stopcheck.results.rate import rating_of
from stopcheck.results.recurrence import Recurrence
from stopcheck.results.side import Side
from stopcheck.spec.reasons import Why

LEAK = "prefix-leaked"
FINISH = "wrong-finish"


def cell(*findings, case="own/a", verdict=None, **keys):
    verdict = verdict or ("fail" if findings else "observed" if "variant" in keys else "pass")
    return cell_of(case, "x", "stream", verdict, findings, **keys)


def side(*cells, scripted=True, **keys):
    return Side(Column("x", "openai-chat", scripted=scripted), cells, **keys)


def baseline(*cells):
    return Side.of_baseline(accepted(cells))


def changes(old, new):
    found = (each.change for each in compare(old, new).changes)
    return [" ".join(filter(None, [it.kind, it.name, it.was, it.now])) for it in found]


SPACE = {"variant": "kept", "answers": {"space-before-match": "kept"}}
DROPPED = {"variant": "dropped", "answers": {"space-before-match": "dropped"}}


@pytest.mark.parametrize(
    ("was", "now", "wanted"),
    [
        (cell(**SPACE), cell(**DROPPED), ["variant space-before-match kept dropped"]),
        (cell(), cell(**SPACE), ["variant space-before-match pass kept"]),
        (cell(**SPACE), cell(), ["variant own/a kept pass"]),
        (cell(**SPACE), cell(FINISH, **SPACE), [f"fault {FINISH}"]),
        (cell(**SPACE), cell(LEAK, **DROPPED), [f"fault {LEAK}"]),
        (cell(), cell(FINISH, **SPACE), [f"fault {FINISH}"]),
        (
            cell(**SPACE),
            cell(FINISH, **DROPPED),
            [f"fault {FINISH}", "variant space-before-match kept dropped"],
        ),
        (
            cell("invalid-utf8"),
            cell("logprobs-misaligned"),
            ["fault logprobs-misaligned", "replaced invalid-utf8"],
        ),
    ],
)
def test_a_cell_changes_in_the_ways_that_it_differs(was, now, wanted):
    assert changes(baseline(was), side(now)) == wanted


def test_as_many_masked_cells_as_clean_ones_prove_no_fix():
    old = baseline(cell(LEAK), cell(LEAK, case="own/b"))
    assert f"fix {LEAK}" not in changes(old, side(cell(), cell("server-error", case="own/b")))


def test_a_change_of_text_alone_is_said_as_such():
    keys = {"stops": ["END"], "way": "scripted", "wanted": ["a "], "tokens": ["a ", "END"]}
    rating = rating_of(compare(side(cell(text="a ", **keys)), side(cell(text="a", **keys))))
    assert rating.changes["own/a stream"].startswith("the reply now ")


def test_a_reason_for_accepting_stays_while_its_finding_does():
    old = baseline(cell(LEAK))
    old.verdicts["own/a stream"].reasons[LEAK] = "known"
    assert compare(old, side(cell(LEAK, FINISH))).accepted == {LEAK: "known"}
    assert compare(old, side(cell())).accepted == {}


def test_two_columns_may_run_a_case_in_different_ways_and_a_baseline_may_not():
    echoed = cell(way="echoed")
    assert compare(side(echoed), side(cell(way="forced"))).compared == 1
    assert compare(baseline(echoed), side(cell(way="forced"))).compared == 0


def test_a_newer_case_is_set_aside_for_a_baseline_but_its_failure_counts_between_columns():
    old = cell(case="literal/a", shipped=True, release=1)
    newer = {"case": "endings/a", "shipped": True}
    assert compare(side(old), side(old, cell(**newer))).newer == ["endings/a stream"]
    assert changes(baseline(old), side(old, cell(LEAK, **newer))) == []
    assert changes(side(old), side(old, cell(LEAK, **newer))) == [f"failure {LEAK}"]
    assert changes(baseline(old, cell(**newer)), side(old, cell(LEAK, **newer))) == [
        f"fault {LEAK}"
    ]


def test_a_case_that_one_kind_of_backend_cannot_run_is_missed_only_between_like_ones():
    skipped = cell(verdict="skipped", reason_code=Why.NEEDS_SCRIPT)
    assert not compare(side(cell()), side(skipped, scripted=False)).missed
    assert compare(side(cell()), side(skipped)).missed
    assert compare(baseline(cell()), side(skipped, scripted=False)).missed
    assert compare(side(cell()), side(cell(verdict="inconclusive"), scripted=False)).missed


def test_a_cell_that_the_old_column_could_not_judge_counts_only_with_a_new_finding():
    unjudged = side(cell(verdict="inconclusive"), cell(LEAK, case="own/b"))
    same = cell(LEAK, case="own/b")
    assert changes(unjudged, side(cell(LEAK), same)) == []
    assert changes(unjudged, side(cell(FINISH), same)) == [f"failure {FINISH}"]


@pytest.mark.parametrize(
    ("answers", "scripted", "wanted"),
    [
        (DROPPED, False, ["variant space-before-match kept dropped"]),
        (SPACE, False, []),
        ({}, False, []),
        (DROPPED, True, []),
    ],
)
def test_an_api_and_an_engine_are_compared_by_question(answers, scripted, wanted):
    other = side(cell(case="own/b", **answers), scripted=scripted)
    assert changes(side(cell(**SPACE)), other) == wanted
    assert len(changes(other, side(cell(**SPACE)))) == len(wanted)


def test_a_clear_rise_says_its_share():
    old = baseline(cell(FINISH, intermittent={FINISH: 0.1}))
    new = cell(FINISH, intermittent={FINISH: 1.0}, recurrence={FINISH: Recurrence(20, 20)})
    assert "now hits 100% of replies" in rating_of(compare(old, side(new))).changes[new.key]


@pytest.mark.parametrize(
    ("wrong", "replies", "goes_on"),
    [(0, 5, True), (0, 6, False), (4, 6, True), (20, 20, False), (30, 59, True), (30, 60, False)],
)
def test_replies_are_taken_until_a_rise_is_clear_or_unlikely(wrong, replies, goes_on):
    assert Recurrence(wrong, replies).needs_replies(0.1) is goes_on
