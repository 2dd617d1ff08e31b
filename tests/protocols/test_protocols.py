"""The parsers: on real recordings, on any chunking, and on anything at all."""

import contextlib
import csv
import json

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from simulated import wire
from support import mock_target, mocked

from stopcheck.errors import MalformedReplyError
from stopcheck.evidence.exchange import Exchange, Request
from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.base import Ask, Reply
from stopcheck.protocols.framing import parse
from stopcheck.protocols.urls import url_for
from stopcheck.run.backend import Backend
from stopcheck.run.limits import Allowance
from stopcheck.tools.audit import traffic

every_protocol = pytest.mark.parametrize("name", PROTOCOLS)


def body_of(name, deltas, stream):
    choices = [wire.Choice(deltas, "length", 3)]
    return "".join(wire.events(name, choices)) if stream else json.dumps(wire.whole(name, choices))


def outcome(name, content, stream=True, status=200):
    return Exchange(name, stream, Request("", {}, ""), status, {}, content).outcome


def test_every_recording_parses_to_the_finish_reason_in_its_index(recordings):
    with (recordings / "INDEX.tsv").open(encoding="utf-8") as index:
        rows = [
            row for row in csv.DictReader(index, delimiter="\t") if "bedrock" not in row["file"]
        ]
    assert len(rows) > 60
    for row in rows:
        reasons = set()
        for recorded in traffic.read(recordings / row["file"]):
            exchange = recorded.exchange
            if exchange.status == 200:
                reply = parse(
                    PROTOCOLS[exchange.protocol], exchange.content, stream=exchange.stream
                )
                reasons |= {choice.finish for choice in reply.choices.values()}
            else:
                assert exchange.trouble.message.startswith(f"HTTP {exchange.status}: ")
        assert (",".join(sorted(reasons)) or "-") == row["raw finish reason"], row["file"]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("anthropic/error_401", "key"),
        ("cohere-v2/error_401", "key"),
        ("mistral/error_401", "key"),
        ("openai/error_401", "key"),
        ("gemini/error_400_bad_key", "key"),
        ("gemini/error_429", "quota"),
        ("mistral/error_429", "quota"),
        ("mistral/error_400", "model"),
        ("mistral/error_422", "refused"),
        ("cohere-v2/error_400", "refused"),
        ("cohere-v2/error_in_stream", "server"),
        ("openai/stop_unsupported_400", "refused"),
    ],
)
def test_real_errors_are_told_apart(recordings, file, cause):
    assert next(traffic.read(recordings / f"{file}.yaml")).exchange.trouble.cause == cause


@pytest.mark.parametrize(
    "service", ["anthropic", "cohere-v1", "cohere-v2", "gemini", "mistral", "groq"]
)
def test_real_tool_calls_come_out_whole(recordings, service):
    reply = next(traffic.read(recordings / service / "tool_stream.yaml")).exchange.reply
    assert json.loads(reply.first.arguments)


def test_real_reasoning_usage_and_named_stops_are_read(recordings):
    def reply(file):
        return next(traffic.read(recordings / f"{file}.yaml")).exchange.reply

    cohere = reply("cohere-v2/stop_in_thinking_stream")
    assert (cohere.first.text, cohere.billed, cohere.produced) == ("", 18, 1741)
    assert cohere.first.reasoning.endswith("Canada")
    assert reply("anthropic/stop_emoji_stream").first.named_stop == "🌊"
    assert reply("mistral/stop_is_stream").first.deltas == ["Canada", " "]
    for file in (
        "mistral/thinking_stream",
        "gemini/stop_is_stream",
        "deepseek/stop_reasoning_exempt",
    ):
        assert reply(file).first.reasoning
        assert reply(file).first.text


@every_protocol
@settings(max_examples=25)
@given(
    deltas=st.lists(st.text('a "\n\r\u2028\x85é🌊', min_size=1, max_size=4), max_size=4),
    sizes=st.lists(st.integers(1, 40), min_size=1, max_size=8),
    stream=st.booleans(),
    line_end=st.sampled_from(["\n", "\r\n"]),
)
def test_the_reply_is_the_same_however_the_bytes_are_chunked(name, deltas, sizes, stream, line_end):
    content = body_of(name, deltas, stream).replace("\n", line_end).encode()

    def chunks():
        at = 0
        while at < len(content):
            for size in sizes:
                yield content[at : at + size]
                at += size

    with mocked(lambda request: httpx.Response(200, content=chunks())):
        backend = Backend(mock_target(protocol=name).provider, Allowance(None))
        reply = backend.ask(Ask("m", "p", 5, stream)).reply
        backend.close()
    assert reply == parse(PROTOCOLS[name], content, stream=stream)
    assert reply.first.text == "".join(deltas)
    assert reply.valid_utf8


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=4,
)


def damaged(data, value):
    """The same JSON with one value, at any depth, replaced."""
    if not isinstance(value, dict | list) or not value or data.draw(st.integers(0, 4)) == 0:
        return data.draw(json_values)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    value[key] = damaged(data, value[key])
    return value


@every_protocol
@settings(max_examples=250)
@given(data=st.data(), stream=st.booleans())
def test_json_of_the_wrong_shape_is_a_reply_or_a_typed_error(name, data, stream):
    choices = [wire.Choice(["a"], "tool_call", 3, "x", reasoning="r", arguments="{}", logprobs=1)]
    if stream:
        events = wire.events(name, choices)
        at = data.draw(st.sampled_from([n for n, event in enumerate(events) if "{" in event]))
        prefix, brace, rest = events[at].partition("{")
        events[at] = f"{prefix}{json.dumps(damaged(data, json.loads(brace + rest)))}\n\n"
        content = "".join(events)
    else:
        content = json.dumps(damaged(data, wire.whole(name, choices)))
    with contextlib.suppress(MalformedReplyError):
        reply = parse(PROTOCOLS[name], content.encode(), stream=stream)
        assert isinstance(
            reply.first.text + reply.first.reasoning + (reply.first.finish or ""), str
        )


@every_protocol
@given(
    data=st.data(),
    stream=st.booleans(),
    noise=st.binary(max_size=6),
    status=st.sampled_from([200, 400]),
)
def test_damaged_bytes_are_a_reply_or_named_trouble(name, data, stream, noise, status):
    content = body_of(name, ["a", "é"], stream).encode()
    start, end = sorted(data.draw(st.integers(0, len(content))) for _ in range(2))
    result = outcome(name, content[:start] + noise + content[end:], stream, status)
    assert isinstance(result, Reply) or result.message


@every_protocol
def test_a_stream_cut_before_its_finish_is_never_a_reply(name):
    content = body_of(name, ["one", "two"], stream=True).encode()
    for end in range(content.index(b"two")):
        assert not isinstance(outcome(name, content[:end]), Reply)


@every_protocol
@pytest.mark.parametrize("stream", [True, False])
def test_an_error_inside_a_200_is_trouble(name, stream):
    error = json.dumps({"error": {"message": "slow down", "code": 429}})
    trouble = outcome(name, (f"data: {error}\n\n" if stream else error).encode(), stream)
    assert (trouble.cause, "slow down" in trouble.message) == ("quota", True)


def test_an_unterminated_last_event_still_counts():
    reply = outcome("openai-chat", body_of("openai-chat", ["a"], True).rstrip().encode())
    assert reply.terminated


def test_half_a_surrogate_pair_is_not_valid_text():
    content = body_of("openai-chat", ["X"], True).replace('"X"', '"\\ud83c"').encode()
    assert not outcome("openai-chat", content).valid_utf8


@pytest.mark.parametrize(
    ("name", "bases", "url"),
    [
        ("openai-chat", ["/v1", "/v1/", "/v1/chat/completions"], "/v1/chat/completions"),
        ("openai-completions", ["/v1/", "/v1/completions"], "/v1/completions"),
        ("anthropic", ["", "/", "/v1", "/v1/", "/v1/messages"], "/v1/messages"),
        ("mistral", ["", "/v1"], "/v1/chat/completions"),
        ("cohere-v2", ["/cohere", "/cohere/v2/", "/cohere/v1"], "/cohere/v2/chat"),
        ("ollama", ["", "/api", "/v1"], "/api/chat"),
        ("gemini", ["", "/v1/"], "/v1/models/m:generateContent"),
        ("gemini", ["/v1beta/"], "/v1beta/models/m:generateContent"),
    ],
)
def test_a_base_url_works_as_people_type_it(name, bases, url):
    path, _ = PROTOCOLS[name].build(Ask("m", "p", 1))
    assert {url_for(PROTOCOLS[name], f"http://h{base}", path) for base in bases} == {
        f"http://h{url}"
    }
