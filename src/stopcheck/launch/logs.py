"""The end of another program's log, for a message about its failure."""

import os
import re
from collections.abc import Iterable
from typing import IO

from stopcheck.base.redaction import REDACTED

_LINES = 20
_BYTES = 8000
_USERINFO = re.compile(r"(?<=://)[^/\s@]+(?=@)")  # a package tool may print its index's password


def end_of(log: IO[bytes]) -> str:
    # pread leaves the position alone, at which the program is still writing.
    size = os.fstat(log.fileno()).st_size
    start = max(size - _BYTES, 0)
    content = os.pread(log.fileno(), _BYTES, start)
    # A line that was cut could begin with the end of a secret.
    return (content.partition(b"\n")[2] if start else content).decode(errors="replace")


def with_log(what: str, log: str, secrets: Iterable[str] = ()) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        log = log.replace(secret, REDACTED.decode())
    lines = _USERINFO.sub(REDACTED.decode(), log).strip().splitlines()[-_LINES:]
    ending = "".join(f"\n  {line}" for line in lines)
    return f"{what}. " + (f"Its log ends:{ending}" if lines else "Its log is empty.")
