"""A loopback HTTP server around a function from an httpx request to a response."""

import contextlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx


class Server:
    """`respond` may also return a generator of raw bytes, to misbehave below HTTP."""

    def __init__(self, respond, tls=None):
        self.requests, self.stopping = [], threading.Event()
        server = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_POST(self):
                content = self.rfile.read(int(self.headers.get("content-length", 0)))
                url = self.path if "://" in self.path else server.url + self.path
                headers = self.headers.items()
                request = httpx.Request(self.command, url, headers=headers, content=content)
                server.requests.append(request)
                with contextlib.suppress(OSError):
                    self.answer(respond(request))

            def do_GET(self):
                self.answer(httpx.Response(404))

            def answer(self, response):
                if isinstance(response, httpx.Response):
                    headers = {**response.headers, "content-length": len(response.content)}
                    lines = [f"HTTP/1.1 {response.status_code} X"]
                    lines += [f"{name}: {value}" for name, value in headers.items()]
                    self.wfile.write("\r\n".join([*lines, "", ""]).encode() + response.content)
                    return
                self.close_connection = True
                for chunk in response:
                    if server.stopping.is_set():
                        return
                    self.wfile.write(chunk)

            def log_message(self, *args):
                pass

        self._http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._http.handle_error = lambda *args: None
        if tls:
            self._http.socket = tls.wrap_socket(self._http.socket, server_side=True)
        self.url = f"http{'s' if tls else ''}://127.0.0.1:{self._http.server_port}"
        threading.Thread(target=self._http.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self.stopping.set()
        self._http.shutdown()
        self._http.server_close()
