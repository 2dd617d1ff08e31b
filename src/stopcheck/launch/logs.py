"""The end of another program's log, for a message about its failure."""

import os
from collections.abc import Iterable
from typing import IO

from stopcheck.base.redaction import Redactor

_LINES = 20
_BYTES = 8000


def end_of(log: IO[bytes]) -> str:
    # pread leaves the position alone, at which the program is still writing.
    size = os.fstat(log.fileno()).st_size
    start = max(size - _BYTES, 0)
    content = os.pread(log.fileno(), _BYTES, start)
    if start:  # the first line is cut, and could begin with the end of a secret
        content = content.partition(b"\n")[2]
    return content.decode(errors="replace")


def with_log(what: str, log: str, secrets: Iterable[str] = ()) -> str:
    def cleaned(text: str) -> str:
        return redactor.log(text.encode(errors="replace")).decode(errors="replace")

    redactor = Redactor.of_header_values(secrets)
    ending = "".join(f"\n  {line}" for line in cleaned(log).strip().splitlines()[-_LINES:])
    if not ending:
        return f"{cleaned(what)}. Its log is empty."
    return f"{cleaned(what)}. Its log ends:{ending}"
