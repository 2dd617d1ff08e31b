"""One provider from launch to shutdown."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Self

from stopcheck.errors import HaltedError
from stopcheck.evidence.exchange import Evidence, Gathered
from stopcheck.judge.pipeline import Measured, judge_column
from stopcheck.results.model import Cell, now
from stopcheck.run.connect import connected
from stopcheck.run.target import Target
from stopcheck.run.workers import side_by_side
from stopcheck.sampling import plan
from stopcheck.sampling.cost import resample_budget
from stopcheck.sampling.follow_ups import FollowUps
from stopcheck.sampling.gather import Gatherer
from stopcheck.sampling.preflight import Setup, preflight
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import NotRun
from stopcheck.transport.backend import Backend
from stopcheck.transport.limits import Allowance


class Session:
    """Entering it raises StopcheckError for what the user can put right, such as a bad key."""

    def __init__(
        self,
        target: Target,
        cases: Sequence[Case],
        cap: Allowance | None = None,
        resamples: int | None = None,
    ) -> None:
        self.target, self.column = target, target.new_column()
        self.column.measured_at = now()
        self.gathered: dict[Case, Gathered] = {}
        self._cases, self._cap = cases, cap or Allowance(None)
        self.resamples = Allowance(resample_budget(cases, resamples))
        self._stack = ExitStack()
        self.backend: Backend | None = None
        self._gatherer: Gatherer | None = None
        self._follow_ups = FollowUps(target.provider, cases)

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self._open(stack)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def _open(self, stack: ExitStack) -> None:
        target = self.target
        cases = [*self._cases, *self._follow_ups.possible.values()]
        backend, read_version = stack.enter_context(connected(target, cases, self._cap))
        self.backend = backend
        try:
            setup = preflight(backend, self._cases)
            self.column.version = read_version()
        except HaltedError as halt:
            backend.halt(str(halt))
            setup = Setup()
        self._gatherer = Gatherer(
            backend, setup, target.baseline, self.resamples, self.column.notes
        )

    @property
    def halted(self) -> str | None:
        return self.backend.halted if self.backend else None

    def gather(self, case: Case) -> Gathered:
        assert self._gatherer is not None
        gathered = self.gathered[case] = self._gatherer.gather(case)
        return gathered

    def measure(self, case: Case) -> list[Cell]:
        measured = Measured(case, self.target.provider, self.gather(case))
        return judge_column(self.column.id, [measured])

    def gather_all(self, on_case: Callable[[], None]) -> None:
        # Core cases go first, so that a cap or an outage costs the least.
        ordered = sorted(self._cases, key=lambda case: "core" not in case.spec.tags)

        def work(case: Case) -> None:
            self.gather(case)
            on_case()

        side_by_side(work, ordered, self.target.provider.concurrency)
        self._follow_up()

    def _follow_up(self) -> None:
        """Run the single-purpose cases that name what a dense one has newly shown."""
        assert self._gatherer is not None
        for case, mode in self._follow_ups.after(self._gatherer.news):
            if self.halted or (mode in self.gathered.get(case, {})):
                continue
            if isinstance(evidence := self._gatherer.evidence(case, mode), Evidence):
                evidence.follow_up = True
                self.gathered[case] = {**self.gathered.get(case, {}), mode: evidence}

    def so_far(self, reason: str) -> dict[Case, Gathered]:
        """Every case in order, with `reason` as the error of those not yet gathered."""
        gathered: dict[Case, Gathered] = {}
        for case in self._cases:
            way = plan.way_for(case, self.target.provider)
            missing = way if isinstance(way, NotRun) else Evidence(way, halted=reason)
            gathered[case] = self.gathered.get(case) or dict.fromkeys(case.modes, missing)
        return gathered | self.gathered.copy()
