"""What the page is given. Anything that needs judgement or wording is worked out here."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Any

from stopcheck import __version__
from stopcheck.base.wording import counted
from stopcheck.protocols import over_http
from stopcheck.render.report import (
    causes,
    families,
    labels,
    nights,
    picture,
    reproduce,
    standing,
    terms,
)
from stopcheck.render.report.families import Family
from stopcheck.results import matrix
from stopcheck.results.causes import Cause
from stopcheck.results.cell import Cell
from stopcheck.results.history import Tracked
from stopcheck.results.matrix import Summary
from stopcheck.results.model import Column, Results
from stopcheck.spec.findings import SEVERITIES, finding
from stopcheck.spec.questions import Question

Json = dict[str, Any]
Positions = dict[tuple[str, str], int]  # of the cells, by column and key

_FEATURED = ("cohere", "mistral")  # the hosted APIs that have a place in the navigation
_MOST_RAW = 1200
_MOST_WITH_RAW = 6
_COPIED = (
    *("case", "column", "mode", "verdict", "findings", "variant"),
    *("source.way", "source.follow_up", "diagnosis.blame", "source.samples"),
    *("asked.stops", "asked.bare_stop", "asked.max_tokens"),
    *("written.tokens", "written.byte_tokens", "written.match", "wanted.texts"),
    *("written.control_text", "got.deltas", "got.text", "got.finish"),
    *("got.reasoning", "got.arguments"),
)
_copied = attrgetter(*_COPIED)
_DERIVED = ("reason", "finishes", "finish_right", "facts", "upstream", "wire", "command", "body")


def _frozen(value: object) -> object:
    return tuple(value) if type(value) is list else value


def _derived(cell: Cell, with_raw: bool) -> tuple[object, ...]:
    """In the order of `_DERIVED`."""
    curl = reproduce.curl_parts(cell.asked.request) if cell.asked.request else ("", "")
    return (
        cell.detail,
        tuple(cell.wanted.right_finishes or cell.wanted.finishes),
        {True: "right", False: "wrong", None: ""}[picture.finish_is_right(cell)],
        tuple(picture.facts(cell)),
        tuple((_frozen(u.stops), u.limit, u.status, u.text, u.finish, u.at) for u in cell.upstream),
        tuple((heading, _end_of(raw)) for heading, raw in picture.wire(cell)) if with_raw else (),
        *(reproduce.snippet_parts(cell.asked.snippet) if cell.asked.snippet else curl),
    )


def _end_of(raw: str) -> str:
    return raw if len(raw) <= _MOST_RAW else f"…{raw[-_MOST_RAW:]}"


def _cause(cause: Cause, family: Family, at: Positions) -> Json:
    cell = family.example(cause)
    return {
        "finding": cause.finding,
        "sentence": causes.sentence(cause),
        "cell": at[cell.column, cell.key],
        "example": f"{cell.case}\n{picture.one_line(cell, cause.finding)}",
        "cases": len(cause.cases),
        "routes": labels.routes(cause, family),
        "spread": family.spread(cause),
        "advice": causes.workaround(cause),
        "cells": [at[each.column, each.key] for each in cause.cells]
        if len(family.members) == 1
        else [],
        "facts": labels.cause_facts(cause, family),
    }


def _family(family: Family, at: Positions) -> Json:
    return {
        "name": family.name,
        "kind": family.kind,
        "version": family.version,
        "behind": labels.family_behind(family),
        "figure": labels.figure(family) if family.workloads else "",
        "columns": [each.column.id for each in family.members],
        "current": [each.column.id for each in family.current],
        "judged": family.judged,
        "tried_on": labels.tried_on(family),
        "conclusive": family.conclusive,
        "seen": [(name, seen.get("answer")) for name, seen in family.seen.items()],
        "faults": [_cause(cause, family, at) for cause in family.faults],
        "intended": [_cause(cause, family, at) for cause in family.intended],
    }


def _question(question: Question) -> Json:
    stakes = matrix.stakes(question)
    section = f"If not, {SEVERITIES[stakes]}" if stakes else "Where sound backends may differ"
    return {
        "id": question.id,
        "text": question.text,
        "section": "Faults that no question covers" if question is matrix.OTHER_FAULTS else section,
        "faulty": bool(stakes),
        "meanings": terms.ANSWERS.get(question.id, {}),
    }


def _answers(summary: Summary, at: Positions) -> Iterator[tuple[str, Json]]:
    column = summary.column
    for name, answer in sorted(summary.answers.items()):
        seen = column.seen.get(name)
        facts = {
            "measured": answer.measured,
            "wrong": answer.wrong,
            "examples": [(label, at[column.id, c.key]) for label, c in answer.examples.items()],
            "documented": column.contract.get(name),
            "seen": seen and {**seen, "extent": labels.sighting(seen)},
        }
        yield name, {key: value for key, value in facts.items() if value}


def _column(summary: Summary, at: Positions) -> Json:
    column, rating = summary.column, summary.column.rating
    alone = Family(column.id, column.kind, [summary])
    request = next((cell.asked.request for cell in summary.cells if cell.asked.request), None)
    launched = column.scripted and over_http(column.protocol)
    return {
        "id": column.id,
        "kind": column.kind,
        "version": labels.identity(column),
        "protocol": column.protocol,
        "over_http": over_http(column.protocol),
        "upstream": column.upstream,
        "measured": column.source != "documented",
        "nature": labels.nature(column),
        "facts": labels.facts(column),
        "title": labels.title(column),
        "line": labels.route_line(alone),
        "stack": column.stack,
        "judged": alone.judged,
        "conclusive": alone.conclusive,
        "faults": [_cause(cause, alone, at) for cause in alone.faults],
        "intended": [_cause(cause, alone, at) for cause in alone.intended],
        "coverage": labels.coverage(summary),
        "status": standing.status(rating) if rating else "",
        "calm": rating is None or rating.status == "ok",
        "changes": [
            (key, what, at.get((column.id, key)))
            for key, what in standing.differing(rating).items()
        ],
        "remarks": [*column.notes, *standing.remarks(column)],
        "unrated": standing.unrated(column),
        "record": column.record_command,
        "serve": reproduce.serve_commands(column, request=request) if launched else "",
        "answers": list(_answers(summary, at)),
        "nights": list(_nights(column, at)),
    }


def _nights(column: Column, at: Positions) -> Iterator[Json]:
    def change(index: int, its: Tracked) -> Json:
        tonight = its.cells if index == len(column.history) - 1 else []
        return {
            "sentence": nights.night_sentence(its),
            "id": " ".join(its.id),
            "count": len(its.cells),
            "about_finish": its.kind != "variant" and finding(its.name).severity == "finish",
            "state": its.state,
            "news": its.news,
            "flaps": its.flaps,
            "example": its.example and vars(its.example),
            "cells": [at[column.id, key] for key in tonight if (column.id, key) in at],
        }

    model, times = None, set()
    for index, night in enumerate(column.history):
        served = " ".join(filter(None, [night.served_model, night.served_fingerprint]))
        spent = [counted(night.requests, "request"), counted(night.tokens, "token")]
        yield {
            # An address names a night by its time, which stays true as more are added.
            "id": f"{night.at}-{index}" if night.at in times else night.at,
            "status": night.status,
            "label": labels.STATUS[night.status],
            "facts": ", ".join([f"{counted(night.compared, 'cell')} compared", *spent]),
            "served": served,
            "replaces": model if night.served_model not in (None, model) else None,
            "problem": night.problem,
            "changes": [change(index, its) for its in night.changes],
        }
        model = night.served_model or model
        times.add(night.at)


def page_data(results: Results) -> Json:
    summaries = matrix.summarise(results)
    listed = [family for group in families.by_kind(summaries).values() for family in group]
    at = {(cell.column, cell.key): index for index, cell in enumerate(results.cells)}
    found = sorted({name for cell in results.cells for name in cell.findings})
    # Raw bodies would triple the page, so a fault has them only where they show the most.
    raw = {
        id(cell)
        for summary in summaries
        for name, cells in summary.findings.items()
        for cell in cells[:_MOST_WITH_RAW]
        if cell.upstream or finding(name).severity == "wire"
    }
    # Cells repeat each other's values, so the page holds each value once.
    pool: dict[object, int] = {}
    cells = [
        [
            pool.setdefault(value, len(pool))
            for value in (
                *map(_frozen, _copied(cell)),
                *_derived(cell, id(cell) in raw),
            )
        ]
        for cell in results.cells
    ]
    return {
        "version": __version__,
        "symbols": labels.SYMBOLS,
        "severities": {
            name: {"words": words, "symbol": labels.SEVERITY_SYMBOLS[name]}
            for name, words in SEVERITIES.items()
        },
        "groups": labels.GROUPS,
        "caveats": {
            "layer": labels.LAYER_CAVEAT,
            "ranking": labels.RANKING,
            "little": labels.TOO_LITTLE,
        },
        "glossary": terms.GLOSSARY,
        "quiet": standing.all_quiet(results.columns),
        "featured": _FEATURED,
        "findings": [
            {key: getattr(finding(name), key) for key in ("name", "sentence", "severity")}
            for name in found
        ],
        "questions": [_question(each) for each in matrix.questions_in(summaries)],
        "families": [_family(family, at) for family in listed],
        "columns": [_column(each, at) for family in listed for each in family.members],
        "cases": [
            [name, str(case.get("about", "")), str(case.get("source", ""))]
            for name, case in results.cases.items()
        ],
        "fields": [
            *(name.rpartition(".")[2].replace("texts", "wanted") for name in _COPIED),
            *_DERIVED,
        ],
        "cells": cells,
        "pool": list(pool),
    }
