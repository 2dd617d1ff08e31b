"""Client-side remedies for backends that get stop sequences wrong.

This module imports only the standard library, so it can be copied into another project.
"""

import re
from collections.abc import AsyncGenerator, AsyncIterable, Generator, Iterable
from itertools import accumulate
from typing import Literal, NamedTuple

__all__ = ["Ending", "Repaired", "StopFilter", "classify_finish", "repair", "strip_stop"]

Ending = Literal["complete", "tool_call", "partial"]


class _Automaton:
    """Aho-Corasick. A state is a prefix of a stop, and state 0 is the empty one."""

    def __init__(self, stops: Iterable[str]) -> None:
        self._next: list[dict[str, int]] = [{}]
        self.size = [0]  # the length of each state's prefix
        self.source = [""]  # a stop that begins with it
        for stop in stops:
            self._add(stop)
        self._shorter = [0] * len(self.size)  # its longest suffix that is a state too
        self.match: list[str | None] = [None] * len(self.size)  # the longest stop that ends it
        self._link()

    def _link(self) -> None:
        """Shorter prefixes first, since each state's links come from a shorter one's."""
        by_size = [0]
        for state in by_size:
            for character, child in self._next[state].items():
                shorter = self.step(self._shorter[state], character) if state else 0
                self._shorter[child] = shorter
                stop = self.source[child]
                self.match[child] = stop if len(stop) == self.size[child] else self.match[shorter]
                by_size.append(child)

    def _add(self, stop: str) -> None:
        state = 0
        for size, character in enumerate(stop, 1):
            state = self._next[state].setdefault(character, len(self.size))
            if state == len(self.size):
                self._next.append({})
                self.size.append(size)
                self.source.append(stop)
        self.source[state] = stop

    def step(self, state: int, character: str) -> int:
        while state and character not in self._next[state]:
            state = self._shorter[state]
        return self._next[state].get(character, 0)

    def finds_any(self, text: str) -> bool:
        return any(self.match[state] for state in accumulate(text, self.step, initial=0))


class StopFilter:
    """Applies stops to one stream of text, however that stream is split.

    It never shows any part of the match, and holds back only text that could still become one.
    Of overlapping stops the one that ends first wins, and on a tie the longest.
    Its time grows in step with the text and with the stops' total length.
    After a match it returns no more text, so call `reset` before you give it another stream.
    """

    def __init__(self, stops: str | Iterable[str]) -> None:
        listed = {stops} if isinstance(stops, str) else set(stops)
        if "" in listed:
            raise ValueError("a stop cannot be empty")
        automaton = _Automaton(listed)
        # A stop with another inside it never wins, so nothing is held for its sake.
        able = [stop for stop in listed if not automaton.finds_any(stop[:-1])]
        self._automaton = automaton if len(able) == len(listed) else _Automaton(able)
        self._first = re.compile("|".join({re.escape(stop[0]) for stop in able}) or "(?!)")
        self._state = 0  # its prefix is the text that is held
        self._matched: str | None = None

    @property
    def matched(self) -> str | None:
        """The stop that ended the text, once one has."""
        return self._matched

    def reset(self) -> None:
        """Start again for a new stream. The match, and any text that is held, are forgotten."""
        self._state = 0
        self._matched = None

    def feed(self, chunk: str | None) -> str:
        """Take the next piece, and return what is now safe to show. After a match, nothing is.

        None counts as no text: SDKs yield it for a chunk that holds only a role or a finish reason.
        """
        if not chunk or self._matched is not None:
            return ""
        automaton = self._automaton
        state = before = self._state
        read = 0
        while read < len(chunk) and self._matched is None:
            if not state:  # skip what no stop can begin with
                if (first := self._first.search(chunk, read)) is None:
                    read = len(chunk)
                    break
                read = first.start()
            state = automaton.step(state, chunk[read])
            read += 1
            self._matched = automaton.match[state]
        self._state = 0 if self._matched else state
        held = automaton.size[before]
        hidden = len(self._matched) if self._matched else automaton.size[state]
        safe = held + read - hidden  # characters of the held text and the chunk together
        return automaton.source[before][: min(safe, held)] + chunk[: max(safe - held, 0)]

    def flush(self) -> str:
        """Return what is still held. Call it when the stream has ended."""
        state = self._state
        self._state = 0
        return self._automaton.source[state][: self._automaton.size[state]]

    def stream(self, chunks: Iterable[str | None]) -> Generator[str, None, None]:
        """Filter `chunks`, and read none past the match. Closing their source is up to you."""
        for chunk in chunks:
            if text := self.feed(chunk):
                yield text
            if self._matched is not None:
                return
        if text := self.flush():
            yield text

    async def astream(self, chunks: AsyncIterable[str | None]) -> AsyncGenerator[str, None]:
        """As `stream`, for an asynchronous source."""
        async for chunk in chunks:
            if text := self.feed(chunk):
                yield text
            if self._matched is not None:
                return
        if text := self.flush():
            yield text


def strip_stop(text: str | None, stops: str | Iterable[str], *, matched: str | None = None) -> str:
    """The text without a returned stop and whatever follows it.

    `matched` is the stop that the backend says ended the reply. With it, the start of an earlier
    stop that overlaps that one is removed too.
    """
    listed = [stops] if isinstance(stops, str) else list(stops)
    return _kept(StopFilter(listed), text or "", matched if matched in listed else None)


def _kept(guard: StopFilter, text: str, following: str | None) -> str:
    """What is left of `text`, given the stop that followed it."""
    guard.reset()
    return "".join(guard.stream([text, following]))[: len(text)]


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
    "openai-responses": {"completed": "complete"},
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

    Gemini, Ollama, Cohere v1 and OpenAI's Responses route end a tool call as they end an answer,
    so pass `has_tool_calls`. For the Responses route, the reason is the reply's status.
    """
    if protocol not in _ENDINGS:
        raise ValueError(f"unknown protocol {protocol!r}; choose from {', '.join(_ENDINGS)}")
    ending = _ENDINGS[protocol].get(reason or "", "partial")
    return "tool_call" if ending == "complete" and has_tool_calls else ending


# Each protocol's finish reason for a stop, where it has one that a natural end does not share.
_ONLY_FOR_A_STOP = {
    "cohere-v1": "STOP_SEQUENCE",
    "cohere-v2": "STOP_SEQUENCE",
    "anthropic": "stop_sequence",
    "bedrock": "stop_sequence",
    "llama-cpp": "word",
}
_ALSO_FOR_A_STOP = {"gemini": "STOP", "openai-responses": "completed"}


class Repaired(NamedTuple):
    text: str
    reason: str | None  # the finish reason, in the protocol's own words
    doubtful: str  # the end of `text` that may be the start of a stop, if the reply cannot tell


def repair(
    protocol: str,
    text: str | None,
    reason: str | None,
    stops: str | Iterable[str],
    *,
    matched: str | None = None,
) -> Repaired:
    """The text and the finish reason as a sound backend gives them, as far as the reply shows.

    `matched` is the stop that the backend says ended the reply, if it names one. Text that never
    arrived cannot be repaired, and nor can the start of a stop that a stream sent too early.
    """
    ending = classify_finish(protocol, reason)
    listed = [stops] if isinstance(stops, str) else list(stops)
    text = text or ""
    for_a_stop = _ONLY_FOR_A_STOP.get(protocol)
    guard = StopFilter(listed)
    kept = _kept(guard, text, matched if matched in listed else None)
    if guard.matched is not None:
        stopped = for_a_stop or _ALSO_FOR_A_STOP.get(protocol, "stop")
        return Repaired(kept, reason if ending == "tool_call" else stopped, "")
    if ending != "complete" or (for_a_stop and reason != for_a_stop):
        return Repaired(text, reason, "")
    # Any of the stops may have ended it, and another that overlaps that one may have come first.
    start = max(len(text) - max(map(len, listed), default=0), 0)
    sizes = []
    for stop in listed:
        # A stop that would have matched earlier by itself is not the one that the backend found.
        if (text[start:] + stop).find(stop) == len(text) - start:
            sizes.append(start + len(_kept(guard, text[start:], stop)))
    if for_a_stop is None:  # or it ended by itself
        sizes.append(len(text))
    longest = max(sizes, default=len(text))
    return Repaired(text[:longest], reason, text[min(sizes, default=longest) : longest])
