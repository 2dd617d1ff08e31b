"""Some of Mistral's models refuse temperature 0 unless top_p is 1."""

import json

import httpx
import pytest
from support import cli, latest, write
from test_layers import MATCH
from test_stacks import PIECES, layer

from stopcheck.config.workspace import Workspace
from stopcheck.protocols.ask import Ask
from stopcheck.server.service import Service
from stopcheck.transport.backend import request_for

REFUSAL = {
    "object": "error",
    "message": "top_p must be 1 when using greedy sampling.",
    "type": "invalid_request_error",
    "code": "3054",
}


def is_refused(body):
    settings = body.get("inferenceConfig", body)
    return settings.get("temperature") == 0 and 1 not in map(settings.get, ("top_p", "topP"))


@pytest.fixture
def strict(serve):
    def start(protocol):
        def respond(request):
            refused = is_refused(json.loads(request.content))
            return httpx.Response(400, json=REFUSAL) if refused else service(request)

        service = Service(PIECES, protocol)
        return serve(respond)

    return start


def refusals(server):
    return sum(is_refused(json.loads(request.content)) for request in server.requests)


@pytest.mark.parametrize("name", Workspace().routes("mistral"))
def test_every_mistral_route_sends_it(name):
    _, body = request_for(Ask("m", "Hi", 8), Workspace().provider(name))
    assert ('"temperature": 0' in body, is_refused(json.loads(body))) == (True, False)


@pytest.mark.parametrize(
    ("protocol", "path", "refused"), [("mistral", "", 0), ("openai-chat", "/v1", 1)]
)
def test_a_run_on_such_a_model_is_judged(strict, protocol, path, refused):
    server = strict(protocol)
    where = ["--url", server.url + path, "--protocol", protocol, "--model", "m"]
    cli("run", *where, "--live", "-k", MATCH)
    assert {cell["verdict"] for cell in latest()["cells"]} == {"pass"}
    assert refusals(server) == refused


def test_a_relay_sends_it_for_a_layer_that_does_not(strict):
    server = strict("mistral")
    layer("client", "none", "stdio")
    fields = {"protocol": "mistral", "url": server.url, "model": "m", "scripted": True}
    write("providers/end.yaml", json.dumps(fields))
    # The layer passes this on, as a library does with its caller's temperature.
    write("providers/cold.yaml", "{extends: client, body: {temperature: 0}}")
    assert cli("run", "cold+end", "--live", "-k", MATCH).code == 0
    assert {json.loads(request.content)["temperature"] for request in server.requests} == {0}
