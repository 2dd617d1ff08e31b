"""The adapters that come with stopcheck, for commands that must work in an empty folder."""

import re

from stopcheck.config.workspace import SHIPPED

FOLDER = SHIPPED / "adapters"
_NAMED = re.compile(r"(?<= )adapters/([\w.-]+)")


def named_in(command: str) -> str | None:
    """The path, as the command has it, of the shipped adapter that it runs."""
    shipped = (match[0] for match in _NAMED.finditer(command) if (FOLDER / match[1]).is_file())
    return next(shipped, None)


def copy_command(into: str) -> str:
    """An adapter imports its neighbours, and Node looks for packages only above a script."""
    return f'cp -R "$(stopcheck list adapters)" {into}'
