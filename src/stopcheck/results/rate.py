"""A comparison as the rating that results keep, and that gives the exit code."""

from collections.abc import Sequence

from stopcheck.base.wording import counted
from stopcheck.results.baseline import Baseline, describe
from stopcheck.results.cell import Cell
from stopcheck.results.comparison import Changed, Comparison, FailOn, Pair, compare
from stopcheck.results.model import Column
from stopcheck.results.rating import Rating, green_summary
from stopcheck.results.side import Side


def rate(
    cells: Sequence[Cell],
    baseline: Baseline | None,
    problem: str | None = None,
    *,
    column: Column | None = None,
    doubt: str | None = None,
    to_complete: str = "stopcheck accept",
) -> Rating:
    """Of cells against their baseline. `Side` explains the other arguments."""
    old = None if baseline is None else Side.of_baseline(baseline, to_complete)
    return rating_of(compare(old, Side(column or Column(""), cells, problem=problem, doubt=doubt)))


def rating_of(comparison: Comparison, fail_on: FailOn = "change") -> Rating:
    rating = Rating(
        comparison.status(fail_on),
        has_baseline=comparison.old is not None,
        accepted=comparison.accepted,
        compared=comparison.compared,
        missed=dict(comparison.missed),
        newer=comparison.newer,
        newly_seen=comparison.newly_seen,
    )
    _list_cells(rating, comparison, fail_on)
    rating.summary = _summary(rating, comparison)
    return rating


def _list_cells(rating: Rating, comparison: Comparison, fail_on: FailOn) -> None:
    """In the order of the cases. A cell with several changes is listed with its worst."""
    shown: dict[str, tuple[Changed, Pair]] = {}
    for each in reversed(comparison.counted(fail_on)):
        shown |= {pair.new.key: (each, pair) for pair in each.pairs}
    for key, cell in comparison.new.by_key.items():
        absence = comparison.absent.get(key)
        if key not in shown:
            if absence:
                rating.uncompared[key] = f"{absence}: {describe(cell.signature)}"
        elif shown[key][1].was:
            rating.changes[key] = _change_text(*shown[key])
        else:
            rating.failures[key] = f"{absence}: {_described(cell)}" if absence else _described(cell)


def _change_text(changed: Changed, pair: Pair) -> str:
    change = changed.change
    if changed.share is not None:
        rise = f"{change.name} now hits {changed.share:.0%} of replies"
        return f"{rise}, and was accepted as intermittent"
    if change.kind == "text":
        return f"the reply now {change.name}s {change.now}"
    if pair.was and pair.was != pair.new.signature:
        return f"{describe(pair.was)} → {_described(pair.new)}"
    return f"{change.name}: {change.was} → {change.now}"


def _described(cell: Cell) -> str:
    text = describe(cell.signature)
    if share := max(cell.diagnosis.intermittent.values(), default=None):
        return f"{text}, intermittent: {share:.0%} of replies"
    return text


def _summary(rating: Rating, comparison: Comparison) -> str:
    if comparison.problem:
        return comparison.problem
    if rating.changes or rating.failures:
        return _alarm(rating)
    if comparison.gap:
        return comparison.gap
    if tolerated := len(comparison.changed_keys):
        return f"{counted(tolerated, 'check')} changed, and none for the worse"
    return green_summary(rating)


def _alarm(rating: Rating) -> str:
    parts = []
    if rating.changes:
        parts.append(f"{counted(len(rating.changes), 'check')} changed from the baseline")
    if rating.failures:
        unaccepted = " that the baseline has not accepted" if rating.has_baseline else ""
        parts.append(f"{counted(len(rating.failures), 'check')} failed{unaccepted}")
    return ", and ".join(parts)
