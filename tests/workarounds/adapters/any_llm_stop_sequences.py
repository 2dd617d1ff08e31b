"""any-llm, with stop_sequences in place of stop. Usage: python any_llm_stop_sequences.py URL"""

import sys

from any_llm import AnyLLM
from json_lines import given, read_completion, serve

client = AnyLLM.create("cohere", api_key="unused", api_base=sys.argv[1])


def answer(request, write):
    stops = given(stop_sequences=request.pop("stop", None))
    reply = client.completion(model="command-r7b-12-2024", **request, **stops)
    return read_completion(reply, request, write)


serve(answer)
