"""A loopback server for the benchmarks.

Usage: python server.py LOG DELAY [CASSETTES...]   It prints its port, appends each request's body
to LOG, and answers after DELAY seconds. A request that the folders of cassettes hold gets its
recorded reply, faults and all. Any other gets the reply of a sound backend.
"""

import json
import socketserver
import sys
import time
from pathlib import Path

import yaml

from stopcheck.scripted import encoding
from stopcheck.spec.script import Piece

_PIECES = [*encoding.base_pieces(), *map(Piece.of, encoding.BASE_LETTERS)]
_BY_CODE = {encoding.code(piece): piece.data.decode(errors="replace") for piece in _PIECES}
_NOT_FOUND = b"HTTP/1.1 404 \r\ncontent-length: 0\r\n\r\n"


def _key(request: str | bytes) -> str:
    return json.dumps(json.loads(request), sort_keys=True)


def recorded_replies(folders: list[str]) -> dict[str, tuple[int, bytes]]:
    """The status and the body that each request got."""
    replies = {}
    for path in (path for folder in folders for path in sorted(Path(folder).glob("*.yaml"))):
        for each in yaml.load(path.read_bytes(), yaml.CSafeLoader)["interactions"]:
            body = each["response"]["body"]["string"]
            content = body if isinstance(body, bytes) else body.encode()
            replies[_key(each["request"]["body"])] = (each["response"]["status"]["code"], content)
    return replies


def sound_reply(body: bytes) -> tuple[int, bytes]:
    request = json.loads(body)
    letters = request["messages"][0]["content"]
    slots = (letters[slot :: encoding.SLOTS] for slot in range(encoding.SLOTS))
    text = "".join(_BY_CODE.get(tuple(map(encoding.ALPHABET.find, slot)), "") for slot in slots)
    for stop in request.get("stop", ()):
        text = text.partition(stop)[0]
    content = json.dumps({"choices": [{"message": {"content": text}, "finish_reason": "stop"}]})
    if request["stream"]:
        content = f"data: {content.replace('message', 'delta')}\n\ndata: [DONE]\n\n"
    return 200, content.encode()


def response(body: bytes) -> bytes:
    with Path(sys.argv[1]).open("ab") as log:
        log.write(body + b"\n")
    status, content = RECORDED.get(_key(body)) or sound_reply(body)
    return f"HTTP/1.1 {status} \r\ncontent-length: {len(content)}\r\n\r\n".encode() + content


class Handler(socketserver.StreamRequestHandler):
    disable_nagle_algorithm = True

    def handle(self) -> None:
        size = 0
        for line in self.rfile:
            if line.lower().startswith(b"content-length"):
                size = int(line.partition(b":")[2])
            elif line == b"\r\n":
                body = self.rfile.read(size)
                size = 0
                reply = response(body) if body else _NOT_FOUND  # a run also asks for the version
                time.sleep(float(sys.argv[2]))
                self.wfile.write(reply)


if __name__ == "__main__":
    RECORDED = recorded_replies(sys.argv[3:])
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        print(server.server_address[1], flush=True)
        server.serve_forever()
