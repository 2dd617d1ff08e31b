"""A layer before Mistral's API with one named habit. Usage: HABIT UPSTREAM [PORT]

It is an adapter, or with a port a gateway that serves OpenAI's route unstreamed.
"""

import json
import os
import re
import sys
import time
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HABIT, UPSTREAM, *PORT = sys.argv[1:]
APPLIES = {"applies-stops": re.escape, "applies-patterns": str, "applies-and-unlimited": re.escape}


class RefusedError(Exception):
    pass


def forwarded(ask, stops):
    changes = {
        "drops-stops": {"stop": None},
        "drops-both": {"stop": None, "max_tokens": None},
        "drops-and-misreports": {"stop": None},
        "keeps-four": {"stop": stops[:4]},
        "strips-stops": {"stop": [stop.strip() for stop in stops]},
        "escapes-stops": {"stop": [stop.replace("\n", "\\n") for stop in stops]},
        "adds-a-stop": {"stop": [*stops, ","]},
        "sends-own-stops": {"stop": ["\nHuman:"]},
        "misnames-stops": {"stop": None, "stop_sequences": stops or None},
        "drops-limit": {"max_tokens": None},
        "lowers-limit": {"max_tokens": min(ask["max_tokens"], 5)},
        "applies-stops": {"stop": None},
        "applies-patterns": {"stop": None},
        "applies-and-unlimited": {"stop": None, "max_tokens": None},
    }
    body = {**ask, "model": "m", "stream": False, **changes.get(HABIT, {})}
    return {key: value for key, value in body.items() if value is not None}


def complete(ask):
    stops = [ask["stop"]] if isinstance(ask.get("stop"), str) else ask.get("stop", [])
    if (HABIT == "refuses-stops" and stops) or (HABIT == "refuses-streams" and ask["stream"]):
        raise RefusedError("that is not supported")
    if HABIT == "refuses-a-fifth" and stops[4:]:
        raise RefusedError("ValueError: at most four stops")
    if HABIT == "crashes-on-stops" and stops:
        raise RefusedError("TypeError: unexpected keyword argument 'stop'")
    connection = HTTPConnection(UPSTREAM.removeprefix("http://"))
    headers = {"content-type": "application/json"}
    connection.request("POST", "/v1/chat/completions", json.dumps(forwarded(ask, stops)), headers)
    reply = json.load(connection.getresponse())
    connection.close()
    if "choices" not in reply or (HABIT == "chokes" and stops):
        raise RefusedError(json.dumps(reply.get("message", "cannot read the reply")))
    text, finish = reply["choices"][0]["message"]["content"], reply["choices"][0]["finish_reason"]
    if HABIT in APPLIES and any(stops):
        text, *rest = re.split("|".join(map(APPLIES[HABIT], filter(None, stops))), text)
        finish = "stop" if rest else finish
    if HABIT == "chokes-on-separators" and "\u2028" in text:
        raise RefusedError("cannot read the reply")
    if HABIT == "raises-on-rare-endings" and finish not in ("stop", "length"):
        raise RefusedError("ValidationError: finish_reason")
    if HABIT == "reports-failures" and finish == "error":
        raise RefusedError("ProviderError: the generation failed")
    if HABIT == "loses-separators":
        text = text.replace("\u2028", "")
    told = {
        "always-stop": "stop",
        "drops-and-misreports": "length",
        "no-finish": None,
        "forgets-rare-endings": finish if finish in ("stop", "length") else None,
        "no-finish-in-streams": None if ask["stream"] else finish,
    }
    reply["choices"][0].update(message={"content": text}, finish_reason=told.get(HABIT, finish))
    return reply


def misbehave():
    print("about to misbehave", file=sys.stderr, flush=True)
    if HABIT == "crashes":
        os._exit(1)
    if HABIT == "hangs":
        time.sleep(60)
    while HABIT == "floods":
        print(json.dumps({"delta": "x" * 50_000}))
    if HABIT == "prints-rubbish":
        print("Loading...")
    if HABIT == "finishes-twice":
        print('{"finish": "stop"}\n{"finish": "stop"}', flush=True)


def adapter():
    for line in sys.stdin:
        ask = json.loads(line)
        if ask.get("stop") == ["-"] and ask["stream"]:
            misbehave()
        try:
            choice = complete(ask)["choices"][0]
            print(json.dumps({"delta": choice["message"]["content"]}))
            if HABIT == "raises-after-the-text" and choice["finish_reason"] == "model_length":
                raise RefusedError("the reply is too long")
            print(json.dumps({"finish": choice["finish_reason"]}), flush=True)
        except RefusedError as error:
            print(json.dumps({"error": str(error)}), flush=True)


class Gateway(BaseHTTPRequestHandler):
    def do_POST(self):
        ask = json.loads(self.rfile.read(int(self.headers["content-length"])))
        try:
            status, reply = 200, complete(ask)
        except RefusedError as error:
            status, reply = 500, {"error": {"message": str(error)}}
        body = json.dumps(reply)
        if status == 200 and ask["stream"]:
            choice = reply["choices"][0]
            choice["delta"] = choice.pop("message")
            body = f"data: {json.dumps(reply)}\n\ndata: [DONE]\n\n"
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body.encode())


if PORT:
    ThreadingHTTPServer(("127.0.0.1", int(PORT[0])), Gateway).serve_forever()
else:
    adapter()
