"""Our request against the official SDK's, both sent to a loopback server."""

import contextlib
import json

import httpx
import pytest
from support import ROOT

from stopcheck.config.workspace import Workspace
from stopcheck.protocols.base import FUNCTION_TOOLS, TOOL, Ask
from stopcheck.run import target
from stopcheck.run.backend import Backend
from stopcheck.run.limits import Allowance

KEY = "key-for-the-tests"
STOPS = ["END", "\nCustomer:"]
MESSAGES = [{"role": "user", "content": "Hi"}]
SHARED = {"model": "m", "temperature": 0}
JSON_MODE = {"response_format": {"type": "json_object"}}


def cohere_v2(url, stream, extras):
    import cohere

    client = cohere.ClientV2(KEY, base_url=url)
    more = {"tools": FUNCTION_TOOLS, **JSON_MODE} if extras else {}
    call = client.chat_stream if stream else client.chat
    return call(**SHARED, messages=MESSAGES, stop_sequences=STOPS, max_tokens=9, **more)


def cohere_v1(url, stream, extras):
    import cohere

    client = cohere.Client(KEY, base_url=url)
    text = cohere.ToolParameterDefinitionsValue(type="str", required=True)
    tool = cohere.Tool(
        name="note", description="Keep a note.", parameter_definitions={"text": text}
    )
    more = {"tools": [tool], **JSON_MODE} if extras else {}
    call = client.chat_stream if stream else client.chat
    return call(**SHARED, message="Hi", stop_sequences=STOPS, max_tokens=9, **more)


def mistral(url, stream, extras):
    from mistralai.client import Mistral

    chat = Mistral(api_key=KEY, server_url=url).chat
    more = {"tools": FUNCTION_TOOLS, **JSON_MODE} if extras else {}
    call = chat.stream if stream else chat.complete
    return call(**SHARED, messages=MESSAGES, stop=STOPS, max_tokens=9, **more)


def mistral_fim(url, stream, extras):
    from mistralai.client import Mistral

    fim = Mistral(api_key=KEY, server_url=url).fim
    return (fim.stream if stream else fim.complete)(**SHARED, prompt="Hi", stop=STOPS, max_tokens=9)


def openai_chat(client, stream, extras):
    more = {"tools": FUNCTION_TOOLS, **JSON_MODE} if extras else {}
    more |= {"stream_options": {"include_usage": True}} if stream else {}
    return client.chat.completions.create(
        **SHARED, messages=MESSAGES, stop=STOPS, max_completion_tokens=9, stream=stream, **more
    )


def openai(url, stream, extras):
    from openai import OpenAI

    return openai_chat(OpenAI(api_key=KEY, base_url=url), stream, extras)


def azure(url, stream, extras):
    from openai import AzureOpenAI

    client = AzureOpenAI(api_key=KEY, azure_endpoint=url, api_version="2024-10-21")
    return openai_chat(client, stream, extras)


def anthropic(url, stream, extras):
    from anthropic import Anthropic

    tool = {"name": "note", "description": "Keep a note.", "input_schema": TOOL["parameters"]}
    more = ({"tools": [tool]} if extras else {}) | ({"stream": True} if stream else {})
    return Anthropic(api_key=KEY, base_url=url).messages.create(
        model="m", messages=MESSAGES, stop_sequences=STOPS, max_tokens=9, **more
    )


def gemini(url, stream, extras):
    from google import genai

    config = {"stop_sequences": STOPS, "max_output_tokens": 9, "temperature": 0}
    if extras:
        config |= {"tools": [{"function_declarations": [TOOL]}]}
        config |= {"response_mime_type": "application/json"}
    with genai.Client(api_key=KEY, vertexai=False, http_options={"base_url": url}) as client:
        call = client.models.generate_content_stream if stream else client.models.generate_content
        return list(call(model="m", contents="Hi", config=config))


SDKS = {
    "cohere": cohere_v2,
    "cohere-v1": cohere_v1,
    "mistral": mistral,
    "mistral-fim": mistral_fim,
    "openai": openai,
    "azure-openai": azure,
    "anthropic": anthropic,
    "gemini": gemini,
}


def essence(request):
    names = ("authorization", "api-key", "x-api-key", "x-goog-api-key", "anthropic-version")
    headers = {name: request.headers.get(name) for name in names}
    return request.method, request.url.raw_path, headers, json.loads(request.content)


@pytest.mark.parametrize("extras", [False, True], ids=["plain", "tools-and-json"])
@pytest.mark.parametrize("stream", [False, True], ids=["whole", "stream"])
@pytest.mark.parametrize("name", SDKS)
def test_path_authentication_and_body_are_the_sdks(name, stream, extras, serve, monkeypatch):
    server = serve(lambda request: httpx.Response(400, json={"message": "only looking"}))
    url = server.url + ("/v1" if name == "openai" else "")
    with contextlib.suppress(Exception):  # each SDK has an error class of its own for the 400
        list(SDKS[name](url, stream, extras))

    monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", f"{url}/")
    overrides = target.Overrides(url=None if name == "azure-openai" else url, model="m")
    provider = target.resolve(Workspace(ROOT), [name], overrides)[0].provider
    monkeypatch.setenv(provider.key_env, KEY)
    extras = extras and name != "mistral-fim"
    backend = Backend(provider, Allowance(None))
    backend.ask(Ask("m", "Hi", 9, stream, tuple(STOPS), tools=extras, json=extras))
    backend.close()

    theirs, ours = map(essence, server.requests)
    assert KEY in str(ours[2])
    assert ours == theirs
