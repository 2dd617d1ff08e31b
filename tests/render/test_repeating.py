"""The commands that the page gives for a fault, pasted into a shell in an empty folder."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from support import CHECKOUT, cli, installed, shipped, write

from stopcheck.evidence import cassette
from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.framing import parse
from stopcheck.render.report.whole import Report

PORT = re.compile(r"(?:(?<=127\.0\.0\.1:)|(?<=--port[ =]))\d+")
# Stands in for each program. It notes its arguments, its input, and any file that is not there.
RECORDER = """#!/bin/sh
name=${0##*/}
case "$name $1" in
"stopcheck list") echo "$ADAPTERS"; exit;;
"stopcheck model") mkdir -p "$2" && touch "$2/scripted.gguf" "$2/Modelfile";;
esac
printf '%s\\0' "$name" "$@" > "$NOTES/call.$$"
for word; do
  case $word in
  *.py|*.mjs|*.gguf|*.yaml|Modelfile) test -f "$word" || echo "$word" >> "$NOTES/missing";;
  esac
done
case $name in stopcheck|curl) ;; *) cat >> "$NOTES/input";; esac
"""
REAL = {
    "llama-cpp-tekken": ("llama-cpp", "bin"),
    "ollama-like-gemma4": ("ollama", "bin"),
    "portkey": ("portkey", "node_modules"),
    "langchain-cohere-constructor": ("langchain-cohere", "bin"),
}


class Pasted:
    """What the programs were given by the commands for one check."""

    def __init__(self, route, check, folder, adapters):
        work, programs, notes = (folder / name for name in ("work", "programs", "notes"))
        for each in (work, notes):
            each.mkdir(parents=True)
        places = [programs / "stopcheck", programs / "curl"]
        if not route.column.stack:
            launch = CHECKOUT.provider(route.column.provider).launch
            is_from_npm = launch.install.startswith("npm") and launch.binary != "node"
            places.append((work / "node_modules/.bin" if is_from_npm else programs) / launch.binary)
        for place in places:
            write(place, RECORDER).chmod(0o755)
        env = {"PATH": f"{programs}:/usr/bin:/bin", "NOTES": str(notes), "ADAPTERS": adapters}
        # The stand-in for a server must not be ended before it has made its note.
        script = "\n".join(["kill() { :; }", route.serve_commands, check.command, "wait"])
        quiet = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True}
        self.errors = subprocess.run(["sh", "-c", script], cwd=work, env=env, **quiet).stderr
        self.calls = [it.read_text().split("\0")[:-1] for it in notes.glob("call.*")]
        self.missing = "".join(it.read_text() for it in notes.glob("missing"))
        self.input = "".join(it.read_text() for it in notes.glob("input"))

    def option(self, name, *call):
        found = (words for words in self.calls if tuple(words[: len(call)]) == call)
        return next((words[words.index(name) + 1] for words in found if name in words), "")


def origin_of(column):
    smallest = min(CHECKOUT.recorded_columns[column].glob("*.yaml"), key=os.path.getsize)
    return next(iter(cassette.load(smallest).entries.values())).origin


def test_the_command_of_every_shipped_fault_sends_its_recorded_request(tmp_path):
    adapters = cli("list", "adapters").output.strip()
    kinds = set()
    for route in (it for it in Report(shipped()).measured if it.faults.every):
        origin = origin_of(route.id)
        for number, fault in enumerate(route.faults.every):
            cell = fault.example.cell
            where = f"{route.id}: {cell.key}"
            pasted = Pasted(route, fault.example, tmp_path / f"{route.id}-{number}", adapters)
            assert (pasted.missing, "not found" in pasted.errors) == ("", False), where
            if route.column.stack:
                assert pasted.calls == [
                    ["stopcheck", "run", origin.stack, "--live", "-k", cell.case]
                ]
                continue
            body = pasted.input or pasted.option("--data-raw", "curl")
            assert json.loads(body) == json.loads(cell.asked.request.body), where
            if not pasted.input:
                assert pasted.option("--url", "curl") == cell.asked.request.url, where
            built = [pasted.option(it, "stopcheck", "model") for it in ("--tokenizer", "--like")]
            assert built == [origin.tokenizer, origin.like], where
            served = pasted.option("--dialect", "stopcheck", "serve")
            assert served == (route.column.upstream or ""), where
            kinds.add((bool(pasted.input), bool(origin.tokenizer), bool(origin.like)))
    assert {(True, True, False), (False, True, False), (False, False, True)} <= kinds


def on_free_ports(commands):
    """The user's own engine may have the usual ones. Ports that differ still do."""
    free = {}
    for port in set(PORT.findall(commands)):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            free[port] = str(probe.getsockname()[1])
    return PORT.sub(lambda port: free[port[0]], commands)


def replies_to(route, checks, installation):
    """Starts the backend once, and gives the first choice of the reply to each check's command."""
    folders = [Path(sys.executable).parent, os.environ["PATH"]]
    if installation.name == "node_modules":
        Path("node_modules").symlink_to(installation)
    else:
        folders.insert(0, installation)
    steps = [f"{{ :\n{route.serve_commands}\n}} >&2"]
    steps += [f'{{\n{it.command}\n}} > "$HERE/reply{at}"' for at, it in enumerate(checks)]
    env = os.environ | {"PATH": os.pathsep.join(map(str, folders)), "HERE": str(Path.cwd())}
    script = on_free_ports("\n".join(steps))
    shell = subprocess.Popen(script, shell=True, env=env, start_new_session=True)
    try:
        shell.wait(120)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(shell.pid, signal.SIGTERM)
    protocol = PROTOCOLS[route.column.protocol]
    for at, check in enumerate(checks):
        content = Path(f"reply{at}").read_bytes()
        if not protocol.over_http:  # the reference server has printed its address there too
            content = b"\n".join(line for line in content.splitlines() if line.startswith(b"{"))
        yield parse(protocol, content, stream=check.cell.mode == "stream").first


@pytest.mark.slow
@pytest.mark.parametrize("name", REAL)
def test_the_commands_of_a_fault_give_its_recorded_reply_on_the_real_backend(name):
    (route,) = Report(shipped(name)).routes
    checks = [it.example for it in route.faults.every if it.example.cell.got.text is not None]
    assert checks
    got = [(it.text, it.finish) for it in replies_to(route, checks, installed(*REAL[name]))]
    assert got == [(check.cell.got.text, check.cell.got.finish) for check in checks]
