"""A loopback server that keeps the requests that it gets."""

import httpx

from stopcheck.server.loopback import Loopback


class Server(Loopback):
    """`respond` may also return a generator of raw bytes, to misbehave below HTTP."""

    def __init__(self, respond, tls=None):
        self.requests = []

        def keep(request):
            if request.method == "GET":
                return httpx.Response(404)
            self.requests.append(request)
            return respond(request)

        super().__init__(keep, tls=tls)
