"""HTTP with a deadline and a size limit on every request."""

import socket
import ssl
import threading
import time
from contextlib import closing, suppress
from dataclasses import replace
from queue import LifoQueue
from typing import Any

import httpx

from stopcheck import __version__
from stopcheck.base.compression import inflated
from stopcheck.errors import StopcheckError
from stopcheck.evidence.exchange import Trouble
from stopcheck.transport.base import CLOSED, MOST_BYTES, TOO_LARGE, Received, timed_out

_WATCH_INTERVAL = 0.05
_OWN_HEADERS = {"user-agent": f"stopcheck/{__version__}", "accept-encoding": "identity"}


class _Connection:
    """One client with one connection, so that its socket is known and can be cut."""

    def __init__(self, client: httpx.Client, timeout: float) -> None:
        self.client = client
        self.extensions = {"trace": self.trace, "timeout": httpx.Timeout(timeout).as_dict()}
        self.socket: socket.socket | None = None
        self.deadline: float | None = None

    def trace(self, event: str, info: dict[str, Any]) -> None:
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            self.socket = info["return_value"].get_extra_info("socket")

    def cut(self) -> None:
        if self.socket:
            with suppress(OSError):
                socket.socket.shutdown(self.socket, socket.SHUT_RDWR)


class HttpTransport:
    """httpx times each read, so a peer that trickles could keep a request open for ever."""

    def __init__(self, url: str, size: int, timeout: float, *, use_proxy: bool) -> None:
        self._timeout = timeout
        try:
            # Loading the certificates is slow, and plain HTTP needs none.
            secure = url.lower().startswith("https")
            trust = (
                httpx.create_ssl_context() if secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            )
            self._connections = [
                _Connection(httpx.Client(verify=trust, trust_env=use_proxy), timeout)
                for _ in range(size)
            ]
        except (OSError, ValueError, ImportError, httpx.InvalidURL) as error:
            raise StopcheckError(
                f"The proxy or certificate settings cannot be used ({type(error).__name__}). "
                "Check HTTPS_PROXY, ALL_PROXY, SSL_CERT_FILE and SSL_CERT_DIR. "
                "A SOCKS proxy needs `pip install httpx[socks]`."
            ) from error
        self._idle: LifoQueue[_Connection] = LifoQueue()
        for connection in self._connections:
            self._idle.put(connection)
        self._closed = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        while not self._closed.wait(_WATCH_INTERVAL):
            for connection in self._connections:
                if (deadline := connection.deadline) is not None and time.monotonic() > deadline:
                    connection.cut()

    def close(self) -> None:
        self._closed.set()
        for connection in self._connections:
            connection.cut()
            connection.client.close()

    def get(self, url: str, headers: dict[str, str] | None = None) -> Received:
        return self.send(url, headers or {}, b"", "GET")

    def send(
        self, url: str, headers: dict[str, str], body: bytes, method: str = "POST"
    ) -> Received:
        connection = self._idle.get()
        deadline = connection.deadline = time.monotonic() + self._timeout
        try:
            if self._closed.is_set():
                return Received(breakdown=CLOSED)
            received = _request(connection, method, url, headers, body)
        finally:
            connection.deadline = None
            self._idle.put(connection)
        if time.monotonic() >= deadline:
            received.breakdown = timed_out(self._timeout)
        return received


def _request(
    connection: _Connection, method: str, url: str, headers: dict[str, str], body: bytes
) -> Received:
    received = Received()
    content = bytearray()
    encoding = ""
    try:
        # Built apart from the client, a request carries none of the cookies that it was given.
        request = httpx.Request(
            method,
            url,
            headers=_OWN_HEADERS | headers,
            content=body,
            extensions=connection.extensions,
        )
        # httpx follows no redirect unless told to, so a key never travels to another host.
        with closing(connection.client.send(request, stream=True)) as response:
            received.status = response.status_code
            received.headers = response.headers.multi_items()
            encoding = ", ".join(v for name, v in received.headers if name == "content-encoding")
            assert isinstance(response.stream, httpx.SyncByteStream)
            for chunk in response.stream:
                content += chunk
                if len(content) > MOST_BYTES:
                    return replace(received, breakdown=TOO_LARGE)
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        cause = f"{type(error).__name__}: {error}"
        if received.status:
            received.breakdown = Trouble("cut", f"the reply broke off ({cause})")
        else:
            received.breakdown = Trouble("network", f"no reply ({cause})")
    received.content = bytes(content)
    return _inflated(received, encoding) if encoding else received


def _inflated(received: Received, encoding: str) -> Received:
    try:
        content = inflated(received.content, encoding, MOST_BYTES + 1)
    except ValueError as error:
        garbled = Trouble("malformed", str(error))
        return replace(received, content=b"", breakdown=received.breakdown or garbled)
    if len(content) > MOST_BYTES:
        return replace(received, content=b"", breakdown=TOO_LARGE)
    return replace(received, content=content)
