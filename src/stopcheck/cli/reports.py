"""Commands that read results: show, diff, report and accept."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from stopcheck.base.wording import counted, suggestion
from stopcheck.cli import options
from stopcheck.errors import StopcheckError
from stopcheck.spec.terms import MODES

if TYPE_CHECKING:
    from stopcheck.results.diff import Side
    from stopcheck.results.model import Cell, Results

_LATEST_RESULTS = options.LATEST / "results.json"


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
    from stopcheck.render import markdown
    from stopcheck.render.terminal import Screen, print_cell
    from stopcheck.results import resultfile
    from stopcheck.results.model import Results

    if mode not in (None, *MODES):
        raise StopcheckError("--mode is whole or stream.")
    source = results_file or (_LATEST_RESULTS if _LATEST_RESULTS.exists() else None)
    run = resultfile.load(source) if source else Results()
    if not results_file and not _cells_of(run, case, provider):
        run, source = options.replayed([provider] if provider else [], case), None
    cells = [cell for cell in _cells_of(run, case, provider) if mode in (None, cell.mode)]
    columns = {column.id: column for column in run.columns}
    if not cells:
        commands = [f" Measure it: {c.record_command}" for c in run.columns if c.id == provider]
        raise StopcheckError(f"There is no such cell for {case}.{''.join(commands)}")
    if as_markdown:
        if len({cell.column for cell in cells}) > 1:
            raise StopcheckError("A bug report is about one provider. Name it after the case.")
        cell = min(cells, key=lambda cell: cell.verdict != "fail")
        print(markdown.bug_report(run, cell, columns[cell.column]), end="")
        return
    screen = Screen()
    screen.line((cells[0].case, "bold"), (f"  from {source or 'the cassettes'}", "dim"))
    screen.paragraph(run.about(cells[0].case))
    screen.line()
    for cell in cells:
        print_cell(screen, cell, columns[cell.column], raw=raw, curl=len(cells) <= len(MODES))


def _cells_of(run: "Results", case: str, provider: str | None) -> list["Cell"]:
    cells = [
        c for c in run.cells if provider in (None, c.column) and case.lower() in c.case.lower()
    ]
    cells = [c for c in cells if case in (c.case, c.case.partition("/")[2])] or cells
    names = list(dict.fromkeys(cell.case for cell in cells))
    if len(names) > 1:
        raise StopcheckError(f"{counted(len(names), 'case')} match: {', '.join(names[:8])}")
    return cells


def diff(
    old: Annotated[str, Argument(help="A results file, FILE:COLUMN, or a recorded column.")],
    new: Annotated[str, Argument(help="The same, for the other side.")],
) -> None:
    """Say what differs between two runs or two columns. Exits 1 if anything does."""
    from stopcheck.render.changes import print_diff
    from stopcheck.render.terminal import Screen
    from stopcheck.results.diff import compare

    before, after, screen = _sides(old), _sides(new), Screen()
    if len(before) == len(after) == 1:
        pairs = [(*before.values(), *after.values())]
    else:
        pairs = [(before[name], after[name]) for name in before if name in after]
        if not pairs:
            raise StopcheckError(
                f"The two have no column in common ({', '.join(before)}; {', '.join(after)}). "
                "Choose one on each side as FILE:COLUMN."
            )
        if alone := sorted(before.keys() ^ after.keys()):
            screen.paragraph(f"On one side only, so no change: {', '.join(alone)}.", style="dim")
    diffs = [compare(*pair) for pair in pairs]
    for position, each in enumerate(diffs):
        if position:
            screen.line()
        print_diff(screen, each)
    if any(each.changes for each in diffs):
        raise Exit(1)
    raise Exit(0 if all(each.compared for each in diffs) else 3)


def _sides(argument: str) -> dict[str, "Side"]:
    from stopcheck.results import resultfile
    from stopcheck.results.diff import Side

    file, _, column = argument.rpartition(":")
    path = Path(argument)
    if file and not path.exists():
        run = resultfile.load(Path(file))
    elif (
        path.is_file() or (path / "results.json").exists() or "/" in argument or ".json" in argument
    ):
        run, column = resultfile.load(path), ""
    else:
        run, column = options.replayed([argument]), ""
    cells = run.by_column()
    sides = {each.id: Side(each, cells[each.id]) for each in run.measured}
    if not sides:
        commands = "".join(f" Measure it: {each.record_command}" for each in run.columns[:1])
        raise StopcheckError(f"{argument} holds no measurement.{commands}")
    if column and column not in sides:
        raise StopcheckError(f"{file} has no column {column}. {suggestion(column, sides)}")
    return {column: sides[column]} if column else sides


def _load_all(paths: list[Path]) -> list["Results"]:
    from stopcheck.results import resultfile

    files = [
        file
        for path in paths
        for file in (sorted(path.rglob("results.json")) if path.is_dir() else []) or [path]
    ]
    return [resultfile.load(file) for file in files]


def report(
    files: Annotated[list[Path], Argument(help="Results files, or folders that hold them.")],
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Write results.json and every report here.")
    ] = None,
    html: Annotated[Path | None, Option(metavar="FILE", help="Write the page.")] = None,
    markdown: Annotated[Path | None, Option(metavar="FILE", help="Write Markdown.")] = None,
    junit: Annotated[Path | None, Option(metavar="FILE", help="Write JUnit XML.")] = None,
    findings: Annotated[
        Path | None, Option(metavar="FILE", help="Write each distinct fault, as Markdown.")
    ] = None,
    grid: Annotated[bool, Option("--grid", help="Print every case.")] = False,
) -> None:
    """Merge results files, print their matrix, and render reports from them alone."""
    from stopcheck.base.storage import write_atomically
    from stopcheck.render import publish
    from stopcheck.render.markdown import findings_page
    from stopcheck.render.terminal import Screen, print_results
    from stopcheck.results.merge import merge

    merged = merge(_load_all(files))
    print_results(Screen(), merged, full_grid=grid)
    for path, render in (
        (html, publish.RENDERERS["matrix.html"]),
        (markdown, publish.RENDERERS["matrix.md"]),
        (junit, publish.RENDERERS["junit.xml"]),
        (findings, findings_page),
    ):
        if path:
            write_atomically(path, render(merged))
    if out:
        publish.write_reports(merged, out)
    else:
        publish.write_step_summary(merged)


def accept(
    files: Annotated[
        list[Path] | None, Argument(help="Results files. Default: the latest run's.")
    ] = None,
    baseline_file: options.BaselineFile = None,
    only: Annotated[
        list[str] | None, Option("--provider", metavar="NAME", help="Only this column. Repeatable.")
    ] = None,
) -> None:
    """Make or update baselines from results. Errors and inconclusive cells are left out."""
    import re

    from stopcheck.config.workspace import Workspace
    from stopcheck.render.terminal import Screen, print_listed
    from stopcheck.results import baseline
    from stopcheck.results.model import settled
    from stopcheck.spec.terms import NAME_PATTERN

    workspace, screen, accepted = Workspace(), Screen(), 0
    for run in _load_all(files or [_LATEST_RESULTS]):
        for column, cells in run.by_column().items():
            count = len(settled(cells))
            if not count or (only and column not in only):
                continue
            if not re.fullmatch(NAME_PATTERN, column):
                raise StopcheckError(f"The column {column} cannot be a file's name.")
            path = baseline_file or workspace.own_baseline(column)
            inherited = None if baseline_file else workspace.baseline(column)
            rating = baseline.update(path, column, cells, inherited)
            screen.line(f"{path}: accepted {counted(count, 'cell')}, {len(rating.changes)} changed")
            print_listed(screen, (f"{key}: {what}" for key, what in rating.changes.items()), 2)
            accepted += count
    if not accepted:
        raise StopcheckError("There is nothing to accept: no chosen column has a judged cell.")
