"""How many samples settle a cell, on each side of each margin in docs/verdicts.md."""

import json
from dataclasses import replace

import pytest

from stopcheck.evidence.exchange import Evidence, Exchange, Request, Sample, Signature
from stopcheck.judge.confirm import claims, confirming_cells, decide
from stopcheck.judge.judgement import Judgement
from stopcheck.spec.reasons import Why

LEAKED, LOST, UNENDED = "prefix-leaked", "text-lost", "terminator-missing"


def said(text, tries=1):
    body = json.dumps({"choices": [{"message": {"content": text}, "finish_reason": "stop"}]})
    request = Request("http://127.0.0.1", {}, "{}")
    return Exchange("openai-chat", False, request, 200, content=body.encode(), tries=tries)


def sampled(judgement, control="one two", reply="other", tries=1):
    return replace(judgement, sample=Sample(said(control, tries), reply=said(reply)))


def failure(*findings, **fields):
    return Judgement("fail", findings=findings, **fields)


def unmet(wrote):
    return Judgement("inconclusive", Why.UNMET(what="strayed", wrote=wrote))


PASS, LEAK, LOSS = Judgement("pass"), failure(LEAKED), failure(LOST)
KEPT = Judgement("observed", variant="kept")
DROPPED = Judgement("observed", variant="dropped", follows_rule=False)
CERTAIN = failure("match-returned", certain=True)
ALTERED = failure("text-altered")
UNMET = unmet("something else")
ERROR = Judgement("error", Why.REQUEST_FAILED(message="HTTP 429"))
CRASH = sampled(failure("server-error", reason=Why.REQUEST_FAILED(message="HTTP 500")))
CUT = replace(CRASH, findings=("stream-cut",))


def evidence(way="echoed", known=None, backing=()):
    return Evidence(way, known=known and known.signature, backing=dict(backing))


def first_settled(samples, **facts):
    """How many of the samples are taken, and the judgement that they add up to."""
    for count in range(1, len(samples) + 1):
        judgement, settled = decide(samples[:count], evidence(**facts))
        if settled:
            return count, judgement
    pytest.fail("the samples settled nothing")


@pytest.mark.parametrize(
    ("outcome", "facts", "needed"),
    [
        (PASS, {}, 1),
        (KEPT, {}, 1),
        (DROPPED, {}, 3),
        (LEAK, {}, 6),
        (LEAK, {"known": LEAK}, 1),
        (LEAK, {"known": PASS}, 6),
        (PASS, {"known": LEAK}, 6),
        (DROPPED, {"known": KEPT}, 6),
        (CERTAIN, {}, 1),
        (CERTAIN, {"known": PASS}, 1),
        (CERTAIN, {"known": LEAK}, 6),
        (replace(LEAK, repeated=True), {}, 2),
        (LEAK, {"backing": {LOST: 4}}, 6),
        (LEAK, {"backing": {LEAKED: 1}}, 2),
        (LEAK, {"backing": {LEAKED: 3}}, 2),
        (LEAK, {"backing": {LEAKED: 4}}, 1),
        (failure(LEAKED, LOST), {"backing": {LEAKED: 4}}, 6),
        (failure(LEAKED, LOST), {"backing": {LEAKED: 4, LOST: 1}}, 2),
        (LEAK, {"way": "scripted"}, 1),
        (replace(LEAK, repeated=True), {"way": "scripted"}, 2),
        (failure(UNENDED), {"way": "scripted"}, 2),
        (failure(UNENDED), {"way": "scripted", "known": failure(UNENDED)}, 1),
        (LEAK, {"way": "forced"}, 2),
        (CERTAIN, {"way": "forced"}, 1),
        (PASS, {"way": "forced"}, 1),
    ],
)
def test_an_outcome_that_repeats_is_settled_at_its_margin(outcome, facts, needed):
    assert first_settled([outcome] * 10, **facts) == (needed, outcome)


@pytest.mark.parametrize(
    ("samples", "facts", "outcome"),
    [
        ([LEAK, PASS, PASS], {}, PASS),
        ([UNMET, PASS], {}, PASS),
        ([LEAK, PASS, *[LEAK] * 6], {}, LEAK),
        ([LEAK, UNMET, *[LEAK] * 6], {}, LEAK),
        ([LEAK, ERROR, CRASH, *[LEAK] * 5], {}, LEAK),
        ([LEAK, LOSS, CERTAIN], {}, CERTAIN),
        ([LOSS, LOSS, LEAK, LEAK, LEAK, LEAK], {"backing": {LEAKED: 1}}, LEAK),
        ([LOSS, LEAK, LEAK], {"backing": {LEAKED: 4}}, LEAK),
    ],
)
def test_other_replies_count_against_an_outcome_and_errors_do_not(samples, facts, outcome):
    assert first_settled(samples, **facts) == (len(samples), outcome)


def reworded(count, controls=("one two",)):
    return [sampled(ALTERED, controls[n % len(controls)], f"text {n}") for n in range(count)]


@pytest.mark.parametrize(
    ("samples", "verdict", "settled"),
    [
        ([sampled(ALTERED)] * 6, "fail", True),
        (reworded(9), "inconclusive", False),
        (reworded(10), "fail", True),
        (reworded(10, controls=("one two", "one too")), "inconclusive", False),
        ([*reworded(10), UNMET], "inconclusive", False),
        ([*reworded(10), ALTERED], "fail", True),
        ([sampled(ALTERED, control) for control in "ab" * 3], "inconclusive", False),
    ],
)
def test_altered_texts_must_agree_or_else_ten_controls_must(samples, verdict, settled):
    decision = decide(samples, evidence())
    assert (decision.judgement.verdict, decision.settled) == (verdict, settled)


@pytest.mark.parametrize(
    ("samples", "reason"),
    [
        ([LEAK, *[UNMET] * 5], f"{LEAKED} in 1 of 6"),
        ([LEAK, DROPPED, DROPPED, *[UNMET] * 5], "dropped in 2 of 8"),
        ([PASS, *[UNMET] * 5], "pass in 1 of 6"),
        ([sampled(LEAK, control) for control in "abcde"], f"{LEAKED} in 5 of 5"),
    ],
    ids=["hopeless", "variant", "fix", "unsteady-model"],
)
def test_sampling_gives_up_and_says_how_far_it_got(samples, reason):
    count, judgement = first_settled(samples, known=CERTAIN)
    assert (count, judgement.verdict) == (len(samples), "inconclusive")
    assert str(judgement.reason) == f"not confirmed: {reason} samples"


@pytest.mark.parametrize(
    ("samples", "reason"),
    [
        ([LEAK, LOSS] * 15, f"{LEAKED} was seen in 15 of 30"),
        ([failure(LEAKED, LOST), ERROR, CRASH, ERROR], f"{LEAKED}, {LOST} was seen in 1 of 4"),
    ],
    ids=["most-samples", "errors"],
)
def test_a_deviation_that_is_still_likely_at_the_end_is_unsettled(samples, reason):
    count, judgement = first_settled(samples, known=CERTAIN)
    assert (count, str(judgement.reason)) == (len(samples), f"{reason} samples, and not settled")


def test_an_unconfirmed_cell_shows_the_evidence_of_its_commonest_outcome():
    leak = replace(sampled(LEAK), oracle=object())
    shown = decide([sampled(LOSS), leak, leak], evidence()).judgement
    assert (shown.sample, shown.oracle) == (leak.sample, leak.oracle)


STRAYS = [unmet(n) for n in range(8)]
STEADY = sampled(UNMET, control="one two", reply="one")


@pytest.mark.parametrize(
    ("samples", "facts"),
    [
        ([UNMET], {"way": "scripted"}),
        (STRAYS[:3], {}),
        ([UNMET] * 2, {}),
        ([STEADY], {}),
        ([Judgement("skipped")], {}),
        ([Judgement("inconclusive", Why.ALL_REASONING())], {}),
        (STRAYS, {"known": PASS}),
        ([UNMET] * 8, {"known": PASS}),
        ([STEADY] * 2, {"known": PASS}),
        ([*STRAYS[:2], STEADY, STEADY], {"known": PASS}),
        ([ERROR], {}),
    ],
)
def test_a_cell_that_shows_nothing_is_tried_longer_if_it_once_did(samples, facts):
    assert first_settled(samples, **facts) == (len(samples), samples[-1])


def test_three_errors_end_the_tries():
    assert first_settled([UNMET, ERROR, ERROR, ERROR]) == (4, UNMET)


RETRIED = sampled(CRASH, tries=2)


@pytest.mark.parametrize(
    ("samples", "facts"),
    [
        ([CRASH] * 4, {}),
        ([RETRIED, CRASH, replace(CRASH, sample=None), CRASH], {}),
        ([CUT, CRASH, CUT, CRASH], {}),
        ([*[CRASH] * 3, RETRIED, *[CRASH] * 3], {}),
        ([CRASH] * 2, {"backing": {"server-error": 1}}),
        ([CRASH], {"known": CRASH}),
    ],
)
def test_a_crash_fails_a_cell_after_four_rounds_with_sound_controls(samples, facts):
    count, judgement = first_settled(samples, **facts)
    assert (count, judgement.signature) == (len(samples), CRASH.signature)
    assert "HTTP 500 (every time" in str(judgement.reason)


@pytest.mark.parametrize("samples", [[CRASH, RETRIED], [CRASH, CRASH, RETRIED], [CRASH, ERROR]])
def test_a_crash_amid_other_trouble_is_an_error(samples):
    count, judgement = first_settled(samples)
    assert (count, judgement.signature) == (len(samples), Signature("error"))


@pytest.mark.parametrize(
    ("known", "now", "news"),
    [
        (None, PASS, set()),
        (None, LEAK, {LEAKED}),
        (LEAK, LEAK, set()),
        (LEAK, UNMET, set()),
        (LEAK, failure(LEAKED, LOST), {LOST}),
        (LEAK, LOSS, {LOST, f"no {LEAKED}"}),
        (KEPT, DROPPED, {"kept to dropped"}),
        (PASS, Judgement("unsupported"), {"pass to unsupported"}),
    ],
)
def test_a_cell_claims_only_what_is_news(known, now, news):
    assert claims(now, known and known.signature) == news
    assert confirming_cells(now, evidence(known=known, backing=dict.fromkeys(news, 3))) == 3 * bool(
        news
    )
