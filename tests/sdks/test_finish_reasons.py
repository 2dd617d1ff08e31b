"""Every finish reason that a provider's SDK lists is put to layers, in that provider's dialect."""

from typing import get_args

import httpx
import pytest
from support import CASES, bedrock_session

from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.ask import Ask
from stopcheck.server.service import Service, content

# Any ordinary case brings these about, or a tool call does.
ORDINARY = {
    *("stop", "length", "tool_calls", "function_call", "end_turn", "stop_sequence", "max_tokens"),
    *("tool_use", "COMPLETE", "STOP_SEQUENCE", "MAX_TOKENS", "TOOL_CALL", "STOP"),
    "FINISH_REASON_UNSPECIFIED",  # the enumeration's zero, which is never sent
}


def words_in(annotation):
    if isinstance(annotation, str):
        return {annotation}
    return {word for part in get_args(annotation) for word in words_in(part)}


def listed(dialect):
    import anthropic.types
    import cohere.types
    import google.genai.types
    import mistralai.client.models as mistral
    import openai.types.chat.chat_completion as openai

    bedrock = bedrock_session().get_service_model("bedrock-runtime")
    return {
        "openai-chat": words_in(openai.Choice.model_fields["finish_reason"].annotation),
        "mistral": words_in(mistral.ChatCompletionChoiceFinishReason),
        "cohere-v1": words_in(cohere.types.FinishReason),
        "cohere-v2": words_in(cohere.types.ChatFinishReason),
        "anthropic": words_in(anthropic.types.StopReason),
        "gemini": {reason.value for reason in google.genai.types.FinishReason},
        "bedrock": set(bedrock.shape_for("StopReason").enum),
    }[dialect]


@pytest.mark.slow
@pytest.mark.parametrize(
    "dialect",
    ["openai-chat", "mistral", "cohere-v1", "cohere-v2", "anthropic", "gemini", "bedrock"],
)
def test_each_rare_reason_has_a_case_and_the_server_sends_it(dialect):
    rare = listed(dialect) - ORDINARY
    assert rare
    assert rare - {case.told(dialect) for case in CASES} == set()
    for reason in rare:
        path, body = PROTOCOLS[dialect].build(Ask("m", f"<upstream>{reason}</upstream>", 9))
        request = httpx.Request("POST", f"http://127.0.0.1{path}", json=body)
        assert f'"{reason}"'.encode() in content(Service(dialect=dialect)(request))
