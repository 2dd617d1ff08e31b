"""Which recorded calls are requests to a model, and in which protocol."""

import json
import re
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import unquote, urlsplit

from stopcheck.errors import FileError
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


def read(path: Path) -> list[Recorded | FileError | None]:
    """None stands for a call in a protocol that stopcheck does not speak."""
    return [_recorded(call) if isinstance(call, Call) else call for call in formats.read(path)]


def _recorded(call: Call) -> Recorded | None:
    try:
        url = urlsplit(call.url)
        body = json.loads(formats.inflated(call.request_body, call.request_headers))
    except (ValueError, RecursionError):
        return None
    if call.method != "POST" or not isinstance(body, dict):
        return None
    path = unquote(url.path).rstrip("/")
    for protocol, route in _candidates(f"{url.hostname}{path}", body):
        exchange = _exchange(protocol, call, route.streams(path, body))
        if not _is_foreign(exchange, route):
            return Recorded(call, exchange, body)
    return None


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
