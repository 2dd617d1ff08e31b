"""The reference server as a function from a request to a response. It does no I/O."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from itertools import chain, repeat

import httpx

from stopcheck.base.wording import suggestion
from stopcheck.errors import StopcheckError
from stopcheck.evidence.exchange import Exchange, Request, Trouble
from stopcheck.server import dialects
from stopcheck.server.dialects.base import CREATED, Dialect, Stream, encoded, json_response
from stopcheck.server.loopback import BREAKS_OFF
from stopcheck.server.misbehaviour import MISBEHAVIOURS, checked, decoder, delivered
from stopcheck.server.model import Model
from stopcheck.server.query import Answer, Query, RefusalError
from stopcheck.spec.script import Piece

# The only headers that an exchange keeps. Any other may hold a key.
_KEPT_HEADERS = ("content-type", "accept")
# A prompt can ask for a misbehaviour, or for a finish reason that no text brings about.
_TOLD = re.compile(r"<(finish|upstream)>([\w-]+)</\1>")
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

    `observe` gets each exchange before its response is sent. Each answer takes the next of
    `emits` and of `finishes`, whatever is asked, and the last ones repeat.
    """

    def __init__(
        self,
        pieces: Iterable[Piece] = (),
        dialect: str | None = None,
        observe: Callable[[Exchange], None] | None = None,
        *,
        misbehaviour: Iterable[str] = (),
        emits: Sequence[Sequence[Piece] | None] = (None,),
        finishes: Sequence[str | None] = (None,),
    ) -> None:
        if dialect is not None and dialect not in dialects.DIALECTS:
            hint = suggestion(dialect, dialects.DIALECTS)
            raise StopcheckError(f"The reference server does not speak {dialect}. {hint}")
        self.routes = dialects.ROUTES[dialect] if dialect else dialects.ALL_AT_ONCE
        self._model = Model(pieces)
        self._observe = observe
        self._misbehaviour = checked(misbehaviour)
        self._emits = chain(emits, repeat(emits[-1]))
        self._finishes = chain(finishes, repeat(finishes[-1]))
        self._failed: set[tuple[str, str]] = set()  # the conversations that have failed once

    def __call__(self, request: httpx.Request) -> httpx.Response:
        if request.method == "GET" and request.url.path == "/health":
            return json_response(200, {"status": "ok"})
        if request.method == "GET" and request.url.path.endswith(("/models", "/api/tags")):
            return json_response(200, _MODEL_LIST)
        dialect = dialects.at_path(request.url.path, self.routes)
        streamed = False
        try:
            if dialect is None or request.method != "POST":
                route = f"{request.method} {request.url.path}"
                raise RefusalError(f"There is no route {route}", status=404)
            query = read(dialect, request)
            response = self._answer(dialect, query)
            streamed = query.stream
        except RefusalError as refusal:
            response = self.refuse(request, refusal)
        if self._observe and request.method == "POST":
            protocol = (dialect or self.routes[0]).name
            self._observe(_exchange(protocol, streamed, request, response))
        return response

    def _answer(self, dialect: Dialect, query: Query) -> httpx.Response:
        told = [word for _, word in _TOLD.findall(query.prompt)]
        names = self._misbehaviour.union(told)
        conversation = query.prompt, str(query.body.get("messages"))
        if "fails-once" in names and conversation not in self._failed:
            self._failed.add(conversation)
            raise RefusalError("The service is unavailable. Try again", status=503)
        emits = next(self._emits)
        finish = next(self._finishes)
        if emits is None:
            emits = self._model.write(query)
        answer = decoder(names)(emits, query)
        finishes = (word for word in told if word not in MISBEHAVIOURS)
        answer.finish = next(finishes, finish or answer.finish)
        return write(dialect, query, [answer] * query.choices, names)

    def refuse(self, request: httpx.Request, refusal: RefusalError) -> httpx.Response:
        dialect = dialects.at_path(request.url.path, self.routes) or self.routes[0]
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


def write(
    dialect: Dialect, query: Query, answers: Sequence[Answer], misbehaviour: Collection[str] = ()
) -> httpx.Response:
    answer = replace(answers[0], others=answers[1:])
    if query.stream:
        stream = dialect.stream(query, answer)
    else:
        stream = Stream("application/json", [encoded(dialect.whole(query, answer))])
    frames = stream.frames
    for character in dialect.escaped:
        frames = [each.replace(character.encode(), b"\\u%04x" % ord(character)) for each in frames]
    chunks = delivered(frames, dialect.name, misbehaviour)
    return httpx.Response(
        200,
        headers={"content-type": stream.content_type},
        content=frames[0] if chunks == frames and not query.stream else chunks,
        extensions={BREAKS_OFF: True} if "stream-cut" in misbehaviour else {},
    )


def content(response: httpx.Response) -> bytes:
    """A response's bytes. Unlike `read`, this leaves its stream to be sent."""
    assert isinstance(response.stream, Iterable)
    return b"".join(response.stream)


def _exchange(
    protocol: str, stream: bool, request: httpx.Request, response: httpx.Response
) -> Exchange:
    # The port differs from run to run, and the query string may hold a key.
    sent = Request(
        f"http://127.0.0.1{request.url.path}",
        {name: request.headers[name] for name in _KEPT_HEADERS if name in request.headers},
        request.content.decode(errors="replace"),
    )
    headers = {"content-type": response.headers["content-type"]}
    cut = Trouble("cut", "the reply broke off") if BREAKS_OFF in response.extensions else None
    return Exchange(protocol, stream, sent, response.status_code, headers, content(response), cut)
