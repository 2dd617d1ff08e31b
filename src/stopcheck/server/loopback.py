"""An HTTP server on 127.0.0.1, around a function from a request to a response."""

import contextlib
import socket
import threading
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

import httpx

from stopcheck.errors import StopcheckError
from stopcheck.server.dialects.base import json_response
from stopcheck.server.query import RefusalError

MOST_REQUEST_BYTES = 8 * 2**20
# An extension of a chunked response: the connection is closed before the body's end is marked.
BREAKS_OFF = "breaks_off"
# Raw bytes in place of a response go out as they are, and then the connection is closed.
Respond = Callable[[httpx.Request], httpx.Response | Iterable[bytes]]
Refuse = Callable[[httpx.Request, RefusalError], httpx.Response]


def _refuse_plainly(request: httpx.Request, refusal: RefusalError) -> httpx.Response:
    return json_response(refusal.status, {"error": {"message": str(refusal)}})


class Loopback(ThreadingTCPServer):
    """It serves from the moment that it is made. `refuse` answers a body that cannot be read."""

    allow_reuse_address = daemon_threads = True
    request_queue_size = socket.SOMAXCONN

    def __init__(self, respond: Respond, refuse: Refuse = _refuse_plainly, port: int = 0) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise StopcheckError(f"Cannot listen on port {port}: {error.strerror}.") from error
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.respond = respond
        self.refuse = refuse
        self.stopping = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def stop(self) -> None:
        self.stopping.set()
        self.shutdown()
        self.server_close()

    def __exit__(self, *exception: object) -> None:
        self.stop()


class _Handler(BaseHTTPRequestHandler):
    server: Loopback
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with contextlib.suppress(OSError):  # the caller hung up
            super().handle()

    def do_POST(self) -> None:
        if self.server.stopping.is_set():
            self.close_connection = True
            return
        url = self.path if "://" in self.path else self.server.url + self.path
        headers = [(key.encode(), value.encode("latin-1")) for key, value in self.headers.items()]
        request = partial(httpx.Request, self.command, headers=headers)
        try:
            head = request(url)
        except (httpx.InvalidURL, ValueError):
            self.send_error(400, "The path has to begin with a slash, and be part of a valid URL")
            return
        try:
            content = self._content()
        except RefusalError as refusal:
            self._send(self.server.refuse(head, refusal))
            self._drain()
            return
        self._send(self.server.respond(request(url, content=content)))

    do_GET = do_PUT = do_PATCH = do_DELETE = do_POST

    def _content(self) -> bytes:
        content = bytearray()
        try:
            for size in self._sizes():
                if size < 0:
                    raise ValueError(size)
                if len(content) + size > MOST_REQUEST_BYTES:
                    limit = f"{MOST_REQUEST_BYTES // 2**20} MB"
                    raise RefusalError(f"The request is larger than {limit}", status=413)
                content += self.rfile.read(size)
        except ValueError:
            raise RefusalError("The request's length is not a count of bytes") from None
        return bytes(content)

    def _sizes(self) -> Iterator[int]:
        """The size of each part of the body, which the caller has to read before the next."""
        if self.headers.get("transfer-encoding", "").lower() != "chunked":
            yield int(self.headers.get("content-length", 0))
            return
        while size := int(self.rfile.readline(80).partition(b";")[0], 16):
            yield size
            self.rfile.readline(2)
        self.rfile.readline(2)

    def _drain(self) -> None:
        """Closing with bytes unread would reset the connection, and lose the refusal."""
        self.close_connection = True
        self.connection.shutdown(socket.SHUT_WR)
        self.connection.settimeout(5)
        while self.rfile.read1(2**16):
            pass

    def _send(self, response: httpx.Response | Iterable[bytes]) -> None:
        if isinstance(response, httpx.Response):
            parts = _serialised(response)
            self.close_connection |= BREAKS_OFF in response.extensions
        else:
            parts = response
            self.close_connection = True
        for part in parts:
            if self.server.stopping.is_set():
                self.close_connection = True
                return
            self.wfile.write(part)

    def log_message(self, format: str, *args: Any) -> None:
        pass


def _serialised(response: httpx.Response) -> Iterable[bytes]:
    assert isinstance(response.stream, Iterable)
    headers = response.headers.copy()
    if "transfer-encoding" in headers:
        chunks = [b"%x\r\n%b\r\n" % (len(frame), frame) for frame in response.stream if frame]
        body = [*chunks, b"" if BREAKS_OFF in response.extensions else b"0\r\n\r\n"]
    else:
        body = [b"".join(response.stream)]
        headers["content-length"] = str(len(body[0]))
    lines = [f"HTTP/1.1 {response.status_code} {response.reason_phrase}".encode()]
    lines += [b"%b: %b" % header for header in headers.raw]
    return [b"\r\n".join([*lines, b"", body[0]]), *body[1:]]
