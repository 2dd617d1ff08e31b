"""Each recorded request is put to the server, and the two replies are compared field by field."""

import json
import re

import httpx
import pytest
from support import ROOT

from stopcheck.protocols import PROTOCOLS, framing
from stopcheck.server.model import tokens_of
from stopcheck.server.service import Service, content
from stopcheck.spec.script import CALL_CLOSE, CALL_OPEN
from stopcheck.tools.logs import formats

# What a real reply may have and ours has not: filler, detail on billing, and a model's extras.
LEFT_OUT = re.compile(
    r"\.(p|obfuscation|service_?tier|inference_geo|stop_details|caller)\b"
    r"|\.(cache\w*|\w+_?tokens_?details|serverToolUsage|warnings|thoughtSignature|avgLogprobs)\b"
    r"|^tool-plan-delta|^tool-calls-chunk.text",
    re.I,
)
# What ours always has, and a real reply only from a newer model or on request.
ADDED = {
    ".candidates[].index",
    ".candidates[].content.parts[].thought",
    ".choices[].delta.content",
    ".system_fingerprint",
}


def fields(value, path=""):
    """Every field's path and type. A tool's arguments are the model's, not the protocol's."""
    yield path, type(value).__name__
    if isinstance(value, list):
        for item in value:
            yield from fields(item, f"{path}[]")
    elif isinstance(value, dict) and not path.endswith(
        (".parameters", ".args", ".input", ".arguments")
    ):
        kind = value.get("type") or value.get("event_type") if not path else None
        for key, inner in value.items():
            yield from fields(inner, f"{kind or path}.{key}")


def shape(protocol, body, stream):
    documents = [event.data for event in PROTOCOLS[protocol].events(body)] if stream else [body]
    return {field for data in documents if data != b"[DONE]" for field in fields(json.loads(data))}


def recorded_calls(path):
    return formats.in_content(path, formats.content_of(path))


def differences(protocol, call):
    stream = "stream" in call.url.rpartition("/")[2] or json.loads(call.request_body).get(
        "stream", False
    )
    theirs = formats.inflated(call.body, call.headers)
    reply = framing.parse(PROTOCOLS[protocol], theirs, stream=stream)
    if reply.error:
        return set()
    choice = reply.first
    is_plan = protocol.startswith("cohere") and choice.calls
    emits = tokens_of(["<think>", "@", "</think>"] * (reply.thought and not is_plan))
    emits += tokens_of(["@"] * bool(choice.text) + [choice.named_stop] * bool(choice.named_stop))
    emits += [*CALL_OPEN, *CALL_CLOSE] * bool(choice.calls)
    ours = Service(dialect=protocol, emits=[emits])(
        httpx.Request("POST", call.url, content=call.request_body)
    )
    assert ours.status_code == 200, content(ours)
    our_fields, their_fields = (
        shape(protocol, content(ours), stream),
        shape(protocol, theirs, stream),
    )
    added = {field for field in our_fields - their_fields if field[0] not in ADDED}
    missing = {field for field in their_fields - our_fields if not LEFT_OUT.search(field[0])}
    # A null says as little as a field that is absent.
    return {field for field in added | missing if field[1] != "NoneType"}


@pytest.mark.parametrize(
    "folder",
    [
        "cohere-v1",
        "cohere-v2",
        "mistral",
        "openai",
        "openai-completions",
        "anthropic",
        "gemini",
        "ollama",
        "bedrock",
    ],
)
def test_a_reply_has_the_fields_of_a_hosted_providers(folder, recordings):
    protocol = "openai-chat" if folder == "openai" else folder
    files = [
        *recordings.glob(f"{folder}/*"),
        *recordings.parent.glob(f"more-recordings/{folder}/*"),
    ]
    calls = [call for file in files for call in recorded_calls(file)]
    answered = [call for call in calls if call.status == 200 and not call.url.endswith("/invoke")]
    assert answered
    assert {field for call in answered for field in differences(protocol, call)} == set()


def test_a_reply_has_the_fields_of_ollamas_own():
    calls = recorded_calls(ROOT / "cassettes" / "ollama-native" / "everyday.yaml")
    assert calls
    assert {field for call in calls for field in differences("ollama", call)} == set()
