"""What to launch, with the arguments and environment that the command line adds."""

import os
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Self

from stopcheck.base.secrets import VARIABLE, masked, masked_arguments, secrets_in_command
from stopcheck.config.providers import Provider
from stopcheck.errors import StopcheckError

_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)=(.*)", re.S | re.ASCII)


@dataclass(frozen=True)
class Flags:
    """As typed. ${NAME} reads the environment at the launch, and is stored unexpanded."""

    args: tuple[str, ...] = ()
    env: dict[str, str] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.args or self.env)

    @classmethod
    def parse(cls, args: Sequence[str], env: Sequence[str]) -> Self:
        # No message repeats a value, which may be a key.
        try:
            words = tuple(word for text in args for word in shlex.split(text))
        except ValueError as error:
            raise StopcheckError(f"--engine-arg is split as by a shell: {error}.") from None
        if any(word[:1] in ("–", "—", "“", "‘") for word in words):
            raise StopcheckError("--engine-arg has a long dash or a curly quote. Type plain ones.")
        pairs = [_ASSIGNMENT.fullmatch(text) for text in env]
        if not all(pairs):
            raise StopcheckError("--engine-env takes NAME=VALUE.")
        return cls(words, {pair[1]: pair[2] for pair in pairs if pair})

    @classmethod
    def of_words(cls, words: Sequence[str]) -> Self:
        """The reverse of `words`."""
        env = list(takewhile(_ASSIGNMENT.fullmatch, words))
        return cls(tuple(words[len(env) :]), cls.parse((), env).env)

    def expanded(self) -> "Flags":
        env = {name: _expand(value) for name, value in self.env.items()}
        return Flags(tuple(map(_expand, self.args)), env)

    def shown(self) -> "Flags":
        """With a variable in place of each secret, so that it may be stored and run again."""
        env = {name: masked(name, value) for name, value in self.env.items()}
        return Flags(tuple(masked_arguments(self.args)), env)

    @property
    def secrets(self) -> list[str]:
        return list(secrets_in_command(self.args, self.env))

    @property
    def words(self) -> list[str]:
        """The environment, then the arguments."""
        return [*(f"{name}={value}" for name, value in self.env.items()), *self.args]

    @property
    def options(self) -> list[str]:
        """The command line that gives these flags."""
        options = [f"--engine-env={name}={value}" for name, value in self.env.items()]
        if self.args:
            options.insert(0, f"--engine-arg={shlex.join(self.args)}")
        return options


@dataclass(frozen=True)
class Program:
    provider: Provider
    version: str | None  # of the package to fetch
    binary: str | None  # in place of the provider's
    flags: Flags
    folders: Sequence[Path]  # where a file among its arguments may lie
    keys: frozenset[str]  # the variables of every provider's keys, of which it gets only its own


def _expand(text: str) -> str:
    for name in VARIABLE.findall(text):
        if name not in os.environ:
            raise StopcheckError(f"The engine's flags need the variable {name}, which is not set.")
    return VARIABLE.sub(lambda match: os.environ[match[1]], text)
