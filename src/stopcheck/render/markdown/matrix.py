"""The matrix in Markdown, and the pieces that other Markdown reports share."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from stopcheck.base.visible import printable
from stopcheck.base.wording import counted
from stopcheck.config.providers import Kind
from stopcheck.render.report import causes, families, labels, picture, standing
from stopcheck.render.report.families import Family
from stopcheck.render.report.terms import SOURCES
from stopcheck.results import matrix
from stopcheck.results.causes import Cause
from stopcheck.results.cell import Cell
from stopcheck.results.matrix import Summary
from stopcheck.results.model import Column, Results
from stopcheck.spec.findings import severity_rank

_MOST_LISTED = 40
_MOST_NIGHTS = 30
_PLAIN_LINK = re.compile(r"https://[\w./%=?+@~-]+", re.ASCII)
_ICONS = {"ok": "✅", "changed": "❌", "failed": "❌", "unmeasured": "⚠️", "broken": "⛔"}
# @, # and :// would become mentions and links on GitHub, and $ mathematics.
_ACTIVE = re.compile(r"[\\`*_\[\]<>|&~!#@$]|:(?=//)|(?<=www)\.|^[-+=]|(?<=^\d)[.)](?= )")


def escaped(text: str) -> str:
    return _ACTIVE.sub(lambda match: f"\\{match[0]}", printable(text))


def code(text: str) -> str:
    """Inline code, in which Markdown keeps every space."""
    fence = "`"
    while fence in text:
        fence += "`"
    space = " " * ("`" in text)
    return f"{fence}{space}{printable(text)}{space}{fence}"


def fenced(text: str, language: str = "text") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{printable(text, keep=chr(10)).rstrip()}\n{fence}"


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Of cells that are already escaped."""
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def document(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def title(column: Column) -> str:
    return escaped(f"{column.id} {labels.identity(column)}".strip())


def matrix_page(results: Results, *, with_grid: bool = True) -> str:
    summaries = matrix.summarise(results)
    groups = families.by_kind(summaries)
    ordered = [each for group in groups.values() for family in group for each in family.members]
    measured = [each for each in ordered if each.column.source != "documented"]
    unmeasured = [each for each in ordered if each.column.source == "documented"]
    blocks = ["# Stop-sequence behaviour"]
    if measured:
        blocks += [_verdicts([each.column for each in measured])]
        blocks += [*ranking(groups), *_changes(measured)]
        blocks += ["## Behaviour", *_question_tables(measured), *_findings(groups)]
        blocks += ["## Columns", _status_table(measured)]
    if unmeasured:
        commands = (f"- {escaped(s.column.record_command)}" for s in unmeasured)
        blocks += ["## Not measured", *_question_tables(unmeasured)]
        blocks += ["To measure them:", "\n".join(commands)]
    blocks += _sightings([each.column for each in ordered])
    if measured and with_grid:
        blocks += ["## Cases", *_grids(results, measured)]
    return document(blocks)


def _verdicts(columns: Sequence[Column]) -> str:
    """What decides the exit code comes first, since CI shows this page as a job's summary."""
    lines = [
        f"- {_ICONS[rating.status]} {escaped(f'{column.id}: {standing.status(rating)}')}"
        for column in columns
        if (rating := column.rating) and rating.status != "ok"
    ]
    quiet = standing.all_quiet(columns)
    return "\n".join([*lines, *([f"- {_ICONS['ok']} {escaped(quiet)}"] if quiet else [])])


def ranking(groups: Mapping[Kind, Sequence[Family]]) -> Iterator[str]:
    def row(family: Family) -> list[str]:
        behind = labels.family_behind(family)
        name = f"{family.name} {family.version}".strip() + (f" ({behind})" if behind else "")
        none = f"None found {labels.tried_on(family)}"
        worst = labels.in_family(family.faults[0], family) if family.faults else none
        figure = [labels.figure(family)] * (family.kind == "engine")
        return [
            name,
            *figure,
            str(len(family.faults)),
            worst if family.conclusive else labels.TOO_LITTLE,
        ]

    for kind, group in groups.items():
        if rows := [[*map(escaped, row(family))] for family in group if family.current]:
            figure = ["Wrong replies"] * (kind == "engine")
            yield table([labels.GROUPS[kind], *figure, "Faults", "Worst fault"], rows)
            yield {"engine": labels.RANKING, "layer": labels.LAYER_CAVEAT}.get(kind, "")


def _status_table(summaries: Sequence[Summary]) -> str:
    def row(summary: Summary) -> list[str]:
        column, rating = summary.column, summary.column.rating
        status = f"{_ICONS[rating.status]} {escaped(standing.status(rating))}" if rating else ""
        coverage = " ".join([labels.coverage(summary), *standing.unrated(column)])
        return [*map(escaped, [column.id, labels.facts(column), coverage]), status]

    return table(["Column", "What was measured", "Cells", "Status"], map(row, summaries))


def _listed(entries: Sequence[str]) -> str:
    more = [f"and {len(entries) - _MOST_LISTED} more"] if entries[_MOST_LISTED:] else []
    return "\n".join(f"- {escaped(entry)}" for entry in [*entries[:_MOST_LISTED], *more])


def _changes(summaries: Sequence[Summary]) -> Iterator[str]:
    for column in (summary.column for summary in summaries):
        if remarks := [*column.notes, *standing.remarks(column)]:
            yield from (f"## Notes: {title(column)}", _listed(remarks))
        if column.history:
            yield _strip(column)
        if not (rating := column.rating):
            continue
        uncompared = {k: v for k, v in rating.uncompared.items() if k not in rating.failures}
        lists = {"Changed": rating.changes, "Failed": rating.failures, "Not compared": uncompared}
        for heading, entries in lists.items():
            if entries:
                yield f"## {heading}: {title(column)}"
                yield _listed([f"{key}: {what}" for key, what in entries.items()])


def _strip(column: Column) -> str:
    recent = column.history[-_MOST_NIGHTS:]
    since = f"{column.id}, {counted(len(recent), 'night')} from {recent[0].at[:10]}"
    return f"{escaped(since)}: {''.join(_ICONS[night.status] for night in recent)}"


def _question_tables(summaries: Sequence[Summary]) -> Iterator[str]:
    def shown(summary: Summary, name: str) -> str:
        answer = summary.answers.get(name, matrix.Answer())
        text = escaped(labels.answer_text(answer, summary.column.seen.get(name)))
        return f"**{text}**" if answer.wrong else text

    for heading, group in labels.tables(summaries).items():
        rows = (
            [escaped(question.text), *(shown(summary, question.id) for summary in group)]
            for question in matrix.questions_in(group)
        )
        yield f"**{escaped(heading)}**" if heading else ""
        yield table(["Question", *(escaped(s.column.id) for s in group)], rows)
    yield escaped(" ".join(labels.legend([summary.column for summary in summaries])))


def _findings(groups: Mapping[Kind, Sequence[Family]]) -> list[str]:
    def row(family: Family, cause: Cause) -> list[str]:
        cell = family.example(cause)
        what = f"{labels.in_family(cause, family)}: {cause.finding}"
        shows = f"{cell.case}, {picture.one_line(cell, cause.finding)}"
        name = ". ".join(filter(None, [family.name, labels.family_behind(family)]))
        return [*map(escaped, [name, what, causes.harm(cause), shows, causes.workaround(cause)])]

    found = [(family, c) for group in groups.values() for family in group for c in family.causes]
    found.sort(key=lambda pair: (pair[1].intended, severity_rank(pair[1].severity)))
    header = ["Product", "Cause", "Harm", "Example", "What to do"]
    return ["## Findings", table(header, (row(*pair) for pair in found))] if found else []


def _sightings(columns: Sequence[Column]) -> list[str]:
    def row(column: Column, name: str) -> list[str]:
        seen = column.seen[name]
        links = [link for link in map(str, seen.get("links", ())) if _PLAIN_LINK.fullmatch(link)]
        facts = [column.id, matrix.question(name).text, str(seen.get("answer"))]
        facts.append(f"{seen.get('note', '')} ({labels.sighting(seen)})".strip())
        return [*map(escaped, facts), " ".join(f"[{n}]({link})" for n, link in enumerate(links, 1))]

    rows = [row(column, name) for column in columns for name in column.seen]
    header = ["Provider", "Question", "Seen", "What the replies show", "Recordings"]
    meaning = SOURCES["seen in public recordings"]
    return ["## Seen in public recordings", meaning, table(header, rows)] if rows else []


def _grids(results: Results, summaries: Sequence[Summary]) -> Iterator[str]:
    def shown(cell: Cell | None) -> str:
        if cell is None:
            return ""
        forced = " (forced)" * (cell.source.way == "forced")
        return escaped(f"{labels.SYMBOLS[cell.verdict]} {labels.detail(cell)}".strip() + forced)

    yield ", ".join(f"{symbol} {verdict}" for verdict, symbol in labels.SYMBOLS.items())
    grid = matrix.grid(results)
    for kind in families.KINDS:
        if names := [each.column.id for each in summaries if each.column.kind == kind]:
            rows = (
                [escaped(case), mode, *(shown(cells.get(name)) for name in names)]
                for (case, mode), cells in grid.items()
                if any(name in cells and cells[name].verdict != "skipped" for name in names)
            )
            yield f"### {labels.GROUPS[kind]}"
            yield table(["Case", "Mode", *map(escaped, names)], rows)


def fenced_picture(cell: Cell) -> str:
    return fenced("\n".join(f"{label:<10}{value}" for label, value in picture.rows(cell)))
