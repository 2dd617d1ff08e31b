"""Runs against a simulated backend with no HTTP in between, for tests that need thousands."""

import contextlib
from unittest import mock

import httpx
from support import CASES, mock_target

from stopcheck.evidence.exchange import Trouble
from stopcheck.run import live as live_run
from stopcheck.run.runner import Run
from stopcheck.transport import backend
from stopcheck.transport.base import Received


class Direct:
    def __init__(self, respond):
        self.respond = respond

    def send(self, url, headers, body):
        try:
            response = self.respond(httpx.Request("POST", url, content=body))
        except httpx.TimeoutException as error:
            return Received(breakdown=Trouble("timeout", str(error)))
        except httpx.HTTPError as error:
            return Received(breakdown=Trouble("network", str(error)))
        received = Received(response.status_code, response.headers.multi_items())
        try:
            for chunk in response.stream:
                received.content += chunk
        except httpx.HTTPError as error:
            received.breakdown = Trouble("cut", str(error))
        return received

    def close(self):
        pass


@contextlib.contextmanager
def direct(respond):
    with (
        mock.patch.object(backend, "HttpTransport", return_value=Direct(respond)),
        mock.patch.object(backend, "FIRST_BACKOFF", 0),
    ):
        yield


def measure(respond, cases=CASES, baseline=None, **fields):
    with direct(respond):
        return live_run.measure(Run([mock_target(baseline, **fields)], cases).tasks()).results
