"""A diff for the terminal."""

from stopcheck.render.report.diff import Diff
from stopcheck.render.terminal.screen import Screen

_STYLES = {"worse": "bold red", "better": "bold green", "other": "bold cyan"}
_MARGIN = 12


def print_diff(screen: Screen, diff: Diff) -> None:
    screen.line((diff.title, "bold"))
    screen.line()
    entries = diff.entries
    for entry in entries:
        screen.paragraph(entry.text, _MARGIN, heading=(entry.heading.upper(), _STYLES[entry.tone]))
        if entry.example:
            screen.line(" " * _MARGIN, entry.example)
        if entry.reason:
            screen.paragraph(entry.reason, _MARGIN)
        screen.line(" " * _MARGIN, (entry.command, "dim"))
    if entries:
        screen.line()
    for text in diff.outcome:
        screen.paragraph(text, style="bold yellow" if diff.is_unmeasured else "")
    for text in diff.one_sided:
        screen.paragraph(text, style="dim")
