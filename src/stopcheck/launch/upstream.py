"""The reference server behind a layer, and which of its exchanges belong to which request."""

import re
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from stopcheck.evidence.exchange import Exchange, sent_in
from stopcheck.scripted import encoding
from stopcheck.server.loopback import Loopback
from stopcheck.server.service import Service
from stopcheck.spec.script import Piece
from stopcheck.transport.base import Received, Transport

_LETTER = f"[{encoding.ALPHABET}]"
_SCRIPT = re.compile(f"{_LETTER}{{{encoding.SLOTS * encoding.DIGITS}}}(?!{_LETTER})")
_MOST_KEPT = 4  # for one request, since a layer may retry without end


@dataclass(eq=False)
class _Waiting:
    """A request that the layer has not answered yet."""

    script: str
    stops: tuple[str, ...]
    exchanges: tuple[Exchange, ...] = ()


class Upstream(Loopback):
    def __init__(self, dialect: str, pieces: Iterable[Piece]) -> None:
        self._waiting: list[_Waiting] = []
        self._lock = threading.Lock()
        service = Service(pieces, dialect, self._observe)
        super().__init__(service, service.refuse)

    @contextmanager
    def waiting_for(self, protocol: str, body: str) -> Iterator[_Waiting]:
        script = _SCRIPT.search(body)
        waiting = _Waiting(script[0] if script else "", sent_in(protocol, body).stops)
        with self._lock:
            self._waiting.append(waiting)
        try:
            yield waiting
        finally:
            with self._lock:
                self._waiting.remove(waiting)

    def _observe(self, exchange: Exchange) -> None:
        """Give the exchange to the waiting request whose script it holds, if there is one."""
        body = exchange.request.body
        stops = sent_in(exchange.protocol, body).stops
        with self._lock:
            senders = [waiting for waiting in self._waiting if waiting.script in body]
            # Requests that go out together differ only in their stops.
            for sender in [waiting for waiting in senders if waiting.stops == stops] or senders:
                sender.exchanges = (*sender.exchanges, exchange)[-_MOST_KEPT:]


@dataclass
class LayerTransport:
    """A transport to a layer, which adds to each reply what the layer asked of its upstream."""

    transport: Transport
    protocol: str
    upstream: Upstream

    def send(self, url: str, headers: dict[str, str], body: bytes) -> Received:
        with self.upstream.waiting_for(self.protocol, body.decode()) as waiting:
            received = self.transport.send(url, headers, body)
        return replace(received, upstream=waiting.exchanges)

    def close(self) -> None:
        self.transport.close()
