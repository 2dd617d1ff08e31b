"""The loop that the Python adapters here share. docs/guides/layers.md has the format."""

import json
import os
import sys

# Whatever a library prints, from Python or from native code, goes to the log.
replies = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)


def serve(answer):
    """`answer(request, write)` passes each piece of text to `write`, and returns the finish."""

    def send(**line):
        print(json.dumps(line), file=replies, flush=True)

    for line in sys.stdin.buffer:
        try:
            finish = answer(json.loads(line), lambda text: send(delta=text or ""))
        except Exception as error:
            # Some libraries put a traceback, with this machine's paths, in the message.
            message = f"{type(error).__name__}: {error}".partition("\nTraceback")[0]
            send(error=message, status=getattr(error, "status_code", None))
        else:
            send(finish=finish)


def given(**options):
    """The options that have a value, so that the library's own defaults stand for the others."""
    return {name: value for name, value in options.items() if value is not None}


def read_completion(reply, request, write):
    """Writes the text of a reply in the shape of OpenAI's SDK, and returns its finish."""
    if not request["stream"]:
        write(reply.choices[0].message.content)
        return reply.choices[0].finish_reason
    finish = None
    for choice in (choice for chunk in reply for choice in chunk.choices):
        write(choice.delta.content)
        finish = choice.finish_reason or finish
    return finish
