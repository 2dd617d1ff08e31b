"""The names of a stack, and whether its pieces fit together."""

from collections.abc import Sequence
from itertools import pairwise

from stopcheck.config.providers import Provider
from stopcheck.config.workspace import Workspace
from stopcheck.errors import StopcheckError


def split(workspace: Workspace, name: str) -> list[str]:
    """A plus may also be part of a file's name, or of a version such as 0.9.1+cpu."""
    files, names = workspace.provider_files, list[str]()
    for part in name.split("+"):
        in_version = names and "@" in names[-1] and part.partition("@")[0] not in files
        names.append(f"{names.pop()}+{part}" if in_version else part)
    stem = name.partition("@")[0]
    return [name] if ("+" in stem and stem in files) or stem.split("+")[0] not in files else names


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
    found = {n: p.family for n, p in workspace.providers().items() if getattr(p, key) == protocol}
    routes = [name for name, family in found.items() if family and family == piece.family]
    return ", ".join(routes or found) or "none"
