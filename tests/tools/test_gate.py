"""The check before an upgrade: two versions, a pull request, and the guide's one command."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
import yaml
from simulated.backend import Simulated
from support import ROOT, cli, installed, latest, write

from stopcheck.run import session
from stopcheck.server.service import Service
from stopcheck.tools import scaffold
from stopcheck.transport.backend import Backend

CASES = ["--live", "-k", "split-deltas/two-tokens"]


@pytest.fixture
def versions(serve, monkeypatch):
    """Builds 1 and 2 of llama-cpp leak the start of a stop, and build 3 does not."""
    leaky, sound = serve(Simulated("no-holdback")), serve(Simulated())

    @contextmanager
    def connected(target, cases, cap):
        url = (sound if target.version == "3" else leaky).url + "/v1"
        yield Backend(target.provider, cap, url), lambda: target.version

    monkeypatch.setattr(session, "connected", connected)


def test_with_two_versions_the_diff_comes_first_and_decides(versions):
    ran = cli("run", "llama-cpp@1", "llama-cpp@2", *CASES)
    assert ran.words.startswith("llama-cpp@1 (1) → llama-cpp@2 (2) There is no change")
    assert ran.code == 0
    assert cli("run", "llama-cpp@2", "llama-cpp@3", *CASES).code == 1
    lenient = [*CASES, "--fail-on", "regression"]
    assert cli("run", "llama-cpp@2", "llama-cpp@3", *lenient).code == 0
    assert cli("run", "llama-cpp@3", "llama-cpp@2", *lenient).code == 1
    assert cli("run", "llama-cpp@3", *lenient).code == 2


def test_one_version_is_held_to_its_providers_baseline(versions):
    cli("run", "llama-cpp", *CASES)
    cli("accept")
    assert [cli("run", f"llama-cpp@{build}", *CASES).code for build in (2, 3)] == [0, 1]


def test_the_pull_request_workflow_passes_actionlint():
    tools = installed("actionlint", "bin")
    cli("init", "--pull-request")
    command = [tools / "actionlint", "-shellcheck", tools / "shellcheck", scaffold.PULL_REQUEST]
    done = subprocess.run(command, capture_output=True)
    assert (done.returncode, done.stdout) == (0, b"")


@pytest.mark.parametrize("source", ["", "git+https://git.example/stopcheck@abc"])
def test_the_pull_request_workflow_needs_nothing_that_a_fork_lacks(source, monkeypatch):
    monkeypatch.setattr(scaffold, "install_source", lambda: source)
    said = cli("init", "--pull-request").words
    text = Path(scaffold.PULL_REQUEST).read_text()
    assert re.findall(r"\b(?:vars|secrets)\.\w+", text) == []
    assert yaml.safe_load(text)["env"]["SOURCE"] == source
    assert ("set SOURCE, at the top of the workflow" in said) == (not source)


@pytest.mark.slow
def test_the_pull_request_workflow_runs_the_adapter_in_the_projects_environment():
    cli("init", "--pull-request")
    workflow = yaml.safe_load(Path(scaffold.PULL_REQUEST).read_bytes())
    (step,) = [each for each in workflow["jobs"]["stops"]["steps"] if each.get("name") == "Measure"]
    start = f"#!/bin/sh\nexec {sys.executable}"
    tool = write("temp/tools/bin/stopcheck", f'{start} -m stopcheck "$@" -k two-tokens')
    python = write(".venv/bin/python3", f'{start} "$@"')
    env = os.environ | workflow["env"] | {"RUNNER_TEMP": str(Path("temp").absolute())}

    def measure():
        for program in (tool, python):
            program.chmod(0o755)
        return subprocess.run(["bash", "-ec", step["run"]], env=env, capture_output=True).returncode

    assert (measure(), cli("accept").code) == (0, 0)
    # The bump: only the project's own Python now runs code that drops the stops.
    bumped = write(
        "bumped.py",
        Path(scaffold.ADAPTERS["wrapper"]).read_text().replace("**ask,", '**ask, "stop": None,'),
    )
    write(python, f'{start} {bumped.absolute()} "$2"')
    assert measure() == 1


@pytest.mark.slow
def test_the_guide_goes_from_logged_replies_to_the_answer_in_one_command(serve, monkeypatch):
    monkeypatch.setenv("PATH", f"{installed('ollama', 'bin')}{os.pathsep}{os.environ['PATH']}")
    shutil.copytree(ROOT / "examples", "examples")
    for protocol, habits in (("cohere-v2", ["space-dropped"]), ("mistral", [])):
        url = serve(Service(dialect=protocol, misbehaviour=habits)).url
        provider = {"protocol": protocol, "url": url, "model": "stand-in"}
        write(f"providers/{protocol.removesuffix('-v2')}.yaml", yaml.dump(provider))
    guide = (ROOT / "docs/guides/upgrade.md").read_text(encoding="utf-8")
    command, shown = re.search(
        r"^\$ stopcheck (try cohere .*?)\n(.*?)^…", guide, re.S | re.M
    ).groups()
    ran = cli(*shlex.split(command))
    _notice, _, answer = ran.output.partition("\n\n")
    assert (ran.code, answer[: len(shown)]) == (1, shown), ran.output


def test_a_products_name_works_where_a_providers_does():
    assert cli("run", "pydantic-ai", "-k", "split-deltas/two-tokens").code == 0
    assert [c["id"] for c in latest()["columns"]] == ["pydantic-ai-cohere", "pydantic-ai-mistral"]
    assert "pydantic-ai-mistral stream" in cli("show", "two-tokens", "pydantic-ai").words
    assert cli("accept", "pydantic-ai").words.count("accepted") == 2
    assert "Name one route of pydantic-ai here" in cli("fuzz", "pydantic-ai").words
