"""Two findings blame more than a text can show. Each keeps its name only if a counter-test agrees.

The other names either describe the reply, or blame the stop, which the control tests.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple

from stopcheck.evidence.exchange import Sample
from stopcheck.spec.reference import Expectation


class _Blame(NamedTuple):
    plain_name: str  # of the same reply, without the blame
    stops: Callable[[Expectation], tuple[str, ...]]  # that take the blamed thing away
    borne_out: Callable[[str, str], bool]  # by the reply's text and the counter-test's


_BLAMES = {
    "list-order-wins": _Blame(
        "stop-ignored", lambda rule: rule.stops[::-1], lambda got, then: len(then) < len(got)
    ),
    # No text has to be held for a stop of one character.
    "held-text-lost": _Blame(
        "stopped-early",
        lambda rule: (min("#~^|@", key=rule.unstopped.count),),
        lambda got, then: then != got,
    ),
}


def counter_stops(findings: Collection[str], rule: Expectation) -> tuple[str, ...]:
    """Empty if none of the findings needs a counter-test."""
    return next((_BLAMES[name].stops(rule) for name in findings if name in _BLAMES), ())


def tested(name: str, text: str, sample: Sample, known: Collection[str]) -> str:
    """Without a counter-test, as in older recordings, the name stays what it has been."""
    if (blame := _BLAMES.get(name)) is None:
        return name
    if sample.counter and (then := sample.counter.reply):
        return name if blame.borne_out(text, then.first.text) else blame.plain_name
    return blame.plain_name if blame.plain_name in known and name not in known else name
