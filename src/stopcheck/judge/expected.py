"""What a user wrote under `expect` and `variants`. It holds exactly, whatever else is sound."""

from dataclasses import replace

from stopcheck.base.visible import quoted, shortened
from stopcheck.judge.delivery import Meanings
from stopcheck.judge.judgement import Judgement
from stopcheck.judge.oracle import Oracle
from stopcheck.judge.text import surviving_stop
from stopcheck.protocols.base import Choice
from stopcheck.spec.case_format import Expect
from stopcheck.spec.cases import Case
from stopcheck.spec.findings import Effect, effects, finding
from stopcheck.spec.reasons import Why
from stopcheck.spec.terms import JUDGED, verdict_for

_FINDING = "not-as-expected"
_MOST_SHOWN = 80


def enforced(case: Case, judgement: Judgement, meanings: Meanings) -> Judgement:
    """The judgement of a sample by the reference rule, held to what the case states too."""
    exchange = judgement.with_stops
    if not (exchange and (case.spec.expect or case.has_exact_variants)):
        return judgement
    if judgement.is_for(Why.STOPS_REFUSED) or judgement.is_for(Why.TAKES_NO_STOP):
        return _failed(judgement, f"the case expects a reply, and {judgement.reason}")
    if exchange.reply is None:
        return judgement
    choices = list(exchange.reply.choices.values()) or [exchange.reply.first]
    if case.has_own_text:
        return _of_known_text(case, judgement, choices, meanings)
    return _of_own_wording(case, judgement, choices, meanings)


def _of_known_text(
    case: Case, judgement: Judgement, choices: list[Choice], meanings: Meanings
) -> Judgement:
    oracle = judgement.oracle
    has_other_name = effects(judgement.findings) - {Effect.BESIDE_TEXT}
    if oracle is None or judgement.verdict not in JUDGED or has_other_name:
        return judgement
    if case.has_exact_variants and (text := _unlisted_text(case, oracle, choices)) is not None:
        # The variant that the rule's allowance for whitespace had named is not this reply's.
        answers = {name: it for name, it in judgement.answers.items() if name != case.question.id}
        unnamed = replace(judgement, variant=None, answers=answers)
        return _failed(unnamed, f"no variant of the case has the text {_shown(text)}")
    if case.spec.expect is None:
        return judgement
    expect = oracle.moved(case.spec.expect)
    if all(expect.unmet_by(text) for text in oracle.rule.texts):
        lack = Why.UNMET(
            what="did not write what expect needs", wrote=_shown(oracle.rule.unstopped)
        )
        return Judgement("inconclusive", lack, sample=judgement.sample, oracle=oracle)
    if any(finding(name).severity == "finish" for name in judgement.findings):
        expect = expect.model_copy(update={"finish": None})
    unmet = _unmet(case, expect, choices, meanings)
    return _failed(judgement, unmet) if unmet else judgement


def _of_own_wording(
    case: Case, judgement: Judgement, choices: list[Choice], meanings: Meanings
) -> Judgement:
    """However the model words its reply, `expect` has to hold. So one reply proves a failure."""
    if case.spec.expect is None or judgement.certain or judgement.verdict == "error":
        return judgement
    # Any other finding may come of another wording than the control's.
    sure = tuple(name for name in judgement.findings if finding(name).severity == "wire")
    if unmet := _unmet(case, case.spec.expect, choices, meanings):
        return _failed(replace(judgement, findings=sure, answers={}, certain=True), unmet)
    if not (judgement.oracle and _ends_at_a_stop(judgement.oracle, choices, meanings)):
        return judgement
    reworded = replace(
        judgement, verdict=verdict_for(sure, None), findings=sure, answers={}, reason=Why.REWORDED()
    )
    return replace(judgement, if_reworded=reworded)


def _ends_at_a_stop(oracle: Oracle, choices: list[Choice], meanings: Meanings) -> bool:
    """Whether the control has a stop, and each choice lacks one and says that one ended it."""
    return bool(oracle.rule.matches) and all(
        "stop_sequence" in meanings.get(choice.finish or "", ())
        and not surviving_stop(choice.text, oracle.rule.stops)
        for choice in choices
    )


def _unlisted_text(case: Case, oracle: Oracle, choices: list[Choice]) -> str | None:
    listed = {oracle.moved(variant).text for variant in case.spec.variants.values()}
    texts = (_text_of(choice, case) for choice in choices)
    return next((text for text in texts if text not in listed), None)


def _unmet(case: Case, expect: Expect, choices: list[Choice], meanings: Meanings) -> str | None:
    for choice in choices:
        text = _text_of(choice, case)
        if wanted := expect.unmet_by(text):
            return f"it expects {wanted}, and got {_shown(text)}"
        # A reply with no finish reason is the rule's to judge, since an adapter need give none.
        if expect.finish and choice.finish and expect.finish not in meanings.get(choice.finish, ()):
            return f"it expects the finish {expect.finish}, and got {_shown(choice.finish)}"
    return None


def _text_of(choice: Choice, case: Case) -> str:
    """Without a prefill, which some APIs repeat."""
    return choice.text.removeprefix(case.conversation.prefill or "")


def _shown(text: str) -> str:
    """The end, where a stop acts."""
    return quoted(shortened(text[::-1], _MOST_SHOWN)[::-1])


def _failed(judgement: Judgement, detail: str) -> Judgement:
    findings = tuple(sorted({*judgement.findings, _FINDING}))
    return replace(judgement, verdict="fail", findings=findings, reason=Why.DETAIL(text=detail))
