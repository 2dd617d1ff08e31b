"""Quoting for a POSIX shell."""

import os
import re
import shlex
from pathlib import Path

from stopcheck.base.secrets import VARIABLE
from stopcheck.base.visible import printable

_SPECIAL_IN_DOUBLE_QUOTES = re.compile(r'[\\"`$!]')


def shell_word(template: str) -> str:
    """One shell word in which ${NAME} is expanded, and nothing else."""
    parts = VARIABLE.split(printable(template))
    if len(parts) == 1:
        return shlex.quote(parts[0])
    if not _SPECIAL_IN_DOUBLE_QUOTES.search("".join(parts[::2])):
        return f'"{printable(template)}"'
    return "".join(
        f'"${{{part}}}"' if index % 2 else shlex.quote(part)
        for index, part in enumerate(parts)
        if part
    )


def shown_path(path: str | Path) -> str:
    """For a command that others may read. Of a file outside this folder, only the name is told."""
    inside = Path(path).absolute().is_relative_to(Path.cwd())
    return os.path.relpath(path) if inside else Path(path).name
