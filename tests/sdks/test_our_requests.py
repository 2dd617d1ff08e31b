"""Our request against the official SDK's, both sent to a loopback server."""

import base64
import contextlib
import json
import re
from dataclasses import replace

import httpx
import pytest
from support import ROOT, bedrock_session

from stopcheck.config.workspace import Workspace
from stopcheck.protocols import PROTOCOLS, sent
from stopcheck.protocols.ask import FUNCTION_TOOLS, Ask, Message
from stopcheck.spec.script import TOOL
from stopcheck.transport.backend import Backend
from stopcheck.transport.limits import Allowance

pytestmark = pytest.mark.slow

KEY = "key-for-the-tests"
STOPS = ["END", "\nCustomer:"]
SHARED = {"model": "m", "temperature": 0}
GREEDY = SHARED | {"top_p": 1}
SCHEMA = {"type": "object", "properties": {"a": {"type": "string"}}}
PIXELS = b"pixels"
BASE64 = base64.b64encode(PIXELS).decode()
IMAGE = f"data:image/png;base64,{BASE64}"

# Each form of request, as far as the protocol has the features for it.
FORMS = {
    "plain": {},
    "tools": {"tools": True, "json": True},
    "conversation": {
        "system": "Be brief",
        "turns": (Message("user", "One"), Message("assistant", "Two")),
        "images": (IMAGE,),
        "prefill": "Well,",
        "suffix": "the end",
        "schema": json.dumps(SCHEMA),
    },
}
HI = [{"role": "user", "content": "Hi"}]
SYSTEM = {"role": "system", "content": "Be brief"}
TURNS = [{"role": "user", "content": "One"}, {"role": "assistant", "content": "Two"}]
PARTS = [{"type": "text", "text": "Hi"}, {"type": "image_url", "image_url": {"url": IMAGE}}]
CONVERSATION = [SYSTEM, *TURNS, {"role": "user", "content": PARTS}]
PREFILL = {"role": "assistant", "content": "Well,"}
JSON_MODE = {"response_format": {"type": "json_object"}}
NAMED_SCHEMA = {"type": "json_schema", "json_schema": {"name": "reply", "schema": SCHEMA}}
OPENAI_FORMS = {
    "plain": {"messages": HI},
    "tools": {"messages": HI, "tools": FUNCTION_TOOLS, **JSON_MODE},
    "conversation": {"messages": CONVERSATION, "response_format": NAMED_SCHEMA},
}


def cohere_v2(url, stream, form):
    import cohere

    client = cohere.ClientV2(KEY, base_url=url)
    more = OPENAI_FORMS[form]
    if form == "conversation":
        more = more | {"response_format": {"type": "json_object", "json_schema": SCHEMA}}
    call = client.chat_stream if stream else client.chat
    return call(**SHARED, stop_sequences=STOPS, max_tokens=9, **more)


def cohere_v1(url, stream, form):
    import cohere

    client = cohere.Client(KEY, base_url=url)
    text = cohere.ToolParameterDefinitionsValue(type="str", required=True)
    tool = cohere.Tool(
        name="note", description="Keep a note.", parameter_definitions={"text": text}
    )
    more = {
        "plain": {},
        "tools": {"tools": [tool], **JSON_MODE},
        "conversation": {
            "preamble": "Be brief",
            "chat_history": [
                cohere.UserMessage(message="One"),
                cohere.ChatbotMessage(message="Two"),
            ],
            "response_format": cohere.JsonObjectResponseFormat(schema_=SCHEMA),
        },
    }[form]
    call = client.chat_stream if stream else client.chat
    return call(**SHARED, message="Hi", stop_sequences=STOPS, max_tokens=9, **more)


def mistral_chat(client, stream, form):
    more = OPENAI_FORMS[form]
    if form == "conversation":
        more = more | {"messages": [*CONVERSATION, PREFILL | {"prefix": True}]}
    call = client.chat.stream if stream else client.chat.complete
    return call(**GREEDY, stop=STOPS, max_tokens=9, **more)


def mistral(url, stream, form):
    from mistralai.client import Mistral

    return mistral_chat(Mistral(api_key=KEY, server_url=url), stream, form)


def mistral_azure(url, stream, form):
    from mistralai.azure.client import MistralAzure

    return mistral_chat(MistralAzure(api_key=KEY, server_url=url), stream, form)


def mistral_vertex(url, stream, form):
    from mistralai.gcp.client import MistralGCP

    client = MistralGCP("my-project", "my-region", access_token=KEY, server_url=url)
    return mistral_chat(client, stream, form)


def mistral_fim(url, stream, form):
    from mistralai.client import Mistral

    fim = Mistral(api_key=KEY, server_url=url).fim
    more = {"suffix": "the end"} if form == "conversation" else {}
    call = fim.stream if stream else fim.complete
    return call(**GREEDY, prompt="Hi", stop=STOPS, max_tokens=9, **more)


def openai_chat(client, stream, form, limit="max_completion_tokens"):
    more = OPENAI_FORMS[form] | ({"stream_options": {"include_usage": True}} if stream else {})
    return client.chat.completions.create(**SHARED, stop=STOPS, stream=stream, **{limit: 9}, **more)


def openai(url, stream, form):
    from openai import OpenAI

    return openai_chat(OpenAI(api_key=KEY, base_url=f"{url}/v1"), stream, form)


def compatible(path):
    def call(url, stream, form):
        from openai import OpenAI

        return openai_chat(OpenAI(api_key=KEY, base_url=url + path), stream, form, "max_tokens")

    return call


def azure(url, stream, form):
    from openai import AzureOpenAI

    client = AzureOpenAI(api_key=KEY, azure_endpoint=url, api_version="2024-10-21")
    return openai_chat(client, stream, form)


def anthropic(url, stream, form):
    from anthropic import Anthropic

    tool = {"name": "note", "description": "Keep a note.", "input_schema": TOOL["parameters"]}
    source = {"type": "base64", "media_type": "image/png", "data": BASE64}
    asked = {"role": "user", "content": [PARTS[0], {"type": "image", "source": source}]}
    more = {
        "plain": {"messages": HI},
        "tools": {"messages": HI, "tools": [tool]},
        "conversation": {
            "system": "Be brief",
            "messages": [*TURNS, asked, PREFILL],
            "output_config": {"format": {"type": "json_schema", "schema": SCHEMA}},
        },
    }[form] | ({"stream": True} if stream else {})
    return Anthropic(api_key=KEY, base_url=url).messages.create(
        model="m", stop_sequences=STOPS, max_tokens=9, **more
    )


def gemini(url, stream, form, **options):
    from google import genai
    from google.genai.types import ModelContent, Part, UserContent

    config, contents = {"stop_sequences": STOPS, "max_output_tokens": 9, "temperature": 0}, "Hi"
    if form == "tools":
        config |= {"tools": [{"function_declarations": [TOOL]}]}
    if form == "conversation":
        config |= {"system_instruction": "Be brief", "response_json_schema": SCHEMA}
        image = Part.from_bytes(data=PIXELS, mime_type="image/png")
        contents = [UserContent("One"), ModelContent("Two"), UserContent(["Hi", image])]
    config |= {"response_mime_type": "application/json"} if form != "plain" else {}
    http = {"base_url": url, **options}
    with genai.Client(api_key=KEY, vertexai=bool(options), http_options=http) as client:
        call = client.models.generate_content_stream if stream else client.models.generate_content
        return list(call(model="m", contents=contents, config=config))


def gemini_vertex(url, stream, form):
    return gemini(url, stream, form, api_version="v1")


def bedrock(url, stream, form):
    def said(role, text, *more):
        return {"role": role, "content": [{"text": text}, *more]}

    image = {"image": {"format": "png", "source": {"bytes": PIXELS}}}
    spec = {
        "name": "note",
        "description": "Keep a note.",
        "inputSchema": {"json": TOOL["parameters"]},
    }
    structure = {"jsonSchema": {"name": "reply", "schema": json.dumps(SCHEMA)}}
    turns = [said("user", "One"), said("assistant", "Two")]
    more = {
        "plain": {"messages": [said("user", "Hi")]},
        "tools": {"messages": [said("user", "Hi")], "toolConfig": {"tools": [{"toolSpec": spec}]}},
        "conversation": {
            "system": [{"text": "Be brief"}],
            "messages": [*turns, said("user", "Hi", image), said("assistant", "Well,")],
            "outputConfig": {"textFormat": {"type": "json_schema", "structure": structure}},
        },
    }[form]
    client = bedrock_session().create_client("bedrock-runtime", "us-east-1", endpoint_url=url)
    return (client.converse_stream if stream else client.converse)(
        modelId="m",
        inferenceConfig={"stopSequences": STOPS, "maxTokens": 9, "temperature": 0, "topP": 1},
        additionalModelResponseFieldPaths=["/stop_sequence", "/delta/stop_sequence"],
        **more,
    )


def botocores_bearer_header():
    """It sends a bearer key only over HTTPS, so its request to loopback is signed instead."""
    from botocore.auth import BearerAuth
    from botocore.awsrequest import AWSRequest
    from botocore.tokens import FrozenAuthToken

    request = AWSRequest("POST", "https://127.0.0.1/")
    BearerAuth(FrozenAuthToken(KEY)).add_auth(request)
    return request.headers["Authorization"]


def ollama(url, stream, form):
    from ollama import Client

    options = {"stop": STOPS, "num_predict": 9, "temperature": 0}
    more = {
        "plain": {"messages": HI},
        "tools": {"messages": HI, "tools": FUNCTION_TOOLS, "format": "json"},
        "conversation": {
            "messages": [SYSTEM, *TURNS, HI[0] | {"images": [PIXELS]}],
            "format": SCHEMA,
        },
    }[form]
    return Client(url).chat("m", options=options, stream=stream, **more)


def ollama_generate(url, stream, form):
    from ollama import Client

    options = {"stop": STOPS, "num_predict": 9, "temperature": 0}
    more = {"suffix": "the end"} if form == "conversation" else {"raw": True}
    return Client(url).generate("m", "Hi", options=options, stream=stream, **more)


SDKS = {
    "cohere": cohere_v2,
    "cohere-v1": cohere_v1,
    "cohere-openai": compatible("/compatibility/v1"),
    "cohere-azure": compatible("/openai/v1"),
    "mistral": mistral,
    "mistral-fim": mistral_fim,
    "mistral-azure": mistral_azure,
    "mistral-vertex": mistral_vertex,
    "mistral-bedrock": bedrock,
    "openai": openai,
    "azure-openai": azure,
    "anthropic": anthropic,
    "gemini": gemini,
    "gemini-vertex": gemini_vertex,
    "ollama-native": ollama,
    "ollama-generate": ollama_generate,
}
# What some SDKs spell out, though leaving it out means the same.
DEFAULTS = (("prefix", False), ("tools", []), ("strict", False))


def without_defaults(fields):
    return {name: value for name, value in fields.items() if (name, value) not in DEFAULTS}


def essence(request):
    names = ("authorization", "api-key", "x-api-key", "x-goog-api-key", "anthropic-version")
    headers = {name: request.headers.get(name) for name in names}
    # Google's SDK spells this one key in snake case. Its API takes either.
    content = request.content.replace(b'"mime_type"', b'"mimeType"')
    body = json.loads(content, object_hook=without_defaults)
    return request.method, request.url.raw_path, headers, body


def on_loopback(name, url):
    provider = Workspace(ROOT).provider(name)
    moved = re.sub(r"^(https?://[^/]+|\$\{\w+\})", url, provider.url)
    return provider.model_copy(update={"url": moved, "model": "m", "requests_per_minute": None})


@pytest.mark.parametrize(
    ("form", "stream"),
    [("plain", False), ("plain", True), ("tools", True), ("conversation", False)],
)
@pytest.mark.parametrize("name", SDKS)
def test_path_authentication_and_body_are_the_sdks(name, stream, form, serve, monkeypatch):
    server = serve(lambda request: httpx.Response(400, json={"message": "only looking"}))
    provider = on_loopback(name, server.url)
    monkeypatch.delenv("AWS_BEARER_TOKEN_BEDROCK", raising=False)
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("GOOGLE_CLOUD_PROJECT", "my-project" * (name == "mistral-vertex"))
    monkeypatch.setenv("GOOGLE_CLOUD_LOCATION", "my-region" * (name == "mistral-vertex"))
    with contextlib.suppress(Exception):  # each SDK has an error class of its own for the 400
        list(SDKS[name](server.url, stream, form))

    monkeypatch.setenv(provider.key_env or "UNUSED", KEY)
    protocol = PROTOCOLS[provider.protocol]
    fields = {key: value for key, value in FORMS[form].items() if key in protocol.features}
    backend = Backend(provider, Allowance(None))
    backend.ask(replace(Ask("m", "Hi", 9, stream, tuple(STOPS)), **fields))
    backend.close()

    theirs, ours = map(essence, server.requests)
    if provider.protocol == "bedrock":
        theirs[2]["authorization"] = botocores_bearer_header()
    assert KEY in str(ours[2]) or provider.scripted
    assert ours == theirs
    assert sent.read(protocol, theirs[3]) == (STOPS, 9)
