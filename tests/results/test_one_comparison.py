"""Every command that sets two things side by side comes to the same answer."""

import os

import pytest
from simulated.backend import Simulated
from simulated.direct import measure
from support import ROOT, at, cli, latest, named, write

from stopcheck.results.model import Column, Results
from stopcheck.tools.bisect import Search
from stopcheck.tools.scaffold import PLUGIN_LINE

CASES = ["-k", "split-deltas/two-tokens", "-k", "whitespace/space-before"]


@pytest.mark.parametrize(
    ("old", "new", "fail_on", "code"),
    [
        ([], ["no-holdback"], "regression", 1),
        (["no-holdback"], [], "regression", 0),
        (["no-holdback"], [], "change", 1),
        ([], ["drops-whitespace"], "regression", 0),
        ([], [], "change", 0),
    ],
)
def test_run_on_two_recorded_columns_exits_as_their_diff(old, new, fail_on, code, serve):
    for name, faults in (("old", old), ("new", new)):
        cli("run", *at(serve(Simulated(*faults))), "--record", "--as", name, *CASES)
        cli("accept")
    flag = ["--fail-on", fail_on]
    assert (cli("diff", "old", "new", *flag).code, cli("run", "old", "new", *flag).code) == (
        code,
    ) * 2
    assert (latest()["columns"][1]["rating"]["status"] == "ok") == (code == 0)


@pytest.mark.parametrize(
    "args", [["ollama"], ["ollama", "vllm", "mlx-lm"], ["ollama", "vllm", "--baseline", "b.json"]]
)
def test_fail_on_is_refused_where_it_cannot_be_obeyed(args):
    write("b.json", '{"format": 1, "baselines": {"ollama": {}}}')
    ran = cli("run", *args, "--fail-on", "change")
    assert (ran.code, "--fail-on" in ran.words) == (2, True)


def test_bisect_finds_a_change_of_text_alone():
    def launch(version, cases):
        faults = ["drops-whitespace"] if int(version) >= 3 else []
        cells = measure(Simulated(*faults), cases, scripted=True).cells
        assert {cell.verdict for cell in cells} == {"pass"}
        return Results(columns=[Column(version)], cells=cells)

    search = Search([*"123456"], named("split-deltas/two-tokens"), None, launch)
    assert [probe.version for probe in search.run()] == ["2", "3"]


def test_pytest_is_green_where_the_command_line_is(pytester, serve, monkeypatch):
    """A near miss passes only if a stop works, and other cells of the column show that."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    os.chdir(pytester.path)
    write("conftest.py", PLUGIN_LINE)
    hits = "".join(f"- {{id: hit-{n}, emits: [{n}, b, c], stop: [b]}}\n" for n in "wxyz")
    write("suites/hits.yaml", f"cases:\n{hits}")
    write("suites/misses.yaml", "cases:\n- {id: miss, emits: [a, b], stop: [c]}\n")
    own = ["--suite", "suites/hits.yaml", "--suite", "suites/misses.yaml"]
    cli("run", *at(serve(Simulated("ignores-stops"))), "--record", "--as", "mine", *own)
    cli("accept")
    assert cli("run", "mine", *own).code == 0
    pytester.runpytest("--stopcheck-provider", "mine").assert_outcomes(xfailed=8, skipped=2)


@pytest.mark.parametrize("column", ["mlx-lm-tekken", "litellm", "portkey-mistral"])
def test_pytest_is_green_on_a_shipped_column(column, pytester, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    os.chdir(pytester.path)
    write("conftest.py", PLUGIN_LINE)
    for name in ("everyday", "upstream", "tokenizers"):
        write(f"suites/{name}.yaml", (ROOT / f"suites/{name}.yaml").read_text())
    assert pytester.runpytest("--stopcheck-provider", column).ret == 0
