"""Keeping keys, cookies and account ids out of everything that is stored or shown."""

import html
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self
from urllib.parse import quote, quote_plus, unquote

from stopcheck.base.secrets import KEY_SHAPE, names_a_secret, secrets_in_environment

REDACTED = b"[redacted]"
# In a reply, something this short is no secret, and replacing it would damage the text under test.
_LEAST_SECRET = 8
_ELLIPSIS = "…".encode()
_ACCOUNT_HEADER = re.compile(r"org|project|account")
_ACCOUNT_FIELD = re.compile(
    rb'("(?:user|account|org|organization|project|tenant|workspace|team)(?:_?id)?"\s*:\s*")'
    rb'(?:[^"\\]|\\.)+',
    re.I,
)
# Only in errors: a model's own text may look like any of these.
_ACCOUNT_IN_PROSE = re.compile(
    rb"\b(?:org|proj|user|acct|team|wrkspc)[-_](?=[a-z]*[A-Z\d])[A-Za-z\d]{6,}"
    rb"|\bprojects?(?:/|_number:)[\w-]+"
    rb"|\barn:aws[\w-]*:[\w-]*:[\w-]*:\d{12}:[\w+=,.@/:-]*"
    rb"|\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
    rb"|\b[\w.+-]{1,64}@[\w-]{1,63}\.[a-z.]{2,24}"
    rb"|[\w-]{0,16}\*{4,256}[\w-]{0,8}"  # a key shown with its middle masked
)


@dataclass(frozen=True)
class Redactor:
    secrets: tuple[str, ...]

    @classmethod
    def of_header_values(cls, values: Iterable[str]) -> Self:
        """A secret may be the whole value, follow a scheme like Bearer, or sit in a cookie."""
        parts = (
            part
            for value in values
            for part in (value, *value.split()[1:], *re.findall(r"=([^;=]+)", value))
        )
        return cls(tuple(sorted(set(filter(None, parts)), key=lambda part: (-len(part), part))))

    def reply(self, content: bytes, received: Iterable[tuple[str, str]] = ()) -> bytes:
        """`received` are response headers: a cookie or account id in one is a secret too."""
        secrets = [*self.secrets]
        for name, value in received:
            if name == "set-cookie":
                secrets.append(value.partition(";")[0].partition("=")[2])
            elif (names_a_secret(name) or _ACCOUNT_HEADER.search(name)) and "ratelimit" not in name:
                secrets.append(value)
        for secret in secrets:
            if len(secret) >= _LEAST_SECRET:
                for form in _spellings(secret):
                    content = content.replace(form, REDACTED)
        return _ACCOUNT_FIELD.sub(rb"\1" + REDACTED, content)

    def with_environment(self) -> "Redactor":
        inherited = (each for each in secrets_in_environment() if len(each) >= _LEAST_SECRET)
        return Redactor(tuple(sorted({*self.secrets, *inherited}, key=len, reverse=True)))

    def log(self, content: bytes) -> bytes:
        """For text that no model wrote. It may hold any key of this process, or an unknown one."""
        for secret in self.with_environment().secrets:
            # A short secret counts only as a whole word.
            pattern = rb"(?<!\w)%b(?!\w)" if len(secret) < _LEAST_SECRET else b"%b"
            for form in _spellings(secret):
                content = re.sub(pattern % re.escape(form), REDACTED, content)
                content = _without_shortened(form, content)
        return re.sub(KEY_SHAPE.pattern.encode(), REDACTED, content)

    def error(self, content: bytes) -> bytes:
        return _ACCOUNT_IN_PROSE.sub(REDACTED, self.log(content))

    def text(self, text: str) -> str:
        """A message that may quote anything."""
        return self.error(self.reply(text.encode(errors="replace"))).decode(errors="replace")


def _without_shortened(secret: bytes, content: bytes) -> bytes:
    """A quotation that was shortened may end inside the secret."""
    for start in re.findall(rb"(%b\S*?)%b" % (re.escape(secret[:4]), _ELLIPSIS), content):
        if secret.startswith(start):
            content = content.replace(start + _ELLIPSIS, REDACTED)
    return content


def _spellings(secret: str) -> tuple[bytes, ...]:
    """As a server may echo it: in JSON, in JSON inside JSON, in a URL or in a web page."""
    secret = secret.encode(errors="replace").decode()
    escaped = json.dumps(secret)[1:-1]
    in_json = [
        escaped,
        escaped.replace("/", "\\/"),
        re.sub("[<>&]", lambda match: f"\\u{ord(match[0]):04x}", escaped),  # as Go writes it
    ]
    forms = [secret, *in_json, *(json.dumps(form)[1:-1] for form in in_json), html.escape(secret)]
    forms += [quote(secret), quote(secret, safe=""), quote_plus(secret), unquote(secret)]
    return tuple(form.encode() for form in dict.fromkeys(forms))
