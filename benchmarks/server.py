"""A loopback server that answers as a right backend would for the benchmark's cases.

Usage: python server.py LOG DELAY   It prints its port, appends each request's body to LOG, and
answers after DELAY seconds.
"""

import json
import socketserver
import sys
import time
from pathlib import Path

from stopcheck.scripted import encoding
from stopcheck.spec.script import Piece

_PIECES = [*encoding.base_pieces(), *map(Piece.of, encoding.BASE_LETTERS)]
_BY_CODE = {encoding.code(piece): piece.data.decode(errors="replace") for piece in _PIECES}


def response(body: bytes) -> bytes:
    with Path(sys.argv[1]).open("ab") as log:
        log.write(body + b"\n")
    request = json.loads(body)
    letters = request["messages"][0]["content"]
    slots = (letters[slot :: encoding.SLOTS] for slot in range(encoding.SLOTS))
    text = "".join(_BY_CODE.get(tuple(map(encoding.ALPHABET.find, slot)), "") for slot in slots)
    for stop in request.get("stop", ()):
        text = text.partition(stop)[0]
    content = json.dumps({"choices": [{"message": {"content": text}, "finish_reason": "stop"}]})
    if request["stream"]:
        content = f"data: {content.replace('message', 'delta')}\n\ndata: [DONE]\n\n"
    return f"HTTP/1.1 200 OK\r\ncontent-length: {len(content)}\r\n\r\n{content}".encode()


class Handler(socketserver.StreamRequestHandler):
    disable_nagle_algorithm = True

    def handle(self) -> None:
        size = 0
        for line in self.rfile:
            if line.lower().startswith(b"content-length"):
                size = int(line.partition(b":")[2])
            elif line == b"\r\n":
                reply = response(self.rfile.read(size))
                time.sleep(float(sys.argv[2]))
                self.wfile.write(reply)


if __name__ == "__main__":
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        print(server.server_address[1], flush=True)
        server.serve_forever()
