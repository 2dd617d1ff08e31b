"""The one function that rates a column. docs/rating.md has its table."""

from collections.abc import Sequence

from stopcheck.base.wording import counted
from stopcheck.results.baseline import UNRECORDED, Baseline, comparable, describe
from stopcheck.results.model import Cell
from stopcheck.results.rating import Rating
from stopcheck.spec.questions import text_of
from stopcheck.spec.terms import JUDGED, SETTLED


def is_lost(cell: Cell) -> bool:
    return cell.verdict == "error" or (
        cell.verdict == "skipped" and cell.reason.startswith(UNRECORDED)
    )


def rate(cells: Sequence[Cell], baseline: Baseline | None, problem: str | None = None) -> Rating:
    """`problem` is what kept the column from running, such as a rejected key."""
    if problem:
        return Rating("broken", problem)
    rating = Rating(has_baseline=baseline is not None)
    if baseline is not None:
        _compare(cells, baseline, rating)
    failed = sum(cell.verdict == "fail" for cell in cells)
    if rating.changes:
        rating.status = "changed"
        rating.summary = f"{counted(len(rating.changes), 'cell')} changed from the baseline"
    elif failed and baseline is None:
        rating.status, rating.summary = "failed", f"{counted(failed, 'cell')} failed"
    elif gap := _too_little(cells, baseline or {}):
        rating.status, rating.summary = "unmeasured", gap
    else:
        rating.summary = "nothing failed" if baseline is None else "same as the baseline"
    return rating


def _compare(cells: Sequence[Cell], baseline: Baseline, rating: Rating) -> None:
    for cell in cells:
        if cell.verdict not in SETTLED:
            if cell.key in baseline:
                rating.uncompared[cell.key] = f"unmeasured: {cell.verdict}"
        elif (entry := comparable(cell, baseline)) is None:
            kind = "edited" if cell.key in baseline else "new"
            rating.uncompared[cell.key] = f"{kind}: {describe(cell.signature)}"
        elif entry.signature != cell.signature:
            rating.changes[cell.key] = f"{describe(entry.signature)} → {describe(cell.signature)}"


def _too_little(cells: Sequence[Cell], baseline: Baseline) -> str | None:
    lost = [cell for cell in cells if is_lost(cell)]
    attempted = len(lost) + sum(cell.verdict not in ("skipped", "error") for cell in cells)
    if len(lost) * 5 > attempted:
        return f"{len(lost)} of {attempted} cells were not measured. The first: {lost[0].reason}"
    if not any(cell.verdict in JUDGED for cell in cells):
        reasons = [cell.reason for cell in cells if cell.verdict != "skipped"]
        return f"no cell was judged: {(reasons or [c.reason for c in cells] or ['none ran'])[0]}"
    owed = {q for cell in cells if cell.key in baseline for q in baseline[cell.key].core}
    if unanswered := sorted(owed.difference(*(cell.answers for cell in cells))):
        return f"core questions are unanswered: {' '.join(map(text_of, unanswered))}"
    return None
