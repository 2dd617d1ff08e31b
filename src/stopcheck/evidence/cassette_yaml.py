"""The YAML of a cassette: written so that no byte of a reply is lost, and read fast."""

import base64
import re
from collections.abc import Callable
from typing import Any

import yaml

from stopcheck.base.yamlfile import MOST_DEPTH

_MOST_QUOTED = 40  # characters. A longer text of several lines is a literal block
# YAML takes these for line breaks, which only double quotes can protect.
_FRAGILE = re.compile("[\x85\u2028\u2029]")


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _represent_text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    text = text.encode(errors="backslashreplace").decode()  # YAML has no half of a surrogate pair
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, _style(text))


def _style(text: str) -> str | None:
    if _FRAGILE.search(text):
        return '"'
    if "\n" not in text:
        return None
    return "|" if len(text) > _MOST_QUOTED else '"'


_Dumper.add_representer(str, _represent_text)


class Block(dict[str, object]):
    """A mapping that is never written on one line, so that its text can be a literal block."""


_Dumper.add_representer(
    Block, lambda dumper, block: dumper.represent_mapping("tag:yaml.org,2002:map", block, False)
)


def dumps(document: object) -> str:
    return yaml.dump(
        document,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=1 << 30,
    )


def strings(content: bytes) -> Any:
    """The document with every scalar as text. This is several times faster than yaml.load."""
    next_event: Callable[[], Any] = yaml.CBaseLoader(content).get_event
    scalar = yaml.ScalarEvent
    openers = (yaml.MappingStartEvent, yaml.SequenceStartEvent)
    items: list[Any] = []
    parents: list[list[Any]] = []
    while (event := next_event()) is not None:
        kind = type(event)
        if kind is scalar:
            binary = event.tag == "tag:yaml.org,2002:binary"
            items.append(base64.b64decode(event.value) if binary else event.value)
        elif kind in openers:
            parents.append(items)
            items = []
            if len(parents) > MOST_DEPTH:
                raise ValueError(f"nesting deeper than {MOST_DEPTH} levels")
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            pairs = iter(items)
            value = items if kind is yaml.SequenceEndEvent else dict(zip(pairs, pairs, strict=True))
            items = parents.pop()
            items.append(value)
        elif kind is yaml.AliasEvent:
            raise ValueError("a YAML alias")
    return items[0]
