"""Pydantic AI's direct model requests. Usage: python pydantic_ai_direct.py cohere|mistral URL"""

import asyncio
import sys

from json_lines import given, serve
from pydantic_ai import messages as parts
from pydantic_ai.direct import model_request, model_request_stream

vendor, url = sys.argv[1:]
if vendor == "cohere":
    from pydantic_ai.models.cohere import CohereModel
    from pydantic_ai.providers.cohere import CohereProvider

    model = CohereModel(
        "command-r7b-12-2024", provider=CohereProvider(api_key="unused", base_url=url)
    )
else:
    from pydantic_ai.models.mistral import MistralModel
    from pydantic_ai.providers.mistral import MistralProvider

    model = MistralModel(
        "ministral-3b-2512", provider=MistralProvider(api_key="unused", base_url=url)
    )


def call_part(call):
    function = call["function"]
    return parts.ToolCallPart(function["name"], function["arguments"], call["id"])


def message(role, content, tool_calls=(), tool_call_id=None):
    if tool_calls:
        return parts.ModelResponse([call_part(call) for call in tool_calls])
    if tool_call_id:
        return parts.ModelRequest([parts.ToolReturnPart("note", content, tool_call_id)])
    if role == "assistant":
        return parts.ModelResponse([parts.TextPart(content)])
    part = parts.SystemPromptPart if role == "system" else parts.UserPromptPart
    return parts.ModelRequest([part(content)])


async def answer(request, write):
    messages = [message(**each) for each in request["messages"]]
    settings = given(max_tokens=request["max_tokens"], stop_sequences=request.get("stop"))
    if not request["stream"]:
        reply = await model_request(model, messages, model_settings=settings)
        write(reply.text)
        return reply.finish_reason
    async with model_request_stream(model, messages, model_settings=settings) as stream:
        async for event in stream:
            if isinstance(event, parts.PartStartEvent):
                write(event.part.content)
            elif isinstance(event, parts.PartDeltaEvent):
                write(event.delta.content_delta)
        return stream.get().finish_reason


with asyncio.Runner() as runner:
    serve(lambda request, write: runner.run(answer(request, write)))
