"""What every dialect takes and gives: a `Query` in, an `Answer` out for each choice."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from stopcheck.protocols.values import Json
from stopcheck.spec.terms import Finish


@dataclass(frozen=True)
class Query:
    prompt: str  # the last user message, or the whole prompt on a route with no chat template
    model: str = ""
    stop: str | list[str] | None = None
    limit: int | None = None
    stream: bool = False
    prefill: str = ""  # the start of the answer, which the caller wrote
    choices: int = 1
    logprobs: bool = False
    tools: tuple[str, ...] = ()
    json: bool = False
    schema: Json | None = None
    body: Json = field(default_factory=dict)
    exact: bool = False  # leave out what only servers that copy the protocol send
    accept: str = ""  # the Accept header

    @property
    def stops(self) -> list[str]:
        return [self.stop] if isinstance(self.stop, str) else self.stop or []

    @property
    def prompt_tokens(self) -> int:
        return len(self.prompt) // 4 + 1


@dataclass
class ToolCall:
    name: str
    arguments: str  # JSON, unless the token limit cut it short

    @property
    def parsed(self) -> Any:
        try:
            return json.loads(self.arguments)
        except ValueError:
            return {}


@dataclass
class Answer:
    deltas: list[str]
    # A reason that is no `Finish` goes out as it stands.
    finish: Finish | str | None
    tokens: int
    matched: str | None = None
    reasoning: list[str] = field(default_factory=list)
    reasoning_tokens: int = 0
    call: ToolCall | None = None
    scored: list[str] = field(default_factory=list)  # the tokens that get a logprob
    text_with_finish: bool = False  # a stream's last text shares a chunk with the finish reason
    finish_twice: bool = False  # a stream repeats the finish reason in the chunk with the usage
    others: Sequence["Answer"] = ()  # further choices, for the dialects that have them

    @property
    def choices(self) -> list["Answer"]:
        return [self, *self.others]

    @property
    def text(self) -> str:
        return "".join(self.deltas)

    @property
    def thinking(self) -> str:
        return "".join(self.reasoning)

    def reason(self, match: str, end: str, length: str, tool_call: str) -> str | None:
        """The finish reason, given a dialect's names for the four endings."""
        names = {"stop_sequence": match, "end_of_turn": end, "length": length}
        return {**names, "tool_call": tool_call}.get(self.finish or "", self.finish)


class RefusalError(Exception):
    """A request that gets an error in place of an answer."""

    def __init__(
        self, message: str, *, status: int = 400, place: tuple[str | int, ...] = (), kind: str = ""
    ) -> None:
        super().__init__(f"{'.'.join(map(str, place))}: {message}" if place else message)
        self.message = message
        self.status = status
        self.place = place  # where in the body the fault is
        self.kind = kind  # pydantic's name for it
