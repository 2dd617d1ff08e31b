"""Cases: their format, and the check that each agrees with the reference rule."""

import hashlib
import json
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Discriminator, Field, JsonValue, Tag, field_validator, model_validator

from stopcheck.base.visible import quoted, yaml_flow
from stopcheck.base.wording import suggestion
from stopcheck.base.yamlfile import Document, ExactText, Strict
from stopcheck.spec import reference
from stopcheck.spec.questions import QUESTIONS, Question, question
from stopcheck.spec.script import (
    CALL_CLOSE,
    CALL_OPEN,
    MARK,
    MOST_PIECE_BYTES,
    MOST_PIECES,
    THINK_CLOSE,
    THINK_OPEN,
    Piece,
    Spelling,
)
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
_EXACT_TEXT = ExactText(
    keys=("stop", "emits", "text", "thinks", "calls", "alongside", "prompt", "suffix"),
    inner_keys=("pick", "bytes", "special"),
    one_or_many=("stop",),
    except_under=("options", "json_schema"),
)
# The newest edition of the shipped cases, which a recording made now can hold.
EDITION = 2
_WORDS = re.compile(r" ?\S{1,7}|\s")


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

    role: Literal["system", "user", "assistant"]
    content: Annotated[_String | Annotated[list[Part], Tag("list")], _ByShape]
    prefix: Literal[True] | None = None
    """Mistral's mark of a prefill. It may be left out."""

    @property
    def text(self) -> str:
        content = self.content
        return content if isinstance(content, str) else "".join(p.text or "" for p in content)

    @property
    def images(self) -> tuple[str, ...]:
        parts = [] if isinstance(self.content, str) else self.content
        urls = (part.image_url for part in parts if part.image_url)
        return tuple(url if isinstance(url, str) else url.url for url in urls)


class Conversation(NamedTuple):
    system: str | None
    earlier: tuple[Message, ...]
    question: Message  # the user's last
    prefill: str | None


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
    max_tokens: Annotated[int, Field(ge=1, le=100_000)] | None = None
    choices: Annotated[int, Field(ge=1, le=8)] = 1
    json_output: bool = False
    """Ask for the backend's JSON mode."""
    json_schema: dict[str, JsonValue] | None = None
    """Ask for JSON that fits this schema."""
    options: Options | None = None
    alongside: Annotated[list[list[str]], Field(max_length=8)] = []
    """The stop lists of other requests for the same text, sent at the same moment."""
    upstream_finish: dict[str, str] = {}
    """For a layer: the finish reason that the reference server gives, by its dialect."""
    expect: Outcome | None = None
    """For the reader. Loading checks it against the reference rule."""
    variants: dict[str, Outcome] = {}
    """The outcomes on which sound backends differ, by name."""
    observe: str | None = None
    """The behaviour question that the variant answers."""
    echo: bool | None = None
    """Whether an ordinary model may be asked to repeat the text."""
    echoed_since: Annotated[int, Field(ge=1)] = 1
    """For shipped cases: the edition from which an ordinary model is asked for the text."""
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
    edition: Annotated[int, Field(ge=1)] | None = None
    """For shipped suites: a recording of an earlier edition cannot hold these cases."""
    cases: list[Spec]


def _pieces(written: str | list[str | RawPiece] | None) -> tuple[Piece, ...]:
    def piece(item: str | RawPiece) -> Piece:
        if isinstance(item, str):
            return Piece.of(item)
        return MARK if item.bytes is None else Piece(bytes.fromhex(item.bytes))

    return tuple(map(piece, _WORDS.findall(written) if isinstance(written, str) else written or ()))


def text_of(pieces: tuple[Piece, ...]) -> str:
    return b"".join(piece.data for piece in pieces).decode(errors="replace")


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


@dataclass(frozen=True, eq=False)
class Case:
    suite: str
    spec: Spec
    line: int = 1
    path: Path | None = None
    stated_edition: int | None = None
    scripted_only: bool = False
    spelling: Spelling = field(default_factory=dict)

    @property
    def edition(self) -> int:
        return self.stated_edition or 1

    def respelled(self, spelling: Spelling) -> "Case":
        """The case on a vocabulary that needs several tokens for some of its pieces."""
        return replace(self, spelling=spelling) if spelling else self

    def _spelled(self, pieces: Iterable[Piece]) -> tuple[Piece, ...]:
        return tuple(token for piece in pieces for token in self.spelling.get(piece, (piece,)))

    @cached_property
    def name(self) -> str:
        return f"{self.suite}/{self.spec.id}"

    @cached_property
    def modes(self) -> tuple[Mode, ...]:
        return tuple(mode for mode in MODES if mode in self.spec.modes)

    @cached_property
    def answer(self) -> tuple[Piece, ...]:
        return self._spelled(_pieces(self.spec.emits))

    @cached_property
    def text(self) -> str:
        return text_of(self.answer)

    @cached_property
    def thought(self) -> tuple[Piece, ...]:
        return self._spelled(_pieces(self.spec.thinks))

    @cached_property
    def thinking(self) -> str:
        return text_of(self.thought)

    @property
    def max_tokens(self) -> int | None:
        """However the pieces are spelled, the limit falls in the same place of the text."""
        limit = self.spec.max_tokens
        allowed = _pieces(self.spec.emits)[:limit]
        return limit and limit + len(self._spelled(allowed)) - len(allowed)

    @cached_property
    def question(self) -> Question:
        return question(self.spec.observe or "")

    @cached_property
    def conversation(self) -> Conversation:
        spec = self.spec
        systems = [] if spec.system is None else [spec.system]
        systems += [message.text for message in spec.messages if message.role == "system"]
        turns = [message for message in spec.messages if message.role != "system"]
        prefill = turns.pop().text if turns and turns[-1].role == "assistant" else None
        asked = turns.pop() if turns and not spec.prompt else None
        question = asked or Message(role="user", content=spec.prompt)
        return Conversation("\n\n".join(systems) if systems else None, (*turns,), question, prefill)

    @cached_property
    def has_own_text(self) -> bool:
        """Whether the case says what the model writes."""
        return self.spec.emits is not None or self.spec.calls is not None

    @cached_property
    def features(self) -> frozenset[str]:
        """What the case needs of a protocol, beyond text and stops."""
        talk = self.conversation
        needs = {
            "tools": self.spec.calls,
            "json": self.spec.json_output,
            "choices": self.spec.choices > 1,
            "logprobs": "logprobs" in self.question.needs,
            "reasoning": self.spec.thinks,
            "system": talk.system is not None,
            "turns": talk.earlier,
            "images": any(message.images for message in self.spec.messages),
            "prefill": talk.prefill is not None,
            "suffix": self.spec.suffix is not None,
            "schema": self.spec.json_schema is not None,
        }
        return frozenset(feature for feature, needed in needs.items() if needed)

    @cached_property
    def argument(self) -> str:
        return text_of(_pieces(self.spec.calls))

    @cached_property
    def script(self) -> tuple[Piece, ...]:
        thinks, calls = _pieces(self.spec.thinks), _pieces(self.spec.calls)
        before = (THINK_OPEN, *thinks, THINK_CLOSE) if thinks else ()
        after = (*CALL_OPEN, *calls, *CALL_CLOSE) if calls else ()
        return self._spelled((*before, *_pieces(self.spec.emits), *after))

    @cached_property
    def listed_stops(self) -> tuple[str | Pick, ...]:
        stop = self.spec.stop
        return (stop,) if isinstance(stop, str) else tuple(stop or ())

    @cached_property
    def stops(self) -> tuple[str, ...]:
        return tuple(stop for stop in self.listed_stops if isinstance(stop, str))

    @cached_property
    def picks(self) -> tuple[PickKind, ...]:
        return tuple(stop.pick for stop in self.listed_stops if isinstance(stop, Pick))

    @cached_property
    def options(self) -> dict[str, Any]:
        return self.spec.options.model_dump(exclude_none=True) if self.spec.options else {}

    @cached_property
    def may_be_refused(self) -> bool:
        return any(outcome.refused for outcome in self.spec.variants.values())

    @cached_property
    def expectation(self) -> reference.Expectation:
        return self.expectation_for(self.stops)

    def expectation_for(self, stops: tuple[str, ...]) -> reference.Expectation:
        """The reference rule on the answer's tokens, with the case's limit and options."""
        return reference.apply(
            [piece.data for piece in self.answer],
            (*stops, *map(chr, self.options.get("stop_token_ids", ()))),
            self.max_tokens,
            min_tokens=self.options.get("min_tokens", 0),
            include_match=self.options.get("include_stop_str_in_output", False),
        )

    @cached_property
    def limit_binds(self) -> bool:
        return (
            self.has_own_text
            and self.max_tokens is not None
            and self.max_tokens <= len(self.script) + 1
        )

    @cached_property
    def is_about_limit(self) -> bool:
        return self.max_tokens is not None and (self.limit_binds or bool(self.picks))

    @cached_property
    def needs_script(self) -> bool:
        """Whether no reply of another model could settle the case."""
        limit_splits_character = len(self.expectation.texts) > 1 and not self.expectation.matches
        return bool(
            self.scripted_only
            or self.options
            or self.question.stop_in == "model"
            or any(piece.special for piece in self.script)
            or "\ufffd" in self.text
            or limit_splits_character
            or (self.spec.calls and self.expectation.matches)
        )

    def selected_by(self, tags: Collection[str]) -> "Case":
        """The case as it runs when it was chosen by these tags."""
        chosen_by = set(tags) & set(self.spec.tags)
        narrowed = bool(chosen_by) and chosen_by <= set(self.spec.scripted_tags)
        return replace(self, scripted_only=True) if narrowed else self

    @cached_property
    def definition(self) -> dict[str, Any]:
        """The case as it would be written. Defaults are left out, so new keys change nothing."""
        return self.spec.model_dump(exclude_defaults=True)

    @cached_property
    def fingerprint(self) -> str:
        """Changes when the case comes to mean something else."""
        notes = (
            "id",
            "about",
            "tags",
            "source",
            "modes",
            "expect",
            "echo",
            "scripted_tags",
            "follow_ups",
            "echoed_since",
        )
        return _digest({k: v for k, v in self.definition.items() if k not in notes})


def problem_with(case: Case) -> tuple[str, str] | None:
    """The key that makes the case wrong, and why."""
    spec = case.spec
    if case.conversation.question.role != "user":
        return "messages", "the messages end with the user's, or with one prefill after it"
    if not (case.has_own_text or case.picks):
        return _prompted_problem(case)
    if len(case.script) > MOST_PIECES:
        return (
            "emits",
            f"a script has at most {MOST_PIECES} tokens, not {len(case.script)}",
        )
    for piece in case.script:
        if not 0 < len(piece.data) <= MOST_PIECE_BYTES:
            return "emits", f"a token has 1 to {MOST_PIECE_BYTES} bytes: {piece.data!r}"
        if piece.data in (b"<|im_start|>", b"<|im_end|>", b"<|endoftext|>") or (
            piece.data == MARK.data and not piece.special
        ):
            return "emits", f"the model reserves {piece.data.decode()}. Split it in two tokens."
    if (spec.thinks or spec.calls) and (case.limit_binds or case.picks or spec.variants):
        return "id", "thinks and calls do not go with a tight max_tokens, a pick or variants"
    if re.search(r'["\\\x00-\x1f]', case.argument):
        return "calls", "calls goes into a JSON string, so it takes no quote, backslash or newline"
    if case.picks:
        if spec.expect or spec.variants or spec.observe or len(case.listed_stops) > 1:
            return "stop", "a pick stands alone: no other stop, expect, variants or observe"
        return None
    return _observation_problem(case) or _outcome_problem(case)


def _prompted_problem(case: Case) -> tuple[str, str] | None:
    spec, question = case.spec, case.conversation.question
    if not (question.text or question.images):
        return "id", "a case needs emits, a prompt or messages, or a stop with a pick"
    for key in ("expect", "variants", "observe", "thinks", "options", "alongside"):
        if getattr(spec, key):
            return key, f"{key} needs emits. Without it, the reply is judged against its control."
    return ("stop", "backends differ on an empty stop") if "" in case.stops else None


def _observation_problem(case: Case) -> tuple[str, str] | None:
    spec = case.spec
    built_in = [each for each in QUESTIONS.values() if each.is_built_in]
    if spec.observe and not spec.variants and not case.question.is_built_in:
        hint = suggestion(spec.observe, (each.id for each in built_in))
        return "observe", f"this question needs variants. {hint}"
    if case.question.is_built_in and spec.variants:
        return "variants", f"the variants of {spec.observe} are built in. Remove these."
    parts = {"thinks": case.thinking, "calls": case.argument}
    for each in (each for each in built_in if each.stop_in in parts):
        text = parts[each.stop_in or ""]
        if any(stop in text for stop in case.stops if stop) != (each is case.question):
            return "stop", f"observe: {each.id} goes with a stop that occurs there, and only then"
    if "match" in case.question.needs and not case.expectation.matches:
        return "observe", f"{spec.observe} needs a stop that occurs in emits"
    if "" in case.stops and not spec.variants:
        return "stop", "backends differ on an empty stop, so the case has to name variants"
    return None


def _outcome_problem(case: Case) -> tuple[str, str] | None:
    spec, rule = case.spec, case.expectation
    finishes = ("tool_call",) if spec.calls and not rule.matches else rule.finishes

    def agrees(outcome: Outcome) -> bool:
        return (
            not outcome.refused
            and outcome.text in (None, *rule.texts)
            and outcome.finish in (None, *finishes)
        )

    ruling = f"the reference rule gives text: {quoted(rule.text)}, finish: {finishes[0]}"
    if spec.expect and not agrees(spec.expect):
        return "expect", f"expect is wrong: {ruling}"
    outcomes = spec.variants.values()
    if any(outcome.refused == (outcome.text is not None) for outcome in outcomes):
        return "variants", "each variant has either a text or refused: true"
    if len({outcome.text for outcome in outcomes}) < len(outcomes):
        return "variants", "two variants have the same outcome"
    if outcomes and not any(map(agrees, outcomes)):
        return "variants", f"one variant has to be the sound reply: {ruling}"
    return None


def load_suite(path: Path) -> list[Case]:
    document = Document(path, _EXACT_TEXT)
    cases: dict[str, Case] = {}
    suite = document.validate(Suite)
    for index, spec in enumerate(suite.cases):
        case = Case(path.stem, spec, document.line("cases", index), path, suite.edition)
        if spec.id in cases:
            cause = f"the id {spec.id} is already used on line {cases[spec.id].line}"
            raise document.error(("cases", index, "id"), cause)
        if problem := problem_with(case):
            raise document.error(("cases", index, problem[0]), problem[1])
        cases[spec.id] = case
    return list(cases.values())


def dump_suite(definitions: list[dict[str, Any]]) -> str:
    """Cases as a suite file. JSON's strings are YAML's, and they show every space."""
    lines = ["cases:"]
    for definition in definitions:
        for position, (key, value) in enumerate(definition.items()):
            lines.append(f"  {' ' if position else '-'} {key}: {yaml_flow(value)}")
    return "\n".join(lines) + "\n"
