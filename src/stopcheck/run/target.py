"""What a run is pointed at: a provider, with the command line's overrides."""

import os
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pydantic import ValidationError

from stopcheck.base.secrets import VARIABLE
from stopcheck.base.shell import shown_path
from stopcheck.base.templates import header_template, url_template
from stopcheck.config import stacks
from stopcheck.config.launch import SHOWN_UPSTREAM, Launch, Package
from stopcheck.config.providers import Provider, overlaid
from stopcheck.config.workspace import PROVIDER_FOLDERS, Workspace
from stopcheck.errors import FileError, StopcheckError
from stopcheck.evidence import cassette
from stopcheck.launch import environment, packages
from stopcheck.launch.program import Flags, Program
from stopcheck.results import baseline, survey
from stopcheck.results.baseline import Baseline
from stopcheck.results.builds import Builds
from stopcheck.results.model import Column
from stopcheck.scripted.formats import shipped
from stopcheck.scripted.tokenizer import locate
from stopcheck.scripted.twin import family_named, located
from stopcheck.spec.terms import COLUMN_PATTERN
from stopcheck.transport.credentials import HEADER_NAME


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
    tokenizer: str | None = None
    like: str | None = None
    flags: Flags = field(default_factory=Flags)
    # With several URLs, the values of the fields above that each has for itself.
    per_url: tuple[dict[str, Any], ...] = ()

    @property
    def launch_option(self) -> str | None:
        """An option that was given, and that only a launch can obey."""
        given = {
            "--binary": self.binary,
            "--engine-arg": self.flags.args,
            "--engine-env": self.flags.env,
        }
        return next((option for option, value in given.items() if value), None)

    @property
    def provider_keys(self) -> dict[str, object]:
        others = ("headers", "binary", "column", "flags", "per_url")
        return {k: v for k, v in vars(self).items() if v is not None and k not in others}

    def shown(self, provider: Provider) -> list[str]:
        """As options of a command, with a variable in place of each secret."""
        values = {
            "--url": self.url and url_template(self.url, [provider.model]).shown,
            "--protocol": self.protocol,
            "--model": self.model,
            "--key-env": self.key_env,
            "--binary": self.binary and "PATH",
            "--tokenizer": self.tokenizer and shown_path(self.tokenizer),
            "--like": self.like and shown_path(self.like),
            "--timeout": self.timeout and f"{self.timeout:g}",
            "--concurrency": self.concurrency,
        }
        words: list[str] = []
        for option, value in values.items():
            if value:
                words += [option, str(value)]
        if self.scripted is not None:
            words.append("--scripted" if self.scripted else "--no-scripted")
        # A missing colon can put the key into a header's name.
        for name in filter(HEADER_NAME.fullmatch, self.headers):
            value = header_template(name.lower(), self.headers[name]).shown
            words += ["--header", f"{name}: {value}"]
        return [*words, *self.flags.shown().options]


@dataclass
class Target:
    column: str
    provider: Provider
    name: str | None = None  # the provider's file, if it has one
    overrides: Overrides = field(default_factory=Overrides)
    baseline: Baseline | None = None
    replay_only: bool = False  # a recorded column that has no file of its own
    version: str | None = None  # of the package to fetch
    folders: Sequence[Path] = ()  # where a file that the launch names may lie
    builds: Builds | None = None
    pieces: Sequence["Target"] = ()  # of a stack, from the caller inward
    workspace: Workspace = field(default_factory=Workspace)
    beside: Sequence[Provider] = ()  # all of its run, as the command line has changed them
    recorded_arguments: Sequence[str] = ()  # of a stack that is replayed
    accept_command: str = "stopcheck accept"  # makes this run's results its baseline

    @property
    def flags(self) -> Flags:
        return self.overrides.flags

    @property
    def program(self) -> Program:
        binary = self.overrides.binary
        return Program(self.provider, self.version, binary, self.flags, self.folders, self.keys)

    @property
    def keys(self) -> frozenset[str]:
        """The variables that hold a key of any provider, in this run or not."""
        return environment.keys_of([*self.workspace.providers().values(), *self.beside])

    @property
    def launches(self) -> bool:
        """An ordinary model is taken to be served already, unless the user describes a launch."""
        provider = self.provider
        asked = self.version or self.flags or provider.must_be_launched
        return bool(provider.launch and (provider.scripted or asked) and not self.overrides.url)

    @property
    def _versioned_name(self) -> str:
        pieces = (f"{t.name}@{t.version}" if t.version else t.name for t in self.pieces or [self])
        return "+".join(filter(None, pieces))

    @property
    def arguments(self) -> list[str]:
        """What has `stopcheck run` measure the same thing, with the same settings."""
        own = [*filter(None, [self._versioned_name]), *self.overrides.shown(self.provider)]
        return list(self.recorded_arguments or own)

    @property
    def record_command(self) -> str:
        name = self._versioned_name
        words = ["stopcheck", "run", *filter(None, [name]), "--record"]
        words += self.overrides.shown(self.provider)
        if self.replay_only and not (name or self.overrides.url):
            provider = self.provider
            words += ["--url", "URL", "--protocol", provider.protocol, "--model", provider.model]
            if provider.scripted:
                words.append("--scripted")
        elif self.replay_only and self.launches:
            words += ["--binary", "PATH"]
        elif self.replay_only or not (self.pieces or [self])[-1].provider.model:
            words += ["--model", "NAME"]
        is_usual = self.column in (name, _column_named(name, replace(self.overrides, column=None)))
        return shlex.join(words if is_usual else [*words, "--as", self.column])

    def as_recorded(self, origin: cassette.Origin) -> "Target":
        """With the settings of the run that made a recording."""
        provider = self.provider
        overrides = replace(self.overrides, flags=Flags.of_words(shlex.split(origin.flags)))
        if origin.tokenizer not in ("", Path(provider.tokenizer or "").name):
            provider = provider.model_copy(update={"tokenizer": origin.tokenizer})
            overrides = replace(overrides, tokenizer=origin.tokenizer)
        if origin.like and not provider.like:
            provider = provider.model_copy(update={"like": origin.like})
            overrides = replace(overrides, like=origin.like)
        arguments = shlex.split(origin.stack)
        return replace(self, provider=provider, overrides=overrides, recorded_arguments=arguments)

    def shown_launch(self, port: int, folder: str, upstream: str) -> Launch:
        """All that the program is started with, but for its secrets."""
        assert self.provider.launch is not None
        flags = self.flags.shown()
        own = self.provider.launch
        if self.provider.like:
            own = own.for_format(family_named(self.provider.like))
        launch = own.shown().extended(flags.args, flags.env)
        if self.provider.upstream:
            env = environment.of_layer(self.provider, upstream) | launch.env
            launch = launch.model_copy(update={"env": env})
        return launch.filled(port, folder, upstream)

    def new_column(self) -> Column:
        provider = self.provider
        column = Column(self.column, provider.protocol, provider.model, provider=self.name)
        column.scripted = provider.scripted
        column.record_command = self.record_command
        column.contract = {name: dict(promise) for name, promise in provider.contract.items()}
        column.family = provider.family
        column.upstream = provider.stand_in
        column.stack = [name for name, _ in provider.stack]
        column.seen = {question: seen.model_dump() for question, seen in provider.seen.items()}
        column.known = _notes_of(provider)
        for piece, each in provider.stack:
            notes = _notes_of(each).items()
            column.known |= {f"{piece}: {name}": {**it, "piece": piece} for name, it in notes}
        column.about = provider.about
        column.title = provider.title
        column.newest = provider.newest
        column.flags = self.flags.shown().words
        column.tokenizer = Path(provider.tokenizer).name if provider.tokenizer else None
        column.like = shown_path(provider.like) if provider.like else None
        column.lacks_vocabulary = provider.like in shipped.FAMILIES
        is_altered = self.flags or self.overrides.tokenizer or provider.like
        column.builds = None if is_altered else self.builds
        if provider.launch and not self.pieces:
            # A URL with a variable in it has no port to read.
            port = 80 if VARIABLE.search(provider.url) else urlsplit(provider.url).port or 80
            launch = self.shown_launch(port, ".", SHOWN_UPSTREAM)
            column.install = launch.install
            column.launch = launch.shell_commands()
            column.pinned_install = "".join(map(packages.install_hint, launch.sources[-1:]))
        return column


def _notes_of(provider: Provider) -> dict[str, dict[str, Any]]:
    family = family_named(provider.like) if provider.like else None
    return {
        name: note.model_dump()
        for name, note in provider.known.items()
        if not note.formats or family in note.formats
    }


def resolve(workspace: Workspace, names: Sequence[str], overrides: Overrides) -> list[Target]:
    """No name and no URL means every provider and every recorded column."""
    if overrides.per_url:
        apart = (replace(overrides, per_url=(), **own) for own in overrides.per_url)
        return [target for each in apart for target in resolve(workspace, names, each)]
    if overrides.column and not re.fullmatch(COLUMN_PATTERN, overrides.column):
        raise StopcheckError("--as takes a name of letters, digits and . _ + -")
    if not names and overrides.url:
        return [_checked(_ad_hoc(overrides))]
    single = [overrides.url, overrides.protocol, overrides.model, overrides.column]
    if len(names) != 1 and (any(single) or overrides.key_env or overrides.headers):
        raise StopcheckError(
            "--url, --protocol, --model, --key-env, --header and --as go with exactly one provider."
        )
    everything = sorted({*workspace.provider_files, *workspace.recorded_columns})
    named = (_named(workspace, name, overrides) for name in names or everything)
    targets = list({target.column: target for target in named}.values())
    bases = (workspace.root, workspace.shipped)
    usual = [base / inner for base in bases for inner in ("", *PROVIDER_FOLDERS)]
    pieces = [piece for each in targets for piece in each.pieces or [each]]
    providers = [piece.provider for piece in pieces]
    for target in pieces:
        target.workspace = workspace
        target.beside = providers
        file = workspace.provider_files.get(target.name or "")
        target.folders = [workspace.root, *([file.parent] if file else []), *usual]
        records = (base / survey.FOLDER / f"{target.name}.json" for base in bases)
        target.builds = next((survey.load(path) for path in records if path.is_file()), None)
        _checked(target)
    # Each backend's main route comes before its others.
    return targets if names else sorted(targets, key=lambda t: t.provider.extends is not None)


def _checked(target: Target) -> Target:
    if tokenizer := target.overrides.tokenizer:
        if target.provider.upstream or not target.provider.scripted:
            raise StopcheckError("--tokenizer goes with an engine that runs the scripted model.")
        locate(tokenizer)
    if like := target.overrides.like:
        if not target.provider.scripted:
            raise StopcheckError("--like goes with an engine that runs the scripted model.")
        located(like)
    option = target.overrides.launch_option or (target.version and "A version")
    if option and not target.launches:
        but = ", and not with --url" if target.overrides.url else f". {target.column} is not one"
        raise StopcheckError(f"{option} goes with a provider that stopcheck launches{but}.")
    if target.version and target.overrides.binary:
        raise StopcheckError("Choose a version or --binary. Each names the build to launch.")
    return target


def sources_of(workspace: Workspace, name: str) -> list[Package]:
    launch = workspace.provider(name).launch
    if not (launch and launch.package):
        raise StopcheckError(
            f"{name} has no versions to fetch, because {workspace.provider_files[name]} names "
            "no package under launch."
        )
    return launch.sources


def _named(workspace: Workspace, name: str, overrides: Overrides) -> Target:
    if len(names := stacks.split(workspace, name)) > 1:
        return _stack(workspace, names, overrides)
    stem, at, version = name.partition("@")
    is_file = name in workspace.provider_files
    if (
        at
        and not is_file
        and (stem in workspace.provider_files or name not in workspace.recorded_columns)
    ):
        sources_of(workspace, stem)
        target = _named(workspace, stem, overrides)
        target.version = packages.checked_version(version)
        target.column = overrides.column or f"{target.column}@{target.version}"
        return target
    column = _column_named(name, overrides)
    replay_only = False
    if name not in workspace.provider_files and name in workspace.recorded_columns:
        path = min(workspace.recorded_columns[name].glob("*.yaml"), key=os.path.getsize)
        origins = [entry.origin for entry in cassette.load(path).entries.values()]
        if not origins:
            raise FileError(path, None, "holds no recording. Delete it.")
        origin = origins[0]
        replay_only = True
        if len(names := stacks.split(workspace, origin.provider)) > 1:
            return replace(_stack(workspace, names, overrides), column=column, replay_only=True)
        if origin.provider not in workspace.provider_files:
            fields = {"protocol": origin.protocol, "model": origin.model, "url": "http://127.0.0.1"}
            provider = _validated({**fields, "scripted": origin.scripted})
            return Target(column, provider, None, overrides, replay_only=True)
        name = origin.provider
    provider = workspace.provider(name)
    if overrides.provider_keys or overrides.headers:
        headers = {"headers": provider.headers | overrides.headers}
        provider = _validated(overlaid(provider.model_dump(), overrides.provider_keys | headers))
    provider = provider.with_key_at_hand().with_twin_it_needs()
    return Target(column, provider, name, overrides, replay_only=replay_only)


def _column_named(name: str, overrides: Overrides) -> str:
    """A twin behaves as its format makes it, so it has recordings and a baseline of its own."""
    if overrides.column or not overrides.like:
        return overrides.column or name
    model = Path(overrides.like).expanduser().resolve().name.removesuffix(".gguf")
    return f"{name}-like-{re.sub(r'[^A-Za-z0-9._-]+', '-', model)}"


def _stack(workspace: Workspace, names: Sequence[str], overrides: Overrides) -> Target:
    """The options of the command line are for the last piece."""
    pieces = [_named(workspace, name, Overrides(timeout=overrides.timeout)) for name in names[:-1]]
    pieces.append(_named(workspace, names[-1], replace(overrides, column=None)))
    named = tuple((piece.name or piece.column, piece.provider) for piece in pieces)
    stacks.check(workspace, named)
    column = overrides.column or "+".join(piece.column for piece in pieces)
    name = "+".join(name for name, _ in named)
    pieces[0].provider = stack = Provider.of_stack(named)
    return Target(column, stack, name, overrides, pieces=pieces)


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
        flags = (f"--{str(key).replace('_', '-')}" for key in first["loc"][:1])
        cause = first["msg"].removeprefix("Value error, ")
        raise StopcheckError(": ".join([*flags, cause])) from None


def attach_baselines(targets: Sequence[Target], workspace: Workspace, file: Path | None) -> None:
    for target in targets:
        if path := file or workspace.baseline(target.column):
            alone = file is None or len(targets) == 1
            target.baseline = baseline.for_column(path, target.column, alone=alone)
    if file and not any(target.baseline is not None for target in targets):
        raise FileError(file, None, "has no baseline for any column of this run")
