"""The stop lists in a configuration file, each read as the file's own tool reads it."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from stopcheck.base.storage import read_text
from stopcheck.base.visible import quoted
from stopcheck.base.yamlfile import MOST_BYTES, check_limits, loader_for, syntax_error

_STOP_KEY = re.compile(
    r"stops?|(custom)?stop(ping)?(sequence|seq|string|str|word|trigger|token)s?|endsequences|until"
    r"|antiprompts?|reverseprompts?"
)
_IS_MODELFILE = re.compile(r"^[ \t]*(FROM[ \t]+\S+[ \t]*$|PARAMETER[ \t]+\w+[ \t]+\S)", re.I | re.M)
# As Ollama reads it: a value ends at the first line end that closes its quotes, with no escapes.
_INSTRUCTION = re.compile(
    r'^[ \t]*((?:PARAMETER|MESSAGE)[ \t]+\w+|\w+)[ \t]+(?:"""(.*?)"""|"(.*?)"|([^\n]*?))[ \t]*$',
    re.I | re.M | re.S,
)


class StopList(NamedTuple):
    stops: list[str]
    places: list[str]  # of each stop, as FILE:LINE

    def located(self, problem: str) -> str:
        """With the place of the stop that it begins with, or else of the list."""
        pairs = zip(self.stops, self.places, strict=False)
        places = [place for stop, place in pairs if problem.startswith(quoted(stop))] + self.places
        return f"{places[0]}: {problem}" if places else problem


def stop_lists(path: Path) -> list[StopList]:
    text = read_text(path, MOST_BYTES).replace("\r\n", "\n")
    is_data = path.suffix.lower() in (".json", ".jsonl", ".yaml", ".yml")
    found = [_modelfile(text)] if not is_data and _IS_MODELFILE.search(text) else _data(path, text)
    return [
        StopList([stop for stop, _ in pairs], [f"{path}:{line}" for _, line in pairs])
        for pairs in found
        if pairs
    ]


def _modelfile(text: str) -> list[tuple[str, int]]:
    return [
        (match[2] or match[3] or match[4] or "", text.count("\n", 0, match.start()) + 1)
        for match in _INSTRUCTION.finditer(text)
        if match[1].lower().split() == ["parameter", "stop"]
    ]


def _data(path: Path, text: str) -> list[list[tuple[str, int]]]:
    """JSON is YAML too. Nodes keep their lines, and no tag in the file is ever run."""
    if path.suffix.lower() == ".jsonl":
        text = re.sub(r"(?m)^\{", "--- {", text)
    elif path.suffix.lower() == ".json":
        text = text.replace("\t", " ")
    content = text.encode()
    try:
        check_limits(path, content)
        documents = list(yaml.compose_all(content, loader_for(content)))
    except yaml.YAMLError as error:
        hint = "stopcheck reads stops from JSON, YAML and Modelfiles."
        raise syntax_error(path, content, error, hint) from error
    return [pairs for document in documents for pairs in _lists_in(document)]


def _with_pairs_joined(text: str) -> str:
    """JSON writes a character beyond U+FFFF as two escapes."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _lists_in(node: yaml.Node, key: str = "") -> Iterator[list[tuple[str, int]]]:
    items = node.value if isinstance(node, yaml.SequenceNode) else [node]
    if _STOP_KEY.fullmatch(re.sub(r".*\.|[-_]", "", key.lower())):
        strings = (item for item in items if item.tag.endswith(":str"))
        yield [(_with_pairs_joined(item.value), item.start_mark.line + 1) for item in strings]
    for item in items:
        if isinstance(item, yaml.MappingNode):
            for name, value in item.value:
                yield from _lists_in(value, str(name.value))
        elif item is not node:
            yield from _lists_in(item)
