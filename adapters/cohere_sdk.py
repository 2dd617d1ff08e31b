"""Cohere's official SDK. Usage: python cohere_sdk.py URL"""

import sys

import cohere
from json_lines import given, serve

client = cohere.ClientV2(api_key="unused", base_url=sys.argv[1])


def answer(request, write):
    options = given(
        model="command-r7b-12-2024",
        messages=request["messages"],
        max_tokens=request["max_tokens"],
        stop_sequences=request.get("stop"),
    )
    if not request["stream"]:
        reply = client.chat(**options)
        write("".join(block.text for block in reply.message.content or []))
        return reply.finish_reason
    finish = None
    for event in client.chat_stream(**options):
        if event.type == "content-delta":
            write(event.delta.message.content.text)
        elif event.type == "message-end":
            finish = event.delta.finish_reason
    return finish


serve(answer)
