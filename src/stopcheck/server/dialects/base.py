"""What a dialect is, and the parts that several share."""

import json
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple, TypeVar

import httpx
import pydantic
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic_core import PydanticCustomError

from stopcheck.protocols.values import Json
from stopcheck.server.query import Answer, Query, RefusalError

# Ids and times are fixed, so that the same request is always recorded with the same bytes.
ID = "00000000-0000-4000-8000-000000000000"
CREATED = 1767225600
DONE = b"data: [DONE]\n\n"
_EXTRA_KEY = "Extra inputs are not permitted"
_NESTED_NAMES = [pydantic.AliasPath(holder, "name") for holder in ("function", "toolSpec")]
_SCHEMA = pydantic.AliasChoices(
    pydantic.AliasPath("json_schema", "schema"), "json_schema", "schema"
)

Read = Callable[[Json, httpx.URL], Query]
Count = Annotated[int, Field(ge=0)]
# Stops under another protocol's key, where the service takes no key that it does not know.
Misplaced = Annotated[None, BeforeValidator(lambda _: _refuse_extra_key())]


def _refuse_extra_key() -> None:
    raise PydanticCustomError("extra_forbidden", _EXTRA_KEY)


class Stream(NamedTuple):
    content_type: str
    frames: list[bytes]


@dataclass(frozen=True)
class Dialect:
    """The server's side of the protocol of the same name."""

    name: str
    path: str  # a pattern for how the request's path ends
    read: Read
    whole: Callable[[Query, Answer], Json]
    stream: Callable[[Query, Answer], Stream]
    error: Callable[[RefusalError], httpx.Response]
    escaped: str = ""  # characters that its JSON writes as \uXXXX, though it need not


class Fields(BaseModel):
    """The keys of a request that the server reads. It lets the others through."""

    model_config = ConfigDict(defer_build=True)


F = TypeVar("F", bound=Fields)


def validated(fields: type[F], body: Json) -> F:
    try:
        return fields.model_validate(body)
    except ValidationError as error:
        # Each arm of a union gives an error. The one that got furthest is the one that was meant.
        errors = [(_place(body, each["loc"], each["type"]), each) for each in error.errors()]
        place, deepest = max(errors, key=lambda pair: len(pair[0]))
        raise RefusalError(deepest["msg"], place=place, kind=deepest["type"]) from None


def taking_only(
    keys: Collection[str], read: Read, message: str = _EXTRA_KEY, status: int = 400
) -> Read:
    def checked(body: Json, url: httpx.URL) -> Query:
        for key in body:
            if key not in keys:
                raise RefusalError(message, status=status, place=(key,), kind="extra_forbidden")
        return read(body, url)

    return checked


def _place(value: Any, steps: tuple[str | int, ...], kind: str) -> tuple[str | int, ...]:
    """The steps that lead through the body, without pydantic's names for a union's arms."""
    place = []
    for step in steps:
        with suppress(LookupError, TypeError):
            value = value[step]
            place.append(step)
    return (*place, steps[-1]) if kind == "missing" else tuple(place)


class Part(Fields):
    text: str | None = None


class Message(Fields):
    role: str
    content: str | list[Part] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(part.text or "" for part in self.content)
        return self.content or ""


class Tool(Fields):
    name: str = Field("", validation_alias=pydantic.AliasChoices("name", *_NESTED_NAMES))


class Format(Fields):
    """OpenAI nests the schema one deeper than Cohere."""

    type: str = "text"
    definition: Json | None = Field(default=None, validation_alias=_SCHEMA)


def last_user_text(messages: Sequence[Message]) -> str:
    """In some protocols a tool's result is a message of the user's, with no text."""
    return next((each.text for each in reversed(messages) if each.role == "user" and each.text), "")


def prefill(messages: Sequence[Message]) -> str:
    return messages[-1].text if messages and messages[-1].role == "assistant" else ""


def at_most(most: int, stops: Sequence[str], *place: str) -> None:
    if len(stops) > most:
        message = f"at most {most} stop sequences are allowed, and there are {len(stops)}"
        raise RefusalError(message, place=place, kind="too_long")


def encoded(document: Any) -> bytes:
    # A model's name is sent back as it came, and may hold half a surrogate pair.
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def json_response(status: int, document: Json, **headers: str) -> httpx.Response:
    headers = {"content-type": "application/json", **headers}
    return httpx.Response(status, headers=headers, content=encoded(document))


def sse(events: Iterable[Json], *, named: bool = False, done: bool = False) -> Stream:
    frames = []
    for event in events:
        frame = b"data: %b\n\n" % encoded(event)
        if named:
            frame = f"event: {event['type']}\n".encode() + frame
        frames.append(frame)
    if done:
        frames.append(DONE)
    return Stream("text/event-stream; charset=utf-8", frames)


def json_lines(events: Iterable[Json], content_type: str) -> Stream:
    return Stream(content_type, [encoded(event) + b"\n" for event in events])
