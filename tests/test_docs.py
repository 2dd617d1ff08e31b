"""The docs: their commands run as written, and their references hold."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml
from simulated.backend import Simulated
from support import CASES, ROOT, cli, installed, shipped, write

from stopcheck.cli.app import COMMANDS
from stopcheck.config.launch import Launch
from stopcheck.config.providers import Provider
from stopcheck.config.workspace import Workspace
from stopcheck.protocols import PROTOCOLS
from stopcheck.render.report.whole import Report
from stopcheck.render.terminal.screen import Screen
from stopcheck.render.terminal.summary import print_summary
from stopcheck.spec.case_format import Spec
from stopcheck.spec.findings import FINDINGS
from stopcheck.spec.suite_file import load_suite

DOCS = ROOT / "docs"
# The findings page is generated, and its commands are for an engine that is already running.
PAGES = ["../README.md", *sorted(p.relative_to(DOCS).as_posix() for p in DOCS.rglob("*.md"))]
PAGES.remove("findings.md")
KEYS = ("CO_API_KEY", "MISTRAL_API_KEY")
LAUNCHES = re.compile(
    r"(try|fuzz|load|bisect) (llama-cpp|ollama)|(llama-cpp|ollama).* --(live|record)"
)
FINDS_FAULTS = re.compile(r"OLD|stopcheck (diff|fuzz|try|lint|audit)")


def text(page):
    return (DOCS / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text(page), re.S | re.M)


def commands(page):
    """The stopcheck commands of a page. Installing and testing are for .ci/run to try."""
    lines = (
        line for block in blocks(page, "sh") for line in block.replace("\\\n", "").splitlines()
    )
    steps = (step.strip() for line in lines for step in line.split(" && "))
    return [step for step in steps if step.startswith("stopcheck ")]


def move_hosted_providers(url):
    """Each provider that has one of the keys keeps its file, and only its address changes."""
    workspace = Workspace(ROOT)
    for name, path in workspace.provider_files.items():
        provider = workspace.provider(name)
        if provider.key_env in KEYS and provider.model:
            local = {"url": url + urlsplit(provider.url).path, "requests_per_minute": None}
            write(f"providers/{name}.yaml", yaml.dump(yaml.safe_load(path.read_bytes()) | local))


def typed(command):
    """Runs it in this process, once a real shell has split it and filled in its variables."""
    words, _, file = command.removeprefix("stopcheck ").partition(" > ")
    split = subprocess.check_output(f"printf '%s\\0' {words}", shell=True, text=True)
    ran = cli(*split.split("\0")[:-1])
    if file:
        write(file, ran.output)
    return ran


# scripts/check-install.sh runs the README's command, which replays every column.
@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES[1:] if commands(page)])
def test_the_commands_run_as_written(page, serve, monkeypatch):
    move_hosted_providers(serve(Simulated(scripted=False)).url)
    env = dict.fromkeys(KEYS, "test-key") | {"URL": serve(Simulated()).url}
    folders = [Path(sys.executable).parent]
    if any(LAUNCHES.search(command) for command in commands(page)):
        folders += [installed("llama-cpp", "bin"), installed("ollama", "bin")]
        env["OLD"] = str(installed("llama-cpp-b6191", "bin/llama-server"))
        env["NEW"] = str(installed("llama-cpp", "bin/llama-server"))
    env["PATH"] = os.pathsep.join([*map(str, folders), os.environ["PATH"]])
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    for command in commands(page):
        for name in re.findall(r"cassettes/\S+\.yaml", command):
            write(name, (ROOT / name).read_bytes())
        ran = typed(command)
        allowed = (0, 1) if FINDS_FAULTS.search(command) else (0,)
        assert ran.code in allowed, f"{command}\n{ran.output}"


def test_the_readme_opens_with_the_real_summary_and_counts_its_faults(capsys):
    report = Report(shipped())
    print_summary(Screen(), report)
    shown = blocks("../README.md", "text")[0]
    assert capsys.readouterr().out.startswith(shown)
    products = [it for group in report.distinct_groups for it in group.measured]
    faults = [len(it.faults.unintended) for it in products]
    claim = f"{sum(faults)} faults in {sum(map(bool, faults))} of the {len(faults)} products"
    assert claim in text("../README.md")


def test_the_code_that_the_architecture_page_quotes_is_there():
    source = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("src/**/*.py"))
    quoted = blocks("architecture.md", "python")
    assert quoted
    assert [block for block in quoted if block not in source] == []
    for name in re.findall(r"`([\w/]+(?:\.py|/))`", text("architecture.md")):
        assert any(ROOT.glob(name)) or any(ROOT.glob(f"src/**/{name}")), name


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
        ("providers.md", [*Provider.model_fields, *Launch.model_fields, *PROTOCOLS]),
        ("verdicts.md", FINDINGS),
    ],
)
def test_a_reference_page_leaves_nothing_out(page, names):
    assert [name for name in names if f"`{name}`" not in text(page)] == []


def test_every_command_is_described():
    names = list(COMMANDS)
    assert [name for name in names if not re.search(f"`{name}[` ]", text("commands.md"))] == []


def test_every_kind_of_fault_is_mapped_to_cases_that_exist():
    page = text("fault-kinds.md")
    assert re.findall(r"^\| (\d+)\. ", page, re.M) == [str(n) for n in range(1, 51)]
    assert set(re.findall(r"`([\w-]+/[\w-]+)`", page)) <= {case.name for case in CASES}


def test_every_link_leads_somewhere():
    for page in [ROOT / "README.md", *DOCS.rglob("*.md")]:
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page}: {link}"


def transcripts():
    """Each command with the output that a page shows for it, if it only replays."""
    for page in PAGES:
        for block in blocks(page, "console"):
            command, _, output = block.removeprefix("$ ").partition("\n")
            if output and not re.search(r"--live|--url|stopcheck (try|serve|fuzz)", command):
                yield pytest.param(command, output, id=f"{page}: {command}")


@pytest.mark.parametrize(("command", "shown"), list(transcripts()))
def test_the_output_that_a_page_shows_is_the_real_one(command, shown):
    for name in re.findall(r"cassettes/\S+\.yaml", command):
        write(name, (ROOT / name).read_bytes())
    parts = (re.escape(" ".join(part.split())) for part in shown.split("…"))
    assert re.search(".*".join(parts), cli(*shlex.split(command)[1:]).words)
