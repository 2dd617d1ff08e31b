"""One column or one cell in full, for a terminal."""

from collections.abc import Iterable
from itertools import groupby

from rich.cells import cell_len

from stopcheck.base.wording import counted
from stopcheck.render import plain
from stopcheck.render.report import hazards
from stopcheck.render.report.checks import Check
from stopcheck.render.report.faults import Fault
from stopcheck.render.report.routes import Route
from stopcheck.render.report.standing import Standing
from stopcheck.render.terminal.screen import Screen

STYLES = {
    "pass": "green",
    "fail": "bold red",
    "observed": "cyan",
    "inconclusive": "yellow",
    "error": "yellow",
    "ok": "green",
    "changed": "bold red",
    "failed": "bold red",
    "unmeasured": "bold yellow",
    "broken": "bold red",
}
_MOST_LISTED = 12
_MOST_UNCOMPARED = 5


def print_route(screen: Screen, route: Route) -> None:
    if route.is_measured:
        _print_measured(screen, route)
    else:
        _print_unmeasured(screen, route)
    screen.line()


def print_quiet_night(screen: Screen, routes: Iterable[Route]) -> None:
    for route in routes:
        standing = route.standing
        text = f"{standing.sentence}, in {route.spent}"
        screen.paragraph(text, cell_len(route.id) + 2, "green", heading=(route.id, "bold"))
        for entry in (*standing.notes, *standing.remarks, *standing.unrated):
            screen.paragraph(entry, 2)


def print_standing(screen: Screen, standing: Standing, indent: int) -> None:
    for note in standing.notes:
        screen.paragraph(note, indent, "yellow")
    if standing.status is None:
        return
    screen.paragraph(standing.sentence, indent, STYLES[standing.status])
    print_listed(screen, [*standing.remarks, *standing.unrated], indent + 2)
    print_listed(screen, keyed(standing.differing), indent + 2)
    if standing.uncompared and standing.is_measured:
        screen.paragraph("Not compared with the baseline, and so no change:", indent)
        print_listed(screen, keyed(standing.uncompared), indent + 2, _MOST_UNCOMPARED)


def keyed(entries: dict[str, str]) -> list[str]:
    return [f"{key}: {what}" for key, what in entries.items()]


def print_listed(screen: Screen, entries: list[str], indent: int, most: int = _MOST_LISTED) -> None:
    for entry in entries[:most]:
        screen.paragraph(entry, indent)
    if more := len(entries[most:]):
        screen.paragraph(f"and {more} more", indent, "dim")


def print_check(screen: Screen, check: Check, *, raw: bool, with_command: bool) -> None:
    cell = check.cell
    result = (check.result, STYLES.get(cell.verdict, "dim"))
    screen.line((f"{cell.column} {cell.mode}", "bold"), f" ({check.facts}): ", result)
    if cell.reason:
        screen.paragraph(cell.reason, 2)
    for caveat in check.caveats:
        screen.paragraph(caveat, 2, "dim")
    print_picture(screen, check)
    if with_command and check.command:
        screen.lines(check.command, "dim")
    if raw:
        for heading, text in check.wire:
            screen.line((heading, "bold"))
            screen.lines(text)
    screen.line()


def print_picture(screen: Screen, check: Check) -> None:
    for label, value in plain.labelled(check.rows):
        screen.line((f"  {label:<{plain.LABEL_WIDTH}}", "dim"), value)


def _print_measured(screen: Screen, route: Route) -> None:
    screen.paragraph(route.facts, cell_len(route.id) + 2, heading=(route.id, "bold"))
    screen.paragraph(route.coverage, 2)
    for harm, faults in groupby(route.faults.every, lambda fault: fault.harm):
        screen.line("  ", (f"{harm}:", "bold"))
        for fault in faults:
            _print_fault(screen, fault)
    if route.faults.hazards:
        screen.line("  ", (f"{hazards.HEADING}:", "bold"))
    for check in route.faults.hazards:
        screen.paragraph(f"{check.hazard}.", 4, "yellow", heading=(f"  {check.symbol}", "yellow"))
        screen.line("    ", (check.show_command, "dim"))
    print_standing(screen, route.standing, 2)


def _print_fault(screen: Screen, fault: Fault) -> None:
    style = "" if fault.is_intended else "red"
    text = f"{fault.sentence}: {fault.finding} ({counted(len(fault.checks), 'check')})"
    screen.paragraph(text, 4, style, heading=(f"  {fault.symbol}", style))
    screen.paragraph(fault.example_line, 4)
    for label, fact in fault.facts:
        screen.paragraph(f"{label}: {fact}", 4)
    screen.line("    ", (fault.example.show_command, "dim"))


def _print_unmeasured(screen: Screen, route: Route) -> None:
    screen.line((route.id, "bold"), f"  {route.why_unmeasured}")
    for seen in route.sightings:
        screen.line("  ", f"{seen.question.text} Seen in {seen.replies}: {seen.answer}.")
        if seen.note:
            screen.paragraph(seen.note, 4, "dim")
    if route.sighting_links:
        screen.paragraph(f"{route.sighting_sources}, such as:", 2)
        screen.line((f"    {route.sighting_links[0]}", "dim"))
    elif route.sightings:
        screen.paragraph(f"{route.sighting_sources}.", 2)
    for note in route.standing.notes:
        screen.paragraph(note, 2, "yellow")
    screen.paragraph(f"Measure it: {route.record_command}", 2)
