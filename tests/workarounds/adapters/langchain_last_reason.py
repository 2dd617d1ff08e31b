"""ChatOpenAI, with no sum of its chunks. Usage: python langchain_last_reason.py URL"""

import sys

from json_lines import given, serve
from langchain_openai import ChatOpenAI

model = ChatOpenAI(model="gpt-4o-mini", api_key="unused", base_url=f"{sys.argv[1]}/v1")


def answer(request, write):
    options = given(max_tokens=request["max_tokens"], stop=request.get("stop"))
    if request["stream"]:
        messages = model.stream(request["messages"], **options)
    else:
        messages = [model.invoke(request["messages"], **options)]
    finish = None
    for message in messages:
        write(message.content)
        finish = message.response_metadata.get("finish_reason") or finish
    return finish


serve(answer)
