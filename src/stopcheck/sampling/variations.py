"""Which failing cells are varied, and the one sample that each variation gets."""

from collections import Counter
from collections.abc import Collection, Sequence

from stopcheck.evidence.exchange import Evidence, Variation
from stopcheck.judge.judgement import Judged
from stopcheck.judge.trials import subject_of, with_trials
from stopcheck.results.causes import absorbs
from stopcheck.results.cell import Trial
from stopcheck.sampling import plan
from stopcheck.sampling.gather import Gatherer
from stopcheck.spec.cases import Case
from stopcheck.spec.findings import Trait, named
from stopcheck.spec.terms import MODES, Mode
from stopcheck.spec.variations import CONDITIONS, MODE_CODES, Subject, changed, variations

# Of the cases that have one finding and meet the same conditions, so many are varied.
_MOST_ALIKE = 2
_MOST_PAID = 3  # cases of one finding, where the requests cost money


def vary(column: Sequence[Judged], gatherer: Gatherer) -> None:
    """Adds variations to the evidence of enough cells to tell the causes apart."""
    done: list[tuple[str, Case, Trial]] = []  # by finding
    failing = [each for each in column if each.trials]
    for judged in sorted(failing, key=lambda each: (_most_untried(each), len(each.case.script))):
        if not any(_is_open(judged, name, done) for name in judged.trials):
            continue
        assert judged.evidence is not None
        for code, case, mode in _planned(judged):
            if evidence := gatherer.sampled_once(case, mode):
                added = {code: Variation(case.spec, mode, evidence)}
                judged.evidence.variations = judged.evidence.variations | added
        both = with_trials([each for each in column if each.case is judged.case])
        trials = next(each.trials for each in both if each.mode == judged.mode)
        done += [(name, judged.case, trial) for name, trial in trials.items()]


def _most_untried(judged: Judged) -> int:
    return max(len(trial.untried) for trial in judged.trials.values())


def _is_open(judged: Judged, name: str, done: Collection[tuple[str, Case, Trial]]) -> bool:
    """Whether varying this cell could still teach something of the finding."""
    trial, evidence = judged.trials[name], judged.evidence or Evidence("scripted")
    same = ((case, its) for found, case, its in done if found == name)
    earlier = {case: its for case, its in same if its.without_stops == trial.without_stops}
    if judged.case in earlier or name in judged.judgement.intermittent:
        return False
    if name in named(Trait.STATED):
        return False
    if not judged.provider.scripted:
        accepted = evidence.known and name in evidence.known.findings
        if accepted or len(earlier) >= _MOST_PAID:
            return False
    possible, modes = {*trial.cleared, *trial.untried}, {*MODE_CODES.values()}
    # A fault that no change clears would absorb whatever this cell showed.
    plain = (its.cleared for its in earlier.values() if _is_plain(its))
    if any({*codes} <= modes and absorbs(codes, possible) for codes in plain):
        return False
    alike = Counter(_met(its) - modes for its in earlier.values())
    return alike[_met(trial) - modes] < _MOST_ALIKE


def _is_plain(trial: Trial) -> bool:
    """Whether all was tried, in a cell too simple for two faults to meet in it."""
    narrow = [code for code in trial.remained if not CONDITIONS[code].broad]
    return not trial.untried and len({*narrow} - {*MODE_CODES.values()}) < 2


def _met(trial: Trial) -> frozenset[str]:
    return frozenset([*trial.cleared, *trial.remained, *trial.untried])


def _planned(judged: Judged) -> list[tuple[str, Case, Mode]]:
    subject, provider = subject_of(judged), judged.provider
    others = [mode for mode in MODES if mode not in judged.case.modes]
    planned = [(MODE_CODES[judged.mode], changed(subject.case), mode) for mode in others]
    for code, case in variations(subject):
        record, spelled = CONDITIONS[code], plan.spelled(case, provider)
        if record.needs_script:
            if not (judged.way == "scripted" and isinstance(spelled, Case)):
                continue
            # A real vocabulary may have no way to write the change.
            undone = not record.broad and record.holds(Subject(spelled, spelled.expectation))
            if undone or spelled.script == subject.case.script:
                continue
        planned.append((code, case, judged.mode))
    return planned
