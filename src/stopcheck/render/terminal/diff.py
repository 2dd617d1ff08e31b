"""A comparison of two columns, for the terminal."""

from stopcheck.base.visible import quoted, quoted_list, shortened
from stopcheck.base.wording import counted
from stopcheck.render.report import labels, reproduce
from stopcheck.render.report.changes import sentence
from stopcheck.render.terminal.screen import Screen
from stopcheck.results import matrix
from stopcheck.results.cell import Cell
from stopcheck.results.changes import KINDS
from stopcheck.results.comparison import Changed, Comparison, FailOn, Pair, occasion_of
from stopcheck.results.model import Column
from stopcheck.results.rate import rating_of
from stopcheck.results.rating import tally
from stopcheck.results.side import Side
from stopcheck.spec.reference import shared_start

_MARGIN = 12
_MOST_NAMED = 3
_SHOWN_BEFORE = 20
_MOST_SHOWN = 30


def print_diff(screen: Screen, comparison: Comparison, fail_on: FailOn = "change") -> None:
    old = comparison.old or Side()
    screen.line((f"{_name(old.column)} → {_name(comparison.new.column)}", "bold"))
    screen.line()
    for group in comparison.changes:
        _print_change(screen, group, comparison.new)
    if comparison.changes:
        screen.line()
    _print_outcome(screen, comparison, fail_on)
    _print_one_sided(screen, old, comparison)


def _name(column: Column) -> str:
    return f"{column.id} ({labels.identity(column) or labels.provenance(column)})"


def _print_change(screen: Screen, group: Changed, new: Side) -> None:
    kind = KINDS[group.change.kind]
    extent = labels.extent([pair.new for pair in group.pairs])
    text = f"{sentence(group.change, group.occasion)}. {extent}."
    if group.change.kind == "fix" and (remaining := _still_showing(group, new)):
        text += f" Only in part: it still shows in {counted(remaining, 'other cell')}."
    screen.paragraph(text, _MARGIN, heading=(kind.heading.upper(), _style(group)))

    def telling(pair: Pair) -> Cell:
        return pair.old if pair.old and kind.is_of_old_side else pair.new

    example = min(group.pairs, key=lambda pair: matrix.size(telling(pair)))
    if example.old:
        _print_example(screen, example.old, example.new)
    screen.line(" " * _MARGIN, (reproduce.show_command(telling(example)), "dim"))


def _style(group: Changed) -> str:
    if group.is_regression:
        return "bold red"
    return "bold green" if group.change.kind == "fix" else "bold cyan"


def _still_showing(fix: Changed, new: Side) -> int:
    name = fix.change.name
    showing = (cell for cell in new.cells if name in cell.findings)
    return sum(occasion_of(name, cell) == fix.occasion for cell in showing)


def _print_example(screen: Screen, was: Cell, now: Cell) -> None:
    before = _result(was, now)
    after = _result(now, was)
    if before != after:
        stops = shortened(quoted_list(now.asked.stops), _MOST_SHOWN)
        screen.line(" " * _MARGIN, f"stop {stops}: {before} → {after}")
    elif now.reason:
        screen.paragraph(f"now: {now.reason}", _MARGIN)
    elif was.reason:
        screen.paragraph(f"before: {was.reason}", _MARGIN)


def _result(cell: Cell, other: Cell) -> str:
    """From a little before the place where the two texts part."""
    got = cell.got
    if got.text is None:
        return cell.variant or cell.verdict
    start = max(shared_start(got.text, other.got.text or "") - _SHOWN_BEFORE, 0)
    text = f"…{got.text[start:]}" if start else got.text
    return f"{quoted(shortened(text, _MOST_SHOWN))} {got.finish or 'with no finish reason'}"


def _print_outcome(screen: Screen, comparison: Comparison, fail_on: FailOn) -> None:
    rating = rating_of(comparison)
    if rating.status == "unmeasured":
        screen.paragraph(f"Too little to say: {rating.summary}", style="bold yellow")
        return
    outcome = "There is no change"
    if rating.changes:
        outcome = f"{counted(len(rating.changes), 'cell')} changed"
    if rating.failures:
        outcome += f", and {counted(len(rating.failures), 'other')} failed"
    screen.paragraph(" ".join(f"{part}." for part in (outcome, tally([rating])) if part))
    if comparison.changes and not comparison.counted(fail_on):
        but = f", but too little was measured: {comparison.gap}" if comparison.gap else "."
        screen.paragraph(f"None of the changes is a regression{but}")


def _print_one_sided(screen: Screen, old: Side, comparison: Comparison) -> None:
    before = old.verdicts
    after = comparison.new.verdicts
    shown = {pair.new.key for group in comparison.changes for pair in group.pairs}
    lists = {
        "Measured only before": [key for key in before if key not in after],
        "Measured only after": [key for key in after if key not in before and key not in shown],
        "Edited in between": [key for key, why in comparison.absent.items() if why == "edited"],
    }
    for heading, keys in lists.items():
        if keys:
            more = f", and {len(keys) - _MOST_NAMED} more" if keys[_MOST_NAMED:] else ""
            screen.paragraph(f"{heading}: {', '.join(keys[:_MOST_NAMED])}{more}.", style="dim")
