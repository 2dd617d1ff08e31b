"""How the files in this folder were written. Run it with the Python of release 7766710:

    python tests/release/make.py RELEASE_CHECKOUT ENGINES_FOLDER

The suite, the providers and the program in project/ are typed. The release writes all the rest.
"""

import hashlib
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
import typer

from stopcheck.cli import app

HERE = Path(__file__).resolve().parent
PROJECT = HERE / "project"


def python(*args, folder=PROJECT):
    done = subprocess.run([sys.executable, *args], cwd=folder, stdout=subprocess.PIPE, text=True)
    assert done.returncode in (0, 1), done.stdout
    return done.stdout


def stopcheck(*args, folder=PROJECT):
    python("-m", "stopcheck", *args, folder=folder)


def record_project(engines, out):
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
    flags = {
        name: [flag for each in command.params for flag in each.opts + each.secondary_opts]
        for name, command in typer.main.get_command(app).commands.items()
    }
    flags = {name: [flag for flag in each if flag[0] == "-"] for name, each in flags.items()}
    parts = {"flags": flags, "columns": dict(enumerate(columns)), "cases": cases}
    for name, mapping in (parts | {"cassettes": cassettes}).items():
        lines = (f"{json.dumps(str(k))}: {json.dumps(v)}" for k, v in mapping.items())
        (HERE / "shipped" / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        record_project(Path(sys.argv[2]).resolve(), Path(scratch))
        describe_shipped(Path(sys.argv[1]).resolve(), Path(scratch))
