"""What a protocol is, and the `Reply` that each one reads out of a response."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from stopcheck.protocols import refusals
from stopcheck.protocols.ask import Ask
from stopcheck.protocols.events import Event, text_events
from stopcheck.protocols.values import Json, mappings, number
from stopcheck.spec.terms import Finish

Feature = Literal[
    "tools",
    "json",
    "choices",
    "logprobs",
    "reasoning",
    "system",
    "turns",
    "tool turns",
    "images",
    "prefill",
    "suffix",
    "schema",
]
CHAT_FEATURES = frozenset[Feature]({"tools", "system", "turns"})


@dataclass(slots=True)
class Choice:
    deltas: list[str] = field(default_factory=list)
    reasoning: str = ""
    calls: dict[int, str] = field(default_factory=dict)  # each tool call's arguments
    finishes: list[str] = field(default_factory=list)
    named_stop: str | None = None
    stop_field_absent: bool = False  # the key that names the stop is owed and missing, not null
    output_after_finish: bool = False
    restated_text: str | None = None  # the whole text, where a stream repeats it at the end
    logprobs: list[str] = field(default_factory=list)  # the tokens that were given one
    ragged_logprobs: bool = False
    # For each index on the wire, the key in `calls` that its fragments now go to.
    open_calls: dict[int, int] = field(default_factory=dict, compare=False, repr=False)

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
        # The same reason again, with nothing in between, tells a client nothing new.
        if reason and (self.output_after_finish or self.finishes[-1:] != [reason]):
            self.finishes.append(reason)


@dataclass(slots=True)
class Reply:
    choices: dict[int, Choice] = field(default_factory=dict)
    terminated: bool = False
    output_after_terminator: bool = False
    valid_utf8: bool = True
    error: str | None = None  # an error that came inside an HTTP 200
    error_cause: refusals.Cause = "server"
    model: str | None = None  # the model that says it answered
    fingerprint: str | None = None
    prompt_tokens: int | None = None
    # Output tokens, reasoning included.
    billed: int | None = None
    produced: int | None = None
    unbilled: int | None = None  # only if the reply gives both counts
    reasoning_tokens: int | None = None

    def choice(self, index: int = 0) -> Choice:
        return self.choices.setdefault(index, Choice())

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
            self.unbilled = None if produced is None else number(produced) - self.billed

    def describe(self, model: object, prompt_tokens: object, fingerprint: object = None) -> None:
        """No verdict rests on these, so a value of the wrong type is passed over."""
        self.model = _label(model) or self.model
        self.fingerprint = _label(fingerprint) or self.fingerprint
        if isinstance(prompt_tokens, int | float) and 0 < prompt_tokens < 2**53:
            self.prompt_tokens = int(prompt_tokens)

    def fail(self, error: object) -> None:
        """`error` is a message or an error's JSON. The first one tells the cause."""
        if self.error is None:
            self.error_cause, self.error = refusals.of_document(error)


class Route(NamedTuple):
    """How an exchange that someone else recorded is known to be in a protocol."""

    path: str  # a pattern for the end of the URL's path
    request_keys: tuple[str, ...]  # the request has one of these
    reply_keys: tuple[str, ...]  # and a reply has one of these
    host: str = ""  # a pattern for the host and path, where two protocols look alike
    stream_path: str = ""  # a pattern for the path of a stream, if the body does not ask for one
    streams_by_default: bool = False

    def streams(self, path: str, body: Json) -> bool:
        if self.stream_path and re.search(self.stream_path, path):
            return True
        asked = body.get("stream")
        return self.streams_by_default if asked is None else bool(asked)


class Listing(NamedTuple):
    """Where a GET lists a backend's models."""

    path: str  # below the base URL
    read: Callable[[object], list[str]]  # from parsed JSON; it may raise MalformedReplyError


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
    base_has_version: bool = False  # if not, a /v1 at the end of the base URL is surplus too
    events: Callable[[bytes], Iterator[Event]] = text_events
    read_body: Callable[[bytes, Reply], None] | None = None  # reads all the bytes, in both modes
    # Where a request has its stops and its token limit. A dot leads into an object.
    stop_fields: tuple[str, ...] = ("stop",)
    limit_fields: tuple[str, ...] = ("max_completion_tokens", "max_tokens")
    route: Route | None = None
    listing: Listing | None = None
    over_http: bool = True  # if not, requests go to a program's pipes, and there is no URL
    concurrent: bool = True  # several requests may be under way at once
    # A reply is what a library returned to its caller. It may lack a finish reason, or hold the
    # upstream's own word for it.
    from_library: bool = False


def names(entries: object, key: str) -> list[str]:
    return [name for entry in mappings(entries) if (name := _label(entry.get(key)))]


def _label(value: object) -> str | None:
    return value[:200].encode(errors="replace").decode() if isinstance(value, str) else None
