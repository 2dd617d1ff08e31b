"""Which cases a fault can show in, found without judging any."""

import functools

from simulated.backend import OPTIONS, Simulated
from simulated.direct import measure


@functools.cache
def _sound_exchanges(case):
    backend, exchanges = Simulated(), []

    def respond(request):
        exchanges.append((request, backend(request)))
        return exchanges[-1][1]

    measure(respond, [case], scripted=True, options=OPTIONS)
    return exchanges


def affected(cases, *faults):
    """In any other case the backend sends the bytes of a sound one, which earn no finding."""
    if "shares-stops" in faults:  # its reply depends on the request before
        return cases
    backend, replies = Simulated(*faults), {}

    def differs(request, sound):
        if request.content not in replies:
            replies[request.content] = backend(request).content
        return replies[request.content] != sound.content

    return [case for case in cases if any(differs(*each) for each in _sound_exchanges(case))]
