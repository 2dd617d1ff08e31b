"""What a GitHub job shows to everyone who can see the repository."""

from collections.abc import Sequence

from stopcheck.render.markdown.matrix import document, escaped, matrix_page, table
from stopcheck.render.report import labels
from stopcheck.results.cell import Cell
from stopcheck.results.model import Column, Results
from stopcheck.results.private import private_columns

_WHY_SO_LITTLE = "These results hold your own replies, so only their counts are shown here."


def step_summary(results: Results) -> str:
    private = private_columns(results)
    if not private:
        return matrix_page(results, with_grid=False)
    public = Results(
        columns=[column for column in results.columns if column.id not in private],
        cells=[cell for cell in results.cells if cell.column not in private],
        cases=results.cases,
    )
    cells = results.by_column()
    rows = (_counts(column, cells[column.id]) for column in results.columns if column.id in private)
    counts = table(["Backend", "Status", "Checks", "Findings"], rows)
    page = step_summary(public) if public.columns else ""
    return document([page, "# Your own replies", _WHY_SO_LITTLE, counts])


def _counts(column: Column, cells: Sequence[Cell]) -> list[str]:
    """No reason, note or cause, since any of them may quote a reply."""
    status = column.rating.status if column.rating else ""
    findings = ", ".join(sorted({name for cell in cells for name in cell.findings}))
    return [*map(escaped, [column.id, status, labels.tally(cells), findings])]
