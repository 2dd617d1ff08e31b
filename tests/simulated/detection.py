"""What a night makes of faults that nobody chose: PYTHONPATH=tests python -m simulated.detection"""

import functools
import statistics
import sys

import httpx
from support import NIGHTLY

from simulated import handling, mutants
from simulated.backend import Simulated
from simulated.direct import measure
from stopcheck.results import baseline
from stopcheck.server.query import Answer
from stopcheck.spec.terms import MODES

PROTOCOL = "cohere-v2"  # it has a finish reason for each ending, so a wrong one can show


class Matching(Simulated):
    """A model that repeats what it is asked to, behind one of the matchers."""

    def __init__(self, matcher, tokens, in_streams=None):
        super().__init__(scripted=False, tokens=tokens)
        self.matchers = {False: matcher, True: in_streams or matcher}

    def choice(self, ask, pieces, stops, options):
        deltas, finish, count = self.matchers[ask.stream](pieces, stops, ask.limit)
        return Answer([delta for delta in deltas if delta], finish, count)

    def __call__(self, request):
        try:
            return super().__call__(request)
        except Exception as error:
            return httpx.Response(500, json={"error": {"message": repr(error)}})


@functools.cache
def _accepted(sound, tokens):
    results = measure(Matching(sound, tokens), NIGHTLY, protocol=PROTOCOL)
    assert results.exit_code == 0
    return baseline.accepted(results.cells)


def night(mutant, tokens="words", modes=MODES):
    """The first night after the edit, against the baseline of the sound matcher."""
    whole, streamed = (mutant.matcher if mode in modes else mutant.sound for mode in MODES)
    known = _accepted(mutant.sound, tokens)
    return measure(Matching(whole, tokens, streamed), NIGHTLY, known, protocol=PROTOCOL)


def report(heading, faults, tokens, choices=(MODES,)):
    nights = [
        (f"{mutant.name} ({', '.join(modes)})", night(mutant, tokens, modes))
        for mutant in faults
        for modes in choices
    ]
    red, unmeasured, green = (
        [(name, results) for name, results in nights if results.exit_code == code]
        for code in (1, 3, 0)
    )
    spent = [results.columns[0].requests for _, results in red] or [0]
    print(
        f"{heading}: {len(nights)} faults, {len(red)} red, {len(unmeasured)} unmeasured, "
        f"{len(green)} green. A red night took a median of {statistics.median(spent):.0f} "
        f"requests, and at most {max(spent)}.",
        *(f"  unmeasured: {name}" for name, _ in unmeasured),
        *(f"  green: {name}" for name, _ in green),
        sep="\n",
        flush=True,
    )


if __name__ == "__main__":
    tokens = sys.argv[1] if sys.argv[1:] else "words"  # or letters, or bytes
    in_reach = [each for each in mutants.faults() if mutants.needs_a_stop_or_limit(each.matcher)]
    report("With a stop or a limit", in_reach, tokens)
    report("In every reply", [each for each in mutants.faults() if each not in in_reach], tokens)
    each_mode = [(mode,) for mode in MODES]
    report("In one mode only", in_reach, tokens, each_mode)
    report("In the request's handling", [*handling.of_requests()], tokens, each_mode)
    report("In the finish reason", [*handling.of_finishes()], tokens, each_mode)
