"""The parsers, on any chunking and on anything at all."""

import contextlib
import json
import struct
import zlib

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from replies import reply_bytes
from support import mock_target, mocked

from stopcheck.errors import MalformedReplyError
from stopcheck.evidence.exchange import Exchange, Request
from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.ask import Ask
from stopcheck.protocols.base import Reply
from stopcheck.protocols.framing import parse
from stopcheck.protocols.urls import url_for
from stopcheck.server.query import Answer, ToolCall
from stopcheck.transport.backend import Backend
from stopcheck.transport.limits import Allowance

OVER_HTTP = [name for name, protocol in PROTOCOLS.items() if protocol.route]
IN_TEXT = [name for name in OVER_HTTP if name != "bedrock"]
every_protocol = pytest.mark.parametrize("name", OVER_HTTP)
RICH = Answer(["a"], "tool_call", 3, "x", ["r"], 1, ToolCall("note", "{}"), ["a"])


def body_of(name, deltas, stream):
    return reply_bytes(name, [Answer(deltas, "length", 3)], stream=stream)


def outcome(name, content, stream=True, status=200):
    return Exchange(name, stream, Request("http://h", {}, ""), status, {}, content).outcome


def chunks(*choices):
    events = [f"data: {json.dumps({'choices': [choice]})}\n\n" for choice in choices]
    return outcome("openai-chat", "".join([*events, "data: [DONE]\n\n"]).encode()).first


def aws_message(payload, **headers):
    block = b"".join(
        bytes([len(name) + 1])
        + f":{name}".replace("_", "-").encode()
        + struct.pack(">BH", 7, len(value))
        + value.encode()
        for name, value in headers.items()
    )
    prelude = struct.pack(">II", 16 + len(block) + len(payload), len(block))
    message = prelude + struct.pack(">I", zlib.crc32(prelude)) + block + payload
    return message + struct.pack(">I", zlib.crc32(message))


@every_protocol
@settings(max_examples=8)
@given(
    deltas=st.lists(st.text('a "\n\r\u2028\x85é🌊', min_size=1, max_size=4), max_size=4),
    size=st.integers(1, 40),
    stream=st.booleans(),
    line_end=st.sampled_from([b"\n", b"\r\n"]),
)
def test_the_reply_is_the_same_however_the_bytes_are_chunked(name, deltas, size, stream, line_end):
    content = body_of(name, deltas, stream)
    if name in IN_TEXT:
        content = content.replace(b"\r\n", b"\n").replace(b"\n", line_end)
    pieces = [content[at : at + size] for at in range(0, len(content), size)]
    with mocked(lambda request: httpx.Response(200, content=iter(pieces))):
        backend = Backend(mock_target(protocol=name).provider, Allowance(None))
        reply = backend.ask(Ask("m", "p", 5, stream)).reply
        backend.close()
    assert reply == parse(PROTOCOLS[name], content, stream=stream)
    assert reply.first.text == "".join(deltas)
    assert reply.valid_utf8


def spoiled(value):
    """The same JSON with each value in turn, at any depth, replaced by each kind of nonsense."""
    yield from (None, True, -1, 10**30, float("nan"), "\ud83d", [], [[]], ["a"], {}, {"a": {}})
    if isinstance(value, dict):
        for key in value:
            yield from (value | {key: other} for other in spoiled(value[key]))
    elif isinstance(value, list):
        for at, item in enumerate(value):
            yield from ([*value[:at], other, *value[at + 1 :]] for other in spoiled(item))


def spoiled_bodies(name, stream):
    content = reply_bytes(name, [RICH], stream=stream)
    if not stream:
        return (json.dumps(other).encode() for other in spoiled(json.loads(content)))
    events = [json.loads(e.data) for e in PROTOCOLS[name].events(content) if e.data != b"[DONE]"]
    if name == "bedrock":
        payloads = (pair for event in events for pair in event.items())
        return (
            aws_message(json.dumps(other).encode(), event_type=kind)
            for kind, payload in payloads
            for other in spoiled(payload)
        )
    return (f"data: {json.dumps(other)}\n\n".encode() for e in events for other in spoiled(e))


@every_protocol
@pytest.mark.parametrize("stream", [False, True])
def test_json_of_the_wrong_shape_is_a_storable_reply_or_a_typed_error(name, stream):
    for content in spoiled_bodies(name, stream):
        with contextlib.suppress(MalformedReplyError):
            reply = parse(PROTOCOLS[name], content, stream=stream)
            first = reply.first
            texts = [first.text, first.reasoning, first.finish, first.named_stop, first.arguments]
            "".join(filter(None, [*texts, reply.error, reply.model, reply.fingerprint])).encode()


@every_protocol
@pytest.mark.parametrize("depth", [900, 990, 100_000])
def test_deep_json_is_a_reply_or_named_trouble(name, depth):
    deep = b'{"error":' * depth + b"1" + b"}" * depth
    in_a_call = reply_bytes(name, [RICH]).replace(b"{}", deep)
    for content in (deep, in_a_call, b"data: " + deep, b"[" * depth):
        for stream, status in ((False, 200), (True, 200), (False, 400)):
            result = outcome(name, content, stream, status)
            assert isinstance(result, Reply) or result.message


@every_protocol
@settings(max_examples=30)
@given(
    data=st.data(),
    stream=st.booleans(),
    noise=st.binary(max_size=6),
    status=st.sampled_from([200, 400]),
)
def test_damaged_bytes_are_a_reply_or_named_trouble(name, data, stream, noise, status):
    content = body_of(name, ["a", "é"], stream)
    start, end = sorted(data.draw(st.integers(0, len(content))) for _ in range(2))
    result = outcome(name, content[:start] + noise + content[end:], stream, status)
    assert isinstance(result, Reply) or result.message


@every_protocol
def test_a_stream_cut_before_its_finish_is_never_a_reply(name):
    content = body_of(name, ["first", "second"], stream=True)
    for end in range(0, content.index(b"second"), 3):
        assert outcome(name, content[:end]).cause in ("cut", "malformed")


@pytest.mark.parametrize("name", IN_TEXT)
@pytest.mark.parametrize(
    "filler",
    [
        b"data: keep-alive\n\n",
        b"data: keep-alive\n",
        b"data: [PING]\n\n",
        b"data: 1766728800\n\n",
        b"data: {}\n\n",
        b"data:\n\n",
        b": still working\n\n",
        b"event: heartbeat\ndata: {at: noon}\n\n",
    ],
)
def test_keep_alive_lines_change_nothing(name, filler):
    content = body_of(name, ["a", "b"], stream=True).replace(b"\r\n", b"\n")
    events = content.splitlines() if content.startswith(b"{") else content.split(b"\n\n")[:-1]
    if content.startswith(b"{"):
        padded = b"keep-alive\n\n".join([b"", *(event + b"\n" for event in events), b""])
    else:
        padded = filler.join([b"", *(event + b"\n\n" for event in events), b""])
    assert outcome(name, padded) == outcome(name, content)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'data: {"choices": [{"delta": \n\n', "malformed"),
        (b'data: ntent": "b"}}]}\n\n', "malformed"),
        (b"data: <html>502</html>\n\n", "malformed"),
        (b"data: [ERROR] the worker died\n\n", "server"),
        (b'event: error\ndata: {"reason": "gone"}\n\n', "server"),
    ],
)
def test_a_spoiled_event_is_not_taken_for_a_keep_alive(line, cause):
    content = body_of("openai-chat", ["a"], stream=True).replace(b"\n\n", b"\n\n" + line, 1)
    assert outcome("openai-chat", content).cause == cause


def test_an_unterminated_last_event_still_counts():
    assert outcome("openai-chat", body_of("openai-chat", ["a"], True).rstrip()).terminated


def test_half_a_surrogate_pair_is_not_valid_text():
    content = body_of("openai-chat", ["X"], True).replace(b'"X"', b'"\\ud83c"')
    reply = outcome("openai-chat", content)
    assert (reply.valid_utf8, reply.first.text) == (False, "\ufffd")


def test_the_same_finish_again_is_sound_unless_text_comes_between():
    stop, length = {"finish_reason": "stop"}, {"finish_reason": "length"}
    assert chunks(stop, stop).finishes == ["stop"]
    assert chunks(stop, length).finishes == ["stop", "length"]
    assert chunks(stop, {"delta": {"content": "a"}} | stop).finishes == ["stop", "stop"]


def test_text_that_is_sent_in_two_forms_counts_once():
    def entry(delta, so_far):
        return {"text": delta, "delta": {"content": delta}, "message": {"content": so_far}}

    last = {"delta": {}, "message": {"content": "ab"}, "finish_reason": "stop", "logprobs": -0.5}
    assert chunks(entry("a", "a"), entry("b", "ab"), last).deltas == ["a", "b"]
    whole = json.dumps({"choices": [entry("", "ab")]}).encode()
    assert outcome("openai-chat", whole, stream=False).first.text == "ab"


@pytest.mark.parametrize("index", [{}, {"index": 0}, {"index": -1}])
def test_tool_calls_are_told_apart_however_they_are_numbered(index):
    fragments = [{"name": "f", "arguments": '{"a":'}, {"arguments": "1}"}] * 2
    choice = chunks(*({"delta": {"tool_calls": [{"function": f, **index}]}} for f in fragments))
    assert list(choice.calls.values()) == ['{"a":1}', '{"a":1}']


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("name", "key"), [("anthropic", b"stop_sequence"), ("llama-cpp", b"stopping_word")]
)
def test_a_missing_stop_field_is_not_a_null_one(name, key, stream):
    content = reply_bytes(name, [Answer(["a"], "end_of_turn", 1)], stream=stream)
    assert not outcome(name, content, stream).first.stop_field_absent
    assert outcome(name, content.replace(key, b"other"), stream).first.stop_field_absent


def test_a_gemini_array_that_breaks_off_is_cut():
    said = {"content": {"parts": [{"text": "é]"}]}}
    events = [{"candidates": [said]}, {"candidates": [said | {"finishReason": 1}]}]
    content = json.dumps(events, indent=2, ensure_ascii=False).encode()
    choice = outcome("gemini", content).first
    assert (choice.deltas, choice.finish) == (["é]", "é]"], "STOP")
    assert outcome("gemini", content[:-12]).cause == "cut"


def test_an_aws_stream_with_a_flipped_bit_is_malformed():
    content = body_of("bedrock", ["one"], stream=True).replace(b"one", b"onf")
    assert "checksum" in outcome("bedrock", content).message


@pytest.mark.parametrize(
    ("kind", "message", "cause"),
    [
        ("throttlingException", "Too many requests, please wait.", "quota"),
        ("throttlingException", "Too many tokens per day, please wait.", "spent"),
        ("validationException", "This model doesn't support the stopSequences field.", "refused"),
        ("modelStreamErrorException", "It broke.", "server"),
    ],
)
def test_an_exception_inside_an_aws_stream_is_trouble(kind, message, cause):
    payload = json.dumps({"message": message}).encode()
    trouble = outcome(
        "bedrock", aws_message(payload, exception_type=kind, message_type="exception")
    )
    assert (trouble.cause, trouble.message) == (cause, f"an error inside HTTP 200: {message}")


@pytest.mark.parametrize(
    ("name", "listed"),
    [
        ("openai-chat", {"data": [{"id": "m"}]}),
        ("openai-chat", [{"id": "m"}]),
        ("cohere-v2", {"models": [{"name": "m"}]}),
        ("ollama", {"models": [{"name": "m"}]}),
        (
            "gemini",
            {
                "models": [
                    {"name": "models/m", "supportedGenerationMethods": ["generateContent"]},
                    {"name": "models/embedder"},
                ]
            },
        ),
    ],
)
def test_model_lists_are_read(name, listed):
    assert PROTOCOLS[name].listing.read(listed) == ["m"]
    for other in spoiled(listed):
        with contextlib.suppress(MalformedReplyError):
            "".join(PROTOCOLS[name].listing.read(other)).encode()


@pytest.mark.parametrize(
    ("name", "bases", "url"),
    [
        ("openai-chat", ["/v1", "/v1/", "/v1/chat/completions"], "/v1/chat/completions"),
        ("openai-completions", ["/v1/", "/v1/completions"], "/v1/completions"),
        ("anthropic", ["", "/", "/v1", "/v1/", "/v1/messages"], "/v1/messages"),
        ("mistral", ["", "/v1"], "/v1/chat/completions"),
        ("cohere-v2", ["/cohere", "/cohere/v2/", "/cohere/v1"], "/cohere/v2/chat"),
        ("ollama", ["", "/api", "/v1"], "/api/chat"),
        ("ollama-generate", ["", "/api/generate", "/v1"], "/api/generate"),
        ("llama-cpp", ["", "/completion", "/v1/"], "/completion"),
        ("gemini", ["", "/v1/"], "/v1/models/m%3A0:generateContent"),
        ("gemini", ["/v1beta/"], "/v1beta/models/m%3A0:generateContent"),
        ("bedrock", ["", "/"], "/model/m%3A0/converse"),
    ],
)
def test_a_base_url_works_as_people_type_it(name, bases, url):
    path, _ = PROTOCOLS[name].build(Ask("m:0", "p", 1))
    assert {url_for(PROTOCOLS[name], f"http://h{base}", path) for base in bases} == {
        f"http://h{url}"
    }
