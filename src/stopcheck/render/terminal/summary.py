"""The first screen: the behaviour matrix, what needs attention, and the next commands."""

from collections.abc import Sequence

from rich.cells import cell_len

from stopcheck.base.wording import counted
from stopcheck.render.report.overview import KEY, MARKS, TOPICS, Row
from stopcheck.render.report.products import Group
from stopcheck.render.report.routes import Route
from stopcheck.render.report.whole import Report
from stopcheck.render.terminal.columns import keyed
from stopcheck.render.terminal.screen import Draft, Screen, padded

_MOST_LINES = 59  # the command adds one, which says where the page is
_LEAST_FOR_ATTENTION = 14
_NAME_WIDTH = 18
_WIDTHS = (14, 11, 15, 15, 14, 13)
_PURPOSE_WIDTH = 25
_MOST_NAMED = 10
_STYLES = {"sound": "green", "hazard": "yellow", "fault": "bold red"}


def print_summary(screen: Screen, report: Report) -> None:
    groups = [(it, [*map(report.row, it.products)]) for it in report.distinct_groups]
    troubled = report.troubled
    closing = _closing(screen, report)
    room = _MOST_LINES - len(closing.kept)

    # Shorter and shorter drafts, until one fits.
    wanted = min(len(_attention(screen, troubled, len(troubled)).kept), _LEAST_FOR_ATTENTION)
    longest = max((len(rows) for _, rows in groups), default=0)
    for most in range(longest, -1, -1):
        products = _matrix(screen, groups, report.move, most)
        if len(products.kept) + wanted <= room:
            break
    for most in range(min(len(troubled), room), -1, -1):
        attention = _attention(screen, troubled, most)
        if len(products.kept) + len(attention.kept) <= room:
            break
    for draft in (products, attention, closing):
        draft.print_on(screen)


def _matrix(
    screen: Screen, groups: Sequence[tuple[Group, list[Row]]], move: str, most: int
) -> Draft:
    """Of each kind, `most` products get a row."""
    draft = Draft(screen)
    headings = (padded(topic, width) for topic, width in zip(TOPICS, _WIDTHS, strict=True))
    draft.line((padded("", _NAME_WIDTH) + "".join(headings).rstrip(), "bold"))
    for group, rows in groups:
        draft.paragraph(f"{group.title}. {group.caveat}".strip(), style="bold")
        # A row of an API with one known answer would be mostly dashes.
        shown = [row for row in rows if row.product.current or row.known > 1][:most]
        for row in shown:
            _print_row(draft, row)
        rest = [row.product for row in rows if row not in shown]
        _print_names(draft, "Also measured", [it.name for it in rest if it.current])
        _print_names(draft, "Too little is known of", [it.name for it in rest if not it.current])
    draft.line()
    for paragraph, style in ((move, ""), (KEY, "dim"), (MARKS, "dim")):
        if paragraph:
            draft.paragraph(paragraph, style=style)
    return draft


def _print_row(screen: Screen, row: Row) -> None:
    name = row.product.name
    if cell_len(name) >= _NAME_WIDTH:
        screen.paragraph(name)
        name = ""
    if row.doubt:
        screen.line(padded(name, _NAME_WIDTH), (row.doubt, "yellow"))
        return
    texts = [padded(it.text, width) for it, width in zip(row.entries, _WIDTHS, strict=True)]
    texts[-1] = texts[-1].rstrip()
    styles = (_STYLES.get(entry.tone, "dim") for entry in row.entries)
    screen.line(padded(name, _NAME_WIDTH), *zip(texts, styles, strict=True))


def _print_names(screen: Screen, opening: str, names: Sequence[str]) -> None:
    if names:
        screen.paragraph(f"{opening}: {_some_of(names)}", 2, "dim")


def _some_of(names: Sequence[str]) -> str:
    more = f", and {len(names) - _MOST_NAMED} more" if names[_MOST_NAMED:] else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _attention(screen: Screen, routes: Sequence[Route], most: int) -> Draft:
    draft = Draft(screen)
    if routes:
        draft.line()
    for route in routes[:most]:
        standing = route.standing
        style = "green" if standing.is_calm else "bold red"
        draft.paragraph(f"{route.id}  {standing.sentence}", style=style)
        for entry in (*standing.notes, *(standing.remarks or keyed(standing.differing)[:2])):
            draft.paragraph(entry, 2)
    if rest := routes[most:]:
        names = [f"{it.id} ({it.standing.label})" if it.standing.label else it.id for it in rest]
        draft.paragraph(
            f"Also see {counted(len(rest), 'backend')}: {_some_of(names)}", style="bold"
        )
    return draft


def _closing(screen: Screen, report: Report) -> Draft:
    draft = Draft(screen)
    if report.quiet:
        draft.line()
        draft.paragraph(report.quiet, style="green")
    draft.line()
    for purpose, command in report.next_commands.items():
        draft.line(padded(f"{purpose}:", _PURPOSE_WIDTH), (command, "bold"))
    return draft
