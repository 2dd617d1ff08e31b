import functools
import gc
import os
import runpy
import tempfile
from pathlib import Path

import httpx
import pytest
import trustme
from hypothesis import settings
from support import COMMON_FOLDER, ROOT, shared

from stopcheck.config import workspace
from stopcheck.config.providers import load_provider
from stopcheck.server.loopback import Loopback
from stopcheck.spec.suite_file import load_suite
from stopcheck.transport import backend

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Otherwise each child process compiles stopcheck.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# It would hide output that a command never flushes.
os.environ.pop("PYTHONUNBUFFERED", None)

collect_ignore_glob = [
    "release/*/project",
    "workarounds/suites",
]  # users' folders, whose suites are not ours to run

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
        trustme.CA().cert_pem.write_to_path(Path(folder.name, "authority.pem"))


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """An empty folder to work in, no real key or proxy, and no waiting between retries."""
    for name in os.environ:
        if name.upper().endswith(("_API_KEY", "_PROXY")) or name.startswith(FOREIGN):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PYTHONPATH", str(GUARD))
    monkeypatch.setenv("STOPCHECK_CACHE", str(tmp_path / "cache"))
    # Every new client of an SDK would load all the system's certificates, which is slow.
    monkeypatch.setenv("SSL_CERT_FILE", f"{os.environ[COMMON_FOLDER]}/authority.pem")
    monkeypatch.setenv("SSL_CERT_DIR", os.environ[COMMON_FOLDER])
    # The lock that stopcheck takes on a file stays behind as an empty file.
    monkeypatch.setenv("TMPDIR", os.environ[COMMON_FOLDER])
    monkeypatch.setattr(tempfile, "tempdir", os.environ[COMMON_FOLDER])
    monkeypatch.setattr(backend, "FIRST_BACKOFF", 0)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session", autouse=True)
def shipped_files_read_once():
    """Reading them again would be most of the time that a short command takes."""
    suites, ours = functools.cache(load_suite), workspace.Workspace(ROOT).provider_files
    providers = functools.cache(lambda path: load_provider(path, ours))

    def suite(path):
        return list(suites(path)) if path.parent == ROOT / "suites" else load_suite(path)

    def provider(path, others):
        # A user's file that replaces a shipped one also changes those that extend it.
        untouched = path == ours.get(path.stem) and ours.items() <= others.items()
        return providers(path) if untouched else load_provider(path, others)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(workspace, "load_suite", suite)
        patch.setattr(workspace, "load_provider", provider)
        yield


@pytest.fixture(scope="module", autouse=True)
def earlier_objects_frozen():
    """SDKs and shared results stay to the end, so the collector need not search them again."""
    gc.freeze()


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
