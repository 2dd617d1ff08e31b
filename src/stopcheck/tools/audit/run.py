"""From files and folders of cassettes to results, a column for each service."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from stopcheck.base.wording import counted
from stopcheck.config.providers import Provider
from stopcheck.config.workspace import Workspace, is_yaml
from stopcheck.errors import FileError, StopcheckError
from stopcheck.results.model import Cell, Column, Rating, Results
from stopcheck.spec.terms import Mode
from stopcheck.tools.audit import traffic
from stopcheck.tools.audit.checks import judge_recorded


@dataclass
class Audit:
    results: Results = field(default_factory=Results)
    other_protocols: int = 0
    other_files: int = 0
    unreadable: list[str] = field(default_factory=list)


def audit(paths: Sequence[Path], workspace: Workspace) -> Audit:
    found = {
        file.absolute(): path
        for path in paths
        for file in (sorted(filter(is_yaml, path.rglob("*"))) if path.is_dir() else [path])
    }
    if not found:
        raise StopcheckError(f"There is no .yaml or .yml file in {', '.join(map(str, paths))}.")
    base = Path(
        os.path.commonpath([p.absolute() if p.is_dir() else f.parent for f, p in found.items()])
    )
    services, done = _Services(workspace), Audit()
    for file, given in found.items():
        try:
            recordings = list(traffic.read(given if not given.is_dir() else file))
        except FileError as error:
            if isinstance(error, traffic.NotACassetteError) and given.is_dir():
                done.other_files += 1
            else:
                done.unreadable.append(str(error))
            continue
        for number, recorded in enumerate(recordings, 1):
            if recorded is None:
                done.other_protocols += 1
                continue
            column, provider = services.of(recorded)
            name = file.relative_to(base).as_posix() + (f"#{number}" if recordings[1:] else "")
            mode: Mode = "stream" if recorded.exchange.stream else "whole"
            cell = Cell(name, column.id, mode, "error")
            judge_recorded(cell, recorded, provider.meanings(mode))
            done.results.cells.append(cell)
    done.results.columns = services.columns()
    by_column = done.results.by_column()
    for column in done.results.columns:
        if failed := sum(cell.verdict == "fail" for cell in by_column[column.id]):
            column.rating = Rating("failed", f"{counted(failed, 'exchange')} failed")
    return done


class _Services:
    """A service takes its provider's name where one has the same host, and else the host's."""

    def __init__(self, workspace: Workspace) -> None:
        providers = {name: workspace.provider(name) for name in workspace.provider_files}
        self._known = {
            (urlsplit(provider.url).netloc, provider.protocol): (name, provider)
            for name, provider in providers.items()
            if not provider.scripted
        }
        self._seen: dict[tuple[str, str], tuple[Column, Provider]] = {}
        self._models: dict[str, dict[str, None]] = {}

    def of(self, recorded: traffic.Recorded) -> tuple[Column, Provider]:
        key = host, protocol = recorded.host, recorded.exchange.protocol
        if key not in self._seen:
            plain = Provider.model_construct(protocol=protocol, url="", model="")
            name, provider = self._known.get(key) or (host.replace(":", "-"), plain)
            name = f"{name}-{protocol}" if name in self._models else name
            self._seen[key] = Column(name, protocol, source="recorded"), provider
        column, provider = self._seen[key]
        self._models.setdefault(column.id, {})[recorded.model] = None
        return column, provider

    def columns(self) -> list[Column]:
        for column, _ in self._seen.values():
            models = list(self._models[column.id])
            column.model = models[0] if len(models) == 1 else counted(len(models), "model")
        return [column for column, _ in self._seen.values()]
