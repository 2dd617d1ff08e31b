"""A column's history on disk: one line of JSON a night, each of which stands alone."""

import json
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from stopcheck.base.storage import append_line, locked, read_bytes, write_atomically
from stopcheck.errors import FileError
from stopcheck.results.history import Night
from stopcheck.spec import upgrade

FORMAT = 1
_MOST_BYTES = 256 << 20
_NIGHT = TypeAdapter(Night)


def load(path: Path) -> tuple[list[Night], list[FileError]]:
    """The nights, oldest first, and what is wrong with each line that holds none."""
    nights = []
    damage = []
    for number, line in enumerate(_text(path).split("\n") if path.exists() else [], 1):
        if line.strip():
            try:
                nights.append(_night(path, number, line))
            except FileError as error:
                damage.append(error)
    # After a merge, the lines of two branches stand in blocks.
    return sorted(nights, key=lambda night: night.at), damage


def append(path: Path, night: Night) -> None:
    with locked(path):
        append_line(path, _line(night))


def mark_sent(path: Path, night: Night) -> None:
    """A night is stored before its alert is posted, so that a kill in between loses neither."""
    with locked(path):
        before, found, after = _text(path).rpartition(_line(night))
        if found:
            write_atomically(path, before + _line(replace(night, unsent=False)) + after)


def _text(path: Path) -> str:
    return read_bytes(path, _MOST_BYTES).decode("utf-8-sig", errors="replace")


def _line(night: Night) -> str:
    fields = {"format": FORMAT, **_NIGHT.dump_python(night, exclude_defaults=True)}
    # Spending is stated even when it is nothing, so that every line can be added up.
    fields |= {"requests": night.requests, "tokens": night.tokens}
    return json.dumps(fields, separators=(",", ":"))


def _night(path: Path, number: int, line: str) -> Night:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        merging = line.startswith(("<<<<<<<", "=======", ">>>>>>>", "|||||||"))
        cause = "a mark of a merge conflict" if merging else "not valid JSON"
        raise FileError(path, number, cause) from None
    if not isinstance(fields, dict) or not isinstance(fields.get("format"), int):
        raise FileError(path, number, 'not a night: it has no "format" number')
    if fields["format"] > FORMAT:
        raise FileError(path, number, f"format {fields['format']}, which needs a newer stopcheck")
    try:
        night = _NIGHT.validate_python(upgrade.night(fields))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise FileError(path, number, f"not a night: at {place}, {first['msg']}") from None
    # It would stay the last night for good, and every later one would be compared with it.
    if night.at[:10] > str(date.today() + timedelta(days=1)):
        raise FileError(path, number, "dated in the future")
    return night
