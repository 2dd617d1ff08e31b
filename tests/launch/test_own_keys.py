"""A launched program gets only the keys that are its own, whatever their variables are called."""

import json
import sys
from pathlib import Path

import pytest
from support import ROOT, cli, write

from stopcheck.server.service import Service

LAYER = ROOT / "tests/run/faulty_layer.py"
CASE = ["--live", "-k", "excluded-match/whole-token"]
NOTE = "import json, os, sys\njson.dump(dict(os.environ), open({!r}, 'w'))\n"
NAMES = {
    *("INNER", "SPARE", "TENANT", "IN_URL", "BY_FLAG", "GATE", "ELSEWHERE"),
    *("CO_API_KEY", "NEW_API_KEY", "STOPCHECK_KEYS"),
}


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    for name in NAMES:
        monkeypatch.setenv(name, f"real-{name}")
    provider("elsewhere", protocol="mistral", url="http://127.0.0.1:9", key_env="ELSEWHERE")
    provider(
        "end",
        protocol="mistral",
        url="http://127.0.0.1:9/?code=${IN_URL}",
        scripted=True,
        key_env="INNER",
        other_key_env="SPARE",
        headers={"x-tenant": "${TENANT}"},
    )
    provider("gate", protocol="mistral", url="http://127.0.0.1:9", key_env="GATE")


def provider(name, **fields):
    write(f"providers/{name}.yaml", json.dumps({"model": "m"} | fields))


def spy(name, *args, **launch):
    """A launch that notes its environment, and is then a sound layer if it has arguments."""
    note = NOTE.format(str(Path(f"{name}.json").absolute()))
    script = write(f"{name}.py", f"{note}import runpy\nrunpy.run_path({str(LAYER)!r})\n")
    return {"binary": sys.executable, "args": ["-S", str(script.absolute()), *args]} | launch


def seen_by(name):
    values = json.loads(Path(f"{name}.json").read_text()).values()
    return {value.removeprefix("real-") for value in values if value.startswith("real-")}


def test_in_a_stack_each_piece_has_only_its_own_keys(serve):
    server = serve(Service(dialect="mistral"))
    layer = {"upstream": "mistral"}
    provider("client", protocol="stdio", launch=spy("client", "none", "{upstream}"), **layer)
    launch = spy("gate", "none", "{upstream}", "{port}")
    provider("gate", protocol="mistral", key_env="GATE", launch=launch, **layer)
    cli("run", "client+gate+end", *CASE, "--url", server.url, "--key-env", "BY_FLAG")
    assert (seen_by("client"), seen_by("gate")) == (set(), {"GATE"})
    assert server.requests[0].headers["authorization"] == "Bearer real-BY_FLAG"


@pytest.mark.parametrize(
    ("fields", "env", "own"),
    [
        ({"scripted": True}, {}, set()),
        ({"scripted": True}, {"HANDED": "${INNER}"}, {"INNER"}),
        ({"key_env": "SPARE"}, {}, {"SPARE"}),
        # It calls a real provider through an SDK, which finds the key by itself.
        ({}, {}, {"CO_API_KEY", "NEW_API_KEY"}),
    ],
)
def test_an_adapter_has_the_keys_that_its_file_names(fields, env, own, monkeypatch):
    monkeypatch.delenv("BY_FLAG")
    provider("mine", protocol="stdio", launch=spy("mine", env=env), **fields)
    cli("run", "mine", *CASE)
    assert seen_by("mine") == own


@pytest.mark.parametrize("command", [["run", "mine@1", *CASE], ["list", "versions", "mine"]])
def test_an_installer_has_no_key(command, monkeypatch):
    monkeypatch.delenv("BY_FLAG")
    write("bin/npm", f"#!{sys.executable} -IS\n{NOTE.format('npm.json')}").chmod(0o755)
    monkeypatch.setenv("PATH", str(Path("bin").absolute()))
    launch = {"binary": "mine", "package": {"registry": "npm", "name": "mine"}}
    provider("mine", protocol="stdio", key_env="GATE", launch=launch)
    cli(*command)
    assert seen_by("npm") == set()
