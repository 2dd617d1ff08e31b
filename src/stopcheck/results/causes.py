"""Causes: the failing cells of a column, grouped by the conditions that experiments found."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Any, NamedTuple

from stopcheck.results.cell import Cell, Trial
from stopcheck.results.ordering import by_finding, rank_of
from stopcheck.spec.findings import Effect, Severity, Trait, finding, named
from stopcheck.spec.variations import CONDITIONS, MODE_CODES, condition

Codes = frozenset[str]
Notes = Mapping[str, Mapping[str, Any]]  # a provider's notes on its faults, by name

_MODES = frozenset(MODE_CODES.values())
_RANKS = {name: rank for rank, name in enumerate(CONDITIONS)}
_MISSES = named(Trait.MISS)
_SIGNS_OF_A_MISS = named(Trait.SIGN_OF_MISS)


@dataclass(frozen=True)
class Cause:
    findings: list[str]  # the first names it, and the others follow from that one
    when: list[str]  # the codes of its conditions
    cells: list[Cell]  # the clearest first
    varied: bool = False  # if not, nothing but its mode is known of its conditions
    without_stops: bool = False
    known: Mapping[str, Any] = field(default_factory=dict)  # the provider's note, with its name
    blame: str | None = None  # in a stack, the piece that has it

    @property
    def intended(self) -> bool:
        return bool(self.known.get("intended"))

    @property
    def finding(self) -> str:
        return self.findings[0]

    @property
    def severity(self) -> Severity:
        return finding(self.finding).severity

    @property
    def cases(self) -> set[str]:
        return {cell.case for cell in self.cells}

    @property
    def showing(self) -> list[Cell]:
        """The cells with the finding that names it. The others have only one that follows."""
        return [cell for cell in self.cells if self.finding in cell.findings]

    @property
    def triggers(self) -> Codes:
        """Its conditions other than the mode."""
        return frozenset(self.when) - _MODES

    @property
    def rank(self) -> tuple[int, int, int]:
        return rank_of(self.finding, self.cells)

    def including(self, other: "Cause") -> "Cause":
        cells = {id(cell): cell for cell in (*self.cells, *other.cells)}
        findings = list(dict.fromkeys([*self.findings, *other.findings]))
        return replace(self, findings=findings, cells=list(cells.values()))


def absorbs(smaller: Collection[str], larger: Collection[str]) -> bool:
    """Whether a fault with the smaller set of conditions could be cleared by all of the larger."""
    if not {*smaller} <= {*larger}:
        return False
    own = [condition(code) for code in {*smaller} - _MODES]
    more = [condition(code) for code in {*larger} - {*smaller}]
    # Other tokens leave a stop's letters as they are, so they clear no fault of those alone.
    is_of_letters = own and all(each.broad and not each.retokenises for each in own)
    if is_of_letters and any(each.retokenises for each in more):
        return False
    return not any(each.firm for each in more)


def causes_in(cells: Iterable[Cell], notes: Notes) -> list[Cause]:
    """The worst first. What is known of them is added last, and changes nothing else."""
    showing = by_finding(cells)
    found = [cause for name in showing for cause in _of_finding(name, showing)]
    causes: list[Cause] = []
    for cause in sorted(found, key=lambda each: (each.finding not in _MISSES, each.rank)):
        at = next((at for at, other in enumerate(causes) if _follows(cause, other)), None)
        if at is None:
            causes.append(cause)
        else:
            causes[at] = causes[at].including(cause)
    return sorted((_noted(cause, notes) for cause in causes), key=lambda cause: cause.rank)


def _of_finding(name: str, showing: Mapping[str, Sequence[Cell]]) -> Iterator[Cause]:
    akin = (name, *_SIGNS_OF_A_MISS) if name in _MISSES else (name,)
    seen_sets = {
        frozenset(cell.diagnosis.trial(each).cleared)
        for each in akin
        for cell in showing.get(each, ())
    }
    in_controls = [cell.diagnosis.trial(name).without_stops for cell in showing[name]]
    # A cell whose control cannot tell goes with the others, if they agree.
    usual = True in in_controls and False not in in_controls
    alike: dict[tuple[bool, str | None], list[Cell]] = defaultdict(list)
    for cell, in_control in zip(showing[name], in_controls, strict=True):
        without_stops = usual if in_control is None else in_control
        alike[without_stops, cell.diagnosis.owners.get(name)].append(cell)
    for without_stops, owner in sorted(alike, key=str):
        for cause in _by_conditions(name, alike[without_stops, owner], seen_sets):
            yield replace(cause, without_stops=without_stops, blame=owner)


def _noted(cause: Cause, notes: Notes) -> Cause:
    """The note that names the most of its conditions, and of those the last."""
    fitting = [
        {"name": name, **note}
        for name, note in reversed([*notes.items()])
        if cause.finding in note["findings"]
        and {*note["when"]} <= {*cause.when}
        and note.get("piece") == cause.blame
    ]
    return replace(cause, known=max(fitting, key=_conditions_in, default={}))


def _conditions_in(note: Mapping[str, Any]) -> int:
    return len(note["when"]) + bool(note.get("formats"))


def distinct(causes: Iterable[Cause]) -> list[Cause]:
    """One for each fault of a product, however many routes have it, and however it shows."""
    faults: list[Cause] = []
    for cause in sorted(causes, key=lambda each: (not each.varied, each.rank)):
        at = next((at for at, other in enumerate(faults) if _is_same(cause, other)), None)
        if at is None:
            faults.append(cause)
        else:
            faults[at] = _joined(faults[at], cause)
    return sorted(faults, key=lambda cause: cause.rank)


def _joined(first: Cause, other: Cause) -> Cause:
    return replace(
        first.including(other),
        when=[code for code in first.when if not other.varied or _may_need(other, code)],
        without_stops=first.without_stops and other.without_stops,
    )


def _may_need(cause: Cause, code: str) -> bool:
    trials = (cell.diagnosis.trial(cause.finding) for cell in cause.showing)
    return code in cause.when or all(code in (*each.cleared, *each.untried) for each in trials)


def _is_same(cause: Cause, other: Cause) -> bool:
    if cause.known or other.known:
        return cause.known.get("name") == other.known.get("name")
    if (cause.finding, cause.without_stops) != (other.finding, other.without_stops):
        return False
    if cause.cells[0].column == other.cells[0].column:
        return False
    smaller, larger = sorted((cause.triggers, other.triggers), key=len)
    return not cause.varied or smaller == larger or (bool(smaller) and absorbs(smaller, larger))


class _Bounds(NamedTuple):
    """The conditions that one cell surely has, and those that it may have."""

    cell: Cell
    sure: Codes
    possible: Codes
    varied: bool

    @property
    def doubt(self) -> tuple[bool, int, int]:
        return not self.varied, len(self.possible - self.sure), len(self.sure)

    def fits(self, codes: Codes) -> bool:
        return codes <= self.possible and absorbs(codes, codes | self.sure)


def _by_conditions(name: str, cells: Sequence[Cell], seen_sets: Collection[Codes]) -> list[Cause]:
    bounds = [_bounds(cell, cell.diagnosis.trial(name), seen_sets) for cell in cells]
    sets: list[Codes] = []
    for each in sorted(bounds, key=lambda each: each.doubt):
        if not any(map(each.fits, sets)):
            sets = [*(codes for codes in sets if not absorbs(each.sure, codes)), each.sure]
    sets.sort(key=lambda codes: -sum(not condition(code).broad for code in codes))
    members: dict[Codes, list[_Bounds]] = defaultdict(list)
    for each in bounds:
        members[next(filter(each.fits, sets))].append(each)
    return [
        Cause([name], _named(codes), [it.cell for it in its], any(it.varied for it in its))
        for codes, its in members.items()
    ]


def _bounds(cell: Cell, trial: Trial, seen_sets: Collection[Codes]) -> _Bounds:
    varied = bool({*trial.cleared, *trial.remained} - _MODES)
    return _Bounds(cell, frozenset(trial.cleared), _possible(trial, seen_sets), varied)


def _possible(trial: Trial, seen_sets: Collection[Codes]) -> Codes:
    """In a cell that two faults hit at once, no single change clears the finding."""
    sure = frozenset(trial.cleared)
    met = sure.union(trial.remained, trial.untried)
    others = [codes - sure - _MODES for codes in seen_sets if sure < codes <= met]
    narrow = [{code for code in codes if not condition(code).broad} for codes in others]
    twofold = any(one.isdisjoint(other) for one, other in combinations(filter(None, narrow), 2))
    return met if twofold else sure.union(trial.untried)


def _named(codes: Codes) -> list[str]:
    narrow = {code for code in codes if not condition(code).broad}
    return sorted(narrow if narrow - _MODES else codes, key=lambda code: _RANKS.get(code, -1))


def _follows(cause: Cause, other: Cause) -> bool:
    """Whether `cause` is only another sign of `other`."""
    if (cause.without_stops, cause.blame) != (other.without_stops, other.blame):
        return False
    no_reply = {finding(each.finding).effect is Effect.NO_REPLY for each in (cause, other)}
    if other.triggers and cause.when == other.when and len(no_reply) == 1:
        return True
    if other.finding not in _MISSES or cause.finding not in _SIGNS_OF_A_MISS:
        return False
    trials = [cell.diagnosis.trial(cause.finding) for cell in cause.cells]
    meets = all(_may_need(cause, code) for code in other.when)
    explained = other.triggers and other.triggers <= cause.triggers
    return meets and bool(explained or all(trial.at_last_token for trial in trials))
