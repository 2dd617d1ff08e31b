"""A case, with all that follows from how it is written."""

import hashlib
import json
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from stopcheck.spec import layout, reference
from stopcheck.spec.case_format import Message, Pick, PickKind, RawPiece, Spec
from stopcheck.spec.layout import PLACES_IN_CALL, Layout
from stopcheck.spec.questions import STOP_IN_FORMAT, Question, question
from stopcheck.spec.reasons import Why
from stopcheck.spec.script import (
    CALL_CLOSE,
    CALL_OPEN,
    END_OF_TURN,
    MARK,
    THINK_CLOSE,
    THINK_OPEN,
    Piece,
    Spelling,
)
from stopcheck.spec.terms import MODES, Mode

_ANY_DIALECT = "a stand-in provider"
_WORDS = re.compile(r" ?\S{1,7}|\s")


class Conversation(NamedTuple):
    system: str | None
    earlier: tuple[Message, ...]
    question: Message  # the user's last
    later: tuple[Message, ...]  # the tool turns that follow it
    prefill: str | None


def _pieces(written: str | list[str | RawPiece] | None) -> tuple[Piece, ...]:
    def piece(item: str | RawPiece) -> Piece:
        if isinstance(item, str):
            return Piece.of(item)
        return MARK if item.bytes is None else Piece(bytes.fromhex(item.bytes))

    return tuple(map(piece, _WORDS.findall(written) if isinstance(written, str) else written or ()))


def text_of(pieces: tuple[Piece, ...]) -> str:
    return b"".join(piece.data for piece in pieces).decode(errors="replace")


@dataclass(frozen=True, eq=False)
class Case:
    suite: str
    spec: Spec
    line: int = 1
    path: Path | None = None
    is_shipped: bool = False  # a workspace says so when it reads the case
    scripted_only: bool = False
    spelling: Spelling = field(default_factory=dict)
    keys_as_written: Mapping[str, str] = field(default_factory=dict)  # where the file has others

    def respelled(self, spelling: Spelling) -> "Case":
        """The case in another format, or on a vocabulary that lacks some of its pieces."""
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
    def _emitted(self) -> tuple[Piece, ...]:
        return _pieces(self.spec.emits)

    @cached_property
    def answer(self) -> tuple[Piece, ...]:
        return self._spelled(self._emitted)

    @cached_property
    def text(self) -> str:
        return text_of(self.answer)

    @cached_property
    def thought(self) -> tuple[Piece, ...]:
        return self._spelled(_pieces(self.spec.thinks))

    @cached_property
    def thinking(self) -> str:
        return text_of(self.thought)

    @cached_property
    def max_tokens(self) -> int | None:
        """However the pieces are spelled, the limit falls in the same place of the text."""
        limit = self.spec.max_tokens
        if not limit:
            return limit
        allowed = self._emitted[:limit]
        return limit + len(self._spelled(allowed)) - len(allowed)

    @cached_property
    def question(self) -> Question:
        if not self.spec.observe and self._has_real_format and self.is_stopped_in_frame:
            return STOP_IN_FORMAT
        return question(self.spec.observe or "")

    @cached_property
    def conversation(self) -> Conversation:
        spec = self.spec
        systems = [] if spec.system is None else [spec.system]
        systems += [message.text for message in spec.messages if message.role == "system"]
        turns = [message for message in spec.messages if message.role != "system"]
        last = turns[-1] if turns else None
        prefill = None
        if last and last.role == "assistant" and not last.tool_calls:
            prefill = turns.pop().text
        later: tuple[Message, ...] = ()
        while turns and not spec.prompt and (turns[-1].role == "tool" or turns[-1].tool_calls):
            later = (turns.pop(), *later)
        asked = turns.pop() if turns and not spec.prompt else None
        question = asked or Message(role="user", content=spec.prompt)
        system = "\n\n".join(systems) if systems else None
        return Conversation(system, (*turns,), question, later, prefill)

    @cached_property
    def upstream(self) -> dict[str, str]:
        """The misbehaviour or finish reason that the reference server is asked for, by dialect."""
        told = self.spec.upstream
        return {_ANY_DIALECT: told} if isinstance(told, str) else told

    def told(self, dialect: str | None) -> str | None:
        if not dialect:
            return None
        return self.upstream.get(dialect, self.upstream.get(_ANY_DIALECT))

    @cached_property
    def has_own_text(self) -> bool:
        """Whether the case says what the model writes."""
        return self.spec.emits is not None or self.spec.calls is not None

    @cached_property
    def has_exact_variants(self) -> bool:
        """Otherwise a reply may lack the whitespace that ends a variant's text."""
        return bool(self.spec.variants) and not (self.is_shipped or self.spec.by_rule)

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
            "tool turns": any(turn.tool_calls or turn.tool_call_id for turn in self.spec.messages),
            "images": any(message.images for message in self.spec.messages),
            "prefill": talk.prefill is not None,
            "suffix": self.spec.suffix is not None,
            "schema": self.spec.json_schema is not None,
        }
        return frozenset(feature for feature, needed in needs.items() if needed)

    @cached_property
    def argument(self) -> str:
        return text_of(_pieces(self.spec.calls))

    @property
    def _has_real_format(self) -> bool:
        return layout.END in self.spelling

    def _frame(self, part: Piece, own: tuple[Piece, ...], is_used: object) -> tuple[Piece, ...]:
        if self._has_real_format:
            return self.spelling.get(part, ())
        return self._spelled(own) if is_used else ()

    @cached_property
    def layout(self) -> Layout:
        spec = self.spec
        return Layout(
            self._frame(layout.BEFORE_THOUGHT, (THINK_OPEN,), spec.thinks),
            self.thought,
            self._frame(layout.BEFORE_ANSWER, (THINK_CLOSE,), spec.thinks),
            self.answer,
            self._frame(layout.BEFORE_ARGUMENT, CALL_OPEN, spec.calls),
            self._spelled(_pieces(spec.calls)),
            self._frame(layout.CLOSING, CALL_CLOSE, spec.calls),
        )

    @cached_property
    def end_token(self) -> Piece:
        return self.spelling.get(layout.END, (END_OF_TURN,))[0]

    @cached_property
    def after_end(self) -> tuple[Piece, ...]:
        return self._spelled(_pieces(self.spec.after_end))

    @cached_property
    def script(self) -> tuple[Piece, ...]:
        ending = (self.end_token, *self.after_end) if self.after_end else ()
        return (*self.layout.pieces, *ending)

    @cached_property
    def script_limit(self) -> int | None:
        """The token limit for a model that writes the frame too."""
        parts = self.layout
        if self.spec.limit_in:
            return parts.limit_in(self.spec.limit_in)
        if self.max_tokens is None:
            return None
        outlasts_answer = self.max_tokens > len(parts.answer)
        frame = len(parts.pieces) - len(parts.answer) if outlasts_answer else len(parts.lead)
        return self.max_tokens + frame if self._has_real_format else self.max_tokens

    @cached_property
    def is_stopped_in_frame(self) -> bool:
        return self.layout.is_stopped_in_frame(self.stops, self.script_limit)

    @cached_property
    def is_stopped_after_all(self) -> bool:
        """Whether the first match is in the markers that follow a complete answer."""
        complete = len(layout.data_of((*self.layout.lead, *self.answer)))
        is_late = self.layout.first_match(self.stops).start >= complete
        return self.is_stopped_in_frame and is_late and not self.spec.calls

    @cached_property
    def cuts_call(self) -> bool:
        """Whether a stop or the limit may end the reply before its call is complete."""
        is_stopped = self.question.stop_in in ("calls", "format")
        return bool(self.spec.calls) and (is_stopped or self.spec.limit_in in PLACES_IN_CALL)

    @property
    def ends_in_call(self) -> bool:
        return bool(self.spec.calls) and not (self.expectation.matches or self.spec.limit_in)

    @cached_property
    def misfit(self) -> Why | None:
        """Why the case cannot show what it is for, in the format that it is spelled in."""
        if self.spec.limit_in and self.script_limit is None:
            return Why.NO_SUCH_PART
        if self.question is STOP_IN_FORMAT:
            if not self.is_stopped_in_frame:
                return Why.STOP_NOT_IN_FORMAT
            # A reply that is empty either way cannot show where it was stopped.
            return None if self.expectation.text.strip() or self.spec.calls else Why.FORMAT_HAS_STOP
        if self._has_real_format and self.is_stopped_in_frame and not self.question.stop_in:
            return Why.FORMAT_HAS_STOP
        return None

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
    def script_options(self) -> dict[str, Any]:
        """The options for a model that writes the frame too, since an engine counts its tokens."""
        least = self.options.get("min_tokens")
        return self.options | ({"min_tokens": least + len(self.layout.lead)} if least else {})

    @cached_property
    def expectation(self) -> reference.Expectation:
        return self.expectation_for(self.stops)

    @cached_property
    def control_expectation(self) -> reference.Expectation:
        """The rule for the request without stops or options."""
        return reference.apply([piece.data for piece in self.answer], (), self.max_tokens)

    def expectation_for(self, stops: tuple[str, ...]) -> reference.Expectation:
        """The reference rule on the answer's tokens, with the case's limit and options."""
        return reference.apply(
            [piece.data for piece in self.answer],
            (*stops, *self.spec.default_stops, *map(chr, self.options.get("stop_token_ids", ()))),
            self._answer_limit,
            min_tokens=self.options.get("min_tokens", 0),
            include_match=self.options.get("include_stop_str_in_output", False),
        )

    @property
    def _answer_limit(self) -> int | None:
        if self.spec.limit_in:
            return len(self.answer) if self.cuts_call else 0
        return self.max_tokens

    @cached_property
    def limit_binds(self) -> bool:
        if self.spec.limit_in:
            return True
        return (
            self.has_own_text
            and self.script_limit is not None
            and self.script_limit <= len(self.layout.pieces) + 1
        )

    @cached_property
    def is_about_limit(self) -> bool:
        return self.limit_binds or (self.max_tokens is not None and bool(self.picks))

    @cached_property
    def needs_script(self) -> bool:
        """Whether no reply of another model could settle the case."""
        limit_splits_character = len(self.expectation.texts) > 1 and not self.expectation.matches
        return bool(
            self.scripted_only
            or self.options
            or self.spec.default_stops
            or self.spec.limit_in
            or self.question.stop_in in ("model", "format")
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
            "by_rule",
            "echo",
            "scripted_tags",
            "follow_ups",
        )
        meaning = {
            self.keys_as_written.get(key, key): value
            for key, value in self.definition.items()
            if key not in notes
        }
        return hashlib.sha256(json.dumps(meaning, sort_keys=True).encode()).hexdigest()[:12]
