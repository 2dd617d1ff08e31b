"""LangChain's chat models, with the stops given to the call or to the constructor.

Usage: python langchain_chat.py cohere|mistral|openai call|constructor URL
"""

import sys

from json_lines import given, serve

vendor, way, url = sys.argv[1:]
if vendor == "cohere":
    from langchain_cohere import ChatCohere as Chat

    settings = {"model": "command-r7b-12-2024", "cohere_api_key": "unused", "base_url": url}
elif vendor == "openai":
    from langchain_openai import ChatOpenAI as Chat

    settings = {"model": "gpt-4o-mini", "api_key": "unused", "base_url": f"{url}/v1"}
else:
    from langchain_mistralai import ChatMistralAI as Chat

    settings = {"model": "ministral-3b-2512", "api_key": "unused", "base_url": f"{url}/v1"}
plain = Chat(**settings)


def answer(request, write):
    stop = given(stop=request.get("stop"))
    model = Chat(**settings, **stop) if stop and way == "constructor" else plain
    # ChatCohere has no field for the limit, so that always goes with the call.
    options = {"max_tokens": request["max_tokens"]}
    if way == "call":
        options |= stop
    if request["stream"]:
        messages = model.stream(request["messages"], **options)
    else:
        messages = [model.invoke(request["messages"], **options)]
    whole = None
    for message in messages:
        write(message.content)
        whole = message if whole is None else whole + message  # LangChain's way to gather a stream
    return whole.response_metadata.get("finish_reason") if whole else None


serve(answer)
