"""Posting an alert. The address is a secret, so no message here repeats it."""

import os
import re
from dataclasses import dataclass, field
from typing import Self

import httpx

from stopcheck.errors import StopcheckError

_TIMEOUT = 15


@dataclass(frozen=True)
class Webhook:
    variable: str
    url: httpx.URL = field(repr=False)

    @classmethod
    def from_environment(cls, variable: str) -> Self:
        if not re.fullmatch(r"[A-Za-z_]\w*", variable, re.A):
            raise StopcheckError("--notify-env takes a variable's name, and not the URL itself.")
        if not (value := os.environ.get(variable, "").strip()):
            raise StopcheckError(f"--notify-env: the environment variable {variable} is not set.")
        try:
            url = httpx.URL(value)
        except httpx.InvalidURL:
            url = httpx.URL()
        if url.scheme not in ("http", "https") or not url.host:
            raise StopcheckError(f"--notify-env: {variable} does not hold an http or https URL.")
        return cls(variable, url)

    def post(self, text: str) -> str | None:
        """Returns what went wrong, if anything."""
        try:
            # The status is all that matters, and a body might never end.
            with httpx.stream("POST", self.url, json={"text": text}, timeout=_TIMEOUT) as response:
                return None if response.is_success else f"HTTP {response.status_code}"
        except (httpx.HTTPError, OSError, ValueError) as error:
            return type(error).__name__
