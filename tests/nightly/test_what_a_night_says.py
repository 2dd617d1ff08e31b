"""A quiet night says little, a blind one says so, and one fault is one alert."""

import re
from pathlib import Path

import pytest
from simulated.backend import Simulated
from support import at, cli, latest, write


@pytest.fixture
def night(serve):
    def run(backend, *flags):
        return cli("nightly", *at(serve(backend), scripted=False), "--as", "mine", *flags)

    return run


def echoing(*faults):
    return Simulated(*faults, scripted=False)


def test_a_quiet_night_is_a_few_lines_about_the_cells_that_can_run(night):
    write("suites/ours.yaml", "cases: [{id: a, emits: x END y, stop: [END], echo: false}]")
    assert "Is the match left out?" in night(echoing()).output
    cli("accept")
    quiet = night(echoing())
    assert (quiet.code, len(quiet.output.strip().splitlines())) == (0, 2)
    assert "31 checks compared, 0 could not be, in 31 requests" in quiet.words
    assert "Is the match left out?" in night(echoing(), "--matrix").output


def test_a_first_night_that_sees_little_says_so_and_accept_says_it_again(night):
    class Weak(Simulated):
        def chat(self, prompt):
            return "No idea." if "the " in super().chat(prompt) else super().chat(prompt)

    for ran in (night(Weak(scripted=False)), cli("accept")):
        assert "checks were judged, so a fault would go unseen in nightly/near-misses" in ran.words
        assert "Try a larger one with --model" in ran.words
    assert "would go unseen" not in night(echoing()).words + cli("accept").words


@pytest.mark.parametrize("fault", ["returns-match", "no-holdback"])
def test_a_variant_that_a_new_fault_brings_along_is_no_alert_of_its_own(night, fault):
    class Trimming(Simulated):
        """It can drop the space before a match only while it still holds that space."""

        def tamper(self, choice, stops, script_length):
            if not (self.has("no-holdback") and self.asked[-1].stream):
                super().tamper(choice, stops, script_length)

    assert night(Trimming("drops-whitespace", scripted=False)).code == 0
    cli("accept")
    assert night(Trimming("drops-whitespace", fault, scripted=False)).code == 1
    results = latest()
    assert "kept" in {cell.get("variant") for cell in results["cells"]}
    assert {each["kind"] for each in results["columns"][0]["history"][-1]["changes"]} == {"fault"}
    assert night(Trimming(scripted=False)).code == 1
    changes = latest()["columns"][0]["history"][-1]["changes"]
    assert "space-before-match" in {each["name"] for each in changes}


def test_an_older_baseline_keeps_its_retired_cases_until_a_night_is_accepted(night, serve):
    former = ["-k", "nightly/markers-then-space", "-k", "nightly/near-misses"]
    cli("run", *at(serve(echoing()), scripted=False), "--as", "mine", *former)
    cli("accept")
    path = Path("reports/baselines/mine.json")
    path.write_text(re.sub(r'"release": \d+', '"release": 3', path.read_text()))
    changed = night(echoing("drops-whitespace"))
    assert (changed.code, "nightly/markers-then-space stream" in changed.words) == (1, True)
    night(echoing())
    cli("accept")
    assert "in 31 requests" in night(echoing()).words
