"""A diff, for the terminal."""

from stopcheck.base.visible import quoted, quoted_list, shortened
from stopcheck.base.wording import counted
from stopcheck.render import labels, reproduce
from stopcheck.render.terminal import Screen
from stopcheck.results.diff import Change, Diff
from stopcheck.results.model import Cell, Column

_STYLES = {"regression": "bold red", "uncovered": "red", "fix": "bold green"}
_MARGIN = 12
_MOST_NAMED = 3


def _name(column: Column) -> str:
    return f"{column.id} ({labels.identity(column) or labels.provenance(column)})"


def _result(cell: Cell) -> str:
    if cell.text is None:
        return cell.variant or cell.verdict
    return f"{quoted(shortened(cell.text, 30))} {cell.finish or 'with no finish reason'}"


def _print_change(screen: Screen, change: Change) -> None:
    modes = {new.mode for _, new in change.pairs}
    where = "" if len(modes) == 2 else ", streamed" if "stream" in modes else ", unstreamed"
    label = (change.kind.split()[-1].upper(), _STYLES.get(change.kind, "bold cyan"))
    extent = f"{counted(len(change.pairs), 'cell')}{where}"
    screen.paragraph(f"{change.sentence}. {extent}.", _MARGIN, heading=label)
    was, now = change.pairs[0]
    if _result(was) != _result(now):
        stops = shortened(quoted_list(now.stops), 30)
        screen.line(" " * _MARGIN, f"stop {stops}: {_result(was)} → {_result(now)}")
    elif reason := now.reason or was.reason:
        screen.paragraph(f"{'now' if now.reason else 'before'}: {reason}", _MARGIN)
    faulty = was if change.kind in ("fix", "hidden") else now
    screen.line(" " * _MARGIN, (reproduce.show_command(faulty), "dim"))


def print_diff(screen: Screen, diff: Diff) -> None:
    screen.line((f"{_name(diff.old)} → {_name(diff.new)}", "bold"))
    screen.line()
    for change in diff.changes:
        _print_change(screen, change)
    changed = len({new.key for change in diff.changes for _, new in change.pairs})
    if diff.changes:
        screen.line()
    outcome = f"{changed} differ" if diff.changes else "no change"
    screen.line(f"{counted(diff.compared, 'cell')} compared: {outcome}.")
    for heading, keys in (
        ("Measured only before", diff.only_old),
        ("Measured only after", diff.only_new),
        ("Edited in between", diff.edited),
    ):
        if keys:
            more = f", and {len(keys) - _MOST_NAMED} more" if keys[_MOST_NAMED:] else ""
            listed = ", ".join(keys[:_MOST_NAMED]) + more
            screen.paragraph(f"{heading}, so no change: {listed}.", style="dim")
