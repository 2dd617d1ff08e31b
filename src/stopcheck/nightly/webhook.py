"""Calling an alert's or a heartbeat's URL. It is a secret, so no message here repeats it."""

import json
import os
import re
from contextlib import closing
from dataclasses import dataclass, field
from typing import Self

from stopcheck.base.templates import reachable_url
from stopcheck.errors import StopcheckError
from stopcheck.transport.http import HttpTransport

TIMEOUT = 15


@dataclass(frozen=True)
class Webhook:
    variable: str
    url: str = field(repr=False)

    @classmethod
    def from_environment(cls, flag: str, variable: str | None) -> Self | None:
        if variable is None:
            return None
        if not re.fullmatch(r"[A-Za-z_]\w*", variable, re.A):
            raise StopcheckError(f"{flag} takes a variable's name, and not the URL itself.")
        if not (value := os.environ.get(variable, "").strip()):
            raise StopcheckError(f"{flag}: the environment variable {variable} is not set.")
        try:
            return cls(variable, reachable_url(value))
        except ValueError:
            raise StopcheckError(
                f"{flag}: {variable} does not hold an http or https URL."
            ) from None

    def call(self, text: str | None = None) -> str | None:
        """POST the text, or GET if there is none. Returns what went wrong, if anything."""
        try:
            transport = HttpTransport(self.url, 1, TIMEOUT, use_proxy=True)
        except StopcheckError as error:
            return str(error).rstrip(".")
        with closing(transport):
            if text is None:
                received = transport.get(self.url)
            else:
                body = json.dumps({"text": text}).encode()
                received = transport.send(self.url, {"content-type": "application/json"}, body)
        if received.status:  # whatever became of the body
            return None if 200 <= received.status < 300 else f"HTTP {received.status}"
        return f"no reply: {received.breakdown and received.breakdown.cause}"
