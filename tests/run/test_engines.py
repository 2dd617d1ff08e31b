"""Real engines. Each test skips, with the command that installs it, when its engine is missing."""

import os
import re
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import sync_playwright
from support import CASES, CORE, cli, installed, latest, on_path, shipped, write

from stopcheck.config.workspace import Workspace
from stopcheck.launch import process as launch
from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.framing import parse
from stopcheck.render.page import html
from stopcheck.render.report.reproduce import curl
from stopcheck.render.report.whole import Report
from stopcheck.results import resultfile
from stopcheck.results.matrix import summarise
from stopcheck.run.live import measure
from stopcheck.run.runner import prepare
from stopcheck.run.target import Overrides, resolve
from stopcheck.spec.suite_file import load_suite

LATEST = Path("reports/latest")
# For each installed build, its recorded columns and the fault that each is known for.
KNOWN_FOR = {
    "llama-cpp": {
        "llama-cpp": "held-text-lost",
        "llama-cpp-completions": "held-text-lost",
        "llama-cpp-anthropic": "wrong-finish",
        "llama-cpp-raw": "held-text-lost",
    },
    "llama-cpp-b6191": {"llama-cpp-b6191": "prefix-leaked"},
    "ollama": {
        "ollama": "list-order-wins",
        "ollama-native": "list-order-wins",
        "ollama-anthropic": "wrong-finish",
        "ollama-generate": "list-order-wins",
    },
}


def binary(name):
    return installed(name, "bin/ollama" if name == "ollama" else "bin/llama-server")


def outcomes(run):
    return {cell.key: (cell.signature, cell.got.text, cell.got.finish) for cell in run.cells}


def telling(column):
    """The core cases, and the smallest one for each fault of the recorded column."""
    (summary,) = summarise(shipped(column))
    names = {cells[0].case for cells in summary.findings.values()} | {case.name for case in CORE}
    return [case for case in CASES if case.name in names]


@pytest.mark.slow
@pytest.mark.parametrize("engine", KNOWN_FOR)
def test_a_live_run_gives_the_shipped_cells_and_curl_repeats_each_fault(engine):
    """Every route of one launch."""
    launch_of = Overrides(binary=str(binary(engine)))
    (build,) = resolve(Workspace(), [engine.removesuffix("-b6191")], launch_of)
    with launch.started(build.program, CASES) as running:
        for column, finding in KNOWN_FOR[engine].items():
            (recorded,) = resolve(Workspace(), [column], Overrides())
            provider = recorded.provider
            url = urljoin(running.url, urlsplit(provider.url).path or "/")
            run = prepare([recorded.name], Overrides(url=url, column=column))
            run.cases = telling(column)
            live = measure(run.tasks()).results
            assert live.exit_code == 0, column
            assert outcomes(live).items() <= outcomes(shipped(column)).items(), column
            found = summarise(live)[0].findings
            assert finding in found, column
            for cell in (cells[0] for cells in found.values() if cells[0].got.text is not None):
                said = answer(shell(curl(cell.asked.request)), provider.protocol, cell.mode)
                assert said == (cell.got.text, cell.got.finish), column


def shell(commands):
    return subprocess.run(commands, shell=True, capture_output=True, timeout=120).stdout


def answer(content, protocol, mode):
    choice = parse(PROTOCOLS[protocol], content, stream=mode == "stream").first
    return choice.text, choice.finish


def copied_from_the_page(cell):
    """What the Copy button puts on the clipboard for the cell's curl command."""
    file = write("matrix.html", html.page(Report(resultfile.load(LATEST)))).absolute()
    browser_path = on_path("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        rules = "--host-resolver-rules=MAP * ~NOTFOUND"
        browser = playwright.chromium.launch(executable_path=browser_path, args=[rules])
        page = browser.new_page(permissions=["clipboard-read", "clipboard-write"])
        page.goto(f"{file.as_uri()}#summary&case={cell.case}&column={cell.column}&mode={cell.mode}")
        block = page.locator("dialog div.command", has_text="curl -sSN")
        block.get_by_role("button", name="Copy").click()
        page.get_by_role("button", name="Copied").wait_for()
        return page.evaluate("navigator.clipboard.readText()")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "case", "got", "control"),
    [
        ("llama-cpp", "split-deltas/held-at-limit", "Hello ", "Hello EN"),
        ("ollama", "one-token-listed-last", "Hello END ", "Hello END STOP! tail"),
    ],
)
def test_a_bug_report_can_be_followed_from_an_empty_folder(name, case, got, control, monkeypatch):
    # The user's own engine may be running on the usual port.
    write("providers/mine.yaml", f"extends: {name}\nurl: http://127.0.0.1:{free_port()}/v1\n")
    monkeypatch.setenv("PATH", os.pathsep.join([*search_path(name), os.environ["PATH"]]))
    assert cli("run", "mine", "--live", "-k", case).code == 1
    report = cli("show", case, "mine", "--markdown").output
    fences = [token for token in MarkdownIt().parse(report) if token.info == "sh"]
    model, setup, request, without_stop = (token.content for token in fences)
    assert "stopcheck" not in setup + request + without_stop
    cell = next(cell for cell in resultfile.load(LATEST).cells if cell.findings)
    if name == "llama-cpp":
        assert copied_from_the_page(cell) == request.rstrip("\n")

    Path("empty").mkdir()
    steps = f"trap 'kill $!' EXIT\n{{\n{model}{setup}}} >&2\n{request}printf '\\0'\n{without_stop}"
    replies = shell(f"cd empty\n{steps}").split(b"\0")
    assert [answer(reply, "openai-chat", cell.mode)[0] for reply in replies] == [got, control]


def search_path(name):
    return [str(binary(name).parent), str(Path(sys.executable).parent)]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def test_the_draft_recording_shows_several_tokens_accepted_in_a_step():
    replies = [cell.got.raw for cell in shipped("llama-cpp-draft").cells if cell.got.raw]
    timings = [re.search(r'"predicted_n":(\d+).*"draft_n_accepted":(\d+)', raw) for raw in replies]
    # Each step writes a token, so with more accepted than written, one step accepted several.
    several = [found for found in timings if found and int(found[2]) > int(found[1])]
    assert len(several) > len(replies) / 2


@pytest.mark.parametrize(("name", "version"), [("llama-cpp", "b9222"), ("ollama", "0.24.0")])
def test_an_engine_on_path_is_launched_recorded_and_replayed(name, version, monkeypatch):
    monkeypatch.setenv("PATH", f"{binary(name).parent}{os.pathsep}{os.environ['PATH']}")
    assert cli("run", name, "--record", "--tag", "core").code == 0
    live = latest()
    assert live["columns"][0]["version"] == version
    assert cli("run", name, "--tag", "core").code == 0
    assert latest()["cells"] == live["cells"]


@pytest.mark.slow
def test_fuzzing_finds_the_known_fault_in_at_most_four_tokens():
    old, path = ["llama-cpp", "--binary", binary("llama-cpp-b6191")], LATEST / "fuzz-old.yaml"
    cli("fuzz", *old, "--as", "old", "--budget", 30)
    (case,) = [case for case in load_suite(path) if case.spec.id == "prefix-leaked"]
    assert len(case.script) <= 4
    cli("run", *old, "--live", "--suite", path, "-k", "prefix-leaked")
    assert [cell["findings"] for cell in latest()["cells"]] == [[], ["prefix-leaked"]]


@pytest.mark.slow
def test_try_reports_that_a_users_stop_leaks():
    ran = cli("try", "llama-cpp", "--binary", binary("llama-cpp-b6191"), "--stop", r"\nCustomer:")
    assert (ran.code, r'"\nCustomer:": the start of a stop leaks' in ran.words) == (1, True)
