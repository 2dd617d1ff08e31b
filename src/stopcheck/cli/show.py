"""stopcheck show"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from stopcheck.base.wording import counted
from stopcheck.cli import options
from stopcheck.cli.options import LATEST_RESULTS
from stopcheck.errors import StopcheckError
from stopcheck.render.markdown.bug_report import bug_page
from stopcheck.render.report.bug import bug_report
from stopcheck.render.report.checks import Check
from stopcheck.render.report.whole import Report
from stopcheck.render.terminal.columns import print_check
from stopcheck.render.terminal.screen import Screen
from stopcheck.results import resultfile
from stopcheck.results.cell import Cell
from stopcheck.results.model import Results
from stopcheck.spec.terms import MODES


def show(
    case: Annotated[str, Argument(help="A case's name, or enough of it.")],
    provider: Annotated[str | None, Argument(help="A column. Default: all of them.")] = None,
    results_file: Annotated[
        Path | None,
        Option("--results", metavar="FILE", help="Default: the latest run, else the cassettes."),
    ] = None,
    mode: Annotated[str | None, Option(metavar="whole|stream", help="Only this mode.")] = None,
    raw: Annotated[bool, Option("--raw", help="Add the response as it was received.")] = False,
    as_markdown: Annotated[bool, Option("--markdown", help="Write a bug report.")] = False,
) -> None:
    """Show what happened in a case, with a curl command that repeats it."""
    if mode not in (None, *MODES):
        raise StopcheckError("--mode is whole or stream.")
    source = results_file or (LATEST_RESULTS if LATEST_RESULTS.exists() else None)
    run = resultfile.load(source) if source else Results()
    if not results_file and not _cells_of(run, case, provider):
        run = options.replayed([provider] if provider else [], case)
        source = None
    cells = [cell for cell in _cells_of(run, case, provider) if mode in (None, cell.mode)]
    columns = {column.id: column for column in run.columns}
    if not cells:
        commands = [f" Measure it: {c.record_command}" for c in run.columns if c.id == provider]
        raise StopcheckError(f"There is no such cell for {case}.{''.join(commands)}")
    if as_markdown:
        if len({cell.column for cell in cells}) > 1:
            raise StopcheckError("A bug report is about one provider. Name it after the case.")
        cell = min(cells, key=lambda cell: cell.verdict != "fail")
        blocks = bug_report(Report(run), Check(cell, columns[cell.column]))
        Screen().lines(bug_page(blocks).rstrip())
        return
    screen = Screen()
    screen.line((cells[0].case, "bold"), (f"  from {source or 'the cassettes'}", "dim"))
    screen.paragraph(run.about(cells[0].case))
    screen.line()
    for cell in cells:
        check = Check(cell, columns[cell.column])
        print_check(screen, check, raw=raw, with_command=len(cells) <= len(MODES))


def _cells_of(run: Results, case: str, provider: str | None) -> list[Cell]:
    chosen = options.columns_named([provider], run.columns) if provider else run.by_column()
    cells = [c for c in run.cells if c.column in chosen and case.lower() in c.case.lower()]
    cells = [c for c in cells if case in (c.case, c.case.partition("/")[2])] or cells
    names = list(dict.fromkeys(cell.case for cell in cells))
    if len(names) > 1:
        raise StopcheckError(f"{counted(len(names), 'case')} match: {', '.join(names[:8])}")
    return cells
