"""The reference server as a pytest fixture, for testing code that reads replies."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

import pytest

Emits = str | Sequence[str | bytes]


@dataclass(frozen=True)
class StopServer:
    url: str
    requests: list[Any]  # the JSON body of each, in order


@pytest.fixture
def stop_server() -> Iterator[Callable[..., StopServer]]:
    """Starts a server that writes `emits` whatever it is asked, and applies the request's stops.

    stop_server(emits, misbehaviour=(), dialect=None, finish=None): `emits` is a text or a list of
    its tokens. A list of such lists, or of finish reasons, has one for each request in turn.
    """
    # Every run of pytest loads this module, and few use the server.
    from stopcheck.server.loopback import Loopback
    from stopcheck.server.model import tokens_of
    from stopcheck.server.service import Service

    def start(
        emits: Emits | Sequence[Emits] | None = None,
        *,
        misbehaviour: str | Sequence[str] = (),
        dialect: str | None = None,
        finish: str | Sequence[str | None] | None = None,
    ) -> StopServer:
        is_nested = any(isinstance(each, list | tuple) for each in emits or ())
        replies: Any = emits if is_nested else [emits]
        scripts = [None if reply is None else tokens_of(reply) for reply in replies]
        finishes = [finish] if isinstance(finish, str) else finish or [None]
        requests: list[Any] = []
        service = Service(
            dialect=dialect,
            observe=lambda exchange: requests.append(_parsed(exchange.request.body)),
            misbehaviour=[misbehaviour] if isinstance(misbehaviour, str) else misbehaviour,
            emits=scripts,
            finishes=finishes,
        )
        return StopServer(servers.enter_context(Loopback(service, service.refuse)).url, requests)

    with ExitStack() as servers:
        yield start


def _parsed(body: str) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        return body
