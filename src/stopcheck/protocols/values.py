"""Writing and reading the values of JSON documents."""

from typing import Any

from stopcheck.errors import MalformedReplyError

Json = dict[str, Any]


def present(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None}


# Readers of untrusted JSON: null is the empty value, and any other type is a malformed reply.


def mapping(value: object, *path: str) -> Json:
    if value is None:
        return {}
    if not isinstance(value, dict):
        raise _misshapen("an object", value)
    return mapping(value.get(path[0]), *path[1:]) if path else value


def mappings(value: object) -> list[Json]:
    return [mapping(item) for item in sequence(value)]


def sequence(value: object) -> list[Any]:
    if value is not None and not isinstance(value, list):
        raise _misshapen("a list", value)
    return value or []


def string(value: object) -> str:
    if value is not None and not isinstance(value, str):
        raise _misshapen("a string", value)
    return value or ""


def number(value: object) -> int:
    if value is None:
        return 0
    if not isinstance(value, int | float) or not 0 <= value < 2**53:
        raise _misshapen("a count", value)
    return int(value)


def _misshapen(wanted: str, value: object) -> MalformedReplyError:
    return MalformedReplyError(f"the JSON has {type(value).__name__} where {wanted} belongs")
