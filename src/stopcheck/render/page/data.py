"""The report as the page's script is given it. A cell is known by its number."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from stopcheck import __version__
from stopcheck.render.report import hazards, labels, overview, terms
from stopcheck.render.report.answers import Answer, Question, Sighting
from stopcheck.render.report.checks import SYMBOLS, Check
from stopcheck.render.report.faults import (
    INTENDED,
    SEVERITY_MEANINGS,
    SEVERITY_SYMBOLS,
    Fault,
    Faults,
)
from stopcheck.render.report.other_versions import Met, Version, versions_of
from stopcheck.render.report.overview import Entry
from stopcheck.render.report.products import Group, Product
from stopcheck.render.report.routes import Route
from stopcheck.render.report.spans import Row, Span
from stopcheck.render.report.stacks import PLACES, Point, Stack
from stopcheck.render.report.timeline import MARKS, ShownChange, ShownNight
from stopcheck.render.report.whole import Report

Json = dict[str, Any]
Value = TypeVar("Value")

_MOST_RAW = 1200
_FIELDS = (
    *("case", "column", "mode", "verdict", "findings", "word", "hazard", "detail"),
    *("way", "follow_up", "terms", "rows", "wire", "command", "body"),
)


def page_data(report: Report) -> Json:
    return _Page(report).data()


class _Pool(dict[Value, int]):
    """Cells repeat each other's values, so the page holds each value once, under a number."""

    def __missing__(self, value: Value) -> int:
        self[value] = len(self)
        return self[value]


class _Page:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._numbers = {(it.column.id, it.cell.key): at for at, it in enumerate(report.checks)}
        self._values = _Pool[object]()
        self._rows = _Pool[Row]()
        self._spans = _Pool[Span]()

    def data(self) -> Json:
        report = self._report
        severities = SEVERITY_MEANINGS.items()
        return {
            "version": __version__,
            "symbols": SYMBOLS,
            "modes": labels.MODES,
            "nightMarks": MARKS,
            "intended": INTENDED,
            "severities": {
                it: {"words": says, "symbol": SEVERITY_SYMBOLS[it]} for it, says in severities
            },
            "glossary": terms.GLOSSARY,
            "verdict": report.verdict,
            "topics": [(topic, terms.TOPICS[topic]) for topic in overview.TOPICS],
            "overviewKey": overview.MARKS.split("  "),
            "move": report.move,
            "hazard": {
                "symbol": hazards.SYMBOL,
                "heading": hazards.HEADING,
                "words": hazards.MEANING,
            },
            "quiet": report.quiet,
            "troubled": [route.id for route in report.troubled],
            "featured": [product.name for product in report.featured],
            "groups": [*map(_group, report.groups)],
            "findings": [
                {"name": it.name, "sentence": it.sentence, "severity": it.severity}
                for it in report.findings
            ],
            "questions": [*map(self._question, report.questions)],
            "families": [*map(self._product, report.products)],
            "columns": [*map(self._route, report.ranked_routes)],
            "places": PLACES,
            "stacks": [*map(self._stack, report.stacks)],
            "cases": [
                [name, str(case.get("about", "")), str(case.get("source", ""))]
                for name, case in report.results.cases.items()
            ],
            "fields": _FIELDS,
            "cells": self._cells(),
            "pool": [*self._values],
            "rows": [self._row(row) for row in self._rows],
            "spans": [*self._spans],
        }

    def _number(self, check: Check) -> int:
        return self._numbers[check.column.id, check.cell.key]

    def _picture(self, rows: Iterable[Row]) -> tuple[int, ...]:
        return tuple(map(self._rows.__getitem__, rows))

    def _row(self, row: Row) -> list[object]:
        return [row.heading, *map(self._spans.__getitem__, row.spans)]

    def _cells(self) -> list[list[int]]:
        # Raw bodies would triple the page.
        with_wire = {route.id: route.keys_with_telling_wire for route in self._report.routes}
        cells = []
        for check in self._report.checks:
            fields = self._fields(check, check.cell.key in with_wire[check.column.id])
            cells.append([self._values[field] for field in fields])
        return cells

    def _fields(self, check: Check, with_wire: bool) -> tuple[object, ...]:
        """In the order of `_FIELDS`."""
        cell = check.cell
        wire = check.wire if with_wire else ()
        return (
            *(cell.case, cell.column, cell.mode, cell.verdict, tuple(cell.findings)),
            *(
                check.word,
                check.hazard,
                cell.detail,
                cell.source.way,
                cell.source.follow_up,
                check.terms,
            ),
            self._picture(check.rows),
            tuple((heading, _end_of(raw)) for heading, raw in wire),
            *check.command_parts,
        )

    def _question(self, question: Question) -> Json:
        everyone: list[Route | Product] = [*self._report.routes, *self._report.products]
        answers = (each.answers[question.id] for each in everyone if question.id in each.answers)
        given = sorted({word for answer in answers for word in answer.words})
        return {
            "id": question.id,
            "text": question.text,
            "section": question.section,
            "faulty": question.can_be_wrong,
            "topics": [*question.own_meanings.values()],
            "meanings": [(word, question.meaning(word)) for word in given],
        }

    def _answers(self, answers: Mapping[str, Answer]) -> list[tuple[str, Json]]:
        return [(name, self._answer(answer)) for name, answer in answers.items()]

    def _answer(self, answer: Answer) -> Json:
        facts = {
            "column": answer.column,
            "words": answer.words,
            "measured": answer.measured,
            "wrong": answer.is_wrong,
            "hazard": answer.is_hazard,
            "share": answer.share,
            "alsoSeen": answer.also_seen,
            "alsoDocumented": answer.also_documented,
            "examples": [(label, self._number(it)) for label, it in answer.examples.items()],
            "documented": answer.documented and answer.documented._asdict(),
            "seen": answer.seen and _sighting(answer.seen),
        }
        return {key: value for key, value in facts.items() if value}

    def _faults(self, faults: Faults, *, with_cells: bool) -> Json:
        return {
            "headline": faults.headline,
            "hazards": [*map(self._number, faults.hazards)],
            "faults": [self._fault(it, with_cells) for it in faults.unintended],
            "intended": [self._fault(it, with_cells) for it in faults.intended],
        }

    def _fault(self, fault: Fault, with_cells: bool) -> Json:
        return {
            "finding": fault.finding,
            "severity": fault.severity,
            "sentence": fault.sentence,
            "harm": fault.harm,
            "reach": fault.reach,
            "cell": self._number(fault.example),
            "example": f"{fault.example.cell.case}\n{fault.example_line}",
            "facts": fault.facts,
            "vocabulary": fault.on_real_vocabulary,
            "workaround": fault.workaround,
            "conditions": fault.cause.when,
            "having": fault.having,
            "spared": [*fault.spared_in.items()],
            "cells": [*map(self._number, fault.checks)] if with_cells else [],
        }

    def _product(self, product: Product) -> Json:
        return {
            "name": product.name,
            "kind": product.kind,
            "noun": product.noun,
            "version": product.version,
            "versions": [*map(self._version, versions_of(product))],
            "behind": product.behind,
            "overview": self._overview(product),
            "formats": [(name, self._overview(it)) for name, it in product.by_format.items()],
            "introduction": product.introduction,
            "columns": [route.id for route in product.routes],
            "current": [route.id for route in product.current],
            "speakers": [it.id for it in self._report.ranked_routes if product.speaks_like(it)],
            "answers": self._answers(product.answers) if product.current[1:] else [],
            **self._faults(product.faults, with_cells=False),
        }

    def _version(self, version: Version) -> Json:
        untried = (
            (fault.sentence, tuple(fault.having), fault.workaround, self._number(fault.example))
            for fault in version.untried
        )
        return {
            "number": version.number,
            "basis": self._values[version.basis],
            "faults": [self._values[self._met(met)] for met in version.faults],
            "untried": [self._values[fault] for fault in untried],
        }

    def _met(self, met: Met) -> tuple[object, ...]:
        cell = self._number(met.example) if met.example else None
        return met.severity, met.sentence, met.advice, met.case, met.routes, cell

    def _stack(self, stack: Stack) -> Json:
        return {
            "choice": stack.choice,
            "said": [self._values[it] for it in (stack.answer, stack.basis)],
            "points": [self._values[self._point(point)] for point in stack.points],
            "run": stack.command,
        }

    def _point(self, point: Point) -> tuple[object, ...]:
        said = point.piece, point.symbol, point.sentence, point.where, point.workaround
        return *said, self._number(point.example) if point.example else None

    def _overview(self, product: Product) -> Json:
        routes = product.current
        return {
            "entries": [*map(self._entry, self._report.row(product).entries)],
            "routes": [route.id for route in routes],
            "doubt": "" if product.faults.is_conclusive or not routes else product.faults.headline,
            "tally": product.faults.tally,
        }

    def _entry(self, entry: Entry) -> Json:
        cell = self._number(entry.evidence) if entry.evidence else None
        return {"text": entry.text, "tone": entry.tone, "meaning": entry.meaning, "cell": cell}

    def _route(self, route: Route) -> Json:
        standing = route.standing
        return {
            "id": route.id,
            "kind": route.kind,
            "version": route.identity,
            "protocol": route.column.protocol,
            "upstream": route.column.upstream,
            "stack": route.column.stack,
            "measured": route.is_measured,
            "caption": route.caption,
            "nature": route.nature,
            "facts": route.facts,
            "title": route.title,
            "line": route.faults.whether_stops_work,
            "coverage": route.coverage,
            "status": standing.sentence,
            "calm": standing.is_calm,
            "changes": [
                (key, what, self._numbers.get((route.id, key)))
                for key, what in standing.differing.items()
            ],
            "remarks": [*standing.notes, *standing.remarks],
            "unrated": standing.unrated,
            "record": route.record_command,
            "needs": route.needs,
            "serve": route.serve_commands,
            "answers": self._answers(route.answers),
            "period": route.timeline.extent,
            "nights": [self._night(night, route) for night in route.timeline.nights],
            **self._faults(route.faults, with_cells=True),
        }

    def _night(self, night: ShownNight, route: Route) -> Json:
        return night._asdict() | {"changes": [self._change(it, route) for it in night.changes]}

    def _change(self, change: ShownChange, route: Route) -> Json:
        numbers = (self._numbers.get((route.id, key)) for key in change.keys)
        return change._asdict() | {
            "example": self._picture(change.example),
            "keys": [number for number in numbers if number is not None],
        }


def _group(group: Group) -> Json:
    note = f"{group.description} {group.caveat}".strip()
    return {"kind": group.kind, "title": group.title, "note": note}


def _sighting(seen: Sighting) -> Json:
    return {
        "question": seen.question.text,
        "answer": seen.answer,
        "note": seen.note,
        "extent": seen.extent,
        "links": seen.links,
    }


def _end_of(raw: str) -> str:
    return raw if len(raw) <= _MOST_RAW else f"…{raw[-_MOST_RAW:]}"
