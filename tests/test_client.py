"""stopcheck.client."""

import ast
import asyncio
import json
import sys
import tracemalloc
from itertools import pairwise, product
from pathlib import Path

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT, shipped

from stopcheck import client
from stopcheck.client import StopFilter, classify_finish, repair, strip_stop
from stopcheck.protocols import PROTOCOLS
from stopcheck.spec import reference

LETTERS = "ab🌊"
stop_lists = st.lists(st.text(LETTERS, min_size=1, max_size=3), max_size=3)


def by_definition(text, stops):
    """The first place where any stop ends, and the longest stop that ends there."""
    for end in range(len(text) + 1):
        if ending := [stop for stop in stops if text[:end].endswith(stop)]:
            stop = max(ending, key=len)
            return text[: end - len(stop)], stop
    return text, None


@settings(max_examples=400)
@given(st.text(LETTERS, max_size=12), stop_lists, st.lists(st.integers(0, 12)))
def test_the_text_is_right_however_the_stream_is_split(text, stops, cuts):
    chunks = [text[a:b] for a, b in pairwise([0, *sorted(cuts), None])]
    guard = StopFilter(stops)
    assert ("".join(guard.stream(chunks)), guard.matched) == by_definition(text, stops)
    assert strip_stop(text, stops) == by_definition(text, stops)[0]


@settings(max_examples=300)
@given(st.text(LETTERS, max_size=6), stop_lists)
def test_it_shows_all_that_is_certain_and_nothing_else(text, stops):
    futures = ["".join(rest) for size in range(3) for rest in product(LETTERS, repeat=size)]
    certain = min((by_definition(text + future, stops)[0] for future in futures), key=len)
    guard = StopFilter(stops)
    assert "".join(map(guard.feed, text)) == certain


def test_nothing_is_read_past_the_match():
    chunks = iter(["a EN", "D b", "c"])
    assert list(StopFilter("END").stream(chunks)) == ["a "]
    assert list(chunks) == ["c"]


@pytest.mark.parametrize(("last", "shown"), [("D b", ["a "]), ("", ["a ", "EN"])])
def test_an_async_stream_is_filtered_alike(last, shown):
    async def source():
        yield "a EN"
        yield last

    async def collect():
        return [text async for text in StopFilter(["END"]).astream(source())]

    assert asyncio.run(collect()) == shown


def test_the_none_that_sdks_yield_is_no_text():
    assert list(StopFilter("END").stream([None, "a E", None, "ND", None])) == ["a "]
    assert strip_stop(None, "END") == ""


def test_memory_grows_in_step_with_a_stops_length():
    def peak(size):
        tracemalloc.start()
        guard = StopFilter(["a" * size + "b"])
        shown = "".join(guard.stream("a" * (size + 2) + "b"))
        used = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert shown == "aa"
        return used

    assert peak(10_000) < 20 * peak(1_000)


def test_no_stop_is_compared_with_every_other():
    looks = []

    class Stop(str):
        def __getitem__(self, where):
            looks.append(where)
            return str(self)[where]

    guard = StopFilter([Stop(f"<{number}>") for number in range(300)])
    assert (guard.feed("a<299>b"), len(looks) < 10 * 300) == ("a", True)


def test_the_documented_reader_keeps_a_line_separator(serve, monkeypatch, capsys):
    text = "a\u2028b\x85c"
    event = json.dumps({"choices": [{"delta": {"content": text}}]}, ensure_ascii=False)
    monkeypatch.setenv("URL", serve(lambda _: httpx.Response(200, text=f"data: {event}\n\n")).url)
    page = (ROOT / "docs" / "own-stops.md").read_text(encoding="utf-8")
    exec(page.rpartition("```python")[2].partition("```")[0], {})
    assert capsys.readouterr().out == text


def test_an_empty_stop_is_refused():
    with pytest.raises(ValueError, match="empty"):
        StopFilter(["END", ""])


def test_it_repairs_the_recorded_transformers_streams():
    cells = [
        c for c in shipped("transformers").cells if c.got.deltas and "match-returned" in c.findings
    ]
    cells = [cell for cell in cells if cell.variant != "hidden"]  # it never shows a special token
    assert len(cells) > 70
    for cell in cells:
        assert cell.got.text not in cell.wanted.texts
        assert "".join(StopFilter(cell.asked.stops).stream(cell.got.deltas)) in cell.wanted.texts


@pytest.mark.parametrize("name", sorted(PROTOCOLS.keys() - {"stdio"}))
def test_finish_reasons_agree_with_the_protocols(name):
    for reason, meanings in PROTOCOLS[name].finishes.items():
        complete = {"stop_sequence", "end_of_turn"} & set(meanings)
        wanted = "complete" if complete else "tool_call" if "tool_call" in meanings else "partial"
        assert classify_finish(name, reason) == wanted
        if "tool_call" in meanings:
            assert classify_finish(name, reason, has_tool_calls=True) == "tool_call"
    for unknown in (None, "", "eos_token"):
        assert classify_finish(name, unknown, has_tool_calls=True) == "partial"


def test_it_imports_only_the_standard_library():
    for path in (Path(client.__file__), Path(client.__file__).with_name("__init__.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", None) or node.names[0].name
                assert module.partition(".")[0] in sys.stdlib_module_names


def test_a_filter_starts_again_after_a_reset():
    guard = StopFilter("END")
    assert (guard.feed("one END"), guard.feed("two")) == ("one ", "")
    guard.reset()
    assert (guard.matched, guard.feed("two EN")) == (None, "two ")
    guard.reset()
    assert guard.feed("D") == "D"


OVERLAPPING = ["\ndef", "\n\n"]


@pytest.mark.parametrize(
    ("protocol", "text", "reason", "matched", "repaired"),
    [
        # The model wrote "x\n\ndef", and list order won.
        ("llama-cpp", "x\n", "word", "\ndef", ("x", "word", "")),
        ("cohere-v2", "x\n", "STOP_SEQUENCE", None, ("x", "STOP_SEQUENCE", "")),
        ("openai-chat", "x\n", "stop", None, ("x\n", "stop", "\n")),
        # No stop ended these.
        ("cohere-v2", "x\n", "COMPLETE", None, ("x\n", "COMPLETE", "")),
        ("openai-chat", "x\n", "length", None, ("x\n", "length", "")),
        ("openai-chat", None, "stop", 2, ("", "stop", "")),
        # The stop was ignored.
        ("openai-chat", "x\n\ny", "length", None, ("x", "stop", "")),
        ("anthropic", "x\n\ny", "end_turn", None, ("x", "stop_sequence", "")),
        ("anthropic", "x\n\ny", "tool_use", None, ("x", "tool_use", "")),
    ],
)
def test_repair_mends_the_text_and_the_finish(protocol, text, reason, matched, repaired):
    assert repair(protocol, text, reason, OVERLAPPING, matched=matched) == repaired


@pytest.mark.parametrize(
    "protocol", [name for name, it in PROTOCOLS.items() if it.over_http and it.stop_fields]
)
def test_a_repaired_finish_is_the_protocols_word_for_a_stop(protocol):
    reason = repair(protocol, "aXb", None, "X").reason
    assert "stop_sequence" in PROTOCOLS[protocol].finishes[reason]


def test_a_stop_applied_to_a_route_that_takes_none_completes_the_reply():
    assert repair("openai-responses", "aXb", "incomplete", "X")[:2] == ("a", "completed")


@given(st.text("ab", max_size=8), st.lists(st.text("ab", min_size=1, max_size=3), max_size=3))
def test_repair_undoes_list_order_or_says_that_it_cannot(written, stops):
    matched = next((stop for stop in stops if stop in written), None)
    got = written.partition(matched)[0] if matched else written
    sound = reference.apply([written.encode()], stops).texts
    assert strip_stop(got, stops, matched=matched) in sound
    for protocol, reason in (("mistral", "stop"), ("llama-cpp", "word" if matched else "eos")):
        text, _, doubtful = repair(protocol, got, reason, stops)
        assert any(text.startswith(it) and len(it) >= len(text) - len(doubtful) for it in sound)
