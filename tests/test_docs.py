"""The docs: their commands run as written, and their references hold."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from simulated.backend import Simulated
from support import CASES, ROOT, installed, write

from stopcheck.config.providers import Provider
from stopcheck.spec.cases import Spec, load_suite
from stopcheck.spec.findings import FINDINGS

DOCS = ROOT / "docs"


def text(page):
    return (DOCS / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text(page), re.S | re.M)


@pytest.mark.parametrize(
    "page", ["guides/nightly.md", "guides/upgrade.md", "guides/engines.md", "own-stops.md"]
)
def test_the_commands_run_as_written(page, serve):
    # The hosted providers keep their files, and only their address moves to loopback.
    hosted = serve(Simulated(scripted=False))
    for name in ("cohere", "mistral"):
        shipped = (ROOT / "providers" / f"{name}.yaml").read_text(encoding="utf-8")
        local = re.sub(r"(?m)^url: .*", f"url: {hosted.url}", shipped)
        write(f"providers/{name}.yaml", re.sub(r"(?m)^requests_per_minute.*", "", local))
    env = os.environ | {"CO_API_KEY": "k", "MISTRAL_API_KEY": "k", "URL": serve(Simulated()).url}
    folders = [Path(sys.executable).parent]
    if "llama-cpp" in text(page):
        folders += [installed("llama-cpp", "bin"), installed("ollama", "bin")]
        env["OLD"] = str(installed("llama-cpp-b6191", "bin/llama-server"))
        env["NEW"] = str(installed("llama-cpp", "bin/llama-server"))
    env["PATH"] = os.pathsep.join([*map(str, folders), env["PATH"]])
    commands = [line for block in blocks(page, "sh") for line in block.splitlines()]
    assert commands
    for command in commands:
        done = subprocess.run(command, shell=True, env=env, capture_output=True, text=True)
        allowed = (0, 1) if re.search(r"OLD|diff|fuzz|try|lint", command) else (0,)
        assert (done.returncode in allowed, done.stderr) == (True, ""), f"{command}\n{done.stdout}"


def test_the_client_examples_run(serve, monkeypatch, capsys):
    server = serve(Simulated(scripted=False))
    monkeypatch.setenv("URL", server.url)
    for block in blocks("own-stops.md", "python"):
        exec(block, {})
    assert capsys.readouterr().out == "Monday is the first day."
    assert "stop" not in json.loads(server.requests[0].content)


def test_the_example_suite_loads():
    assert len(load_suite(write("s.yaml", blocks("cases.md", "yaml")[0]))) == 3


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("cases.md", Spec.model_fields),
        ("providers.md", Provider.model_fields),
        ("verdicts.md", FINDINGS),
    ],
)
def test_a_reference_page_leaves_nothing_out(page, names):
    assert [name for name in names if f"`{name}`" not in text(page)] == []


def test_every_kind_of_fault_is_mapped_to_cases_that_exist():
    page = text("fault-kinds.md")
    assert re.findall(r"^\| (\d+)\. ", page, re.M) == [str(n) for n in range(1, 41)]
    assert set(re.findall(r"`([\w-]+/[\w-]+)`", page)) <= {case.name for case in CASES}


def test_every_link_leads_somewhere():
    for page in [ROOT / "README.md", *DOCS.rglob("*.md")]:
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page}: {link}"
