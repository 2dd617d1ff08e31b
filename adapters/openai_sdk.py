"""OpenAI's official SDK. Usage: python openai_sdk.py URL"""

import sys

from json_lines import read_completion, serve
from openai import OpenAI

client = OpenAI(api_key="unused", base_url=f"{sys.argv[1]}/v1")


def answer(request, write):
    reply = client.chat.completions.create(model="gpt-4o-mini", **request)
    return read_completion(reply, request, write)


serve(answer)
