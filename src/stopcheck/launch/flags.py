"""Arguments and environment that the command line adds to a launch."""

import os
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self

from stopcheck.base.redaction import VARIABLE
from stopcheck.errors import StopcheckError

# Whole words, because --tokenizer-mode and --max-num-batched-tokens are everyday flags.
_SECRET_NAME = re.compile(
    r"(^|[\W_])((api|access|secret|private)?(keys?|token)|secrets?|pass(word|wd|phrase)?|pwd"
    r"|auth(orization)?|bearer|credentials?|cookie|signature|hft)($|[\W_])",
    re.I,
)
_SECRET_VALUE = re.compile(
    r"\b(sk|pk|hf|gsk|gh[opsu]|xox[bp]|nvapi)[-_][\w-]{8}"
    r"|\b(bearer|basic) \S"
    r"|://[^/\s]*@|://\S*\?\S*="  # a URL with a user or a query
    r"|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{20}",
    re.I,
)
_SWITCH = frozenset({"", "0", "1", "true", "false", "on", "off", "yes", "no", "none"})
_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)=(.*)", re.S | re.ASCII)
_INNER_NAME = re.compile(r"([\w-]+)[\"']?\s*[=:]")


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

    def expanded(self) -> "Flags":
        env = {name: _expand(value) for name, value in self.env.items()}
        return Flags(tuple(map(_expand, self.args)), env)

    def shown(self) -> "Flags":
        """With a variable in place of each secret, so that it may be stored and run again."""
        args = (start + _masked(name, value) for start, name, value in self._arguments())
        return Flags(tuple(args), {name: _masked(name, value) for name, value in self.env.items()})

    @property
    def secrets(self) -> tuple[str, ...]:
        pairs = [*((name, value) for _, name, value in self._arguments()), *self.env.items()]
        literal = (value for name, value in pairs if _is_secret(name, value))
        read = (
            os.environ.get(variable, "")
            for _, value in pairs
            for variable in VARIABLE.findall(value)
        )
        return tuple(filter(None, [*literal, *read]))

    @property
    def words(self) -> list[str]:
        """The environment, then the arguments."""
        return [*(f"{name}={value}" for name, value in self.env.items()), *self.args]

    @property
    def options(self) -> list[str]:
        """The command line that gives these flags."""
        env = (f"--engine-env={name}={value}" for name, value in self.env.items())
        return [*([f"--engine-arg={shlex.join(self.args)}"] if self.args else []), *env]

    def _arguments(self) -> Iterator[tuple[str, str, str]]:
        """Each word as the part that names a flag, the flag that it belongs to, and its value."""
        flag = ""
        for word in self.args:
            if word.startswith("-"):
                flag, equals, value = word.partition("=")
                yield flag + equals, flag, value
            else:
                yield "", flag, word


def _is_secret(name: str, value: str) -> bool:
    literal = VARIABLE.sub("", value)
    if literal.strip().lower() in _SWITCH:
        return False
    names = [name, *_INNER_NAME.findall(literal)]  # such as the keys of a JSON value
    named = any(_SECRET_NAME.search(each) for each in names)
    return named or (_SECRET_VALUE.search(literal) is not None and not os.path.exists(value))


def _masked(name: str, value: str) -> str:
    if not _is_secret(name, value):
        return value
    variable = re.sub(r"\W+", "_", name, flags=re.ASCII).lstrip("_0123456789").upper()
    return f"${{{variable or 'SECRET'}}}"


def _expand(text: str) -> str:
    for name in VARIABLE.findall(text):
        if name not in os.environ:
            raise StopcheckError(f"The engine's flags need the variable {name}, which is not set.")
    return VARIABLE.sub(lambda match: os.environ[match[1]], text)
