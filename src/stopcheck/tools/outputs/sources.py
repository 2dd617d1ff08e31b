"""All that --text, --from and --stop give: logged calls, and lists of stops that stay apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from stopcheck.base.wording import counted
from stopcheck.errors import FileError, StopcheckError
from stopcheck.spec.own_stops import MOST_STOP_CHARACTERS, check_sizes
from stopcheck.tools.logs import batches, reader, tables
from stopcheck.tools.logs.calls import Lack, Record, Reply
from stopcheck.tools.outputs import stop_lists
from stopcheck.tools.outputs.stop_lists import Configuration, StopList

# lm-evaluation-harness's templates have no extension.
_SOURCE_NAME = re.compile(rf"{reader.FILE_NAME.pattern}|modelfile|^[^.]+$", re.I)
_MOST_NAMED = 3

_Files = dict[Path, list[Path]]  # by the file or folder that the user named


class Log(NamedTuple):
    """Every record, once."""

    calls: list[tuple[Reply, ...]]  # a reply for each choice and each list of stops
    left_out: list[Record]


@dataclass
class Sources:
    records: list[Record] = field(default_factory=list)
    given: list[StopList] = field(default_factory=list)  # by --stop, or in configuration
    stopless: list[Path] = field(default_factory=list)  # files in folders that gave nothing

    @property
    def replies(self) -> list[Reply]:
        return [reply for record in self.records for reply in record.replies]

    @property
    def lists(self) -> list[StopList]:
        """The given ones, and each that a logged call has."""
        return self.given + _lists_of(self.records)

    @property
    def given_stops(self) -> list[tuple[str, ...]]:
        return [*dict.fromkeys(tuple(each.stops) for each in self.given if each.stops)]

    @property
    def are_all_with_stops(self) -> bool:
        return all(record.stops for record in self.records if record.replies)

    def log(self) -> Log:
        """A call keeps its own stops. The given lists are for the others, or else for all."""
        log = Log([], [])
        given = self.given_stops
        for stops in given:
            check_sizes(stops)
        further = given if self.are_all_with_stops else []
        for record in self.records:
            lists = [*dict.fromkeys([record.stops, *further])] if record.stops else given
            if lack := record.lack or _lack_of(record, lists):
                log.left_out.append(record._replace(lack=lack))
            else:
                log.calls.append(
                    tuple(_with(it, stops) for stops in lists for it in record.replies)
                )
        return log


def _lack_of(record: Record, lists: Sequence[tuple[str, ...]]) -> Lack | None:
    if any(len(stop) > MOST_STOP_CHARACTERS for stop in record.stops):
        return Lack.LONG_STOP
    return None if lists else Lack.NO_STOP


def _with(reply: Reply, stops: tuple[str, ...]) -> Reply:
    return reply if reply.stops == stops else reply._replace(stops=stops, bare_stop=False)


def _lists_of(records: Iterable[Record]) -> list[StopList]:
    first = dict[tuple[str, ...], Record]()
    for record in records:
        first.setdefault(record.stops, record)
    return [StopList([*stops], [it.place] * len(stops)) for stops, it in first.items() if stops]


def gather(
    texts: Sequence[Path],
    sources: Sequence[Path],
    stops: Sequence[str],
    column: str | None = None,
    *,
    needs_stops: bool = False,
) -> Sources:
    """With `needs_stops`, replies alone are not enough of a source."""
    text_files = {path: [*_files_in(path)] for path in texts}
    source_files = {path: [*_files_in(path, _SOURCE_NAME)] for path in sources}
    contents = _Contents(text_files, source_files, column)
    found = Sources(given=[StopList([*stops], [])] if stops else [])
    for path, files in text_files.items():
        contents.demand_replies(path, files)
    for path, files in source_files.items():
        idle = [file for file in files if not contents.gives(file, needs_stops=needs_stops)]
        if len(idle) == len(files):
            raise FileError(path, None, f"gives no stop. {stop_lists.LOOKED_FOR}.")
        # `try` counts the records of a log, whether or not they have stops.
        found.stopless += [it for it in idle if needs_stops or it not in contents.records]
    found.given += contents.lists
    for file, records in contents.records.items():
        if contents.has_only_requests(file):
            found.given += _lists_of(records)
        else:
            found.records += records
    if not found.lists:
        raise StopcheckError("There is no stop. Give --stop, or --from a file that has some.")
    return found


class _Contents:
    """What each file gave."""

    def __init__(self, texts: _Files, sources: _Files, column: str | None) -> None:
        self.records: dict[Path, list[Record]] = {}
        self._configured: dict[Path, list[StopList]] = {}
        self._batch_files = set[Path]()
        for record in batches.joined(self._read(texts, sources, column)):
            self.records.setdefault(record.file, []).append(record._replace(recorded=None))
        self._with_replies = self._files_where(lambda record: record.replies)
        self._with_stops = self._files_where(lambda record: record.stops)

    def _read(self, texts: _Files, sources: _Files, column: str | None) -> Iterator[Record]:
        text_files = dict.fromkeys(chain(*texts.values()))
        for file in text_files:
            yield from map(self._noted, reader.read(file, column, has_replies=True))
        configuration = Configuration()
        for file in dict.fromkeys(chain(*sources.values())):
            logged = _traffic(file, column, is_named=file in sources)
            if not logged:
                self._configured[file] = configuration.lists(file, is_named=file in sources)
            elif file not in text_files:
                yield from map(self._noted, logged)

    def _noted(self, record: Record) -> Record:
        if record.half:
            self._batch_files.add(record.file)
        return record

    def _files_where(self, holds: Callable[[Record], object]) -> set[Path]:
        return {file for file, records in self.records.items() if any(map(holds, records))}

    @property
    def lists(self) -> list[StopList]:
        """Of configuration. One that many files include stands once."""
        every = chain(*self._configured.values())
        return [*{(*each.stops, *each.places): each for each in every}.values()]

    def _serves(self, file: Path, others: set[Path]) -> bool:
        """The requests and the errors of a batch count for what its results give."""
        return file in others or (file in self._batch_files and bool(self._batch_files & others))

    def gives(self, file: Path, *, needs_stops: bool) -> bool:
        if self._configured.get(file) or self._serves(file, self._with_stops):
            return True
        return not needs_stops and self._serves(file, self._with_replies)

    def has_only_requests(self, file: Path) -> bool:
        """Then it is configuration."""
        is_unanswered = all(record.lack is Lack.UNANSWERED for record in self.records[file])
        return is_unanswered and not self._serves(file, self._with_replies)

    def demand_replies(self, path: Path, files: list[Path]) -> None:
        if not any(self._serves(file, self._with_replies) for file in files):
            raise _no_reply(path, [it for file in files for it in self.records.get(file, ())])
        for file in files:
            if file not in self.records and file not in self._batch_files:
                raise _no_reply(file, [])


def _files_in(path: Path, name: re.Pattern[str] | None = None) -> Iterator[Path]:
    """A folder stands for the files below it that have such a name, and are not hidden."""
    if not path.is_dir():
        yield path
        return
    for file in sorted(path.rglob("*")):
        is_hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
        if (name is None or name.search(file.name)) and file.is_file() and not is_hidden:
            yield file


def _traffic(file: Path, column: str | None, *, is_named: bool) -> list[Record]:
    """Nothing if the file is no log. A folder of configuration may hold data with texts too."""
    records = []
    is_log = False
    try:
        for record in reader.read(file, column):
            is_log |= bool(record.recorded or record.half) or record.lack is Lack.OTHER_PROTOCOL
            is_log |= bool(record.replies and (is_named or record.stops))
            records.append(record._replace(recorded=None))
    except reader.NotALogError:
        return []
    except tables.NoHeaderError:
        if is_named:
            raise
    are_requests = all(record.lack is Lack.UNANSWERED for record in records)
    return records if is_log or (are_requests and any(it.stops for it in records)) else []


def _no_reply(path: Path, records: Sequence[Record]) -> FileError:
    reasons = (f"in {counted(count, 'record')} {reason}" for reason, count, _ in tally(records))
    details = [record.detail for record in records if record.detail]
    return reader.NotALogError(
        path, ": ".join(filter(None, ["gives no reply", ", and ".join(reasons), *details[:1]]))
    )


def tally(records: Iterable[Record]) -> list[tuple[Lack, int, Record]]:
    """Each reason for having no reply, with how many have it and the first."""
    first = dict[Lack, Record]()
    counts = Counter[Lack]()
    for record in records:
        if record.lack:
            first.setdefault(record.lack, record)
            counts[record.lack] += 1
    return [(lack, count, first[lack]) for lack, count in counts.most_common()]


def why_left_out(records: Iterable[Record]) -> Iterator[str]:
    for lack, count, first in tally(records):
        yield f"{count:,} left out: {lack}. See {first.detail or first.place}."


def what_was_read(sources: Sources) -> Iterator[str]:
    """So that a wrong guess at a column or a key is plain to see."""
    counts = Counter[str]()
    files = defaultdict[str, dict[Path, None]](dict)
    for record in sources.records:
        if record.replies:
            counts[record.source] += 1
            files[record.source][record.file] = None
    for source, count in counts.items():
        first, *others = files[source]
        where = counted(len(others) + 1, "file") if others else first
        yield f"Read {replies(count)} {source} from {where}."
    if sources.stopless:
        yield f"No stop is in {counted(len(sources.stopless), 'file')}: {_some(sources.stopless)}."


def replies(count: int) -> str:
    return "1 reply" if count == 1 else f"{count:,} replies"


def _some(paths: Iterable[Path]) -> str:
    names = [*map(str, paths)]
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")
