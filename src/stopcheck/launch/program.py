"""What to launch."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from stopcheck.config.providers import Provider
from stopcheck.launch.flags import Flags


@dataclass(frozen=True)
class Program:
    provider: Provider
    version: str | None  # of the package to fetch
    binary: str | None  # in place of the provider's
    flags: Flags
    folders: Sequence[Path]  # where a file among its arguments may lie
