"""Fetching and starting a build, with a stand-in for the engine and for each package tool."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest
from support import STOPCHECK, cli, hear_signals, latest, on_path, write

from stopcheck.config.launch import Package, Version
from stopcheck.config.providers import Provider
from stopcheck.config.workspace import Workspace
from stopcheck.errors import StopcheckError
from stopcheck.launch import packages, version
from stopcheck.launch import process as launch
from stopcheck.launch.program import Flags
from stopcheck.run.target import Overrides, resolve
from stopcheck.server.loopback import Loopback

CANARY = "hunter2-canary"
CONDA = """
if sys.argv[1] == "search":
    builds = [("1.9", "cpu_0"), ("1.10", "cpu_1"), ("1.10", "cpu_0"), ("1.11", "cuda_0")]
    print(json.dumps({"result": {"pkgs": [{"version": v, "build": b} for v, b in builds]}}))
    sys.exit()
prefix, number = sys.argv[sys.argv.index("--prefix") + 1], sys.argv[-1].split("=")[2]
if number not in ("1.9", "1.10"):
    sys.exit("nothing provides it")
os.makedirs(f"{prefix}/conda-meta")
os.makedirs(f"{prefix}/bin")
open(f"{prefix}/conda-meta/echo-{number}-cpu_0.json", "w")
os.symlink(os.path.abspath("bin/adapter"), f"{prefix}/bin/adapter")
"""
# An adapter whose every reply is its arguments and one variable.
ADAPTER = """
for line in sys.stdin:
    print(json.dumps([sys.argv[1:], os.environ.get("SETTING")]), flush=True)
"""


def program(name, body):
    path = write(f"bin/{name}", f"#!{sys.executable} -IS\nimport json, os, sys, time\n{body}\n")
    path.chmod(0o755)
    return path


@pytest.fixture
def echo(monkeypatch):
    """A provider whose package comes from a stand-in for micromamba, which notes each call."""
    program("micromamba", f"print(json.dumps(sys.argv[1:]), file=open('calls', 'a'))\n{CONDA}")
    program("adapter", ADAPTER)
    monkeypatch.setenv("PATH", str(Path("bin").absolute()))
    write(
        "providers/echo.yaml",
        "protocol: stdio\nmodel: m\nlaunch:\n  binary: adapter\n  args: [--first]\n"
        '  package: {registry: conda-forge, name: echo, build: "cpu*"}\n',
    )


def calls():
    return [json.loads(line) for line in Path("calls").read_text().splitlines()]


def ask(name, overrides=None):
    """What the adapter says, and the version that stopcheck reads for it."""
    (target,) = resolve(Workspace(), [name], overrides or Overrides())
    with launch.started(target.program, []) as running:
        running.process.stdin.write(b"{}\n")
        running.process.stdin.flush()
        return json.loads(running.process.stdout.readline()), running.version()


def test_a_version_is_installed_once_from_one_channel_and_says_so(echo, capsys):
    assert ask("echo@1.9")[1] == ask("echo@v1.9")[1] == "1.9"
    (call,) = calls()
    assert call[-4:] == ["--override-channels", "-c", "conda-forge", "echo==1.9=cpu*"]
    assert capsys.readouterr().out.count("Installing echo==1.9=cpu* from conda-forge") == 1
    assert ask("echo@latest")[1] == "1.10"
    assert cli("list", "versions", "echo").words == "echo@1.9 installed echo@1.10 installed"


UV = """
if sys.argv[1] == "tool":
    print("Available versions: 2.0, 1.10")
elif sys.argv[1] == "venv":
    os.makedirs(f"{sys.argv[-1]}/bin")
    os.symlink(os.path.abspath("bin/adapter"), f"{sys.argv[-1]}/bin/adapter")
"""


def test_a_version_comes_from_the_first_source_that_has_it(echo, monkeypatch):
    program("uv", UV)
    monkeypatch.setattr(packages, "find_spec", lambda name: None)
    provider = Path("providers/echo.yaml")
    write(provider, provider.read_text() + "  more_packages: [{registry: pypi, name: echo}]\n")
    for number in ("1.10", "2.0"):
        ask(f"echo@{number}")
    fetched = {(f.parent.name, f.name.split("-")[1]) for f in packages.cache().glob("*/echo-*")}
    assert fetched == {("conda-forge", "1.10"), ("pypi", "2.0")}
    listed = cli("list", "versions", "echo").words
    assert listed == "echo@1.9 echo@1.10 installed echo@2.0 installed"


def test_a_version_that_is_not_on_offer_names_its_neighbours_and_leaves_nothing(echo):
    ran = cli("run", "echo@1.11", "--live", "--tag", "core")
    assert ran.code == 2
    assert "no version 1.11 of echo for this machine. The nearest are 1.9, 1.10." in ran.words
    assert latest()["columns"][0]["id"] == "echo@1.11"
    assert list(packages.cache().glob("*/*")) == []


def test_another_build_on_path_is_never_measured_under_a_versions_name(echo):
    ask("echo@1.9")
    next(packages.cache().glob("*/*/bin/adapter")).unlink()
    with pytest.raises(StopcheckError, match="has no program named adapter"):
        ask("echo@1.9")


@pytest.mark.parametrize(
    "text", ["", "1.9; touch x", "$(id)", "--help", "1.*", ">=1", "../1", "1 2"]
)
def test_a_version_is_one_plain_word(echo, text):
    ran = cli("run", f"echo@{text}", "--live")
    assert (ran.code, "is not a version" in ran.words, Path("calls").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["llama-cpp@9222"], "needs micromamba or mamba or conda on PATH"),
        (["llama-cpp"], "llama-server is not on PATH. Install it"),
        (["cohere@1"], "names no package under launch"),
        (["lama-cpp@9222"], "Did you mean llama-cpp?"),
        (["llama-cpp@9222", "--binary", "x"], "Choose a version or --binary"),
        (["llama-cpp@9222", "--url", "http://127.0.0.1:9"], "and not with --url"),
        (["cohere", "--engine-arg", "-x"], "--engine-arg goes with a provider that stopcheck"),
        (["llama-cpp", "--engine-arg", "'open"], "split as by a shell"),
        (["llama-cpp", "--engine-arg", "–np 4"], "long dash"),
        (["llama-cpp", "--engine-env", "NAME"], "takes NAME=VALUE"),
        (["llama-cpp", "--engine-env", "A=${NOT_SET_ANYWHERE}"], "NOT_SET_ANYWHERE"),
    ],
)
def test_a_launch_that_cannot_be_made_says_why(args, message, monkeypatch):
    monkeypatch.setenv("PATH", "")
    ran = cli("run", *args, "--live", "-k", "held-at-limit")
    assert (ran.code, message in ran.words) == (2, True), ran.output


@pytest.mark.parametrize(
    ("registry", "tool", "listing"),
    [
        ("npm", "npm", '["1.9.0", "1.10.0", "2.0.0-beta.1"]'),
        ("pypi", "uv", "thing (1.10.0)\\nAvailable versions: 1.10.0, 1.9.0\\n  LATEST: 1.10.0"),
        (
            "conda-forge",
            "conda",
            json.dumps({"thing": [{"version": v, "build": "0"} for v in ("1.10.0", "1.9.0")]}),
        ),
    ],
)
def test_each_tools_list_is_read_oldest_first(registry, tool, listing, monkeypatch):
    program(tool, f"print('''{listing}''')")
    monkeypatch.setenv("PATH", str(Path("bin").absolute()))
    monkeypatch.setattr(packages, "find_spec", lambda name: None)
    assert packages.versions(Package(registry=registry, name="thing")) == ["1.9.0", "1.10.0"]


def test_a_node_adapter_imports_the_fetched_version_and_not_the_one_beside_it(monkeypatch):
    node = on_path("node")
    package = """
files = {"package.json": '{"version": "%s"}', "index.js": 'module.exports = "%s"'}
for name, text in files.items():
    os.makedirs(f"{folder}/node_modules/thing", exist_ok=True)
    open(f"{folder}/node_modules/thing/{name}", "w").write(text % number)
"""
    exec(package, {"os": os, "folder": ".", "number": "1.0.0"})
    program("npm", f"folder, number = sys.argv[3], sys.argv[-1].split('@')[1]\n{package}")
    monkeypatch.setenv(
        "PATH", os.pathsep.join([str(Path("bin").absolute()), str(Path(node).parent)])
    )
    write("a.mjs", 'import v from "thing"; process.stdin.on("data", () => console.log(`"${v}"`));')
    write(
        "providers/lib.yaml",
        "protocol: stdio\nmodel: m\n"
        "launch: {binary: node, args: [a.mjs], package: {registry: npm, name: thing}}\n",
    )
    assert [ask("lib"), ask("lib@2.0.0")] == [("1.0.0", "1.0.0"), ("2.0.0", "2.0.0")]


def test_flags_and_environment_reach_the_program_as_they_were_typed(echo, monkeypatch):
    monkeypatch.setenv("MY_KEY", CANARY)
    flags = Flags.parse(["-np 4 --name 'a b;$(id)'", "--api-key=${MY_KEY}"], ["SETTING=x=y z"])
    (args, setting), _ = ask("echo", Overrides(flags=flags))
    assert args == ["--first", "-np", "4", "--name", "a b;$(id)", f"--api-key={CANARY}"]
    assert setting == "x=y z"


@pytest.mark.parametrize(
    "text",
    [
        f"--api-key {CANARY}",
        f"--api-key first-key {CANARY}",
        f"--hf-token={CANARY}",
        f"-hft {CANARY}",
        f"--proxy http://me:{CANARY}@127.0.0.1",
        f"""--config '{{"password": "{CANARY}"}}'""",
        f"--anything sk-{CANARY}",
        f"--header 'Bearer {CANARY}'",
    ],
)
def test_a_secret_flag_is_shown_as_a_variable(text):
    flags = Flags.parse([text], [])
    assert CANARY not in str(flags.shown())
    assert any(CANARY in secret for secret in flags.secrets)


def test_everyday_flags_are_not_taken_for_secrets():
    args = "--max-num-batched-tokens 512 --tokenizer-mode mistral -md a/draft-q4_k_m.gguf --keep 8"
    flags = Flags.parse([args, "--api-key ${KEY}"], ["TOKENIZERS_PARALLELISM=false", "USE_AUTH=0"])
    assert flags.shown() == flags


def test_flags_are_recorded_in_the_column_and_their_secrets_reach_no_file():
    engine = program(
        "engine", "print('line\\n' * 99, sys.argv, os.environ['HF_TOKEN'], 'no \\x1b[31mroom')"
    )
    flags = ["--engine-arg", f"-np 4 --api-key {CANARY}", "--engine-env", f"HF_TOKEN={CANARY}2"]
    ran = cli("run", "llama-cpp", "--record", "-k", "held-at-limit", "--binary", engine, *flags)
    assert (ran.code, "no \\u001b[31mroom" in ran.words) == (2, True)
    assert ran.output.count("line") < 30
    (column,) = latest()["columns"]
    assert column["flags"] == ["HF_TOKEN=${HF_TOKEN}", "-np", "4", "--api-key", "${API_KEY}"]
    assert column["launch"][0].endswith('-np 4 --api-key "${API_KEY}"')
    stored = [path.read_text(encoding="utf-8") for path in Path("reports").rglob("*.*")]
    assert CANARY not in "".join([ran.output, *stored])


def test_extends_merges_the_launch():
    write("providers/mine.yaml", 'extends: ollama\nlaunch:\n  env: {OLLAMA_NUM_PARALLEL: "8"}\n')
    mine, shipped = (Workspace().provider(name).launch for name in ("mine", "ollama"))
    assert mine.env == shipped.env | {"OLLAMA_NUM_PARALLEL": "8"}
    assert (mine.args, mine.package) == (shipped.args, shipped.package)


def trickle():
    yield b"HTTP/1.1 200 OK\r\nContent-Length: 99999\r\n\r\n"
    for _ in range(200):
        time.sleep(0.05)
        yield b" "


@pytest.mark.parametrize(
    ("reply", "read"),
    [
        (b'{"version": "1.2"}', "1.2"),
        (b"[" * 100_000, None),
        (b'{"version": "1.2", "padding": "%b"}' % (b" " * (5 << 20)), None),
        (b'{"version": {"major": 1}}', None),
        (b'{"version": "\\ud83d"}', None),
        (trickle, None),
    ],
    ids=["plain", "nested", "huge", "object", "surrogate", "slow"],
)
def test_a_version_reply_is_read_within_limits(reply, read, monkeypatch):
    if callable(reply):
        monkeypatch.setattr(version, "_TIMEOUT", 0.2)
    with Loopback(
        lambda _: reply() if callable(reply) else httpx.Response(200, content=reply)
    ) as it:
        provider = Provider(protocol="ollama", url=it.url, model="m", version=Version(path="/v"))
        began = time.monotonic()
        assert version.served_version(provider, it.url) == read
        assert time.monotonic() - began < 9


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_no_engine_is_left_running(how):
    note = Path("pids").absolute()
    engine = program(
        "engine",
        f"os.fork(); note = open({str(note)!r}, 'a')\n"
        "print(os.getpid(), os.getcwd(), file=note, flush=True); time.sleep(300)",
    )
    run = subprocess.Popen(
        [*STOPCHECK, "run", "llama-cpp", "--live", "-k", "held-at-limit", "--binary", engine],
        stdout=subprocess.DEVNULL,
        preexec_fn=hear_signals,
    )
    wait_until(lambda: note.exists() and note.read_text().count("\n") == 2)
    pids, folders = zip(
        *(line.split(" ", 1) for line in note.read_text().splitlines()), strict=True
    )
    assert all(map(is_running, pids))
    run.send_signal(how)
    run.wait(30)
    wait_until(lambda: not any(map(is_running, pids)) and not Path(folders[0]).exists())


# It leaves a grandchild in a session of its own, whose parent has gone.
DAEMON = """
if not os.fork():
    os.setsid()
    if not os.fork():
        os.close(1)
        print(os.getpid(), file=open("pids", "a"), flush=True)
        time.sleep(300)
    os._exit(0)
while not (os.path.exists("pids") and open("pids").read()):
    time.sleep(0.01)
"""


def test_an_installer_does_not_outlive_a_run_that_is_killed(echo, monkeypatch):
    program("micromamba", f"{DAEMON}print(os.getpid(), file=open('pids', 'a')); time.sleep(300)")
    monkeypatch.setenv("PATH", f"{os.environ['PATH']}:{os.defpath}")
    with subprocess.Popen([*STOPCHECK, "run", "echo@1.9", "--live", "-k", "never-comes"]) as run:
        wait_until(lambda: Path("pids").exists() and len(Path("pids").read_text().split()) == 2)
        run.kill()
    wait_until(lambda: not any(map(is_running, Path("pids").read_text().split())))


def test_an_adapters_child_that_has_left_its_group_ends_with_it(echo, monkeypatch):
    program("adapter", DAEMON + ADAPTER)
    monkeypatch.setenv("PATH", f"{os.environ['PATH']}:{os.defpath}")
    ask("echo")
    wait_until(lambda: not is_running(Path("pids").read_text().strip()))
