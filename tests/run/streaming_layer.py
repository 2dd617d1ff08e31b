"""An adapter that streams from an OpenAI route, retries and caches. Usage: HABIT UPSTREAM"""

import json
import sys
from http.client import HTTPConnection, IncompleteRead

HABIT, UPSTREAM = sys.argv[1:]
CACHE = {}


def respond(body):
    connection = HTTPConnection(UPSTREAM.removeprefix("http://"))
    connection.request("POST", "/v1/chat/completions", json.dumps(body))
    return connection.getresponse()


def events(ask):
    body = {**ask, "model": "m", "stream": True}
    if HABIT == "drops-and-decodes":
        body.pop("stop", None)
    response = respond(body)
    if response.status == 503 and HABIT != "never-retries":
        after_tool = ask["messages"][-1]["role"] == "tool"
        if HABIT == "retries-bare" or (HABIT == "retries-bare-after-tools" and after_tool):
            body.pop("stop")
        response = respond(body)
    if response.status != 200:
        raise OSError(f"HTTP {response.status}")
    rest = b""
    while chunk := response.read1():
        rest += chunk.decode(errors="replace").encode() if "decodes" in HABIT else chunk
        *lines, rest = rest.split(b"\n")
        yield from (json.loads(line[6:])["choices"][0] for line in lines if b"{" in line)


def complete(ask):
    text, finish, key = "", None, json.dumps(ask)
    if key in CACHE:
        return CACHE[key], "stop"
    try:
        for event in events(ask):
            joined = finish if HABIT == "joins-finishes" else None
            finish = (joined or "") + (event["finish_reason"] or "") or None
            if not (finish and HABIT == "ignores-last-chunk"):
                text += event["delta"].get("content", "")
    except IncompleteRead:
        if HABIT == "caches-parts":
            CACHE[key] = text
        if HABIT not in ("always-finishes", "swallows-errors"):
            raise
    if finish not in (None, "stop", "length"):
        if HABIT == "raises-on-rare-endings":
            raise OSError(f"ValidationError: {finish}")
        if HABIT == "loses-text-at-rare-endings":
            text = ""
        finish = "stop" if HABIT == "calls-rare-endings-stop" else finish
    for stop in ask.get("stop", []):
        if stop in text and HABIT in ("cuts", "cuts-late"):
            text = text[: text.index(stop) + (HABIT == "cuts-late")]
    if HABIT == "raises-on-empty" and not text:
        raise OSError("IndexError: list index out of range")
    return text, finish or ("stop" if HABIT == "always-finishes" else None)


for line in sys.stdin:
    try:
        text, finish = complete(json.loads(line))
        print(json.dumps({"delta": text, "finish": finish}), flush=True)
    except (OSError, IncompleteRead) as error:
        print(json.dumps({"error": repr(error)}), flush=True)
