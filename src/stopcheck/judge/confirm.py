"""When the samples of a cell add up to a verdict. docs/verdicts.md gives the odds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from stopcheck.evidence.exchange import Evidence, Signature
from stopcheck.judge.judgement import Judgement
from stopcheck.judge.own_variation import is_models_own
from stopcheck.spec.findings import Proof
from stopcheck.spec.reasons import Why
from stopcheck.spec.terms import KNOWN_TEXT_WAYS, SETTLED, Verdict

# How many more samples must show an outcome than do not.
ALARM_MARGIN = 6
VARIANT_MARGIN = 3
SECOND_LOOK_MARGIN = 2
HOPELESS_MARGIN = -4
# So many replies in a row, each altered in its own way while every control is the same.
ANY_SHAPE_SAMPLES = 10
# Once so many cells have confirmed a claim, one sample is enough for each further cell.
MANY_CELLS = 4
MOST_SAMPLES = 30
MOST_ERRORS = 3
CRASH_ROUNDS = 4
# Tries for a control that does not meet the precondition: more, if it has met it before.
TRIES = 3
TRIES_IF_KNOWN = 8


class Decision(NamedTuple):
    judgement: Judgement
    settled: bool  # False when another sample could help


def claims(judgement: Judgement, known: Signature | None) -> set[str]:
    """What would be news in this outcome. Cells that make one claim pool their evidence."""
    if judgement.verdict not in SETTLED or judgement.signature == known:
        return set()
    before = set(known.findings if known else ())
    now = set(judgement.findings)
    if known and before == now:
        return {f"{known.variant or known.verdict} to {judgement.variant or judgement.verdict}"}
    return (now - before) | {f"no {name}" for name in before - now}


def confirming_cells(judgement: Judgement, evidence: Evidence) -> int:
    """How many other cells have confirmed all that this outcome claims."""
    made = claims(judgement, evidence.known)
    return min((evidence.backing.get(claim, 0) for claim in made), default=0)


def decide(judgements: Sequence[Judgement], evidence: Evidence) -> Decision:
    replies = [j for j in judgements if j.verdict != "error" and not j.is_crash]
    if not replies:
        return _without_replies(judgements, evidence)
    exhausted = len(judgements) >= MOST_SAMPLES or len(judgements) - len(replies) >= MOST_ERRORS
    if not any(j.verdict in SETTLED for j in replies):
        return Decision(replies[-1], exhausted or _tried_enough(replies, evidence))
    if winner := _with_its_margin(judgements, replies, evidence):
        return Decision(winner, True)
    return _without_a_margin(judgements, replies, evidence, exhausted=exhausted)


def _with_its_margin(
    judgements: Sequence[Judgement], replies: Sequence[Judgement], evidence: Evidence
) -> Judgement | None:
    """The first outcome that leads the others by as many samples as it needs."""
    outcomes = [j for j in replies if j.verdict in SETTLED]
    counts = Counter(_outcome_key(judgement) for judgement in outcomes)
    firsts = {key: next(j for j in outcomes if _outcome_key(j) == key) for key in counts}
    rivals = {key for key, j in firsts.items() if not _is_models_own(j, judgements, evidence)}
    for key, judgement in firsts.items():
        count = counts[key]
        needed = _margin_needed(judgement, evidence)
        if needed is None:
            if count > sum(counts[other] for other in rivals - {key}):
                return judgement
        # An inconclusive sample counts against: it shows that the model varies by itself.
        elif needed == 0 or (count - (len(replies) - count) >= needed and key in rivals):
            return judgement
    return None


def _without_a_margin(
    judgements: Sequence[Judgement],
    replies: Sequence[Judgement],
    evidence: Evidence,
    *,
    exhausted: bool,
) -> Decision:
    outcomes = [j for j in replies if j.verdict in SETTLED]
    signature, count = Counter(j.signature for j in outcomes).most_common(1)[0]
    leader = next(judgement for judgement in outcomes if judgement.signature == signature)
    controls = {judgement.control_text for judgement in replies} - {None}
    steady = len(controls) == 1 and not {*leader.findings} & {*evidence.wavering}
    if count == len(replies) >= ANY_SHAPE_SAMPLES and steady:
        return Decision(leader, True)
    hopeless = 2 * count - len(replies) <= HOPELESS_MARGIN or len(controls) > len(replies) // 2 + 2
    if hopeless and len(controls) > 1 and (reworded := _all_reworded(replies)):
        return Decision(reworded, True)
    if exhausted and (accepted := _accepted_at_times(outcomes, evidence.known)):
        return Decision(accepted, True)
    if exhausted and not hopeless and (doubt := open_doubt(judgements, evidence)):
        return Decision(doubt, True)
    reason = Why.UNCONFIRMED(outcome=_name(leader), count=count, samples=len(replies))
    unconfirmed = Judgement("inconclusive", reason, sample=leader.sample, oracle=leader.oracle)
    return Decision(unconfirmed, exhausted or hopeless)


def _accepted_at_times(outcomes: Sequence[Judgement], known: Signature | None) -> Judgement | None:
    """An accepted fault that spares some replies is still there, and nothing is worse."""
    accepted = next((each for each in outcomes if each.signature == known), None)
    if accepted is None:
        return None
    others = (each for each in outcomes if each.signature != known)
    return accepted if all({*each.findings} < {*accepted.findings} for each in others) else None


def _all_reworded(replies: Sequence[Judgement]) -> Judgement | None:
    """The outcome that every sample has, once its wording is set aside."""
    outcomes = {each.if_reworded.signature if each.if_reworded else None for each in replies}
    return replies[0].if_reworded if len(outcomes) == 1 else None


def open_doubt(judgements: Sequence[Judgement], evidence: Evidence) -> Judgement | None:
    """For a cell that gets no more samples: the deviation that it has seen, if any."""
    deviant = (each for each in judgements if claims(each, evidence.known))
    seen = next((each for each in deviant if not _is_models_own(each, judgements, evidence)), None)
    return unsettled(seen, judgements, evidence.halted) if seen else None


def unsettled(seen: Judgement, samples: Sequence[Judgement], halt: str | None = None) -> Judgement:
    count = sum(each.signature == seen.signature for each in samples)
    details = ""
    if seen.is_crash and seen.reason:
        details += f"; {seen.reason}"
    if halt:
        details += f"; {halt}"
    reason = Why.UNSETTLED(outcome=_name(seen), count=count, samples=len(samples), details=details)
    verdict: Verdict = "error" if seen.is_crash else "inconclusive"
    return Judgement(verdict, reason, sample=seen.sample, oracle=seen.oracle)


def _name(outcome: Judgement) -> str:
    return ", ".join(outcome.findings) or outcome.variant or outcome.verdict


def _is_models_own(judgement: Judgement, samples: Sequence[Judgement], evidence: Evidence) -> bool:
    new = claims(judgement, evidence.known).intersection(judgement.findings)
    return bool(new) and all(is_models_own(name, samples) for name in new)


def _outcome_key(judgement: Judgement) -> object:
    """Any rewording is an altered text, so such samples agree only if their texts do."""
    if judgement.needs(Proof.SAME_CHANGE) and judgement.sample:
        return judgement.signature, *(each.text_so_far for each in judgement.sample.exchanges)
    return judgement.signature


def _margin_needed(judgement: Judgement, evidence: Evidence) -> int | None:
    """None for an outcome that alarms nobody, and 0 for one that a single sample proves."""
    known = evidence.known
    if judgement.signature == known:
        return None
    if evidence.way in KNOWN_TEXT_WAYS:
        doubtful = judgement.needs(Proof.WHOLE_DELIVERY) or (
            # A grammar fixes the text and not its tokens, which may differ from the control's.
            evidence.way == "forced" and judgement.findings and not judgement.certain
        )
        return SECOND_LOOK_MARGIN if doubtful or judgement.repeated else None
    if judgement.certain and not (known and known.verdict == "fail"):
        return 0
    if claims(judgement, known).intersection(evidence.wavering):
        return 2 * ALARM_MARGIN
    if known or judgement.verdict == "fail":
        others = confirming_cells(judgement, evidence)
        if others >= MANY_CELLS:
            return 1
        return SECOND_LOOK_MARGIN if others or judgement.repeated else ALARM_MARGIN
    # It may become the baseline, and a fluke there would raise an alarm every night.
    return None if judgement.follows_rule else VARIANT_MARGIN


def _tried_enough(replies: Sequence[Judgement], evidence: Evidence) -> bool:
    if evidence.way in KNOWN_TEXT_WAYS:
        return True
    last = replies[-1]
    alike = sum(judgement.reason == last.reason for judgement in replies)
    # A reply that agrees with its control is a second look at what the model writes.
    seen_twice = last.model_is_steady or last.verdict == "skipped"
    if evidence.known:
        return len(replies) >= TRIES_IF_KNOWN or (alike > 1 and seen_twice)
    return len(replies) >= TRIES or alike > 1 or seen_twice or last.is_for(Why.ALL_REASONING)


def _without_replies(judgements: Sequence[Judgement], evidence: Evidence) -> Decision:
    """A crash is the backend's fault only if other requests in between succeed at once."""
    last = judgements[-1]
    if not last.is_crash:
        return Decision(last, True)
    # A request in between that needed a second try points at the network.
    rounds = 1 + sum(1 if j.backend_was_up else -2 for j in judgements[1:])
    trouble = last.exchange.trouble if last.exchange else None
    needed = CRASH_ROUNDS
    if trouble and not trouble.is_transient:  # such trouble is not retried within a round
        needed *= 2
    if confirming_cells(last, evidence):
        needed = SECOND_LOOK_MARGIN
    if rounds >= needed or (rounds > 0 and last.signature == evidence.known):
        bystander = last.sample.bystander if last.sample else None
        lacks_the_stops = last.stops and not bystander
        other = "the same request without stops" if lacks_the_stops else "another request"
        reason = Why.EVERY_TIME(trouble=last.reason, other=other)
        return Decision(replace(last, reason=reason), True)
    gives_up = rounds <= 0 or len(judgements) >= MOST_SAMPLES
    return Decision(replace(last, verdict="error", findings=()), gives_up)
