"""Causes: the failing cells of a column, grouped by the conditions that experiments found."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Any

from stopcheck.results.cell import Cell, Trial
from stopcheck.results.matrix import by_finding, rank_of
from stopcheck.results.model import Column
from stopcheck.spec.findings import Effect, Severity, finding
from stopcheck.spec.variations import CONDITIONS, MODE_CODES, condition

Codes = frozenset[str]

_MODES = frozenset(MODE_CODES.values())
_RANKS = {name: rank for rank, name in enumerate(CONDITIONS)}
_MISSES = ("stop-ignored", "stop-not-forwarded", "kept-generating")
# What a missed stop looks like where little or nothing follows the match.
_SIGNS_OF_A_MISS = ("match-returned", "prefix-leaked", "wrong-finish", "wrong-stop-named")


@dataclass(frozen=True)
class Cause:
    findings: list[str]  # the first names it, and the others follow from that one
    when: list[str]  # the codes of its conditions
    cells: list[Cell]  # the clearest first
    varied: bool = False  # if not, nothing but its mode is known of its conditions
    without_stops: bool = False
    known: Mapping[str, Any] = field(default_factory=dict)  # the provider's note, with its name
    blame: str | None = None  # in a stack, the piece that has it
    joined: tuple[Codes, ...] = ()  # the conditions of each cause that was joined into this one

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
    def triggers(self) -> Codes:
        """Its conditions other than the mode."""
        return frozenset(self.when) - _MODES

    @property
    def alternatives(self) -> list[list[str]]:
        """Sets of further conditions. It needs one of them, if there are any."""
        further = {codes.difference(self.when) for codes in self.joined}
        least = (codes for codes in further if not any(other < codes for other in further))
        return sorted(_named(codes) for codes in least if codes)

    @property
    def rank(self) -> tuple[int, int, int]:
        return rank_of(self.finding, self.cells)

    def including(self, other: "Cause") -> "Cause":
        cells = {id(cell): cell for cell in (*self.cells, *other.cells)}
        findings = list(dict.fromkeys([*self.findings, *other.findings]))
        return replace(self, findings=findings, cells=list(cells.values()))


def absorbs(smaller: Collection[str], larger: Collection[str]) -> bool:
    """Whether a fault with the smaller set of conditions could be cleared by all of the larger."""
    more = {*larger} - {*smaller}
    return {*smaller} <= {*larger} and not any(condition(code).firm for code in more)


def causes_in(column: Column, cells: Iterable[Cell]) -> list[Cause]:
    """The worst first. What is known of them is added last, and changes nothing else."""
    showing = by_finding(cells)
    found: list[Cause] = []
    for name, its in showing.items():
        shown = [cell.diagnosis.trial(name).without_stops for cell in its]
        akin = (name, *_SIGNS_OF_A_MISS) if name in _MISSES else (name,)
        known = {
            frozenset(c.diagnosis.trial(each).cleared)
            for each in akin
            for c in showing.get(each, ())
        }
        usual = True in shown and False not in shown
        alike: dict[tuple[bool, str | None], list[Cell]] = defaultdict(list)
        for cell, has in zip(its, shown, strict=True):
            alike[usual if has is None else has, cell.diagnosis.owners.get(name)].append(cell)
        for without_stops, owner in sorted(alike, key=str):
            found += _by_conditions(name, alike[without_stops, owner], known, without_stops)
    causes: list[Cause] = []
    for cause in sorted(found, key=lambda each: (each.finding not in _MISSES, each.rank)):
        at = next((n for n, other in enumerate(causes) if _follows(cause, other)), None)
        if at is None:
            causes.append(cause)
        else:
            causes[at] = causes[at].including(cause)
    return sorted((_noted(cause, column) for cause in causes), key=lambda cause: cause.rank)


def _noted(cause: Cause, column: Column) -> Cause:
    """The note that names the most of its conditions, and of those the last."""
    fitting = [
        {"name": name, **note}
        for name, note in reversed(column.known.items())
        if cause.finding in note["findings"]
        and {*note["when"]} <= {*cause.when}
        and note.get("piece") == cause.blame
    ]
    return replace(cause, known=max(fitting, key=lambda note: len(note["when"]), default={}))


def distinct(causes: Iterable[Cause]) -> list[Cause]:
    """One for each fault of a product, however many routes have it, and however it shows."""
    joined: list[Cause] = []
    for cause in sorted(causes, key=lambda each: (not each.varied, each.rank)):
        at = next((n for n, other in enumerate(joined) if _is_same(cause, other)), None)
        if at is None:
            joined.append(cause)
            continue
        first = joined[at]
        when = [code for code in first.when if _may_need(cause, code) or not cause.varied]
        both = first.without_stops and cause.without_stops
        ways = first.joined or (frozenset(first.when),)
        ways += (frozenset(cause.when),) * (cause.varied and cause.finding == first.finding)
        joined[at] = replace(first.including(cause), when=when, without_stops=both, joined=ways)
    return sorted(joined, key=lambda cause: cause.rank)


def _may_need(cause: Cause, code: str) -> bool:
    trials = (
        cell.diagnosis.trial(cause.finding)
        for cell in cause.cells
        if cause.finding in cell.findings
    )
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


def _by_conditions(
    name: str, cells: Sequence[Cell], known: Collection[Codes], without_stops: bool
) -> list[Cause]:
    trials = [cell.diagnosis.trial(name) for cell in cells]
    # For each cell, the conditions that it surely has and those that it may have.
    bounds = [(frozenset(trial.cleared), _possible(trial, known)) for trial in trials]
    sets: list[Codes] = []
    varied = [bool({*trial.cleared, *trial.remained} - _MODES) for trial in trials]
    doubts = [(not v, len(p - s), len(s)) for v, (s, p) in zip(varied, bounds, strict=True)]
    for sure, possible in (bounds[n] for n in sorted(range(len(bounds)), key=doubts.__getitem__)):
        if not any(_fits(codes, sure, possible) for codes in sets):
            sets = [*(codes for codes in sets if not absorbs(sure, codes)), sure]
    sets.sort(key=lambda codes: -sum(not condition(code).broad for code in codes))
    members: dict[Codes, list[int]] = defaultdict(list)
    for index, (sure, possible) in enumerate(bounds):
        members[next(codes for codes in sets if _fits(codes, sure, possible))].append(index)
    return [
        Cause(
            [name],
            _named(codes),
            [cells[n] for n in its],
            varied=any(varied[n] for n in its),
            without_stops=without_stops,
            blame=cells[0].diagnosis.owners.get(name),
        )
        for codes, its in members.items()
    ]


def _possible(trial: Trial, known: Collection[Codes]) -> Codes:
    """In a cell that two faults hit at once, no single change clears the finding."""
    sure = frozenset(trial.cleared)
    met = sure.union(trial.remained, trial.untried)
    others = [codes - sure - _MODES for codes in known if sure < codes <= met]
    narrow = [{code for code in codes if not condition(code).broad} for codes in others]
    twofold = any(one.isdisjoint(other) for one, other in combinations(filter(None, narrow), 2))
    return met if twofold else sure.union(trial.untried)


def _fits(codes: Codes, sure: Codes, possible: Codes) -> bool:
    return codes <= possible and absorbs(codes, codes | sure)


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
