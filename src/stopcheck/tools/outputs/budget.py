"""Which cases of `try` each backend gets, so that the run fits its cap on requests."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from stopcheck.judge.confirm import MOST_SAMPLES, VARIANT_MARGIN
from stopcheck.results.model import Results
from stopcheck.run.target import Target
from stopcheck.sampling.cost import Portion, cost
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import Why
from stopcheck.transport.limits import Allowance

USUAL_CAP = 100  # for each backend that does not serve the scripted model
_PLANNED_SHARE = 0.8  # of a cap. The rest, with each control that is not needed, is for confirming
_REQUESTS_A_SAMPLE = 3  # a reply, its control and a counter-test


class Wanted(NamedTuple):
    every: list[Case]
    ranked: list[Case]  # what to choose from if those do not fit, the most useful first
    essential: int  # so many of the ranked matter more than room for confirming


class Budget:
    """`max_requests` is one cap for all backends. Without it, each has its own or none."""

    def __init__(
        self,
        wanted: Wanted,
        targets: Sequence[Target],
        max_requests: int | None,
        max_resamples: int | None,
    ) -> None:
        self.wanted = wanted
        self._targets = targets
        self.portions: dict[str, Portion] = {}
        for group in [targets] if max_requests else [[each] for each in targets]:
            is_free = all(each.provider.scripted for each in group)
            cap = max_requests or (None if is_free else USUAL_CAP)
            cases = _fitting(wanted, group, cap) if cap else wanted.every
            # A smaller budget for confirming would lose cells that the cap has room for.
            resamples = cap if max_resamples is None else max_resamples
            portion = Portion(cases, Allowance(cap), resamples)
            self.portions |= {each.column: portion for each in group}

    @property
    def cases(self) -> list[Case]:
        """Those that any backend gets."""
        return [*dict.fromkeys(case for each in self.portions.values() for case in each.cases)]

    @property
    def narrowed(self) -> dict[str, Portion]:
        """The portions that lack some of what is wanted."""
        return {name: p for name, p in self.portions.items() if p.cases != self.wanted.every}

    def cut_short(self, results: Results) -> list[str]:
        """The backends that reached their cap with checks still open."""
        return [
            name
            for name, cells in results.by_column().items()
            if self.portions[name].cap.spent
            and any(c.is_lost or c.reason_code in (Why.UNSETTLED, Why.UNCONFIRMED) for c in cells)
        ]

    def rate_as_unmeasured(self, results: Results, names: Collection[str]) -> None:
        """So that no report shows these backends as green."""
        for column in results.columns:
            if column.id in names and column.rating and column.rating.status == "ok":
                column.rating.status = "unmeasured"
                column.rating.summary = "the cap on requests left some of it untried"

    @property
    def covering_cap(self) -> int:
        """Enough for every case, even if each shows a variant and a fault needs confirming."""
        samples = VARIANT_MARGIN * _planned(self.wanted.every, self._targets)
        confirming = MOST_SAMPLES * _REQUESTS_A_SAMPLE * len(self._targets)
        # Retries have no bound of their own, so a cap that ran out is at least doubled.
        ran_out = (each.cap.used for each in self.portions.values() if each.cap.spent)
        return max(samples + confirming, 2 * max(ran_out, default=0))


def _planned(cases: Sequence[Case], targets: Sequence[Target]) -> int:
    return sum(cost(cases, each.provider, every_control=True).requests for each in targets)


def _fitting(wanted: Wanted, targets: Sequence[Target], cap: int) -> list[Case]:
    def leaves_room(cases: list[Case]) -> bool:
        return _planned(cases, targets) <= cap * _PLANNED_SHARE

    def barely_fits(cases: list[Case]) -> bool:
        return sum(cost(cases, each.provider).requests for each in targets) <= cap

    if leaves_room(wanted.every):
        return wanted.every
    essential = _longest_start(wanted.ranked[: wanted.essential], barely_fits)
    return max(essential, _longest_start(wanted.ranked, leaves_room), key=len)


def _longest_start(cases: list[Case], fits: Callable[[list[Case]], bool]) -> list[Case]:
    counts = range(1, len(cases) + 1)
    return cases[: bisect_left(counts, True, key=lambda count: not fits(cases[:count]))]
