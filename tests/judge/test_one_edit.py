"""The one-edit check of simulated/detection.py, on the kinds of fault that a night once missed."""

import pytest
from simulated import detection, handling, matchers, mutants

EDITS = {
    "last-in-token": (matchers.searching, "pending.find(stop)", "pending.rfind(stop)"),
    "one-fewer": (matchers.windowed, "tokens[:limit]", "tokens[:limit - 1]"),
    "match-at-zero": (matchers.windowed, "first < 0", "first <= 0"),
    "no-fallback": (matchers.automaton, "state = table[state - 1]", "state = 0"),
    "unbilled": (matchers.searching, "count += 1", "pass"),
    "crash": (matchers.automaton, "table.append(state)", "pass"),
}


@pytest.mark.parametrize("sound", matchers.SOUND)
def test_the_matchers_are_sound(sound):
    assert not mutants.wrong_replies(sound)


@pytest.mark.parametrize("name", EDITS)
def test_a_night_is_red_on_the_edit(name):
    assert detection.night(mutants.with_edit(*EDITS[name])).exit_code == 1


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("an empty reply raises", "stream"),
        ("splits-on-commas", "stream"),
        ("unescapes-stops", "whole"),
        ("truncates-stops", "whole"),
    ],
)
def test_a_night_is_red_on_a_fault_in_one_mode(name, mode):
    faults = {each.name: each for each in (*handling.of_requests(), *handling.of_finishes())}
    assert detection.night(faults[name], modes=[mode]).exit_code == 1
