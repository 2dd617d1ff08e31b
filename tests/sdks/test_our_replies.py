"""Each provider's own SDK reads the server's replies and refusals."""

import json

import pytest
from support import bedrock_session

from stopcheck.protocols.ask import FUNCTION_TOOLS
from stopcheck.server.loopback import Loopback
from stopcheck.server.model import tokens_of
from stopcheck.server.service import Service
from stopcheck.spec.script import CALL_CLOSE, CALL_OPEN, TOOL, Piece

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")

MESSAGES = [{"role": "user", "content": "Hi"}]
THOUGHT = tokens_of(["<think>", "Hm", "</think>"])
TEXT = tokens_of(["Hé", "llo", ",EN", "D", " tail"])
CALL = [*CALL_OPEN, Piece.of("one"), *CALL_CLOSE]
ARGUMENTS = {"text": "one"}


@pytest.fixture(autouse=True)
def no_instance_metadata(monkeypatch):
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")


def joined(parts):
    return "".join(part for part in parts if isinstance(part, str))


def loaded(parts):
    return json.loads(joined(parts) or "null")


# Each takes the server's URL and gives the text, the tool's arguments and the finish reason.


def openai_chat(url, stream, stop):
    from openai import OpenAI

    chat = OpenAI(api_key="k", base_url=f"{url}/v1", _strict_response_validation=True).chat
    fields = {"model": "m", "messages": MESSAGES, "stop": stop, "logprobs": True}
    fields["extra_body"] = {"tools": FUNCTION_TOOLS}
    if stream:
        with chat.completions.stream(**fields, stream_options={"include_usage": True}) as events:
            choice = events.get_final_completion().choices[0]
    else:
        choice = chat.completions.create(**fields).choices[0]
    calls = [call.function.arguments for call in choice.message.tool_calls or ()]
    return choice.message.content or "", loaded(calls), choice.finish_reason


def openai_completions(url, stream, stop):
    from openai import OpenAI

    create = OpenAI(api_key="k", base_url=f"{url}/v1").completions.create
    reply = create(model="m", prompt="Hi", stop=stop, stream=stream, logprobs=1)
    choices = [chunk.choices[0] for chunk in (reply if stream else [reply])]
    return joined(choice.text for choice in choices), None, choices[-1].finish_reason


def mistral(url, stream, stop, fim=False):
    from mistralai.client import Mistral

    client = Mistral(api_key="k", server_url=url)
    route = client.fim if fim else client.chat
    fields = {"prompt": "Hi"} if fim else {"messages": MESSAGES, "tools": FUNCTION_TOOLS}
    if stream:
        choices = [event.data.choices[0] for event in route.stream(model="m", stop=stop, **fields)]
        messages = [choice.delta for choice in choices]
    else:
        choices = route.complete(model="m", stop=stop, **fields).choices
        messages = [choices[0].message]
    chunks = [
        c for m in messages for c in (m.content if isinstance(m.content, list) else [m.content])
    ]
    calls = [call.function.arguments for m in messages for call in m.tool_calls or ()]
    return joined(getattr(c, "text", c) for c in chunks), loaded(calls), choices[-1].finish_reason


def cohere_v2(url, stream, stop):
    import cohere

    client = cohere.ClientV2("k", base_url=url)
    fields = {"model": "m", "messages": MESSAGES, "stop_sequences": stop, "tools": FUNCTION_TOOLS}
    if not stream:
        reply = client.chat(**fields)
        calls = [call.function.arguments for call in reply.message.tool_calls or ()]
        texts = [block.text for block in reply.message.content or () if block.type == "text"]
        return joined(texts), loaded(calls), reply.finish_reason
    events = list(client.chat_stream(**fields))
    texts = [e.delta.message.content.text for e in events if e.type == "content-delta"]
    calls = [e.delta.message.tool_calls for e in events if e.type == "tool-call-delta"]
    arguments = loaded(call.function.arguments for call in calls)
    return joined(texts), arguments, events[-1].delta.finish_reason


def cohere_v1(url, stream, stop):
    import cohere

    client = cohere.Client("k", base_url=url)
    tools = [cohere.Tool(name="note", description="Keep a note.")]
    fields = {"message": "Hi", "stop_sequences": stop, "tools": tools}
    events = list(client.chat_stream(**fields)) if stream else []
    reply = events[-1].response if stream else client.chat(**fields)
    texts = [e.text for e in events if e.event_type == "text-generation"] or [reply.text]
    return joined(texts), reply.tool_calls and reply.tool_calls[0].parameters, reply.finish_reason


def anthropic(url, stream, stop):
    from anthropic import Anthropic

    messages = Anthropic(api_key="k", base_url=url, _strict_response_validation=True).messages
    tools = [{"name": "note", "input_schema": TOOL["parameters"]}]
    fields = {"model": "m", "messages": MESSAGES, "max_tokens": 99, "tools": tools}
    if stream:
        with messages.stream(**fields, stop_sequences=stop) as events:
            reply = events.get_final_message()
    else:
        reply = messages.create(**fields, stop_sequences=stop)
    calls = (block.input for block in reply.content if block.type == "tool_use")
    texts = [block.text for block in reply.content if block.type == "text"]
    return joined(texts), next(calls, None), reply.stop_reason


def gemini(url, stream, stop):
    from google import genai

    config = {"stop_sequences": stop, "tools": [{"function_declarations": [TOOL]}]}
    with genai.Client(api_key="k", vertexai=False, http_options={"base_url": url}) as client:
        call = client.models.generate_content_stream if stream else client.models.generate_content
        reply = call(model="m", contents="Hi", config=config)
        chunks = list(reply) if stream else [reply]
    calls = (call.args for chunk in chunks for call in chunk.function_calls or ())
    finish = chunks[-1].candidates[0].finish_reason
    return joined(chunk.text for chunk in chunks), next(calls, None), finish


def ollama(url, stream, stop, generate=False):
    from ollama import Client

    client, fields = Client(url), {"model": "m", "options": {"stop": stop}, "stream": stream}
    if generate:
        reply = client.generate(prompt="Hi", **fields)
    else:
        reply = client.chat(messages=MESSAGES, tools=FUNCTION_TOOLS, **fields)
    lines = list(reply) if stream else [reply]
    if generate:
        return joined(line.response for line in lines), None, lines[-1].done_reason
    calls = (c.function.arguments for line in lines for c in line.message.tool_calls or ())
    return joined(line.message.content for line in lines), next(calls, None), lines[-1].done_reason


def bedrock(url, stream, stop):
    client = bedrock_session().create_client("bedrock-runtime", "us-east-1", endpoint_url=url)
    spec = {"name": "note", "inputSchema": {"json": TOOL["parameters"]}}
    fields = {
        "modelId": "m:0",
        "messages": [{"role": "user", "content": [{"text": "Hi"}]}],
        "inferenceConfig": {"stopSequences": stop},
        "toolConfig": {"tools": [{"toolSpec": spec}]},
    }
    if not stream:
        reply = client.converse(**fields)
        blocks = reply["output"]["message"]["content"]
        calls = (block["toolUse"]["input"] for block in blocks if "toolUse" in block)
        return joined(block.get("text") for block in blocks), next(calls, None), reply["stopReason"]
    events = list(client.converse_stream(**fields)["stream"])
    deltas = [
        event["contentBlockDelta"]["delta"] for event in events if "contentBlockDelta" in event
    ]
    arguments = loaded(delta["toolUse"]["input"] for delta in deltas if "toolUse" in delta)
    return joined(d.get("text") for d in deltas), arguments, events[-2]["messageStop"]["stopReason"]


# The SDK, and its finish reasons for a match and for a tool call.
SDKS = {
    "openai-chat": (openai_chat, "stop", "tool_calls"),
    "openai-completions": (openai_completions, "stop", None),
    "mistral": (mistral, "stop", "tool_calls"),
    "mistral-fim": (lambda *args: mistral(*args, fim=True), "stop", None),
    "cohere-v2": (cohere_v2, "STOP_SEQUENCE", "TOOL_CALL"),
    "cohere-v1": (cohere_v1, "STOP_SEQUENCE", "COMPLETE"),
    "anthropic": (anthropic, "stop_sequence", "tool_use"),
    "gemini": (gemini, "STOP", "STOP"),
    "ollama": (ollama, "stop", "stop"),
    "ollama-generate": (lambda *args: ollama(*args, generate=True), "stop", None),
    "bedrock": (bedrock, "stop_sequence", "tool_use"),
}
SERVERS = [*((name, name) for name in SDKS), ("openai-chat", None), ("mistral", None)]


@pytest.mark.parametrize("stream", [False, True], ids=["whole", "stream"])
@pytest.mark.parametrize(("name", "dialect"), SERVERS)
def test_the_sdk_reads_a_match_and_a_tool_call(name, dialect, stream):
    sdk, on_match, on_call = SDKS[name]
    with Loopback(Service(dialect=dialect, emits=[THOUGHT + TEXT])) as server:
        assert sdk(server.url, stream, ["END"]) == ("Héllo,", None, on_match)
        if on_call:
            server.respond = Service(dialect=dialect, emits=[THOUGHT + CALL])
            assert sdk(server.url, stream, ["END"]) == ("", ARGUMENTS, on_call)


@pytest.mark.parametrize("name", ["openai-chat", "cohere-v2", "cohere-v1", "gemini"])
def test_the_sdk_raises_a_refusal_with_its_message(name):
    with Loopback(Service(dialect=name)) as server, pytest.raises(Exception, match="at most"):
        SDKS[name][0](server.url, False, list("abcdef"))
