"""Every flag that --help offers can work, and every flag that a message advises exists."""

import ast
import re
import shlex
import sys
import threading
from contextlib import contextmanager, suppress
from unittest import mock

import pytest
from scripted import made_up_models
from simulated.backend import Simulated
from support import ROOT, cli, write

from stopcheck.cli.app import COMMANDS as NAMES
from stopcheck.cli.app import program
from stopcheck.launch import packages
from stopcheck.run.session import Session
from stopcheck.server.loopback import Loopback

COMMANDS = program(*NAMES).commands
FLAG = r"(?<![\w-])(?:--[a-z][a-z-]+|-k\b)"
ADVICE = re.compile(rf"\b(?<!not )(?:add|check|give|name|pass|use|with) ({FLAG})", re.I)

# SERVED is a faulty backend on loopback. A line with a LAUNCHED engine ends just before the launch.
CAPS = "--max-requests 60 --max-resamples 1 --out out"
REQUESTS = "--protocol openai-chat --model m --key-env KEY --header 'A: b' --timeout 9"
SERVED = f"--url URL {REQUESTS} --concurrency 2 --scripted --as mine"
ENGINE = "llama-cpp --engine-arg=-v --engine-env A=b --tokenizer tokenizer.json"
LAUNCHED = f"{ENGINE} --binary server"
TWIN = "llama-cpp --like twin"
CASES = "--suite s.yaml -k split --tag t"
RATED = "--baseline reports/latest/results.json"
# Between them, a command's lines use every flag that its help offers.
LINES = {
    "run": [
        f"{SERVED} {CASES} {CAPS} {RATED} --record --grid --matrix",
        f"{LAUNCHED} {CASES} --live",
        f"--provider cohere {CASES} --dry-run --no-scripted",
        f"{TWIN} --live",
        "ollama@1 ollama@2 --live --fail-on regression",
    ],
    "nightly": [
        f"{SERVED} {CAPS} {RATED} --notify-env HOOK --heartbeat-env HOOK --grid --matrix",
        LAUNCHED,
        TWIN,
        "--provider cohere --dry-run --no-scripted",
    ],
    "try": [
        f"{SERVED} {CAPS} --stop bc --save saved.yaml",
        f"{LAUNCHED} --stop bc",
        f"{TWIN} --stop bc",
        "--provider ollama --no-scripted --stop bc",
        "cohere --from s.yaml --text s.yaml --column reply --parser json:loads --dry-run",
    ],
    "fuzz": [f"{SERVED} {RATED} --seed 1 --budget 2 {CAPS}", LAUNCHED, TWIN],
    "load": [f"{SERVED} {CAPS} --requests 2 --seed 1", LAUNCHED, TWIN, "ollama --no-scripted"],
    "bisect": [
        f"{ENGINE} {REQUESTS} {CASES} {CAPS} --old 1 --new 2 --concurrency 2 --scripted",
        "llama-cpp --old 1 --new 2 --finding prefix-leaked --no-scripted",
        f"{TWIN} --old 1 --new 2 -k split",
    ],
    "show": ["split --results reports/latest/results.json --mode stream --raw --markdown"],
    "diff": ["reports/latest reports/latest --fail-on change"],
    "report": ["reports --out o --html h --markdown m --junit j --findings f --grid --matrix"],
    "accept": ["--provider mine --baseline b --finding prefix-leaked --case split -k s --reason r"],
    "lint": [
        "--stop bc --from s.yaml --text s.yaml --provider cohere --tokenizer tokenizer.json",
        "--stop bc --text s.yaml --column reply",
        "--stop bc --like twin",
    ],
    "audit": [f"{ROOT}/cassettes/llama-cpp/accounting.yaml --out out --prompts --column reply"],
    "serve": ["--port 0 --suite s.yaml --dialect mistral --misbehaviour match-returned"],
    "model": ["model --suite s.yaml", "model --tokenizer tokenizer.json", "model --like twin"],
    "list": ["cases --suite s.yaml"],
    "init": ["--adapter --pull-request", "--matcher"],
}
SUITE = 'cases: [{id: split, emits: ["a", "b", "c"], stop: ["bc"], tags: [t]}]'


class Accepted(BaseException):
    """The command has taken its flags, and is about to do what this test has no time for."""


def offered(command):
    entries = re.findall(r"^  (-\S.*?)(?:  |$)", cli(command, "--help").output, re.M)
    return set(re.findall(FLAG, " ".join(entries))) - {"--help"}


@contextmanager
def functions_called():
    """The code of each of stopcheck's functions that runs, in any thread."""
    called = set()

    def note(frame, event, _):
        if "stopcheck" in frame.f_globals.get("__name__", ""):
            called.add(frame.f_code)

    threading.settrace(note)
    before = sys.gettrace()
    sys.settrace(note)
    try:
        yield called
    finally:
        sys.settrace(before)
        threading.settrace(None)


@pytest.fixture
def run_line(serve, monkeypatch):
    url = serve(Simulated("no-holdback")).url + "/v1"
    write("s.yaml", SUITE)
    write("tokenizer.json", "{}")
    made_up_models.folder(name="twin")
    monkeypatch.setenv("KEY", "not-a-real-key")
    monkeypatch.setenv("HOOK", url)
    monkeypatch.setattr(packages, "versions", lambda *_: ["1", "2"])

    def run(command, line):
        return cli(command, *shlex.split(line.replace("URL", url)))

    assert run("run", f"{SERVED} --suite s.yaml").code == 1
    return run


@contextmanager
def ending_early(line):
    ends = mock.Mock(side_effect=Accepted)
    with (
        mock.patch.object(Session, "__init__", Session.__init__ if "URL" in line else ends),
        mock.patch.object(Loopback, "__init__", ends),
        mock.patch("stopcheck.cli.serve.pieces_for", return_value=set()),
        mock.patch("stopcheck.cli.model.pieces_for", return_value=set()),
        mock.patch("stopcheck.scripted.build.build", ends),
        mock.patch("stopcheck.scripted.tokenizer.load", ends),
        suppress(Accepted),
    ):
        yield


@pytest.mark.slow
@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_takes_the_flags_that_it_offers_or_advises(command, run_line):
    flags = offered(command)
    assert flags <= set(re.findall(FLAG, " ".join(LINES[command])))
    with functions_called() as called:
        for line in LINES[command]:
            with ending_early(line):
                ran = run_line(command, line)
                assert ran.code != 2, ran.output
    # A message counts whether or not this run printed it.
    messages = {text for code in called for text in code.co_consts if isinstance(text, str)}
    advised = {flag: text for text in messages for flag in ADVICE.findall(text)}
    assert {flag: text for flag, text in advised.items() if flag not in flags} == {}


def test_a_command_that_a_message_spells_out_has_its_flags():
    trees = (ast.parse(path.read_bytes()) for path in (ROOT / "src").rglob("*.py"))
    nodes = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant))
    spelt = rf"stopcheck ({'|'.join(COMMANDS)}) ([^`.]*)"
    used = {
        (command, flag)
        for node in nodes
        for command, rest in re.findall(spelt, str(node.value).replace("\n", "."))
        for flag in re.findall(FLAG, rest)
    }
    assert len(used) > 4
    assert [(command, flag) for command, flag in used if flag not in offered(command)] == []


@pytest.mark.parametrize("names", ["cohere mistral", "cohere --provider mistral"])
@pytest.mark.parametrize("command", ["run --dry-run", "nightly --dry-run", "lint --stop END"])
def test_a_provider_is_an_argument_or_a_flag(command, names):
    ran = cli(*command.split(), *names.split())
    assert ran == cli(*command.split(), "--provider", "cohere", "--provider", "mistral")
    assert ("cohere" in ran.output, "mistral" in ran.output, ran.code < 2) == (True, True, True)
