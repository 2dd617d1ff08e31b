"""Real engines. Each test skips, with the command that installs it, when its engine is missing."""

import contextlib
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest
from support import STOPCHECK, cli, hear_ctrl_c, installed, latest, process, shipped, write

from stopcheck.config.workspace import Workspace
from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.framing import parse
from stopcheck.render.reproduce import curl
from stopcheck.results import resultfile
from stopcheck.results.matrix import summarise
from stopcheck.run import launch
from stopcheck.spec.cases import load_suite

LATEST = Path("reports/latest")
# column: provider, engine, and the fault that the column is known for
COLUMNS = {
    "llama-cpp": ("llama-cpp", "llama-cpp", "held-text-lost"),
    "llama-cpp-b6191": ("llama-cpp", "llama-cpp-b6191", "prefix-leaked"),
    "llama-cpp-completions": ("llama-cpp-completions", "llama-cpp", "held-text-lost"),
    "llama-cpp-anthropic": ("llama-cpp-anthropic", "llama-cpp", "wrong-finish"),
    "ollama": ("ollama", "ollama", "list-order-wins"),
    "ollama-native": ("ollama-native", "ollama", "list-order-wins"),
    "ollama-anthropic": ("ollama-anthropic", "ollama", "wrong-finish"),
}
BUILDS = {"llama-cpp": "held-text-lost", "llama-cpp-b6191": "prefix-leaked"}


def binary(name):
    return installed(name, "bin/ollama" if name == "ollama" else "bin/llama-server")


def outcomes(run):
    return {cell.key: (cell.signature, cell.text, cell.finish) for cell in run.cells}


@pytest.mark.parametrize("column", COLUMNS)
def test_a_live_run_gives_the_shipped_cells_and_curl_repeats_each_fault(column):
    name, engine_name, finding = COLUMNS[column]
    provider, cases = Workspace().provider(name), Workspace().cases()
    pieces = {piece for case in cases for piece in case.script}
    with launch.launched(provider.url, provider.launch, binary(engine_name), pieces) as url:
        assert cli("run", name, "--as", column, "--url", url).code == 0
        live = resultfile.load(LATEST)
        faults = summarise(live)[0].faults
        for cell in (fault.cells[0] for fault in faults if fault.cells[0].text is not None):
            content = subprocess.run(curl(cell.request), shell=True, capture_output=True).stdout
            choice = parse(
                PROTOCOLS[provider.protocol], content, stream=cell.mode == "stream"
            ).first
            assert (choice.text, choice.finish) == (cell.text, cell.finish)
    assert outcomes(live) == outcomes(shipped(column))
    assert finding in [fault.finding for fault in faults]
    if provider.protocol == "anthropic":
        assert {c.finish for c in live.cells if c.findings == ["wrong-finish"]} == {"end_turn"}


@pytest.mark.parametrize(("name", "version"), [("llama-cpp", "b9222"), ("ollama", "0.24.0")])
def test_an_engine_on_path_is_launched_recorded_and_replayed(name, version, monkeypatch):
    monkeypatch.setenv("PATH", f"{binary(name).parent}{os.pathsep}{os.environ['PATH']}")
    assert cli("run", name, "--record", "--tag", "core").code == 0
    live = latest()
    assert live["columns"][0]["version"] == version
    assert cli("run", name, "--tag", "core").code == 0
    assert latest()["cells"] == live["cells"]


@pytest.mark.parametrize("build", BUILDS)
def test_fuzzing_finds_the_known_fault_in_at_most_four_tokens(build):
    cli("fuzz", "llama-cpp", "--as", build, "--binary", binary(build))
    path = LATEST / f"fuzz-{build}.yaml"
    (case,) = [case for case in load_suite(path) if case.spec.id == BUILDS[build]]
    assert len(case.script) <= 4
    cli(
        "run",
        "llama-cpp",
        "--live",
        "--binary",
        binary(build),
        "--suite",
        path,
        "-k",
        BUILDS[build],
    )
    assert [cell["findings"] for cell in latest()["cells"]] == [[], [BUILDS[build]]]


def test_try_reports_that_a_users_stop_leaks():
    ran = cli("try", "llama-cpp", "--binary", binary("llama-cpp-b6191"), "--stop", r"\nCustomer:")
    assert (ran.code, r'"\nCustomer:" leaks into the stream' in ran.words) == (1, True)


@contextlib.contextmanager
def small_chat_model(build):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    model = installed("smollm2", "model.gguf")
    flags = ["--chat-template", "chatml", "-t", "1", "-c", "1024", "-np", "1", "--port", str(port)]
    with subprocess.Popen(
        [binary(build), "-m", model, *flags], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as server:
        try:
            wait_until(lambda: is_up(f"http://127.0.0.1:{port}/health"))
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def is_up(url):
    with contextlib.suppress(httpx.HTTPError):
        return httpx.get(url).is_success


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize("build", BUILDS)
def test_picked_stops_find_the_fault_on_a_weak_model_and_its_echo_fails_nothing(build):
    with small_chat_model(build) as url:
        cli(
            "run",
            "--url",
            url,
            "--protocol",
            "openai-chat",
            "--model",
            "m",
            "--tag",
            "core",
            "--concurrency",
            1,
            "--record",
        )
    cells = latest()["cells"]
    assert [(c["way"], c["findings"]) for c in cells if c["findings"]] == [
        ("picked", [BUILDS[build]])
    ]
    assert any(c.get("way") == "echoed" and c["verdict"] == "inconclusive" for c in cells)
    cli("run", "custom", "--tag", "core")
    assert latest()["cells"] == cells


def stand_in(body):
    """A provider whose engine is a few lines of Python."""
    path = write("engine", f"#!{sys.executable}\nimport os, sys, time\n{body}\n")
    path.chmod(0o755)
    return ["llama-cpp", "--live", "--binary", "./engine"]


def test_an_engine_that_will_not_start_shows_the_end_of_its_log():
    ran = process("run", *stand_in("print('line\\n' * 99, 'out of \\x1b[31mmemory'); sys.exit(1)"))
    assert ran.code == 2
    assert "out of \\u001b[31mmemory" in ran.output
    assert ran.output.count("line") < 30


def test_a_missing_engine_says_how_to_get_one(monkeypatch):
    monkeypatch.setenv("PATH", "")
    ran = cli("run", "llama-cpp", "--live")
    assert (ran.code, "llama-server is not on PATH. Install it" in ran.words) == (2, True)


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_no_engine_is_left_running(how):
    note = Path("pids").absolute()
    args = stand_in(
        f"os.fork(); note = open({str(note)!r}, 'a')\n"
        "print(os.getpid(), os.getcwd(), file=note, flush=True); time.sleep(300)"
    )
    run = subprocess.Popen(
        [*STOPCHECK, "run", *args], stdout=subprocess.DEVNULL, preexec_fn=hear_ctrl_c
    )
    wait_until(lambda: note.exists() and note.read_text().count("\n") == 2)
    pids, folders = zip(
        *(line.split(" ", 1) for line in note.read_text().splitlines()), strict=True
    )
    assert all(map(is_running, pids))
    run.send_signal(how)
    run.wait(30)
    wait_until(lambda: not any(map(is_running, pids)) and not Path(folders[0]).exists())
