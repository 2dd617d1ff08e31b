"""The matrix and a single cell, for a terminal of 100 columns."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from rich.cells import cell_len

from stopcheck.base.visible import shortened
from stopcheck.base.wording import counted
from stopcheck.render.report import causes, labels, picture, reproduce, standing, versions
from stopcheck.render.report.families import KINDS, Family
from stopcheck.render.report.terms import WAYS
from stopcheck.render.terminal.screen import Screen, Span
from stopcheck.render.terminal.summary import print_summary
from stopcheck.results import matrix
from stopcheck.results.cell import Cell
from stopcheck.results.matrix import Summary
from stopcheck.results.model import Column, Results
from stopcheck.spec.terms import cell_key

_FEW = 3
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


def print_results(
    screen: Screen, results: Results, *, full_grid: bool = False, in_full: bool | None = None
) -> None:
    """The summary, or each column in full. Left to itself, it gives a few columns in full."""
    summaries = matrix.summarise(results)
    if not (len(summaries) <= _FEW if in_full is None else in_full):
        if full_grid:
            _print_grid(screen, results, full=True)
        print_summary(screen, summaries)
        return
    if not results.measured:
        screen.paragraph("Nothing below was measured by stopcheck.", style="bold yellow")
        screen.line()
    print_questions(screen, summaries)
    _print_grid(screen, results, full=full_grid)
    for summary in sorted(summaries, key=lambda each: KINDS.index(each.column.kind)):
        if summary.column.source == "documented":
            _print_unmeasured(screen, summary.column)
        else:
            _print_column(screen, summary)


def print_quiet_night(screen: Screen, columns: Sequence[Column]) -> None:
    for column in columns:
        status = standing.status(column.rating) if column.rating else ""
        text = f"{status}, in {counted(column.requests, 'request')}"
        screen.paragraph(text, cell_len(column.id) + 2, "green", heading=(column.id, "bold"))
        for entry in (*column.notes, *standing.remarks(column), *standing.unrated(column)):
            screen.paragraph(entry, 2)


def _answer_span(summary: Summary, name: str) -> Span:
    answer = summary.answers.get(name, matrix.Answer())
    style = "bold red" if answer.wrong else "dim" if answer.measured is None else ""
    return labels.answer_text(answer, summary.column.seen.get(name)), style


def print_questions(screen: Screen, summaries: Sequence[Summary]) -> None:
    tables = labels.tables(summaries)
    for heading, shown in tables.items():
        rows = [
            (question.text, [_answer_span(summary, question.id) for summary in shown])
            for question in matrix.questions_in(shown)
        ]
        if heading:
            screen.paragraph(heading, style="bold")
        screen.table([summary.column.id for summary in shown], rows)
    if tables:
        for line in labels.legend([summary.column for summary in summaries]):
            screen.paragraph(line, style="dim")
        screen.line()


def _print_grid(screen: Screen, results: Results, *, full: bool) -> None:
    columns = results.measured
    rows = [
        (cell_key(case, mode), [_cell_span(cells.get(c.id), len(columns) <= 2) for c in columns])
        for (case, mode), cells in matrix.grid(results).items()
        if full or any(cell.verdict == "fail" for cell in cells.values())
    ]
    if rows and (full or (len(rows) <= _MOST_GRID_ROWS and len(columns) <= _FEW)):
        screen.table([column.id for column in columns], rows)


def _cell_span(cell: Cell | None, roomy: bool) -> Span:
    if cell is None:
        return "-", "dim"
    word = shortened(labels.detail(cell), 28) if roomy else ""
    style = _STYLES.get(cell.verdict, "dim")
    return f"{labels.SYMBOLS[cell.verdict]} {word or cell.verdict}", style


def _print_column(screen: Screen, summary: Summary) -> None:
    column = summary.column
    screen.paragraph(labels.facts(column), cell_len(column.id) + 2, heading=(column.id, "bold"))
    screen.paragraph(labels.coverage(summary), 2)
    family = Family(column.id, column.kind, [summary])
    for heading, group in groupby([*family.faults, *family.intended], causes.harm):
        screen.line("  ", (f"{heading}:", "bold"))
        for cause in group:
            cell, style = family.example(cause), "" if cause.intended else "red"
            symbol = "·" if cause.intended else labels.SEVERITY_SYMBOLS[cause.severity]
            text = (
                f"{causes.sentence(cause)}: {cause.finding} ({counted(len(cause.cells), 'cell')})"
            )
            screen.paragraph(text, 4, style, heading=(f"  {symbol}", style))
            screen.paragraph(picture.one_line(cell, cause.finding), 4)
            for label, fact in causes.facts(cause):
                screen.paragraph(f"{label}: {fact}", 4)
            if known := versions.range_text(column, cause):
                screen.paragraph(f"Versions: {known}", 4)
            screen.line("    ", (reproduce.show_command(cell), "dim"))
    print_rating(screen, column, 2)
    screen.line()


def _print_unmeasured(screen: Screen, column: Column) -> None:
    known = "" if column.seen else "documented only, "
    screen.line((column.id, "bold"), f"  {known}never measured here")
    for name, seen in column.seen.items():
        answer = f"Seen in {labels.replies(seen)}: {seen.get('answer')}."
        screen.line("  ", f"{matrix.question(name).text} {answer}")
        if note := seen.get("note"):
            screen.paragraph(str(note), 4, "dim")
    if column.seen:
        models, dates, links = (
            sorted({str(item) for seen in column.seen.values() for item in seen.get(key, ())})
            for key in ("models", "dates", "links")
        )
        when = labels.period(dates)
        sources = f"The page links to {counted(len(links), 'file')}{', such as:' if links else '.'}"
        screen.paragraph(f"They are from {counted(len(models), 'model')}, {when}. {sources}", 2)
        screen.lines("\n".join(f"    {link}" for link in links[:1]), "dim")
    for note in column.notes:
        screen.paragraph(note, 2, "yellow")
    screen.paragraph(f"Measure it: {column.record_command}", 2)
    screen.line()


def print_rating(screen: Screen, column: Column, indent: int) -> None:
    for note in column.notes:
        screen.paragraph(note, indent, "yellow")
    if not (rating := column.rating):
        return
    screen.paragraph(standing.status(rating), indent, _STYLES[rating.status])
    print_listed(screen, [*standing.remarks(column), *standing.unrated(column)], indent + 2)
    differing = standing.differing(rating)
    print_listed(screen, (f"{key}: {what}" for key, what in differing.items()), indent + 2)
    entries = [f"{k}: {what}" for k, what in rating.uncompared.items() if k not in differing]
    if entries and rating.status not in ("broken", "unmeasured"):
        screen.paragraph("Not compared with the baseline, and so no change:", indent)
        print_listed(screen, entries, indent + 2, most=5)


def print_listed(
    screen: Screen, entries: Iterable[str], indent: int, most: int = _MOST_LISTED
) -> None:
    listed = list(entries)
    for entry in listed[:most]:
        screen.paragraph(entry, indent)
    if len(listed) > most:
        screen.paragraph(f"and {len(listed) - most} more", indent, "dim")


def print_cell(screen: Screen, cell: Cell, column: Column, *, raw: bool, curl: bool) -> None:
    parts = [
        labels.identity(column),
        labels.behind(column),
        labels.provenance(column),
        cell.source.way,
    ]
    facts = ", ".join(filter(None, parts))
    outcome = (labels.outcome(cell), _STYLES.get(cell.verdict, "dim"))
    screen.line((f"{column.id} {cell.mode}", "bold"), f" ({facts}): ", outcome)
    if cell.reason:
        screen.paragraph(cell.reason, 2)
    if column.kind == "layer":
        screen.paragraph(f"This is {labels.nature(column)}.", 2, "dim")
    if cell.source.way == "forced":
        screen.paragraph(WAYS["forced"], 2, "dim")
    for label, value in picture.rows(cell):
        screen.line((f"  {label:<10}", "dim"), value)
    if curl and cell.asked.request:
        screen.lines(cell.asked.snippet or reproduce.curl(cell.asked.request), "dim")
    if raw:
        for heading, text in picture.wire(cell):
            screen.line((heading, "bold"))
            screen.lines(text)
    screen.line()
