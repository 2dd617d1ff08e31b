"""Measuring providers side by side, each to its own end."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from stopcheck.config.workspace import Workspace
from stopcheck.errors import StopcheckError
from stopcheck.judge.cell import cells_for
from stopcheck.results import baseline
from stopcheck.results.model import Cell, Rating, Results
from stopcheck.run import recording
from stopcheck.run.limits import Allowance
from stopcheck.run.session import Session
from stopcheck.run.target import Target
from stopcheck.spec.cases import Case

INTERRUPTED = "the run was interrupted"
_SHUTDOWN_PATIENCE = 8


@dataclass
class LiveRun:
    results: Results
    interrupted: bool = False


def run_live(
    targets: Sequence[Target],
    cases: Sequence[Case],
    *,
    record_in: Workspace | None = None,
    max_requests: int | None = None,
    max_resamples: int | None = None,
    on_case: Callable[[str], None] = lambda column: None,
) -> LiveRun:
    cap = Allowance(max_requests)
    sessions = [Session(target, cases, cap, max_resamples) for target in targets]
    failures: dict[str, BaseException] = {}
    # Not Thread.join: once Ctrl-C has broken into that, the thread counts as ended.
    done = {session.column.id: threading.Event() for session in sessions}

    def measure(session: Session) -> None:
        try:
            with session:
                session.gather_all(lambda: on_case(session.column.id))
        except BaseException as failure:
            failures[session.column.id] = failure
        finally:
            done[session.column.id].set()

    run = LiveRun(Results(cases={case.name: case.definition for case in cases}))
    try:
        for session in sessions:
            threading.Thread(target=measure, args=[session], daemon=True).start()
        for event in done.values():
            event.wait()
    except KeyboardInterrupt:
        run.interrupted = True
        for session in sessions:
            if session.backend:
                session.backend.close()
                done[session.column.id].wait(_SHUTDOWN_PATIENCE)
    for session in sessions:
        failure = failures.get(session.column.id)
        if failure and not isinstance(failure, StopcheckError) and not run.interrupted:
            raise failure
        problem = str(failure) if isinstance(failure, StopcheckError) else None
        run.results.columns.append(session.column)
        run.results.cells += conclude(session, problem, record_in)
    return run


def conclude(session: Session, problem: str | None, record_in: Workspace | None) -> list[Cell]:
    """Judge, record and rate whatever the session has gathered."""
    column, target, backend = session.column, session.target, session.backend
    gathered = session.so_far(problem.splitlines()[0] if problem else INTERRUPTED)
    cells = [
        cell
        for case, modes in gathered.items()
        for cell in cells_for(case, column.id, target.provider, modes)
    ]
    if backend:
        column.requests = backend.requests
        problem = problem or backend.fatal
    if session.resamples.spent:
        column.notes.append("The budget for confirming ran out. Raise it with --max-resamples.")
    if record_in and session.gathered:
        try:
            measured = {case: gathered[case] for case in gathered if case in session.gathered}
            recording.record(target, column, measured, cells, record_in)
        except StopcheckError as error:
            problem = str(error)
    column.rating = Rating("broken", problem) if problem else baseline.rate(cells, target.baseline)
    return cells
