"""The matrix, for a terminal of 100 columns."""

from collections.abc import Sequence

from stopcheck.render.report.answers import Answer
from stopcheck.render.report.checks import Check
from stopcheck.render.report.routes import Route, by_kind, legend, tables
from stopcheck.render.report.whole import Report
from stopcheck.render.terminal.columns import STYLES, print_route
from stopcheck.render.terminal.screen import Screen, Span
from stopcheck.render.terminal.summary import print_summary

_FEW = 3
_MOST_GRID_ROWS = 30
_MOST_WORD = 28


def print_report(
    screen: Screen, report: Report, *, full_grid: bool = False, in_full: bool | None = None
) -> None:
    """The summary, or each column in full. Left to itself, it gives a few columns in full."""
    if in_full is None:
        in_full = len(report.routes) <= _FEW
    if not in_full:
        if full_grid:
            _print_grid(screen, report, full=True)
        print_summary(screen, report)
        return
    if not report.measured:
        screen.paragraph("Nothing below was measured by stopcheck.", style="bold yellow")
        screen.line()
    print_questions(screen, report.routes)
    _print_grid(screen, report, full=full_grid)
    for route in by_kind(report.routes):
        print_route(screen, route)


def print_questions(screen: Screen, routes: Sequence[Route]) -> None:
    shown = tables(routes)
    for table in shown:
        if table.heading:
            screen.paragraph(table.heading, style="bold")
        rows = [(question.text, [*map(_answer, answers)]) for question, answers in table.rows]
        screen.table([route.id for route in table.routes], rows)
    if shown:
        for line in legend(routes):
            screen.paragraph(line, style="dim")
        screen.line()


def _answer(answer: Answer) -> Span:
    if answer.is_wrong:
        return answer.text, "bold red"
    if answer.is_hazard:
        return answer.text, "yellow"
    return answer.text, "" if answer.measured else "dim"


def _print_grid(screen: Screen, report: Report, *, full: bool) -> None:
    names = [route.id for route in report.measured]
    if not full and len(names) > _FEW:
        return
    rows = [
        (f"{row.case} {row.mode}", [_check(row.checks.get(it), len(names) <= 2) for it in names])
        for row in report.grid
        if full or any(check.cell.findings for check in row.checks.values())
    ]
    if rows and (full or len(rows) <= _MOST_GRID_ROWS):
        screen.table(names, rows)


def _check(check: Check | None, has_room: bool) -> Span:
    if check is None:
        return "-", "dim"
    verdict = check.cell.verdict
    word = check.word if has_room else ""
    if len(word) > _MOST_WORD and (others := len(check.cell.findings[1:])):
        word = f"{check.cell.findings[0]} and {others} more"
    return f"{check.symbol} {word or verdict}", STYLES.get(verdict, "dim")
