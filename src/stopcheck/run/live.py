"""The one way to measure. Caps, interrupts, checkpoints and crashes are handled here."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from stopcheck.base.crashes import crash_message
from stopcheck.base.storage import write_atomically
from stopcheck.errors import StopcheckError
from stopcheck.results import resultfile
from stopcheck.results.merge import concatenated
from stopcheck.results.model import Results
from stopcheck.run.session import OnProgress, Session
from stopcheck.run.task import Task

SAVE_EVERY = 2.0  # seconds
_MOST_SHARE_OF_SAVING = 0.05  # of a run's time
_SHUTDOWN_TIMEOUT = 8


@dataclass
class LiveRun:
    results: Results
    interrupted: bool = False


def measure(
    tasks: Sequence[Task],
    *,
    out: Path | None = None,
    on_progress: OnProgress = lambda column, done, total: None,
) -> LiveRun:
    """The cassettes and the results in `out` are kept up to date, so a kill loses only seconds."""
    jobs = [_Job(task, Session(task, on_progress)) for task in tasks]
    cases = [*dict.fromkeys(case for task in tasks for case in task.cases)]

    def checkpoint() -> None:
        if not (out or any(task.record_in for task in tasks)):
            return
        # What cannot be saved now is tried again at the end, where it is reported.
        with suppress(StopcheckError):
            results = concatenated((job.session.checkpoint() for job in jobs), cases)
            if out and any(job.session.gathered for job in jobs):
                write_atomically(out / "results.json", resultfile.lines(results))

    interrupted = False
    try:
        for job in jobs:
            threading.Thread(target=job.run, args=(jobs,), daemon=True).start()
        _wait(jobs, checkpoint)
    except KeyboardInterrupt:
        interrupted = True
        _stop(jobs, checkpoint)
    parts = (job.session.final(job.problem(interrupted=interrupted)) for job in jobs)
    return LiveRun(concatenated(parts, cases), interrupted)


class _Job:
    """One task in a thread of its own."""

    def __init__(self, task: Task, session: Session) -> None:
        self.task = task
        self.session = session
        self.failure: BaseException | None = None
        self.has_cells = threading.Event()
        # Not Thread.join: once Ctrl-C has broken into that, the thread counts as ended.
        self.done = threading.Event()

    def run(self, jobs: Sequence["_Job"]) -> None:
        try:
            with self.session as session:
                session.gather_all()
                if self.task.then:
                    self.task.then(session)
                self.has_cells.set()
                if self.task.causes:
                    self._wait_for_those_with_its_cap(jobs)
                    session.find_causes()
        except BaseException as failure:
            self.failure = failure
        finally:
            self.has_cells.set()
            self.done.set()

    def _wait_for_those_with_its_cap(self, jobs: Sequence["_Job"]) -> None:
        """Their cells need the cap more than any variation does."""
        cap = self.task.cap
        for job in jobs:
            if job.task.cap is cap and cap.most is not None:
                job.has_cells.wait()

    def problem(self, *, interrupted: bool) -> str | None:
        if isinstance(self.failure, StopcheckError):
            return str(self.failure)
        # Closing a backend under its workers can make them fail in any way.
        return crash_message(self.failure) if self.failure and not interrupted else None


def _wait(jobs: Sequence[_Job], checkpoint: Callable[[], None]) -> None:
    due = time.monotonic() + SAVE_EVERY
    for job in jobs:
        while not job.done.wait(max(due - time.monotonic(), 0)):
            before = time.thread_time()
            checkpoint()
            cost = time.thread_time() - before
            due = time.monotonic() + max(SAVE_EVERY, cost / _MOST_SHARE_OF_SAVING)


def _stop(jobs: Sequence[_Job], checkpoint: Callable[[], None]) -> None:
    started = [(job, backend) for job in jobs if (backend := job.session.backend)]
    for _, backend in started:
        backend.close()
    checkpoint()  # an engine may be slow to stop, and a kill may follow
    for job, _ in started:
        job.done.wait(_SHUTDOWN_TIMEOUT)
