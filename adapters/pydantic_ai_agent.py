"""A Pydantic AI agent. Usage: python pydantic_ai_agent.py cohere|mistral URL"""

import asyncio
import sys

from json_lines import given, serve
from pydantic_ai import Agent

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

# An agent asks again after an empty reply, unless None is an output that it may give.
agent = Agent(model, output_type=str | None)


async def answer(request, write):
    prompt = request["messages"][-1]["content"]
    settings = given(max_tokens=request["max_tokens"], stop_sequences=request.get("stop"))
    if not request["stream"]:
        result = await agent.run(prompt, model_settings=settings)
        write(result.output)
        return result.response.finish_reason
    async with agent.run_stream(prompt, model_settings=settings) as result:
        async for text in result.stream_text(delta=True, debounce_by=None):
            write(text)
        return result.response.finish_reason


with asyncio.Runner() as runner:
    serve(lambda request, write: runner.run(answer(request, write)))
