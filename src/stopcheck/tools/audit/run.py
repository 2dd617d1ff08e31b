"""From files and folders of recordings to results, a column for each service."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from stopcheck.config.workspace import Workspace
from stopcheck.errors import FileError
from stopcheck.results.cell import Cell
from stopcheck.results.model import Results
from stopcheck.results.rate import rate
from stopcheck.results.rating import EXIT_CODES
from stopcheck.spec.terms import JUDGED, Mode
from stopcheck.tools.audit.checks import judge_recorded
from stopcheck.tools.audit.privacy import Censor
from stopcheck.tools.audit.services import Services
from stopcheck.tools.logs import formats, traffic

_NOT_SEARCHED = ("node_modules", "__pycache__", ".git", ".venv")


@dataclass
class Audit:
    results: Results = field(default_factory=Results)
    recordings: int = 0
    other_protocols: int = 0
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


def audit(paths: Sequence[Path], workspace: Workspace, *, prompts: bool = False) -> Audit:
    # For each file, whether it was named itself and not only found in a folder.
    found = {file.absolute(): file == path for path in paths for file in _files(path)}
    base = Path(
        os.path.commonpath([p.absolute() if p.is_dir() else p.absolute().parent for p in paths])
    )
    services = Services(workspace)
    done = Audit()
    for file, named in found.items():
        name = file.relative_to(base).as_posix()
        recordings = _read(file, name, named, done)
        for number, recorded in enumerate(recordings, 1):
            if recorded is None:
                done.other_protocols += 1
                continue
            if isinstance(recorded, FileError):
                done.unreadable.append(str(recorded))
                continue
            case = name + (f"#{number}" if recordings[1:] else "")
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


def _read(
    file: Path, name: str, named: bool, done: Audit
) -> list[traffic.Recorded | FileError | None]:
    if not (named or (formats.FILE_NAME.search(file.name) and file.is_file())):
        done.other_files.append(name)
        return []
    try:
        recordings = traffic.read(
            file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file
        )
    except FileError as error:
        if isinstance(error, formats.NotARecordingError) and not named:
            done.other_files.append(name)
        else:
            done.unreadable.append(str(error))
            done.named_unread |= named
        return []
    done.recordings += not recordings or not all(isinstance(r, FileError) for r in recordings)
    return recordings


def _cell(case: str, recorded: traffic.Recorded, services: Services, prompts: bool) -> Cell:
    censor = Censor(recorded, prompts=prompts)
    protocol = recorded.protocol.name
    column, provider = services.of(recorded.host, protocol, censor.clean(recorded.model))
    mode: Mode = "stream" if recorded.exchange.stream else "whole"
    cell = Cell(case, column.id, mode, "error")
    promised = services.promises_to_tell_stops_apart(protocol)
    judge_recorded(cell, recorded, provider.meanings(mode), tells_stops_apart=promised)
    censor.censor(cell)
    return cell
