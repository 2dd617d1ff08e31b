"""Client-side remedies for backends that get stop sequences wrong.

This module imports only the standard library, so it can be copied into another project.
"""

from collections.abc import AsyncGenerator, AsyncIterable, Generator, Iterable
from typing import Literal

__all__ = ["Ending", "StopFilter", "classify_finish", "strip_stop"]

Ending = Literal["complete", "tool_call", "partial"]


class StopFilter:
    """Applies stops to one stream of text, however that stream is split.

    It never shows any part of the match, and holds back only text that could still become one.
    Of overlapping stops the one that ends first wins, and on a tie the longest.
    """

    def __init__(self, stops: str | Iterable[str]) -> None:
        listed = {stops} if isinstance(stops, str) else set(stops)
        if "" in listed:
            raise ValueError("a stop cannot be empty")
        # A stop with another inside it never wins, so nothing is held for its sake.
        self._stops = [s for s in listed if not any(other in s[:-1] for other in listed)]
        self._prefixes = {stop[:size] for stop in self._stops for size in range(1, len(stop))}
        self._longest_prefix = max(map(len, self._prefixes), default=0)
        self._held = ""
        self._matched: str | None = None

    @property
    def matched(self) -> str | None:
        """The stop that ended the text, once one has."""
        return self._matched

    def feed(self, chunk: str) -> str:
        """Take the next piece, and return what is now safe to show. After a match, nothing is."""
        if self._matched is not None:
            return ""
        text, self._held = self._held + chunk, ""
        found = [(at + len(s), at, s) for s in self._stops if (at := text.find(s)) >= 0]
        if found:
            _, start, self._matched = min(found)
            return text[:start]
        for start in range(max(len(text) - self._longest_prefix, 0), len(text)):
            if text[start:] in self._prefixes:
                text, self._held = text[:start], text[start:]
                break
        return text

    def flush(self) -> str:
        """Return what is still held. Call it when the stream has ended."""
        held, self._held = self._held, ""
        return held

    def stream(self, chunks: Iterable[str]) -> Generator[str, None, None]:
        """Filter `chunks`, and read none past the match. Closing their source is up to you."""
        for chunk in chunks:
            if text := self.feed(chunk):
                yield text
            if self._matched is not None:
                return
        if text := self.flush():
            yield text

    async def astream(self, chunks: AsyncIterable[str]) -> AsyncGenerator[str, None]:
        """As `stream`, for an asynchronous source."""
        async for chunk in chunks:
            if text := self.feed(chunk):
                yield text
            if self._matched is not None:
                return
        if text := self.flush():
            yield text


def strip_stop(text: str, stops: str | Iterable[str]) -> str:
    """The text without a returned stop and whatever follows it."""
    return "".join(StopFilter(stops).stream([text]))


_OPENAI: dict[str, Ending] = {
    "stop": "complete",
    "tool_calls": "tool_call",
    "function_call": "tool_call",
}
_MISTRAL: dict[str, Ending] = {"stop": "complete", "tool_calls": "tool_call"}
_COHERE: dict[str, Ending] = {"COMPLETE": "complete", "STOP_SEQUENCE": "complete"}
_ENDINGS: dict[str, dict[str, Ending]] = {
    "openai-chat": _OPENAI,
    "openai-completions": _OPENAI,
    "mistral": _MISTRAL,
    "mistral-fim": _MISTRAL,
    "cohere-v1": _COHERE,
    "cohere-v2": {**_COHERE, "TOOL_CALL": "tool_call"},
    "anthropic": {"end_turn": "complete", "stop_sequence": "complete", "tool_use": "tool_call"},
    "gemini": {"STOP": "complete"},
    "ollama": {"stop": "complete"},
    "ollama-generate": {"stop": "complete"},
    "llama-cpp": {"eos": "complete", "word": "complete"},
    "bedrock": {"end_turn": "complete", "stop_sequence": "complete", "tool_use": "tool_call"},
}


def classify_finish(protocol: str, reason: str | None, *, has_tool_calls: bool = False) -> Ending:
    """What a finish reason means for the reply. A missing or unknown reason is `partial`.

    Gemini, Ollama and Cohere v1 end a tool call as they end an answer, so pass `has_tool_calls`.
    """
    if protocol not in _ENDINGS:
        raise ValueError(f"unknown protocol {protocol!r}; choose from {', '.join(_ENDINGS)}")
    ending = _ENDINGS[protocol].get(reason or "", "partial")
    return "tool_call" if ending == "complete" and has_tool_calls else ending
