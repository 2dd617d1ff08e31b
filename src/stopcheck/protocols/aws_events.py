"""AWS's binary event stream.

A message is its total length, its headers' length and a checksum of those eight bytes; then the
headers, a payload, and a checksum of all that came before. Numbers are big-endian.
"""

import json
import struct
import zlib
from collections.abc import Iterator

from stopcheck.errors import MalformedReplyError
from stopcheck.protocols.events import Event

_PRELUDE = struct.Struct(">III")
_CHECKSUM_SIZE = 4
# The size of a header's value, by its type. Bytes (6) and strings (7) state their own.
_VALUE_SIZES = {0: 0, 1: 0, 2: 1, 3: 2, 4: 4, 5: 8, 8: 8, 9: 16}


def binary_events(content: bytes) -> Iterator[Event]:
    """Each payload goes inside an object under its event's name, as AWS's SDKs present it."""
    if content.lstrip().startswith(b"{"):  # an error sent in place of a stream
        yield Event(content)
        return
    start = 0
    while start + _PRELUDE.size <= len(content):
        size, headers_size, checksum = _PRELUDE.unpack_from(content, start)
        payload_at = _PRELUDE.size + headers_size
        if zlib.crc32(content[start : start + 8]) != checksum or size < payload_at + _CHECKSUM_SIZE:
            raise MalformedReplyError(f"the body is no AWS event stream at byte {start}")
        message = content[start : start + size]
        if len(message) < size:
            return
        if zlib.crc32(message[:-_CHECKSUM_SIZE]) != int.from_bytes(message[-_CHECKSUM_SIZE:]):
            raise MalformedReplyError(f"the event at byte {start} fails its checksum")
        headers = _headers(message[_PRELUDE.size : payload_at])
        yield _event(headers, message[payload_at:-_CHECKSUM_SIZE] or b"{}")
        start += size


def _event(headers: dict[str, str], payload: bytes) -> Event:
    if headers.get(":message-type") in ("exception", "error"):
        kind = headers.get(":exception-type") or headers.get(":error-code")
        if ":error-message" in headers:
            payload = json.dumps(headers[":error-message"]).encode()
        return Event(b'{"type": %b, "error": %b}' % (json.dumps(kind).encode(), payload))
    return Event(b"{%b: %b}" % (json.dumps(headers.get(":event-type", "")).encode(), payload))


def _headers(block: bytes) -> dict[str, str]:
    headers = {}
    at = 0
    while at < len(block):
        type_at = at + 1 + block[at]
        if type_at >= len(block):
            raise MalformedReplyError("an event's headers break off")
        name = block[at + 1 : type_at]
        at = type_at + 1
        size = _VALUE_SIZES.get(block[type_at])
        if size is None:
            size = int.from_bytes(block[at : at + 2])
            at += 2
        headers[name.decode(errors="replace")] = block[at : at + size].decode(errors="replace")
        at += size
    return headers
