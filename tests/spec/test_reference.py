"""The laws of the reference rule."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from simulated.engine import Engine

from stopcheck.spec.reference import apply

texts = st.text("ab é日\n", min_size=1, max_size=4)
stop_lists = st.lists(texts, max_size=3)
limits = st.none() | st.integers(1, 9)


@st.composite
def splits(draw, data):
    cuts = sorted(draw(st.sets(st.integers(1, max(len(data) - 1, 1)))))
    return [data[a:b] for a, b in zip([0, *cuts], [*cuts, len(data)], strict=True) if data[a:b]]


scripts = st.text("ab é日\n", max_size=10).flatmap(lambda text: splits(text.encode()))
many = settings(max_examples=150)


@many
@given(scripts, stop_lists, limits)
def test_the_text_is_a_prefix_of_the_script_and_holds_no_stop(pieces, stops, limit):
    for text in apply(pieces, stops, limit).texts:
        assert b"".join(pieces).decode().startswith(text.rstrip("\ufffd"))
        assert not any(stop in text for stop in stops)


@many
@given(scripts, stop_lists, limits)
def test_a_stop_follows_the_text_exactly_when_the_finish_says_so(pieces, stops, limit):
    rule, written = apply(pieces, stops, limit), b"".join(pieces[:limit]).decode(errors="ignore")
    assert (rule.finishes == ("stop_sequence",)) == any(stop in written for stop in stops)
    if rule.matches:
        assert all(written[len(text) :].startswith(tuple(stops)) for text in rule.texts)


@many
@given(scripts, stop_lists, limits, st.randoms())
def test_order_duplicates_and_absent_stops_change_nothing(pieces, stops, limit, random):
    others = [*stops, *stops, "zz"]
    random.shuffle(others)
    one, other = apply(pieces, stops, limit), apply(pieces, others, limit)
    assert (one.texts, one.finishes) == (other.texts, other.finishes)


@many
@given(scripts, texts, st.data())
def test_with_one_stop_the_token_split_does_not_matter(pieces, stop, data):
    whole = b"".join(pieces)
    assert apply(data.draw(splits(whole)), [stop]).texts == (whole.decode().partition(stop)[0],)


@many
@given(scripts, stop_lists, scripts)
def test_nothing_after_the_matching_token_matters(pieces, stops, more):
    rule = apply(pieces, stops)
    if rule.matches:
        assert apply([*pieces[: rule.generated], *more], stops).texts == rule.texts
        assert apply(pieces, stops, rule.generated).finishes == ("stop_sequence",)
        assert not apply(pieces, stops, rule.generated - 1).matches


@many
@given(scripts, stop_lists)
def test_unknown_tokens_allow_what_any_real_split_gives(pieces, stops):
    unknown = apply([b"".join(pieces)], stops, exact_tokens=False)
    assert set(apply(pieces, stops).texts) <= set(unknown.texts)


@many
@given(scripts, stop_lists, st.integers(1, 9), st.sampled_from([(), ("earliest-end",)]))
def test_an_independent_engine_agrees(pieces, stops, limit, dialect):
    output = Engine(set(dialect), stops, {}, "", stream=True).run(pieces, limit)
    rule = apply(pieces, stops, limit)
    assert output.text in rule.texts
    assert output.finish in rule.finishes


@pytest.mark.parametrize(
    ("limit", "finishes"),
    [(2, ("length",)), (3, ("end_of_turn", "length")), (4, ("end_of_turn",))],
)
def test_end_of_turn_counts_as_a_token(limit, finishes):
    assert apply([b"a", b"b"], [], limit).finishes == finishes


def test_overlapping_matches_in_one_token_have_two_sound_texts():
    assert set(apply([b"abc"], ["abc", "b"]).texts) == {"", "a"}
    assert apply([b"a", b"b", b"c"], ["abc", "b"]).texts == ("a",)
