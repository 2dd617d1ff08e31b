"""What the server makes of a request, good or bad, and how it listens."""

import json
import signal
import socket
import subprocess
from dataclasses import replace

import httpx
import pytest
from support import STOPCHECK, cli, hear_signals, write

from stopcheck.protocols import PROTOCOLS, framing, refusals
from stopcheck.protocols.ask import Ask, Message
from stopcheck.scripted import encoding
from stopcheck.server.decoding import decode
from stopcheck.server.dialects import DIALECTS
from stopcheck.server.loopback import MOST_REQUEST_BYTES, Loopback
from stopcheck.server.model import PROSE
from stopcheck.server.query import Query
from stopcheck.server.service import Service, content
from stopcheck.spec.script import Piece

ASK = Ask("m", "Repeat: <text>one two END three</text>", 99, stop=("END",))
IMAGE = "data:image/png;base64,AAAA"
SCHEMA = {"type": "object", "properties": {"n": {"type": "integer"}, "is": {"enum": ["a", "b"]}}}


def post(protocol, ask=ASK, service=None, body=None):
    path, built = PROTOCOLS[protocol].build(ask)
    sent = body if isinstance(body, bytes) else json.dumps(built | (body or {})).encode()
    request = httpx.Request("POST", f"http://127.0.0.1{path}", content=sent)
    return (service or Service(dialect=protocol))(request)


def said(protocol, ask=ASK, service=None):
    response = post(protocol, ask, service)
    assert response.status_code == 200, content(response)
    return framing.parse(PROTOCOLS[protocol], content(response), stream=ask.stream).first


def with_feature(feature):
    return [name for name in DIALECTS if feature in PROTOCOLS[name].features and takes_stops(name)]


def takes_stops(protocol):
    return bool(PROTOCOLS[protocol].stop_fields)


@pytest.mark.parametrize(
    ("feature", "value"),
    [
        ("system", "<text>not this</text>"),
        ("turns", (Message("user", "<text>not this</text>"), Message("assistant", "END"))),
        ("images", (IMAGE,)),
        ("suffix", "<text>not this</text>"),
        ("schema", json.dumps(SCHEMA)),
    ],
)
def test_only_the_last_user_message_says_what_to_write(feature, value):
    protocols = with_feature(feature)
    assert {said(name, replace(ASK, **{feature: value})).text for name in protocols} == {"one two "}


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("protocol", with_feature("prefill"))
def test_the_model_goes_on_from_a_prefill(protocol, stream):
    text = said(protocol, replace(ASK, prefill="one", stream=stream)).text
    assert text == ("one two " if protocol == "mistral" else " two ")


@pytest.mark.parametrize("protocol", with_feature("schema"))
def test_with_no_text_to_repeat_the_model_fits_the_schema(protocol):
    text = said(protocol, Ask("m", "Hi", 99, schema=json.dumps(SCHEMA))).text
    assert json.loads(text) == {"n": 1, "is": "a"}


def test_with_nothing_asked_of_it_the_model_writes_its_prose():
    assert said("anthropic", Ask("m", "a" * 400, 999)).text == PROSE


def test_a_prompt_can_choose_the_finish_reason():
    choice = said("mistral", replace(ASK, prompt="<finish>model_length</finish><text>a</text>"))
    assert (choice.text, choice.finish) == ("a", "model_length")


@pytest.mark.parametrize("stream", [False, True])
def test_cohere_escapes_what_its_own_encoder_does(stream):
    ask = Ask("m", "<text><\u2028</text>", 9, stream)
    assert b"\\u2028" in content(post("cohere-v2", ask))
    assert said("cohere-v2", ask).text == "<\u2028"


def test_mistral_is_served_at_vertex_ais_path():
    url = "http://127.0.0.1/v1/publishers/mistralai/models/m:rawPredict"
    response = Service()(httpx.Request("POST", url, json=PROTOCOLS["mistral"].build(ASK)[1]))
    assert response.json()["choices"][0]["message"]["content"] == "one two "


def test_a_script_is_found_though_a_layer_adds_words_after_it():
    script = [Piece.of("ab"), Piece.of("Unusual")]
    ask = Ask("m", f"user: {encoding.encode(script)}\nassistant: ", 9)
    assert said("cohere-v2", ask, Service(script)).text == "abUnusual"
    assert b"--suite FILE" in content(post("cohere-v2", ask))


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"{}", b"\xff", b"[" * 100_000])
@pytest.mark.parametrize("protocol", DIALECTS)
def test_a_bad_body_is_refused_in_words(protocol, body):
    response = post(protocol, body=body)
    cause, message = refusals.of_body(response.status_code, content(response))
    assert (cause, "JSON" in message or "required" in message) == ("refused", True)


@pytest.mark.parametrize(
    ("protocol", "status", "keys"),
    [
        ("openai-chat", 400, {"error"}),
        ("mistral", 422, {"detail"}),
        ("cohere-v2", 400, {"id", "message"}),
        ("anthropic", 400, {"type", "error", "request_id"}),
    ],
)
def test_a_refusal_names_the_field_in_the_protocols_own_form(protocol, status, keys):
    response = post(protocol, body={"max_tokens": "many"})
    assert (response.status_code, response.json().keys()) == (status, keys)
    assert "max_tokens" in response.text


def test_a_refusal_points_into_a_list():
    message = post("openai-chat", body={"stop": ["a", 1]}).json()["error"]["message"]
    assert message == "stop.1: Input should be a valid string"


def test_a_shared_path_refuses_only_as_one_providers_dialect():
    five, unknown = {"stop": list("abcde")}, {"seed": 1}

    def statuses(dialect):
        return [
            post("mistral", ASK, Service(dialect=dialect), b).status_code for b in (five, unknown)
        ]

    assert statuses(None) == [200, 200]
    assert statuses("openai-chat") == [400, 200]
    assert statuses("mistral") == [200, 422]
    assert statuses("cohere-v2") == [404, 404]


@pytest.mark.parametrize(
    ("protocol", "body", "status", "words"),
    [
        ("cohere-v2", {"stop": ["END"]}, 422, "stop: unknown field"),
        ("cohere-v2", {"model": None}, 400, "model"),
        ("cohere-v2", b'{"messages": [{"role": "user", "content": "a"}]}', 400, "model"),
        ("anthropic", {"stop_sequences": ["END", "\n"]}, 400, "non-whitespace"),
        ("anthropic", {"stop_sequences": [""]}, 400, "non-whitespace"),
        ("anthropic", {"stop": ["END"]}, 400, "stop: Extra"),
        ("gemini", {"stopSequences": ["END"]}, 400, "stopSequences: Extra"),
    ],
)
def test_what_the_real_service_refuses_is_refused(protocol, body, status, words):
    for service in (Service(), Service(dialect=protocol)):
        response = post(protocol, service=service, body=body)
        assert (response.status_code, words in response.text) == (status, True)


@pytest.mark.parametrize("protocol", [name for name in DIALECTS if PROTOCOLS[name].listing])
def test_the_models_are_listed(protocol):
    listing = PROTOCOLS[protocol].listing
    response = Service(dialect=protocol)(httpx.Request("GET", f"http://127.0.0.1{listing.path}"))
    assert listing.read(response.json()) == ["stopcheck"]


def test_a_long_stop_is_not_sliced_again_for_each_token():
    class Counted(str):
        def __getitem__(self, place):
            sliced.append(len(part := super().__getitem__(place)))
            return part

    sliced, pieces = [], [Piece(b"a")] * 300
    answer = decode(pieces, Query("", stop=[Counted("a" * 5000)], stream=True))
    assert (answer.deltas, sum(sliced) < 5000) == (["a" * 300], True)


@pytest.mark.parametrize("path", [b"health", b"*", b"http://a:b", b"/\x01"])
def test_a_path_that_is_no_url_is_refused_without_a_traceback(path, capfd):
    with Loopback(Service()) as server, socket.create_connection(server.server_address) as peer:
        peer.sendall(b"GET %b HTTP/1.1\r\n\r\n" % path)
        assert peer.recv(12) == b"HTTP/1.1 400"
    assert capfd.readouterr().err == ""


def test_an_exchange_is_observed_without_its_key():
    seen = []
    service = Service(observe=seen.append)
    path, body = PROTOCOLS["gemini"].build(replace(ASK, stream=True))
    with Loopback(service) as server, httpx.Client(verify=False) as client:
        # A generator makes it a chunked body.
        parts = (part.encode() for part in json.dumps(body).partition("contents"))
        url, headers = f"{server.url}{path}&key=SECRET", {"authorization": "Bearer SECRET"}
        response = client.post(url, content=parts, headers=headers)
    (exchange,) = seen
    assert (exchange.content, exchange.reply.first.text) == (response.content, "one two ")
    assert (json.loads(exchange.request.body), "SECRET" in repr(exchange)) == (body, False)


def test_a_request_that_is_too_large_is_refused_and_the_next_is_served():
    service = Service()
    with Loopback(service, service.refuse) as server, httpx.Client(verify=False) as client:
        large = client.post(f"{server.url}/v1/messages", content=bytes(MOST_REQUEST_BYTES + 1))
        assert (large.status_code, large.json()["error"]["type"]) == (413, "request_too_large")
        assert client.get(f"{server.url}/health").status_code == 200


@pytest.mark.parametrize("length", [b"-1", b"many"])
def test_a_length_that_is_no_count_is_refused(length):
    with Loopback(Service()) as server, socket.socket() as connection:
        connection.connect(("127.0.0.1", httpx.URL(server.url).port))
        connection.sendall(b"POST /v2/chat HTTP/1.1\r\ncontent-length: %b\r\n\r\n" % length)
        assert connection.recv(12) == b"HTTP/1.1 400"


def test_a_port_in_use_is_a_clear_error():
    with Loopback(Service()) as server:
        ran = cli("serve", "--port", httpx.URL(server.url).port)
    assert (ran.code, "already in use" in ran.words) == (2, True)


def test_the_command_serves_a_users_suite_until_ctrl_c():
    suite = write("mine.yaml", 'cases: [{id: a, emits: ["Novel", "END", "s"], stop: ["END"]}]')
    command = [*STOPCHECK, "serve", "--port", "0", "--suite", suite]
    with subprocess.Popen(command, stdout=subprocess.PIPE, preexec_fn=hear_signals) as server:
        try:
            url = next(w for w in server.stdout.readline().decode().split() if "://" in w)
            backend = ["--url", url, "--protocol", "bedrock", "--model", "m", "--scripted"]
            ran = cli("run", *backend, "--suite", suite)
        finally:
            server.send_signal(signal.SIGINT)
    assert ("2 pass" in ran.words, server.returncode) == (True, 0)
