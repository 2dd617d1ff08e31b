"""URLs and header values in a form that may be stored: each secret is a ${VARIABLE}."""

import os
import re
from collections.abc import Collection
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from stopcheck.base.secrets import VARIABLE, names_a_secret
from stopcheck.errors import StopcheckError

# Whatever these do not match may be a credential, whatever it is called.
_HARMLESS_HEADER = re.compile(
    r"^(content-type|accept(-encoding)?|user-agent)$|-(version|beta|referer|title|provider)$"
)
_HARMLESS_QUERY = re.compile(r"\$?(alt|beta|(api[-_])?version)", re.I)
_HARMLESS_STEP = re.compile(
    r"(?=.{0,15}$)(?!sk-|.*(key|secret))(v\d+)?([a-z]+([-_.][a-z]+)*-?)?\d{0,2}|\{model\}"
)
_HOST = re.compile(r"(\[.*\]|[^:]*)(:(\d*|\$?\{\w+\}))?")
_SCHEMES = ("bearer", "basic", "token", "key", "api-key", "apikey")
_HEADER_WORD = re.compile(r"(?P<name>[A-Za-z_][\w-]{0,15}=(?=[^\s;,=]))?(?P<value>[^\s;,]+)")


class Template(NamedTuple):
    shown: str
    secrets: list[str]  # what was taken out


def variable(name: str) -> str:
    value = os.environ.get(name, "").strip()
    if not value:
        raise StopcheckError(f"The environment variable {name} is not set.")
    return value


def expanded(template: str) -> str:
    return VARIABLE.sub(lambda match: variable(match[1]), template)


class _Hider:
    def __init__(self) -> None:
        self.secrets: list[str] = []
        self._names: list[str] = []

    def __call__(self, text: str, name: str) -> str:
        """`text` with a variable in place of each part that is not one already."""
        parts = VARIABLE.split(text)
        return "".join(
            f"${{{part}}}" if position % 2 else self._hidden(part, name)
            for position, part in enumerate(parts)
        )

    def _hidden(self, literal: str, name: str) -> str:
        if not re.search(r"\w", literal):
            return literal
        name = re.sub(r"\W|^(?=\d)", "_", name.upper(), flags=re.A)
        self.secrets.append(literal)
        self._names.append(name)
        uses = self._names.count(name)
        if uses > 1:
            name = f"{name}_{uses}"
        return f"${{{name}}}"


def header_template(name: str, value: str) -> Template:
    hide = _Hider()

    def word(match: re.Match[str]) -> str:
        if match.start() == 0 and match[0].lower() in _SCHEMES:
            return match[0]
        return (match["name"] or "") + hide(match["value"], name)

    if _HARMLESS_HEADER.search(name):
        return Template(value, [])
    shown = _HEADER_WORD.sub(word, value) if VARIABLE.search(value) else hide(value, name)
    return Template(shown, hide.secrets)


def url_template(url: str, harmless: Collection[str] = ()) -> Template:
    """Of a path, only short plain words are kept, and the steps named in `harmless`."""
    hide = _Hider()
    address, _, query = url.strip().partition("#")[0].partition("?")
    scheme, slashes, rest = address.partition("://") if "://" in address else ("", "", address)
    authority, *steps = rest.split("/")
    user, at, host = authority.rpartition("@")
    if not _HOST.fullmatch(host):  # a password with / ? or # in it has run over into the host
        return Template("${URL}", [url])

    def step(text: str) -> str:
        plain = _HARMLESS_STEP.fullmatch(text) or unquote(text) in harmless
        return text if plain else hide(text, "url_path")

    def pair(text: str) -> str:
        name, equals, value = text.partition("=")
        if not value.strip("="):
            return hide(text, "url_query")
        if _HARMLESS_QUERY.fullmatch(name):
            return text
        return name + equals + hide(value, f"url_{name}")

    login = ":".join(hide(part, "url_login") for part in user.split(":", 1))
    shown = "/".join([f"{scheme}{slashes}{login}{at}{host}", *map(step, steps)])
    if query:
        shown += "?" + "&".join(map(pair, query.split("&")))
    return Template(shown, hide.secrets)


def reachable_url(url: str) -> str:
    """No message repeats a part of the URL: a slip can put a password where the port belongs."""
    try:
        parts = urlsplit(url.strip())
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        raise ValueError("the URL's host or port cannot be read") from None
    if not sound:
        raise ValueError("the URL has to begin with http:// or https:// and name a host")
    return url.strip()


def checked_url(url: str) -> str:
    """A URL as a user may write it down."""
    parts = urlsplit(reachable_url(url))
    if parts.username or any(names_a_secret(name) for name, _ in parse_qsl(parts.query)):
        raise ValueError(
            "the URL holds a credential. Write ${VARIABLE} in its place, or use key_env."
        )
    return url.strip()
