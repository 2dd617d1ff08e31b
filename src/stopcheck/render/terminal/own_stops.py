"""What a user's parser would receive, for a terminal."""

from collections.abc import Sequence

from stopcheck.base.visible import quoted, shortened
from stopcheck.render.report.own_stops import StopReport, on_the_format
from stopcheck.render.report.routes import Route
from stopcheck.render.terminal.columns import print_standing
from stopcheck.render.terminal.screen import Screen

_MARGIN = 34


def print_stops(screen: Screen, route: Route, reports: Sequence[StopReport]) -> None:
    screen.line()
    screen.line((route.heading, "bold"), ": your parser would receive")
    faults = []
    for report in reports:
        screen.line("  ", (quoted(report.stop), "bold"))
        for situation, outcomes in report.situations.items():
            label = f"    {shortened(situation, _MARGIN - 5)}"
            for check, text in outcomes:
                mark = (f"{check.symbol} ", "bold red" if check.cell.findings else "")
                screen.line(label.ljust(_MARGIN), mark, text)
                label = ""
        faults += report.faults
    for problem, advice in faults:
        screen.paragraph(problem, 2, "bold red")
        screen.paragraph(advice, 4)
    print_standing(screen, route.standing, 2)
    if verdict := on_the_format(route, reports):
        screen.paragraph(verdict, style="bold")
