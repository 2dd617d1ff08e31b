"""From a file of any form to its records."""

import gzip
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from stopcheck.base.storage import decoded, refuse_conflict
from stopcheck.errors import FileError
from stopcheck.evidence.cassette import MOST_BYTES
from stopcheck.tools.logs import batches, formats, shapes, tables, traffic
from stopcheck.tools.logs.calls import Lack, Record, Reply
from stopcheck.tools.logs.entries import record_of

FILE_NAME = re.compile(r"\.(ya?ml|jsonl?|ndjson|har|httprr|[ct]sv)(\.gz)?$", re.I)
LOOKED_FOR = (
    "stopcheck looked for a table with a column of replies; for JSON lines or an array of texts, "
    'of objects with a key such as "text" or "response", of replies in a protocol that it knows, '
    "or of a batch's results; and for a HAR file or a cassette"
)
_MOST_BYTES_IN_LINES = 4 << 30
_SPACE = re.compile(r"\s*")


class NotALogError(FileError):
    def __init__(self, path: Path, cause: str = "gives no reply") -> None:
        super().__init__(path, None, f"{cause}. {LOOKED_FOR}.")


def read(path: Path, column: str | None = None, *, has_replies: bool = False) -> Iterator[Record]:
    """With `has_replies` the user has said that it is no other kind of file, so it may be one text.

    Pass the records of all files through `batches.joined`.
    """
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if suffix in (".jsonl", ".ndjson") and _is_in_lines(path):
        return _of_lines(path, _lines(path), column)
    content = formats.content_of(path)
    if suffix in (".csv", ".tsv"):
        return _of_table(path, content, column)
    if suffix in (".txt", ".md") and has_replies:
        if column is not None:  # spreadsheets save tab-separated text under this name
            with suppress(tables.NoHeaderError):
                return _of_table(path, content, column)
        return _of_text(path, content)
    is_json = suffix in (".json", ".jsonl", ".ndjson", ".har")
    if is_json or (suffix not in (".yaml", ".yml") and re.match(rb"\W{0,3}\s*[{[]", content)):
        try:
            return _of_json(path, content, column, has_replies=has_replies)
        except _NotJsonError:
            if is_json and (has_replies or formats.may_be_recording(content)):
                raise
    may_be_recording = FILE_NAME.search(path.name) or not has_replies
    if (
        may_be_recording
        and not is_json
        and (calls := formats.in_content(path, content)) is not None
    ):
        return _of_calls(path, calls)
    if has_replies:
        return _of_text(path, content)
    raise NotALogError(path)


def _of_text(path: Path, content: bytes) -> Iterator[Record]:
    # An editor ends a file with a line ending, which the model did not write.
    text = decoded(path, content).removesuffix("\n").removesuffix("\r")
    return iter([Record(path, "", source="as a whole file").with_replies(Reply(str(path), text))])


def _of_table(path: Path, content: bytes, column: str | None) -> Iterator[Record]:
    name, rows = tables.read(path, decoded(path, content), column)
    return (
        Record(path, f":{line}").unreadable("the row has more cells than the header")
        if cells is None
        else record_of(Record(path, f":{line}"), cells, name)
        for line, cells in rows
    )


def _of_calls(path: Path, calls: list[formats.Call | FileError]) -> Iterator[Record]:
    for number, call in enumerate(calls, 1):
        blank = Record(path, f"#{number}")
        if isinstance(call, FileError):
            yield blank._replace(lack=Lack.UNREADABLE, detail=str(call))
        elif recorded := traffic.recorded(call):
            yield blank.with_exchange(recorded)
        else:
            yield blank._replace(lack=Lack.OTHER_PROTOCOL)


def _of_entry(blank: Record, entry: object, column: str | None) -> Record:
    if column is None and batches.is_half(entry):
        return blank._replace(half=entry)
    return record_of(blank, entry, column)


def _lines(path: Path) -> Iterator[bytes]:
    """A line at a time, since a log with its prompts can be larger than the memory."""
    size = 0
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            while line := file.readline(MOST_BYTES + 1):
                size += len(line)
                if len(line) > MOST_BYTES or size > _MOST_BYTES_IN_LINES:
                    limits = f"{_MOST_BYTES_IN_LINES >> 30} GB, or {MOST_BYTES >> 20} MB a line"
                    raise FileError(path, None, f"is larger than the limit of {limits}")
                yield line
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise FileError(path, None, f"cannot be read: {cause}") from error


def _is_in_lines(path: Path) -> bool:
    """Whatever its name, the file may be pretty-printed, or be one array."""
    if not path.is_file():  # a pipe can be read only once
        return True
    first = next((line for line in _lines(path) if line.strip()), b"")
    return not re.match(r"\s*(\[|\{\s*$)", decoded(path, first))


def _of_lines(path: Path, lines: Iterable[bytes], column: str | None) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        blank = Record(path, f":{number}")
        try:
            entry = json.loads(line.decode("utf-8-sig"))
        except UnicodeDecodeError:
            yield blank.unreadable("is not UTF-8")
        except json.JSONDecodeError as error:
            yield blank.unreadable(f"not valid JSON: {error.msg}")
        except (ValueError, RecursionError):
            yield blank.unreadable("the JSON is nested too deeply, or has too long a number")
        else:
            yield _of_entry(blank, entry, column)


class _NotJsonError(FileError):
    pass


def _of_json(
    path: Path, content: bytes, column: str | None, *, has_replies: bool
) -> Iterator[Record]:
    first, _, rest = content.lstrip().partition(b"\n")
    if rest.strip() and first.rstrip().endswith(b"}"):
        with suppress(ValueError, RecursionError):
            json.loads(first)
            return _of_lines(path, content.split(b"\n"), column)
    documents = _documents(path, content)
    if len(documents) == 1 and isinstance(documents[0], dict):
        return _of_document(path, documents[0], column, has_replies=has_replies)
    return _of_array(path, chain.from_iterable(map(_entries_in, documents)), column)


def _entries_in(document: object) -> list[object]:
    """A list of a stream's chunks is one entry."""
    if not isinstance(document, list) or any(map(shapes.is_chunk, document[:1])):
        return [document]
    return document


def _documents(path: Path, content: bytes) -> list[object]:
    """One, or several in a row as jq prints them."""
    documents = []
    decoder = json.JSONDecoder()
    try:
        text = decoded(path, content).strip(" \t\r")
        at = 0
        while (space := _SPACE.match(text, at)) and space.end() < len(text):
            document, at = decoder.raw_decode(text, space.end())
            documents.append(document)
    except json.JSONDecodeError as error:
        refuse_conflict(path, content)
        raise _NotJsonError(path, error.lineno, f"not valid JSON: {error.msg}") from error
    except (ValueError, RecursionError) as error:
        raise _NotJsonError(path, None, f"cannot be read: {error}") from error
    return documents


def _of_array(path: Path, entries: Iterable[object], column: str | None) -> Iterator[Record]:
    for number, entry in enumerate(entries, 1):
        yield _of_entry(Record(path, f"#{number}"), entry, column)


def _of_document(
    path: Path, document: dict[str, object], column: str | None, *, has_replies: bool
) -> Iterator[Record]:
    """A recording, one entry, or an object around a list of entries."""
    calls = formats.in_document(path, document)
    if calls is not None and not (calls and all(isinstance(it, FileError) for it in calls)):
        return _of_calls(path, calls)
    lists = (it for it in document.values() if isinstance(it, list))
    forms = chain(
        [[_of_entry(Record(path, ""), document, column)]],
        ([*_of_array(path, entries, column)] for entries in lists),
    )
    # A configuration file has keys such as "output" too, and lists of texts.
    found = [
        records
        for records in forms
        if any(it.recorded or it.half or (it.replies and has_replies) for it in records)
    ]
    if found and (found[0][0].mark == "" or len(found) == 1):
        return iter(found[0])
    if calls:
        return _of_calls(path, calls)
    raise NotALogError(
        path, "has several lists that could be the log" if found else "gives no reply"
    )
