"""Measuring several providers at once, and saving the results as they come in."""

import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from stopcheck.base.crashes import crash_message
from stopcheck.base.storage import write_atomically
from stopcheck.config.workspace import cases_for
from stopcheck.errors import StopcheckError
from stopcheck.results import resultfile
from stopcheck.results.merge import concatenated
from stopcheck.results.model import Results
from stopcheck.run.runner import Run
from stopcheck.run.session import Session
from stopcheck.sampling.cost import Portion
from stopcheck.transport.limits import Allowance

SAVE_EVERY = 2.0  # seconds
_MOST_SHARE_OF_SAVING = 0.05  # of a run's time
_SHUTDOWN_TIMEOUT = 8


@dataclass
class LiveRun:
    results: Results
    interrupted: bool = False


class _Job:
    """One session in a thread of its own."""

    def __init__(self, session: Session, on_case: Callable[[str], None]) -> None:
        self.session, self._on_case = session, on_case
        self.failure: BaseException | None = None
        # Not Thread.join: once Ctrl-C has broken into that, the thread counts as ended.
        self.done, self.gathered = threading.Event(), threading.Event()

    def run(self, sharing: Sequence["_Job"], causes: bool) -> None:
        """`sharing` have the same cap, which their cells need before any variation does."""
        try:
            with self.session as session:
                session.gather_all(lambda: self._on_case(session.column.id))
                self.gathered.set()
                if causes and all(job.gathered.wait() for job in sharing):
                    session.find_causes()
        except BaseException as failure:
            self.failure = failure
        finally:
            self.gathered.set()
            self.done.set()

    def problem(self, *, interrupted: bool) -> str | None:
        if isinstance(self.failure, StopcheckError):
            return str(self.failure)
        # Closing a backend under its workers can make them fail in any way.
        return crash_message(self.failure) if self.failure and not interrupted else None


def measure(
    run: Run,
    *,
    out: Path | None = None,
    record: bool = False,
    causes: bool = True,
    max_requests: int | None = None,
    max_resamples: int | None = None,
    portions: Mapping[str, Portion] | None = None,
    on_case: Callable[[str], None] = lambda column: None,
) -> LiveRun:
    """The cassettes and the results in `out` are kept up to date, so a kill loses only seconds.

    `portions` give each column its own cases and limits, in place of those of the whole run.
    """
    cases, record_in = run.cases, run.workspace if record else None
    whole_run = Portion(cases, Allowance(max_requests), max_resamples)
    jobs = []
    for target in run.targets:
        its = portions[target.column] if portions else whole_run
        chosen = cases_for(target.provider, its.cases)
        session = Session(target, chosen, its.cap, its.resamples, record_in)
        jobs.append(_Job(session, on_case))

    def checkpoint() -> None:
        # What cannot be saved now is tried again at the end, where it is reported.
        with suppress(StopcheckError):
            results = concatenated((job.session.checkpoint() for job in jobs), cases)
            if out and any(job.session.gathered for job in jobs):
                write_atomically(out / "results.json", resultfile.lines(results))

    interrupted = False
    try:
        for job in jobs:
            sharing = jobs if max_requests else []
            threading.Thread(target=job.run, args=(sharing, causes), daemon=True).start()
        _wait(jobs, checkpoint if record or out else lambda: None)
    except KeyboardInterrupt:
        interrupted = True
        started = [(job, backend) for job in jobs if (backend := job.session.backend)]
        for _, backend in started:
            backend.close()
        checkpoint()  # an engine may be slow to stop, and a kill may follow
        for job, _ in started:
            job.done.wait(_SHUTDOWN_TIMEOUT)
    parts = (job.session.final(job.problem(interrupted=interrupted)) for job in jobs)
    return LiveRun(concatenated(parts, cases), interrupted)


def _wait(jobs: Sequence[_Job], checkpoint: Callable[[], None]) -> None:
    due = time.monotonic() + SAVE_EVERY
    for job in jobs:
        while not job.done.wait(max(due - time.monotonic(), 0)):
            before = time.thread_time()
            checkpoint()
            cost = time.thread_time() - before
            due = time.monotonic() + max(SAVE_EVERY, cost / _MOST_SHARE_OF_SAVING)
