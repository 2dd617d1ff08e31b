"""Helpers that several test files share."""

import contextlib
import dataclasses
import functools
import io
import json
import os
import pickle
import random
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
import respx
from filelock import FileLock

from stopcheck.cli.main import dispatch
from stopcheck.config.providers import Provider
from stopcheck.config.workspace import Workspace, select
from stopcheck.results.cell import Cell
from stopcheck.results.flat_cell import in_parts
from stopcheck.results.model import Results
from stopcheck.run import live as live_run
from stopcheck.run import target
from stopcheck.run.replay import run_replay
from stopcheck.run.runner import Run

ROOT = Path(__file__).parents[1]
STOPCHECK = [sys.executable, "-m", "stopcheck"]
CHECKOUT = Workspace(ROOT)
CASES = CHECKOUT.cases()
CORE = select(CASES, [], ["core"])
NIGHTLY = select(CASES, [], ["nightly"])
COMMON_FOLDER = "STOPCHECK_TESTS_COMMON"  # a variable, which xdist's workers inherit
MOCK_URL = "http://127.0.0.1:9/v1"


class Ran(NamedTuple):
    code: int
    output: str

    @property
    def words(self):
        """The output, however it was wrapped."""
        return " ".join(self.output.split())


def cli(*args):
    """Runs a command in this process."""
    output = io.StringIO()
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
        code = dispatch([str(arg) for arg in args])
    return Ran(code, output.getvalue())


def process(*args, **options):
    done = subprocess.run(
        [*STOPCHECK, *map(str, args)], capture_output=True, timeout=300, **options
    )
    return Ran(done.returncode, (done.stdout + done.stderr).decode())


def hear_signals():
    """A background job inherits an ignored SIGINT, and one under nohup an ignored SIGHUP."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def at(server, protocol="openai-chat", scripted=True):
    """The arguments that point a command at a simulated server."""
    url = server.url + ("/v1" if protocol.startswith("openai") else "")
    return ["--url", url, "--protocol", protocol, "--model", "m", *["--scripted"] * scripted]


def latest(folder="reports/latest"):
    return json.loads(Path(folder, "results.json").read_text(encoding="utf-8"))


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def named(*names):
    return [case for case in CASES if case.name in names]


def mock_target(baseline=None, **fields):
    defaults = {"protocol": "openai-chat", "url": MOCK_URL, "model": "m", "concurrency": 1}
    return target.Target("simulated", Provider(**defaults | fields), baseline=baseline)


@contextlib.contextmanager
def mocked(respond):
    with respx.mock(assert_all_called=False) as router:
        router.route(host="127.0.0.1").mock(side_effect=respond)
        yield router


def measure(respond, cases=CASES, baseline=None, **fields):
    """The results of a live run against a function that respx serves."""
    with mocked(respond):
        return live_run.measure(Run([mock_target(baseline, **fields)], cases).tasks()).results


def cell_of(case, column, mode, verdict, findings=(), **keys):
    """A cell from the keys that results.json would have."""
    own = {"case": case, "column": column, "mode": mode, "verdict": verdict}
    fields = in_parts(own | {"findings": list(findings)} | keys)
    kinds = {part.name: part.type for part in dataclasses.fields(Cell)}
    parts = {
        name: kinds[name](**it) for name, it in fields.items() if hasattr(kinds[name], "_fields")
    }
    return Cell(**fields | parts)


def findings(results):
    return {finding for cell in results.cells for finding in cell.findings}


def signatures(results):
    return {cell.key: cell.signature for cell in results.cells}


def once_for_all_workers(compute):
    """Like functools.cache, but the first xdist worker to ask computes it for the others."""

    @functools.cache
    def fetch(*names):
        path = Path(os.environ[COMMON_FOLDER], "+".join([compute.__name__, *names]))
        with FileLock(f"{path}.lock"):
            if not path.exists():
                path.write_bytes(pickle.dumps(compute(*names)))
        return pickle.loads(path.read_bytes())

    return fetch


@once_for_all_workers
def _replayed(column):
    targets = target.resolve(CHECKOUT, [column], target.Overrides())
    target.attach_baselines(targets, CHECKOUT, None)
    return run_replay(targets, CASES, CHECKOUT, named=False)


@functools.cache
def shipped(*columns):
    """The shipped cassettes, each replayed once for all tests. Do not change what this returns."""
    targets = target.resolve(CHECKOUT, columns, target.Overrides())
    # Workers that ask at the same time go in different orders, and so share the work.
    for each in random.Random(os.getpid()).sample(targets, len(targets)):
        _replayed(each.column)
    parts = [_replayed(each.column) for each in targets]
    return Results(
        columns=[column for part in parts for column in part.columns],
        cells=[cell for part in parts for cell in part.cells],
        cases={name: case for part in parts for name, case in part.cases.items()},
    )


@functools.cache
def bedrock_session():
    """One for all tests, because each new session reads botocore's data files again."""
    import botocore.session

    session = botocore.session.Session()
    session.set_credentials("unused", "unused")  # so that it looks for none
    return session


def need(found, what):
    if found:
        return found
    if os.environ.get("STOPCHECK_REQUIRE_TOOLS"):
        pytest.fail(f"{what} is missing")
    pytest.skip(f"{what} is missing")


def shared(name):
    """A folder of third parties' recordings, which are not ours to ship."""
    beside = ROOT.parent / "shared"
    if not beside.is_dir():
        pytest.skip("the third-party recordings are not beside this checkout")
    return need((beside / name).is_dir() and beside / name, f"../shared/{name}")


def installed(name, file):
    """A file that scripts/install-engines.sh provides, at the version that the tests expect."""
    path = ROOT / os.environ.get("STOPCHECK_ENGINES", ".engines") / name / file
    return need(path.exists() and path, f"{name} (scripts/install-engines.sh {name})")


def on_path(*programs):
    return need(next(filter(None, map(shutil.which, programs)), None), programs[0])
