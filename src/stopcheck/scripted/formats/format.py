"""What a model's files say of its format."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from stopcheck.scripted.tokenizer import Tokenizer
from stopcheck.scripted.vocabulary import Token


class Ends(NamedTuple):
    """The end tokens, as each file names them. Engines differ in which file they read."""

    of_tokenizer: tuple[str, ...]
    of_config: tuple[str, ...]
    of_generation: tuple[str, ...]

    @property
    def listed(self) -> list[str]:
        return [*dict.fromkeys(name for names in self for name in names)]


@dataclass(frozen=True)
class Format:
    source: Path  # the file that has the template, for messages
    templates: dict[str, str]  # "default", and perhaps "tool_use"
    markers: list[Token]
    ends: Ends
    start: str | None
    tokenizer: Tokenizer | None = None  # None if the model's vocabulary is not to be had

    def template(self, *, tools: bool) -> str:
        default = self.templates["default"]
        return self.templates.get("tool_use", default) if tools else default

    @cached_property
    def marker_named(self) -> dict[str, Token]:
        """Some vocabularies add runs of whitespace in the same way, and those mark nothing."""
        return {token.name: token for token in self.markers if token.name.strip()}

    @cached_property
    def _markers(self) -> re.Pattern[str]:
        longest_first = sorted(self.marker_named, key=len, reverse=True)
        return re.compile(f"({'|'.join(map(re.escape, longest_first)) or '(?!)'})")

    def split(self, text: str) -> list[str]:
        """Into markers, and the stretches between them."""
        return [part for part in self._markers.split(text) if part]
