"""Lets stopcheck test your stop matcher, with no model. Change `match`, and leave the rest."""

import codecs
import json
import sys
from collections.abc import Callable


def match(tokens: list[bytes], stops: list[str], limit: int, write: Callable[[str], None]) -> str:
    """Call your own matcher here. Pass its text to `write`, and return the finish reason."""
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    held = ""
    for token in tokens[:limit]:
        held += decoder.decode(token)
        if starts := [held.find(stop) for stop in stops if stop and stop in held]:
            write(held[: min(starts)])
            return "stop_sequence"
        unsure = (at for at in range(len(held)) if any(s.startswith(held[at:]) for s in stops))
        safe = next(unsure, len(held))
        write(held[:safe])
        held = held[safe:]
    write(held)
    return "length" if len(tokens) >= limit else "end_of_turn"


def send(**line: str) -> None:
    print(json.dumps(line), flush=True)  # anything else that you print has to go to stderr


for ask in map(json.loads, sys.stdin):
    script = [bytes.fromhex(token) for token in ask["tokens"]]
    stop = ask.get("stop", [])
    listed = [stop] if isinstance(stop, str) else stop
    send(finish=match(script, listed, ask["max_tokens"], lambda text: send(delta=text)))
