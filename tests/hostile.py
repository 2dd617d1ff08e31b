"""A run in which every text is markup in one language or another."""

from simulated.backend import Simulated
from support import at, cli, write

from stopcheck.server import dialects, service
from stopcheck.server.query import Answer
from stopcheck.spec.suite_file import dump_suite

HOSTILE = (
    "</script> a|b `c` [bold]\0\x1b[2J <img src=x onerror=alert(1)> '$(touch pwned)' ]]> ``` "
    "*d* [e](f) \u202e\x85\ufffe"
)


def hostile_run(serve, *args):
    case = {"id": "one", "about": HOSTILE, "emits": ["a", "b"], "stop": [HOSTILE]}
    write("suites/hostile.yaml", dump_suite([case | {"source": "javascript:alert(1)"}]))
    backend = Simulated()

    def respond(request):
        dialect = dialects.at_path(request.url.path)
        query = service.read(dialect, request)
        if query.stop != [HOSTILE]:
            return backend(request)
        return service.write(dialect, query, [Answer([HOSTILE], HOSTILE, 1)])

    server = serve(respond)
    return server, cli("run", *at(server), "-k", "hostile", *args)
