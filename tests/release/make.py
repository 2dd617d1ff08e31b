"""How the files in this folder were written. Run it with the Python of the release:

    python tests/release/make.py 7766710 RELEASE_CHECKOUT ENGINES_FOLDER
    python tests/release/make.py 8c1470f RELEASE_CHECKOUT
    python tests/release/make.py 7bf67c3 RELEASE_CHECKOUT ENGINES_FOLDER

In RELEASE/project/, the suite, program.py, test_parser.py and the providers chat, engine, bot and
pool are typed. The release writes all the rest, and RELEASE/shipped/ describes what it came with.
"""

import gzip
import hashlib
import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, contextmanager, redirect_stdout
from pathlib import Path

import httpx
import typer
from release_tools import causes_of, pool

from stopcheck.cli import app

RELEASE = Path(__file__).resolve().parent / sys.argv[1]
PROJECT = RELEASE / "project"
KEPT_BASELINES = ("vllm-anthropic", "ollama-anthropic", "litellm", "langchain-cohere")


def python(*args, folder=PROJECT, codes=(0, 1)):
    done = subprocess.run([sys.executable, *args], cwd=folder, stdout=subprocess.PIPE, text=True)
    assert done.returncode in codes, done.stdout
    return done.stdout


def stopcheck(*args, **options):
    python("-m", "stopcheck", *args, **options)


def record_7766710(out):
    engines = Path(sys.argv[3]).resolve()
    server = engines / "llama-cpp/bin/llama-server"
    selection = ["--suite", "suites/support.yaml", "--out", out]
    stopcheck("run", "engine", "--record", "--binary", server, *selection)
    flags = ["--chat-template", "chatml", "-t", "1", "-c", "1024", "-np", "1", "--port", "18417"]
    model = ["-m", engines / "smollm2/model.gguf", "--alias", "smollm2"]
    with subprocess.Popen([server, *model, *flags], stderr=subprocess.DEVNULL) as engine:
        try:
            client = httpx.Client(transport=httpx.HTTPTransport(retries=8))
            while not client.get("http://127.0.0.1:18417/health").is_success:
                time.sleep(0.2)
            stopcheck("run", "chat", "--record", *selection)
        finally:
            engine.kill()
    stopcheck("run", "engine", "chat", *selection)
    stopcheck("accept", out)
    (PROJECT / "results.json").write_bytes((out / "results.json").read_bytes())
    (PROJECT / "program.txt").write_text(python("program.py"))


@contextmanager
def serving(*misbehaviours):
    flags = [f"--misbehaviour={name}" for name in misbehaviours]
    command = [sys.executable, "-u", "-m", "stopcheck", "serve", "--port", "18418", *flags]
    with subprocess.Popen(command, cwd=PROJECT, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout.readline()
            yield
        finally:
            server.kill()


def record_8c1470f(out):
    for written in ("reports", "cassettes"):
        shutil.rmtree(PROJECT / written, ignore_errors=True)
    stopcheck("init", "--adapter")
    shutil.rmtree(PROJECT / "schemas")
    stopcheck("run", "my-wrapper", "--record", "--suite", "suites/orders.yaml", "--out", out)
    stopcheck("accept", out)

    def night(code):
        stopcheck("nightly", "bot", "--out", out, codes=[code])

    with serving():
        night(0)
        stopcheck("accept", out)
        night(0)
    with serving("prefix-leaked"):
        night(1)
        stopcheck("accept", out, "--finding", "prefix-leaked", "--reason", "The parser trims it.")
        night(0)
    night(3)  # the provider is down
    with serving("prefix-leaked", "match-returned"):
        night(1)
    compress(out / "results.json", PROJECT)
    alone = ["--noconftest", "-p", "no:cacheprovider", "-p", "stopcheck.pytest_plugin"]
    python("-B", "-m", "pytest", *alone, "test_parser.py", codes=[0])


@contextmanager
def serving_pool(**misbehaviours):
    from stopcheck.server.loopback import Loopback  # 7766710 has none

    server = Loopback(pool(**misbehaviours), port=18419)
    try:
        yield
    finally:
        server.stop()


def record_7bf67c3(out):
    for written in ("reports", "cassettes"):
        shutil.rmtree(PROJECT / written, ignore_errors=True)
    stopcheck("init", "--adapter")
    shutil.rmtree(PROJECT / "schemas")
    os.environ["PATH"] += os.pathsep + str(Path(sys.argv[3]).resolve() / "ollama/bin")
    for column in ("engine", "my-wrapper+engine"):
        stopcheck("run", column, "--record", "--tag", "desk", "--out", out)
        stopcheck("accept", out)

    def night(code):
        stopcheck("nightly", "pool", "--max-resamples", "400", "--out", out, codes=[code])

    with serving_pool():
        night(0)
        stopcheck("accept", out)
    with serving_pool(sometimes=["wrong-finish"]):
        night(1)
        stopcheck("accept", out, "--reason", "One replica is old.")
        night(0)
        stopcheck("run", "pool", "--record", "--tag", "desk", "--out", out, codes=[0])
    with serving_pool(always=["held-text-lost"], sometimes=["wrong-finish"]):
        night(1)
    compress((out / "results.json").rename(out / "night.json"), PROJECT)
    columns = ["engine", "my-wrapper+engine", "pool"]
    stopcheck("run", *columns, "--tag", "desk", "--out", out, codes=[0])
    compress(out / "results.json", PROJECT)
    for cassette in PROJECT.glob("cassettes/*/*.yaml"):
        compress(cassette, cassette.parent)
        cassette.unlink()


def compress(path, folder):
    (folder / f"{path.name}.gz").write_bytes(gzip.compress(path.read_bytes(), mtime=0))


def keep_baselines(release):
    for path in release.glob("reports/baselines/*.json"):
        if path.stem in KEPT_BASELINES:
            compress(path, RELEASE / "shipped")


def cassette_digests(release):
    return {
        path.relative_to(release).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()[:16]
        for path in sorted(release.glob("cassettes/*/*.yaml"))
    }


def command_line():
    if hasattr(app, "program"):
        return app.program(*app.COMMANDS)
    return typer.main.get_command(getattr(app, "app", app))  # in 8c1470f, `app` is a module


def describe_shipped(release, out):
    stopcheck("run", "--out", out, folder=release)
    results = json.loads((out / "results.json").read_text())
    cases = {}
    for cell in results["cells"]:
        case = cases.setdefault(cell["case"], {"fingerprint": cell["fingerprint"]})
        outcome = " ".join(filter(None, [cell["verdict"], *cell["findings"], cell.get("variant")]))
        case.setdefault(cell["mode"], {}).setdefault(outcome, []).append(cell["column"])
    columns = [column["id"] for column in results["columns"] if column["source"] == "recorded"]
    for case in cases.values():
        for outcomes in (value for key, value in case.items() if key != "fingerprint"):
            for outcome, names in outcomes.items():
                outcomes[outcome] = [columns.index(name) for name in names]
    flags = {
        name: [flag for each in command.params for flag in each.opts + each.secondary_opts]
        for name, command in command_line().commands.items()
    }
    flags = {name: [flag for flag in each if flag[0] == "-"] for name, each in flags.items()}
    parts = {"flags": flags, "columns": dict(enumerate(columns)), "cases": cases}
    if "causes" in results:
        parts["ratings"] = {column: rating_of(results, release, column) for column in columns}
        parts["causes"] = {column: causes_of(results, column) for column in columns}
    else:
        parts["cassettes"] = cassette_digests(release)
    for name, mapping in parts.items():
        lines = (f"{json.dumps(str(k))}: {json.dumps(v)}" for k, v in mapping.items())
        (RELEASE / "shipped" / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def rating_of(results, release, column):
    """The status in the run of all columns, and the exit code of a run of this one alone."""
    (stored,) = (each for each in results["columns"] if each["id"] == column)
    from stopcheck.cli.main import dispatch  # 7766710 has none

    with tempfile.TemporaryDirectory() as out, chdir(release), redirect_stdout(io.StringIO()):
        code = dispatch(["run", column, "--out", out])
    return {"version": stored["version"], "status": stored["rating"]["status"], "exit": code}


RECORDERS = {"7766710": record_7766710, "8c1470f": record_8c1470f, "7bf67c3": record_7bf67c3}

if __name__ == "__main__":
    checkout = Path(sys.argv[2]).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        RECORDERS[RELEASE.name](Path(scratch))
        describe_shipped(checkout, Path(scratch))
        keep_baselines(checkout)
