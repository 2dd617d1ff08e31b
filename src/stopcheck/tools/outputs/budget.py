"""Which cases of `try` each backend gets, so that the run fits its cap on requests."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from stopcheck.judge.confirm import MOST_SAMPLES, VARIANT_MARGIN
from stopcheck.results.model import Results
from stopcheck.run.target import Target
from stopcheck.run.task import Measuring, Task
from stopcheck.sampling.cost import cost
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import Why
from stopcheck.transport.limits import Allowance

USUAL_CAP = 100  # for each backend that does not serve the scripted model
_PLANNED_SHARE = 0.8  # of a cap. The rest is for confirming, retries and variations
_REQUESTS_A_SAMPLE = 3  # a reply, its control and a counter-test


class Wanted(NamedTuple):
    every: list[Case]
    ranked: list[Case]  # what to choose from if those do not fit, the most useful first
    essential: int  # so many of the ranked matter more than room for confirming
    only: Mapping[str, Collection[Case]] = {}  # by column, where a route gets only some

    def on(self, target: Target, cases: Sequence[Case]) -> list[Case]:
        allowed = self.only.get(target.column)
        return [case for case in cases if allowed is None or case in allowed]

    def planned(self, cases: Sequence[Case], targets: Sequence[Target]) -> int:
        """The requests, with a control beside each."""
        costs = (cost(self.on(it, cases), it.provider, every_control=True) for it in targets)
        return sum(each.requests for each in costs)

    def narrowed_to(self, targets: Sequence[Target]) -> "Wanted":
        if not self.only:
            return self
        allowed = {case for each in targets for case in self.only[each.column]}
        return self._replace(
            every=[case for case in self.every if case in allowed],
            ranked=[case for case in self.ranked if case in allowed],
        )


class Portion:
    """What some backends get, under the one cap that they share.

    The first round of cases leaves room for a control beside every request. A backend that has
    the cap to itself then goes on with further rounds, in the room that it did not need.
    """

    def __init__(self, wanted: Wanted, targets: Sequence[Target], cap: int | None) -> None:
        self.cap = Allowance(cap)
        self._targets = targets
        self.wanted = wanted = wanted.narrowed_to(targets)
        self.first_round = self._first_round(wanted)
        # What a sound backend gets. After the run, what this one got.
        self.cases = [*self.first_round]
        if len(targets) == 1 and self.first_round != wanted.every:
            while more := self._round(wanted.ranked[len(self.cases) :], self._least(self.cases)):
                self.cases += more

    def go_on(self, measuring: Measuring) -> None:
        count = len(self.first_round)
        while not measuring.halted and (more := self._round(self.cases[count:], self.cap.used)):
            measuring.add(more)
            count += len(more)
        del self.cases[count:]

    def _first_round(self, wanted: Wanted) -> list[Case]:
        cap = self.cap.most
        if cap is None or self._fitting(wanted.every, cap * _PLANNED_SHARE) == wanted.every:
            return wanted.every
        essential = _longest_start(
            wanted.ranked[: wanted.essential], lambda cases: self._least(cases) <= cap
        )
        return max(essential, self._fitting(wanted.ranked, cap * _PLANNED_SHARE), key=len)

    def _round(self, ranked: list[Case], used: int) -> list[Case]:
        """Little is left by now, so there has to be room to sample each check several times."""
        room = (self.cap.most or 0) * _PLANNED_SHARE - used
        return self._fitting(ranked, room / VARIANT_MARGIN)

    def _fitting(self, ranked: list[Case], room: float) -> list[Case]:
        return _longest_start(ranked, lambda it: self.wanted.planned(it, self._targets) <= room)

    def _least(self, cases: Sequence[Case]) -> int:
        """The requests that sound backends take."""
        return sum(cost(self.wanted.on(it, cases), it.provider).requests for it in self._targets)


class Budget:
    """`max_requests` is one cap for all backends. Without it, each has its own or none.

    A backend is a target for each of its routes.
    """

    def __init__(
        self, wanted: Wanted, backends: Sequence[Sequence[Target]], max_requests: int | None
    ) -> None:
        self.wanted = wanted
        self.targets = targets = [target for routes in backends for target in routes]
        self.portions: dict[str, Portion] = {}  # by column
        if max_requests:
            shared = Portion(wanted, targets, max_requests)
            self.portions = {each.column: shared for each in targets}
        else:
            for routes in filter(None, backends):
                portion = Portion(
                    wanted, routes, None if routes[0].provider.scripted else USUAL_CAP
                )
                self.portions |= {each.column: portion for each in routes}

    def tasks(self, max_resamples: int | None) -> list[Task]:
        tasks = []
        for each in self.targets:
            portion = self.portions[each.column]
            # A smaller budget for confirming would lose cells that the cap has room for.
            resamples = portion.cap.most if max_resamples is None else max_resamples
            cases = self.wanted.on(each, portion.first_round)
            tasks.append(Task(each, cases, portion.cap, resamples, portion.go_on))
        return tasks

    @property
    def cases(self) -> list[Case]:
        """Those that any backend gets."""
        return [*dict.fromkeys(case for each in self.portions.values() for case in each.cases)]

    @property
    def narrowed(self) -> dict[str, Portion]:
        """The portions that lack some of what is wanted."""
        return {name: it for name, it in self.portions.items() if {*it.wanted.every} - {*it.cases}}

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
        samples = VARIANT_MARGIN * self.wanted.planned(self.wanted.every, self.targets)
        confirming = MOST_SAMPLES * _REQUESTS_A_SAMPLE * len(self.targets)
        # Retries have no bound of their own, so a cap that ran out is at least doubled.
        ran_out = (each.cap.used for each in self.portions.values() if each.cap.spent)
        return max(samples + confirming, 2 * max(ran_out, default=0))


def _longest_start(cases: list[Case], fits: Callable[[list[Case]], bool]) -> list[Case]:
    """It tries short starts first, since a cap may take a hundredth of a large log's cases."""
    most = 1
    while most < len(cases) and fits(cases[:most]):
        most *= 4
    counts = range(1, min(most, len(cases)) + 1)
    return cases[: bisect_left(counts, True, key=lambda count: not fits(cases[:count]))]
