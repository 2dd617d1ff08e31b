"""What a layer calls, and which of its exchanges belong to which request."""

import json
import re
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace

import httpx

from stopcheck.errors import HaltedError, StopcheckError
from stopcheck.evidence.exchange import Exchange, sent_in
from stopcheck.protocols import sent
from stopcheck.protocols.ask import Ask
from stopcheck.protocols.refusals import document_in
from stopcheck.scripted import encoding
from stopcheck.server.dialects import DIALECTS, at_path
from stopcheck.server.loopback import BREAKS_OFF, Loopback
from stopcheck.server.query import RefusalError
from stopcheck.server.service import Service
from stopcheck.spec.script import Piece
from stopcheck.transport.backend import Backend
from stopcheck.transport.base import Received, Transport

_LETTER = f"[{encoding.ALPHABET}]"
_SCRIPT = re.compile(f"{_LETTER}{{{encoding.SLOTS * encoding.DIGITS}}}(?!{_LETTER})")
_MOST_KEPT = 4  # for one request, since a layer may retry without end


@dataclass(eq=False)
class _Waiting:
    """A request that the layer has not answered yet."""

    script: str
    stops: tuple[str, ...]
    exchanges: deque[Exchange]


class Upstream(Loopback):
    """The reference server, or in a stack a relay to the piece `behind`."""

    def __init__(self, dialect: str, pieces: Iterable[Piece], behind: Backend | None) -> None:
        self.behind = behind
        self.waiting: list[_Waiting] = []
        self._service = Service(pieces, dialect, self._observe)
        if behind:
            self._service.routes = (DIALECTS[dialect],)
        super().__init__(self._respond, self._service.refuse)

    def _respond(self, request: httpx.Request) -> httpx.Response:
        """The next piece is called as in a run of its own, with its address, model and key."""
        behind = self.behind
        body = document_in(request.content)
        fits = at_path(request.url.path, self._service.routes)
        if not (behind and fits and isinstance(body, dict)):
            return self._service(request)  # in a stack, it lists models or says what is wrong
        protocol = behind.provider.speaks
        model = behind.provider.model
        stream = bool(protocol.route and protocol.route.streams(request.url.path, body))
        limit = sent.read(protocol, body).limit or 0
        temperature = 0 if body.get("temperature") == 0 else None
        ask = Ask(model, "", limit, stream, temperature=temperature, relayed=json.dumps(body))
        try:
            exchange = behind.ask(ask)
        except HaltedError as error:
            # It may come from further in. The pieces in front have to learn of it too.
            behind.halt(str(error))
            return self.refuse(request, RefusalError(str(error)))
        except StopcheckError as error:
            behind.give_up(str(error))
            return self.refuse(request, RefusalError(str(error)))
        self._observe(exchange)
        return httpx.Response(
            exchange.status or 502,
            headers=exchange.headers,
            content=exchange.content.splitlines(keepends=True),
            extensions={BREAKS_OFF: True} if exchange.breakdown else {},
        )

    def _observe(self, exchange: Exchange) -> None:
        """Give the exchange to the waiting request whose script it holds, if there is one."""
        senders = [each for each in self.waiting.copy() if each.script in exchange.request.body]
        # Requests that go out together differ only in their stops.
        with_same_stops = [each for each in senders if each.stops == exchange.sent.stops]
        for sender in with_same_stops or senders:
            sender.exchanges.append(exchange)


@dataclass
class LayerTransport:
    """A transport to a layer, which adds to each reply what the layer asked of its upstream."""

    transport: Transport
    protocol: str
    upstream: Upstream

    def send(self, url: str, headers: dict[str, str], body: bytes) -> Received:
        text = body.decode()
        script = _SCRIPT.search(text)
        stops = sent_in(self.protocol, text).stops
        waiting = _Waiting(script[0] if script else "", stops, deque(maxlen=_MOST_KEPT))
        self.upstream.waiting.append(waiting)
        try:
            received = self.transport.send(url, headers, body)
        finally:
            self.upstream.waiting.remove(waiting)
        if (behind := self.upstream.behind) and behind.halted:
            raise StopcheckError(behind.fatal) if behind.fatal else HaltedError(behind.halted)
        return replace(received, upstream=tuple(waiting.exchanges))

    def close(self) -> None:
        self.transport.close()
