"""All that a run asks again, with one thing changed, because of what a cell has shown.

Nothing is sent here. A plan that has several rounds reads what each has shown before it gives the
next. The requests of one round do not depend on each other, so they can go out together, and a
run asks the same at any concurrency.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from stopcheck.config.providers import Provider
from stopcheck.config.workspace import Workspace
from stopcheck.evidence.exchange import Sample
from stopcheck.judge.judgement import Judged, Judgement
from stopcheck.judge.sample import Judge
from stopcheck.judge.trials import subject_of, with_trials
from stopcheck.results.causes import absorbs
from stopcheck.results.cell import Trial
from stopcheck.sampling import plan
from stopcheck.spec.cases import Case
from stopcheck.spec.findings import Trait, finding, named
from stopcheck.spec.terms import EARLY_ENDS, MODES, Mode
from stopcheck.spec.variations import (
    AGAIN,
    CONDITIONS,
    COUNTER_TEST,
    MODE_CODES,
    Subject,
    changed,
    variations,
)

MOST_FOLLOW_UPS = 20  # cells
# A finding that this many single-purpose cases show needs no more of them.
_ENOUGH_TO_NAME = 2
# Of the cases that have one finding and meet the same conditions, so many are varied.
_MOST_ALIKE = 2
_MOST_PAID = 3  # cases of one finding, where the requests cost money
_MODES = frozenset(MODE_CODES.values())


class Change(NamedTuple):
    """A variation that is yet to be asked."""

    code: str
    of: Sample
    case: Case
    mode: Mode
    # With these, the case is the sample's own, and only its request is sent again.
    stops: tuple[str, ...] | None = None
    attempt: int = 0  # which of its cell's samples that is


# For the verdict: asked at once, since confirming and the baseline go by a finding's name.


def for_the_verdict(judge: Judge, sample: Sample) -> list[Change]:
    if sample.reply is None:
        return []
    attempt = len(judge.evidence.samples)
    if judge.case.told(judge.provider.stand_in) in EARLY_ENDS:
        # A cache may have kept the part that came.
        return [Change(AGAIN, sample, judge.case, judge.mode, sample.stops, attempt)]
    if stops := _counter_stops(judge, judge.judge(sample)):
        return [Change(COUNTER_TEST, sample, judge.case, judge.mode, stops, attempt)]
    return []


def _counter_stops(judge: Judge, judgement: Judgement) -> tuple[str, ...]:
    """Empty if no finding needs a counter-test, or if a paid one has had it on an earlier run."""
    accepted = judgement.signature == judge.evidence.known and not judge.provider.scripted
    if accepted or judgement.oracle is None or judgement.text is None:
        return ()
    for name in judgement.findings:
        if test := finding(name).counter_test:
            return test.stops(judgement.oracle.rule)
    return ()


# Follow-ups: a dense case names its own variations, which are cases, and so become cells.


def follow_up_cases(provider: Provider, cases: Sequence[Case]) -> dict[str, Case]:
    """Those that a run of these cases may add, by name."""
    if provider.tags:  # it has asked to run only those cases
        return {}
    wanted = {name for case in cases for name in case.spec.follow_ups}
    wanted -= {case.name for case in cases}
    known = _cases_in(Path.cwd()) if wanted else []
    return {case.name: case for case in known if case.name in wanted}


@cache
def _cases_in(folder: Path) -> list[Case]:
    """Read once for all the providers of a run."""
    return Workspace(folder).cases()


def follow_ups(
    possible: Mapping[str, Case], news: Mapping[tuple[Case, Mode], set[str]]
) -> Iterator[list[tuple[Case, Mode]]]:
    """Rounds of cells. `news` has each cell's new findings, and grows as the rounds are asked."""
    showing: Counter[str] = Counter()  # follow-ups, by finding
    given: list[tuple[Case, Mode]] = []
    for (dense, mode), findings in sorted(news.items(), key=_as_written):
        own = [possible[name] for name in dict.fromkeys(dense.spec.follow_ups) if name in possible]
        while True:
            needed = max((_ENOUGH_TO_NAME - showing[name] for name in findings), default=0)
            room = min(needed, MOST_FOLLOW_UPS - len(given))
            left = [(it, mode) for it in own if mode in it.modes and (it, mode) not in given]
            if room <= 0 or not left:
                break
            cells = left[:room]
            yield cells
            given += cells
            showing.update(name for cell in cells for name in news.get(cell, ()))


def _as_written(item: tuple[tuple[Case, Mode], set[str]]) -> tuple[int, str, int]:
    (case, mode), _ = item
    return case.line, case.name, MODES.index(mode)


# For the causes: asked last, of enough failing cells to tell the causes apart.


class _Varied(NamedTuple):
    finding: str
    case: Case
    trial: Trial


def for_the_causes(column: Sequence[Judged]) -> Iterator[list[Change]]:
    """Rounds, each of which varies at most one cell of any finding."""
    varied: list[_Varied] = []
    waiting = sorted((each for each in column if each.trials), key=_simplest_first)
    while waiting:
        chosen, waiting = _next_round(waiting, varied)
        yield [change for judged in chosen for change in _changes(judged)]
        for judged in chosen:
            both = with_trials([each for each in column if each.case is judged.case])
            trials = next(each.trials for each in both if each.mode == judged.mode)
            varied += [_Varied(name, judged.case, trial) for name, trial in trials.items()]


def _simplest_first(judged: Judged) -> tuple[int, int]:
    most_untried = max(len(trial.untried) for trial in judged.trials.values())
    return most_untried, len(judged.case.script)


def _next_round(
    waiting: Sequence[Judged], varied: Collection[_Varied]
) -> tuple[list[Judged], list[Judged]]:
    """The cells to vary now, and those that have to wait for what these will show."""
    chosen: list[Judged] = []
    later: list[Judged] = []
    undecided: set[str] = set()  # findings
    for judged in waiting:
        if undecided.intersection(judged.trials):
            later.append(judged)
        elif any(_is_open(judged, name, varied) for name in judged.trials):
            chosen.append(judged)
        else:
            continue
        undecided.update(judged.trials)
    return chosen, later


def _is_open(judged: Judged, name: str, varied: Collection[_Varied]) -> bool:
    """Whether varying this cell could still teach something of the finding."""
    trial = judged.trials[name]
    earlier = {
        each.case: each.trial
        for each in varied
        if each.finding == name and each.trial.without_stops == trial.without_stops
    }
    if judged.case in earlier or name in judged.judgement.intermittent:
        return False
    if name in named(Trait.STATED):
        return False
    if not judged.provider.scripted:
        accepted = judged.known and name in judged.known.findings
        if accepted or len(earlier) >= _MOST_PAID:
            return False
    # A fault that no change clears would absorb whatever this cell showed.
    possible = {*trial.cleared, *trial.untried}
    plain = (its.cleared for its in earlier.values() if _is_plain(its))
    if any({*codes} <= _MODES and absorbs(codes, possible) for codes in plain):
        return False
    alike = sum(_met(its) == _met(trial) for its in earlier.values())
    return alike < _MOST_ALIKE


def _is_plain(trial: Trial) -> bool:
    """Whether all was tried, in a cell too simple for two faults to meet in it."""
    narrow = {code for code in trial.remained if not CONDITIONS[code].broad}
    return not trial.untried and len(narrow - _MODES) < 2


def _met(trial: Trial) -> set[str]:
    """The conditions that the cell meets, but for its mode."""
    return {*trial.cleared, *trial.remained, *trial.untried} - _MODES


def _changes(judged: Judged) -> Iterator[Change]:
    sample = judged.judgement.sample
    assert sample is not None
    subject = subject_of(judged)
    for mode in MODES:
        if mode not in judged.case.modes:
            yield Change(MODE_CODES[judged.mode], sample, changed(subject.case), mode)
    for code, case in variations(subject):
        if _can_be_written(code, case, subject, judged):
            yield Change(code, sample, case, judged.mode)


def _can_be_written(code: str, case: Case, subject: Subject, judged: Judged) -> bool:
    """A change of tokens needs the scripted model, and a vocabulary that can write it."""
    condition = CONDITIONS[code]
    if not condition.needs_script:
        return True
    spelled = plan.spelled(case, judged.provider)
    if judged.way != "scripted" or not isinstance(spelled, Case):
        return False
    undone = not condition.broad and condition.holds(Subject(spelled, spelled.expectation))
    return not undone and spelled.script != subject.case.script
