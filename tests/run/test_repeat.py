"""The page's "Start the backend first" and "Repeat it" give its "Got", for each kind of column."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from support import ROOT, installed, shipped

from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.framing import parse
from stopcheck.render.page.data import page_data
from stopcheck.render.report.whole import Report

PROGRAMS = {
    "llama-cpp": ("llama-cpp", "bin"),
    "ollama-native": ("ollama", "bin"),
    "portkey": ("portkey", "node_modules/.bin"),
    "langchain-cohere-constructor": ("langchain-cohere", "bin"),
}
PORT = re.compile(r"(?:(?<=127\.0\.0\.1:)|(?<=--port[ =]))\d+")


def on_free_ports(commands):
    """The user's own engine may have the usual ones. Ports that differ still do."""
    free = {}
    for port in set(PORT.findall(commands)):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            free[port] = str(probe.getsockname()[1])
    return PORT.sub(lambda port: free[port[0]], commands)


@pytest.mark.slow
@pytest.mark.parametrize("name", PROGRAMS)
def test_the_commands_of_a_failing_cell_give_its_reply(name):
    results = shipped(name)
    data = page_data(Report(results))
    (column,) = data["columns"]
    examples = (fault["cell"] for fault in column["faults"] + column["intended"])
    number = next(each for each in examples if results.cells[each].text)
    shown = dict(zip(data["fields"], (data["pool"][n] for n in data["cells"][number]), strict=True))
    start, repeat = column["serve"] or ":", shown["command"] + shown["body"]
    steps = f"{{\n{start}\n}} >&2\n{{\n{repeat}\n}} >$REPLY"

    Path("adapters").symlink_to(ROOT / "adapters")
    folders = [installed(*PROGRAMS[name]), Path(sys.executable).parent, os.environ["PATH"]]
    env = {"PATH": os.pathsep.join(map(str, folders)), "REPLY": str(Path("reply").absolute())}
    shell = subprocess.Popen(
        on_free_ports(steps), shell=True, env=os.environ | env, start_new_session=True
    )
    try:
        shell.wait(120)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(shell.pid, signal.SIGTERM)
    content = Path("reply").read_bytes()
    if not column["over_http"]:  # the reference server has printed its address there too
        content = b"\n".join(line for line in content.splitlines() if line.startswith(b"{"))
    got = parse(PROTOCOLS[column["protocol"]], content, stream=shown["mode"] == "stream").first
    assert (got.text, got.finish) == (shown["text"], shown["finish"])
