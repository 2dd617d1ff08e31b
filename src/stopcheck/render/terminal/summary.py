"""The first screen: a line for each product, what needs attention, and the next commands."""

from collections.abc import Sequence

from rich.cells import cell_len

from stopcheck.base.visible import shortened
from stopcheck.base.wording import counted
from stopcheck.render.report.faults import SEVERITY_LEGEND, Faults
from stopcheck.render.report.products import RANKING, Group, Product
from stopcheck.render.report.routes import Route
from stopcheck.render.report.whole import Report
from stopcheck.render.terminal.columns import keyed
from stopcheck.render.terminal.screen import Draft, Screen, padded

_MOST_LINES = 59  # the command adds one, which says where the page is
_LEAST_FOR_ATTENTION = 14
_WIDTH = 99
_NAME_WIDTH = 27
_FAULTS_WIDTH = 7
_FIGURE_WIDTH = 12
_PURPOSE_WIDTH = 22
_MEASURED_PER_UNMEASURED = 16
# As room runs short, a layer's worst fault is cut to one line before an engine's is.
_ROOM_TO_WRAP = {"engine": 2, "layer": 4, "hosted": 4}
_STYLES = {"text": "red", "failure": "magenta", "finish": "yellow", "wire": "cyan"}


def print_summary(screen: Screen, report: Report) -> None:
    groups = report.distinct_groups
    troubled = report.troubled
    closing = _closing(screen, report)
    room = _MOST_LINES - len(closing.kept)

    # Shorter and shorter drafts, until one fits.
    wanted = min(len(_attention(screen, troubled, len(troubled)).kept), _LEAST_FOR_ATTENTION)
    longest = max([*(len(group.products) for group in groups), *_ROOM_TO_WRAP.values()])
    for most in range(longest, -1, -1):
        products = _products(screen, groups, most)
        if len(products.kept) + wanted <= room:
            break
    for most in range(min(len(troubled), room), -1, -1):
        attention = _attention(screen, troubled, most)
        if len(products.kept) + len(attention.kept) <= room:
            break
    for draft in (products, attention, closing):
        draft.print_on(screen)


def _products(screen: Screen, groups: Sequence[Group], most: int) -> Draft:
    """Of each kind, `most` unmeasured products get a line, and many more measured ones."""
    draft = Draft(screen)
    for group in groups:
        if group.measured:
            _print_measured(draft, group, most)
        if group.unmeasured:
            _print_unmeasured(draft, group, most)
        draft.line()
    if measured := [product for group in groups for product in group.measured]:
        star = " *: a newer release is out." if any(it.behind for it in measured) else ""
        draft.paragraph(SEVERITY_LEGEND, style="dim")
        draft.paragraph(RANKING + star, style="dim")
    return draft


def _print_measured(screen: Screen, group: Group, most: int) -> None:
    figure = padded("Wrong", _FIGURE_WIDTH) if group.has_figures else ""
    heading = padded(group.title, _NAME_WIDTH) + figure + padded("Faults", _FAULTS_WIDTH)
    screen.line((f"{heading}Worst fault", "bold"))
    count = _MEASURED_PER_UNMEASURED * most
    for product in group.measured[:count]:
        _print_product(screen, group, product, may_wrap=most >= _ROOM_TO_WRAP[group.kind])
    _print_rest(screen, group.measured[count:])
    if group.kind == "layer":
        screen.paragraph(group.caveat, 2, "dim")


def _print_product(screen: Screen, group: Group, product: Product, *, may_wrap: bool) -> None:
    faults = product.faults
    margin = padded(_title(faults.symbol, product), _NAME_WIDTH)
    if group.has_figures:
        margin += padded(product.figure or "-", _FIGURE_WIDTH)
    margin += padded(str(len(faults.unintended)) if faults.is_conclusive else "-", _FAULTS_WIDTH)
    text = faults.headline
    room = _WIDTH - cell_len(margin)
    if not may_wrap and cell_len(text) > room:
        text = shortened(faults.worst.brief if faults.worst else text, room)
    screen.paragraph(text, cell_len(margin), _style(faults), heading=(margin, _style(faults)))


def _style(faults: Faults) -> str:
    if not faults.is_conclusive:
        return "yellow"
    return _STYLES[faults.worst.severity] if faults.worst else "green"


def _print_unmeasured(screen: Screen, group: Group, most: int) -> None:
    title = f"{group.title}, not measured"
    if group.kind != "hosted":
        _print_names(screen, "Not measured" if group.measured else title, group.unmeasured)
        return
    heading = padded(title, _NAME_WIDTH) + padded("Documented", _FIGURE_WIDTH)
    screen.line((f"{heading}Seen in public recordings", "bold"))
    for product in group.unmeasured[:most]:
        margin = padded(_title(" ", product), _NAME_WIDTH)
        margin += counted(product.promises, "answer") if product.promises else "-"
        screen.paragraph(_seen(product), _NAME_WIDTH + _FIGURE_WIDTH, "dim", heading=(margin, ""))
    _print_rest(screen, group.unmeasured[most:])


def _seen(product: Product) -> str:
    if not product.sightings:
        return "-"
    first, *others = product.sightings
    more = f", and {len(others)} more" if others else ""
    return f"{first.question.text} (seen: {first.answer}){more}"


def _print_rest(screen: Screen, rest: Sequence[Product]) -> None:
    if rest:
        _print_names(screen, f"and {len(rest)} more", rest)


def _print_names(screen: Screen, opening: str, products: Sequence[Product]) -> None:
    names = ", ".join(product.name for product in products)
    screen.paragraph(shortened(f"{opening}: {names}", 180), 2, "dim")


def _title(symbol: str, product: Product) -> str:
    """The version gives way to a long name."""
    title = f"{symbol} {product.name} {product.version}{'*' if product.behind else ''}"
    if len(title) >= _NAME_WIDTH:
        title = f"{symbol} {product.name}"
    return shortened(title, _NAME_WIDTH - 1)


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
        names = (f"{it.id} ({it.standing.label})" if it.standing.label else it.id for it in rest)
        listed = f"Also see {counted(len(rest), 'column')}: {', '.join(names)}"
        draft.paragraph(shortened(listed, 280), style="bold")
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
