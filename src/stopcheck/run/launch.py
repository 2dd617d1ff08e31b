"""Starting an engine on the scripted model, reading its version, and stopping it."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO
from urllib.parse import urljoin, urlsplit

import httpx

from stopcheck.base.redaction import VARIABLE
from stopcheck.config.providers import Launch, Provider
from stopcheck.errors import StopcheckError
from stopcheck.spec.script import Piece

_SUPERVISOR = Path(__file__).with_name("supervisor.py")
_LOG_LINES = 20


def find_binary(launch: Launch, override: str | None) -> Path:
    found = shutil.which(os.path.expanduser(override or launch.binary))
    if found:
        return Path(found).absolute()
    if override:
        raise StopcheckError(f"--binary {override} is not an executable file.")
    install = f" Install it: {launch.install}." if launch.install else ""
    raise StopcheckError(
        f"{launch.binary} is not on PATH.{install} "
        "Or name a build with --binary, or a running engine with --url."
    )


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def launched(url: str, launch: Launch, binary: Path, pieces: Iterable[Piece]) -> Iterator[str]:
    """Yields the base URL: `url`, moved to a free loopback port."""
    from stopcheck.scripted.build import build

    if os.name != "posix":
        raise StopcheckError("Launching needs Linux or macOS. Start the engine, and pass --url.")
    with (
        tempfile.TemporaryDirectory(prefix="stopcheck-", ignore_cleanup_errors=True) as folder,
        tempfile.TemporaryFile() as log,
    ):
        build(Path(folder), pieces)
        port = _free_port()
        filled = launch.filled(port, folder)
        env = {**os.environ, **filled.env}
        # In a session of its own, Ctrl-C reaches only us, and the results are written first.
        supervisor = subprocess.Popen(
            [sys.executable, "-I", _SUPERVISOR, folder, binary, *filled.args],
            env=env,
            stdin=subprocess.PIPE,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        try:
            base = urlsplit(url)._replace(scheme="http", netloc=f"127.0.0.1:{port}").geturl()
            _wait_until_ready(urljoin(base, launch.ready), launch.wait, supervisor, binary, log)
            for args in filled.setup:
                _set_up([str(binary), *args], folder, env, launch.wait, log)
            yield base
        finally:
            supervisor.communicate()


def _wait_until_ready(
    url: str, patience: float, supervisor: subprocess.Popen[bytes], binary: Path, log: IO[bytes]
) -> None:
    deadline = time.monotonic() + patience
    with httpx.Client(trust_env=False, timeout=2) as client:
        while supervisor.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.HTTPError):
                if client.get(url).is_success:
                    return
            time.sleep(0.1)
    running = supervisor.poll() is None
    how = f"was not ready after {patience:g} s" if running else "exited before it was ready"
    raise _failure(f"{binary.name} {how}", log)


def _set_up(
    command: list[str], folder: str, env: dict[str, str], patience: float, log: IO[bytes]
) -> None:
    try:
        subprocess.run(
            command, cwd=folder, env=env, stdout=log, stderr=log, timeout=patience, check=True
        )
    except subprocess.SubprocessError as error:
        raise _failure(f"`{Path(command[0]).name} {' '.join(command[1:])}` failed", log) from error


def _failure(what: str, log: IO[bytes]) -> StopcheckError:
    log.seek(max(log.seek(0, os.SEEK_END) - 8000, 0))
    lines = log.read().decode(errors="replace").splitlines()[-_LOG_LINES:]
    ending = "".join(f"\n  {line}" for line in lines)
    return StopcheckError(
        f"{what}. " + (f"Its log ends:{ending}" if lines else "Its log is empty.")
    )


def read_version(provider: Provider, url: str, binary: Path | None) -> str | None:
    """A packaged build may not know its own number, so the package's record comes first."""
    version = provider.version
    if version is None:
        return None
    if binary:
        prefix = binary.parent.parent
        for package, form in version.packages.items():
            places = (f"conda-meta/{package}-[0-9]*", f"lib/*/site-packages/{package}-[0-9]*-info")
            for record in (path for place in places for path in prefix.glob(place)):
                number = re.split(r"-|\.dist", record.name.removeprefix(f"{package}-"))[0]
                return form.replace("{}", number)
    if version.path and not VARIABLE.search(url):
        with suppress(httpx.HTTPError, ValueError, LookupError, TypeError):
            answer = httpx.get(urljoin(url, version.path), trust_env=binary is None, timeout=5)
            return str(answer.json()[version.field])[:80]
    return None
