"""How a provider's engine is fetched and started, and where its version is read."""

import re
import shlex
from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import PurePosixPath
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from stopcheck.base.secrets import masked, masked_arguments, secrets_in_command, secrets_in_text
from stopcheck.base.shell import shell_word
from stopcheck.base.yamlfile import Strict

Registry = Literal["conda-forge", "pypi", "npm"]

# Where `stopcheck serve` listens by default, so that a stored command or request works again.
SHOWN_UPSTREAM = "http://127.0.0.1:8765"

OTHER_FORMATS = "other"

_FILE_NAME = r"^\.?\w[\w.-]{0,99}$"
_FileName = Annotated[str, Field(pattern=_FILE_NAME)]
_PACKAGE_NAME = re.compile(r"(@[\w.-]+/)?\w[\w.-]*(\[[\w,.-]+\])?", re.ASCII)
_PLACEHOLDER = re.compile(r"(?<!\$)\{(port|dir|upstream)\}")


class Version(Strict):
    """Where the engine's version is read. The first that gives one wins."""

    packages: dict[str, str] = {}
    """Packages installed beside the binary, each with a format like "b{}"."""
    path: str | None = None
    """A route that answers with JSON."""
    field: str = "version"


class Package(Strict):
    """What NAME@VERSION fetches."""

    registry: Registry
    name: str
    """Without a version. On PyPI it may have extras, as in "litellm[proxy]"."""
    build: str | None = None
    """On conda-forge, a pattern for the build, such as "cpu*"."""
    also: list[str] = []
    """Other packages to install with it, as its tool takes them. {version} is the one asked for."""
    options: list[str] = []
    """More arguments for the tool that installs it."""

    @field_validator("name")
    @classmethod
    def _is_only_a_name(cls, name: str) -> str:
        if not _PACKAGE_NAME.fullmatch(name):
            raise ValueError(
                "name is one package's name alone. Its version goes on the command line, as "
                "PROVIDER@VERSION, and other packages go under also."
            )
        return name

    @model_validator(mode="after")
    def _only_conda_has_builds(self) -> Self:
        if self.build and self.registry != "conda-forge":
            raise ValueError("build goes only with the registry conda-forge")
        return self

    @property
    def bare_name(self) -> str:
        return self.name.partition("[")[0]


class Settings(Strict):
    """What a launch adds for a twin."""

    args: list[str] = []
    env: dict[str, str] = {}
    files: dict[_FileName, str] = {}
    like: str | None = None
    """The twin to build in place of the one that has this format's name."""


class Launch(Strict):
    """In args, setup, env and files, {port} is a free port, {dir} a scratch folder that holds the
    scripted model, and {upstream} the address of the reference server behind a layer."""

    binary: str
    args: list[str] = []
    env: dict[str, str] = {}
    files: dict[str, str] = {}
    """Files to write into {dir} first, by name."""
    formats: dict[str, Settings] = {}
    """What to add for a twin, by the name of its format. The name other stands for the rest."""
    ready: str | None = None
    """A route that answers 200 once the engine is up. Without it, an open port is enough."""
    setup: list[list[str]] = []
    """Further runs of the binary, once the engine is up."""
    wait: Annotated[float, Field(gt=0)] = 120
    """Seconds that the engine may take to start."""
    install: str = ""
    """How to get the engine, for messages and bug reports."""
    package: Package | None = None
    more_packages: list[Package] = []
    """Other sources of the same program, for the versions that package lacks."""

    @property
    def sources(self) -> list[Package]:
        return [package for package in (self.package, *self.more_packages) if package]

    @property
    def names_folder(self) -> bool:
        """An adapter that is never told of {dir} cannot find a model there."""
        return "{dir}" in repr([self.args, self.env, self.files, self.setup])

    @field_validator("files")
    @classmethod
    def _stay_in_the_folder(cls, files: dict[str, str]) -> dict[str, str]:
        for name in files:
            if not re.fullmatch(_FILE_NAME, name):
                raise ValueError(f"{name} should be a plain file name, with no folder")
        return files

    @field_validator("env")
    @classmethod
    def _names_variables(cls, env: dict[str, str]) -> dict[str, str]:
        for name in env:
            if not name or "=" in name:
                raise ValueError(f"under env, write NAME: VALUE. {name!r} is no variable's name")
        return env

    def extended(self, args: Sequence[str], env: Mapping[str, str]) -> "Launch":
        """The new arguments come last, so they win wherever an engine takes a flag twice."""
        return self.model_copy(update={"args": [*self.args, *args], "env": {**self.env, **env}})

    def for_format(self, name: str | None) -> "Launch":
        """With the settings for a twin. `name` is None for a format that is not known by name."""
        settings = self.formats.get(name or "") or self.formats.get(OTHER_FORMATS, Settings())
        launch = self.extended(settings.args, settings.env)
        return launch.model_copy(update={"files": self.files | settings.files})

    def filled(self, port: int, folder: str, upstream: str | None = None) -> "Launch":
        values = {"port": str(port), "dir": folder, "upstream": upstream}

        def fill(text: str) -> str:
            return _PLACEHOLDER.sub(lambda match: values[match[1]] or match[0], text)

        changes = {
            "args": [fill(arg) for arg in self.args],
            "env": {name: fill(value) for name, value in self.env.items()},
            "files": {name: fill(text) for name, text in self.files.items()},
            "setup": [[fill(arg) for arg in args] for args in self.setup],
        }
        return self.model_copy(update=changes)

    @property
    def secrets(self) -> list[str]:
        commands = (secrets_in_command(args, self.env) for args in (self.args, *self.setup))
        return [*chain(*commands, *map(secrets_in_text, self.files.values()))]

    def shown(self) -> "Launch":
        """With a variable in place of each secret, so that it may be stored."""
        files = dict(self.files)
        for name, text in self.files.items():
            for secret in sorted(secrets_in_text(text), key=len, reverse=True):
                files[name] = files[name].replace(secret, "${SECRET}")
        env = {name: masked(name, value) for name, value in self.env.items()}
        args, *setup = map(masked_arguments, (self.args, *self.setup))
        return self.model_copy(update={"args": args, "env": env, "files": files, "setup": setup})

    def shell_commands(self, folder: str = "") -> list[str]:
        """One line that writes its files into `folder` and starts it, and one for each setup."""
        env = "".join(f"{name}={shell_word(value)} " for name, value in self.env.items())
        start, *setup = (
            env + " ".join(map(shell_word, [self.binary, *args]))
            for args in (self.args, *self.setup)
        )
        files = (
            f"printf '%s\\n' {shlex.join(text.splitlines())} > {PurePosixPath(folder, name)}; "
            for name, text in self.files.items()
        )
        return ["".join(files) + start, *setup]
