"""A fault that hits only some replies, such as one bad replica's. No single cell can confirm it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import comb

from stopcheck.judge.confirm import claims, unsettled
from stopcheck.judge.judgement import Judged, Judgement
from stopcheck.judge.own_variation import in_controls
from stopcheck.results.recurrence import Recurrence
from stopcheck.spec.findings import Proof, finding
from stopcheck.spec.reasons import Why
from stopcheck.spec.terms import JUDGED, KNOWN_TEXT_WAYS

# The chance that replies would outdo their controls so far, if a stop made no difference.
_MOST_CHANCE = 1e-4
_TO_CLEAR = 6  # sound replies clear a finding
_FOR_EACH_REPEAT = 8  # more are needed each time that it shows again
_MOST_REPLIES = 60
# Fewer wrong replies than this are what any model gives now and then.
_LEAST_TO_DOUBT = 3


@dataclass(frozen=True)
class Tally:
    """One finding, over the cells in which some replies have it and others are sound."""

    finding: str
    cells: list[Judged]

    def _first(self, cell: Judged) -> int:
        return next(n for n, each in enumerate(cell.samples) if self.finding in each.findings)

    @cached_property
    def replies(self) -> list[Judgement]:
        """A cell is here because of its first wrong reply, so only the later ones are evidence."""
        later = (each for cell in self.cells for each in cell.samples[self._first(cell) + 1 :])
        return [each for each in later if each.verdict in JUDGED and not each.is_crash]

    @cached_property
    def wrong(self) -> int:
        return sum(self.finding in each.findings for each in self.replies)

    @cached_property
    def controls(self) -> int:
        return sum(in_controls(self.finding, cell.samples) for cell in self.cells)

    @property
    def is_proven(self) -> bool:
        both = self.wrong + self.controls
        ways = sum(comb(both, count) for count in range(self.controls + 1))
        return ways < _MOST_CHANCE * (1 << both)

    @property
    def is_cleared(self) -> bool:
        repeats = len(self.cells) - 1 + self.wrong
        unexplained = 0 if 2 * self.controls >= repeats else repeats - self.controls
        return len(self.replies) >= _TO_CLEAR + _FOR_EACH_REPEAT * unexplained

    @property
    def needs_samples(self) -> bool:
        spent = sum(len(cell.samples) - 1 for cell in self.cells)
        return not (self.is_proven or self.is_cleared) and spent < _MOST_REPLIES

    def applied(self, cell: Judged) -> Judged:
        if self.is_proven:
            shown = cell.judgement
            if self.finding not in shown.findings:
                shown = cell.samples[self._first(cell)]
            reason = Why.INTERMITTENT(
                wrong=self.wrong, replies=len(self.replies), controls=self.controls
            )
            shares = {**shown.intermittent, self.finding: round(self.wrong / len(self.replies), 2)}
            return replace(cell, judgement=replace(shown, reason=reason, intermittent=shares))
        excess = len(self.cells) + self.wrong - self.controls
        is_new = claims(cell.judgement, cell.known)
        if self.is_cleared or excess < _LEAST_TO_DOUBT or is_new:
            return cell
        return replace(cell, judgement=unsettled(cell.samples[self._first(cell)], cell.samples))


def recurrences(cell: Judged) -> dict[str, Recurrence]:
    """For each finding of an ordinary model's cell that has had a further reply since."""
    if cell.way in KNOWN_TEXT_WAYS or not cell.samples[1:]:
        return {}
    shown = sorted({name for sample in cell.samples for name in sample.findings})
    counts = (Tally(name, [cell]) for name in shown)
    return {
        each.finding: Recurrence(each.wrong, len(each.replies)) for each in counts if each.replies
    }


def tallies(column: Sequence[Judged]) -> list[Tally]:
    mixed = defaultdict[str, list[Judged]](list)
    for cell in column:
        if cell.way in KNOWN_TEXT_WAYS or not cell.samples[1:]:
            continue
        known = cell.known.findings if cell.known else ()
        new = [{*each.findings} - {*known} for each in cell.samples if each.verdict in JUDGED]
        if all(new):  # no reply is sound
            continue
        for name in sorted(set().union(*new)):
            # A flaky network also breaks off or fails only some replies.
            if finding(name).proof not in (Proof.WHOLE_DELIVERY, Proof.STEADY_BACKEND):
                mixed[name].append(cell)
    return [Tally(name, cells) for name, cells in mixed.items()]


def count_over_column(column: Sequence[Judged]) -> list[Judged]:
    revised = {(cell.case, cell.mode): cell for cell in column}
    for tally in tallies(column):
        for cell in tally.cells:
            revised[cell.case, cell.mode] = tally.applied(revised[cell.case, cell.mode])
    return list(revised.values())
