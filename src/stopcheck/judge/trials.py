"""What the other mode, the control and the variations of a failing cell show of each finding."""

from collections.abc import Sequence
from dataclasses import replace

from stopcheck.base.crashes import crash_site
from stopcheck.evidence.exchange import Sample
from stopcheck.judge.judgement import Judged, Judgement
from stopcheck.judge.sample import Judge
from stopcheck.results.cell import Trial
from stopcheck.spec.findings import Trait, named
from stopcheck.spec.questions import hides
from stopcheck.spec.reasons import Why
from stopcheck.spec.terms import JUDGED
from stopcheck.spec.variations import CONDITIONS, MODE_CODES, Subject, changed, met_by


def subject_of(judged: Judged) -> Subject:
    judgement = judged.judgement
    case = judged.case.respelled(judged.evidence.spelling if judged.evidence else {})
    sent = judgement.with_stops
    if isinstance(case.spec.stop, str) and sent and isinstance(sent.sent.stop, list):
        case = changed(case, stop=[*case.stops]).respelled(case.spelling)
    rule = judgement.oracle.rule if judgement.oracle else case.expectation
    return Subject(case, rule, bool(judged.provider.tokenizer))


def with_trials(column: Sequence[Judged]) -> list[Judged]:
    by_key = {(each.case, each.mode): each for each in column}

    def tried(judged: Judged) -> Judged:
        twin = by_key.get((judged.case, "whole" if judged.mode == "stream" else "stream"))
        try:
            return replace(judged, trials=_trials(judged, twin))
        except Exception as error:  # the verdict does not rest on its trials
            said = Why.DETAIL(text=f"stopcheck crashed on its variations ({crash_site(error)})")
            return judged.revised(reason=judged.judgement.reason or said)

    return [tried(each) if each.judgement.findings else each for each in column]


def _trials(judged: Judged, twin: Judged | None) -> dict[str, Trial]:
    """By finding. `twin` is the same case in the other mode."""
    subject = subject_of(judged)
    rule = subject.rule
    codes = [MODE_CODES[judged.mode], *met_by(subject)]
    # With its tokens unknown or its match outside the answer, it may meet any condition on them.
    if not rule.exact_tokens or subject.case.question.stop_in in ("thinks", "calls", "format"):
        codes += [code for code, each in CONDITIONS.items() if each.needs_script]
    unstopped = _without_stops(judged)
    trials = {}
    for name in judged.judgement.findings:
        needs_no_stop = None if name in named(Trait.STATED) else _shows(unstopped, name)
        outcomes = _outcomes(name, judged, twin) if _is_steady(name, judged) else {}
        # A fault that needs no stop is looked for in the controls, where no other gets in the way.
        seen = {
            code: _without_stops(outcome) if needs_no_stop else outcome.judgement
            for code, outcome in outcomes.items()
        }
        shows = {code: _shows(seen.get(code), name) for code in codes}
        trials[name] = Trial(
            cleared=[code for code, shown in shows.items() if shown is False],
            remained=[code for code, shown in shows.items() if shown],
            untried=[code for code, shown in shows.items() if shown is None],
            without_stops=needs_no_stop,
            at_last_token=bool(rule.matches) and rule.generated == len(rule.bounds),
        )
    return trials


def _is_steady(name: str, judged: Judged) -> bool:
    """A variation is one reply, so it says nothing of a fault that one reply may not show."""
    in_one_reply = any(name in sample.findings for sample in judged.samples)
    return in_one_reply and name not in judged.judgement.intermittent


def _outcomes(name: str, judged: Judged, twin: Judged | None) -> dict[str, Judged]:
    """All that bears on a finding, by the condition that it lacks."""
    outcomes: dict[str, Judged] = {}
    if name not in named(Trait.STATED):
        if twin and name in twin.judgement.findings:
            outcomes |= _judged_variations(twin)
        outcomes |= _judged_variations(judged)
    if twin and twin.samples:
        outcomes[MODE_CODES[judged.mode]] = twin
    return outcomes


def _shows(outcome: Judgement | None, name: str) -> bool | None:
    """None if the outcome cannot tell."""
    if outcome is None or outcome.verdict not in JUDGED:
        return None
    if name in outcome.findings:
        return True
    return None if outcome.text is None or hides(outcome.findings, name) else False


def _judged_variations(judged: Judged) -> dict[str, Judged]:
    if judged.evidence is None:
        return {}
    outcomes = {}
    for sample in judged.evidence.samples:
        for code, (spec, mode, evidence) in sample.variations.items():
            if spec:
                case = replace(judged.case, spec=spec, spelling=evidence.spelling)
                judge = Judge(case, mode, judged.provider, evidence)
                varied = evidence.samples[0]
                judgement = judge.judge(varied)
                if mode != judged.mode or not _fails_only_alongside(judge, varied, judgement):
                    outcomes[code] = Judged(case, mode, judged.provider, judgement, evidence)
    return outcomes


def _fails_only_alongside(judge: Judge, sample: Sample, judgement: Judgement) -> bool:
    """A variation leaves the stops of other requests alone, so their faults say nothing of it."""
    if not sample.alongside:
        return False
    return judge.judge(replace(sample, alongside=())).findings != judgement.findings


def _without_stops(judged: Judged) -> Judgement | None:
    """The control is the variation that has no stop, so this one costs no request."""
    judgement = judged.judgement
    evidence = judged.evidence
    if not (evidence and judgement.sample and judgement.sample.control):
        return None
    if not (judgement.stops or judged.case.options):
        return judgement
    case = changed(judged.case, stop=None, variants={}, observe=None, options=None, alongside=[])
    sample = replace(judgement.sample, stops=(), reply=judgement.sample.control, variations={})
    judge = Judge(case.respelled(evidence.spelling), judged.mode, judged.provider, evidence)
    return judge.judge(sample)
