"""HTTP with a deadline and a size limit on every request."""

import math
import socket
import ssl
import threading
import time
from collections import deque
from contextlib import suppress
from functools import cache
from queue import LifoQueue
from typing import Any

import httpx

from stopcheck import __version__
from stopcheck.errors import StopcheckError
from stopcheck.evidence.exchange import Trouble
from stopcheck.run.transport import CLOSED, MOST_BYTES, TOO_LARGE, Received, timed_out

_WATCH_INTERVAL = 0.05
_AT_ONCE = 0.003


class _NoCookies(httpx.Cookies):
    def extract_cookies(self, response: httpx.Response) -> None:
        """No cookie is ever sent back, and httpx is slow to look for them."""


class _Client(httpx.Client):
    cookies = _NoCookies()  # type: ignore[override]


class _Line:
    """One client with one connection, so that its socket is known and can be cut."""

    def __init__(self, client: httpx.Client) -> None:
        self.client = client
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
        self._durations = deque([math.inf], maxlen=16)
        self._parsed_url = cache(httpx.URL)
        try:
            # Loading the certificates is slow, and plain HTTP needs none.
            secure = url.startswith("https")
            trust = (
                httpx.create_ssl_context() if secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            )
            self._lines = [_Line(self._client(trust, use_proxy)) for _ in range(size)]
        except (OSError, ValueError, ImportError, httpx.InvalidURL) as error:
            raise StopcheckError(
                f"The proxy or certificate settings cannot be used ({type(error).__name__}). "
                "Check HTTPS_PROXY, ALL_PROXY, SSL_CERT_FILE and SSL_CERT_DIR. "
                "A SOCKS proxy needs `pip install httpx[socks]`."
            ) from error
        self._idle: LifoQueue[_Line] = LifoQueue()
        for line in self._lines:
            self._idle.put(line)
        self._closed = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def _client(self, trust: ssl.SSLContext, use_proxy: bool) -> httpx.Client:
        # httpx follows no redirect unless told to, so a key never travels to another host.
        return _Client(verify=trust, timeout=self._timeout, trust_env=use_proxy)

    def _watch(self) -> None:
        while not self._closed.wait(_WATCH_INTERVAL):
            for line in self._lines:
                if (deadline := line.deadline) is not None and time.monotonic() > deadline:
                    line.cut()

    @property
    def answers_at_once(self) -> bool:
        return min(self._durations.copy()) < _AT_ONCE

    def close(self) -> None:
        self._closed.set()
        for line in self._lines:
            line.cut()
            line.client.close()

    def send(self, url: str, headers: dict[str, str], body: bytes) -> Received:
        line = self._idle.get()
        deadline = line.deadline = time.monotonic() + self._timeout
        try:
            if self._closed.is_set():
                return Received(breakdown=CLOSED)
            received = self._post(line, url, headers, body)
        finally:
            line.deadline = None
            self._idle.put(line)
        self._durations.append(time.monotonic() - deadline + self._timeout)
        if time.monotonic() >= deadline:
            received.breakdown = timed_out(self._timeout)
        return received

    def _post(self, line: _Line, url: str, headers: dict[str, str], body: bytes) -> Received:
        received, content = Received(), bytearray()
        # Uncompressed, the size limit holds before anything is inflated.
        sent = {"user-agent": f"stopcheck/{__version__}", "accept-encoding": "identity", **headers}
        timeouts = line.client.timeout.as_dict()
        extensions = {"trace": line.trace, "timeout": timeouts}
        try:
            request = httpx.Request(
                "POST", self._parsed_url(url), headers=sent, content=body, extensions=extensions
            )
            response = line.client.send(request, stream=True)
            try:
                received.status = response.status_code
                received.headers = response.headers.multi_items()
                for chunk in response.iter_bytes():
                    content += chunk
                    if len(content) > MOST_BYTES:
                        del content[1000:]
                        received.breakdown = TOO_LARGE
                        break
            finally:
                response.close()
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            cause = f"{type(error).__name__}: {error}"
            if received.status:
                received.breakdown = Trouble("cut", f"the reply broke off ({cause})")
            else:
                received.breakdown = Trouble("network", f"no reply ({cause})")
        received.content = bytes(content)
        return received
