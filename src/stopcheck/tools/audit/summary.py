"""What `audit` prints. Equal results share a line."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from stopcheck.base.visible import shortened
from stopcheck.base.wording import counted
from stopcheck.render.report import labels
from stopcheck.render.terminal.screen import Screen
from stopcheck.results.cell import Cell
from stopcheck.spec.findings import finding
from stopcheck.tools.audit.run import Audit

_VERDICTS_PRINTED = ("fail", "observed", "unsupported", "error")
_MOST_NAMED = 20


def print_columns(screen: Screen, done: Audit) -> None:
    for column, cells in done.results.by_column().items():
        screen.line((column, "bold"), f"  {labels.tally(cells)}")
        groups: dict[tuple[int, str], list[Cell]] = defaultdict(list)
        for cell in cells:
            if cell.verdict in _VERDICTS_PRINTED:
                for kind in cell.findings or [cell.variant or done.causes.get(cell.case, "")]:
                    groups[_VERDICTS_PRINTED.index(cell.verdict), kind].append(cell)
        for (_, kind), (first, *others) in sorted(groups.items()):
            where = f"{first.case} and {len(others):,} more" if others else first.case
            screen.line(f"  {len(others) + 1:,} {first.verdict} ({kind}): {where}")
            said = finding(kind).sentence if first.findings else shortened(first.reason, 180)
            screen.paragraph(said, 4, "dim")


def print_files(screen: Screen, done: Audit, whole_list: Path) -> None:
    screen.line()
    screen.paragraph(
        f"{counted(len(done.results.cells), 'exchange')} read from "
        f"{counted(done.recordings, 'file')}. "
        f"Skipped: {done.other_protocols:,} in another protocol."
    )
    for reason, count in done.left_out.most_common():
        screen.paragraph(f"Skipped: {count:,} where {reason}.")
    if done.other_files:
        heading = f"Not recordings, {counted(len(done.other_files), 'file')}"
        screen.paragraph(f"{heading}: {', '.join(_first(done.other_files, whole_list))}")
    if done.unreadable:
        screen.line((f"Could not be read, {len(done.unreadable):,}:", "yellow"))
        for line in _first(done.unreadable, whole_list):
            screen.line(f"  {line}")


def _first(lines: Sequence[str], whole_list: Path) -> list[str]:
    rest = len(lines) - _MOST_NAMED
    return [*lines[:_MOST_NAMED], *([f"and {rest:,} more in {whole_list}"] if rest > 0 else [])]
