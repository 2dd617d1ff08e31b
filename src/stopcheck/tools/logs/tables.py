"""The rows of CSV and TSV files, as spreadsheets save them."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from stopcheck.base.visible import quoted, quoted_list, shortened
from stopcheck.errors import FileError
from stopcheck.tools.logs import fields

_DELIMITERS = ",;\t|"
_ROWS_SEARCHED = 30  # for the header, which titles may come before


class NoHeaderError(FileError):
    pass


class Row(NamedTuple):
    line: int
    cells: dict[str, str] | None  # None if it has more cells than the header


class _Header(NamedTuple):
    delimiter: str
    position: int  # among the rows
    names: list[str]
    replies: list[str]  # the names that may be the reply's
    fit: tuple[int, ...]  # the best is the greatest
    is_spaced: bool  # a space follows each delimiter, and is no part of a cell


def read(path: Path, text: str, column: str | None) -> tuple[str, Iterator[Row]]:
    """The name of the reply's column, and the rows."""
    if text.count("\n") == text.count("\r\n"):
        # A spreadsheet ends a line inside a cell with \n alone, so something converted this file.
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    starts = {delimiter: _first_rows(text, delimiter) for delimiter in _DELIMITERS}
    headers = [it for pair in starts.items() for it in _headers(*pair, column)]
    if not headers:
        raise _no_header(path, [row for rows in starts.values() for row in rows], column)
    header = max(headers, key=lambda it: it.fit)
    if header.replies[1:]:
        cause = f"the reply could be in any of {quoted_list(header.replies)}. Give --column NAME."
        raise FileError(path, None, cause)
    return header.replies[0], _rows(path, text, header)


def _first_rows(text: str, delimiter: str) -> list[list[str]]:
    rows = list[list[str]]()
    with suppress(csv.Error):
        rows += islice(
            csv.reader(io.StringIO(text, newline=""), delimiter=delimiter), _ROWS_SEARCHED
        )
    return rows


def _width(row: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _headers(delimiter: str, rows: list[list[str]], column: str | None) -> Iterator[_Header]:
    """A header is wider than any title above it, which keeps a row of data from passing for one."""
    widest = 0
    for position, row in enumerate(rows):
        names = [cell.strip().strip('"') for cell in row]
        width = _width(row)
        replies = fields.reply_names(names) if column is None else _named(names, column)
        if replies and (width > widest or width == widest == 1):
            overflowing = sum(_width(later[len(row) :]) > 0 for later in rows[position:])
            fit = (width, -overflowing, -position)
            is_spaced = width > 1 and all(cell.startswith(" ") for cell in row[1:])
            yield _Header(delimiter, position, names, replies, fit, is_spaced)
        widest = max(widest, width)


def _named(names: list[str], column: str) -> list[str]:
    alike = [name for name in names if name and fields.plain(name) == fields.plain(column)]
    return [name for name in names if name == column] or alike


def _no_header(path: Path, rows: list[list[str]], column: str | None) -> NoHeaderError:
    likeliest = max(rows, key=_width, default=[])
    names = quoted_list([shortened(cell.strip(), 30) for cell in likeliest if cell.strip()][:20])
    if column is not None:
        return NoHeaderError(path, None, f"has no column {quoted(column)}. It has {names}.")
    cause = (
        "gives no reply: no column has a name such as reply, response, completion, output or text"
    )
    return NoHeaderError(path, None, f"{cause}. Give --column with one of {names}.")


def _rows(path: Path, text: str, header: _Header) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=header.delimiter)
    for _ in islice(reader, header.position + 1):
        pass
    offset = reader.line_num
    lines = islice(io.StringIO(text, newline=""), offset, None)
    # Strictly from here on, since a quote that is never closed would swallow the other rows.
    reader = csv.reader(
        lines, delimiter=header.delimiter, skipinitialspace=header.is_spaced, strict=True
    )
    size = len(header.names)
    line = offset + 1
    try:
        for row in reader:
            if _width(row[size:]):
                yield Row(line, None)
            elif _width(row) and [cell.strip() for cell in row] != header.names:
                yield Row(line, dict(zip(header.names, row + [""] * size, strict=False)))
            line = offset + reader.line_num + 1
    except csv.Error as error:
        cause = f"the quotes of this row do not pair up ({error}). Double each quote inside a cell."
        raise FileError(path, line, cause) from None
