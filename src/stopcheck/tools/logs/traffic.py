"""Which recorded calls are requests to a model, and in which protocol."""

import json
import re
from dataclasses import dataclass, replace
from urllib.parse import unquote, urlsplit

from stopcheck.evidence.exchange import Exchange, Request, Trouble
from stopcheck.protocols import PROTOCOLS, sent
from stopcheck.protocols.base import Protocol, Route
from stopcheck.protocols.values import Json
from stopcheck.tools.logs import formats
from stopcheck.tools.logs.formats import Call

_MODEL_IN_PATH = re.compile(r"/(?:models?|deployments)/([^/:]+)")


@dataclass(frozen=True)
class Recorded:
    """As it was recorded, keys and prompts included. `privacy` decides what may be shown."""

    call: Call
    exchange: Exchange
    body: Json
    has_request: bool = True  # a log may keep the reply alone

    @property
    def protocol(self) -> Protocol:
        return PROTOCOLS[self.exchange.protocol]

    @property
    def host(self) -> str:
        return urlsplit(self.call.url).netloc.rpartition("@")[2].lower().removesuffix(":443")

    @property
    def model(self) -> str:
        if isinstance(model := self.body.get("model"), str):
            return model
        in_path = _MODEL_IN_PATH.search(urlsplit(self.call.url).path)
        return unquote(in_path[1]) if in_path else ""

    @property
    def stops(self) -> tuple[str, ...]:
        return tuple(filter(None, sent.read(self.protocol, self.body).stops))


def recorded(call: Call) -> Recorded | None:
    """None for a call in a protocol that stopcheck does not speak."""
    try:
        body = json.loads(formats.inflated(call.request_body, call.request_headers))
    except (ValueError, RecursionError):
        return None
    return _by_url(call, body) if call.method == "POST" and isinstance(body, dict) else None


def logged(call: Call, body: Json, by_shape: Protocol | None) -> Recorded | None:
    """From a log that keeps parsed JSON, and perhaps no URL or no request."""
    try:
        urlsplit(call.url)
    except ValueError:
        call = call._replace(url="")
    found = _by_url(call, body, stream=False) if call.url else None
    if by_shape is None or (found and found.exchange.reply):
        return found
    route = by_shape.route
    has_request = bool(sent.read(by_shape, body).stops) or bool(
        route and not body.keys().isdisjoint(route.request_keys)
    )
    return Recorded(call, _exchange(by_shape, call, stream=False), body, has_request)


def _by_url(call: Call, body: Json, *, stream: bool | None = None) -> Recorded | None:
    try:
        url = urlsplit(call.url)
    except ValueError:
        return None
    path = unquote(url.path).rstrip("/")
    for protocol, route in _candidates(f"{url.hostname}{path}", body):
        exchange = _exchange(
            protocol, call, route.streams(path, body) if stream is None else stream
        )
        if not _is_foreign(exchange, route):
            return Recorded(call, exchange if url.hostname else _as_its_own(exchange), body)
    return None


def _as_its_own(exchange: Exchange) -> Exchange:
    """With no host to go by, a finish reason may show which of two like protocols this is."""
    finish = exchange.reply and exchange.reply.first.finish
    guess = PROTOCOLS[exchange.protocol]
    if not finish or finish in guess.finishes:
        return exchange
    alike = (it for it in PROTOCOLS.values() if it.read_whole is guess.read_whole)
    name = next((it.name for it in alike if finish in it.finishes), guess.name)
    return replace(exchange, protocol=name)


def _candidates(place: str, body: Json) -> list[tuple[Protocol, Route]]:
    """The protocols that this request fits, the closest first."""
    fits = []
    for protocol in PROTOCOLS.values():
        route = protocol.route
        if route is None or body.keys().isdisjoint(route.request_keys):
            continue
        path = re.search(f"(?:{route.path})$", place)
        if path and re.search(route.host, place):
            # A route that names the host is closer, and then one that matches more of the path.
            closeness = (bool(route.host), len(path[0]))
            fits.append((closeness, protocol, route))
    fits.sort(key=lambda fit: fit[0], reverse=True)
    return [(protocol, route) for _, protocol, route in fits]


def _exchange(protocol: Protocol, call: Call, stream: bool) -> Exchange:
    content = formats.inflated(call.body, call.headers)
    request = Request(call.url, {}, "")
    exchange = Exchange(protocol.name, stream, request, call.status, dict(call.headers), content)
    if not call.status or (call.status < 300 and not exchange.content.strip()):
        return replace(exchange, breakdown=Trouble("cut", "the recording holds no reply"))
    # A server may ignore `stream`, and a recorder may store what a stream adds up to.
    if exchange.reply is None or (stream and protocol.terminator and not exchange.reply.terminated):
        other = replace(exchange, stream=not stream)
        if other.reply and other.reply.first.finishes:
            return other
    return exchange


def _is_foreign(exchange: Exchange, route: Route) -> bool:
    """Whether the answer is JSON, and no error, yet has none of the keys of this protocol."""
    if exchange.trouble and exchange.trouble.cause not in ("malformed", "cut"):
        return False
    marks = (f'"{key}"'.encode() for key in route.reply_keys)
    return b'":' in exchange.content and not any(mark in exchange.content for mark in marks)
