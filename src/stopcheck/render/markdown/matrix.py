"""The matrix in Markdown."""

import re
from collections.abc import Iterator, Sequence

from stopcheck.base.wording import counted
from stopcheck.render.markdown.markup import document, escaped, table
from stopcheck.render.report.answers import Answer, Sighting
from stopcheck.render.report.checks import SYMBOLS, Check
from stopcheck.render.report.faults import Fault
from stopcheck.render.report.overview import KEY, MARKS, TOPICS, Row
from stopcheck.render.report.products import Product
from stopcheck.render.report.routes import Route, legend, tables
from stopcheck.render.report.standing import Standing
from stopcheck.render.report.terms import SOURCES
from stopcheck.render.report.whole import TITLE, Report

_MOST_LISTED = 40
_MOST_NIGHTS = 30
_PLAIN_LINK = re.compile(r"https://[\w./%=?+@~-]+", re.ASCII)
_ICONS = {"ok": "✅", "changed": "❌", "failed": "❌", "unmeasured": "⚠️", "broken": "⛔"}


def matrix_page(report: Report, *, with_grid: bool = True) -> str:
    measured = [route for route in report.ranked_routes if route.is_measured]
    unmeasured = [route for route in report.ranked_routes if not route.is_measured]
    blocks = [f"# {TITLE}"]
    if measured:
        # What decides the exit code comes first, since CI shows this page as a job's summary.
        blocks.append(_verdicts(measured, report.quiet))
        blocks += _overview(report)
        blocks += (block for route in measured for block in _changes(route))
        blocks += ["## Behaviour", *_question_tables(measured), *_findings(report.faults)]
        blocks += ["## Backends", _status_table(measured)]
    if unmeasured:
        commands = (f"- {escaped(route.record_command)}" for route in unmeasured)
        blocks += ["## Not measured", *_question_tables(unmeasured)]
        blocks += ["To measure them:", "\n".join(commands)]
    blocks += _sightings(report.ranked_routes)
    if measured and with_grid:
        blocks += ["## Cases", *_grids(report)]
    return document(blocks)


def _verdicts(routes: Sequence[Route], quiet: str) -> str:
    lines = [
        f"- {_icon(route.standing)} {escaped(f'{route.id}: {route.standing.sentence}')}"
        for route in routes
        if not route.standing.is_calm
    ]
    if quiet:
        lines.append(f"- {_ICONS['ok']} {escaped(quiet)}")
    return "\n".join(lines)


def _icon(standing: Standing) -> str:
    return _ICONS.get(standing.status or "", "")


def _overview(report: Report) -> Iterator[str]:
    for group in report.distinct_groups:
        rows = [row for row in map(report.row, group.products) if row.known or row.doubt]
        if rows:
            yield table([group.title, *TOPICS], map(_overview_row, rows))
            yield group.caveat
    yield from map(escaped, [report.move, KEY, MARKS])


def _overview_row(row: Row) -> list[str]:
    texts = [entry.text for entry in row.entries]
    if row.doubt:
        texts = [row.doubt, *("" for _ in TOPICS[1:])]
    return [*map(escaped, [row.product.title, *texts])]


def _status_table(routes: Sequence[Route]) -> str:
    def row(route: Route) -> list[str]:
        standing = route.standing
        coverage = " ".join([route.coverage, *standing.unrated])
        status = f"{_icon(standing)} {escaped(standing.sentence)}".strip()
        return [*map(escaped, [route.id, route.facts, coverage]), status]

    return table(["Backend", "What was measured", "Checks", "Status"], map(row, routes))


def _listed(entries: Sequence[str]) -> str:
    more = [f"and {len(entries) - _MOST_LISTED} more"] if entries[_MOST_LISTED:] else []
    return "\n".join(f"- {escaped(entry)}" for entry in [*entries[:_MOST_LISTED], *more])


def _changes(route: Route) -> Iterator[str]:
    standing = route.standing
    if remarks := [*standing.notes, *standing.remarks]:
        yield f"## Notes: {escaped(route.heading)}"
        yield _listed(remarks)
    if recent := route.timeline.nights[-_MOST_NIGHTS:]:
        since = f"{route.id}, {counted(len(recent), 'night')} from {recent[0].day}"
        yield f"{escaped(since)}: {''.join(_ICONS[night.status] for night in recent)}"
    for heading, entries in (
        ("Changed", standing.changed),
        ("Failed", standing.failed),
        ("Not compared", standing.uncompared),
    ):
        if entries:
            yield f"## {heading}: {escaped(route.heading)}"
            yield _listed([f"{key}: {what}" for key, what in entries.items()])


def _question_tables(routes: Sequence[Route]) -> Iterator[str]:
    def shown(answer: Answer) -> str:
        return f"**{escaped(answer.text)}**" if answer.is_wrong else escaped(answer.text)

    for each in tables(routes):
        if each.heading:
            yield f"**{escaped(each.heading)}**"
        rows = ([escaped(question.text), *map(shown, answers)] for question, answers in each.rows)
        yield table(["Question", *(escaped(route.id) for route in each.routes)], rows)
    yield escaped(" ".join(legend(routes)))


def _findings(faults: Sequence[tuple[Product, Fault]]) -> list[str]:
    def row(product: Product, fault: Fault) -> list[str]:
        name = ". ".join(filter(None, [product.name, product.behind]))
        what = f"{fault.placed}: {fault.finding}"
        shows = f"{fault.example.cell.case}, {fault.example_line}"
        return [*map(escaped, [name, what, fault.harm, shows, fault.workaround])]

    header = ["Product", "Cause", "Harm", "Example", "Workaround"]
    return ["## Findings", table(header, (row(*pair) for pair in faults))] if faults else []


def _sightings(routes: Sequence[Route]) -> list[str]:
    def row(route: Route, seen: Sighting) -> list[str]:
        links = filter(_PLAIN_LINK.fullmatch, seen.links)
        numbered = " ".join(f"[{number}]({link})" for number, link in enumerate(links, 1))
        shown = f"{seen.note} ({seen.extent})".strip()
        return [*map(escaped, [route.id, seen.question.text, seen.answer, shown]), numbered]

    rows = [row(route, seen) for route in routes for seen in route.sightings]
    header = ["Provider", "Question", "Seen", "What the replies show", "Recordings"]
    meaning = SOURCES["seen in public recordings"]
    return ["## Seen in public recordings", meaning, table(header, rows)] if rows else []


def _grids(report: Report) -> Iterator[str]:
    yield ", ".join(f"{symbol} {verdict}" for verdict, symbol in SYMBOLS.items())
    for group in report.groups:
        names = [route.id for it in group.products for route in it.routes if route.is_measured]
        rows = []
        for row in report.grid:
            checks = [row.checks.get(name) for name in names]
            if any(check and check.cell.verdict != "skipped" for check in checks):
                rows.append([escaped(row.case), row.mode, *map(_check, checks)])
        if names:
            yield f"### {group.title}"
            yield table(["Case", "Mode", *map(escaped, names)], rows)


def _check(check: Check | None) -> str:
    if check is None:
        return ""
    forced = " (forced)" if check.is_forced else ""
    return escaped(f"{check.symbol} {check.word}".strip() + forced)
