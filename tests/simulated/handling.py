"""Faults around a sound matcher: in the request's handling, in the finish reason, and in the reply.

Each is one change under one condition, and every pair of the two is tried.
"""

from itertools import permutations

from simulated import matchers
from simulated.engine import INTAKE
from simulated.mutants import Mutant

_ENDINGS = ("stop_sequence", "end_of_turn", "length")
_REQUESTS = {"with stops": bool, "without stops": lambda stops: not stops}
_LIMITS = {
    "one more": lambda limit: limit + 1,
    "one fewer": lambda limit: limit - 1,
    "dropped": lambda limit: 999,
    "doubled": lambda limit: 2 * limit,
    "at least 16": lambda limit: max(limit, 16),
    "at most 16": lambda limit: min(limit, 16),
}
_STOPS = {
    **{name: change for name, change in INTAKE.items() if name != "ignores-stops"},
    "drops-first-stop": lambda stops: stops[1:] or stops,
    "drops-last-stop": lambda stops: stops[:-1] or stops,
    "drops-a-lone-stop": lambda stops: stops[1:] and stops,
    "keeps-two-stops": lambda stops: stops[:2],
    "strips-left": lambda stops: [stop.lstrip() for stop in stops],
    "strips-right": lambda stops: [stop.rstrip() for stop in stops],
}


def _raises(deltas, finish):
    raise ValueError("the reply is empty")


_OF_EMPTY_REPLIES = {
    "raises": _raises,
    "says None": lambda deltas, finish: (["None"], finish),
    "has no finish": lambda deltas, finish: (deltas, None),
    "is called a limit": lambda deltas, finish: (deltas, "length"),
}


def _around(name, before=None, after=None):
    def matcher(tokens, stops, limit):
        taken, allowed = before(stops, limit) if before else (stops, limit)
        deltas, finish, count = matchers.searching(tokens, [*filter(None, taken)], allowed)
        return *(after(deltas, finish, stops) if after else (deltas, finish)), count

    return Mutant(name, matchers.searching, matcher)


def _of_stops(name, change):
    return _around(name, before=lambda stops, limit: (change(stops), limit))


def _of_limit(name, change, holds):
    return _around(name, lambda stops, limit: (stops, change(limit) if holds(stops) else limit))


def _of_finish(name, was, now, holds):
    def after(deltas, finish, stops):
        return deltas, now if finish == was and holds(stops) else finish

    return _around(name, after=after)


def _of_empty_reply(name, change):
    def after(deltas, finish, stops):
        return (deltas, finish) if any(deltas) else change(deltas, finish)

    return _around(f"an empty reply {name}", after=after)


def of_requests():
    yield from (_of_stops(name, change) for name, change in _STOPS.items())
    for name, change in _LIMITS.items():
        for when, holds in _REQUESTS.items():
            yield _of_limit(f"the limit is {name}, {when}", change, holds)


def of_finishes():
    lost = [(ending, other) for ending in _ENDINGS for other in (None, "other")]
    for was, now in [*permutations(_ENDINGS, 2), *lost]:
        for when, holds in _REQUESTS.items():
            if was != "stop_sequence" or holds is bool:
                yield _of_finish(f"{was} → {now}, {when}", was, now, holds)
    yield from (_of_empty_reply(name, change) for name, change in _OF_EMPTY_REPLIES.items())
