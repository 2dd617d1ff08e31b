"""Any version of an engine or a layer, fetched into a cache by the user's own package tool.

An installer may run a package's code, so it is started without the providers' `keys`.
"""

import fnmatch
import hashlib
import json
import logging
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Collection, Sequence
from importlib.util import find_spec
from pathlib import Path

from stopcheck.base.downloads import cache
from stopcheck.base.storage import check_destination, locked
from stopcheck.base.versions import order
from stopcheck.config.launch import Package, Registry
from stopcheck.errors import StopcheckError
from stopcheck.launch.children import require_posix, supervised
from stopcheck.launch.environment import without_keys
from stopcheck.launch.logs import with_log

LATEST = "latest"
_VERSION = re.compile(r"[bv]?(\d[A-Za-z\d.+_-]{0,63})", re.ASCII)
_TOOLS: dict[Registry, tuple[str, ...]] = {
    "conda-forge": ("micromamba", "mamba", "conda"),
    "pypi": ("uv",),
    "npm": ("npm",),
}
_CHANNEL = ("--override-channels", "-c", "conda-forge")
_DONE = ".installed"
_LIST_TIMEOUT = 300
_INSTALL_TIMEOUT = 3600
_log = logging.getLogger(__name__)


def checked_version(text: str) -> str:
    """The registry's spelling: without the b of b9222, or the v of v0.24.0."""
    if text == LATEST:
        return text
    if match := _VERSION.fullmatch(text):
        return match[1]
    raise StopcheckError(
        f"{text or 'Nothing'} is not a version. Give one exact version, such as 1.2.3, or {LATEST}."
    )


def requirement(package: Package, version: str) -> str:
    if package.registry == "npm":
        return f"{package.name}@{version}"
    if package.build:
        return f"{package.name}=={version}={package.build}"
    return f"{package.name}=={version}"


def _requirements(package: Package, version: str) -> list[str]:
    others = (other.replace("{version}", version) for other in package.also)
    return [requirement(package, version), *others]


def install_hint(package: Package) -> str:
    """What someone without stopcheck would type, with {version} for the version."""
    tool = {
        "conda-forge": "micromamba install -c conda-forge",
        "pypi": "pip install",
        "npm": "npm install",
    }[package.registry]
    return f"{tool} {shlex.join(_requirements(package, '{version}'))}"


def programs(package: Package, folder: Path) -> Path:
    """Where an installation keeps its executables."""
    return folder / ("node_modules/.bin" if package.registry == "npm" else "bin")


def versions(package: Package, keys: Collection[str] = ()) -> list[str]:
    """The releases on offer for this machine, oldest first."""
    command = _list_command(package)
    done = _run(command, _LIST_TIMEOUT, keys)
    try:
        found = _listed(package, done.stdout) if done.returncode == 0 else []
    except (ValueError, LookupError, TypeError):
        found = []
    if not found:
        what = f"`{shlex.join(command)}` lists no version of {package.bare_name} for this machine"
        raise StopcheckError(with_log(what, done.stderr))
    return sorted(dict.fromkeys(found), key=order)


def on_offer(sources: Sequence[Package], keys: Collection[str] = ()) -> dict[str, Package]:
    """Each version with the first source that has it, oldest first."""
    usable = [each for each in sources if each.registry == "pypi" or _tool(each.registry)]
    found = {
        version: each for each in reversed(usable or sources) for version in versions(each, keys)
    }
    return {version: found[version] for version in sorted(found, key=order)}


def source_of(sources: Sequence[Package], version: str, keys: Collection[str] = ()) -> Package:
    for package in sources:
        if len(sources) == 1 or is_installed(package, version):
            return package
    offered = on_offer(sources, keys)
    return offered.get([*offered][-1] if version == LATEST else version, sources[-1])


def between(
    sources: Sequence[Package], old: str, new: str, keys: Collection[str] = ()
) -> list[str]:
    """The versions on offer from `old` to `new`, both included."""
    offered = list(on_offer(sources, keys))
    wanted = map(checked_version, (old, new))
    ends = [offered[-1] if version == LATEST else version for version in wanted]
    for version in ends:
        if version not in offered:
            raise _no_such_version(sources[0], version, offered)
    first, last = map(offered.index, ends)
    if first >= last:
        raise StopcheckError(f"--old has to be older than --new, and {old} is not before {new}.")
    return offered[first : last + 1]


def _no_such_version(package: Package, version: str, offered: Sequence[str]) -> StopcheckError:
    place = sum(order(each) < order(version) for each in offered)
    nearest = ", ".join(offered[max(place - 2, 0) : place + 2])
    return StopcheckError(
        f"{package.registry} has no version {version} of {package.bare_name} for this machine. "
        f"The nearest are {nearest}. `stopcheck list versions PROVIDER` shows them all."
    )


def _folder(package: Package, version: str) -> Path:
    # The same version with other extras, or other packages beside it, gets its own folder.
    recipe = hashlib.sha256(package.model_dump_json().encode()).hexdigest()[:8]
    name = package.bare_name.lstrip("@").replace("/", "-")
    return cache() / package.registry / f"{name}-{version}-{recipe}"


def is_installed(package: Package, version: str) -> bool:
    return (_folder(package, version) / _DONE).exists()


def fetch(package: Package, version: str, keys: Collection[str] = ()) -> Path:
    """The folder that holds this version. It is installed the first time."""
    if version == LATEST:
        version = versions(package, keys)[-1]
    folder = _folder(package, version)
    if is_installed(package, version):
        return folder
    commands = _install_commands(package, version, folder)
    check_destination(folder.parent / _DONE)
    # One at a time, since the tools share their own caches.
    with locked(folder.parent):
        if not is_installed(package, version):
            wanted = " and ".join(_requirements(package, version))
            _log.info("Installing %s from %s into %s", wanted, package.registry, folder)
            _install(package, version, folder, commands, keys)
    return folder


def _install(
    package: Package, version: str, folder: Path, commands: list[list[str]], keys: Collection[str]
) -> None:
    shutil.rmtree(folder, ignore_errors=True)  # what an interrupted installation left
    for command in commands:
        done = _run(command, _INSTALL_TIMEOUT, keys)
        if done.returncode != 0:
            break
    # npm reads 1.2 as a range, and would install another version under that name.
    is_exact = package.registry != "npm" or npm_version(folder, package.name) == version
    if done.returncode == 0 and is_exact:
        (folder / _DONE).touch()
        return
    shutil.rmtree(folder, ignore_errors=True)
    offered = versions(package, keys)
    if version not in offered:
        raise _no_such_version(package, version, offered)
    what = f"{requirement(package, version)} could not be installed"
    raise StopcheckError(with_log(what, done.stdout + done.stderr))


def npm_version(folder: Path, name: str) -> str | None:
    manifest = folder / "node_modules" / name / "package.json"
    try:
        return str(json.loads(manifest.read_bytes())["version"])
    except (OSError, ValueError, LookupError, TypeError):
        return None


def _tool(registry: Registry) -> str | None:
    require_posix()
    return next(filter(None, map(shutil.which, _TOOLS[registry])), None)


def _needed_tool(package: Package) -> str:
    if tool := _tool(package.registry):
        return tool
    raise StopcheckError(
        f"Versions of {package.bare_name} come from {package.registry}, which needs "
        f"{' or '.join(_TOOLS[package.registry])} on PATH. Install that, or measure a build of "
        "your own with `stopcheck run --binary PATH`."
    )


def _install_commands(package: Package, version: str, folder: Path) -> list[list[str]]:
    wanted = [*package.options, *_requirements(package, version)]
    if package.registry == "conda-forge":
        create = ["create", "--quiet", "--yes", "--prefix", str(folder), *_CHANNEL]
        return [[_needed_tool(package), *create, *wanted]]
    if package.registry == "npm":
        quiet = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"]
        return [[_needed_tool(package), "install", "--prefix", str(folder), *quiet, *wanted]]
    python = str(folder / "bin" / "python")
    if uv := _tool("pypi"):
        return [
            [uv, "venv", "--quiet", "--no-project", "--python", sys.executable, str(folder)],
            [uv, "pip", "install", "--quiet", "--python", python, *wanted],
        ]
    return [
        [sys.executable, "-m", "venv", str(folder)],
        [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *wanted],
    ]


def _list_command(package: Package) -> list[str]:
    name = package.bare_name
    if package.registry == "conda-forge":
        return [_needed_tool(package), "search", *_CHANNEL, "--json", name]
    if package.registry == "npm":
        return [_needed_tool(package), "view", name, "versions", "--json", "--no-update-notifier"]
    # uv cannot list versions, and its environments have no pip.
    has_pip = find_spec("pip") is not None
    pip = [sys.executable, "-m"] if has_pip else [_needed_tool(package), "tool", "run"]
    return [*pip, "pip", "index", "versions", "--disable-pip-version-check", name]


def _listed(package: Package, output: str) -> list[str]:
    if package.registry == "pypi":
        return re.findall(r"[^\s,]+", output.split("Available versions:")[1].splitlines()[0])
    answer = json.loads(output)
    if package.registry == "npm":
        listed = [answer] if isinstance(answer, str) else answer  # npm gives a lone one bare
        return [version for version in listed if "-" not in version]  # no previews
    builds = answer["result"]["pkgs"] if "result" in answer else answer[package.name]
    pattern = package.build or "*"
    return [each["version"] for each in builds if fnmatch.fnmatchcase(each["build"], pattern)]


def _run(
    command: list[str], timeout: float, keys: Collection[str]
) -> subprocess.CompletedProcess[str]:
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    env = without_keys(keys)
    with supervised(command, "", env=env, encoding="utf-8", errors="replace", **pipes) as process:
        try:
            output = process.communicate(timeout=timeout)
        except subprocess.TimeoutExpired as error:
            raise StopcheckError(
                f"{Path(command[0]).name} did not finish in {timeout} s."
            ) from error
    return subprocess.CompletedProcess(command, process.returncode, *output)
