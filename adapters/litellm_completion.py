"""LiteLLM as a library, calling Cohere. Usage: python litellm_completion.py URL"""

import sys

import litellm
from json_lines import serve

settings = {"api_base": f"{sys.argv[1]}/v2/chat", "api_key": "unused"}


def answer(request, write):
    reply = litellm.completion("cohere_chat/command-r7b-12-2024", **request, **settings)
    if not request["stream"]:
        write(reply.choices[0].message.content)
        return reply.choices[0].finish_reason
    finish = None
    for chunk in reply:
        write(chunk.choices[0].delta.content)
        finish = chunk.choices[0].finish_reason or finish
    return finish


serve(answer)
