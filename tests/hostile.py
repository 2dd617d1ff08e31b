"""A run in which every text is markup in one language or another."""

import httpx
from simulated import wire
from simulated.backend import Simulated
from support import at, cli, write

from stopcheck.spec.cases import dump_suite

HOSTILE = (
    "</script> a|b `c` [bold]\0\x1b[2J <img src=x onerror=alert(1)> '$(touch pwned)' ]]> ``` "
    "*d* [e](f) \u202e\x85\ufffe"
)


def hostile_run(serve, *args):
    case = {"id": "one", "about": HOSTILE, "emits": ["a", "b"], "stop": [HOSTILE]}
    write("suites/hostile.yaml", dump_suite([case | {"source": "javascript:alert(1)"}]))
    backend = Simulated()

    def respond(request):
        ask = wire.read_request(request)
        if ask.stop != [HOSTILE]:
            return backend(request)
        choices = [wire.Choice([HOSTILE], HOSTILE, 1)]
        if ask.stream:
            return httpx.Response(200, text="".join(wire.events(ask.protocol, choices)))
        return httpx.Response(200, json=wire.whole(ask.protocol, choices))

    server = serve(respond)
    return server, cli("run", *at(server), "-k", "hostile", *args)
