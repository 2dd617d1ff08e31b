"""What the other mode, the control and the variations of a failing cell show of each finding."""

from collections.abc import Sequence
from dataclasses import replace

from stopcheck.evidence.exchange import Variation
from stopcheck.judge.judgement import Judged, Judgement
from stopcheck.judge.sample import Judge
from stopcheck.results.cell import Trial
from stopcheck.spec.findings import Trait, named
from stopcheck.spec.questions import hides
from stopcheck.spec.terms import JUDGED
from stopcheck.spec.variations import CONDITIONS, MODE_CODES, Subject, changed, met_by


def subject_of(judged: Judged) -> Subject:
    judgement = judged.judgement
    case = judged.case.respelled(judged.evidence.spelling if judged.evidence else {})
    sent = judgement.sample and judgement.sample.reply
    if isinstance(case.spec.stop, str) and sent and isinstance(sent.sent.stop, list):
        case = changed(case, stop=[*case.stops]).respelled(case.spelling)
    rule = judgement.oracle.rule if judgement.oracle else case.expectation
    return Subject(case, rule, bool(judged.provider.tokenizer))


def with_trials(column: Sequence[Judged]) -> list[Judged]:
    by_key = {(each.case, each.mode): each for each in column}
    return [
        _tried(each, by_key.get((each.case, "whole" if each.mode == "stream" else "stream")))
        if each.judgement.findings
        else each
        for each in column
    ]


def _tried(judged: Judged, twin: Judged | None) -> Judged:
    subject, judgement = subject_of(judged), judged.judgement
    rule, mode = subject.rule, MODE_CODES[judged.mode]
    own, twins = _outcomes(judged), _outcomes(twin) if twin else {}
    unstopped, trials = _without_stops(judged), {}
    # Where the tokens are unknown, the cell may meet any condition that is about them.
    unseen = [c for c, each in CONDITIONS.items() if each.needs_script and not rule.exact_tokens]
    for name in judgement.findings:
        # A variation is one reply. It says nothing of a fault that one reply may not show.
        steady = name not in judgement.intermittent and any(
            name in sample.findings for sample in judged.samples
        )
        outcomes = dict(twins) if twin and name in twin.judgement.findings else {}
        outcomes = {} if name in named(Trait.STATED) else outcomes | own
        outcomes |= {mode: twin} if twin and twin.samples else {}
        # A fault that needs no stop is looked for in the controls, where no other gets in the way.
        needs_none = None if name in named(Trait.STATED) else _shows(unstopped, name)
        seen = {c: _without_stops(o) if needs_none else o.judgement for c, o in outcomes.items()}
        shows = {
            code: _shows(seen.get(code) if steady else None, name)
            for code in (mode, *met_by(subject), *unseen)
        }
        trials[name] = Trial(
            cleared=[code for code, shown in shows.items() if shown is False],
            remained=[code for code, shown in shows.items() if shown],
            untried=[code for code, shown in shows.items() if shown is None],
            without_stops=needs_none,
            at_last_token=bool(rule.matches) and rule.generated == len(rule.bounds),
        )
    return replace(judged, trials=trials)


def _shows(outcome: Judgement | None, name: str) -> bool | None:
    """None if the outcome cannot tell."""
    if outcome is None or outcome.verdict not in JUDGED:
        return None
    if name in outcome.findings:
        return True
    return None if outcome.text is None or hides(outcome.findings, name) else False


def _outcomes(judged: Judged) -> dict[str, Judged]:
    def outcome(variation: Variation) -> Judged:
        evidence = variation.evidence
        case = replace(judged.case, spec=variation.spec, spelling=evidence.spelling)
        cell = (case, variation.mode, judged.provider)
        return Judged(*cell, Judge(*cell, evidence).judge(evidence.samples[0]), evidence)

    variations = judged.evidence.variations if judged.evidence else {}
    return {code: outcome(variation) for code, variation in variations.items()}


def _without_stops(judged: Judged) -> Judgement | None:
    """The control is the variation that has no stop, so this one costs no request."""
    judgement, evidence = judged.judgement, judged.evidence
    if not (evidence and judgement.sample and judgement.sample.control):
        return None
    if not (judgement.stops or judged.case.options):
        return judgement
    case = changed(judged.case, stop=None, variants={}, observe=None, options=None, alongside=[])
    sample = replace(judgement.sample, stops=(), reply=judgement.sample.control, counter=None)
    judge = Judge(case.respelled(evidence.spelling), judged.mode, judged.provider, evidence)
    return judge.judge(sample)
