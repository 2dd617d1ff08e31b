"""Wording that the reports share."""

from collections import Counter
from collections.abc import Iterable

from stopcheck.base.wording import counted
from stopcheck.results.matrix import Fault
from stopcheck.results.model import Cell, Column
from stopcheck.spec.terms import VERDICTS

SYMBOLS = {
    "pass": "✓",
    "fail": "✗",
    "observed": "○",
    "inconclusive": "?",
    "unsupported": "∅",
    "error": "!",
    "skipped": "-",
}
STATUS = {
    "ok": "ok",
    "changed": "CHANGED",
    "failed": "FAILED",
    "unmeasured": "NOT MEASURED",
    "broken": "CANNOT RUN",
}
LEGEND = "NO: a fault.  [x]: documented, not measured.  mixed: differs by case.  -: not shown."


def provenance(column: Column) -> str:
    if column.source == "documented":
        return "documented only"
    return f"{column.source} {(column.measured_at or '')[:10]}".strip()


def identity(column: Column) -> str:
    """What tells this column from another of the same name."""
    return column.version or ("" if column.scripted else column.model)


def tally(cells: Iterable[Cell]) -> str:
    counts = Counter(cell.verdict for cell in cells)
    return ", ".join(f"{counts[verdict]} {verdict}" for verdict in VERDICTS if counts[verdict])


def extent(fault: Fault) -> str:
    return ", ".join(filter(None, [counted(len(fault.cells), "cell"), fault.where]))


def detail(cell: Cell) -> str:
    return ", ".join(cell.findings) or cell.variant or ""


def outcome(cell: Cell) -> str:
    return f"{cell.verdict} ({detail(cell)})" if detail(cell) else cell.verdict
