"""The names of a stack, and whether its pieces fit together."""

from collections.abc import Sequence
from itertools import pairwise

from stopcheck.config.providers import Provider
from stopcheck.config.workspace import Workspace
from stopcheck.errors import StopcheckError


def split(workspace: Workspace, name: str) -> list[str]:
    """A plus may also be part of a file's name, or of a version such as 0.9.1+cpu."""
    files = workspace.provider_files
    stem = name.partition("@")[0]
    is_one_file = "+" in stem and stem in files
    if is_one_file or stem.split("+")[0] not in files:
        return [name]
    names: list[str] = []
    for part in name.split("+"):
        follows_a_version = bool(names) and "@" in names[-1]
        if follows_a_version and part.partition("@")[0] not in files:
            names[-1] += f"+{part}"
        else:
            names.append(part)
    return names


def check(workspace: Workspace, pieces: Sequence[tuple[str, Provider]]) -> None:
    for (name, outer), (next_name, inner) in pairwise(pieces):
        if not outer.upstream:
            raise StopcheckError(f"{name} is no layer, so it can only be the last of a stack.")
        if not inner.speaks.over_http:
            raise StopcheckError(f"{next_name} has no address, so it can only be the first.")
        if outer.upstream == inner.protocol:
            continue
        calling = _having(workspace, outer, "upstream", inner.protocol)
        serving = _having(workspace, inner, "protocol", outer.upstream)
        raise StopcheckError(
            f"{name} calls {outer.upstream}, and {next_name} serves {inner.protocol}. "
            f"These call {inner.protocol}: {calling}. These serve {outer.upstream}: {serving}."
        )


def _having(workspace: Workspace, piece: Provider, key: str, protocol: str) -> str:
    """The providers that could stand in for a piece: its product's other routes, if any would."""
    found = {
        name: provider.family
        for name, provider in workspace.providers().items()
        if getattr(provider, key) == protocol
    }
    routes = [name for name, family in found.items() if family and family == piece.family]
    return ", ".join(routes or found) or "none"
