"""Saying that a failure is stopcheck's own."""

import traceback
from pathlib import Path

from stopcheck import __version__

_PACKAGE = Path(__file__).parents[1]


def crash_site(error: BaseException) -> str:
    """The kind of error and where it arose. Its text is left out, since that may hold a key."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).is_relative_to(_PACKAGE)]
    if not own:
        return type(error).__name__
    file = Path(own[-1].filename).relative_to(_PACKAGE).as_posix()
    return f"{type(error).__name__} at {file}:{own[-1].lineno}"


def crash_message(error: BaseException) -> str:
    return (
        f"stopcheck {__version__} crashed ({crash_site(error)}). This is a bug of stopcheck's own, "
        "and says nothing about the backend. Please report it."
    )
