"""A diff for the terminal."""

from stopcheck.base.visible import quoted, quoted_list, shortened
from stopcheck.base.wording import counted
from stopcheck.render import labels, reproduce
from stopcheck.render.changes import sentence
from stopcheck.render.terminal.screen import Screen
from stopcheck.results.cell import Cell
from stopcheck.results.diff import Changed, Diff, FailOn
from stopcheck.results.model import Column
from stopcheck.results.rating import tally
from stopcheck.spec.findings import finding
from stopcheck.spec.reference import shared_start

_STYLES = {"fault": "bold red", "uncovered": "red", "fix": "bold green"}
_MARGIN = 12
_MOST_NAMED = 3


def _name(column: Column) -> str:
    return f"{column.id} ({labels.identity(column) or labels.provenance(column)})"


def _result(cell: Cell, other: Cell) -> str:
    """From a little before the place where the two texts part."""
    if cell.got.text is None:
        return cell.variant or cell.verdict
    start = max(shared_start(cell.got.text, other.got.text or "") - 20, 0)
    text = shortened("…" * bool(start) + cell.got.text[start:], 30)
    return f"{quoted(text)} {cell.got.finish or 'with no finish reason'}"


def _print_change(screen: Screen, group: Changed) -> None:
    change = group.change
    label = "regression" if change.kind == "fault" else change.kind
    heading = (label.upper(), _STYLES.get(change.kind, "bold cyan"))
    text = f"{sentence(change, group.occasion)}. {labels.extent([n for _, n in group.pairs])}."
    if group.remaining:
        text += f" Only in part: it still shows in {counted(group.remaining, 'other cell')}."
    screen.paragraph(text, _MARGIN, heading=heading)
    was, now = group.pairs[0]
    if (before := _result(was, now)) != (after := _result(now, was)):
        stops = shortened(quoted_list(now.asked.stops), 30)
        screen.line(" " * _MARGIN, f"stop {stops}: {before} → {after}")
    elif reason := now.reason or was.reason:
        screen.paragraph(f"{'now' if now.reason else 'before'}: {reason}", _MARGIN)
    faulty = was if change.kind in ("fix", "hidden", "replaced") else now
    screen.line(" " * _MARGIN, (reproduce.show_command(faulty), "dim"))


def print_diff(screen: Screen, diff: Diff, fail_on: FailOn = "change") -> None:
    screen.line((f"{_name(diff.old)} → {_name(diff.new)}", "bold"))
    screen.line()
    for group in diff.changes:
        _print_change(screen, group)
    for name, cells in diff.failures.items():
        text = f"{finding(name).sentence} ({name}). {labels.extent(cells)}, with no verdict before."
        screen.paragraph(text, _MARGIN, heading=("FAILURE", "bold red"))
        screen.line(" " * _MARGIN, (reproduce.show_command(cells[0]), "dim"))
    if diff.changes or diff.failures:
        screen.line()
    _print_outcome(screen, diff)
    if diff.exit_code(fail_on) != diff.exit_code():
        gap = f", but too little was measured: {diff.rest.summary}" if diff.rest.exit_code else "."
        screen.paragraph(f"None of the changes is a regression{gap}")
    for heading, keys in (
        ("Measured only before", diff.only_old),
        ("Measured only after", diff.only_new),
        ("Edited in between", diff.edited),
    ):
        if keys:
            more = f", and {len(keys) - _MOST_NAMED} more" if keys[_MOST_NAMED:] else ""
            screen.paragraph(f"{heading}: {', '.join(keys[:_MOST_NAMED])}{more}.", style="dim")


def _print_outcome(screen: Screen, diff: Diff) -> None:
    if diff.exit_code() == 3:
        screen.paragraph(f"Too little to say: {diff.rating.summary}", style="bold yellow")
        return
    changed = {new.key for group in diff.changes for _, new in group.pairs}
    outcome = f"{counted(len(changed), 'cell')} changed" if changed else "There is no change"
    if diff.failures:
        outcome += f", and {counted(len(diff.rating.failures), 'other')} failed"
    screen.paragraph(" ".join(f"{part}." for part in (outcome, tally([diff.rating])) if part))
