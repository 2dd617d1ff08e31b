"""ChatCohere's asynchronous calls. Usage: python langchain_astream.py URL"""

import asyncio
import sys

from json_lines import given, serve
from langchain_cohere import ChatCohere

model = ChatCohere(model="command-r7b-12-2024", cohere_api_key="unused", base_url=sys.argv[1])


async def answer(request, write):
    options = given(max_tokens=request["max_tokens"], stop=request.get("stop"))
    if request["stream"]:
        messages = [each async for each in model.astream(request["messages"], **options)]
    else:
        messages = [await model.ainvoke(request["messages"], **options)]
    for message in messages:
        write(message.content)
    return sum(messages[1:], messages[0]).response_metadata.get("finish_reason")


# The client's connections belong to one event loop.
with asyncio.Runner() as runner:
    serve(lambda request, write: runner.run(answer(request, write)))
