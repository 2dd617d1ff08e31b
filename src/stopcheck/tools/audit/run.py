"""From files and folders of recordings to results, a column for each service."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from stopcheck.config.workspace import Workspace
from stopcheck.errors import FileError
from stopcheck.protocols import PROTOCOLS
from stopcheck.results.cell import Cell
from stopcheck.results.model import Results
from stopcheck.results.rate import rate
from stopcheck.results.rating import EXIT_CODES
from stopcheck.spec.terms import JUDGED, Mode
from stopcheck.tools.audit.checks import judge_recorded
from stopcheck.tools.audit.privacy import Censor
from stopcheck.tools.audit.services import Services
from stopcheck.tools.logs import batches, reader, tables, traffic
from stopcheck.tools.logs.calls import Lack, Record

_NOT_SEARCHED = ("node_modules", "__pycache__", ".git", ".venv")


@dataclass
class Audit:
    results: Results = field(default_factory=Results)
    recordings: int = 0
    other_protocols: int = 0
    left_out: Counter[str] = field(default_factory=Counter)  # the other records, by why
    other_files: list[str] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)
    causes: dict[str, str] = field(default_factory=dict)  # of each exchange that has no reply
    named_unread: bool = False

    @property
    def exit_code(self) -> int:
        if self.named_unread:
            return EXIT_CODES["broken"]
        judged = any(cell.verdict in JUDGED for cell in self.results.cells)
        return self.results.exit_code or EXIT_CODES["ok" if judged else "unmeasured"]


def audit(
    paths: Sequence[Path],
    workspace: Workspace,
    *,
    prompts: bool = False,
    reply_column: str | None = None,
) -> Audit:
    # For each file, whether it was named itself and not only found in a folder.
    found = {file.absolute(): file == path for path in paths for file in _files(path)}
    base = Path(
        os.path.commonpath([p.absolute() if p.is_dir() else p.absolute().parent for p in paths])
    )
    services = Services(workspace)
    done = Audit()
    names = {_shown(file): file.relative_to(base).as_posix() for file in found}
    sizes = Counter[Path]()

    def records() -> Iterator[Record]:
        for file, named in found.items():
            its = _read(_shown(file), names[_shown(file)], named, done, reply_column)
            sizes[_shown(file)] = len(its)
            yield from its

    for record in batches.joined(records()):
        recorded = record.recorded
        if recorded is None or recorded.protocol.name not in PROTOCOLS:
            _pass_over(record, done)
            continue
        case = names[record.file] + (record.mark if sizes[record.file] > 1 else "")
        done.results.cells.append(_cell(case, recorded, services, prompts))
        if trouble := recorded.exchange.trouble:
            done.causes[case] = trouble.cause
    done.results.columns = services.columns()
    by_column = done.results.by_column()
    for column in done.results.columns:
        # Traffic is not chosen, so a service may have nothing in it to judge. That is no gap.
        if any(cell.verdict in JUDGED or cell.is_lost for cell in by_column[column.id]):
            column.rating = rate(by_column[column.id], None)
    return done


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise FileError(path, None, "there is no such file or folder")
    if not path.is_dir():
        return [path]
    files = []
    for folder, subfolders, names in os.walk(path):
        subfolders[:] = [name for name in subfolders if name not in _NOT_SEARCHED]
        files += [Path(folder, name) for name in names]
    return sorted(files)


def _shown(file: Path) -> Path:
    return file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file


def _read(
    file: Path, name: str, named: bool, done: Audit, reply_column: str | None
) -> list[Record]:
    if not (named or (reader.FILE_NAME.search(file.name) and file.is_file())):
        done.other_files.append(name)
        return []
    try:
        records = list(reader.read(file, reply_column))
        if records and not any(map(_is_traffic, records)):
            raise _no_traffic(file, records)
    except FileError as error:
        if isinstance(error, reader.NotALogError | tables.NoHeaderError) and not named:
            done.other_files.append(name)
        else:
            done.unreadable.append(str(error))
            done.named_unread |= named
        return []
    done.recordings += not records or any(it.recorded or not it.detail for it in records)
    return records


def _is_traffic(record: Record) -> bool:
    is_call = record.lack in (Lack.OTHER_PROTOCOL, Lack.FAILED, Lack.UNREADABLE)
    return bool(record.recorded or record.half or is_call)


def _no_traffic(file: Path, records: Sequence[Record]) -> FileError:
    if any(record.replies for record in records):
        return reader.NotALogError(
            file, "has texts, which `try` takes, and no reply as it was sent"
        )
    return reader.NotALogError(file)


def _pass_over(record: Record, done: Audit) -> None:
    if record.lack is Lack.UNREADABLE:
        done.unreadable.append(record.detail)
    elif record.recorded or record.lack is Lack.OTHER_PROTOCOL:
        done.other_protocols += 1
    else:
        done.left_out[record.lack or "the log does not keep the reply as it was sent"] += 1


def _cell(case: str, recorded: traffic.Recorded, services: Services, prompts: bool) -> Cell:
    censor = Censor(recorded, prompts=prompts)
    protocol = recorded.protocol.name
    column, provider = services.of(recorded.host, protocol, censor.clean(recorded.model))
    mode: Mode = "stream" if recorded.exchange.stream else "whole"
    cell = Cell(case, column.id, mode, "error")
    promised = recorded.has_request and services.promises_to_tell_stops_apart(protocol)
    judge_recorded(cell, recorded, provider.meanings(mode), tells_stops_apart=promised)
    censor.censor(cell)
    return cell
