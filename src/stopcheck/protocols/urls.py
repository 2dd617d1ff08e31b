"""Base URLs as people type them."""

import re

from stopcheck.protocols.base import Protocol


def url_for(protocol: Protocol, base: str, path: str) -> str:
    """Join the two, whether or not `base` has a final slash or part of the path already."""
    base, _, base_query = base.partition("?")
    base = re.sub(r"(?<!:)//+", "/", base).rstrip("/")
    if base.endswith(("/v1alpha", "/v1beta")):
        path = path.removeprefix("/v1")  # a preview version was asked for by name
    steps = protocol.surplus_path.split("/")
    repeats = ["/".join(steps[:size]) for size in range(len(steps), 1, -1)]
    if protocol.surplus_path and not protocol.base_has_version:
        repeats.append("/v1")
    base = next((base.removesuffix(end) for end in repeats if base.endswith(end)), base)
    return base + path + (("&" if "?" in path else "?") + base_query if base_query else "")
