"""A provider's address and headers, twice: as sent, and as they may be shown."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import quote, urlsplit

from stopcheck.base.redaction import VARIABLE, Redactor
from stopcheck.config.providers import Provider, checked_url
from stopcheck.errors import StopcheckError
from stopcheck.protocols import PROTOCOLS

# Any other header that a user adds may be a credential, whatever it is called.
_HARMLESS_HEADER = re.compile(r"^(content-type|accept|user-agent)$|-(version|beta|referer|title)$")
_KEPT_HEADER = re.compile(r"content-type|retry-after(-ms)?")


@dataclass(frozen=True)
class Credentials:
    url: str
    shown_url: str
    headers: dict[str, str]
    shown_headers: dict[str, str]
    redactor: Redactor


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
        if not _HARMLESS_HEADER.search(name) and not VARIABLE.search(templates[name]):
            secrets.append(value)
            templates[name] = f"${{{name.upper().replace('-', '_')}}}"
    base = provider.url or ""  # an adapter has none
    for name in VARIABLE.findall(base):
        secrets.append(_variable(name))
        with suppress(ValueError):
            secrets.append(urlsplit(secrets[-1]).hostname or "")
    shown = base.replace("{model}", quote(provider.model, safe=""))
    try:
        address = url or (shown and checked_url(_expanded(shown)))
    except ValueError as error:
        raise StopcheckError(f"{provider.url}: {error}") from error
    return Credentials(address, shown, headers, templates, Redactor.of_header_values(secrets))
