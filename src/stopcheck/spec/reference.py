"""The reference rule: what a sound backend returns, given what the model writes."""

import codecs
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from stopcheck.spec.terms import Finish


class Match(NamedTuple):
    start: int
    end: int
    stop: str


@dataclass(frozen=True, slots=True)
class Expectation:
    """Offsets count characters of `unstopped`."""

    stops: tuple[str, ...]
    texts: tuple[str, ...]  # every sound text, the earliest end first
    finishes: tuple[Finish, ...]
    matches: tuple[Match, ...]  # the matches that may soundly win
    completed: tuple[Match, ...]  # all that the last generated token completes
    unstopped: str  # what the model writes within the limit
    bounds: tuple[int, ...]  # where each token of `unstopped` ends
    generated: int  # tokens up to and including the one that ends generation
    exact_tokens: bool  # whether `bounds` are the model's tokens, or only how its text came

    @property
    def text(self) -> str:
        return self.texts[0]

    @property
    def held(self) -> str:
        """The end of the text that a stream has to hold back as a stop's possible start."""
        return "" if self.matches else unfinished_tail(self.unstopped, self.stops)

    @property
    def holding_since(self) -> int:
        """Where the tokens begin that a stream may still be holding at the end.

        Some engines hold all unsent text for as long as each token ends in a stop's start.
        """
        reach = max(map(len, self.stops), default=0)
        ends = ((b, self.unstopped[max(b - reach, 0) : b]) for b in reversed(self.bounds))
        free = next((b for b, end in ends if not unfinished_tail(end, self.stops)), 0)
        return min(free, self.token_start(len(self.unstopped) - len(self.held)))

    @property
    def shape(self) -> tuple[bool, bool]:
        """How the text meets the stops, whatever its tokens: a match, held text, or neither."""
        return bool(self.matches), bool(self.held)

    @property
    def spans_tokens(self) -> bool:
        return any(m.start < bound < m.end for m in self.matches[:1] for bound in self.bounds)

    def token_start(self, offset: int) -> int:
        """Where the token that holds the character at `offset` begins."""
        return max((bound for bound in self.bounds if bound <= offset), default=0)


def unfinished_tail(text: str, stops: Sequence[str]) -> str:
    """The longest end of `text` that is a proper prefix of a stop."""
    longest = max(map(len, stops), default=0)
    openings = {stop[:1] for stop in stops}
    starts = range(max(len(text) - longest + 1, 0), len(text))
    tails = (text[start:] for start in starts if text[start] in openings)
    return next((t for t in tails if any(stop != t and stop.startswith(t) for stop in stops)), "")


def shared_start(one: str, other: str) -> int:
    """How many characters the two begin with alike."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


def occurrences(text: str, stops: Sequence[str]) -> Iterator[Match]:
    for stop in dict.fromkeys(stops):
        start = text.find(stop) if stop else -1
        while start >= 0:
            yield Match(start, start + len(stop), stop)
            start = text.find(stop, start + 1)


def first_match(text: str, stops: Sequence[str]) -> Match | None:
    """The one that ends first, and on a tie the longest."""
    starts = ((text.find(stop), stop) for stop in stops if stop)
    found = [Match(start, start + len(stop), stop) for start, stop in starts if start >= 0]
    return min(found, key=lambda match: (match.end, match.start), default=None)


def apply(
    pieces: Sequence[bytes],
    stops: Sequence[str],
    limit: int | None = None,
    *,
    min_tokens: int = 0,
    include_match: bool = False,
    exact_tokens: bool = True,
) -> Expectation:
    """Apply the rule to a model that writes `pieces` and then ends its turn.

    Without `exact_tokens` the pieces are only how the text was delivered, so any match that
    could win under some tokenisation is sound. An empty stop never matches: backends differ on
    it, so a case has to name variants.
    """
    allowed = pieces[:limit]
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    decoded = [*map(decoder.decode, allowed)]
    text = "".join(decoded)
    ends = [*accumulate(map(len, decoded))]
    stops = tuple(stops)
    bounds = tuple(ends)

    protected = ends[min(min_tokens, len(ends)) - 1] if min_tokens and ends else 0
    found = sorted(
        (match for match in occurrences(text, stops) if match.end > protected),
        key=lambda match: (match.end, match.start),
    )
    if not found:
        # A character that is cut short may be left out, or shown as up to one U+FFFD a byte.
        undecoded, _ = decoder.getstate()
        texts = tuple(text + "\ufffd" * count for count in range(len(undecoded) + 1))
        finishes = _natural_finishes(len(pieces), limit)
        return Expectation(stops, texts, finishes, (), (), text, bounds, len(allowed), exact_tokens)

    last_token = bisect_left(ends, found[0].end)
    completed = tuple(m for m in found if m.end <= ends[last_token] or not exact_tokens)
    sound = _may_win(completed, exact_tokens)
    texts = tuple(dict.fromkeys(text[: m.end if include_match else m.start] for m in sound))
    return Expectation(
        stops,
        texts,
        ("stop_sequence",),
        sound,
        completed,
        text,
        bounds,
        last_token + 1,
        exact_tokens,
    )


def _may_win(completed: Sequence[Match], exact_tokens: bool) -> tuple[Match, ...]:
    """Of matches in the order of their ends, those that end first or start first."""
    first = completed[0]
    earliest_start = min(match.start for match in completed)
    return tuple(
        match
        for match in completed
        if match.end == first.end
        or match.start == earliest_start
        or (not exact_tokens and match.start <= first.start)
    )


def _natural_finishes(length: int, limit: int | None) -> tuple[Finish, ...]:
    if limit is None or limit > length + 1:
        return ("end_of_turn",)
    # End of turn is itself a token: as the last one allowed, it is both endings at once.
    return ("end_of_turn", "length") if limit == length + 1 else ("length",)
