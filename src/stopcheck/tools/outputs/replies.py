"""A user's replies, from text files, JSON lines and recorded traffic."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from stopcheck.base.storage import read_text
from stopcheck.errors import FileError, StopcheckError
from stopcheck.evidence.cassette import MOST_BYTES
from stopcheck.tools.logs import formats, traffic
from stopcheck.tools.outputs.stop_lists import stop_lists

_SOURCE_NAMES = rf"{formats.FILE_NAME.pattern}|\.jsonl$|modelfile"


class Reply(NamedTuple):
    place: str  # its file, and its line or exchange
    text: str
    stops: tuple[str, ...] = ()
    at_limit: bool = False


def files_in(paths: Sequence[Path], names: str = _SOURCE_NAMES) -> Iterator[Path]:
    """A folder stands for the files below it that have such names, and are not hidden."""
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        for file in sorted(path.rglob("*")):
            is_hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
            if re.search(names, file.name, re.I) and file.is_file() and not is_hidden:
                yield file


def from_texts(paths: Sequence[Path]) -> list[Reply]:
    replies = [reply for file in files_in(paths, "") for reply in from_text(file) if reply.text]
    if paths and not replies:
        raise StopcheckError(f"There is no reply in {', '.join(map(str, paths))}.")
    return replies


def from_text(path: Path) -> Iterator[Reply]:
    content = read_text(path, MOST_BYTES)
    lines = [(n, line) for n, line in enumerate(content.split("\n"), 1) if line.strip()]
    first = _text_in(lines[0][1]) if lines else None
    is_array = re.match(r'\s*\[\s*\{[^}]*"text"\s*:', content)  # a log, though not in lines
    if first is None and not is_array and path.suffix.lower() not in (".jsonl", ".ndjson"):
        # An editor ends a file with a line ending, which the model did not write.
        yield Reply(str(path), content.removesuffix("\n").removesuffix("\r"))
        return
    for number, line in lines:
        if (text := _text_in(line)) is None:
            raise FileError(path, number, 'each line has to be one JSON object with a "text"')
        yield Reply(f"{path}:{number}", text)


def _text_in(line: str) -> str | None:
    try:
        text: str = json.loads(line)["text"].encode(errors="replace").decode()
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    return text


def _from_traffic(path: Path) -> list[Reply] | None:
    """None if the file is no recording."""
    try:
        calls = traffic.read(path)
    except formats.NotARecordingError:
        return None
    replies = []
    for number, call in enumerate(calls, 1):
        if isinstance(call, FileError):
            raise call
        if call and (reply := call.exchange.reply) and reply.first.text:
            at_limit = call.protocol.finishes.get(reply.first.finish or "") == ("length",)
            text = reply.first.text.encode(errors="replace").decode()
            replies.append(Reply(f"{path}#{number}", text, call.stops, at_limit))
    return replies


def gather(
    texts: Sequence[Path], sources: Sequence[Path], stops: Sequence[str]
) -> tuple[list[Reply], list[str]]:
    """The replies, each with its stops, and the stops that were given or found in configuration."""
    replies = from_texts(texts)
    listed = list(stops)
    for file in files_in(sources):
        if (recorded := _from_traffic(file)) is not None:
            replies += recorded
        else:
            listed += [stop for each in stop_lists(file) for stop in each.stops]
    given = _distinct(listed)
    # These are for a reply that has no stops of its own.
    usual = given or _distinct(stop for reply in replies for stop in reply.stops)
    if not usual:
        raise StopcheckError("There is no stop. Give --stop, or --from a file that has some.")
    with_stops = [
        reply._replace(stops=_distinct(reply.stops + given) or usual) for reply in replies
    ]
    return with_stops, list(usual)


def _distinct(stops: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(stops))
