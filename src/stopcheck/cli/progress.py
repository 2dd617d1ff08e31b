"""Live runs with a progress bar for each provider, which shows on a terminal only."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from stopcheck.render.publish import check_reports
from stopcheck.run.live import LiveRun, measure
from stopcheck.run.session import OnProgress
from stopcheck.run.task import Task


def measure_with_progress(tasks: Sequence[Task], out: Path) -> LiveRun:
    check_reports(out)
    with progress_bars([task.target.column for task in tasks]) as show:
        return measure(tasks, out=out, on_progress=show)


@contextmanager
def progress_bars(columns: Sequence[str]) -> Iterator[OnProgress]:
    if not sys.stderr.isatty():
        yield lambda column, done, total: None
        return
    label = TextColumn("{task.description}", markup=False)
    parts = (label, BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    progress = Progress(*parts, console=Console(stderr=True), transient=True)
    bars = {column: progress.add_task(column, total=None) for column in columns}
    progress.start()
    try:
        yield lambda column, done, total: progress.update(bars[column], completed=done, total=total)
    finally:
        with suppress(OSError):  # the terminal may be gone, and the reports are still to be written
            progress.stop()
