"""A provider's address and headers, twice: as sent, and as they may be shown."""

import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import quote, urlsplit

from stopcheck.errors import StopcheckError
from stopcheck.protocols import PROTOCOLS
from stopcheck.providers import SENSITIVE_NAME, VARIABLE, Provider, checked_url

REDACTED = b"[redacted]"
# Something this short is no secret, and replacing it would damage the text under test.
_LEAST_SECRET = 8
_KEPT_HEADER = re.compile(r"content-type|retry-after(-ms)?")
_ACCOUNT_FIELD = re.compile(
    rb'("(?:user|account|org|organization|project|tenant|workspace|team)(?:_?id)?"\s*:\s*")'
    rb'(?:[^"\\]|\\.)+',
    re.I,
)
# Only in errors: a model's own text may look like any of these.
_ACCOUNT_IN_PROSE = re.compile(
    rb"\b(?:org|proj|user|acct|team|wrkspc)[-_](?=[a-z]*[A-Z\d])[A-Za-z\d]{6,}"
    rb"|\bprojects?(?:/|_number:)[\w-]+"
    rb"|\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
    rb"|\b[\w.+-]{1,64}@[\w-]{1,63}\.[a-z.]{2,24}"
    rb"|[\w-]{0,16}\*{4,256}[\w-]{0,8}"  # a key shown with its middle masked
)


@dataclass(frozen=True)
class Credentials:
    url: str
    shown_url: str
    headers: dict[str, str]
    shown_headers: dict[str, str]
    secrets: tuple[str, ...]

    def redact(self, content: bytes, received: Iterable[tuple[str, str]] = ()) -> bytes:
        """`received` are response headers: a cookie or account id in one is a secret too."""
        secrets = [*self.secrets]
        for name, value in received:
            if name == "set-cookie":
                secrets.append(value.partition(";")[0].partition("=")[2])
            elif SENSITIVE_NAME.search(name) and "ratelimit" not in name:
                secrets.append(value)
        for secret in sorted(secrets, key=len, reverse=True):
            if len(secret) >= _LEAST_SECRET:
                escaped = json.dumps(secret)[1:-1]
                for form in (secret, escaped, escaped.replace("/", "\\/"), quote(secret, safe="")):
                    content = content.replace(form.encode(), REDACTED)
        return _ACCOUNT_FIELD.sub(rb"\1" + REDACTED, content)

    def redact_error(self, content: bytes) -> bytes:
        for secret in self.secrets:
            content = re.sub(rb"(?<!\w)%b(?!\w)" % re.escape(secret.encode()), REDACTED, content)
        return _ACCOUNT_IN_PROSE.sub(REDACTED, content)


def kept_headers(received: Iterable[tuple[str, str]]) -> dict[str, str]:
    return {name: value for name, value in received if _KEPT_HEADER.fullmatch(name)}


def _variable(name: str) -> str:
    value = os.environ.get(name, "").strip()
    if not value:
        raise StopcheckError(f"The environment variable {name} is not set.")
    return value


def _expanded(template: str) -> str:
    return VARIABLE.sub(lambda match: _variable(match[1]), template)


def resolve(provider: Provider, url: str | None = None) -> Credentials:
    """`url` is where a launched engine really listens."""
    protocol = PROTOCOLS[provider.protocol]
    templates = {"content-type": "application/json", **protocol.headers}
    if provider.key_env:
        header = (provider.key_header or protocol.key_header).lower()
        scheme = "Bearer " if header == "authorization" else ""
        templates[header] = f"{scheme}${{{provider.key_env}}}"
    templates |= {name.lower(): value for name, value in provider.headers.items()}
    headers = {name: _expanded(value) for name, value in templates.items()}
    secrets = [_variable(name) for text in templates.values() for name in VARIABLE.findall(text)]
    for name, value in headers.items():
        if not re.fullmatch(r"[\w-]+", name, re.A) or not (value.isascii() and value.isprintable()):
            raise StopcheckError(f"The header {name} holds a character that HTTP does not allow.")
        if SENSITIVE_NAME.search(name) and not VARIABLE.search(templates[name]):
            secrets += [value, *value.split()[1:], *re.findall(r"=([^;]+)", value)]
            templates[name] = f"${{{name.upper().replace('-', '_')}}}"
    for name in VARIABLE.findall(provider.url):
        secrets.append(_variable(name))
        with suppress(ValueError):
            secrets.append(urlsplit(secrets[-1]).hostname or "")
    shown = provider.url.replace("{model}", quote(provider.model, safe=""))
    try:
        address = url or checked_url(_expanded(shown))
    except ValueError as error:
        raise StopcheckError(f"{provider.url}: {error}") from error
    return Credentials(address, shown, headers, templates, tuple(filter(None, secrets)))
