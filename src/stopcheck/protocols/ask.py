"""A request, before any protocol has given it a shape."""

import json
import mimetypes
from dataclasses import dataclass
from typing import Any, NamedTuple

from stopcheck.spec.script import TOOL

FUNCTION_TOOLS = [{"type": "function", "function": TOOL}]


@dataclass(frozen=True, slots=True)
class Message:
    role: str  # "user", "assistant" or "tool"
    text: str
    images: tuple[str, ...] = ()  # URLs or data URLs
    tool_keys: str = "{}"  # tool_calls or tool_call_id as OpenAI has them, as JSON text


class Image(NamedTuple):
    media_type: str
    data: str | None  # base64, or None for an image that has to be fetched

    @classmethod
    def at(cls, url: str) -> "Image":
        head, marker, data = url.partition(";base64,")
        if marker and head.startswith("data:"):
            return cls(head.removeprefix("data:").partition(";")[0], data)
        return cls(mimetypes.guess_type(url.partition("?")[0])[0] or "image/jpeg", None)


@dataclass(frozen=True, slots=True)
class Ask:
    model: str
    prompt: str  # the last user message
    max_tokens: int
    stream: bool = False
    stop: str | tuple[str, ...] | None = None
    temperature: float | None = 0
    top_p: float | None = None
    choices: int = 1
    logprobs: bool = False
    tools: bool = False
    json: bool = False
    options: tuple[tuple[str, Any], ...] = ()
    system: str | None = None
    turns: tuple[Message, ...] = ()  # what comes before the prompt
    later: tuple[Message, ...] = ()  # tool turns that come after it
    images: tuple[str, ...] = ()  # beside the prompt
    prefill: str | None = None  # the start of the answer, for the model to continue
    suffix: str | None = None  # what follows the gap, in fill-in-the-middle
    schema: str | None = None  # JSON text, so that an Ask stays hashable
    extra: str | None = None  # JSON text, merged into the body last
    relayed: str | None = None  # a layer's own body, to be passed on with this model's name
    is_simultaneous: bool = False  # with others of its case, whatever the concurrency

    @property
    def wire_stop(self) -> str | list[str] | None:
        return list(self.stop) if isinstance(self.stop, tuple) else self.stop

    @property
    def wire_schema(self) -> Any:
        return None if self.schema is None else json.loads(self.schema)

    @property
    def conversation(self) -> list[Message]:
        """Every message but the system's, ending with the prefill if there is one."""
        prefill = [] if self.prefill is None else [Message("assistant", self.prefill)]
        return [*self.turns, Message("user", self.prompt, self.images), *self.later, *prefill]

    @property
    def conversation_with_system(self) -> list[Message]:
        system = [] if self.system is None else [Message("system", self.system)]
        return [*system, *self.conversation]
