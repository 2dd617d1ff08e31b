"""The reference server as a function from a request to a response. It does no I/O."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import httpx

from stopcheck.base.wording import suggestion
from stopcheck.errors import StopcheckError
from stopcheck.evidence.exchange import Exchange, Request
from stopcheck.server import dialects
from stopcheck.server.dialects.base import CREATED, Dialect, encoded, json_response
from stopcheck.server.misbehaviour import decoder
from stopcheck.server.model import Model
from stopcheck.server.query import Answer, Query, RefusalError
from stopcheck.spec.script import Piece

# The only headers that an exchange keeps. Any other may hold a key.
_KEPT_HEADERS = ("content-type", "accept")
# A prompt can ask for an ending that no text brings about, such as a failed generation.
_CHOSEN_FINISH = re.compile(r"<finish>(\w+)</finish>")
# Any model's name is served. This list has the keys that each protocol's clients look for.
_MODEL = {
    **dict.fromkeys(("id", "name", "model", "display_name", "owned_by"), "stopcheck"),
    "object": "model",
    "type": "base",
    "created": CREATED,
    "created_at": "2026-01-01T00:00:00Z",
    "capabilities": {"completion_chat": True},
    "endpoints": ["chat"],
    "supportedGenerationMethods": ["generateContent"],
}
_MODEL_LIST = {"object": "list", "data": [_MODEL], "models": [_MODEL], "has_more": False}


class Service:
    """`pieces` are the tokens that scripts may use. With a `dialect` it is that provider alone.

    `observe` gets each exchange before its response is sent. With `emits` the model writes
    those tokens, whatever it is asked.
    """

    def __init__(
        self,
        pieces: Iterable[Piece] = (),
        dialect: str | None = None,
        observe: Callable[[Exchange], None] | None = None,
        *,
        misbehaviour: Iterable[str] = (),
        emits: Sequence[Piece] | None = None,
    ) -> None:
        if dialect is not None and dialect not in dialects.DIALECTS:
            hint = suggestion(dialect, dialects.DIALECTS)
            raise StopcheckError(f"The reference server does not speak {dialect}. {hint}")
        self._dialects = dialects.ROUTES[dialect] if dialect else dialects.ALL_AT_ONCE
        self._model, self._observe = Model(pieces), observe
        self._decode, self._emits = decoder(misbehaviour), emits

    def __call__(self, request: httpx.Request) -> httpx.Response:
        if request.method == "GET" and request.url.path == "/health":
            return json_response(200, {"status": "ok"})
        if request.method == "GET" and request.url.path.endswith(("/models", "/api/tags")):
            return json_response(200, _MODEL_LIST)
        dialect, streamed = dialects.at_path(request.url.path, self._dialects), False
        try:
            if dialect is None or request.method != "POST":
                route = f"{request.method} {request.url.path}"
                raise RefusalError(f"There is no route {route}", status=404)
            query = read(dialect, request)
            pieces = self._model.write(query) if self._emits is None else self._emits
            answer = self._decode(pieces, query)
            if chosen := _CHOSEN_FINISH.search(query.prompt):
                answer.finish = chosen[1]
            response, streamed = write(dialect, query, [answer] * query.choices), query.stream
        except RefusalError as refusal:
            response = self.refuse(request, refusal)
        if self._observe and request.method == "POST":
            protocol = (dialect or self._dialects[0]).name
            self._observe(_exchange(protocol, streamed, request, response))
        return response

    def refuse(self, request: httpx.Request, refusal: RefusalError) -> httpx.Response:
        dialect = dialects.at_path(request.url.path, self._dialects) or self._dialects[0]
        return dialect.error(refusal)


def read(dialect: Dialect, request: httpx.Request) -> Query:
    try:
        body = json.loads(request.content)
    except (ValueError, RecursionError) as error:
        raise RefusalError(f"The body is not JSON: {error}") from None
    if not isinstance(body, dict):
        raise RefusalError("The body is not a JSON object")
    query = dialect.read(body, request.url)
    return replace(query, body=body, accept=request.headers.get("accept", ""))


def write(dialect: Dialect, query: Query, answers: Sequence[Answer]) -> httpx.Response:
    def escape(data: bytes) -> bytes:
        for character in dialect.escaped:
            data = data.replace(character.encode(), b"\\u%04x" % ord(character))
        return data

    if not query.stream:
        body = escape(encoded(dialect.whole(query, answers)))
        return httpx.Response(200, headers={"content-type": "application/json"}, content=body)
    stream = dialect.stream(query, answers)
    frames = [escape(frame) for frame in stream.frames]
    return httpx.Response(200, headers={"content-type": stream.content_type}, content=frames)


def content(response: httpx.Response) -> bytes:
    """A response's bytes. Unlike `read`, this leaves its stream to be sent."""
    assert isinstance(response.stream, Iterable)
    return b"".join(response.stream)


def _exchange(
    protocol: str, streamed: bool, request: httpx.Request, response: httpx.Response
) -> Exchange:
    # The port differs from run to run, and the query string may hold a key.
    sent = Request(
        f"http://127.0.0.1{request.url.path}",
        {name: request.headers[name] for name in _KEPT_HEADERS if name in request.headers},
        request.content.decode(errors="replace"),
    )
    headers = {"content-type": response.headers["content-type"]}
    return Exchange(protocol, streamed, sent, response.status_code, headers, content(response))
