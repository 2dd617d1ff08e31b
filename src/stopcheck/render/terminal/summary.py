"""The first screen: a line for each product, what needs attention, and the next commands."""

import re
import shlex
from collections.abc import Sequence

from rich.cells import cell_len

from stopcheck.base.visible import shortened
from stopcheck.base.wording import counted
from stopcheck.config.providers import Kind
from stopcheck.render.report import families, labels, reproduce, standing
from stopcheck.render.report.families import Family
from stopcheck.render.terminal.screen import Draft, Screen, padded
from stopcheck.results import matrix
from stopcheck.results.cell import Cell
from stopcheck.results.matrix import Summary
from stopcheck.results.model import Column
from stopcheck.results.rating import WORST_FIRST
from stopcheck.spec.findings import severity_rank

_MOST_LINES = 59  # the command adds one, which says where the page is
_LEAST_FOR_ATTENTION = 14
_NAME, _FAULTS, _WRONG, _WIDTH = 27, 7, 12, 99  # widths
# As room runs short, a layer's worst fault is cut to one line before an engine's is.
_ROOM_TO_WRAP = {"engine": 2, "layer": 4, "hosted": 4}
_STYLES = {"text": "red", "failure": "magenta", "finish": "yellow", "wire": "cyan"}


def print_summary(screen: Screen, summaries: Sequence[Summary]) -> None:
    groups = families.products(summaries)
    columns = [each.column for each in summaries if each.column.source != "documented"]
    troubled = [column for column in columns if _needs_attention(column)]
    troubled.sort(key=lambda c: WORST_FIRST.index(c.rating.exit_code if c.rating else 0))
    closing = Draft(screen)
    _print_quiet(closing, columns)
    _print_commands(closing, groups, columns, _worth_showing(groups, troubled, summaries))
    room = _MOST_LINES - len(closing.kept)

    # Shorter and shorter drafts, until one fits.
    wanted = min(len(_attention(screen, troubled, len(troubled)).kept), _LEAST_FOR_ATTENTION)
    for most in range(max([*map(len, groups.values()), *_ROOM_TO_WRAP.values()]), -1, -1):
        products = _products(screen, groups, most)
        if len(products.kept) + wanted <= room:
            break
    for most in range(min(len(troubled), room), -1, -1):
        attention = _attention(screen, troubled, most)
        if len(products.kept) + len(attention.kept) <= room:
            break
    for spans in (*products.kept, *attention.kept, *closing.kept):
        screen.line(*spans)


def _products(screen: Screen, groups: dict[Kind, list[Family]], most: int) -> Draft:
    """Of each kind, `most` unmeasured products get a line, and many more measured ones."""
    draft = Draft(screen)
    for kind, group in groups.items():
        title = labels.GROUPS[kind]
        measured = [family for family in group if family.current]
        others = [family for family in group if not family.current]
        if measured:
            wrong = padded("Wrong", _WRONG) if kind == "engine" else ""
            heading = padded(title, _NAME) + wrong + padded("Faults", _FAULTS)
            draft.line((f"{heading}Worst fault", "bold"))
            _print_some(draft, measured, 16 * most, one_line=most < _ROOM_TO_WRAP[kind])
        if measured and kind == "layer":
            draft.paragraph(labels.LAYER_CAVEAT, 2, "dim")
        if others and kind == "hosted":
            heading = padded(f"{title}, not measured", _NAME) + padded("Documented", _WRONG)
            draft.line((f"{heading}Seen in public recordings", "bold"))
            _print_some(draft, others, most)
        elif others:
            _print_names(draft, "Not measured" if measured else f"{title}, not measured", others)
        draft.line()
    if any(family.current for group in groups.values() for family in group):
        draft.paragraph(labels.SEVERITY_LEGEND, style="dim")
        behind = any(labels.family_behind(family) for group in groups.values() for family in group)
        draft.paragraph(labels.RANKING + " *: a newer release is out." * behind, style="dim")
    return draft


def _print_some(screen: Screen, group: Sequence[Family], most: int, one_line: bool = False) -> None:
    for family in group[:most]:
        if family.current:
            _print_measured(screen, family, one_line)
        else:
            _print_unmeasured(screen, family)
    if rest := group[most:]:
        _print_names(screen, f"and {len(rest)} more", rest)


def _print_names(screen: Screen, opening: str, group: Sequence[Family]) -> None:
    names = ", ".join(family.name for family in group)
    screen.paragraph(shortened(f"{opening}: {names}", 180), 2, "dim")


def _title(symbol: str, family: Family) -> str:
    """The version gives way to a long name."""
    title = f"{symbol} {family.name} {family.version}{'*' if labels.family_behind(family) else ''}"
    return shortened(title if len(title) < _NAME else f"{symbol} {family.name}", _NAME - 1)


def _print_measured(screen: Screen, family: Family, one_line: bool) -> None:
    if not family.conclusive:
        symbol, style, text = "?", "yellow", labels.TOO_LITTLE
    elif not family.faults:
        symbol, style, text = "✓", "green", f"None found {labels.tried_on(family)}"
    else:
        worst = family.faults[0]
        symbol, style = labels.SEVERITY_SYMBOLS[worst.severity], _STYLES[worst.severity]
        text = labels.in_family(worst, family)
    margin = padded(_title(symbol, family), _NAME)
    margin += padded(labels.figure(family), _WRONG) if family.kind == "engine" else ""
    margin += padded(str(len(family.faults)) if family.conclusive else "-", _FAULTS)
    if one_line and cell_len(margin + text) > _WIDTH:
        text = shortened(re.sub(r" when .*?(?= \(o|$)", " …", text), _WIDTH - cell_len(margin))
    screen.paragraph(text, cell_len(margin), style, heading=(margin, style))


def _print_unmeasured(screen: Screen, family: Family) -> None:
    documented = {name for each in family.members for name in each.column.contract}
    text = "-"
    if seen := family.seen:
        name, fact = next(iter(seen.items()))
        more = f", and {len(seen) - 1} more" if len(seen) > 1 else ""
        text = f"{matrix.question(name).text} (seen: {fact.get('answer')}){more}"
    margin = padded(_title(" ", family), _NAME)
    margin += counted(len(documented), "answer") if documented else "-"
    screen.paragraph(text, _NAME + _WRONG, "dim", heading=(margin, ""))


def _needs_attention(column: Column) -> bool:
    calm = column.rating is None or column.rating.status == "ok"
    return not calm or bool(column.notes or standing.remarks(column))


def _attention(screen: Screen, columns: Sequence[Column], most: int) -> Draft:
    draft = Draft(screen)
    if columns:
        draft.line()
    for column in columns[:most]:
        differing = []
        if rated := column.rating:
            style = "green" if rated.status == "ok" else "bold red"
            draft.paragraph(f"{column.id}  {standing.status(rated)}", style=style)
            differing = [f"{k}: {what}" for k, what in standing.differing(rated).items()]
        else:
            draft.line((column.id, "bold"))
        for entry in (*column.notes, *(standing.remarks(column) or differing[:2])):
            draft.paragraph(entry, 2)
    if rest := columns[most:]:
        names = (f"{c.id} ({labels.STATUS[c.rating.status]})" if c.rating else c.id for c in rest)
        listed = f"Also see {counted(len(rest), 'column')}: {', '.join(names)}"
        draft.paragraph(shortened(listed, 280), style="bold")
    return draft


def _print_quiet(screen: Screen, columns: Sequence[Column]) -> None:
    if sentence := standing.all_quiet(columns):
        screen.line()
        screen.paragraph(sentence, style="green")
    screen.line()


def _worth_showing(
    groups: dict[Kind, list[Family]], troubled: Sequence[Column], summaries: Sequence[Summary]
) -> Cell | None:
    """A cell that made the run red, or else the first of the worst faults on the screen."""
    red = {(column.id, key) for column in troubled for key in standing.differing(column.rating)}
    cells = (cell for each in summaries for cell in each.cells if (cell.column, cell.key) in red)
    faulty = (family for group in groups.values() for family in group if family.faults)
    worst = min(faulty, key=lambda family: severity_rank(family.faults[0].severity), default=None)
    return min(cells, key=matrix.size, default=worst.example(worst.faults[0]) if worst else None)


def _print_commands(
    screen: Screen, groups: dict[Kind, list[Family]], columns: Sequence[Column], cell: Cell | None
) -> None:
    unmeasured = next((f for f in groups.get("hosted", ()) if not f.current), None)
    commands = {}
    if cell:
        if any(column.id == cell.column and column.source == "recorded" for column in columns):
            commands["One column in full"] = shlex.join(["stopcheck", "run", cell.column])
        commands["The evidence"] = reproduce.show_command(cell)
    if unmeasured:
        commands["Measure a hosted API"] = unmeasured.members[0].column.record_command
    commands["The whole matrix"] = "add --matrix"
    for purpose, command in commands.items():
        screen.line(padded(f"{purpose}:", 22), (command, "bold"))
