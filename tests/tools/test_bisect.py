"""bisect, and the ranges of versions that reports draw from many builds."""

import functools
from dataclasses import replace

import pytest
from simulated.backend import Simulated
from support import ROOT, cli, latest, measure, named, shipped

from stopcheck.errors import StopcheckError
from stopcheck.launch import packages
from stopcheck.render.report import versions
from stopcheck.results import survey
from stopcheck.results.matrix import summarise
from stopcheck.results.model import Results
from stopcheck.results.rating import Rating
from stopcheck.run.live import LiveRun
from stopcheck.tools.bisect import NoChangeError, Search

CASES = named("split-deltas/held-at-limit", "split-deltas/two-tokens")
LOST = "held-text-lost"
# One letter for a build: sound, loses held text, leaks a prefix, does not start, or hides the loss.
FAULTS = {".": (), "x": ("loses-tail-at-limit",), "p": ("no-holdback",), "!": (), "?": ()}


@functools.cache
def measured(letter):
    results = measure(Simulated(*FAULTS[letter]), CASES, scripted=True)
    if letter == "!":
        results.columns[0].rating = Rating("broken", "engine exited before it was ready.")
        results.cells = [replace(cell, verdict="error") for cell in results.cells]
    if letter == "?":
        hiding = {"verdict": "fail", "findings": ["server-error"]}
        results.cells = [replace(cell, **hiding) for cell in results.cells]
    return results


def build(letters, version, cases, column="engine"):
    results, names = measured(letters[int(version)]), {case.name for case in cases}
    return Results(
        columns=[replace(results.columns[0], id=column, version=f"b{version}")],
        cells=[replace(cell, column=column) for cell in results.cells if cell.case in names],
        cases=results.cases,
    )


def search(letters, finding=LOST, **more):
    numbers = [str(number) for number in range(len(letters))]
    made = Search(numbers, CASES, finding, functools.partial(build, letters), **more)
    return [int(probe.version) for probe in made.run()], made


@pytest.mark.parametrize("finding", [LOST, None])
@pytest.mark.parametrize(("before", "after"), [".x", "x."])
def test_any_place_among_fourteen_builds_is_found_in_six_launches(finding, before, after):
    for place in range(1, 14):
        found, made = search(before * place + after * (14 - place), finding)
        assert (found, len(made.probes) <= 6) == ([place - 1, place], True)


@pytest.mark.parametrize(
    ("letters", "found", "passed"),
    [
        ("..!xx", [1, 3], ["2"]),
        ("...!.xx", [4, 5], ["3"]),
        ("!!.x!", [2, 3], ["4", "0", "1"]),
        ("..?xx", [1, 3], ["2"]),
        (".ppxx", [2, 3], []),
    ],
)
def test_a_build_that_cannot_tell_is_passed_over(letters, found, passed):
    said = {}
    place, _ = search(letters, report=lambda probe, text: said.update({probe.version: text}))
    assert (place, [build for build in said if "passed over" in said[build]]) == (found, passed)


def test_by_cases_it_follows_the_cells_in_which_the_ends_differ():
    assert search("..pp.x", None)[0] == [4, 5]  # the leak came and went, so the ends agree on it
    assert search("..xxpp", None)[0] == [3, 4]
    assert search(".pppp", None)[0] == [0, 1]


@pytest.mark.parametrize(("letters", "finding"), [(".x.", LOST), ("x.x", LOST), ("p.p", None)])
def test_ends_that_agree_are_no_find(letters, finding):
    with pytest.raises(NoChangeError):
        search(letters, finding)


def test_when_nothing_starts_not_every_build_is_fetched():
    launched = []
    made = Search([*map(str, range(40))], CASES, LOST, functools.partial(build, "!" * 40))
    made.report = lambda probe, outcome: launched.append(probe)
    with pytest.raises(StopcheckError, match="No build at the new end"):
        made.run()
    assert len(launched) == 4


@pytest.fixture
def offer(monkeypatch):
    """Puts simulated builds of llama-cpp on offer, numbered from 0."""

    def builds(letters):
        def launch(tasks):
            """A build takes 10 requests. With fewer, its last cell has no verdict."""
            (task,) = tasks
            results = build(letters, task.target.version, task.cases, task.target.column)
            results.columns[0].requests = min(10, task.cap.most or 10)
            if results.columns[0].requests < 10:
                results.cells[-1].verdict = "error"
            return LiveRun(results)

        monkeypatch.setattr(packages, "versions", lambda *_: [*map(str, range(len(letters)))])
        monkeypatch.setattr("stopcheck.run.live.measure", launch)

    return builds


def test_the_last_line_names_the_neighbours_and_a_bug_report_quotes_them(offer):
    offer("...!xxx")
    ran = cli("bisect", "llama-cpp", "--old", "b0", "--new", "latest", "--finding", LOST)
    assert ran.code == 0
    assert "llama-cpp@3 passed over: engine exited before it was ready." in ran.words
    assert "may also be in a build passed over: 3." in ran.words
    assert ran.output.splitlines()[-1] == f"{LOST} begins between llama-cpp@2 and llama-cpp@4"
    assert [column["id"] for column in latest()["columns"]] == ["llama-cpp@2", "llama-cpp@4"]
    report = cli("show", "held-at-limit", "llama-cpp@4", "--markdown").words
    assert "The first bad version is b4. b2, the nearest build before it" in report


@pytest.mark.parametrize(
    ("args", "code", "message"),
    [
        ("--old 0 --new 2 -k held-at-limit", 0, "The results change between llama-cpp@1 and"),
        ("--old 0 --new 1 --finding held-text-lost", 3, "both lack held-text-lost"),
        ("--old 0 --new 2 -k held-at-limit --max-requests 30", 0, "The results change"),
        ("--old 0 --new 2 -k held-at-limit --max-requests 29", 3, "cap of 29 requests ended"),
        ("--old 0 --new 2 -k held-at-limit --max-requests 20", 3, "ended the search at 1"),
        ("--old 0 --new 2 -k held --url http://127.0.0.1:9", 2, "Leave out @VERSION, --url"),
        ("--old 0 --new 2", 2, "Say what to look for"),
        ("--old 0 --new 2 --finding held-text-los", 2, "Did you mean held-text-lost?"),
        ("--old 2 --new 0 -k held", 2, "--old has to be older"),
        ("--old 0 --new 7 -k held", 2, "no version 7 of llama.cpp"),
    ],
)
def test_the_command_says_how_it_ended(offer, args, code, message):
    offer("..x")
    ran = cli("bisect", "llama-cpp", *args.split())
    assert (ran.code, message in ran.words) == (code, True), ran.output


@pytest.mark.parametrize(
    ("letters", "text"),
    [
        ("..x!x", "2 to 4 (not in 1)"),
        ("x?.xx.", "0 (gone in 2); 3 to 4 (not in 2, gone in 5)"),
        ("!xx", "1 to 2 (all that could be measured)"),
    ],
)
def test_a_range_claims_nothing_of_builds_that_could_not_tell(letters, text):
    cells = {str(number): measured(letter).cells for number, letter in enumerate(letters)}
    builds = survey.traced(cells, {})
    assert versions.ranges(builds, builds.of(LOST)) == text


def test_every_fault_of_a_surveyed_route_has_a_range_that_holds_the_recorded_version():
    routes = [path.stem for path in (ROOT / survey.FOLDER).glob("*.json")]
    assert {"llama-cpp", "ollama"} <= set(routes)
    for summary in summarise(shipped(*routes, "llama-cpp-b6191")):
        column = summary.column
        for name in summary.findings:
            having = {v for trace in column.builds.of(name) for v in trace.has}
            assert column.version in having, f"{column.id} {name}: run scripts/survey.py"


def test_a_shipped_bug_report_names_the_first_bad_version_and_pins_its_own():
    report = cli("show", "held-at-limit", "llama-cpp", "--markdown").words
    assert "The first bad version is b7327. b7126," in report
    assert "'llama.cpp==9222=cpu*'" in report
