"""What a provider inherits, what its keys imply, and which cases it takes."""

from datetime import date

import pytest
from support import CASES, cli, latest, write

from stopcheck.config.workspace import Workspace, cases_for
from stopcheck.errors import FileError

HOSTED = """
protocol: openai-chat
url: https://llm.example/v1
model: old
ends: 2030-01-31
hosts: ["*.llm.example"]
"""
GATEWAY = """
protocol: openai-chat
upstream: mistral
model: m
launch: {binary: gateway, args: ["{port}"], ready: /health, env: {A: "1", B: "2"}}
"""


def child_of(parent, keys):
    write("providers/parent.yaml", parent)
    write("providers/child.yaml", f"extends: parent\n{keys}")
    return Workspace().provider("child")


def test_extends_merges_launch():
    launch = child_of(GATEWAY, "launch: {args: [--fast], env: {B: null, C: '3'}}").launch
    assert (launch.binary, launch.ready, launch.args) == ("gateway", "/health", ["--fast"])
    assert launch.env == {"A": "1", "C": "3"}


def test_a_layer_is_scripted_and_serial_and_its_default_url_follows_its_protocol():
    provider = child_of(GATEWAY, "protocol: anthropic\nconcurrency: 8")
    assert (provider.kind, provider.scripted, provider.concurrency) == ("layer", True, 1)
    assert provider.url == "http://127.0.0.1:8080"
    assert Workspace().provider("parent").url == "http://127.0.0.1:8080/v1"


@pytest.mark.parametrize(
    ("keys", "ends", "hosts"),
    [
        ("timeout: 5", date(2030, 1, 31), ["*.llm.example"]),
        ("model: new", None, ["*.llm.example"]),
        ("url: https://other.example/v1", date(2030, 1, 31), []),
    ],
)
def test_facts_about_a_model_or_a_service_do_not_pass_to_another(keys, ends, hosts):
    provider = child_of(HOSTED, keys)
    assert (provider.ends, provider.hosts) == (ends, hosts)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("model: “new”", "child.yaml:2: .*curly quotes"),
        ("ends: soon", "child.yaml:2: ends"),
        ("upstream: mistral", "launch is missing"),
        ("upstream: mistrel", "child.yaml:2: unknown protocol mistrel.*mistral"),
    ],
)
def test_a_mistake_is_named(keys, cause):
    with pytest.raises(FileError, match=cause):
        child_of(HOSTED, keys)


def test_a_model_in_curly_quotes_is_refused_on_the_command_line_too():
    ran = cli("run", "mistral", "--dry-run", "--model", "“mistral-small”")
    assert (ran.code, "--model" in ran.output, "Write mistral-small" in ran.words) == (
        2,
        True,
        True,
    )


def test_a_providers_tags_narrow_the_shipped_cases_and_spare_the_users_own():
    write("suites/own.yaml", 'cases: [{id: mine, emits: "a END", stop: ["END"]}]')
    taken = cases_for(child_of(HOSTED, "tags: [core, everyday]"), Workspace().cases())
    core = [case.name for case in CASES if "core" in case.spec.tags or case.suite == "everyday"]
    assert [case.name for case in taken] == [*core, "own/mine"]


def test_a_repeated_k_selects_what_any_of_them_matches():
    cli("run", "llama-cpp", "-k", "y/closing-tag", "-k", "y/closing-fence")
    assert set(latest()["cases"]) == {"everyday/closing-tag", "everyday/closing-fence"}
