"""Mistral's official SDK. Usage: python mistral_sdk.py URL"""

import sys

from json_lines import given, serve

try:
    from mistralai.client import Mistral
except ImportError:  # before version 2
    from mistralai import Mistral

client = Mistral(api_key="unused", server_url=sys.argv[1])


def answer(request, write):
    options = given(
        model="ministral-3b-2512",
        messages=request["messages"],
        max_tokens=request["max_tokens"],
        stop=request.get("stop"),
    )
    if not request["stream"]:
        choice = client.chat.complete(**options).choices[0]
        write(choice.message.content)
        return choice.finish_reason
    finish = None
    for event in client.chat.stream(**options):
        choice = event.data.choices[0]
        write(choice.delta.content)
        finish = choice.finish_reason or finish
    return finish


serve(answer)
