"""smolagents' OpenAIModel. Usage: python smolagents_model.py MODEL URL"""

import sys

from json_lines import serve
from smolagents import OpenAIModel

name, url = sys.argv[1:]
model = OpenAIModel(name, api_base=f"{url}/v1", api_key="unused")


def message(role, content, **tool_keys):
    if tool_keys:
        raise NotImplementedError("smolagents sends a tool's result as a message of the user's")
    return {"role": role, "content": [{"type": "text", "text": content}]}


def answer(request, write):
    """Its messages and deltas have no finish reason."""
    messages = [message(**each) for each in request["messages"]]
    stop = request.get("stop")
    options = {
        "stop_sequences": [stop] if isinstance(stop, str) else stop,
        "max_tokens": request["max_tokens"],
    }
    if request["stream"]:
        for delta in model.generate_stream(messages, **options):
            write(delta.content)
    else:
        write(model.generate(messages, **options).content)


serve(answer)
