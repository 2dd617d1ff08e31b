"""Each side of each boundary in docs/rating.md, on cells that no run made."""

import itertools
from dataclasses import replace

import pytest
from support import cell_of

from stopcheck.results.baseline import accepted
from stopcheck.results.comparison import compare
from stopcheck.results.model import Column, Results
from stopcheck.results.rate import rate
from stopcheck.results.rating import Rating, joined, tally, worst
from stopcheck.results.side import Side
from stopcheck.spec.reasons import Why

LEAK = "prefix-leaked"
# A row of cells is written as a letter for each.
KINDS = {
    "p": {"verdict": "pass"},
    "P": {"verdict": "pass", "answers": {"match-excluded": "yes"}},  # a core question
    "q": {"verdict": "pass", "answers": {"limit-kept": "yes"}},
    "f": {"verdict": "fail", "findings": [LEAK]},
    "g": {"verdict": "fail", "findings": ["text-lost"]},
    "o": {"verdict": "observed", "variant": "kept"},
    "O": {"verdict": "observed", "variant": "dropped"},
    "u": {"verdict": "unsupported"},
    "e": {"verdict": "error"},
    "i": {"verdict": "inconclusive"},
    "s": {"verdict": "skipped"},
    "r": {"verdict": "skipped", "reason_code": Why.UNRECORDED},
    "m": {"verdict": "inconclusive", "reason_code": Why.REPLY_MISSING},
    "c": {"verdict": "error", "reason_code": Why.CRASHED},
}


def cells(row, first=0, **fields):
    return [
        cell_of(f"own/{n}", "x", "stream", reason=f"reason {n}", **KINDS[kind] | fields)
        for n, kind in enumerate(row, first)
    ]


def rated(before, now):
    return rate(cells(now), None if before is None else accepted(cells(before)))


@pytest.mark.parametrize(
    ("before", "now", "code", "summary"),
    [
        (None, "po", 0, "nothing failed: 2 checks judged, 0 could not be"),
        (None, "pu", 0, "nothing failed: 1 check judged, 1 could not be (1: unsupported)"),
        (None, "pf", 1, "1 check failed"),
        ("fou", "fou", 0, "same as the baseline: 3 checks compared, 0 could not be"),
        ("fgop", "pfOu", 1, "4 checks changed from the baseline"),
        ("p", "pf", 1, "1 check failed that the baseline has not accepted"),
        (
            "p",
            "ff",
            1,
            "1 check changed from the baseline, "
            "and 1 check failed that the baseline has not accepted",
        ),
        (None, "feee", 1, "1 check failed"),
        (None, "fc", 2, "reason 1"),
        (None, "", 3, "nothing was judged: none ran"),
        (None, "sui", 3, "nothing was judged: reason 1"),
        (
            "sp",
            "p",
            3,
            "nothing was compared: the baseline has none of the 1 judged checks. "
            "Complete it: stopcheck accept",
        ),
        (None, "pppe", 3, "1 of 4 checks were not measured. The first: reason 3"),
        (
            "pppp",
            "pppi",
            3,
            "1 of 4 checks of the baseline are no longer judged. The first: reason 3",
        ),
    ],
)
def test_a_rating_says_why(before, now, code, summary):
    rating = rated(before, now)
    assert (rating.exit_code, rating.summary) == (code, summary)


@pytest.mark.parametrize(
    ("before", "green", "unmeasured"),
    [
        (None, "ppppe", "pppppppee"),
        (None, "ppppr", "pppr"),
        (None, "pppue", "pssse"),
        (None, "pppuis", "pppi"),
        ("pppp", "ppppp", "pppppp"),
        (None, "ppppi", "ppppm"),
        ("p" * 10, "ppppppppii", "pppppppii"),
        ("ppppp", "pppps", "ppps"),
        ("uuuuppppp", "iiiippppi", "uuuupppi"),
        ("pppp", "ppppii", "pppip"),
        ("pPppp", "p", "pippp"),
        ("pqppp", "pippp", "pipp"),
        ("PPppp", "Pippp", "pippp"),
    ],
)
def test_a_fifth_may_be_lost_but_no_reply_and_no_core_question(before, green, unmeasured):
    assert (rated(before, green).exit_code, rated(before, unmeasured).exit_code) == (0, 3)


@pytest.mark.parametrize("edit", [{"way": "forced"}, {"fingerprint": "another"}])
def test_a_baseline_speaks_only_of_the_same_case_run_in_the_same_way(edit):
    baseline = accepted(cells("ffp"))
    rating = rate(cells("fpf", **edit), baseline)
    assert (rating.status, rating.changes) == ("failed", {})
    assert rating.failures == {f"own/{n} stream": f"edited: fail ({LEAK})" for n in (0, 2)}
    assert rating.uncompared == {"own/1 stream": "edited: pass"}
    assert rating.missed == {"edited since the baseline": 3}
    assert rate(cells("fpp", **edit)[1:], baseline).exit_code == 3


def test_each_cell_is_listed_under_what_became_of_it():
    rating = rated("pop", "pOrfpi")
    assert (rating.status, rating.compared) == ("changed", 2)
    assert rating.changes == {"own/1 stream": "observed (kept) → observed (dropped)"}
    assert rating.failures == {"own/3 stream": f"new: fail ({LEAK})"}
    assert rating.uncompared == {"own/2 stream": "unmeasured: skipped", "own/4 stream": "new: pass"}
    assert rating.missed == {Why.UNRECORDED.gist: 1, "not in the baseline": 2, "inconclusive": 1}
    assert rated(None, "f").failures == {"own/0 stream": f"fail ({LEAK})"}


def test_what_kept_a_column_from_running_outranks_a_failure():
    rating = rate(cells("f"), None, "the key was rejected")
    assert (rating.exit_code, rating.summary) == (2, "the key was rejected")


@pytest.mark.parametrize(
    ("before", "follow_up", "code"),
    [("f", "p", 0), ("f", "e", 0), ("f", "f", 0), ("f", "g", 1), ("fp", "f", 0), ("fg", "p", 1)],
)
def test_a_follow_up_counts_only_for_what_it_adds(before, follow_up, code):
    rating = rate(cells("f") + cells(follow_up, 1, follow_up=True), accepted(cells(before)))
    assert (rating.exit_code, rating.compared, rating.missed, rating.uncompared) == (
        code,
        1,
        {},
        {},
    )


@pytest.mark.parametrize(("now", "shown"), [("f", [LEAK, "own/0"]), ("g", [])])
def test_a_users_reason_is_shown_while_what_it_explains_lasts(now, shown):
    baseline = accepted(cells("f"))
    baseline["own/0 stream"].reasons = dict.fromkeys([LEAK, "own/0"], "we strip it")
    assert rate(cells(now), baseline).accepted == dict.fromkeys(shown, "we strip it")


FIRST, SECOND = "literal/dot", "delivery/done-in-the-text"  # by the release that brought them
WIDENED = "unicode/line-separator"  # the second release was the first to run it on real models


def shipped(case, verdict="pass", release=1, **fields):
    return cell_of(case, "x", "stream", verdict, shipped=True, release=release, **fields)


@pytest.mark.parametrize(
    ("before", "now", "newer"),
    [
        ([shipped(FIRST)], shipped(SECOND), True),
        ([shipped(FIRST)], shipped(SECOND, "error"), False),
        ([shipped(FIRST)], shipped(WIDENED, way="forced"), True),
        ([shipped(FIRST)], shipped(WIDENED, way="picked"), False),
        ([shipped(WIDENED, way="echoed", release=2)], shipped(SECOND), False),
        ([shipped(FIRST, release=3), shipped(WIDENED)], shipped(SECOND), True),
    ],
)
def test_a_cell_is_newer_than_the_oldest_entry_of_a_baseline(before, now, newer):
    assert rate([now], accepted(before)).newer == ([now.key] if newer else [])


@pytest.mark.parametrize(
    ("cell", "release", "scripted", "newer"),
    [
        (shipped(SECOND, **KINDS["r"]), 1, True, True),
        (shipped(SECOND, **KINDS["r"]), 2, True, False),
        (shipped(SECOND), 1, True, False),
        (cell_of(SECOND, "x", "stream", **KINDS["r"]), 1, True, False),
        (shipped(WIDENED, **KINDS["r"]), 1, True, False),
        (shipped(WIDENED, **KINDS["r"]), 1, False, True),
    ],
)
def test_a_cell_is_newer_than_a_recording_that_could_not_have_it(cell, release, scripted, newer):
    column = Column("x", scripted=scripted, recorded_by=release)
    assert rate([cell], None, column=column).newer == ([cell.key] if newer else [])


def test_a_newer_cell_is_listed_and_not_rated():
    def failing(case, finding):
        return shipped(case, "fail", findings=[finding])

    known = accepted([failing(FIRST, LEAK)])
    newer = [failing(SECOND, LEAK), failing("fuzzed/a", "text-lost")]
    first = rate([failing(FIRST, LEAK), *newer], known)
    assert (first.exit_code, first.newer) == (0, [cell.key for cell in newer])
    assert first.newly_seen == {"fuzzed/a stream": ["text-lost"]}
    second = rate([failing("fuzzed/b", "text-lost")], known)
    assert second.summary.endswith("judged: the selected cases are all new in this release")
    both = joined(first, second)
    assert (len(both.newer), [*both.newly_seen]) == (3, ["fuzzed/a stream", "fuzzed/b stream"])


def test_a_finding_that_an_older_release_overlooked_is_no_change():
    before = shipped(FIRST, "fail", findings=[LEAK])
    rating = rate([replace(before, findings=[LEAK, "stop-field-missing"])], accepted([before]))
    assert (rating.exit_code, rating.newly_seen) == (0, {before.key: ["stop-field-missing"]})


WORST_FIRST = {"broken": 2, "changed": 1, "unmeasured": 3, "ok": 0}


@pytest.mark.parametrize(("worse", "better"), list(itertools.combinations(WORST_FIRST, 2)))
def test_2_outranks_1_which_outranks_3(worse, better):
    for ratings in itertools.permutations([Rating(worse, "why"), Rating(better)]):
        columns = [Column(rating.status, rating=rating) for rating in ratings]
        assert Results(columns=columns).exit_code == WORST_FIRST[worse]
        assert joined(*ratings) == Rating(worse, "why")


def test_no_column_at_all_is_no_alarm():
    assert worst([]) == 0


@pytest.mark.parametrize(("before", "now"), [("pppppp", "ppippi"), ("pfspfs", "ffffff")])
def test_a_column_that_is_measured_in_two_parts_is_rated_as_one(before, now):
    baseline, whole = accepted(cells(before + "p" * 6)), cells(now + "p" * 6)
    for n, entry in enumerate(baseline.values()):
        entry.reasons = {f"topic {n}": "known"}
    parts = [rate(whole[:3] + whole[6:9], baseline), rate(whole[3:6] + whole[9:], baseline)]
    together, at_once = joined(*parts), rate(whole, baseline)
    if at_once.exit_code:
        at_once.summary = parts[0].summary
    assert together == at_once
    assert joined(None, together) == joined(together, None) == together


@pytest.mark.parametrize(
    ("ratings", "text"),
    [
        ([Rating()], ""),
        ([Rating(newer=["a"])], "0 checks judged, 0 could not be, 1 new in this release"),
        ([Rating(missed={"a": 1})], "0 checks judged, 1 could not be (1: a)"),
        (
            [Rating(compared=1, missed={"a": 1, "b": 2}), Rating(has_baseline=True, compared=2)],
            "3 checks compared, 3 could not be (2: b; 1: a)",
        ),
        (
            [Rating(missed={"a": 3, "b": 4, "c": 3}), Rating(missed={"a": 2, "d": 2, "e": 1})],
            "0 checks judged, 15 could not be (5: a; 4: b; 3: c; 3: other reasons)",
        ),
    ],
)
def test_a_tally_names_the_three_commonest_reasons(ratings, text):
    assert tally(ratings) == text


def test_an_accepted_intermittent_fault_is_not_called_fixed_beside_a_new_one():
    roaming = {"findings": ["wrong-finish"], "intermittent": {"wrong-finish": 0.3}}
    before = [*cells("f", **roaming), *cells("p", 1)]
    now = [*cells("f"), *cells("f", 1, **roaming | {"findings": [LEAK, "wrong-finish"]})]
    changes = compare(Side.of_baseline(accepted(before), ""), Side(Column("x"), now)).changes
    assert [(each.change.kind, each.change.name) for each in changes] == [("fault", LEAK)]
