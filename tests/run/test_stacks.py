"""Stacks: every piece is started and wired, and each fault gets its owner."""

import json
import sys

import pytest
from support import cli, latest, named, write
from test_layers import FAILS, LAYER, LIMIT, MATCH

from stopcheck.config.workspace import Workspace
from stopcheck.run import target
from stopcheck.run.live import measure
from stopcheck.run.runner import Run
from stopcheck.server.service import Service
from stopcheck.spec.variations import pieces_for

NEWLINE = "upstream/newline-in-stop"
PIECES = pieces_for(named(MATCH, LIMIT, NEWLINE))
STACK = "client+gateway+end"


def layer(name, habit, protocol="mistral", **keys):
    args = ["-S", str(LAYER), habit, "{upstream}", *["{port}"] * (protocol != "stdio")]
    launch = {"binary": sys.executable, "args": args}
    fields = {"protocol": protocol, "upstream": "mistral", "model": name, "launch": launch}
    write(f"providers/{name}.yaml", json.dumps(fields | keys))


@pytest.fixture
def stack(serve):
    def wire(client="none", gateway="none", engine=(), **keys):
        layer("client", client, "stdio")
        layer("gateway", gateway)
        seen, service = [], Service(PIECES, "mistral", misbehaviour=engine)
        server = serve(lambda request: seen.append(request) or service(request))
        fields = {"protocol": "mistral", "url": server.url, "model": "real", "scripted": True}
        write("providers/end.yaml", json.dumps(fields | keys))
        return seen

    return wire


def blamed(name, case):
    run = Run(target.resolve(Workspace(), [name], target.Overrides()), named(case))
    return {
        (*cell.findings, cell.diagnosis.blame)
        for cell in measure(run.tasks(causes=False)).results.cells
    }


@pytest.mark.parametrize(
    ("fault", "finding", "owner"),
    [
        ({"client": "drops-stops"}, "stop-not-forwarded", "client"),
        ({"gateway": "drops-stops"}, "stop-not-forwarded", "gateway"),
        ({"client": "drops-stops", "gateway": "drops-stops"}, "stop-not-forwarded", "client"),
        ({"engine": ["stop-ignored"]}, "stop-ignored", "end"),
    ],
)
def test_a_fault_at_each_hop_gets_its_owner(stack, fault, finding, owner):
    stack(**fault)
    assert blamed(STACK, MATCH) == {(finding, owner)}


@pytest.mark.parametrize(
    ("fault", "owner"),
    [
        ({"client": "always-stop"}, "client"),
        ({"gateway": "always-stop"}, "gateway"),
        ({"engine": ["wrong-finish"]}, "end"),
    ],
)
def test_a_reply_is_blamed_on_the_first_piece_that_spoils_it(stack, fault, owner):
    stack(**fault)
    assert blamed(STACK, LIMIT) == {("wrong-finish", owner)}


@pytest.mark.slow
def test_three_faults_at_once_are_three_causes(stack):
    stack("escapes-stops", "always-stop", ["match-returned"])
    ran = cli("run", STACK, "--live", "-k", MATCH, "-k", LIMIT, "-k", NEWLINE)
    assert "In gateway: The finish reason" in ran.words
    owners = {cause["findings"][0]: cause["blame"] for cause in latest()["causes"]}
    assert owners == {
        "stop-escaped": "client",
        "wrong-finish": "gateway",
        "match-returned": "end",
    }


@pytest.mark.slow
def test_a_stack_replays_and_shows_each_hop(stack):
    stack(gateway="drops-stops")
    cli("run", STACK, "--record", "--as", "mine", "-k", MATCH)
    live = latest()["cells"]
    cli("run", "mine", "-k", MATCH)
    assert latest()["cells"] == live
    hops = [(hop["at"], hop["stops"]) for hop in live[0]["upstream"]]
    assert hops == [("gateway", live[0]["stops"]), ("end", None)]
    shown = cli("show", MATCH, "mine").words
    assert "(not the stops that were asked for), limit 64 (at end)" in shown
    assert shown.count("not the stops") == shown.count("(at end)")


@pytest.mark.slow
def test_only_a_hosted_api_at_the_end_gets_its_key_and_model(stack, monkeypatch):
    monkeypatch.setenv("END_KEY", "sk-0123456789abcdef")
    seen = stack(gateway="drops-stops", scripted=False, key_env="END_KEY")
    ran = cli("nightly", STACK)
    assert (ran.code, {cause["blame"] for cause in latest()["causes"]}) == (1, {"gateway"})
    assert {json.loads(request.content)["model"] for request in seen if request.content} == {"real"}
    assert seen[0].headers["authorization"] == "Bearer sk-0123456789abcdef"
    assert "0123456789abcdef" not in json.dumps(latest())


def test_the_reference_server_ends_a_stack_of_layers(stack):
    stack(gateway="always-stop")
    assert blamed("client+gateway", FAILS) == {("wrong-finish", "gateway")}


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("langchain-cohere+litellm-mistral", "These call openai-chat: langchain-openai."),
        ("ollama+litellm", "ollama is no layer"),
        ("litellm-openai+openai-sdk", "can only be the first"),
        ("litellm-openai+olama", "ollama"),
    ],
)
def test_pieces_that_do_not_meet_are_told_what_would(name, said):
    ran = cli("run", name, "--live")
    assert (ran.code, said in ran.words) == (2, True), ran.words


def test_our_own_cap_is_no_pieces_fault(stack):
    stack()
    ran = cli("run", STACK, "--live", "--tag", "core", "--max-requests", 6)
    assert (ran.code, "the cap of 6 requests is reached" in ran.words) == (3, True), ran.output
    assert {cell["verdict"] for cell in latest()["cells"]} <= {"pass", "error", "skipped"}
    assert not any("HTTP 400" in cell.get("reason", "") for cell in latest()["cells"])
