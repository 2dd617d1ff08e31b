"""LiteLLM as a library, calling Cohere. Usage: python litellm_completion.py URL"""

import sys

import litellm
from json_lines import read_completion, serve

settings = {"api_base": f"{sys.argv[1]}/v2/chat", "api_key": "unused"}


def answer(request, write):
    reply = litellm.completion("cohere_chat/command-r7b-12-2024", **request, **settings)
    return read_completion(reply, request, write)


serve(answer)
