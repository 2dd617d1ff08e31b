"""A provider's address and headers, twice: as sent, and as they may be shown."""

import base64
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from stopcheck.base.redaction import Redactor
from stopcheck.base.secrets import VARIABLE
from stopcheck.base.templates import (
    expanded,
    header_template,
    reachable_url,
    url_template,
    variable,
)
from stopcheck.config.launch import SHOWN_UPSTREAM
from stopcheck.config.providers import Provider
from stopcheck.errors import StopcheckError
from stopcheck.transport.sigv4 import Signer, needed_variables

HEADER_NAME = re.compile(r"[\w-]+", re.ASCII)
_FRAMING_HEADERS = ("content-length", "transfer-encoding")


class Address(NamedTuple):
    sent: str
    shown: str
    secrets: list[str]


@dataclass(frozen=True)
class Credentials:
    url: str
    shown_url: str
    headers: dict[str, str]
    shown_headers: dict[str, str]
    redactor: Redactor
    account: str | None = None  # what the provider counts its rate limit by
    signer: Signer | None = None

    def for_request(self, method: str, url: str, body: bytes) -> tuple[dict[str, str], Redactor]:
        """The headers to send, and what redacts the reply."""
        if self.signer is None:
            return self.headers, self.redactor
        headers, secrets = self.signer.sign(method, url, self.headers, body)
        return headers, Redactor.of_header_values([*self.redactor.secrets, *secrets])


def variables(provider: Provider) -> list[str]:
    """The environment variables that the provider needs, its key first."""
    texts = [*_header_templates(provider).values(), provider.url]
    names = [name for text in texts for name in VARIABLE.findall(text)]
    signing = needed_variables() if provider.auth == "sigv4" else []
    return list(dict.fromkeys([*signing, *names]))


def resolve(
    provider: Provider,
    url: str | None = None,
    upstream: str | None = None,
    other_secrets: Iterable[str] = (),
) -> Credentials:
    """`url` is where a launched engine really listens, and `upstream` the server behind a layer."""
    other_secrets = [*other_secrets, *provider.secrets]
    if not provider.speaks.over_http:
        return Credentials(
            "", f"{provider.protocol}:", {}, {}, Redactor.of_header_values(other_secrets)
        )
    sent_url, shown_url, secrets = address(provider, url)
    headers = {}
    shown_headers = {}
    keys: list[str] = []
    for name, template in _header_templates(provider).items():
        headers[name] = expanded(template).replace("{upstream}", upstream or SHOWN_UPSTREAM)
        _check_header(name, headers[name])
        keys += map(variable, VARIABLE.findall(template))
        if template.startswith("{upstream}"):
            shown_headers[name] = template.replace("{upstream}", SHOWN_UPSTREAM)
        else:
            shown_headers[name], hidden = header_template(name, template)
            secrets += hidden
    signer = Signer(sent_url) if provider.auth == "sigv4" else None
    if signer:
        shown_headers["authorization"] = "${AWS_SIGV4_SIGNATURE}"
    return Credentials(
        sent_url,
        shown_url,
        headers,
        shown_headers,
        Redactor.of_header_values([*keys, *secrets, *other_secrets]),
        signer.account if signer else next(iter(keys), None),
        signer,
    )


def _header_templates(provider: Provider) -> dict[str, str]:
    protocol = provider.speaks
    templates = {"content-type": "application/json", **protocol.headers}
    if provider.key_env and provider.auth == "key":
        header = (provider.key_header or protocol.key_header).lower()
        scheme = "Bearer " if header == "authorization" else ""
        templates[header] = f"{scheme}${{{provider.key_env}}}"
    return templates | {name.lower(): value.strip() for name, value in provider.headers.items()}


def _check_header(name: str, value: str) -> None:
    if not HEADER_NAME.fullmatch(name):
        # The name is not repeated, since a missing colon can put the key in it.
        raise StopcheckError("A header's name may hold only letters, digits and hyphens.")
    if name in _FRAMING_HEADERS:
        raise StopcheckError(f"Leave out the header {name}: it depends on each request's body.")
    if not (value.isascii() and value.isprintable()):
        raise StopcheckError(f"The header {name} holds a character that HTTP does not allow.")


def address(provider: Provider, launched: str | None = None) -> Address:
    model = quote(provider.model, safe="")
    shown = url_template(provider.url, [provider.model]).shown.replace("{model}", model)
    values = [variable(name) for name in VARIABLE.findall(provider.url)]
    try:
        sent = reachable_url(launched or expanded(provider.url.replace("{model}", model)))
    except ValueError as error:
        raise StopcheckError(f"{shown}: {error}.") from None
    parts = urlsplit(sent)
    secrets = [*values, *url_template(sent, [provider.model]).secrets]
    if parts.hostname and parts.hostname not in shown.lower() and not launched:
        secrets.append(parts.hostname)
    if parts.username or parts.password:
        login = unquote(f"{parts.username}:{parts.password or ''}")
        secrets.append(base64.b64encode(login.encode(errors="replace")).decode())
    return Address(sent, shown, secrets)
