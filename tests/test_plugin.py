"""The pytest plugin, init and the nightly workflow, as a user's repository has them."""

import json
import os
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import httpx
import pytest
import yaml
from simulated.backend import Simulated
from support import ROOT, cli, installed, write

import stopcheck.pytest_plugin  # noqa: F401 (or each run in this process would load it again)
from stopcheck.config.workspace import Workspace
from stopcheck.tools import scaffold

SUITE = """\
cases:
  - {id: plain, emits: ["a", "b", "c"], stop: ["b"]}
  - {id: split, emits: ["a", "b", "c"], stop: ["bc"]}
"""
MINE = ["--stopcheck-provider", "mine"]


@pytest.fixture
def project(pytester, serve, monkeypatch):
    """Gives a function that points the provider `mine` at a backend."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # the others only cost time
    os.chdir(pytester.path)
    write("conftest.py", scaffold.PLUGIN_LINE)
    write("suites/own.yaml", SUITE)

    def point_at(respond):
        fields = {"protocol": "openai-chat", "url": serve(respond).url, "model": "m"}
        write("providers/mine.yaml", json.dumps(fields | {"scripted": True}))

    return point_at


def test_cells_are_items_at_their_yaml_lines(pytester, project):
    project(Simulated("no-holdback"))
    result = pytester.runpytest(
        *MINE, "--stopcheck-record", "--junitxml=j.xml", "-o", "junit_family=xunit1"
    )
    result.assert_outcomes(passed=3, failed=1)
    result.stdout.fnmatch_lines(["suites/own.yaml:3: fail (prefix-leaked)*", "curl *"])
    failed = ElementTree.parse("j.xml").find(".//failure/..")
    assert (failed.get("name"), failed.get("line")) == ("split[mine-stream]", "2")  # counted from 0
    pytester.runpytest(*MINE, "-k", "plain").assert_outcomes(passed=2, deselected=2)
    in_parallel = pytester.runpytest_subprocess(*MINE, "-p", "xdist", "-n", "2")
    in_parallel.assert_outcomes(passed=3, failed=1)


def test_a_known_failure_is_a_strict_xfail(pytester, project):
    project(Simulated("no-holdback"))
    cli("run", "mine", "--live", "-k", "own/")
    cli("accept")
    live = [*MINE, "--stopcheck-live", "-k", "split and stream"]
    pytester.runpytest(*live).assert_outcomes(xfailed=1, deselected=3)
    project(Simulated())
    pytester.runpytest(*live).stdout.fnmatch_lines(["*XPASS(strict)*", "*1 failed*"])
    project(Simulated("no-holdback", "no-terminator"))
    pytester.runpytest(*live).stdout.fnmatch_lines(
        ["*changed from fail (prefix-leaked)*", "*1 failed*"]
    )


def test_a_run_that_judged_nothing_is_not_green(pytester, project):
    project(lambda request: httpx.Response(429))
    for args in (MINE, [*MINE, "--stopcheck-live"], []):
        result = pytester.runpytest(*args)
        assert result.ret == pytest.ExitCode.TESTS_FAILED
        result.stdout.fnmatch_lines(["stopcheck, not measured: *"])


def test_a_bad_file_or_option_is_a_message(pytester, project):
    assert pytester.runpytest("--stopcheck-live").ret == pytest.ExitCode.USAGE_ERROR
    write("suites/own.yaml", SUITE.replace("stop:", "stpo:"))
    pytester.runpytest().stdout.fnmatch_lines(["*own.yaml:2: unknown key*"])


def test_an_unrelated_project_is_left_alone(pytester):
    pytester.makepyfile("import sys\ndef test(): assert 'stopcheck' not in sys.modules")
    write(pytester.path / "suites" / "theirs.yaml", "not: ours")
    result = pytester.runpytest_subprocess()
    result.assert_outcomes(passed=1)
    assert "stopcheck" not in result.stdout.str()


def test_init_gives_a_working_project_and_overwrites_nothing(pytester):
    os.chdir(pytester.path)
    assert cli("init").code == 0
    result = pytester.runpytest_subprocess()
    assert result.ret == 0
    assert result.parseoutcomes()["passed"] > 50
    assert cli("run", "my-backend", "--dry-run").code == 0
    for name in scaffold.files():
        write(name, "mine")
    assert scaffold.PLUGIN_LINE in cli("init").output
    assert {Path(name).read_text() for name in scaffold.files()} == {"mine"}


def test_init_can_write_an_adapter_alone():
    assert "stopcheck run my-wrapper --live" in cli("init", "--adapter").output
    assert not Path(scaffold.WORKFLOW).exists()
    assert cli("run", "my-wrapper", "--dry-run").code == 0


def test_the_reference_server_is_a_fixture(pytester):
    pytester.makeconftest(scaffold.PLUGIN_LINE)
    pytester.makepyfile("""
        import httpx
        def test(stop_server):
            ask = {"model": "m", "messages": [{"role": "user", "content": "Hi"}], "stop": ["END"]}
            reply = httpx.post(stop_server(["a", "EN", "D"]).url + "/v1/chat/completions", json=ask)
            assert reply.json()["choices"][0]["message"]["content"] == "a"
    """)
    pytester.runpytest().assert_outcomes(passed=1)


def test_the_workflow_passes_actionlint():
    tools = installed("actionlint", "bin")
    cli("init")
    command = [tools / "actionlint", "-shellcheck", tools / "shellcheck"]
    done = subprocess.run([*command, scaffold.WORKFLOW], capture_output=True)
    assert (done.returncode, done.stdout) == (0, b"")


def test_our_own_workflow_is_the_one_that_init_writes():
    assert (ROOT / scaffold.WORKFLOW).read_text() == scaffold.workflow(Workspace(ROOT), ".")


def workflow_steps():
    cli("init")
    return yaml.safe_load(Path(scaffold.WORKFLOW).read_bytes())["jobs"]["nightly"]["steps"]


@pytest.mark.parametrize(
    ("restored", "gh", "goes_on"),
    [
        ("stopcheck-history-1-1", "exit 1", True),
        ("", "echo 0", True),  # the first night
        ("", "echo 6", False),  # the download failed
        ("", "exit 1", False),  # there is no telling
    ],
)
def test_the_workflow_saves_no_history_that_it_did_not_restore(restored, gh, goes_on):
    steps = workflow_steps()
    restore, check = steps[1:3]
    (save,) = [step for step in steps if "cache/save" in step.get("uses", "")]
    assert save["if"] == f"always() && steps.{check.get('id')}.outcome == 'success'"
    assert f"steps.{restore['id']}.outputs.cache-matched-key" in check["env"]["RESTORED"]
    write("bin/gh", f"#!/bin/sh\n{gh}\n").chmod(0o755)
    env = {"PATH": f"{Path('bin').absolute()}:{os.environ['PATH']}", "RESTORED": restored}
    done = subprocess.run(["bash", "-e", "-c", check["run"]], env=env, capture_output=True)
    assert (done.returncode == 0) == goes_on


def measuring_step():
    return next(step for step in workflow_steps() if "stopcheck nightly" in step.get("run", ""))


def test_the_workflow_names_the_secrets_of_shipped_and_own_providers():
    write("providers/gate.yaml", "{extends: openai, key_env: GATE_KEY, url: '${GATE_URL}'}")
    env = measuring_step()["env"]
    assert {"CO_API_KEY", "AZURE_OPENAI_ENDPOINT", "GATE_KEY", "GATE_URL"} <= env.keys()
    assert all(value == f"${{{{ secrets.{name} }}}}" for name, value in env.items())


@pytest.mark.parametrize(("code", "job_code"), [(0, 0), (1, 1), (2, 2), (3, 0)])
def test_the_workflow_is_red_on_a_change_and_yellow_when_down(code, job_code):
    write("bin/stopcheck", f'#!/bin/sh\necho "$* $QUOTED $LATER_KEY"\nexit {code}\n').chmod(0o755)
    env = {
        "PATH": f"{Path('bin').absolute()}:{os.environ['PATH']}",
        "STOPCHECK_KEYS": "# ours\r\nexport QUOTED = 'q'\r\n\r\n LATER_KEY=k=$(id)\r\n",
        "STOPCHECK_WEBHOOK": "set" * code,
        "STOPCHECK_HEARTBEAT": "set" * code,
    }
    script = measuring_step()["run"]
    done = subprocess.run(["bash", "-e", "-c", script], env=env, capture_output=True)
    called, _, annotation = done.stdout.decode().partition("\n")
    assert (done.returncode, annotation.startswith("::warning")) == (job_code, code == 3)
    assert (called.endswith(" q k=$(id)"), "--notify-env" in called) == (True, code > 0)
    assert ("--heartbeat-env" in called) == (code > 0)


def test_only_what_the_user_has_set_up_is_collected(pytester, project):
    result = pytester.runpytest()
    result.assert_outcomes(skipped=1)
    assert result.ret == pytest.ExitCode.TESTS_FAILED
    project(Simulated())
    pytester.runpytest(*MINE, "--stopcheck-record")
    pytester.runpytest().assert_outcomes(passed=4)
