"""Keeping keys, cookies and account ids out of everything that is stored or shown."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self
from urllib.parse import quote

REDACTED = b"[redacted]"
# In a reply, something this short is no secret, and replacing it would damage the text under test.
_LEAST_SECRET = 8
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
        return cls(tuple(sorted(filter(None, parts), key=len, reverse=True)))

    def reply(self, content: bytes, received: Iterable[tuple[str, str]] = ()) -> bytes:
        """`received` are response headers: a cookie or account id in one is a secret too."""
        secrets = [*self.secrets]
        for name, value in received:
            if name == "set-cookie":
                secrets.append(value.partition(";")[0].partition("=")[2])
            elif SENSITIVE_NAME.search(name) and "ratelimit" not in name:
                secrets.append(value)
        for secret in secrets:
            if len(secret) >= _LEAST_SECRET:
                escaped = json.dumps(secret)[1:-1]
                for form in (secret, escaped, escaped.replace("/", "\\/"), quote(secret, safe="")):
                    content = content.replace(form.encode(), REDACTED)
        return _ACCOUNT_FIELD.sub(rb"\1" + REDACTED, content)

    def error(self, content: bytes) -> bytes:
        for secret in self.secrets:
            content = re.sub(rb"(?<!\w)%b(?!\w)" % re.escape(secret.encode()), REDACTED, content)
        return _ACCOUNT_IN_PROSE.sub(REDACTED, content)


VARIABLE = re.compile(r"\$\{([A-Za-z_]\w*)\}")
SENSITIVE_NAME = re.compile(r"auth|key|token|secret|cookie|org|project|account|sig|pass", re.I)
