"""The one comparison: how the cells of a new side differ from an old side's.

Ids, times, chunking and a model's own words never count.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from stopcheck.evidence.exchange import Signature
from stopcheck.results import matrix
from stopcheck.results.baseline import Accepted, accepted_shares, risen
from stopcheck.results.cell import Cell
from stopcheck.results.changes import KINDS, UNSUPPORTED, Change, KindName, changes_in
from stopcheck.results.flat_cell import flattened
from stopcheck.results.gaps import gap_in
from stopcheck.results.rating import Status
from stopcheck.results.side import Side
from stopcheck.results.text_changes import text_change
from stopcheck.spec import upgrade
from stopcheck.spec.questions import QUESTIONS, question
from stopcheck.spec.reasons import Why
from stopcheck.spec.terms import JUDGED, SETTLED

FailOn = Literal["change", "regression"]
Absence = Literal["new", "edited", "unmeasured"]  # why a cell has no counterpart to go by


class Pair(NamedTuple):
    was: Signature | None  # None if the old side has no verdict on it
    old: Cell | None  # a baseline has no cells
    new: Cell


@dataclass
class Changed:
    """The cells that show one change."""

    change: Change
    occasion: str = ""  # when the finding shows, if that tells two faults apart
    pairs: list[Pair] = field(default_factory=list)  # in the order of the cases
    share: float | None = None  # of a rise, the share of replies now

    @property
    def is_regression(self) -> bool:
        """Anything but a fix, or one sound behaviour in place of another."""
        if self.change.kind == "text":
            return any(pair.new.verdict == "fail" for pair in self.pairs)
        return KINDS[self.change.kind].is_worse or self.change.now == UNSUPPORTED


@dataclass
class Comparison:
    old: Side | None
    new: Side
    changes: list[Changed] = field(default_factory=list)  # the worst first
    compared: int = 0  # with no old side, the cells that were judged
    missed: Counter[str] = field(default_factory=Counter)  # the other selected cells, by why
    absent: dict[str, Absence] = field(default_factory=dict)  # by cell key
    newer: list[str] = field(default_factory=list)  # cells shipped after the user's files were made
    # What this release finds, and the one that made the old side could not see. By cell key.
    newly_seen: dict[str, list[str]] = field(default_factory=dict)
    accepted: dict[str, str] = field(default_factory=dict)  # users' reasons, by finding or case
    problem: str | None = None  # why the new side could not run
    gap: str | None = None  # why too little was compared

    def counted(self, fail_on: FailOn = "change") -> list[Changed]:
        """The changes that make it red."""
        return [each for each in self.changes if fail_on == "change" or each.is_regression]

    def status(self, fail_on: FailOn = "change") -> Status:
        if self.problem:
            return "broken"
        if kinds := {each.change.kind for each in self.counted(fail_on)}:
            return "failed" if kinds == {"failure"} else "changed"
        return "unmeasured" if self.gap else "ok"

    @property
    def changed_keys(self) -> set[str]:
        """The cells that both sides have a verdict on, and that differ."""
        return {pair.new.key for each in self.changes for pair in each.pairs if pair.was}


def compare(old: Side | None, new: Side) -> Comparison:
    """With no old side, every failure is a change."""
    return _Comparing(old, new).finished()


class _Comparing:
    def __init__(self, old: Side | None, new: Side) -> None:
        self._result = Comparison(old, new)
        self._old = old or Side()
        self._new = new
        self._cells = list(_in_play(self._old, new))
        self._groups: dict[tuple[Change, str], list[Pair]] = defaultdict(list)
        # An accepted fault that hits only some replies shows in other cells on each run.
        shown = {name for cell in self._cells for name in cell.findings}
        self._roaming = shown.intersection(accepted_shares(self._old.verdicts))

    def finished(self) -> Comparison:
        result = self._result
        selected = []
        for cell in self._cells:
            if self._is_newer(cell):
                self._set_aside(cell)
            elif not cell.source.follow_up:
                selected.append(cell)
                self._count(self._enter(cell))
            elif self._adds_something(cell):
                self._enter(cell)
        result.changes = self._changes()
        crashes = (cell.reason for cell in self._cells if cell.reason_code == Why.CRASHED)
        result.problem = self._new.problem or next(crashes, None)
        gap = gap_in(self._as_if_unchanged(selected), result.old, has_newer=bool(result.newer))
        result.gap = gap or self._new.doubt
        return result

    def _is_newer(self, cell: Cell) -> bool:
        if self._new.could_not_record(cell):
            return True
        # An upgrade must not turn a baseline red. Between two columns, any failure is news.
        is_excused = self._old.is_baseline or not cell.findings
        return cell.verdict in SETTLED and is_excused and self._old.predates(cell)

    def _set_aside(self, cell: Cell) -> None:
        self._result.newer.append(cell.key)
        if unknown := [name for name in cell.findings if name not in self._old.findings]:
            self._result.newly_seen[cell.key] = unknown

    def _adds_something(self, follow_up: Cell) -> bool:
        """An accepted fault sets off its follow-ups on every run."""
        is_accepted = follow_up.findings and self._old.findings.issuperset(follow_up.findings)
        return follow_up.verdict in SETTLED and not is_accepted

    def _count(self, why_not: str | None) -> None:
        if why_not:
            self._result.missed[why_not] += 1
        else:
            self._result.compared += 1

    def _enter(self, cell: Cell) -> str | None:
        """Returns why the cell could not be compared, if so."""
        is_held = cell.key in self._old.verdicts
        if cell.verdict not in SETTLED:
            if is_held:
                self._result.absent[cell.key] = "unmeasured"
            return cell.gist
        if entry := self._old.verdict_on(cell):
            self._set_against(entry, cell)
            return None
        is_failure = not self._roaming.issuperset(cell.findings)
        if is_failure:
            for name in cell.findings:
                self._groups[Change("failure", name), ""].append(Pair(None, None, cell))
        if self._result.old is None:
            return None if cell.verdict in JUDGED else cell.gist
        if is_failure or not cell.source.follow_up:
            self._result.absent[cell.key] = "edited" if is_held else "new"
        return "edited since the baseline" if is_held else "not in the baseline"

    def _set_against(self, entry: Accepted, cell: Cell) -> None:
        pair = Pair(entry.signature, self._old.by_key.get(cell.key), cell)
        differing = {*entry.findings} ^ {*cell.findings}
        is_same = differing <= self._roaming if differing else entry.signature == cell.signature
        for topic, reason in entry.reasons.items():
            if is_same or topic in cell.findings:
                self._result.accepted[topic] = reason
        if is_same:
            if pair.old and not differing and (change := text_change(pair.old, cell)):
                self._groups[change, ""].append(pair)
            return
        was = entry.signature.marks
        now = cell.signature.marks
        if upgrade.only_the_judge_differs(entry.release, was, now, flattened(cell)):
            self._result.newly_seen[cell.key] = sorted(now - was)
            return
        for change in changes_in(entry.signature, cell):
            if change.name in self._roaming:
                continue
            faulty = cell if change.name in cell.findings else pair.old
            self._groups[change, occasion_of(change.name, faulty)].append(pair)

    def _changes(self) -> list[Changed]:
        _doubt_fixes(self._groups)
        for change, pair in _across_ways(self._old, self._new):
            self._groups.setdefault((change, ""), [pair])
        changes = [Changed(*key, pairs) for key, pairs in self._groups.items()]
        changes += self._rises()
        return sorted(changes, key=lambda each: (each.change.rank, -len(each.pairs)))

    def _rises(self) -> Iterator[Changed]:
        for name, share in risen(self._cells, self._old.verdicts).items():
            showing = (cell for cell in self._cells if name in cell.diagnosis.recurrence)
            pairs = [Pair(it.signature, self._old.by_key.get(it.key), it) for it in showing]
            yield Changed(Change("rise", name), pairs=pairs, share=share)

    def _as_if_unchanged(self, cells: Sequence[Cell]) -> list[Cell]:
        """A cell that changed was compared, even if it now answers other questions."""
        changed = self._result.changed_keys
        return [self._old.by_key.get(it.key, it) if it.key in changed else it for it in cells]


def _in_play(old: Side, new: Side) -> Iterator[Cell]:
    """The new cells. A pair is only as well measured as the worse of the two."""
    are_unlike = bool(old.cells) and _nature(old) != _nature(new)

    def is_apart(side: Side, cell: Cell) -> bool:
        if cell.reason_code == Why.UNRECORDED and side.is_recording:
            return True
        return are_unlike and cell.verdict == "skipped" and not cell.is_lost

    for cell in new.cells:
        was = old.by_key.get(cell.key)
        if is_apart(new, cell) or (was and (is_apart(old, was) or old.could_not_record(was))):
            continue
        if was is None or was.verdict in SETTLED or cell.verdict not in SETTLED:
            yield cell
        else:
            has_new_finding = not old.findings.issuperset(cell.findings)
            yield cell if has_new_finding and not was.is_lost else was


def _nature(side: Side) -> tuple[str, bool]:
    return side.column.protocol, side.column.scripted


def occasion_of(name: str, cell: Cell | None) -> str:
    """When the cell shows that finding, if another question has it on another occasion."""
    answers = cell.answers if cell else {}
    denied = (question(asked) for asked, answer in answers.items() if answer == "no")
    return next((each.occasion for each in denied if name in each.broken_by and each.occasion), "")


def _doubt_fixes(groups: dict[tuple[Change, str], list[Pair]]) -> None:
    """Where another fault stands in most of a finding's cells, the few clean ones prove no fix."""
    kinds: tuple[KindName, ...] = ("replaced", "hidden")
    for fix, occasion in [key for key in groups if key[0].kind == "fix"]:
        masked = [groups.get((replace(fix, kind=kind), occasion), []) for kind in kinds]
        if sum(map(len, masked)) >= len(groups[fix, occasion]):
            max(masked, key=len).extend(groups.pop((fix, occasion)))


def _across_ways(old: Side, new: Side) -> Iterator[tuple[Change, Pair]]:
    """A hosted API and an engine may answer the same question through different cases."""
    if not old.cells or old.column.scripted == new.column.scripted:
        return
    covered = set[str]()
    for cell in new.cells:
        if cell.verdict in SETTLED and old.verdict_on(cell):
            covered |= cell.answers.keys() & old.by_key[cell.key].answers.keys()
    before = matrix.summary_of(old.column, old.cells).answers
    after = matrix.summary_of(new.column, new.cells).answers
    for name in (name for name in QUESTIONS if name not in covered):
        was = before.get(name, matrix.Answer())
        now = after.get(name, matrix.Answer())
        if was.evidence and now.evidence and was.measured != now.measured:
            change = Change(_kind_between(was, now), name, was.measured or "", now.measured or "")
            yield change, Pair(was.evidence.signature, was.evidence, now.evidence)


def _kind_between(was: matrix.Answer, now: matrix.Answer) -> KindName:
    if now.wrong:
        return "fault"
    return "fix" if was.wrong else "variant"
