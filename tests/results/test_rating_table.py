"""run, diff, JUnit, the step summary and the pytest plugin agree on every row of the rating."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

import httpx
import pytest
from simulated.backend import Simulated
from support import at, cli, latest, write

from stopcheck.render.report.standing import STATUS
from stopcheck.scripted.encoding import encode
from stopcheck.spec.suite_file import load_suite
from stopcheck.tools.scaffold import PLUGIN_LINE

PLAIN = {f"plain-{n}": f'emits: ["{n}", "b", "c"], stop: ["b"]' for n in range(5)}
SPLIT = {"split": 'emits: ["a", "b", "c"], stop: ["bc"]'}
SPACE = {
    "space": 'emits: ["a ", "b", "c"], stop: ["b"], observe: space-before-match, variants: '
    '{kept: {text: "a ", finish: stop_sequence}, dropped: {text: "a", finish: stop_sequence}}'
}
BASE = PLAIN | SPLIT | SPACE


@dataclass
class Night:
    cases: dict = field(default_factory=lambda: BASE)
    faults: tuple = ()
    down: tuple = ()  # cases whose requests get `status`
    status: int = 503
    astray: tuple = ()  # cases for which the model writes something else


LEAKY = ("no-holdback",)
# The run that is accepted, the run that is rated, and its exit code.
ROWS = {
    "the same": (Night(), Night(), 0),
    "an accepted failure": (Night(faults=LEAKY), Night(faults=LEAKY), 0),
    "a new case that passes": (Night(PLAIN | SPACE), Night(), 0),
    "over a fifth not in the baseline": (Night(PLAIN), Night(), 3),
    "a little is lost": (Night(), Night(down=["plain-0"], status=429), 0),
    "one case always fails": (Night(), Night(down=["plain-0"]), 1),
    "a regression": (Night(), Night(faults=LEAKY), 1),
    "a fix": (Night(faults=LEAKY), Night(), 1),
    "another variant": (Night(), Night(faults=["drops-whitespace"]), 1),
    "a new case that fails": (Night(PLAIN, LEAKY), Night(faults=LEAKY), 1),
    "an edited case that fails": (
        Night(BASE | {"split": PLAIN["plain-0"]}, LEAKY),
        Night(faults=LEAKY),
        1,
    ),
    "a failure and nothing shared": (Night(PLAIN), Night(SPLIT, LEAKY), 1),
    "a change amid errors": (Night(), Night(faults=LEAKY, down=["plain-0", "plain-1"]), 1),
    "a spent balance": (Night(), Night(down=["space"], status=402), 2),
    "nothing judged": (Night(), Night(astray=[*BASE]), 3),
    "nothing shared": (Night(PLAIN), Night(SPLIT), 3),
    "a core question unanswered": (Night(), Night(astray=["space"]), 3),
    "over a fifth errors": (Night(SPLIT), Night(down=["plain-0", "plain-1"]), 3),
    "over a fifth no longer judged": (Night(), Night(astray=["plain-0", "plain-1"]), 3),
}


def stage(night, serve):
    lines = (f"  - {{id: {name}, {case}}}\n" for name, case in night.cases.items())
    cases = {
        c.spec.id: c for c in load_suite(write("suites/own.yaml", f"cases:\n{''.join(lines)}"))
    }

    class Backend(Simulated):
        def write(self, prompt):
            astray = any(encode(cases[name].script) in prompt for name in night.astray)
            return [b"something else"] if astray else super().write(prompt)

        def __call__(self, request):
            if any(encode(cases[name].script).encode() in request.content for name in night.down):
                return httpx.Response(night.status, json={"error": {"message": "no"}})
            return super().__call__(request)

    backend = Backend(*night.faults, pieces=[p for case in cases.values() for p in case.script])
    fields = {"protocol": "openai-chat", "url": serve(backend).url, "model": "m", "scripted": True}
    write("providers/mine.yaml", json.dumps(fields | {"concurrency": 1}))


def run(out):
    return cli("run", "mine", "--live", "--suite", "suites/own.yaml", "--out", out)


@pytest.fixture(scope="module")
def earlier():
    """The results of each run that is accepted. Most rows have the same one."""
    return {}


@pytest.mark.slow
@pytest.mark.parametrize(("before", "after", "code"), ROWS.values(), ids=ROWS)
def test_every_front_end_gives_the_same_rating(
    before, after, code, earlier, pytester, serve, monkeypatch
):
    os.chdir(pytester.path)
    if repr(before) not in earlier:
        stage(before, serve)
        run("before")
        earlier[repr(before)] = Path("before/results.json").read_bytes()
    write("before/results.json", earlier[repr(before)])
    assert cli("accept", "before").code == 0
    stage(after, serve)
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    assert run("after").code == code

    status = latest("after")["columns"][0]["rating"]["status"]
    assert f"{STATUS[status]}:" in Path("summary.md").read_text(encoding="utf-8")

    # A diff has no backend to fail it. Of a run that broke off, it has too little to say.
    diffed = cli("diff", "before", "after").code
    assert diffed == (3 if code == 2 else code)

    suite = ElementTree.parse("after/junit.xml").find("testsuite")
    assert (suite.get("failures") != "0", suite.get("errors") != "0") == (code == 1, code > 1)

    write("conftest.py", PLUGIN_LINE)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    result = pytester.runpytest("--stopcheck-provider", "mine", "--stopcheck-live")
    assert (result.ret != 0) == (code != 0)
    result.stdout.fnmatch_lines([f"stopcheck, {STATUS[status].lower()}: *"])


def test_green_says_how_much_was_compared_and_why_the_rest_was_not(serve):
    stage(Night(astray=["plain-0"]), serve)
    ran = run("first")
    assert ran.code == 0
    assert "12 checks judged, 2 could not be (2: the served model lacks" in ran.words
    stage(Night(), serve)
    cli("accept", "first")
    assert "12 checks compared, 2 could not be (2: not in the baseline)" in run("second").words
    assert "14 checks compared, 0 could not be" in cli("diff", "second", "second").words


def test_a_baseline_that_lacks_much_comes_with_the_command_that_completes_it(serve):
    backend = [*at(serve(Simulated())), "--baseline", "known.json"]
    cli("run", *backend[:-2], "-k", "literal/dot")
    cli("accept", "--baseline", "known.json")
    wider = ["run", *backend, "-k", "literal/", "--out", "wide"]
    ran = cli(*wider)
    command = "stopcheck accept wide/results.json --baseline known.json"
    assert (ran.code, f"Complete it: {command}" in ran.words) == (3, True)
    cli(*command.split()[1:])
    assert cli(*wider).code == 0


def test_a_first_night_on_which_most_answers_are_empty_is_not_green(serve):
    class StopsWhileReasoning(Simulated):
        def write(self, prompt):
            return [b"<think>", *super().write(prompt), b"</think>", *super().write(prompt)]

    ran = cli("nightly", *at(serve(StopsWhileReasoning(scripted=False)), scripted=False))
    assert (ran.code, ran.words.count("checks were judged, so a fault would go unseen")) == (3, 1)


def test_errors_on_the_old_side_of_a_diff_are_neither_green_nor_a_failure(serve):
    stage(Night(down=["plain-0", "split"]), serve)
    run("before")
    stage(Night(faults=LEAKY), serve)
    run("after")
    ran = cli("diff", "before", "after")
    assert (ran.code, "Too little to say: 4 of 14 checks" in ran.words) == (3, True)
