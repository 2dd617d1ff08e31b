"""Rate limits, the pauses that a service asks for, and caps on requests."""

import math
import re
import threading
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from weakref import WeakValueDictionary

# Asked to wait longer than this, a run gives up instead.
LONGEST_WAIT = 120.0
MINUTE = 60.0
_POLL = 0.05
_UNITS = {"ms": 0.001, "s": 1.0, "m": 60.0, "h": 3600.0}
_DELAY_IN_BODY = re.compile(
    rb'(?:"retryDelay"\s*:\s*"|(?:try again|retry) (?:in|after) )'
    rb"((?:[\d.]{1,12} ?(?:ms|s|m|h)){1,3})",
    re.I,
)
_BY_THE_MINUTE = re.compile(rb"per.?min|/ ?min|\b[TR]PM\b|token", re.I)


class Allowance:
    """A number of requests that threads draw on. None is no limit."""

    def __init__(self, most: int | None) -> None:
        self.most = most
        self.used = 0
        self._lock = threading.Lock()

    @property
    def spent(self) -> bool:
        return self.most is not None and self.used >= self.most

    def take(self) -> bool:
        with self._lock:
            if self.spent:
                return False
            self.used += 1
            return True


@dataclass
class Turn:
    """One request, as it counts against a limit on tokens."""

    sent_at: float
    tokens: float  # the most that it can take, until its reply has said


class Pace:
    """Keeps requests within a rate, and holds them all when the provider asks for a pause."""

    def __init__(self) -> None:
        self._gap = 0.0
        self._most_tokens = math.inf
        self._next = 0.0
        self._turns: deque[Turn] = deque()
        self._lock = threading.Lock()

    def limit(self, requests_per_minute: float | None, tokens_per_minute: float | None) -> None:
        """Of several limits, the strictest holds."""
        with self._lock:
            self._gap = max(self._gap, MINUTE / (requests_per_minute or math.inf))
            self._most_tokens = min(self._most_tokens, tokens_per_minute or math.inf)

    def pause(self, seconds: float) -> None:
        with self._lock:
            self._next = max(self._next, time.monotonic() + seconds)

    def wait_for_turn(self, tokens: float, stopping: threading.Event) -> Turn:
        while not stopping.is_set():
            with self._lock:
                now = time.monotonic()
                if now >= self._next and self._has_room(tokens, now):
                    self._next = now + self._gap
                    turn = Turn(now, tokens)
                    if self._most_tokens < math.inf:
                        self._turns.append(turn)
                    return turn
                early = self._next - now
            stopping.wait(early if early > 0 else _POLL)
        return Turn(time.monotonic(), 0)

    def _has_room(self, tokens: float, now: float) -> bool:
        while self._turns and self._turns[0].sent_at <= now - MINUTE:
            self._turns.popleft()
        used = sum(turn.tokens for turn in self._turns)
        # A request that is over the limit by itself is sent once the last minute is empty.
        return not used or used + tokens <= self._most_tokens


_shared: WeakValueDictionary[str, Pace] = WeakValueDictionary()
_sharing = threading.Lock()


def pace_of(account: str | None) -> Pace:
    """A service counts by the key, so all who hold a Pace for one key hold the same."""
    with _sharing:
        return Pace() if account is None else _shared.setdefault(account, Pace())


def _seconds(value: str) -> float | None:
    """A delay, written as seconds, as a duration like 1m30s, or as the moment that it ends."""
    if parts := re.findall(r"(\d{1,12}(?:\.\d+)?) ?(ms|s|m|h)", value):
        return sum(float(amount) * _UNITS[unit] for amount, unit in parts)
    with suppress(ValueError):
        return _seconds_by_size(float(value))
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(value).timestamp() - time.time()
    return None


def _seconds_by_size(number: float) -> float | None:
    """Only its size tells a delay from a Unix time, in seconds or in milliseconds."""
    if not math.isfinite(number):
        return None
    if number > 1e12:
        return number / 1000 - time.time()
    if number > 1e9:
        return number - time.time()
    return number


def _spent_limit(headers: dict[str, str]) -> str:
    """Which of the two limits a 429 is about. Some tokens are usually left, only too few."""
    requests_left = headers.get("x-ratelimit-remaining-requests")
    if requests_left is None:
        return "tokens" if "x-ratelimit-reset-tokens" in headers else "requests"
    return "requests" if requests_left == "0" else "tokens"


def asked_wait(status: int, received: Iterable[tuple[str, str]], content: bytes) -> float | None:
    """How long the service asks a client to wait, in whichever way it says so."""
    headers = dict(received)
    spellings = [headers.get("retry-after-ms", "") + "ms", headers.get("retry-after", "")]
    if status == 429:
        spellings += [match.decode() for match in _DELAY_IN_BODY.findall(content)]
        spellings.append(headers.get("x-ratelimit-reset", ""))
        spellings.append(headers.get(f"x-ratelimit-reset-{_spent_limit(headers)}", ""))
    waits = (wait for wait in map(_seconds, spellings) if wait is not None)
    return next((max(wait, 0.0) for wait in waits), None)


def counts_by_the_minute(status: int, content: bytes) -> bool:
    """Whether a refusal is of a kind that only the next minute lifts."""
    return status in (413, 429) and _BY_THE_MINUTE.search(content) is not None
