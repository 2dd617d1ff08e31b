"""Live runs with a progress bar for each provider, which shows on a terminal only."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from stopcheck.render.publish import check_reports
from stopcheck.run.live import LiveRun, measure
from stopcheck.run.runner import Run


def measure_with_progress(run: Run, out: Path, **options: Any) -> LiveRun:
    check_reports(out)
    with progress_bars([each.column for each in run.targets], len(run.cases)) as advance:
        return measure(run, out=out, on_case=advance, **options)


@contextmanager
def progress_bars(names: Sequence[str], total: int) -> Iterator[Callable[[str], None]]:
    """Yields a function that moves the named bar one step."""
    if not sys.stderr.isatty():
        yield lambda name: None
        return
    label = TextColumn("{task.description}", markup=False)
    columns = (label, BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    progress = Progress(*columns, console=Console(stderr=True), transient=True)
    tasks = {name: progress.add_task(name, total=total) for name in names}
    progress.start()
    try:
        yield lambda name: progress.advance(tasks[name])
    finally:
        with suppress(OSError):  # the terminal may be gone, and the reports are still to be written
            progress.stop()
