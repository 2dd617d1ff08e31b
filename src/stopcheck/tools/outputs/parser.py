"""The user's own parser, which `try` runs on each backend's text."""

import pkgutil
import sys
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from stopcheck.errors import StopcheckError


class Parsed(NamedTuple):
    raises: bool
    shown: str  # the value, or the exception

    def __str__(self) -> str:
        return f"{'raises' if self.raises else 'gives'} {self.shown}"


Parser = Callable[[str], Parsed]


def load_parser(name: str) -> Parser:
    sys.path.insert(0, "")  # as `python -m` does, so that the user's own modules are found
    try:
        function = pkgutil.resolve_name(name)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise StopcheckError(f"--parser takes MODULE:FUNCTION, and {name} gave {cause}") from error
    if not callable(function):
        raise StopcheckError(f"--parser takes MODULE:FUNCTION, and {name} is no function.")

    @cache
    def parse(text: str) -> Parsed:
        try:
            value = function(text)
        except (Exception, SystemExit) as error:
            return Parsed(True, f"{type(error).__name__}: {error}")
        # The default repr holds an address, which differs between equal objects.
        if repr(value) == object.__repr__(value):
            value = getattr(value, "__dict__", "an object")
        return Parsed(False, repr(value))

    return parse
