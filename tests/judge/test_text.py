"""The names of wrong texts."""

import pytest

from stopcheck.judge.text import diagnose
from stopcheck.spec.reference import apply


@pytest.mark.parametrize(("got", "name"), [("Hi there", "held-text-lost"), ("Hi", "stopped-early")])
def test_a_run_of_held_tokens_is_lost_as_held_text(got, name):
    rule = apply([b"Hi", b" there", b" E", b"at E", b"at EN", b"D"], ["END"], 5)
    assert diagnose(rule, got) == [name]


def test_half_a_character_at_the_limit_does_not_hide_that_generation_went_on():
    rule = apply([b"a", b"END", b"b", b"\xf0", b"\x9f"], ["END"], 4)
    assert diagnose(rule, "ab\ufffd") == ["kept-generating"]


@pytest.mark.parametrize(
    ("got", "name"),
    [("so viv", "stop-ignored"), ("so v", "match-returned"), ("so vivid", "match-returned")],
)
def test_a_cut_at_a_later_stop_in_the_same_token_is_a_miss_of_the_first(got, name):
    rule = apply([b"so", b" vivid", b" red"], ["v", "id"], 9)
    assert diagnose(rule, got) == [name]
