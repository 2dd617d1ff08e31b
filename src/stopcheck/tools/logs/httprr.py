"""Go's httprr format: a line with two sizes, and then a request and a response as on the wire."""

import io
import re
from collections.abc import Iterator
from http.client import HTTPException, parse_headers
from pathlib import Path

from stopcheck.errors import FileError
from stopcheck.protocols.values import Json

OPENING = b"httprr trace v1"
_SIZES = re.compile(rb"\n?(\d{1,10}) (\d{1,10})\n")


def interactions(path: Path, content: bytes) -> Iterator[Json]:
    """In go-vcr's layout."""
    at = len(OPENING)
    last = len(content.rstrip())
    while at < last:
        sizes = _SIZES.match(content, at)
        try:
            if not sizes or sizes.end() + int(sizes[1]) + int(sizes[2]) > len(content):
                raise ValueError
            middle = sizes.end() + int(sizes[1])
            (method, url, *_), request = _message(content[sizes.end() : middle])
            (_, code, *_), response = _message(content[middle : middle + int(sizes[2])])
        except (ValueError, HTTPException):
            cause = "the sizes here do not fit what follows. Were the file's line ends changed?"
            raise FileError(path, content.count(b"\n", 0, at + 1) + 1, cause) from None
        if "://" not in url:
            url = f"https://{request['headers'].get('Host', '')}{url}"
        request |= {"method": method, "url": url}
        yield {"request": request, "response": response | {"code": code}}
        at = middle + int(sizes[2])


def _message(wire: bytes) -> tuple[list[str], Json]:
    """The words of the first line, and the rest. Scrubbing may leave Content-Length wrong."""
    stream = io.BytesIO(wire)
    words = stream.readline().decode("latin-1").split()
    headers = parse_headers(stream)
    chunks = []
    if headers.get("transfer-encoding", "").lower() == "chunked":
        while size := int(stream.readline().strip() or b"0", 16):
            chunks.append(stream.read(min(size, len(wire))))
            stream.readline()
    else:
        chunks.append(stream.read())
    return words, {"headers": dict(headers), "body": chunks}
