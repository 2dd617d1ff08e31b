"""What a run is pointed at: a provider, after the command line has had its say."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import ValidationError

from stopcheck.config.providers import Provider
from stopcheck.config.workspace import Workspace
from stopcheck.errors import FileError, StopcheckError
from stopcheck.evidence import cassette
from stopcheck.results import baseline
from stopcheck.results.baseline import Baseline
from stopcheck.results.model import Column
from stopcheck.spec.terms import NAME_PATTERN


@dataclass(frozen=True)
class Overrides:
    url: str | None = None
    protocol: str | None = None
    model: str | None = None
    scripted: bool | None = None
    key_env: str | None = None
    timeout: float | None = None
    concurrency: int | None = None
    headers: dict[str, str] = field(default_factory=dict)
    binary: str | None = None
    column: str | None = None

    @property
    def provider_keys(self) -> dict[str, object]:
        others = ("headers", "binary", "column")
        return {k: v for k, v in vars(self).items() if v is not None and k not in others}


@dataclass
class Target:
    column: str
    provider: Provider
    name: str | None = None  # the provider's file, if it has one
    overrides: Overrides = field(default_factory=Overrides)
    baseline: Baseline | None = None
    replay_only: bool = False  # a recorded column that has no file of its own

    @property
    def launches(self) -> bool:
        provider = self.provider
        return bool(provider.launch and provider.scripted and not self.overrides.url)

    @property
    def record_command(self) -> str:
        given = self.overrides
        words = ["stopcheck", "run", *filter(None, [self.name]), "--record"]
        for key in ("url", "protocol", "model", "key_env", "binary"):
            if value := getattr(given, key):
                words += [f"--{key.replace('_', '-')}", "PATH" if key == "binary" else value]
        if given.scripted is not None:
            words.append("--scripted" if given.scripted else "--no-scripted")
        if self.replay_only:
            words += ["--binary", "PATH"] if self.launches else ["--model", "NAME"]
        return shlex.join(words if self.column == self.name else [*words, "--as", self.column])

    def new_column(self) -> Column:
        provider = self.provider
        column = Column(self.column, provider.protocol, provider.model, provider=self.name)
        column.scripted, column.record_command = provider.scripted, self.record_command
        column.contract = {name: dict(promise) for name, promise in provider.contract.items()}
        if provider.launch:
            launch = provider.launch.filled(urlsplit(provider.url).port or 80, ".")
            column.install = launch.install
            prefix = "".join(f"{name}={shlex.quote(value)} " for name, value in launch.env.items())
            commands = (launch.args, *launch.setup)
            column.launch = [prefix + shlex.join([launch.binary, *args]) for args in commands]
        return column


def resolve(workspace: Workspace, names: Sequence[str], overrides: Overrides) -> list[Target]:
    """No name and no URL means every provider and every recorded column."""
    if overrides.column and not re.fullmatch(NAME_PATTERN, overrides.column):
        raise StopcheckError("--as takes a name of letters, digits and . _ + -")
    if not names and overrides.url:
        return [_ad_hoc(overrides)]
    single = [overrides.url, overrides.protocol, overrides.model, overrides.column]
    if len(names) != 1 and (any(single) or overrides.key_env or overrides.headers):
        raise StopcheckError(
            "--url, --protocol, --model, --key-env, --header and --as go with exactly one provider."
        )
    everything = sorted({*workspace.provider_files, *workspace.recorded_columns})
    targets = [_named(workspace, name, overrides) for name in dict.fromkeys(names or everything)]
    # Each backend's main route comes before its others.
    return targets if names else sorted(targets, key=lambda t: t.provider.extends is not None)


def _named(workspace: Workspace, name: str, overrides: Overrides) -> Target:
    column, replay_only = overrides.column or name, False
    if name not in workspace.provider_files and name in workspace.recorded_columns:
        path = workspace.recorded_columns[name]
        origins = [entry.origin for entry in cassette.load(path).entries.values()]
        if not origins:
            raise FileError(path, None, "holds no recording. Delete it.")
        origin, replay_only = origins[0], True
        if origin.provider not in workspace.provider_files:
            fields = {"protocol": origin.protocol, "model": origin.model, "url": "http://127.0.0.1"}
            provider = _validated({**fields, "scripted": origin.scripted})
            return Target(column, provider, None, overrides, replay_only=True)
        name = origin.provider
    provider = workspace.provider(name)
    if overrides.provider_keys or overrides.headers:
        headers = {"headers": provider.headers | overrides.headers}
        provider = _validated(provider.model_dump() | overrides.provider_keys | headers)
    return Target(column, provider, name, overrides, replay_only=replay_only)


def _ad_hoc(overrides: Overrides) -> Target:
    if not overrides.protocol or not overrides.model:
        raise StopcheckError("Without a provider, --url needs --protocol and --model too.")
    provider = _validated(overrides.provider_keys | {"headers": overrides.headers})
    return Target(overrides.column or "custom", provider, None, overrides)


def _validated(fields: dict[str, object]) -> Provider:
    try:
        return Provider.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        flag = str(first["loc"][0]).replace("_", "-")
        raise StopcheckError(f"--{flag}: {first['msg'].removeprefix('Value error, ')}") from None


def attach_baselines(targets: Sequence[Target], workspace: Workspace, file: Path | None) -> None:
    for target in targets:
        if path := file or workspace.baseline(target.column):
            alone = file is None or len(targets) == 1
            target.baseline = baseline.for_column(path, target.column, alone=alone)
    if file and not any(target.baseline is not None for target in targets):
        raise FileError(file, None, "has no baseline for any column of this run")
