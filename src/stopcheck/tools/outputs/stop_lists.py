"""The stop lists in a configuration file, each read as the file's own tool reads it."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from stopcheck.base.storage import read_text
from stopcheck.base.visible import quoted, shortened
from stopcheck.base.yamlfile import MOST_BYTES, MOST_DEPTH, check_limits, loader_for, syntax_error
from stopcheck.errors import FileError, StopcheckError

LOOKED_FOR = (
    "stopcheck looked for keys such as stop, stop_sequences, stopwords and until in JSON or YAML, "
    "for PARAMETER stop in a Modelfile, and for the requests of logged traffic"
)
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
_JSON = (".json", ".jsonl")
_YAML = (".yaml", ".yml")
_KINDS = {
    "bool": "true or false",
    "int": "a number",
    "float": "a number",
    "null": "nothing",
    "timestamp": "a date",
    "map": "a key with a value",
    "seq": "a list",
}
_HINT = 'stopcheck reads stops from JSON, YAML and Modelfiles. Put a stop in "double quotes".'


class StopList(NamedTuple):
    stops: list[str]
    places: list[str]  # of each stop, as FILE:LINE
    slips: tuple[tuple[str, str], ...] = ()  # the problem and fix of each stop that is not text
    is_of_modelfile: bool = False

    def located(self, problem: str) -> str:
        """With the place of the stop that it begins with, or else of the list."""
        pairs = zip(self.stops, self.places, strict=False)
        places = [place for stop, place in pairs if problem.startswith(quoted(stop))] + self.places
        return f"{places[0]}: {problem}" if places else problem


class _Source(NamedTuple):
    path: Path
    lines: list[str]
    before: int = 0  # lines of the file above these, for YAML inside YAML

    def place(self, node: yaml.Node) -> str:
        return f"{self.path}:{self.before + node.start_mark.line + 1}"

    def written(self, node: yaml.Node) -> str:
        """As it stands on its line. For an empty value, that is the comment that follows."""
        start = node.start_mark
        line = "".join(self.lines[start.line : start.line + 1])
        is_in_line = node.end_mark.line == start.line and node.end_mark.column > start.column
        return line[start.column : node.end_mark.column if is_in_line else None].strip()


_ByKey = dict[str, list[StopList]]  # under each key at the top of a file


class Configuration:
    """Thousands of tasks may include one template, so each file is read once."""

    def __init__(self) -> None:
        self._read: dict[Path, _ByKey] = {}
        self._reading: list[Path] = []

    def lists(self, path: Path, *, is_named: bool = True) -> list[StopList]:
        try:
            return [each for lists in self._by_key(path).values() for each in lists]
        except _OtherKindError:
            if is_named or path.suffix:
                raise
            return []  # such as a LICENSE beside the templates

    def _by_key(self, path: Path) -> _ByKey:
        if path not in self._read:
            self._reading.append(path)
            try:
                self._read[path] = self._of_file(path)
            finally:
                self._reading.pop()
        return self._read[path]

    def _of_file(self, path: Path) -> _ByKey:
        suffix = path.suffix.lower()
        if suffix in (".csv", ".tsv", ".gz", ".har"):
            return {}
        try:
            text = read_text(path, MOST_BYTES).replace("\r\n", "\n")
        except FileError as error:
            raise _OtherKindError(error) from None
        if suffix not in _JSON + _YAML and _IS_MODELFILE.search(text):
            return {"": _modelfile(path, text)}
        if suffix == ".jsonl":
            text = re.sub(r"(?m)^\{", "--- {", text)
        elif suffix == ".json":
            text = text.replace("\t", " ")
        source = _Source(path, text.split("\n"))
        documents = _documents(source)
        match documents:
            case [yaml.MappingNode() as top] if suffix not in _JSON:
                return self._with_included(source, top)
        return {"": [each for document in documents for each in _lists_in(source, document)]}

    def _with_included(self, source: _Source, top: yaml.MappingNode) -> _ByKey:
        """As in lm-evaluation-harness, a file's own key replaces the whole of an included one."""
        included: _ByKey = {}
        own: _ByKey = {}
        for name, value in top.value:
            if name.value == "include":
                for item in _items(value):
                    if item.tag.endswith(":str"):
                        included |= self._by_key(self._included(source, item))
            else:
                own[str(name.value)] = [*_lists_in(source, value, str(name.value))]
        return included | own

    def _included(self, source: _Source, node: yaml.Node) -> Path:
        path = Path(os.path.normpath(source.path.parent / node.value))
        line = node.start_mark.line + 1
        if not os.path.isfile(path):
            raise FileError(source.path, line, f"includes {quoted(node.value)}, which is no file")
        if path in self._reading or len(self._reading) > MOST_DEPTH:
            cause = f"includes {quoted(node.value)} in a circle, or over {MOST_DEPTH} files deep"
            raise FileError(source.path, line, cause)
        return path


class _OtherKindError(StopcheckError):
    """The file is not YAML at all."""


def _modelfile(path: Path, text: str) -> list[StopList]:
    found = StopList([], [], is_of_modelfile=True)
    line = 1
    at = 0
    for match in _INSTRUCTION.finditer(text):
        if match[1].lower().split() == ["parameter", "stop"]:
            line += text.count("\n", at, match.start())
            at = match.start()
            found.stops.append(match[2] or match[3] or match[4] or "")
            found.places.append(f"{path}:{line}")
    return [found] if found.stops else []


def _documents(source: _Source) -> list[yaml.Node]:
    """JSON is YAML too. Nodes keep their lines, and no tag in the file is ever run."""
    content = "\n".join(source.lines).encode(errors="replace")
    try:
        check_limits(source.path, content)
        return list(yaml.compose_all(content, loader_for(content)))
    except yaml.YAMLError as error:
        if source.before and isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
            line = source.before + error.problem_mark.line + 1
            raise FileError(
                source.path, line, f"not valid YAML: {error.problem}. {_HINT}"
            ) from None
        raise _OtherKindError(syntax_error(source.path, content, error, _HINT)) from error


def _items(node: yaml.Node) -> list[yaml.Node]:
    return node.value if isinstance(node, yaml.SequenceNode) else [node]


def _lists_in(source: _Source, node: yaml.Node, key: str = "") -> Iterator[StopList]:
    name = re.sub(r".*\.|[-_]", "", key.lower())
    if name == "configfile" and node.tag.endswith(":str") and "\n" in node.value:
        # LocalAI's gallery keeps a model's whole configuration as one text.
        inner = _Source(
            source.path, node.value.split("\n"), source.before + node.start_mark.line + 1
        )
        for document in _documents(inner):
            yield from _lists_in(inner, document)
    if _STOP_KEY.fullmatch(name) and (found := _stops_in(source, node, name)).places:
        yield found
    for item in _items(node):
        if isinstance(item, yaml.MappingNode):
            for inner_name, value in item.value:
                yield from _lists_in(source, value, str(inner_name.value))
        elif item is not node and isinstance(item, yaml.SequenceNode) and not _is_bare_list(item):
            yield from _lists_in(source, item, key)


def _stops_in(source: _Source, node: yaml.Node, name: str) -> StopList:
    stops = []
    places = []
    slips = []
    for item in _items(node):
        kind = item.tag.rpartition(":")[2]
        place = source.place(item)
        if kind == "str":
            stops.append(_with_pairs_joined(item.value))
            places.append(place)
        elif _is_meant_as_text(source, item, name, is_listed=item is not node):
            written = source.written(item)
            read_as = "a comment" if written.startswith("#") else _KINDS.get(kind, "a tag")
            problem = f"{place}: YAML reads the stop {shortened(written, 60)} as {read_as}."
            slips.append((problem, f"Write {quoted(written)}, in double quotes."))
            stops.append(written)
            places.append(place)
    return StopList(stops, places, tuple(slips))


def _is_meant_as_text(source: _Source, node: yaml.Node, name: str, *, is_listed: bool) -> bool:
    """A key such as `stop` may also hold a switch, a token's id or a schema."""
    written = source.written(node)
    if isinstance(node, yaml.MappingNode):
        return is_listed and len(node.value) == 1 and not written.startswith("{")
    if isinstance(node, yaml.SequenceNode):
        return _is_bare_list(node)
    if source.path.suffix.lower() in _JSON and not is_listed:
        return False
    if node.tag.endswith(":int") and "token" in name:
        return False
    if node.tag.endswith(":null") and not node.value:
        return bool(re.match(r"#(?! \w)", written))  # "# no stops" is a comment on purpose
    return is_listed or written.lower() not in ("null", "~", "true", "false")


def _is_bare_list(node: yaml.Node) -> bool:
    """Such as [INST], where a stop belongs."""
    match node:
        case yaml.SequenceNode(flow_style=True, value=[yaml.ScalarNode() as only]):
            return not only.style and only.tag.endswith(":str")
    return False


def _with_pairs_joined(text: str) -> str:
    """JSON writes a character beyond U+FFFF as two escapes."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
