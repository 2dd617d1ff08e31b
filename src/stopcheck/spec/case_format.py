"""The keys of a case, as people write them."""

import re
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import Discriminator, Field, JsonValue, Tag, field_validator, model_validator

from stopcheck.base.visible import quoted
from stopcheck.base.yamlfile import Strict
from stopcheck.spec.layout import LimitPlace
from stopcheck.spec.terms import MODES, NAME_PATTERN, Finish, Mode

PickKind = Literal[
    "whole-delta",
    "across-deltas",
    "inside-delta",
    "after-space",
    "after-newline",
    "unfinished-tail",
    "other-case",
    "last-delta",
]


class RawPiece(Strict):
    bytes: str | None = None
    """Hexadecimal bytes, such as "e6 97"."""
    special: Literal["<|mark|>"] | None = None
    """The scripted model's special token."""

    @model_validator(mode="after")
    def _is_one_piece(self) -> Self:
        if (self.bytes is None) == (self.special is None):
            raise ValueError("a piece has either bytes or special")
        if self.bytes is not None and not re.fullmatch(r" *([0-9a-fA-F]{2} *)+", self.bytes):
            raise ValueError('bytes takes pairs of hexadecimal digits, such as "e6 97"')
        return self


class Pick(Strict):
    pick: PickKind
    """Where in the control's stream the stop is cut from."""


def _shape(value: object) -> str:
    if isinstance(value, list):
        return "list"
    return "mapping" if isinstance(value, dict | Strict) else "string"


# Choosing a union's arm by shape gives one error, not one for every arm.
_ByShape = Discriminator(
    _shape, custom_error_type="shape", custom_error_message="should be text or a list of texts"
)
_String = Annotated[str, Tag("string")]
_Piece = Annotated[_String | Annotated[RawPiece, Tag("mapping")], _ByShape]
_Stop = Annotated[_String | Annotated[Pick, Tag("mapping")], _ByShape]
_Pieces = Annotated[_String | Annotated[list[_Piece], Tag("list")], _ByShape]
_Stops = Annotated[_String | Annotated[list[_Stop], Tag("list")], _ByShape]


class Outcome(Strict):
    text: str | None = None
    finish: Finish | None = None
    refused: bool = False
    """The backend answers 400 or 422."""


class Expect(Strict):
    """What the reply must be. Every key that is given has to hold."""

    text: str | None = None
    """The whole text, to the last space."""
    ends_with: str | None = None
    pattern: str | None = None
    """A regular expression, in Python's syntax, that is found somewhere in the text."""
    finish: Finish | None = None

    @field_validator("pattern")
    @classmethod
    def _compiles(cls, pattern: str | None) -> str | None:
        try:
            re.compile(pattern or "")
        except (re.error, OverflowError, RecursionError) as error:
            raise ValueError(f"pattern is no regular expression: {error}") from None
        return pattern

    def unmet_by(self, text: str) -> str | None:
        """What is expected of the text and does not hold, in words that complete "expects"."""
        if self.text is not None and text != self.text:
            return f"the text {quoted(self.text)}"
        if self.ends_with is not None and not text.endswith(self.ends_with):
            return f"a text that ends with {quoted(self.ends_with)}"
        if self.pattern is not None and not re.search(self.pattern, text):
            return f"a text with the pattern {quoted(self.pattern)}"
        return None


Stated = TypeVar("Stated", Outcome, Expect)


class Options(Strict):
    """Engine extensions. A case that uses one runs only on providers that declare it."""

    include_stop_str_in_output: bool | None = None
    min_tokens: Annotated[int, Field(ge=0)] | None = None
    stop_token_ids: list[Annotated[int, Field(ge=0, le=127)]] | None = None
    """In the scripted model, the id of an ASCII character is its code."""


class ImageUrl(Strict):
    url: str
    detail: str | None = None
    """Ignored."""


class Part(Strict):
    type: Literal["text", "image_url"] | None = None
    text: str | None = None
    image_url: Annotated[_String | Annotated[ImageUrl, Tag("mapping")], _ByShape] | None = None
    """An address, or a data URL."""

    @model_validator(mode="after")
    def _is_one_part(self) -> Self:
        if (self.text is None) == (self.image_url is None):
            raise ValueError("a part has either text or image_url")
        return self


class Message(Strict):
    """As in OpenAI's chat API. An assistant's message at the end is a prefill."""

    role: Literal["system", "user", "assistant", "tool"]
    content: Annotated[_String | Annotated[list[Part], Tag("list")], _ByShape] | None = None
    tool_calls: list[dict[str, JsonValue]] = []
    tool_call_id: str | None = None
    prefix: Literal[True] | None = None
    """Mistral's mark of a prefill. It may be left out."""

    @model_validator(mode="after")
    def _fits_its_role(self) -> Self:
        if (self.role == "tool") != bool(self.tool_call_id):
            raise ValueError("a tool's message has a tool_call_id, and no other has")
        if not (self.role == "assistant" if self.tool_calls else self.content is not None):
            raise ValueError("a message has content, and only the assistant's has tool_calls")
        return self

    @property
    def text(self) -> str:
        content = self.content or ""
        return content if isinstance(content, str) else "".join(p.text or "" for p in content)

    @property
    def images(self) -> tuple[str, ...]:
        parts = [] if isinstance(self.content, str) else self.content or []
        urls = (part.image_url for part in parts if part.image_url)
        return tuple(url if isinstance(url, str) else url.url for url in urls)


class Spec(Strict):
    """One case."""

    id: Annotated[str, Field(pattern=NAME_PATTERN)]
    about: str = ""
    """One sentence that a reader can judge."""
    emits: _Pieces | None = None
    """What the model writes: a list of tokens, or a text whose tokens do not matter."""
    thinks: _Pieces | None = None
    """Reasoning that comes before it."""
    calls: _Pieces | None = None
    """The text argument of a tool call that comes after it."""
    after_end: _Pieces | None = None
    """What the model would go on to write after its end token. None of it may come back."""
    end_token: Annotated[int, Field(ge=1, le=8)] | None = None
    """Which of the model's end tokens comes before after_end. 1 is the one in its template."""
    prompt: str = ""
    """Text that begins the user's message."""
    system: str | None = None
    """The system prompt."""
    messages: list[Message] = []
    """A conversation, in place of prompt."""
    suffix: str | None = None
    """What follows the gap, for fill-in-the-middle."""
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    stop: _Stops | None = None
    default_stops: list[Annotated[str, Field(min_length=1)]] = []
    """Stops that the model is set up with. They are not sent, and have to fire."""
    max_tokens: Annotated[int, Field(ge=1, le=100_000)] | None = None
    limit_in: LimitPlace | None = None
    """In place of max_tokens: the part of the reasoning or the call in which the limit falls."""
    choices: Annotated[int, Field(ge=1, le=8)] = 1
    json_output: bool = False
    """Ask for the backend's JSON mode."""
    json_schema: dict[str, JsonValue] | None = None
    """Ask for JSON that fits this schema."""
    options: Options | None = None
    alongside: Annotated[list[list[str]], Field(max_length=8)] = []
    """The stop lists of other requests for the same text, sent at the same moment."""
    upstream: Annotated[_String | Annotated[dict[str, str], Tag("mapping")], _ByShape] = {}
    """For a layer: how the reference server misbehaves. By dialect, it may be a finish reason."""
    expect: Expect | None = None
    """What the reply must be, exactly. Any other reply fails, even a sound one."""
    by_rule: Expect | None = None
    """What the reference rule gives, for the reader. A backend that trims whitespace passes."""
    variants: dict[str, Outcome] = {}
    """The outcomes on which sound backends differ, by name."""
    observe: str | None = None
    """The behaviour question that the variant answers."""
    echo: bool | None = None
    """Whether an ordinary model may be asked to repeat the text."""
    modes: Annotated[list[Mode], Field(min_length=1)] = list(MODES)
    tags: list[str] = []
    scripted_tags: list[str] = []
    """Chosen by one of these tags, the case runs only on the scripted model."""
    follow_ups: list[str] = []
    """Full names of single-purpose cases, which run when this one comes to fail."""
    source: str | None = None
    """A link to the public report that the case comes from."""

    @field_validator("modes", "tags", mode="before")
    @classmethod
    def _one_is_a_list(cls, value: object) -> object:
        return [value] if isinstance(value, str) else value


class Suite(Strict):
    about: str = ""
    anchors: Any = None
    """Ignored: a place to define YAML anchors."""
    cases: list[Spec]
