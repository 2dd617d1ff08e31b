"""Commands that read results: diff, report and accept."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from stopcheck.base.git import keep_from_git
from stopcheck.base.storage import write_atomically
from stopcheck.base.wording import counted, suggestion
from stopcheck.cli import options
from stopcheck.cli.options import LATEST_RESULTS
from stopcheck.config.workspace import Workspace
from stopcheck.errors import StopcheckError
from stopcheck.render import publish
from stopcheck.render.markdown.findings import findings_page
from stopcheck.render.report.diff import Diff
from stopcheck.render.report.whole import Report
from stopcheck.render.terminal.columns import keyed, print_listed
from stopcheck.render.terminal.diff import print_diff
from stopcheck.render.terminal.matrix import print_report
from stopcheck.render.terminal.screen import Screen
from stopcheck.results import blind_spots, resultfile
from stopcheck.results.accept import Scope, update
from stopcheck.results.cell import settled
from stopcheck.results.comparison import compare
from stopcheck.results.merge import merge
from stopcheck.results.model import Results
from stopcheck.results.private import private_columns
from stopcheck.results.rate import rating_of
from stopcheck.results.rating import worst
from stopcheck.results.side import Side
from stopcheck.spec.findings import FINDINGS
from stopcheck.spec.terms import COLUMN_PATTERN


def diff(
    old: Annotated[str, Argument(help="A results file, FILE:COLUMN, or a recorded column.")],
    new: Annotated[str, Argument(help="The same, for the other side.")],
    fail_on: options.FailOn = "change",
) -> None:
    """Say what differs between two runs or two columns. Exits 1 if anything does."""
    before = _sides(old)
    after = _sides(new)
    screen = Screen()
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
    comparisons = [compare(*pair) for pair in pairs]
    for position, each in enumerate(comparisons):
        if position:
            screen.line()
        print_diff(screen, Diff(each, fail_on or "change"))
    raise Exit(worst(rating_of(each, fail_on or "change").exit_code for each in comparisons))


def _sides(argument: str) -> dict[str, Side]:
    file, _, column = argument.rpartition(":")
    path = Path(argument)
    recording = False
    if file and not path.exists():
        run = resultfile.load(Path(file))
    elif _names_results(argument):
        run = resultfile.load(path)
        column = ""
    else:
        run = options.replayed([argument])
        column = ""
        recording = True
    cells = run.by_column()
    sides = {each.id: Side(each, cells[each.id], is_recording=recording) for each in run.measured}
    if not sides:
        commands = "".join(f" Measure it: {each.record_command}" for each in run.columns[:1])
        if recording and "@" in argument:
            commands += " Or compare two versions at once: stopcheck run NAME@OLD NAME@NEW --live"
        raise StopcheckError(f"{argument} holds no measurement.{commands}")
    if column and column not in sides:
        raise StopcheckError(f"{file} has no column {column}. {suggestion(column, sides)}")
    return {column: sides[column]} if column else sides


def _names_results(argument: str, pattern: str = "results.json") -> bool:
    """Whether an argument is meant as a results file or its folder, and not as a column."""
    path = Path(argument)
    return "/" in argument or ".json" in argument or path.is_file() or any(path.glob(pattern))


def _load_all(paths: list[Path]) -> Iterator[Results]:
    files = [
        file
        for path in paths
        for file in (sorted(path.rglob("results.json")) if path.is_dir() else []) or [path]
    ]
    return map(resultfile.load, files)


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
    grid: options.Grid = False,
    matrix: options.Matrix = False,
) -> None:
    """Merge results files, print their matrix, and render reports from them alone."""
    merged = Report(merge(_load_all(files)))
    screen = Screen()
    single_files = [path for path in (html, markdown, junit, findings) if path]
    if merged.private and (out or single_files):
        places = ", ".join(str(path) for path in (out, *single_files) if path)
        screen.paragraph(f"Your replies will be stored in {places}, in files that git ignores.")
        keep_from_git(single_files)
    print_report(screen, merged, full_grid=grid, in_full=matrix or None)
    for path, render in (
        (html, publish.MEDIA["matrix.html"]),
        (markdown, publish.MEDIA["matrix.md"]),
        (junit, publish.MEDIA["junit.xml"]),
        (findings, findings_page),
    ):
        if path:
            write_atomically(path, render(merged))
    if out:
        publish.write_reports(merged, out)
    else:
        publish.write_step_summary(merged)


def accept(
    arguments: Annotated[
        list[str] | None,
        Argument(
            metavar="[PROVIDER|FILE]...",
            help="The columns to accept, and results files. Default: all of the latest run.",
        ),
    ] = None,
    provider: options.ProviderFlags = None,
    baseline_file: options.BaselineFile = None,
    findings: Annotated[
        list[str] | None,
        Option("--finding", metavar="NAME", help="Only this finding, or its fix. Repeatable."),
    ] = None,
    cases: Annotated[
        list[str] | None, Option("--case", metavar="NAME", help="Only this case. Repeatable.")
    ] = None,
    keyword: options.Keywords = None,
    reason: Annotated[
        str, Option(metavar="TEXT", help="Why it is accepted. Reports show it.", show_default=False)
    ] = "",
) -> None:
    """Make or update baselines from results. Errors and inconclusive cells are left out."""
    workspace = Workspace()
    screen = Screen()
    accepted = 0
    named = [text for text in arguments or () if not _names_results(text, "**/results.json")]
    files = [Path(text) for text in arguments or () if text not in named] or [LATEST_RESULTS]
    runs = list(_load_all(files))
    columns = [pair for run in runs for pair in run.by_column().items()]
    described = [column for run in runs for column in run.columns]
    named = options.columns_named(named, described)
    if absent := next((name for name in named if name not in dict(columns)), None):
        hint = suggestion(absent, dict(columns))
        raise StopcheckError(f"{absent} is no results file, and no column of the results. {hint}")
    only = [*named, *options.columns_named(provider or (), described)] or [*dict(columns)]
    if private := sorted({name for run in runs for name in private_columns(run)} & {*only}):
        raise StopcheckError(
            f"The results of {', '.join(private)} come from your own replies, through `try` or "
            "`audit`. They are private, and no run would be compared with them, so they cannot "
            "be a baseline. Accept the results of `stopcheck run` or `stopcheck nightly`."
        )
    columns = [(name, cells) for name, cells in columns if name in only and settled(cells)]
    if not columns:
        raise StopcheckError("There is nothing to accept: no chosen column has a judged cell.")
    if odd := next((name for name, _ in columns if not re.fullmatch(COLUMN_PATTERN, name)), None):
        raise StopcheckError(f"The column {odd} cannot be a file's name.")
    everything = [cell for _, cells in columns for cell in cells]
    known = {*FINDINGS, *(name for cell in everything for name in cell.findings)}
    if unknown := next((name for name in findings or () if name not in known), None):
        raise StopcheckError(f"There is no finding {unknown}. {suggestion(unknown, known)}")
    names = [*dict.fromkeys(cell.case for cell in everything)]
    chosen = [_one_case(text, names) for text in cases or ()]
    chosen += [name for text in keyword or () for name in _matching_cases(text, names)]
    scope = Scope(findings or (), chosen, reason.strip())
    for column, cells in columns:
        path = baseline_file or workspace.own_baseline(column)
        inherited = None if baseline_file else workspace.baseline(column)
        done = update(path, column, cells, inherited, scope, alone=len(columns) == 1)
        if done.count:
            screen.line(
                f"{path}: accepted {counted(done.count, 'check')}, {len(done.changes)} changed"
            )
            print_listed(screen, keyed(done.changes), 2)
            if warning := blind_spots.warning(cells):
                screen.paragraph(warning, 2, "yellow")
        accepted += done.count
    if not accepted:
        raise StopcheckError("There is nothing to accept: no judged cell has that finding or case.")


def _matching_cases(text: str, names: Sequence[str]) -> list[str]:
    """A case's whole name means only that case, since accepting more could hide a failure."""
    exact = [name for name in names if text in (name, name.partition("/")[2])]
    if matching := exact or [name for name in names if text.lower() in name.lower()]:
        return matching
    raise StopcheckError(f"The results have no case {text}. {suggestion(text, names)}")


def _one_case(text: str, names: Sequence[str]) -> str:
    if len(matching := _matching_cases(text, names)) > 1:
        raise StopcheckError(f"{text} could be any of these cases: {', '.join(matching)}.")
    return matching[0]
