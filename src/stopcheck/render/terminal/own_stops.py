"""What a user's parser would receive, stop by stop."""

from collections import defaultdict
from collections.abc import Sequence

from stopcheck.base.visible import quoted, shortened
from stopcheck.render.report import causes, labels
from stopcheck.render.terminal.matrix import print_rating
from stopcheck.render.terminal.screen import Screen
from stopcheck.results.causes import Cause, causes_in
from stopcheck.results.cell import Cell
from stopcheck.results.matrix import only_mode
from stopcheck.results.model import Column
from stopcheck.spec.own_stops import StopCase
from stopcheck.spec.terms import JUDGED

_MARGIN = 34


def print_stop_cases(
    screen: Screen, column: Column, cells: Sequence[Cell], stop_cases: Sequence[StopCase]
) -> None:
    screen.line()
    screen.line((f"{column.id} {labels.identity(column)}", "bold"), ": your parser would receive")
    by_name = {stop_case.case.name: stop_case for stop_case in stop_cases}
    grouped: dict[str, dict[str, list[Cell]]] = defaultdict(lambda: defaultdict(list))
    for cell in cells:
        stop_case = by_name[cell.case]
        grouped[stop_case.stop][stop_case.situation].append(cell)
    for stop, situations in grouped.items():
        screen.line("  ", (quoted(stop), "bold"))
        for situation, its_cells in situations.items():
            _print_situation(screen, situation, its_cells)
    for stop, situations in grouped.items():
        failed = [cell for its_cells in situations.values() for cell in its_cells if cell.findings]
        for cause in causes_in(column, failed):
            screen.paragraph(f"{_verdict(stop, cause)} ({cause.finding}).", 2, "bold red")
            screen.paragraph(causes.advice(cause), 4)
    print_rating(screen, column, 2)


def _verdict(stop: str, cause: Cause) -> str:
    if cause.finding == "prefix-leaked":
        return f"{quoted(stop)} leaks into the {'stream' if 'streamed' in cause.when else 'reply'}"
    text = causes.sentence(cause)
    return f"{quoted(stop)}: {text[0].lower()}{text[1:]}"


def _print_situation(screen: Screen, situation: str, cells: Sequence[Cell]) -> None:
    """One line for each outcome. Of many splits with the same outcome, the last is shown."""
    outcomes: dict[object, list[Cell]] = defaultdict(list)
    for cell in cells:
        outcomes[cell.signature].append(cell)
    label = f"    {shortened(situation, _MARGIN - 5)}"
    for alike in outcomes.values():
        cell = alike[-1]
        if cell.verdict not in JUDGED or cell.got.text is None:
            shown = f"{cell.verdict}: {shortened(cell.reason, 120)}"
        else:
            wanted = (
                f"wanted {quoted(cell.wanted.texts[0])}"
                if cell.got.text not in cell.wanted.texts
                else ""
            )
            notes = ", ".join(filter(None, [only_mode(alike), labels.detail(cell), wanted]))
            shown = quoted(shortened(cell.got.text, 60)) + (f"  ({notes})" if notes else "")
        mark = (f"{labels.SYMBOLS[cell.verdict]} ", "bold red" if cell.findings else "")
        screen.line(label.ljust(_MARGIN), mark, shown)
        label = ""
