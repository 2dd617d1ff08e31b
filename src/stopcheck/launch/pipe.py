"""The transport to an adapter: a process that answers one request at a time on its pipes."""

import json
import os
import selectors
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack

from stopcheck.base.visible import quoted, shortened
from stopcheck.config.providers import Provider
from stopcheck.errors import MalformedReplyError, StopcheckError
from stopcheck.evidence.exchange import Trouble
from stopcheck.launch.process import Running
from stopcheck.protocols import stdio
from stopcheck.protocols.base import Reply
from stopcheck.transport.base import CLOSED, MOST_BYTES, TOO_LARGE, Received, timed_out

_POLL = 0.1  # how long a `close` from another thread may go unnoticed
# How long to listen after the last line. Anything more would be taken for the next reply.
_EXTRA_OUTPUT_WAIT = 0.002
_FIRST_EXTRA_OUTPUT_WAIT = 0.05
_LEAST_START_TIMEOUT = 20
_CRASHED = Trouble("crashed", "the adapter ended before it had replied")


def _never_answered(seconds: float) -> Trouble:
    advice = "It has to end each reply with a finish line, and flush its output"
    return Trouble("timeout", f"the adapter gave no whole reply within {seconds:g} s. {advice}")


class PipeTransport:
    """After any breakdown the process is ended, and the next request starts a new one.

    Until some request has been answered, a breakdown means that the adapter does not work at
    all. That is raised, as for an engine that does not start.
    """

    def __init__(
        self, start: Callable[[], AbstractContextManager[Running]], provider: Provider
    ) -> None:
        self._start = start
        self._timeout = provider.timeout
        # An adapter does not say when it is up, so its first reply gets this much more time.
        self._start_timeout = max(provider.timeout, _LEAST_START_TIMEOUT)
        if provider.launch and "wait" in provider.launch.model_fields_set:
            self._start_timeout = provider.launch.wait
        self._process = ExitStack()
        self._lock = threading.Lock()
        self._closed = False
        self._has_answered = False
        self._just_started = True
        self._alive = True
        self.running = self._process.enter_context(start())

    def close(self) -> None:
        self._closed = True
        with self._lock:
            self._end()

    def send(self, url: str, headers: dict[str, str], body: bytes) -> Received:
        # As ASCII, a request is one line whatever the adapter's locale or idea of a line end.
        line = json.dumps(json.loads(body)).encode() + b"\n"
        with self._lock:
            received = self._ask(line)
            trouble = received.breakdown
            if trouble and trouble.cause != "timeout" and not self._has_answered:
                received = self._ask(line)
            if received.breakdown and not (self._has_answered or self._closed):
                message = received.breakdown.message
                raise StopcheckError(message[0].upper() + message[1:])
        return received

    def _end(self) -> None:
        self._alive = False
        self._process.close()

    def _ask(self, line: bytes) -> Received:
        if self._closed:
            return Received(breakdown=CLOSED)
        # Restart an adapter that has ended, or that printed something between requests.
        if not self._alive or (not self._just_started and self._read(0) is not None):
            self._end()
            self.running = self._process.enter_context(self._start())
            self._just_started = True
            self._alive = True
        began = time.monotonic()
        content = bytearray()
        trouble = self._send_and_read(line, content)
        if trouble is None:
            if not self._has_answered:
                self._start_timeout = 1 + 2 * (time.monotonic() - began)
            self._has_answered = True
            self._just_started = False
            return Received(200, [], bytes(content))
        self.running.kill()
        if trouble is not CLOSED:
            trouble = Trouble(trouble.cause, str(self.running.failure(trouble.message)))
        self._end()
        start = shortened(content.decode(errors="replace"), 1000)
        return Received(content=start.encode(), breakdown=trouble)

    def _send_and_read(self, unsent: bytes, content: bytearray) -> Trouble | None:
        timeout = self._timeout
        if self._just_started:
            timeout += self._start_timeout
        deadline = time.monotonic() + timeout
        reply = Reply()
        read_to = 0
        while not reply.terminated:
            if self._closed:
                return CLOSED
            if time.monotonic() > deadline:
                return timed_out(self._timeout) if self._has_answered else _never_answered(timeout)
            unsent = self._write(unsent)
            chunk = self._read(_EXTRA_OUTPUT_WAIT if unsent else _POLL)
            content += chunk or b""
            if len(content) > MOST_BYTES:
                return TOO_LARGE
            # At the end of the output, the last line needs no newline.
            end = len(content) if chunk == b"" else content.rfind(b"\n", read_to) + 1
            try:
                for line in bytes(content[read_to:end]).split(b"\n"):
                    stdio.read_line(line, reply)
            except MalformedReplyError as error:
                return Trouble("malformed", f"{error}. Only replies belong on its standard output")
            read_to = max(read_to, end)
            if chunk == b"" and not reply.terminated:
                return _CRASHED
        return self._check_no_more_output(bytes(content[read_to:]))

    def _check_no_more_output(self, unread: bytes) -> Trouble | None:
        wait = _FIRST_EXTRA_OUTPUT_WAIT if self._just_started else _EXTRA_OUTPUT_WAIT
        late = self._read(wait) or b""
        if extra := (unread + late).strip():
            shown = quoted(shortened(extra.decode(errors="replace"), 80))
            return Trouble("malformed", f"the adapter printed a line after its last: {shown}")
        return None

    def _write(self, unsent: bytes) -> bytes:
        """Never blocks, since an adapter that hangs may have stopped reading."""
        pipe, _ = self.running.pipes
        os.set_blocking(pipe, False)
        try:
            return unsent[os.write(pipe, unsent) :]
        except BlockingIOError:
            return unsent
        except BrokenPipeError:
            return b""

    def _read(self, timeout: float) -> bytes | None:
        """None if nothing came, and no bytes at the end of the output."""
        _, pipe = self.running.pipes
        with selectors.DefaultSelector() as selector:
            selector.register(pipe, selectors.EVENT_READ)
            return os.read(pipe, 1 << 16) if selector.select(timeout) else None
