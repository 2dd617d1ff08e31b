"""results.json on disk."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from stopcheck.base.storage import read_bytes, refuse_conflict
from stopcheck.errors import FileError, NewerFormatError
from stopcheck.results.flat_cell import flattened, in_parts
from stopcheck.results.model import FORMAT, Results
from stopcheck.spec import upgrade

_MOST_BYTES = 512 << 20
Shape = TypeVar("Shape")
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def _causes(results: Results) -> Iterator[dict[str, Any]]:
    """For other programs. When the file is read, they are worked out by the rules of that day."""
    for column, causes in results.causes.items():
        for cause in causes:
            yield {
                "column": column,
                **vars(cause),
                "cells": [cell.key for cell in cause.cells],
                "known": cause.known.get("name"),
                "intended": cause.intended,
            }


def lines(results: Results) -> Iterator[str]:
    """One column, case, cause or cell to a line, so that grep and diff work on the file."""
    encode = json.JSONEncoder(ensure_ascii=False, default=vars).encode

    def listed(items: Iterable[str]) -> Iterator[str]:
        return (f",\n{item}" if position else item for position, item in enumerate(items))

    yield f'{{"format": {FORMAT},\n"columns": [\n'
    yield from listed(map(encode, results.columns))
    yield '\n],\n"cases": {\n'
    yield from listed(f"{encode(name)}: {encode(case)}" for name, case in results.cases.items())
    yield '\n},\n"causes": [\n'
    yield from listed(map(encode, _causes(results)))
    yield '\n],\n"cells": [\n'
    yield from listed(encode(flattened(cell)) for cell in results.cells)
    yield "\n]}\n"


def read_json(path: Path, what: str) -> dict[str, Any]:
    """A JSON file of ours, in a format that this release knows."""
    content = read_bytes(path, _MOST_BYTES)
    try:
        document = json.loads(content)
    except json.JSONDecodeError as error:
        refuse_conflict(path, content)
        raise FileError(path, error.lineno, f"not valid JSON: {_json_slip(error)}") from error
    except (ValueError, RecursionError) as error:
        raise FileError(path, None, f"not valid JSON: {error}") from error
    if not isinstance(document, dict) or not isinstance(document.get("format"), int):
        raise FileError(path, 1, f'is not {what}: it has no "format" number')
    if document["format"] > FORMAT:
        raise NewerFormatError(path, document["format"], FORMAT)
    return document


def _json_slip(error: json.JSONDecodeError) -> str:
    before = error.doc[: error.pos].rstrip()
    after = error.doc[error.pos :].lstrip()
    if not after:
        return "the file is cut short" if before else "the file is empty"
    if after.startswith(("//", "/*", "#", "```")):
        return "remove this line, since JSON has no comments"
    if before.endswith(",") and after[0] in "]}":
        return f"remove the comma before {after[0]}"
    return error.msg


def _line_of(path: Path, place: Sequence[str | int]) -> int | None:
    """Where the keys of `place` stand, one after another. A list's item has no key to go by."""
    if any(isinstance(step, int) for step in place):
        return None
    content = read_bytes(path, _MOST_BYTES)
    at = 0
    for key in place:
        at = max(content.find(json.dumps(key, ensure_ascii=False).encode(errors="replace"), at), at)
    return content.count(b"\n", 0, at) + 1


def validated(path: Path, shape: type[Shape], document: object, what: str) -> Shape:
    try:
        return cast(Shape, _adapter(shape).validate_python(document))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        cause = f"is not {what}: at {place}, {first['msg']}"
        raise FileError(path, _line_of(path, first["loc"]), cause) from error


def load(path: Path) -> Results:
    if os.path.isdir(path):
        path = path / "results.json"
    document = read_json(path, "a results file")
    records = upgrade.results(document).get("cells")
    if not isinstance(records, list) or not all(isinstance(each, dict) for each in records):
        raise FileError(path, 1, 'is not a results file: it has no list of "cells"')
    document["cells"] = [in_parts(record) for record in records]
    results = validated(path, Results, document, "a results file")
    known = {column.id for column in results.columns}
    if stray := next((cell for cell in results.cells if cell.column not in known), None):
        raise FileError(path, None, f"a cell names the column {stray.column}, which is not listed")
    return results
