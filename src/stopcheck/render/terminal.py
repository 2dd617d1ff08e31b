"""The matrix and a single cell, for a terminal of 100 columns."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len

from stopcheck.base.visible import shortened
from stopcheck.base.wording import counted
from stopcheck.render import labels, picture, reproduce
from stopcheck.render.screen import Screen as Screen
from stopcheck.render.screen import Span
from stopcheck.results import matrix
from stopcheck.results.matrix import Summary
from stopcheck.results.model import Cell, Column, Results
from stopcheck.spec.findings import sentence
from stopcheck.spec.questions import text_of
from stopcheck.spec.terms import JUDGED

_MOST_GRID_ROWS = 30
_MOST_LISTED = 12
_STYLES = {
    "pass": "green",
    "fail": "bold red",
    "observed": "cyan",
    "inconclusive": "yellow",
    "error": "yellow",
    "ok": "green",
    "changed": "bold red",
    "failed": "bold red",
    "unmeasured": "bold yellow",
    "broken": "bold red",
}


def _answer_span(answer: matrix.Answer) -> Span:
    style = "bold red" if answer.wrong else "dim" if answer.measured is None else ""
    return answer.text, style


def print_questions(screen: Screen, summaries: Sequence[Summary]) -> None:
    measured = [s for s in summaries if s.column.source != "documented"]
    # Beside many measured columns, promises alone would crowd the screen.
    shown = measured if len(summaries) > 7 and measured else summaries
    if questions := matrix.questions_in(shown):
        rows = [
            (text_of(q), [_answer_span(s.answers.get(q, matrix.Answer())) for s in shown])
            for q in questions
        ]
        screen.table([summary.column.id for summary in shown], rows)
        screen.paragraph(labels.LEGEND, style="dim")
        screen.line()


def print_results(screen: Screen, results: Results, *, full_grid: bool = False) -> None:
    summaries = matrix.summarise(results)
    measured = [s for s in summaries if s.column.source != "documented"]
    print_questions(screen, summaries)
    if measured:
        _print_grid(screen, results, full_grid)
    if len(measured) > 3:
        _print_overview(screen, measured)
    else:
        for summary in measured:
            _print_column(screen, summary)
    _print_documented(screen, [s.column for s in summaries if s.column.source == "documented"])


def _print_grid(screen: Screen, results: Results, full: bool) -> None:
    columns = results.measured
    rows = [
        (f"{case} {mode}", [_cell_span(cells.get(c.id), len(columns) <= 2) for c in columns])
        for (case, mode), cells in matrix.grid(results).items()
        if full or any(cell.verdict == "fail" for cell in cells.values())
    ]
    if rows and (full or (len(rows) <= _MOST_GRID_ROWS and len(columns) <= 3)):
        screen.table([column.id for column in columns], rows)


def _cell_span(cell: Cell | None, roomy: bool) -> Span:
    if cell is None:
        return "-", "dim"
    word = shortened(labels.detail(cell), 28) if roomy else ""
    return f"{labels.SYMBOLS[cell.verdict]} {word or cell.verdict}", _STYLES.get(
        cell.verdict, "dim"
    )


def _print_column(screen: Screen, summary: Summary) -> None:
    column = summary.column
    facts = filter(None, [labels.identity(column), column.protocol, labels.provenance(column)])
    spent = f", {counted(column.requests, 'request')}" if column.requests else ""
    screen.line((column.id, "bold"), f"  {', '.join(facts)}{spent}")
    screen.paragraph(labels.tally(summary.cells), 2)
    for fault in summary.faults:
        screen.line("  ", (fault.finding, "red"), f" ({labels.extent(fault)})")
        screen.paragraph(f"{sentence(fault.finding)}. {picture.one_line(fault.cells[0])}", 4)
        screen.line("    ", (reproduce.show_command(fault.cells[0]), "dim"))
    print_rating(screen, column, 2)
    screen.line()


def _print_overview(screen: Screen, summaries: Sequence[Summary]) -> None:
    margin = max(cell_len(summary.column.id) for summary in summaries) + 2
    for summary in summaries:
        column = summary.column
        judged = sum(cell.verdict in JUDGED for cell in summary.cells)
        failed = f"{sum(cell.verdict == 'fail' for cell in summary.cells)} of {judged} fail"
        findings = ", ".join(fault.finding for fault in summary.faults)
        facts = "; ".join(filter(None, [labels.identity(column), failed]))
        screen.paragraph(f"{facts}: {findings}".rstrip(": "), margin, heading=(column.id, "bold"))
    screen.line()
    quiet = []
    for column in (summary.column for summary in summaries):
        rating = column.rating
        if rating and rating.status == "ok" and not (column.notes or rating.uncompared):
            quiet.append(column)
        elif rating or column.notes:
            screen.line((column.id, "bold"))
            print_rating(screen, column, 2)
    if quiet:
        verdicts = " or ".join(dict.fromkeys(c.rating.summary for c in quiet if c.rating))
        sources = ", ".join(dict.fromkeys(map(labels.provenance, quiet)))
        screen.paragraph(f"{counted(len(quiet), 'column')} ({sources}): {verdicts}.", style="green")


def print_rating(screen: Screen, column: Column, indent: int) -> None:
    for note in column.notes:
        screen.paragraph(note, indent, "yellow")
    if rating := column.rating:
        status = f"{labels.STATUS[rating.status]}: {rating.summary}"
        screen.paragraph(status, indent, _STYLES[rating.status])
        print_listed(screen, (f"{key}: {what}" for key, what in rating.changes.items()), indent + 2)
        if rating.uncompared and rating.status not in ("broken", "unmeasured"):
            screen.paragraph("Not compared with the baseline, and so no change:", indent)
            entries = (f"{key}: {what}" for key, what in rating.uncompared.items())
            print_listed(screen, entries, indent + 2, most=5)


def print_listed(
    screen: Screen, entries: Iterable[str], indent: int, most: int = _MOST_LISTED
) -> None:
    listed = list(entries)
    for entry in listed[:most]:
        screen.paragraph(entry, indent)
    if len(listed) > most:
        screen.paragraph(f"and {len(listed) - most} more", indent, "dim")


def _print_documented(screen: Screen, columns: Sequence[Column]) -> None:
    if len(columns) > 3:
        names = ", ".join(column.id for column in columns)
        screen.paragraph(f"Not measured: {names}. Measure one: stopcheck run NAME --record")
        return
    for column in columns:
        screen.line((column.id, "bold"), "  documented only, never measured here")
        screen.paragraph(f"Measure it: {column.record_command}", 2)


def print_cell(screen: Screen, cell: Cell, column: Column, *, raw: bool, curl: bool) -> None:
    facts = ", ".join(filter(None, [labels.identity(column), labels.provenance(column), cell.way]))
    outcome = (labels.outcome(cell), _STYLES.get(cell.verdict, "dim"))
    screen.line((f"{column.id} {cell.mode}", "bold"), f" ({facts}): ", outcome)
    if cell.reason:
        screen.paragraph(cell.reason, 2)
    for label, value in picture.rows(cell):
        screen.line((f"  {label:<10}", "dim"), value)
    if curl and cell.request:
        screen.lines(reproduce.curl(cell.request), "dim")
    if raw and cell.raw is not None:
        screen.line((f"HTTP {cell.status}", "bold"))
        screen.lines(cell.raw)
    screen.line()
