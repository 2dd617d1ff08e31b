"""What every protocol takes and gives: an `Ask` in, a `Reply` out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from stopcheck.errors import MalformedReplyError
from stopcheck.spec.terms import Finish

Json = dict[str, Any]
Feature = Literal["tools", "json", "choices", "logprobs", "reasoning"]

TOOL: Json = {
    "name": "note",
    "description": "Keep a note.",
    "parameters": {
        "type": "object",
        "properties": {"text": {"type": "string"}},
        "required": ["text"],
    },
}
FUNCTION_TOOLS = [{"type": "function", "function": TOOL}]


@dataclass(frozen=True, slots=True)
class Ask:
    model: str
    prompt: str
    max_tokens: int
    stream: bool = False
    stop: str | tuple[str, ...] | None = None
    temperature: float | None = 0
    choices: int = 1
    logprobs: bool = False
    tools: bool = False
    json: bool = False
    options: tuple[tuple[str, Any], ...] = ()

    @property
    def wire_stop(self) -> str | list[str] | None:
        return list(self.stop) if isinstance(self.stop, tuple) else self.stop

    @property
    def messages(self) -> list[Json]:
        return [{"role": "user", "content": self.prompt}]


@dataclass(slots=True)
class Choice:
    deltas: list[str] = field(default_factory=list)
    reasoning: str = ""
    calls: dict[int, str] = field(default_factory=dict)  # each tool call's arguments
    finishes: list[str] = field(default_factory=list)
    named_stop: str | None = None
    output_after_finish: bool = False
    restated_text: str | None = None  # the whole text, where a stream repeats it at the end
    logprobs: int | None = None  # how many tokens were given one
    ragged_logprobs: bool = False

    @property
    def text(self) -> str:
        return "".join(self.deltas)

    @property
    def finish(self) -> str | None:
        return self.finishes[0] if self.finishes else None

    @property
    def arguments(self) -> str | None:
        return next(iter(self.calls.values()), None)

    def add_text(self, delta: str) -> None:
        if delta:
            self.deltas.append(delta)
            self.output_after_finish |= bool(self.finishes)

    def add_reasoning(self, delta: str) -> None:
        self.reasoning += delta
        self.output_after_finish |= bool(delta and self.finishes)

    def add_arguments(self, index: int, delta: str) -> None:
        self.calls[index] = self.calls.get(index, "") + delta
        self.output_after_finish |= bool(delta and self.finishes)

    def add_finish(self, reason: str) -> None:
        if reason:
            self.finishes.append(reason)


@dataclass(slots=True)
class Reply:
    choices: dict[int, Choice] = field(default_factory=dict)
    terminated: bool = False
    output_after_terminator: bool = False
    valid_utf8: bool = True
    error: str | None = None  # an error that came inside an HTTP 200
    error_status: int | None = None
    # Output tokens, reasoning included.
    billed: int | None = None
    produced: int | None = None
    reasoning_tokens: int | None = None

    def choice(self, index: int = 0) -> Choice:
        if index not in self.choices:
            self.choices[index] = Choice()
        return self.choices[index]

    @property
    def first(self) -> Choice:
        return self.choices[min(self.choices)] if self.choices else Choice()

    @property
    def thought(self) -> bool:
        return bool(self.first.reasoning.strip() or self.reasoning_tokens)

    def count_tokens(self, produced: object, billed: object = None) -> None:
        if produced is not None:
            self.produced = self.billed = number(produced)
        if billed is not None:
            self.billed = number(billed)


@dataclass(frozen=True)
class Protocol:
    name: str
    build: Callable[[Ask], tuple[str, Json]]  # the path below the base URL, and the body
    read_whole: Callable[[Json, Reply], None]
    read_event: Callable[[Json, Reply], None]
    # What each finish reason can mean. One that means nothing here is a known interruption,
    # such as a content filter. One that is missing is unknown.
    finishes: Mapping[str, tuple[Finish, ...]]
    features: frozenset[Feature]
    stream_finishes: Mapping[str, tuple[Finish, ...]] = field(default_factory=dict)
    terminator: str | None = "[DONE]"
    takes_bare_string: bool = False
    names_stop: bool = False
    raw_prompt: bool = False  # the server applies no chat template
    key_header: str = "authorization"
    headers: Mapping[str, str] = field(default_factory=dict)
    # What people paste after the base URL, though `build` adds it.
    surplus_path: str = ""


def present(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None}


# Readers of untrusted JSON: null is the empty value, and any other type is a malformed reply.


def mapping(value: object, *path: str) -> Json:
    if value is None:
        return {}
    if not isinstance(value, dict):
        raise _misshapen("an object", value)
    return mapping(value.get(path[0]), *path[1:]) if path else value


def mappings(value: object) -> list[Json]:
    return [mapping(item) for item in sequence(value)]


def sequence(value: object) -> list[Any]:
    if value is not None and not isinstance(value, list):
        raise _misshapen("a list", value)
    return value or []


def string(value: object) -> str:
    if value is not None and not isinstance(value, str):
        raise _misshapen("a string", value)
    return value or ""


def number(value: object) -> int:
    if value is None:
        return 0
    if not isinstance(value, int | float) or not 0 <= value < 2**53:
        raise _misshapen("a count", value)
    return int(value)


def _misshapen(wanted: str, value: object) -> MalformedReplyError:
    return MalformedReplyError(f"the JSON has {type(value).__name__} where {wanted} belongs")
