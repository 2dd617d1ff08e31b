"""Further samples, until each cell is settled, and then until the column as a whole is."""

import threading
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from stopcheck.errors import HaltedError
from stopcheck.judge import confirm, intermittent
from stopcheck.judge.judgement import Judged, Judgement
from stopcheck.judge.own_variation import in_controls
from stopcheck.results.baseline import Baseline, accepted_shares, is_steady
from stopcheck.results.recurrence import Recurrence
from stopcheck.sampling.sampler import Sampler
from stopcheck.spec.cases import Case
from stopcheck.spec.terms import Mode, cell_key
from stopcheck.transport.limits import Allowance

# A finding wavers once the column's controls have shown it so many times.
_LEAST_TO_WAVER = 2


@dataclass
class _Cell:
    case: Case
    sampler: Sampler
    judgements: list[Judgement] = field(default_factory=list)
    confirmed: set[str] = field(default_factory=set)

    def sample(self) -> None:
        sample = self.sampler.take(self.judgements)
        self.sampler.judge.evidence.samples.append(sample)
        self.judgements.append(self.sampler.judge.judge(sample))

    @property
    def decision(self) -> confirm.Decision:
        return confirm.decide(self.judgements, self.sampler.judge.evidence)

    @property
    def claims(self) -> set[str]:
        known = self.sampler.judge.evidence.known
        return {claim for each in self.judgements for claim in confirm.claims(each, known)}

    @property
    def key(self) -> str:
        return cell_key(self.case.name, self.sampler.judge.mode)

    @property
    def shown(self) -> set[str]:
        return {name for each in self.judgements for name in each.findings}

    @property
    def always_shown(self) -> set[str]:
        if len(self.judgements) < confirm.ALARM_MARGIN:
            return set()
        return self.confirmed.intersection(*(each.findings for each in self.judgements))

    @property
    def judged(self) -> Judged:
        judge = self.sampler.judge
        samples = tuple(self.judgements)
        judgement = self.decision.judgement
        return Judged(self.case, judge.mode, judge.provider, judgement, judge.evidence, samples)


class Confirmer:
    def __init__(self, resamples: Allowance, baseline: Baseline) -> None:
        self._resamples = resamples
        self._baseline = baseline
        self._shares = accepted_shares(baseline)
        # One cell confirms at a time, so that the others can build on it.
        self._lock = threading.Lock()
        self._backing: Counter[str] = Counter()
        self._resampled: dict[tuple[Case, Mode], _Cell] = {}
        # The findings that each cell has shown and its baseline does not have.
        self.news: dict[tuple[Case, Mode], set[str]] = {}

    def settle_cell(self, case: Case, sampler: Sampler) -> None:
        cell = _Cell(case, sampler)
        judge = sampler.judge
        judge.evidence.backing = dict(self._backing)
        try:
            cell.sample()
            if cell.claims or not cell.decision.settled or cell.shown & self._shares.keys():
                with self._lock:
                    judge.evidence.backing = dict(self._backing)
                    cell.judgements[0] = judge.judge(judge.evidence.samples[0])
                    self._resampled[case, judge.mode] = cell
                    self._settle(cell)
        except HaltedError as halt:
            judge.evidence.halted = str(halt)
        made = cell.claims
        judge.evidence.backing = {c: n for c, n in judge.evidence.backing.items() if c in made}

    def settle_column(self) -> None:
        """What the later cells have shown can reopen the earlier ones."""
        cells = {k: c for k, c in self._resampled.items() if not c.sampler.judge.evidence.halted}
        with suppress(HaltedError):
            for cell in cells.values():
                self._settle(cell)
            while wanted := self._to_tally(cells) or self._to_watch(cells):
                if not self._resamples.take():
                    return
                wanted.sample()
                self._settle(wanted)

    def _to_tally(self, cells: dict[tuple[Case, Mode], _Cell]) -> _Cell | None:
        """A cell whose next reply could prove or clear a new intermittent finding."""
        tallies = intermittent.tallies([cell.judged for cell in cells.values()])
        # A finding that one cell shows every time needs no count to be believed.
        steady = {name for cell in cells.values() for name in cell.always_shown}
        wanted = (each for each in tallies if each.needs_samples and each.finding not in steady)
        return _least_sampled(cells[it.case, it.mode] for each in wanted for it in each.cells)

    def _to_watch(self, cells: dict[tuple[Case, Mode], _Cell]) -> _Cell | None:
        """A cell whose next reply could show that an accepted intermittent finding has risen."""
        for name, share in self._shares.items():
            showing = [
                cell
                for cell in cells.values()
                if name in cell.shown and not is_steady(name, self._baseline.get(cell.key))
            ]
            counts = (intermittent.recurrences(cell.judged) for cell in showing)
            total = Recurrence.total(each.get(name, Recurrence()) for each in counts)
            if showing and total.needs_replies(share):
                return _least_sampled(showing)
        return None

    def _settle(self, cell: _Cell) -> None:
        evidence = cell.sampler.judge.evidence
        try:
            while True:
                evidence.wavering = tuple(sorted(filter(self._wavers, cell.claims)))
                if cell.decision.settled or not self._resamples.take():
                    break
                cell.sample()
        except HaltedError as halt:
            evidence.halted = str(halt)
            raise
        judgement, settled = cell.decision
        if not settled and confirm.open_doubt(cell.judgements, evidence):
            evidence.halted = "the budget for confirming ran out"
        before = cell.confirmed
        cell.confirmed = confirm.claims(judgement, evidence.known)
        self._backing = self._backing + Counter(cell.confirmed) - Counter(before)
        self.news[cell.case, cell.sampler.judge.mode] = cell.confirmed & {*judgement.findings}

    def _wavers(self, finding: str) -> bool:
        cells = (cell for cell in self._resampled.values() if finding in cell.claims)
        return sum(in_controls(finding, cell.judgements) for cell in cells) >= _LEAST_TO_WAVER


def _least_sampled(cells: Iterable[_Cell]) -> _Cell | None:
    return min(cells, key=lambda cell: len(cell.judgements), default=None)
