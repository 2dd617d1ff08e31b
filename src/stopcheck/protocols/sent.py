"""What a request's JSON asks for, whoever built it."""

from typing import NamedTuple

from stopcheck.protocols.base import Protocol


class Sent(NamedTuple):
    stop: object  # as it stands: None if absent, and otherwise a string, a list or anything
    limit: int | None

    @property
    def stops(self) -> tuple[str, ...]:
        listed = self.stop if isinstance(self.stop, list) else [self.stop]
        return tuple(stop for stop in listed if isinstance(stop, str))


def read(protocol: Protocol, body: object) -> Sent:
    """`body` is parsed JSON, of any shape."""
    limit = _first(body, protocol.limit_fields)
    return Sent(_first(body, protocol.stop_fields), limit if isinstance(limit, int) else None)


def _first(body: object, fields: tuple[str, ...]) -> object:
    for field in fields:
        value = body
        for key in field.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        if value is not None:
            return value
    return None
