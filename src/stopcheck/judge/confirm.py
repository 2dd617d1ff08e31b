"""When the samples of a cell add up to a verdict. docs/verdicts.md gives the odds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from stopcheck.evidence.exchange import Evidence
from stopcheck.judge.judgement import Judgement
from stopcheck.spec.findings import Proof
from stopcheck.spec.reasons import Why

# How many more samples must show an outcome than do not.
ALARM_MARGIN = 6
VARIANT_MARGIN = 3
HOPELESS_MARGIN = -4
MOST_SAMPLES = 30
MOST_ERRORS = 3
CRASH_ROUNDS = 4
# Tries for a control that does not meet the precondition: more, if it has met it before.
TRIES, TRIES_IF_KNOWN = 3, 8


class Decision(NamedTuple):
    judgement: Judgement
    settled: bool  # False when another sample could help


def decide(judgements: Sequence[Judgement], evidence: Evidence) -> Decision:
    replies = [j for j in judgements if j.verdict != "error" and not j.is_crash]
    if not replies:
        return _without_replies(judgements, evidence)
    outcomes = [j for j in replies if j.verdict != "inconclusive"]
    exhausted = len(judgements) >= MOST_SAMPLES or len(judgements) - len(replies) >= MOST_ERRORS
    if not outcomes:
        return Decision(replies[-1], exhausted or _tried_enough(replies, evidence))

    counts = Counter(judgement.signature for judgement in outcomes)
    for judgement in outcomes:
        count, needed = counts[judgement.signature], _margin_needed(judgement, evidence)
        if needed is None:
            dissent = len(outcomes) - count
            if not dissent or count - dissent >= 2:
                return Decision(judgement, True)
        # An inconclusive sample counts against: it shows that the model varies by itself.
        elif needed == 0 or count - (len(replies) - count) >= needed:
            return Decision(judgement, True)

    signature, count = counts.most_common(1)[0]
    leader = next(judgement for judgement in outcomes if judgement.signature == signature)
    name = ", ".join(leader.findings) or leader.variant or leader.verdict
    reason = Why.UNCONFIRMED(outcome=name, count=count, samples=len(replies))
    unconfirmed = Judgement("inconclusive", reason, sample=leader.sample, oracle=leader.oracle)
    return Decision(unconfirmed, exhausted or 2 * count - len(replies) <= HOPELESS_MARGIN)


def _margin_needed(judgement: Judgement, evidence: Evidence) -> int | None:
    """None for an outcome that alarms nobody, and 0 for one that a single sample proves."""
    known = evidence.known
    if judgement.signature == known:
        return None
    if evidence.way == "scripted":
        return 2 if judgement.needs(Proof.WHOLE_DELIVERY) else None
    if judgement.certain and not (known and known.verdict == "fail"):
        return 0
    if known or judgement.verdict == "fail":
        return ALARM_MARGIN
    # It may become the baseline, and a fluke there would raise an alarm every night.
    return None if judgement.follows_rule else VARIANT_MARGIN


def _tried_enough(replies: Sequence[Judgement], evidence: Evidence) -> bool:
    if evidence.way == "scripted":
        return True
    if evidence.known:
        return len(replies) >= TRIES_IF_KNOWN
    return len(replies) >= TRIES or any(j.reason == replies[-1].reason for j in replies[:-1])


def _without_replies(judgements: Sequence[Judgement], evidence: Evidence) -> Decision:
    """A crash is the backend's fault only if fresh controls in between all succeed at once."""
    last = judgements[-1]
    if not last.is_crash:
        return Decision(last, True)
    controls = [j.sample.control for j in judgements[1:] if j.sample and j.sample.control]
    steady = all(control.tries == 1 for control in controls)
    same = all(judgement.signature == last.signature for judgement in judgements)
    if steady and same and (len(judgements) >= CRASH_ROUNDS or last.signature == evidence.known):
        reason = Why.EVERY_TIME(trouble=last.reason)
        return Decision(replace(last, reason=reason), True)
    return Decision(replace(last, verdict="error", findings=()), not (steady and same))
