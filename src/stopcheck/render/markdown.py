"""The matrix in Markdown, and the pieces that other Markdown reports share."""

import re
from collections.abc import Iterable, Iterator, Sequence

from stopcheck.base.visible import printable
from stopcheck.render import labels, picture
from stopcheck.results import matrix
from stopcheck.results.matrix import Summary
from stopcheck.results.model import Cell, Column, Results
from stopcheck.spec.questions import text_of

_MOST_LISTED = 40
_ICONS = {"ok": "✅", "changed": "❌", "failed": "❌", "unmeasured": "⚠️", "broken": "⛔"}
# @, # and :// would become mentions and links on GitHub, and $ mathematics.
_ACTIVE = re.compile(r"[\\`*_\[\]<>|&~!#@$]|:(?=//)|(?<=www)\.|^[-+=]|(?<=^\d)[.)](?= )")


def escaped(text: str) -> str:
    return _ACTIVE.sub(lambda match: f"\\{match[0]}", printable(text))


def fenced(text: str, language: str = "text") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{printable(text, keep=chr(10)).rstrip()}\n{fence}"


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Of cells that are already escaped."""
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def document(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def title(column: Column) -> str:
    return escaped(f"{column.id} {labels.identity(column)}".strip())


def matrix_page(results: Results, *, with_grid: bool = True) -> str:
    summaries = matrix.summarise(results)
    measured = [s for s in summaries if s.column.source != "documented"]
    documented = [s for s in summaries if s.column.source == "documented"]
    blocks = ["# Stop-sequence behaviour"]
    if measured:
        blocks += [_status_table(measured), *_changes(measured), "## Behaviour"]
        blocks += [_question_table(measured), escaped(labels.LEGEND), *_findings(measured)]
    if documented:
        commands = (f"- {escaped(s.column.record_command)}" for s in documented)
        blocks += ["## Documented, not measured", _question_table(documented)]
        blocks += ["To measure them:", "\n".join(commands)]
    if measured and with_grid:
        blocks += ["## Cases", _grid(results)]
    return document(blocks)


def _status_table(summaries: Sequence[Summary]) -> str:
    def row(summary: Summary) -> list[str]:
        column, rating = summary.column, summary.column.rating
        status = f"{labels.STATUS[rating.status]}: {rating.summary}" if rating else ""
        facts = [column.protocol, labels.provenance(column), labels.tally(summary.cells)]
        icon = f"{_ICONS[rating.status]} " if rating else ""
        return [title(column), *map(escaped, facts), icon + escaped(status)]

    return table(["Column", "Protocol", "Measured", "Cells", "Status"], map(row, summaries))


def _changes(summaries: Sequence[Summary]) -> Iterator[str]:
    for column in (summary.column for summary in summaries):
        yield from (f"{title(column)}: {escaped(note)}" for note in column.notes)
        if not (rating := column.rating):
            continue
        for heading, entries in (("Changed", rating.changes), ("Not compared", rating.uncompared)):
            if entries:
                lines = [f"- {escaped(f'{key}: {what}')}" for key, what in entries.items()]
                more = [f"- and {len(lines) - _MOST_LISTED} more"] if lines[_MOST_LISTED:] else []
                yield f"## {heading}: {title(column)}"
                yield "\n".join(lines[:_MOST_LISTED] + more)


def _question_table(summaries: Sequence[Summary]) -> str:
    def shown(answer: matrix.Answer) -> str:
        return f"**{escaped(answer.text)}**" if answer.wrong else escaped(answer.text)

    rows = (
        [escaped(text_of(q)), *(shown(s.answers.get(q, matrix.Answer())) for s in summaries)]
        for q in matrix.questions_in(summaries)
    )
    return table(["Question", *(escaped(s.column.id) for s in summaries)], rows)


def _findings(summaries: Sequence[Summary]) -> list[str]:
    rows = [
        [title(s.column), *map(escaped, facts)]
        for s in summaries
        for fault in s.faults
        for cell in fault.cells[:1]
        for facts in [(fault.finding, labels.extent(fault), cell.case, picture.one_line(cell))]
    ]
    header = ["Column", "Finding", "Extent", "Smallest case", "What it shows"]
    return ["## Findings", table(header, rows)] if rows else []


def _grid(results: Results) -> str:
    def shown(cell: Cell | None) -> str:
        if cell is None:
            return ""
        return escaped(f"{labels.SYMBOLS[cell.verdict]} {labels.detail(cell)}".strip())

    columns = results.measured
    rows = (
        [escaped(case), mode, *(shown(cells.get(column.id)) for column in columns)]
        for (case, mode), cells in matrix.grid(results).items()
    )
    legend = ", ".join(f"{symbol} {verdict}" for verdict, symbol in labels.SYMBOLS.items())
    return f"{legend}\n\n" + table(["Case", "Mode", *(escaped(c.id) for c in columns)], rows)


def fenced_picture(cell: Cell) -> str:
    return fenced("\n".join(f"{label:<10}{value}" for label, value in picture.rows(cell)))
