"""Which service an exchange was with, and so which column it joins."""

from collections import defaultdict
from fnmatch import fnmatch
from urllib.parse import urlsplit

from stopcheck.base.wording import counted
from stopcheck.config.providers import Provider
from stopcheck.config.workspace import Workspace
from stopcheck.results.model import Column


class Services:
    """A service takes its provider's name where one has the same host, and else the host's."""

    def __init__(self, workspace: Workspace) -> None:
        # The shortest name first, since the longer ones are its variations.
        names = sorted(workspace.provider_files, key=lambda name: (len(name), name))
        self._providers = {name: workspace.provider(name) for name in names}
        self._found: dict[tuple[str, str], tuple[Column, Provider]] = {}
        self._columns: dict[str, Column] = {}
        self._models: dict[str, set[str]] = defaultdict(set)

    def of(self, host: str, protocol: str, model: str) -> tuple[Column, Provider]:
        if (host, protocol) not in self._found:
            name, provider = self._look_up(host, protocol)
            if name in self._columns and self._columns[name].protocol != protocol:
                name = f"{name}-{protocol}"
            column = self._columns.setdefault(name, Column(name, protocol, source="recorded"))
            self._found[host, protocol] = column, provider
        column, provider = self._found[host, protocol]
        self._models[column.id].add(model)
        return column, provider

    def promises_to_tell_stops_apart(self, protocol: str) -> bool:
        speakers = self._providers_with(protocol).values()
        promises = (provider.contract.get("stop-told-apart") for provider in speakers)
        return any(promise and promise.answer == "yes" for promise in promises)

    def columns(self) -> list[Column]:
        for name, column in self._columns.items():
            models = self._models[name]
            column.model = min(models) if len(models) == 1 else counted(len(models), "model")
        return sorted(self._columns.values(), key=lambda column: column.id)

    def _providers_with(self, protocol: str) -> dict[str, Provider]:
        return {name: p for name, p in self._providers.items() if p.protocol == protocol}

    def _look_up(self, host: str, protocol: str) -> tuple[str, Provider]:
        speakers = self._providers_with(protocol)
        for name, provider in speakers.items():
            hosts = [urlsplit(provider.url).netloc, *provider.hosts]
            if not provider.scripted and any(fnmatch(host, pattern) for pattern in hosts):
                return name, provider
        # An unknown host may run, or route to, any service that speaks the protocol.
        finishes = {
            reason: finish
            for provider in speakers.values()
            for reason, finish in provider.finishes.items()
        }
        plain = Provider.model_construct(protocol=protocol, url="", model="", finishes=finishes)
        return host.replace(":", "-") or "no-host", plain
