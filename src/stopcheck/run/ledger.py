"""What a session has gathered so far: judged, rated and recorded."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from stopcheck.config.retirement import end_warning
from stopcheck.config.workspace import Workspace
from stopcheck.errors import StopcheckError
from stopcheck.evidence.exchange import Gathered
from stopcheck.judge.cell import cells_for
from stopcheck.judge.column import without_idle_passes
from stopcheck.results.model import Cell, Column, Results
from stopcheck.results.rate import rate
from stopcheck.run.recording import Recorder
from stopcheck.run.session import Session
from stopcheck.spec.cases import Case

INTERRUPTED = "the run was interrupted"


class Ledger:
    """Make it before the session starts, since it checks the cassettes that it is to write."""

    def __init__(
        self, session: Session, cases: Sequence[Case], record_in: Workspace | None
    ) -> None:
        self.session = session
        self._recorder = Recorder(session.target, cases, record_in) if record_in else None
        self._judged: dict[Case, tuple[Gathered, list[Cell]]] = {}

    def checkpoint(self) -> Results:
        """Record what there is. The results are those of a run that was killed just now."""
        column = self.session.column
        return self._results(replace(column, notes=[*column.notes]), None, last=False)

    def conclude(self, problem: str | None = None) -> Results:
        """`problem` is what ended the session, if the user has to hear of it."""
        return self._results(self.session.column, problem, last=True)

    def _results(self, column: Column, problem: str | None, *, last: bool) -> Results:
        session, backend = self.session, self.session.backend
        done = session.gathered.copy()
        gathered = session.so_far(problem.splitlines()[0] if problem else INTERRUPTED)
        cells = [cell for case, modes in gathered.items() for cell in self._cells(case, modes)]
        if backend:
            column.requests, column.tokens = backend.requests, backend.tokens
            column.served_model = backend.served_model
            column.served_fingerprint = backend.served_fingerprint
            problem = problem or backend.fatal
        if session.resamples.spent:
            column.notes.append("The budget for confirming ran out. Raise it with --max-resamples.")
        if not problem and (warning := end_warning(session.target.provider, date.today())):
            column.notes.append(warning)
        if self._recorder:
            measured = {case: modes for case, modes in gathered.items() if case in done}
            gave_up = bool(backend and backend.fatal)
            try:
                self._recorder.save(column, measured, cells, gave_up=gave_up, last=last)
            except StopcheckError as error:
                problem = str(error)
        cells = without_idle_passes(cells)
        column.rating = rate(cells, session.target.baseline, problem)
        definitions = {case.name: case.definition for case in gathered}
        return Results(columns=[column], cells=cells, cases=definitions)

    def _cells(self, case: Case, modes: Gathered) -> list[Cell]:
        """A session replaces a case's evidence and never changes it, so each is judged once."""
        known = self._judged.get(case)
        if known is None or known[0] is not modes:
            target = self.session.target
            cells = cells_for(case, target.column, target.provider, modes)
            known = self._judged[case] = modes, cells
        return known[1]
