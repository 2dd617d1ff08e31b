"""results.json: all that a run measured. Every report is drawn from it alone."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import TypeAdapter, ValidationError

from stopcheck.base.storage import read_bytes
from stopcheck.errors import FileError, NewerFormatError
from stopcheck.evidence.exchange import Request, Signature
from stopcheck.spec.terms import SETTLED, Mode, Verdict, Way

FORMAT = 1
_MOST_BYTES = 512 << 20

Shape = TypeVar("Shape")


@dataclass
class Cell:
    """One case on one provider in one mode."""

    case: str
    column: str
    mode: Mode
    verdict: Verdict
    findings: list[str] = field(default_factory=list)
    text: str | None = None
    finish: str | None = None
    variant: str | None = None
    reason: str = ""
    fingerprint: str = ""
    way: Way | None = None
    answers: dict[str, str] = field(default_factory=dict)
    samples: int = 0
    stops: list[str] = field(default_factory=list)
    max_tokens: int | None = None
    tokens: list[str] = field(default_factory=list)
    match: list[int] | None = None  # start and end, in characters of the joined tokens
    wanted: list[str] = field(default_factory=list)
    wanted_finish: list[str] = field(default_factory=list)
    control_text: str | None = None
    deltas: list[str] = field(default_factory=list)
    reasoning: str | None = None
    arguments: str | None = None
    billed_tokens: int | None = None
    produced_tokens: int | None = None
    request: Request | None = None
    status: int | None = None
    raw: str | None = None

    @property
    def signature(self) -> Signature:
        return Signature(self.verdict, tuple(sorted(self.findings)), self.variant)

    @property
    def key(self) -> str:
        return f"{self.case} {self.mode}"


@dataclass
class Rating:
    """How a column compares with its baseline."""

    status: Literal["ok", "changed", "failed", "unmeasured", "broken"] = "ok"
    summary: str = ""
    has_baseline: bool = False
    changes: dict[str, str] = field(default_factory=dict)  # by cell key
    uncompared: dict[str, str] = field(default_factory=dict)  # new, edited or unmeasured

    @property
    def exit_code(self) -> int:
        return {"ok": 0, "changed": 1, "failed": 1, "broken": 2, "unmeasured": 3}[self.status]


@dataclass
class Column:
    id: str
    protocol: str = ""
    model: str = ""
    version: str | None = None
    source: Literal["live", "recorded", "documented"] = "live"
    measured_at: str | None = None
    provider: str | None = None
    scripted: bool = False
    contract: dict[str, dict[str, str]] = field(default_factory=dict)
    install: str = ""
    launch: list[str] = field(default_factory=list)  # shell commands that start the engine
    record_command: str = ""
    notes: list[str] = field(default_factory=list)
    requests: int = 0
    rating: Rating | None = None


@dataclass
class Results:
    format: int = FORMAT
    columns: list[Column] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)
    cases: dict[str, dict[str, Any]] = field(default_factory=dict)  # as written, by full name

    def by_column(self) -> dict[str, list[Cell]]:
        cells: dict[str, list[Cell]] = {column.id: [] for column in self.columns}
        for cell in self.cells:
            cells[cell.column].append(cell)
        return cells

    @property
    def measured(self) -> list[Column]:
        return [column for column in self.columns if column.source != "documented"]

    def about(self, case: str) -> str:
        return str(self.cases.get(case, {}).get("about", ""))

    @property
    def exit_code(self) -> int:
        codes = {column.rating.exit_code for column in self.columns if column.rating}
        return next((code for code in (2, 1, 3) if code in codes), 0)


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def compact(cell: Cell) -> dict[str, Any]:
    """The cell without its empty extras."""
    always = ("findings", "text", "finish")
    return {k: v for k, v in vars(cell).items() if v or k in always or v == ""}


def dumps(results: Results) -> str:
    """One column, case or cell to a line, so that grep and diff work on the file."""
    encode = json.JSONEncoder(ensure_ascii=False, default=vars).encode

    def lines(items: Iterable[str]) -> str:
        return "\n" + ",\n".join(items) + "\n"

    cases = (f"{encode(name)}: {encode(case)}" for name, case in results.cases.items())
    return (
        f'{{"format": {FORMAT},\n"columns": [{lines(map(encode, results.columns))}],\n'
        f'"cases": {{{lines(cases)}}},\n'
        f'"cells": [{lines(encode(compact(cell)) for cell in results.cells)}]}}\n'
    )


def read_json(path: Path, what: str) -> dict[str, Any]:
    """A JSON file of ours, in a format that this release knows."""
    try:
        document = json.loads(read_bytes(path, _MOST_BYTES))
    except json.JSONDecodeError as error:
        raise FileError(path, error.lineno, f"not valid JSON: {error.msg}") from error
    except (ValueError, RecursionError) as error:
        raise FileError(path, None, f"not valid JSON: {error}") from error
    if not isinstance(document, dict) or not isinstance(document.get("format"), int):
        raise FileError(path, 1, f'is not {what}: it has no "format" number')
    if document["format"] > FORMAT:
        raise NewerFormatError(path, document["format"], FORMAT)
    return document


def validated(path: Path, shape: type[Shape], document: object, what: str) -> Shape:
    try:
        return TypeAdapter(shape).validate_python(document)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise FileError(path, None, f"is not {what}: at {place}, {first['msg']}") from error


def load(path: Path) -> Results:
    if path.is_dir():
        path = path / "results.json"
    document = read_json(path, "a results file")
    if "cells" not in document:
        raise FileError(path, 1, 'is not a results file: it has no "cells"')
    results = validated(path, Results, document, "a results file")
    known = {column.id for column in results.columns}
    if stray := next((cell for cell in results.cells if cell.column not in known), None):
        raise FileError(path, None, f"a cell names the column {stray.column}, which is not listed")
    return results


def merge(parts: Sequence[Results]) -> Results:
    """Parts of one column join up. Two runs of the same cells stand side by side."""
    merged = Results()
    taken: dict[str, tuple[Column, set[str]]] = {}
    for part in parts:
        merged.cases |= part.cases
        by_column = part.by_column()
        for column in part.columns:
            cells = by_column[column.id]
            name = _place(column, {cell.key for cell in cells}, taken)
            for cell in cells:
                cell.column = name
            merged.cells += cells
    merged.columns = [column for column, _ in taken.values()]
    return merged


def _place(column: Column, keys: set[str], taken: dict[str, tuple[Column, set[str]]]) -> str:
    name, copy = column.id, 1
    while name in taken and taken[name][0].source != "documented":
        other, other_keys = taken[name]
        if column.source == "documented":
            return name
        same = ("protocol", "model", "version", "source")
        if all(getattr(other, k) == getattr(column, k) for k in same) and not keys & other_keys:
            other_keys |= keys
            other.requests += column.requests
            other.notes += [note for note in column.notes if note not in other.notes]
            other.rating = _joined(other.rating, column.rating)
            return name
        copy += 1
        name = f"{column.id}-{copy}"
    column.id = name
    taken[name] = (column, keys)
    return name


def _joined(first: Rating | None, second: Rating | None) -> Rating | None:
    if first is None or second is None:
        return first or second
    worst = min(first, second, key=lambda rating: (2, 1, 3, 0).index(rating.exit_code))
    changes, uncompared = first.changes | second.changes, first.uncompared | second.uncompared
    return Rating(worst.status, worst.summary, worst.has_baseline, changes, uncompared)


def settled(cells: Iterable[Cell]) -> list[Cell]:
    return [cell for cell in cells if cell.verdict in SETTLED]
