"""Passes that only a whole column can take away: no stop is heeded, or text is lost everywhere."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from stopcheck.judge.control_text import why_inexact
from stopcheck.judge.judgement import Judged, Judgement
from stopcheck.judge.text import is_part_of
from stopcheck.spec.findings import Trait
from stopcheck.spec.questions import Question, question
from stopcheck.spec.reasons import Why
from stopcheck.spec.reference import unfinished_tail
from stopcheck.spec.terms import JUDGED

# Fewer may all be hard cases, in a narrow selection.
_LEAST_MISSES = 3
# So many texts that all come back with a gap are no model's slips.
_LEAST_GAPS = 3


def withdraw_passes_if_no_stop_worked(column: Sequence[Judged]) -> list[Judged]:
    """A backend that never looks for a stop leaves every near miss alone, and that is no pass."""
    matched = [each for each in column if _had_a_match(each.judgement)]
    working = {each.mode for each in matched if _was_cut(each.judgement)}
    misses = Counter(each.mode for each in matched if each.judgement.has(Trait.UNHEEDED))

    def no_stop_worked(judged: Judged) -> bool:
        exchange = judged.judgement.exchange
        behind = exchange.far if exchange else None
        arrived = {*behind.sent.stops} if behind else set()
        if judged.mode in working or arrived.intersection(judged.judgement.stops):
            return False
        # Behind a layer the stops are seen to be gone. One miss shows that it applies none itself.
        return misses[judged.mode] >= (1 if behind else _LEAST_MISSES)

    return [_withdrawn(each) if no_stop_worked(each) else each for each in column]


def withdraw_slips_if_text_is_lost(column: Sequence[Judged]) -> list[Judged]:
    """A backend that loses text does so in the control too, which then excuses the reply."""
    gaps = [each for each in column if _control_has_a_gap(each)]
    if len({each.case.text for each in gaps}) < _LEAST_GAPS:
        return list(column)
    return [_without_oracle(each) if any(each is gap for gap in gaps) else each for each in column]


def _control_has_a_gap(judged: Judged) -> bool:
    if judged.way != "echoed":
        return False
    wrote = "".join((judged.judgement.control_text or "").split())
    text = "".join(judged.case.text.split())
    return wrote not in ("", text) and is_part_of(wrote, text)


def _without_oracle(judged: Judged) -> Judged:
    judgement = judged.judgement
    unmet = why_inexact(judgement.oracle)
    if judgement.findings or unmet is None:
        return judged
    return replace(judged, judgement=replace(Judgement.of(unmet), sample=judgement.sample))


def _had_a_match(judgement: Judgement) -> bool:
    return bool(judgement.verdict in JUDGED and judgement.oracle and judgement.oracle.match_bytes)


def _was_cut(judgement: Judgement) -> bool:
    unstopped = judgement.oracle.control.first.text if judgement.oracle else None
    return judgement.text not in (None, unstopped) and not judgement.has(Trait.UNHEEDED)


def _needs_a_working_stop(asked: Question, answer: str) -> bool:
    """Ignoring a stop is never a variant."""
    return not asked.asked_when or (asked.yes_if_stops_are_ignored and answer == "yes")


def _withdrawn(judged: Judged) -> Judged:
    """What the cell says of the finish reason, the limit and the stream's form still holds."""
    judgement = judged.judgement
    if not judgement.stops or (judgement.text is None and judgement.verdict != "observed"):
        return judged
    answers = {
        name: answer
        for name, answer in judgement.answers.items()
        if not _needs_a_working_stop(question(name), answer)
    }
    at_limit = judgement.oracle.limit if judgement.oracle else None
    only_about_limit = at_limit and not unfinished_tail(judgement.text or "", judgement.stops)
    if answers == judgement.answers or judgement.verdict == "fail" or only_about_limit:
        return judged.revised(answers=answers)
    return judged.revised(
        answers=answers, verdict="inconclusive", variant=None, reason=Why.NO_STOP_HEEDED()
    )
