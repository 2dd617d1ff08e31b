"""matrix.html: one file that holds its data, style and script, and asks for nothing else."""

import base64
import hashlib
import json
from pathlib import Path
from typing import Any

from stopcheck import __version__
from stopcheck.render import labels, reproduce
from stopcheck.results import matrix
from stopcheck.results.matrix import Summary
from stopcheck.results.model import Cell, Results
from stopcheck.spec.findings import sentence
from stopcheck.spec.questions import text_of
from stopcheck.spec.terms import VERDICTS

_ASSETS = Path(__file__).with_name("page")
_CELL_FIELDS = (
    "case",
    "column",
    "mode",
    "verdict",
    "findings",
    "variant",
    "reason",
    "way",
    "samples",
    "stops",
    "max_tokens",
    "tokens",
    "match",
    "wanted",
    "wanted_finish",
    "control_text",
    "deltas",
    "text",
    "finish",
    "reasoning",
    "arguments",
)


class _Pool:
    """Cells repeat each other's values, so the page holds each value once."""

    def __init__(self) -> None:
        self.positions: dict[object, int] = {}

    def row(self, cell: Cell) -> list[int]:
        fields, positions = vars(cell), self.positions
        values = [fields[name] for name in _CELL_FIELDS]
        values.append(cell.answers.get("finish-right"))
        values += reproduce.curl_parts(cell.request) if cell.request else ("", "")
        return [
            positions.setdefault(tuple(value) if type(value) is list else value, len(positions))
            for value in values
        ]


def _column(summary: Summary, position: dict[int, int]) -> dict[str, Any]:
    column, rating = summary.column, summary.column.rating
    return {
        "id": column.id,
        "version": labels.identity(column),
        "protocol": column.protocol,
        "source": column.source,
        "date": (column.measured_at or "")[:10],
        "tally": labels.tally(summary.cells),
        "status": f"{labels.STATUS[rating.status]}: {rating.summary}" if rating else "",
        "calm": rating is None or rating.status == "ok",
        "changes": rating.changes if rating else {},
        "notes": column.notes,
        "record": column.record_command,
        "serve": reproduce.serve_commands(column) if column.scripted else "",
        "answers": {
            question: {
                "text": answer.text,
                "wrong": answer.wrong,
                "cell": position.get(id(answer.evidence)),
                "source": column.contract.get(question, {}).get("source"),
            }
            for question, answer in sorted(summary.answers.items())
        },
        "faults": [
            {
                "finding": fault.finding,
                "sentence": sentence(fault.finding),
                "extent": labels.extent(fault),
                "cell": position[id(fault.cells[0])],
            }
            for fault in summary.faults
        ],
    }


def _data(results: Results) -> dict[str, Any]:
    summaries, pool = matrix.summarise(results), _Pool()
    position = {id(cell): index for index, cell in enumerate(results.cells)}
    return {
        "version": __version__,
        "symbols": {verdict: labels.SYMBOLS[verdict] for verdict in VERDICTS},
        "questions": [[question, text_of(question)] for question in matrix.questions_in(summaries)],
        "columns": [_column(summary, position) for summary in summaries],
        "cases": [
            [name, str(case.get("about", "")), str(case.get("source", ""))]
            for name, case in results.cases.items()
        ],
        "fields": [*_CELL_FIELDS, "finish_right", "curl", "curl_body"],
        "cells": [pool.row(cell) for cell in results.cells],
        "pool": list(pool.positions),
    }


def _allowed(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def page(results: Results) -> str:
    def asset(name: str) -> str:
        return (_ASSETS / name).read_text(encoding="utf-8")

    style = asset("page.css")
    script = "".join(map(asset, ("data.js", "overview.js", "grid.js", "cell.js")))
    # With no "<" in it, nothing in the data can close the element that holds it.
    data = json.dumps(_data(results), separators=(",", ":")).replace("<", "\\u003c")
    policy = (
        f"default-src 'none'; img-src data:; style-src {_allowed(style)}; "
        f"script-src {_allowed(script)}"
    )
    return asset("page.html").format(policy=policy, style=style, script=script, data=data)
