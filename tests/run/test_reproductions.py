"""Whatever repeats a cell carries the settings that its run had, live and in a replay."""

import json
import os
import shlex
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from support import cli, latest, on_path, write
from test_layers import LAYER, MATCH
from test_stacks import PIECES, layer

from stopcheck.server.service import Service

SECRET = "sk-0123456789abcdefghij"
FLAGS = ["--engine-arg", "--fast", "--engine-env", "MODE=odd", "--engine-env", f"TOKEN={SECRET}"]


def test_a_library_that_finds_its_address_in_a_variable_is_reproduced_on_loopback():
    cli("run", "any-llm-cohere", "-k", MATCH)
    assert all("CO_API_URL=http://127.0.0.1:8090 " in c["snippet"] for c in latest()["cells"])
    assert "CO_API_KEY=unused" in cli("show", MATCH, "any-llm-cohere", "--markdown").output


def test_a_gateway_is_started_with_the_addresses_that_it_had():
    assert "CO_API_URL=http://127.0.0.1:8765 " in cli("show", MATCH, "litellm", "--markdown").output


def test_an_adapters_model_is_built_on_its_tokenizer():
    cli("run", "mistral-rs-tekken", "-k", MATCH)
    snippet = latest()["cells"][0]["snippet"]
    assert "stopcheck model scripted-model --tokenizer tekken_240911.json" in snippet
    assert "RAYON_NUM_THREADS=1 " in snippet


def test_a_replayed_snippet_runs_with_the_variables_files_flags_and_suite_of_its_run():
    on_path("curl")
    write(
        "adapter.py",
        "import os, runpy, sys\n"
        "assert (os.environ['MODE'], os.environ['OWN'], sys.argv[2]) == ('odd', 'a b', '--fast')\n"
        "sys.argv[1:] = [open(sys.argv[1]).read().strip(), os.environ['CO_API_URL']]\n"
        f"runpy.run_path({str(LAYER)!r})\n",
    )
    launch = {
        "binary": sys.executable,
        "args": ["adapter.py", "{dir}/habit"],
        "env": {"OWN": "a b"},
        "files": {"habit": "drops-stops"},
    }
    fields = {"protocol": "stdio", "upstream": "mistral", "model": "m", "launch": launch}
    write("providers/mine.yaml", json.dumps(fields))
    write("apart/own.yaml", "cases:\n- {id: a, emits: [Quokka, ' naps', ' here'], stop: [naps]}\n")
    cli("run", "mine", "--record", "--suite", "apart/own.yaml", *FLAGS)
    live = latest()
    cli("run", "mine", "--suite", "apart/own.yaml")
    replayed = latest()
    assert replayed["cells"] == live["cells"]
    for key in ("launch", "record_command"):
        assert replayed["columns"][0][key] == live["columns"][0][key]
    assert SECRET not in json.dumps(live)
    cell = replayed["cells"][0]
    with socket.create_server(("127.0.0.1", 0)) as free:
        snippet = cell["snippet"].replace("8090", str(free.getsockname()[1]))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path}
    done = subprocess.run(["sh", "-c", snippet], env=env, capture_output=True, text=True)
    assert ("Quokka naps" in cell["text"], done.stdout.endswith(cell["raw"])) == (True, True)


@pytest.mark.parametrize("replayed", [False, True])
def test_a_stacks_command_runs_as_the_stack_did(serve, monkeypatch, replayed):
    server = serve(Service(PIECES, "mistral"))
    layer("client", "none", "stdio")
    monkeypatch.setenv("TENANT", "blue")
    options = ["--url", server.url, "--model", "other", "--scripted", "--header", "x-of: ${TENANT}"]
    write("providers/end.yaml", "{protocol: mistral, url: 'http://127.0.0.1:9', model: m}")
    cli("run", "client+end", "--record", "-k", MATCH, *options)
    if replayed:
        cli("run", "client+end", "-k", MATCH)
    server.requests.clear()
    assert cli(*shlex.split(latest()["cells"][0]["snippet"])[1:]).code == 0
    sent = {(json.loads(each.content)["model"], each.headers["x-of"]) for each in server.requests}
    assert sent == {("other", "blue")}
