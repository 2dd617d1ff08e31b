"""Lets stopcheck measure your own code. Change `complete`, and leave the rest as it is."""

import json
import os
import sys
from collections.abc import Callable
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

BASE_URL = sys.argv[1]  # the reference server, which stands in for the provider
# Whatever your code prints goes to the log, since standard output carries the replies.
replies = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)


def complete(ask: dict[str, Any], write: Callable[[str], None]) -> str | None:
    """Call your own function here. Pass its text to `write`, whole or piece by piece.

    `ask` has messages, max_tokens and stream, and may have stop, which is a list or a string.
    Return the finish reason, or None if your function gives none.
    """
    body = {**ask, "model": "any", "stream": False}
    headers = {"content-type": "application/json"}
    request = Request(f"{BASE_URL}/v1/chat/completions", json.dumps(body).encode(), headers)
    with build_opener(ProxyHandler({})).open(request) as response:
        choice = json.load(response)["choices"][0]
    write(choice["message"]["content"])
    return str(choice["finish_reason"])


def send(**line: str | None) -> None:
    print(json.dumps(line), file=replies, flush=True)


for line in sys.stdin:
    try:
        send(finish=complete(json.loads(line), lambda text: send(delta=text)))
    except Exception as error:
        send(error=f"{type(error).__name__}: {error}")
