import functools
import os
import runpy
import tempfile
from pathlib import Path

import httpx
import pytest
from hypothesis import settings
from support import COMMON_FOLDER, ROOT, shared

from stopcheck.config import workspace
from stopcheck.server.loopback import Loopback
from stopcheck.spec.suite_file import load_suite
from stopcheck.transport import backend

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Otherwise each child process compiles stopcheck.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# It would hide output that a command never flushes.
os.environ.pop("PYTHONUNBUFFERED", None)

collect_ignore_glob = ["release/*/project"]  # users' folders, whose suites are not ours to run

FOREIGN = ("GITHUB_", "FORCE_", "AWS_", "AZURE_", "GOOGLE_")
GUARD = Path(__file__).with_name("guard")


def pytest_configure(config):
    # Someone who asks for a live run of the suites means to reach that provider.
    if not (config.getoption("stopcheck_live") or config.getoption("stopcheck_record")):
        runpy.run_path(str(GUARD / "sitecustomize.py"))
    if not hasattr(config, "workerinput"):
        folder = tempfile.TemporaryDirectory(prefix="stopcheck-tests-")
        os.environ[COMMON_FOLDER] = folder.name
        config.add_cleanup(folder.cleanup)


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """An empty folder to work in, no real key or proxy, and no waiting between retries."""
    for name in os.environ:
        if name.upper().endswith(("_API_KEY", "_PROXY")) or name.startswith(FOREIGN):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PYTHONPATH", str(GUARD))
    monkeypatch.setenv("STOPCHECK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(backend, "FIRST_BACKOFF", 0)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session", autouse=True)
def shipped_suites_read_once():
    """Reading them again would be most of the time that a short command takes."""
    remembered = functools.cache(load_suite)

    def load(path):
        return list(remembered(path)) if path.parent == ROOT / "suites" else load_suite(path)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(workspace, "load_suite", load)
        yield


class Server(Loopback):
    """Keeps its requests. `respond` may return a generator of bytes, to misbehave below HTTP."""

    def __init__(self, respond, tls=None):
        self.requests = []

        def keep(request):
            if request.method == "GET":
                return httpx.Response(404)
            self.requests.append(request)
            return respond(request)

        self._tls = tls
        super().__init__(keep)
        self.url = self.url.replace("http", "https") if tls else self.url

    def server_activate(self):
        if self._tls:
            self.socket = self._tls.wrap_socket(self.socket, server_side=True)
        super().server_activate()


@pytest.fixture
def serve():
    """Starts loopback servers, each around a function from a request to a response."""
    servers = []

    def start(respond, **options):
        servers.append(Server(respond, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture(scope="session")
def recordings():
    return shared("recordings")
