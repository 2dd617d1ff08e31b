"""Base URLs as people type them."""

import re

from stopcheck.protocols.base import Protocol


def url_for(protocol: Protocol, base: str, path: str) -> str:
    """Join the two, whether or not `base` has a final slash or part of the path already."""
    base, _, base_query = base.partition("?")
    base = re.sub(r"(?<!:)//+", "/", base).rstrip("/")
    if base.endswith(("/v1alpha", "/v1beta")):
        path = path.removeprefix("/v1")  # a preview version was asked for by name
    url = _without_surplus(protocol, base) + path
    if not base_query:
        return url
    separator = "&" if "?" in path else "?"
    return url + separator + base_query


def _without_surplus(protocol: Protocol, base: str) -> str:
    """Less as much of the protocol's own path as was pasted with it."""
    steps = protocol.surplus_path.split("/")
    repeats = ["/".join(steps[:size]) for size in range(len(steps), 1, -1)]
    if protocol.surplus_path and not protocol.base_has_version:
        repeats.append("/v1")
    return next((base.removesuffix(end) for end in repeats if base.endswith(end)), base)
