"""Which route of a backend gets a logged call: chat goes to chat, and a raw prompt to a raw one."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from stopcheck.run.target import Target
from stopcheck.tools.logs.calls import Route, route_of

# The protocols that one server has at the same base URL.
_PAIRS = (("openai-chat", "openai-completions"), ("ollama", "ollama-generate"))
_COUNTERPARTS = dict(_PAIRS) | {raw: chat for chat, raw in _PAIRS}


class Backend(NamedTuple):
    name: str
    routes: dict[Route | None, Target]  # None is for calls whose route the log does not say

    @property
    def targets(self) -> list[Target]:
        return [*{target.column: target for target in self.routes.values()}.values()]


def backends(named: Sequence[Target], routes: Collection[Route | None]) -> list[Backend]:
    """A backend lacks the routes that it does not have."""
    addresses = {*map(_address, named)}
    found = []
    for target in named:
        its = {}
        for route in routes:
            if other := _on_route(target, route):
                # To name two routes of one backend is to ask how they differ.
                its[route] = target if _address(other) in addresses else other
        found.append(Backend(target.column, its))
    return found


def _address(target: Target) -> tuple[object, ...]:
    return target.provider.url, target.provider.protocol, target.provider.model, target.version


def _on_route(target: Target, route: Route | None) -> Target | None:
    provider = target.provider
    is_bare_matcher = not (provider.speaks.over_http or provider.upstream)
    if route is None or route == route_of(provider.speaks) or is_bare_matcher:
        return target
    if provider.upstream or target.pieces:
        return None  # a layer is set up for one route
    counterpart = _COUNTERPARTS.get(provider.protocol)
    # Of an engine, a provider file may say which raw route takes a prompt as it is.
    relatives = [
        (name, other)
        for name, other in target.workspace.providers().items()
        if target.launches and route_of(other.speaks) == route
        if other.extends == target.name or name == provider.extends
    ]
    if relatives:
        name, other = max(relatives, key=lambda it: it[1].protocol == counterpart)
        moved = provider.model_copy(update={"protocol": other.protocol, "url": other.url})
        column = name + target.column.removeprefix(target.name or "")
        return replace(target, column=column, name=name, provider=moved)
    if counterpart is None:
        return None
    return replace(
        target,
        column=f"{target.column}-{route}",
        provider=provider.model_copy(update={"protocol": counterpart}),
        overrides=replace(target.overrides, protocol=counterpart),
    )
