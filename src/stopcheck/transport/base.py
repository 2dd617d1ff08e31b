"""How a request reaches a backend. HTTP is one way, and an adapter's pipe is another."""

from dataclasses import dataclass, field
from typing import Protocol

from stopcheck.evidence.exchange import Exchange, Trouble

MOST_BYTES = 4 << 20


@dataclass
class Received:
    """A reply, unread. A transport that has no statuses gives 200 for any answer."""

    status: int = 0
    headers: list[tuple[str, str]] = field(default_factory=list)  # names in lower case
    content: bytes = b""
    breakdown: Trouble | None = None  # why the bytes are missing or not whole
    upstream: tuple[Exchange, ...] = ()  # what a layer asked of the server behind it


class Transport(Protocol):
    def send(self, url: str, headers: dict[str, str], body: bytes) -> Received:
        """Send one request, once. Several threads call this at a time.

        It ends within the provider's timeout and reads at most MOST_BYTES. Whatever goes wrong
        on the way is returned as a breakdown, and never raised.
        """

    def close(self) -> None:
        """End every `send` that is under way. Any thread may call this, and more than once."""


def timed_out(seconds: float) -> Trouble:
    return Trouble("timeout", f"no whole reply within {seconds:g} s")


TOO_LARGE = Trouble("too-large", f"the reply is larger than {MOST_BYTES >> 20} MB")
CLOSED = Trouble("network", "the run has ended")
