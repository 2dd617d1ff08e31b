"""One provider from launch to shutdown, and its results so far."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from datetime import date
from typing import Self

from stopcheck.config.providers import Provider
from stopcheck.config.retirement import end_warning
from stopcheck.config.workspace import cases_for
from stopcheck.errors import HaltedError, StopcheckError
from stopcheck.evidence.exchange import Evidence, Gathered
from stopcheck.judge.pipeline import Measured, judge_column, judged_column
from stopcheck.results.cell import Cell
from stopcheck.results.model import Column, Results, now
from stopcheck.results.rate import rate
from stopcheck.run.connect import connected
from stopcheck.run.recording import Recorder
from stopcheck.run.snippets import add_snippets
from stopcheck.run.task import Task
from stopcheck.sampling import plan, variations
from stopcheck.sampling.cost import resample_budget
from stopcheck.sampling.gather import Gatherer
from stopcheck.sampling.preflight import Setup, preflight
from stopcheck.sampling.workers import side_by_side
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import NotRun
from stopcheck.spec.terms import Mode
from stopcheck.transport.backend import Backend
from stopcheck.transport.limits import Allowance

INTERRUPTED = "the run was interrupted"

OnProgress = Callable[[str, int, int], None]  # a column, the cases that it has done, and all


class Session:
    """Entering it raises StopcheckError for what the user can put right, such as a bad key."""

    def __init__(self, task: Task, on_progress: OnProgress) -> None:
        self.target = target = task.target
        self._cases = cases = cases_for(target.provider, task.cases)
        self._cap = task.cap
        self._on_progress = on_progress
        self._recorder = Recorder(target, cases, task.record_in) if task.record_in else None
        self.column = target.new_column()
        self.column.measured_at = now()
        self.gathered: dict[Case, Gathered] = {}
        self.resamples = Allowance(resample_budget(cases, task.resamples))
        self._stack = ExitStack()
        self.backend: Backend | None = None
        self._measured = False  # every cell has its evidence, and nothing had halted the backend
        self._follow_ups = variations.follow_up_cases(target.provider, cases)

    def __enter__(self) -> Self:
        cases = [*self._cases, *self._follow_ups.values()]
        with ExitStack() as stack:
            backend, read_version = stack.enter_context(connected(self.target, cases, self._cap))
            self.backend = backend
            try:
                setup = preflight(backend, self._cases)
                self.column.version = read_version()
            except HaltedError as halt:
                backend.halt(str(halt))
                setup = Setup()
            self._gatherer = Gatherer(
                backend, setup, self.target.baseline, self.resamples, self.column.notes
            )
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    @property
    def halted(self) -> str | None:
        return self.backend.halted if self.backend else None

    @property
    def crashes(self) -> int:
        return self.backend.crashes if self.backend else 0

    def cells(self) -> list[Cell]:
        return self._judge(self.gathered)

    def add(self, cases: Sequence[Case]) -> None:
        self._cases = [*self._cases, *cases]
        self.gather_all()

    def aside(self, case: Case) -> list[Cell]:
        return self._judge({case: self._gatherer.gather(case)})

    def gather_all(self) -> None:
        """The evidence of each case that has none yet."""

        def gather(case: Case) -> None:
            self.gathered[case] = self._gatherer.gather(case)
            self._on_progress(self.column.id, len(self.gathered), len(self._cases))

        pending = [case for case in self._cases if case not in self.gathered]
        side_by_side(gather, sorted(pending, key=_turn), _workers_for(self.target.provider))
        self._gatherer.confirmer.settle_column()
        with self._gatherer.sparing_the_run():
            for cells in variations.follow_ups(self._follow_ups, self._gatherer.confirmer.news):
                self._follow_up([(c, mode) for c, mode in cells if not self._has(c, mode)])

    def _has(self, case: Case, mode: Mode) -> bool:
        return mode in self.gathered.get(case, {})

    def _follow_up(self, cells: Sequence[tuple[Case, Mode]]) -> None:
        asked: dict[tuple[Case, Mode], Evidence | NotRun] = {}

        def gather(cell: tuple[Case, Mode]) -> None:
            if not self.halted:
                asked[cell] = self._gatherer.evidence(*cell)

        side_by_side(gather, cells, self.target.provider.concurrency)
        for case, mode in cells:
            if isinstance(evidence := asked.get((case, mode)), Evidence):
                evidence.follow_up = True
                self.gathered[case] = {**self.gathered.get(case, {}), mode: evidence}

    def find_causes(self) -> None:
        """Vary the failing cells. Nothing that happens from here on touches the rating."""
        if self.halted:
            return
        self._measured = True
        # Not in the order in which they were answered, so that every run varies the same cells.
        cases = dict.fromkeys([*sorted(self._cases, key=_turn), *self.gathered])
        measured = (Measured(case, self.target.provider, self.gathered[case]) for case in cases)
        with suppress(HaltedError), self._gatherer.sparing_the_run():
            for changes in variations.for_the_causes(judged_column(measured)):
                self._gatherer.vary(changes)

    def _judge(self, gathered: Mapping[Case, Gathered]) -> list[Cell]:
        measured = (Measured(case, self.target.provider, it) for case, it in gathered.items())
        cells = judge_column(self.column.id, measured)
        add_snippets(cells, gathered, self.target)
        return cells

    def _so_far(self, reason: str) -> dict[Case, Gathered]:
        """Every case in order, with `reason` as the error of those not yet gathered."""
        gathered: dict[Case, Gathered] = {}
        for case in self._cases:
            way = plan.way_for(case, self.target.provider)
            missing = way if isinstance(way, NotRun) else Evidence(way, halted=reason)
            gathered[case] = self.gathered.get(case) or dict.fromkeys(case.modes, missing)
        return gathered | self.gathered.copy()

    def checkpoint(self) -> Results:
        """Record what there is. The results are those of a run that was killed just now."""
        return self._results(replace(self.column, notes=[*self.column.notes]), None, last=False)

    def final(self, problem: str | None = None) -> Results:
        """`problem` is what ended the session, if the user has to hear of it."""
        return self._results(self.column, problem, last=True)

    def _results(self, column: Column, problem: str | None, *, last: bool) -> Results:
        done = self.gathered.copy()
        backend = self.backend
        gathered = self._so_far(problem.splitlines()[0] if problem else INTERRUPTED)
        cells = self._judge(gathered)
        fatal = backend.fatal if backend and not self._measured else None
        problem = problem or fatal
        if backend:
            column.requests = backend.requests
            column.tokens = backend.tokens
            column.served_model = backend.served_model
            column.served_fingerprint = backend.served_fingerprint
        if self.resamples.spent:
            column.notes.append("The budget for confirming ran out. Raise it with --max-resamples.")
        if not problem and (warning := end_warning(self.target.provider, date.today())):
            column.notes.append(warning)
        if self._recorder:
            measured = {case: modes for case, modes in gathered.items() if case in done}
            try:
                self._recorder.save(column, measured, cells, gave_up=bool(fatal), last=last)
            except StopcheckError as error:
                problem = str(error)
        column.rating = rate(
            cells, self.target.baseline, problem, to_complete=self.target.accept_command
        )
        definitions = {case.name: case.definition for case in gathered}
        return Results(columns=[column], cells=cells, cases=definitions)


def _workers_for(provider: Provider) -> int:
    """A spare one uses the backend while another judges a reply, or waits for a shared control.

    On an ordinary model each finished case saves the later ones a control, so none starts early.
    """
    spare = provider.concurrency // 2 if provider.scripted else 0
    return provider.concurrency + spare


def _turn(case: Case) -> tuple[bool, bool]:
    """Core cases go first, so that a cap or an outage costs the least.

    Those in which the upstream fails go last, since a gateway may then stop calling it for a while.
    """
    return "core" not in case.spec.tags, bool(case.upstream)
