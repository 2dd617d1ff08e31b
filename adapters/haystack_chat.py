"""Haystack's chat generators. Usage: python haystack_chat.py cohere|mistral URL"""

import sys

from haystack.dataclasses import ChatMessage
from json_lines import given, serve

vendor, url = sys.argv[1:]
if vendor == "cohere":
    from haystack_integrations.components.generators.cohere import CohereChatGenerator

    generator = CohereChatGenerator(model="command-r7b-12-2024", api_base_url=url)
else:
    from haystack_integrations.components.generators.mistral import MistralChatGenerator

    generator = MistralChatGenerator(model="ministral-3b-2512", api_base_url=f"{url}/v1")
stop_name = "stop_sequences" if vendor == "cohere" else "stop"


def answer(request, write):
    result = generator.run(
        [ChatMessage.from_openai_dict_format(each) for each in request["messages"]],
        generation_kwargs=given(
            max_tokens=request["max_tokens"], **{stop_name: request.get("stop")}
        ),
        streaming_callback=(lambda chunk: write(chunk.content)) if request["stream"] else None,
    )
    reply = result["replies"][0]
    if not request["stream"]:
        write(reply.text)
    return reply.meta.get("finish_reason")


serve(answer)
