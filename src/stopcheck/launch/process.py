"""Starting an engine, a gateway or an adapter, and stopping it."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO
from urllib.parse import urljoin, urlsplit

import httpx

from stopcheck.base.secrets import masked_arguments
from stopcheck.config.launch import Launch
from stopcheck.config.providers import Provider
from stopcheck.errors import StopcheckError
from stopcheck.launch import environment, packages
from stopcheck.launch.children import require_posix, supervised
from stopcheck.launch.logs import end_of, with_log
from stopcheck.launch.program import Program
from stopcheck.launch.version import installed_version, served_version
from stopcheck.scripted.twin import family_named, scripted_model
from stopcheck.spec.cases import Case
from stopcheck.spec.variations import pieces_for

_NODE_SCRIPTS = (".js", ".mjs", ".cjs", ".ts", ".mts")
_POLL = 0.1


@dataclass
class Command:
    binary: Path
    args: list[str]
    env: dict[str, str]
    cwd: Path

    def start(
        self, args: Sequence[str], scratch: str = "", **streams: object
    ) -> AbstractContextManager[subprocess.Popen[bytes]]:
        return supervised([str(self.binary), *args], scratch, cwd=self.cwd, env=self.env, **streams)


@dataclass
class Running:
    """A program under the supervisor."""

    program: Program
    command: Command
    url: str | None  # the provider's, moved to a free loopback port. An adapter has none
    process: subprocess.Popen[bytes]
    log: IO[bytes]

    @property
    def pipes(self) -> tuple[int, int]:
        """The file descriptors of an adapter's standard input and output."""
        assert self.process.stdin is not None
        assert self.process.stdout is not None
        return self.process.stdin.fileno(), self.process.stdout.fileno()

    def kill(self) -> None:
        """End the program and its children now, with no time to tidy up."""
        self.process.terminate()  # the supervisor answers that with SIGKILL

    def failure(self, what: str) -> StopcheckError:
        secrets = [*self.program.flags.secrets, *self.program.provider.secrets]
        return StopcheckError(with_log(what, end_of(self.log), secrets))

    def version(self) -> str | None:
        provider = self.program.provider
        command = self.command
        scripts = [command.cwd / arg for arg in command.args if arg.endswith(_NODE_SCRIPTS)]
        modules = map(Path, filter(None, command.env.get("NODE_PATH", "").split(os.pathsep)))
        installed = installed_version(provider, command.binary, [*scripts, *modules])
        return installed or served_version(provider, self.url or "", launched=True)


@contextmanager
def started(
    program: Program, cases: Sequence[Case], upstream: str | None = None
) -> Iterator[Running]:
    """Fetch the program's version if it names one, build the model for `cases`, and launch it."""
    provider = program.provider
    assert provider.launch is not None
    require_posix()
    with (
        tempfile.TemporaryDirectory(prefix="stopcheck-", ignore_cleanup_errors=True) as scratch,
        tempfile.TemporaryFile() as log,
    ):
        folder = Path(scratch)
        port = _free_port()
        flags = program.flags.expanded()
        own = provider.launch
        if provider.like:
            own = own.for_format(family_named(provider.like))
        extended = own.extended(flags.args, environment.expanded(own.env) | flags.env)
        launch = _with_source(program, extended.filled(port, scratch, upstream))
        command = _command(program, launch, folder, upstream)
        if _needs_model(provider, extended):
            from stopcheck.scripted.build import build

            build(folder, pieces_for(cases), scripted_model(provider.tokenizer, provider.like))
        for name, text in launch.files.items():
            (folder / name).write_text(text, encoding="utf-8")
        # Only now, since an argument may name one of the files above.
        command.args = _located_args(program, launch, command.cwd, folder)
        moved = urlsplit(provider.url)._replace(scheme="http", netloc=f"127.0.0.1:{port}")
        url = moved.geturl() if provider.speaks.over_http else None
        streams = {"stdout": log} if url else dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        with command.start(command.args, scratch, stderr=log, **streams) as process:
            running = Running(program, command, url, process, log)
            if url:
                _wait_until_ready(running, url, launch)
            for args in launch.setup:
                _run_setup(running, args, launch.wait)
            yield running


def _is_engine(provider: Provider) -> bool:
    return provider.speaks.over_http and not provider.upstream


def _needs_model(provider: Provider, launch: Launch) -> bool:
    if _is_engine(provider):
        return True
    return provider.scripted and not provider.upstream and launch.names_folder


def _with_source(program: Program, launch: Launch) -> Launch:
    """With the package that has the program's version, if it names one."""
    if not (program.version and launch.sources):
        return launch
    package = packages.source_of(launch.sources, program.version, program.keys)
    return launch.model_copy(update={"package": package})


def _located_args(program: Program, launch: Launch, cwd: Path, folder: Path) -> list[str]:
    args = [_resolved_path(arg, cwd, program.folders) for arg in launch.args]
    if program.version and launch.package and launch.package.registry == "npm":
        return [_copied_beside_packages(arg, cwd, folder) for arg in args]
    return args


def _command(program: Program, launch: Launch, folder: Path, upstream: str | None) -> Command:
    """An engine runs beside its model. A layer or an adapter runs in the user's folder."""
    provider = program.provider
    env = environment.of_program(provider, program.keys, upstream) | launch.env
    if program.version and launch.package:
        installation = packages.fetch(launch.package, program.version, program.keys)
        executables = packages.programs(launch.package, installation)
        env["PATH"] = f"{executables}{os.pathsep}{env.get('PATH', os.defpath)}"
        is_node = launch.package.registry == "npm"
        if is_node:
            env["NODE_PATH"] = str(installation / "node_modules")
            (folder / "node_modules").symlink_to(env["NODE_PATH"])
        # Another build on PATH must not be measured under this version's name.
        name = Path(launch.binary).name
        found = shutil.which(name, path=env["PATH"] if is_node and name == "node" else executables)
        if not found:
            wanted = packages.requirement(launch.package, program.version)
            raise StopcheckError(f"{wanted} has no program named {name}.")
        binary = Path(found).absolute()
    else:
        binary = _find_binary(launch, program.binary)
    return Command(binary, launch.args, env, folder if _is_engine(provider) else Path.cwd())


def _find_binary(launch: Launch, override: str | None) -> Path:
    if found := shutil.which(os.path.expanduser(override or launch.binary)):
        return Path(found).absolute()
    if override:
        raise StopcheckError(f"--binary {override} is not an executable file.")
    install = f" Install it: {launch.install}." if launch.install else ""
    fetch = f" PROVIDER@{packages.LATEST} fetches it for you." if launch.package else ""
    raise StopcheckError(
        f"{launch.binary} is not on PATH.{install} "
        f"Or name a build with --binary, or a running engine with --url.{fetch}"
    )


def _resolved_path(arg: str, cwd: Path, folders: Sequence[Path]) -> str:
    """An argument that names a file in one of `folders`, as a path that works from `cwd`."""
    looks_like_a_path = Path(arg).suffix or "/" in arg
    if not looks_like_a_path or os.path.exists(cwd / arg):
        return arg
    found = (folder / arg for folder in folders if os.path.exists(folder / arg))
    return next((str(path.absolute()) for path in found), arg)


def _copied_beside_packages(arg: str, cwd: Path, folder: Path) -> str:
    """Node resolves a script's imports from its own folder, so it runs as a copy in `folder`."""
    script = cwd / arg
    is_script = arg.endswith(_NODE_SCRIPTS) and os.path.isfile(script)
    if not is_script or script.is_relative_to(folder):
        return arg
    for neighbour in script.parent.iterdir():
        if neighbour.name.endswith((*_NODE_SCRIPTS, "package.json")) and neighbour.is_file():
            shutil.copy(neighbour, folder)
    return str(folder / script.name)


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def _wait_until_ready(running: Running, url: str, launch: Launch) -> None:
    deadline = time.monotonic() + launch.wait
    last = ""
    # Loading the certificates is slow, and plain HTTP needs none.
    with httpx.Client(trust_env=False, timeout=2, verify=False) as client:
        while running.process.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.HTTPError, OSError):
                if launch.ready is None:
                    socket.create_connection(("127.0.0.1", urlsplit(url).port), 2).close()
                    return
                with client.stream("GET", urljoin(url, launch.ready)) as answer:
                    if answer.is_success:
                        return
                    last = f": {launch.ready} answers HTTP {answer.status_code}"
            time.sleep(_POLL)
    is_up = running.process.poll() is None
    how = f"was not ready after {launch.wait:g} s{last}" if is_up else "exited before it was ready"
    raise running.failure(f"{running.command.binary.name} {how}")


def _run_setup(running: Running, args: list[str], timeout: float) -> None:
    command = running.command
    with (
        command.start(args, stdout=running.log, stderr=running.log) as process,
        suppress(subprocess.TimeoutExpired),
    ):
        if process.wait(timeout) == 0:
            return
    raise running.failure(f"`{' '.join([command.binary.name, *masked_arguments(args)])}` failed")
