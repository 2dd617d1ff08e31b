"""What a session has gathered so far: judged, rated and recorded."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from stopcheck.config.retirement import end_warning
from stopcheck.config.workspace import Workspace
from stopcheck.errors import StopcheckError
from stopcheck.judge.pipeline import Measured, judge_column
from stopcheck.results.model import Column, Results
from stopcheck.results.rate import rate
from stopcheck.run.recording import Recorder
from stopcheck.run.session import Session
from stopcheck.spec.cases import Case

INTERRUPTED = "the run was interrupted"


class SessionResults:
    """Make it before the session starts, since it checks the cassettes that it is to write."""

    def __init__(
        self, session: Session, cases: Sequence[Case], record_in: Workspace | None
    ) -> None:
        self.session = session
        self._recorder = Recorder(session.target, cases, record_in) if record_in else None

    def checkpoint(self) -> Results:
        """Record what there is. The results are those of a run that was killed just now."""
        column = self.session.column
        return self._results(replace(column, notes=[*column.notes]), None, last=False)

    def final(self, problem: str | None = None) -> Results:
        """`problem` is what ended the session, if the user has to hear of it."""
        return self._results(self.session.column, problem, last=True)

    def _results(self, column: Column, problem: str | None, *, last: bool) -> Results:
        session, backend = self.session, self.session.backend
        done = session.gathered.copy()
        gathered = session.so_far(problem.splitlines()[0] if problem else INTERRUPTED)
        provider = session.target.provider
        cells = judge_column(column.id, (Measured(c, provider, g) for c, g in gathered.items()))
        if backend:
            column.requests, column.tokens = backend.requests, backend.tokens
            column.served_model = backend.served_model
            column.served_fingerprint = backend.served_fingerprint
            problem = problem or backend.fatal
        if session.resamples.spent:
            column.notes.append("The budget for confirming ran out. Raise it with --max-resamples.")
        if not problem and (warning := end_warning(provider, date.today())):
            column.notes.append(warning)
        if self._recorder:
            measured = {case: modes for case, modes in gathered.items() if case in done}
            gave_up = bool(backend and backend.fatal)
            try:
                self._recorder.save(column, measured, cells, gave_up=gave_up, last=last)
            except StopcheckError as error:
                problem = str(error)
        column.rating = rate(cells, session.target.baseline, problem)
        definitions = {case.name: case.definition for case in gathered}
        return Results(columns=[column], cells=cells, cases=definitions)
