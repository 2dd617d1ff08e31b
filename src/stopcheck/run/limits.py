"""Not wearing out a service or a wallet: pacing, waiting when told to, and caps."""

import math
import re
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from email.utils import parsedate_to_datetime

# Asked to wait longer than this, a run gives up instead.
LONGEST_WAIT = 120.0
_UNITS = {"ms": 0.001, "s": 1.0, "m": 60.0, "h": 3600.0}
_RETRY_DELAY = re.compile(rb'"retryDelay"\s*:\s*"([\d.]+s)"')


class Allowance:
    """A number of requests that threads draw on. None is no limit."""

    def __init__(self, most: int | None) -> None:
        self.most, self.used = most, 0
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


class Pace:
    """Spaces one provider's requests evenly, and holds them all when it asks for a pause."""

    def __init__(self, per_minute: float | None, stopping: threading.Event) -> None:
        self._gap = 60 / per_minute if per_minute else 0.0
        self._next = 0.0
        self._stopping = stopping
        self._lock = threading.Lock()

    def pause(self, seconds: float) -> None:
        with self._lock:
            self._next = max(self._next, time.monotonic() + seconds)

    def wait_for_turn(self) -> None:
        while not self._stopping.is_set():
            with self._lock:
                early = self._next - time.monotonic()
                if early <= 0:
                    self._next = time.monotonic() + self._gap
                    return
            self._stopping.wait(early)


def _seconds(value: str) -> float | None:
    """A delay, written as seconds, as a duration like 1m30s, or as the moment that it ends."""
    if parts := re.findall(r"(\d+(?:\.\d+)?)(ms|s|m|h)", value):
        return sum(float(amount) * _UNITS[unit] for amount, unit in parts)
    with suppress(ValueError):
        number = float(value)
        epoch = number / 1000 if number > 1e12 else number
        return (epoch - time.time() if number > 1e9 else number) if math.isfinite(number) else None
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(value).timestamp() - time.time()
    return None


def asked_wait(status: int, received: Iterable[tuple[str, str]], content: bytes) -> float | None:
    """How long the service asks a client to wait, in whichever way it says so."""
    headers = dict(received)
    spellings = [headers.get("retry-after-ms", "") + "ms", headers.get("retry-after", "")]
    if status == 429:
        spellings += [match.decode() for match in _RETRY_DELAY.findall(content)]
        spellings.append(headers.get("x-ratelimit-reset", ""))
        spellings += [
            headers.get(f"x-ratelimit-reset-{budget}", "")
            for budget in ("requests", "tokens")
            if headers.get(f"x-ratelimit-remaining-{budget}", "0") == "0"
        ]
    waits = (wait for wait in map(_seconds, spellings) if wait is not None)
    return next((max(wait, 0.0) for wait in waits), None)
