"""Finding out which version of an engine or a layer answered."""

import json
from collections.abc import Iterable, Sequence
from contextlib import closing
from importlib.metadata import distributions
from pathlib import Path
from urllib.parse import urljoin

from stopcheck.config.providers import Provider
from stopcheck.launch.packages import npm_version
from stopcheck.transport.credentials import address
from stopcheck.transport.http import HttpTransport

_TIMEOUT = 5
_MOST_CHARACTERS = 80


def _formats(provider: Provider) -> dict[str, str]:
    formats = dict(provider.version.packages) if provider.version else {}
    if provider.launch and provider.launch.package:
        formats.setdefault(provider.launch.package.bare_name, "{}")
    return formats


def label(provider: Provider, number: str) -> str:
    """A version of the provider's package as its makers write it, such as b9222."""
    if not (provider.launch and provider.launch.package):
        return number
    return _formats(provider)[provider.launch.package.bare_name].replace("{}", number)


def installed_version(provider: Provider, binary: Path, node_files: Iterable[Path]) -> str | None:
    """From the package's record, since a packaged build may not know its own number."""
    # Node looks for packages from a script's folder upwards.
    folders = [folder for path in (*node_files, binary) for folder in path.resolve().parents]
    for name, form in _formats(provider).items():
        if number := _recorded(name, binary.parent.parent, folders):
            return form.replace("{}", number)
    return None


def _recorded(name: str, prefix: Path, node_folders: Sequence[Path]) -> str | None:
    for record in prefix.glob(f"conda-meta/{name}-[0-9]*"):
        return record.name.removeprefix(f"{name}-").partition("-")[0]
    sites = [str(site) for site in prefix.glob("lib/*/site-packages")]
    for distribution in distributions(name=name, path=sites):
        return distribution.version
    return next(filter(None, (npm_version(folder, name) for folder in node_folders)), None)


def served_version(provider: Provider, url: str, *, launched: bool = False) -> str | None:
    """From the route that the provider's file names."""
    version = provider.version
    if version is None or not version.path or not url:
        return None
    url = address(provider, url if launched else None).sent
    with closing(HttpTransport(url, 1, _TIMEOUT, use_proxy=not launched)) as transport:
        received = transport.get(urljoin(url, version.path))
    if received.breakdown or received.status != 200:
        return None
    try:
        number = json.loads(received.content)[version.field]
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    text = str(number)[:_MOST_CHARACTERS] if isinstance(number, str | int | float) else ""
    return text if text and text.isprintable() else None
