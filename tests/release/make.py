"""How the files in this folder were written. Run it with the Python of the release:

    python tests/release/make.py 7766710 RELEASE_CHECKOUT ENGINES_FOLDER
    python tests/release/make.py 8c1470f RELEASE_CHECKOUT

In RELEASE/project/, the suite, program.py, test_parser.py and the providers chat, engine and bot
are typed. The release writes all the rest, and RELEASE/shipped/ describes what it came with.
"""

import gzip
import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import typer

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


def compress(path, folder):
    (folder / f"{path.name}.gz").write_bytes(gzip.compress(path.read_bytes(), mtime=0))


def keep_baselines(release):
    for path in release.glob("reports/baselines/*.json"):
        if path.stem in KEPT_BASELINES:
            compress(path, RELEASE / "shipped")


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
    cassettes = {
        path.relative_to(release).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()[:16]
        for path in sorted(release.glob("cassettes/*/*.yaml"))
    }
    root = typer.main.get_command(getattr(app, "app", app))  # in 8c1470f, `app` is a module
    flags = {
        name: [flag for each in command.params for flag in each.opts + each.secondary_opts]
        for name, command in root.commands.items()
    }
    flags = {name: [flag for flag in each if flag[0] == "-"] for name, each in flags.items()}
    parts = {"flags": flags, "columns": dict(enumerate(columns)), "cases": cases}
    for name, mapping in (parts | {"cassettes": cassettes}).items():
        lines = (f"{json.dumps(str(k))}: {json.dumps(v)}" for k, v in mapping.items())
        (RELEASE / "shipped" / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    checkout = Path(sys.argv[2]).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        {"7766710": record_7766710, "8c1470f": record_8c1470f}[RELEASE.name](Path(scratch))
        describe_shipped(checkout, Path(scratch))
        keep_baselines(checkout)
