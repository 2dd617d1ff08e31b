"""YAML that people write, read so that every error names its line and its fix."""

import json
import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, ValidationInfo, field_validator
from pydantic_core import ErrorDetails

from stopcheck.base.storage import read_bytes, refuse_conflict
from stopcheck.base.visible import quoted
from stopcheck.base.wording import suggestion
from stopcheck.errors import FileError

MOST_BYTES = 4 << 20
MOST_DEPTH = 32
MOST_VALUES = 500_000

Place = Sequence[str | int]
Model = TypeVar("Model", bound=BaseModel)

_HALF_A_PAIR = re.compile(rb"\\u[dD][89a-fA-F]")
_CURLY_QUOTES = "“”‘’„«»"
_ESCAPE = re.compile(r"\\([nrt]|u[0-9a-fA-F]{4})")
_QUOTE_HINT = 'Put text that holds any of : # [ ] { } , * & ! | > % @ in "double quotes".'
_KINDS = {"bool": "true or false", "int": "a number", "float": "a number", "null": "nothing"}


class Strict(BaseModel):
    """The base of everything that is read from a user's file."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, defer_build=True)

    @field_validator("*", mode="before")
    @classmethod
    def _unquoted(cls, value: object, info: ValidationInfo) -> object:
        """Where no text is allowed, "20" can only mean 20."""
        if isinstance(value, str) and re.fullmatch(r"(0|[1-9]\d{0,9})(\.\d+)?|true|false", value):
            allowed = set(_types_in(cls.model_fields[info.field_name or ""].annotation))
            if allowed <= {int, float, bool, type(None)}:
                return json.loads(value)
        return value


@dataclass(frozen=True)
class ExactText:
    """Where every character of a file counts, so that a doubtful spelling is an error."""

    keys: tuple[str, ...] = ()
    inner_keys: tuple[str, ...] = ()  # the only keys that a mapping under `keys` may have
    one_or_many: tuple[str, ...] = ()  # those of `keys` that take a text or a list
    except_under: tuple[str, ...] = ()  # keys that hold any JSON, whatever its keys are called


_NOWHERE = ExactText()


def loader_for(content: bytes) -> type[yaml.SafeLoader | yaml.CSafeLoader]:
    """JSON escapes an emoji as a surrogate pair, which only the slower loader takes."""
    try:
        if _HALF_A_PAIR.search(content):
            deque(yaml.scan(content, yaml.CSafeLoader), maxlen=0)
    except yaml.MarkedYAMLError as error:
        if "Unicode" in (error.problem or ""):
            return yaml.SafeLoader
    return yaml.CSafeLoader


def checked_loader(content: bytes) -> Any:
    """PyYAML lets any exception out of a value that does not fit its tag, as in !!bool maybe."""
    loader = loader_for(content)(content)
    known = loader.yaml_constructors

    def construct(loader: Any, node: yaml.Node) -> object:
        try:
            return known[node.tag](loader, node)
        except (LookupError, ValueError, AttributeError) as error:
            problem = f"the value cannot be read as !!{node.tag.rpartition(':')[2]}"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark) from error

    tags = (f"tag:yaml.org,2002:{kind}" for kind in ("bool", "int", "float", "timestamp"))
    vars(loader)["yaml_constructors"] = known | dict.fromkeys(tags, construct)
    return loader


def check_limits(
    path: Path, content: bytes, most_values: int = MOST_VALUES, most_depth: int = MOST_DEPTH
) -> None:
    """Refuse deep nesting and alias bombs, before anything recursive sees them."""
    sizes: dict[str, int] = {}
    open_collections: list[tuple[str | None, int]] = []
    total = 0
    for event in yaml.parse(content, loader_for(content)):
        cause = None
        if isinstance(event, yaml.ScalarEvent):
            total += 1
            if event.anchor:
                sizes[event.anchor] = 1 + len(event.value) // 64
        elif isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, total))
            total += 1
            if len(open_collections) > most_depth:
                cause = f"is nested deeper than the limit of {most_depth} levels"
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_collections.pop()
            if anchor:
                sizes[anchor] = total - before
        elif isinstance(event, yaml.AliasEvent):
            total += sizes.get(event.anchor or "", 1)
            if any(anchor == event.anchor for anchor, _ in open_collections):
                cause = f"the alias *{event.anchor} is used inside itself"
        if total > most_values:
            cause = f"expands to more than the limit of {most_values:,} values"
        if cause:
            raise FileError(path, event.start_mark.line + 1 if event.start_mark else None, cause)


def _likely_slip(lines: list[bytes]) -> str | None:
    """What usually lies behind a syntax error in the last of these lines."""
    last = b"".join(lines[-1:]).decode(errors="replace")
    if re.match(r" *\t", last):
        return "Indent with spaces, not tabs."
    if last.startswith("```"):
        return "Remove the ``` lines that were pasted with the text."
    for number, line in enumerate(lines, 1):
        if re.match(r"[ -]*\w*:?\xa0", line.decode(errors="replace")):
            return f"Line {number} has a no-break space. Type an ordinary one."
    if label := re.search(r"""[\[,] *([^\[\],"']+:)[\],]""", last):
        return f"Write {quoted(label[1])}, in double quotes."
    return None


def syntax_error(path: Path, content: bytes, error: yaml.YAMLError, hint: str = "") -> FileError:
    refuse_conflict(path, content)
    if isinstance(error, yaml.reader.ReaderError):
        line = content.count(b"\n", 0, error.position) + 1
        return FileError(path, line, f"{error.reason}. Save the file as plain text in UTF-8.")
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return FileError(path, None, f"is not valid YAML: {error}")
    line = error.problem_mark.line
    hint = _likely_slip(content.splitlines()[: line + 1]) or hint
    context = ""
    if error.context_mark:
        context = f" ({error.context}, from line {error.context_mark.line + 1})"
    if error.context and "single document" in error.context:
        return FileError(path, line + 1, "a second document begins here. Remove the --- line.")
    return FileError(path, line + 1, f"not valid YAML: {error.problem}{context}. {hint}".strip())


class Document:
    def __init__(self, path: Path, exact: ExactText = _NOWHERE) -> None:
        self.path = path
        content = read_bytes(path, MOST_BYTES)
        refuse_conflict(path, content)
        self._lines = content.splitlines()
        try:
            check_limits(path, content)
            loader = checked_loader(content)
            root = loader.get_single_node()
            if root is None:
                raise FileError(path, 1, "the file is empty")
            self._root: yaml.Node = root
            self._check(root, "", exact, set())
            self.value: Any = loader.construct_document(root)
        except yaml.YAMLError as error:
            raise syntax_error(path, content, error, _QUOTE_HINT) from error
        except (ValueError, RecursionError) as error:
            raise FileError(path, None, f"holds a value that cannot be read: {error}") from error

    def line(self, *place: str | int) -> int:
        return _line(self._find(place)[0])

    def error(self, place: Place, cause: str) -> FileError:
        return FileError(self.path, self.line(*place), cause)

    def validate(self, model: type[Model], value: object = None) -> Model:
        try:
            return model.model_validate(self.value if value is None else value)
        except ValidationError as error:
            # A misspelt key also shows as a missing one, and the spelling is the cause.
            first = min(error.errors(), key=lambda details: details["type"] != "extra_forbidden")
            raise self._explained(first, model) from error

    def _find(self, place: Place) -> tuple[yaml.Node, yaml.Node]:
        """The deepest node on the way to `place`, after the key or item that introduces it."""
        marker = node = self._root
        for step in place:
            if isinstance(node, yaml.MappingNode):
                if pairs := [pair for pair in node.value if pair[0].value == str(step)]:
                    marker, node = pairs[-1]
            elif isinstance(node, yaml.SequenceNode) and step in range(len(node.value)):
                marker = node = node.value[int(step)]
        return marker, node

    def _check(self, node: yaml.Node, key: str, exact: ExactText, seen: set[int]) -> None:
        if key in exact.except_under:
            exact = _NOWHERE
        if isinstance(node, yaml.ScalarNode):
            if node.tag.endswith((":timestamp", ":value")):
                node.tag = "tag:yaml.org,2002:str"
            self._join_pairs(node)
            doubt = self._doubt(node, key, exact) if key in exact.keys else None
            if doubt := doubt or _pasted(node, key, exact):
                raise FileError(self.path, _line(node), doubt)
        elif id(node) not in seen:
            seen.add(id(node))
            for name, child in self._children(node, key, exact):
                self._check(child, name, exact, seen)

    def _join_pairs(self, node: yaml.ScalarNode) -> None:
        try:
            node.value = node.value.encode("utf-16", "surrogatepass").decode("utf-16")
        except UnicodeError as error:
            cause = f"{quoted(node.value)} holds half of a character. Paste the character itself."
            raise FileError(self.path, _line(node), cause) from error

    def _children(
        self, node: yaml.Node, key: str, exact: ExactText
    ) -> Iterator[tuple[str, yaml.Node]]:
        if isinstance(node, yaml.SequenceNode):
            yield from ((key, item) for item in node.value)
            return
        lines: dict[str, int] = {}
        for name, value in node.value:
            if not isinstance(name, yaml.ScalarNode):
                raise FileError(self.path, _line(name), f"a key must be a word. {_QUOTE_HINT}")
            self._join_pairs(name)
            if name.value in lines and name.value != "<<":
                cause = f"the key {name.value} is already on line {lines[name.value]}. Keep one."
                raise FileError(self.path, _line(name), cause)
            if key in exact.keys and name.value not in exact.inner_keys:
                cause = (
                    f"under {key}, YAML reads this as a mapping. If it is text, put it in double "
                    f"quotes: {quoted(name.value + ':')}. Keys here: {', '.join(exact.inner_keys)}."
                )
                raise FileError(self.path, _line(name), cause)
            lines[name.value] = _line(name)
            if name.value != "<<":
                name.tag = "tag:yaml.org,2002:str"
            yield name.value, value

    def _doubt(self, node: yaml.ScalarNode, key: str, exact: ExactText) -> str | None:
        text = node.value
        kind = _kind(node)
        if kind == "null" and not text:
            source = b"".join(self._lines[_line(node) - 1 : _line(node)]).decode(errors="replace")
            if comment := re.search(r"#.*", source):
                fix = quoted(comment[0].strip())
                return f"{key} is empty, because # begins a YAML comment. For text, write {fix}."
            return f'{key} is empty. Give it a value, "" for empty text, or remove it.'
        if kind in _KINDS:
            return f"YAML reads {text} as {_KINDS[kind]}, not as text. Write {quoted(text)}."
        if node.style != '"' and _ESCAPE.search(text):
            literal = json.dumps(text, ensure_ascii=False)
            escaped = literal.replace("\\\\", "\\")
            return (
                "outside double quotes, YAML reads a backslash as itself. "
                f"Write {escaped} for the escape, or {literal} for a real backslash."
            )
        if not node.style and key in exact.one_or_many and ", " in text:
            return f"write {quoted(text)} for one {key}, or a list in [brackets] for several."
        return None

    def _explained(self, details: ErrorDetails, model: type[BaseModel]) -> FileError:
        place = details["loc"]
        name = next((step for step in reversed(place) if isinstance(step, str)), "the file")
        node = self._find(place)[1]
        kind = _kind(node)
        match details["type"]:
            case "extra_forbidden":
                cause = f"unknown key {quoted(name)}. {suggestion(name, _keys(model, place[:-1]))}"
            case "missing":
                cause = f"the key {name} is missing"
            case "string_type" if kind in _KINDS and node.value:
                cause = f"YAML reads {node.value} as {_KINDS[kind]}. Write {quoted(node.value)}."
            case "string_type" | "list_type" if kind == "null":
                cause = f"{name} is empty. Give it a value, or remove it."
            case "string_pattern_mismatch":
                cause = f"{name} may hold only letters, digits and . _ + -"
            case "model_type" | "dict_type":
                cause = f"{name} should be a mapping of keys to values"
                if keys := _keys(model, place):
                    cause += f" ({', '.join(keys)})"
            case error if error.startswith("date_"):
                cause = f"{name} should be a date as year-month-day, such as 2027-01-31"
            case "int_type" | "float_type" if kind == "str":
                cause = f"{name} {details['msg'].removeprefix('Input ')}, not {quoted(node.value)}"
            case "value_error":
                cause = details["msg"].removeprefix("Value error, ")
            case _:
                cause = f"{name}: {details['msg'].removeprefix('Input ')}"
        return self.error(place, cause)


def _pasted(node: yaml.ScalarNode, key: str, exact: ExactText) -> str | None:
    """Finds the characters that a word processor or a web page puts in. `about` may have them."""
    text = node.value
    if node.style or not text or key == "about":
        return None
    if "\xa0" in (text[0], text[-1]):
        return f"{quoted(text)} has a no-break space. Remove it, or put the text in double quotes."
    if text[0] in _CURLY_QUOTES and (key in exact.keys or text[-1] in _CURLY_QUOTES):
        return f"{text} has curly quotes, which YAML takes as text. Use straight ones."
    return None


def _kind(node: yaml.Node) -> str:
    """What YAML reads it as, such as str or bool."""
    return str(node.tag).rpartition(":")[2]


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _keys(model: type[BaseModel], place: Place) -> list[str]:
    """The keys that are allowed at `place`."""
    for step in place:
        if field := model.model_fields.get(str(step)):
            inner = next(_models_in(field.annotation), None)
            if inner is None:
                return []
            model = inner
    return [field.alias or name for name, field in model.model_fields.items()]


def _types_in(annotation: object) -> Iterator[object]:
    origin = get_origin(annotation)
    if origin is Annotated:
        yield from _types_in(get_args(annotation)[0])
    elif origin in (Union, UnionType):
        for argument in get_args(annotation):
            yield from _types_in(argument)
    else:
        yield origin or annotation


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
