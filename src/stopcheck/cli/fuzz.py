"""stopcheck fuzz"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from stopcheck.base.storage import write_atomically
from stopcheck.cli import options
from stopcheck.cli.backend_flags import with_backend_flags
from stopcheck.cli.progress import progress_bars
from stopcheck.render.publish import check_reports, write_reports
from stopcheck.render.report.checks import Check
from stopcheck.render.report.whole import Report
from stopcheck.render.terminal.columns import print_picture
from stopcheck.render.terminal.screen import Screen
from stopcheck.run.target import Overrides
from stopcheck.spec.findings import sentence
from stopcheck.spec.suite_file import dump_suite
from stopcheck.tools import fuzz as tool
from stopcheck.tools.fuzz import Outcome


@with_backend_flags
def fuzz(
    overrides: Overrides,
    provider: Annotated[
        str | None, Argument(help="An engine that runs the scripted model.")
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="The same seed tries the same scripts.")] = 0,
    budget: Annotated[
        int, Option(min=1, metavar="N", help="Scripts to try. Shrinking comes on top.")
    ] = 200,
    max_requests: options.MaxRequests = None,
    max_resamples: options.MaxResamples = None,
    out: Annotated[
        Path, Option(metavar="DIR", help="Where the cases and reports go.")
    ] = options.LATEST,
    baseline: options.BaselineFile = None,
) -> None:
    """Generate scripts and stops, and shrink each finding to a case. Exits 1 on a new one."""
    chosen = tool.target_for(provider, overrides, baseline)
    check_reports(out)
    with progress_bars([chosen.column]) as show:
        done = tool.run(
            chosen,
            seed,
            budget,
            max_requests,
            max_resamples,
            lambda tried: show(chosen.column, tried, budget),
        )
    _report(done, out)
    write_reports(Report(done.results), out)
    raise Exit(options.INTERRUPTED if done.interrupted else done.results.exit_code)


def _report(done: Outcome, out: Path) -> None:
    screen = Screen()
    (column,) = done.results.columns
    for found in done.found:
        state = ("known", "dim") if found.finding in done.known else ("NEW", "bold red")
        modes = " and ".join(cell.mode for cell in found.cells)
        screen.line(state, f" {found.finding} ({modes}): {sentence(found.finding)}")
        print_picture(screen, Check(found.cells[0], column))
    if column.rating:
        screen.line(f"{column.rating.summary.removesuffix('.')}.")
    if done.found:
        path = out / f"fuzz-{column.id}.yaml"
        write_atomically(path, dump_suite([found.as_case() for found in done.found]))
        screen.line(f"The cases are in {path}. To keep them, move that file to suites/.")
    for note in column.notes:
        screen.paragraph(note, style="yellow")
