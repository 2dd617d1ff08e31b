"""any-llm. Usage: python any_llm_completion.py cohere|mistral URL"""

import sys

from any_llm import AnyLLM
from json_lines import read_completion, serve

vendor, url = sys.argv[1:]
model = "command-r7b-12-2024" if vendor == "cohere" else "ministral-3b-2512"
# For Cohere it ignores api_base. CO_API_URL, which stopcheck sets, redirects it.
client = AnyLLM.create(vendor, api_key="unused", api_base=url)


def answer(request, write):
    reply = client.completion(model=model, **request)
    return read_completion(reply, request, write)


serve(answer)
