"""LlamaIndex's LLMs, with the stops and the limit given to the call or to the constructor.

Usage: python llamaindex_chat.py cohere|mistral call|constructor URL
"""

import sys

from json_lines import given, serve
from llama_index.core.llms import ChatMessage

vendor, way, url = sys.argv[1:]
# LlamaIndex has no finish reason of its own. Its caller reads the provider's from `raw`.
if vendor == "cohere":
    from llama_index.llms.cohere import Cohere as Llm

    settings = {"model": "command-r7b-12-2024", "base_url": url}
    stop_name = "stop_sequences"

    def finish_in(raw):
        return raw.get("finish_reason")
else:
    from llama_index.llms.mistralai import MistralAI as Llm

    settings = {"model": "ministral-3b-latest", "endpoint": url}
    stop_name = "stop"

    def finish_in(raw):
        choices = raw["choices"] if isinstance(raw, dict) else raw.data.choices
        return choices[0].finish_reason


plain = Llm(api_key="unused", **settings)


def answer(request, write):
    limit = {"max_tokens": request["max_tokens"]}
    stop = given(**{stop_name: request.get("stop")})
    if way == "constructor":
        llm = Llm(api_key="unused", **settings, **limit, additional_kwargs=stop)
        options = {}
    else:
        llm = plain
        options = limit | stop
    if any("tool_calls" in message for message in request["messages"]):
        raise NotImplementedError("this adapter takes no tool turns")
    messages = [ChatMessage(**message) for message in request["messages"]]
    if not request["stream"]:
        reply = llm.chat(messages, **options)
        write(reply.message.content)
        return finish_in(reply.raw)
    finish = None
    for chunk in llm.stream_chat(messages, **options):
        write(chunk.delta)
        finish = finish_in(chunk.raw) or finish
    return finish


serve(answer)
