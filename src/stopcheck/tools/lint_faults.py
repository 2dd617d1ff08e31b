"""Whether a stop list can meet the conditions of a measured fault."""

from collections.abc import Iterator, Sequence

from stopcheck.results.causes import Cause
from stopcheck.spec.findings import finding
from stopcheck.spec.questions import STOP_IN_FORMAT
from stopcheck.spec.reference import occurrences


def can_meet(stops: Sequence[str], cause: Cause) -> bool:
    """False too for a fault that the stops have no part in."""
    need = finding(cause.finding).stops
    tried = [cell.asked.stops for cell in cause.cells]
    if cause.without_stops or need == "none":
        return False
    # Whether a stop occurs in a model's markers is for the rule format-text to say.
    if all(STOP_IN_FORMAT.id in cell.answers for cell in cause.cells):
        return False
    count = len({*stops})
    long = any(len(stop) > 1 for stop in stops)
    odd = [{c for c in stop if not c.isalnum()} for each in tried for stop in each]
    met = {
        "long": long,
        "several": count > 1,
        "bare-string": len(stops) == 1,
        "several-stops": count > 1,
        "list-order": count > 1,
        "many-stops": len(stops) >= min(map(len, tried)),
        "split-match": long or not "".join(stops).isascii(),
        # Otherwise the text around the stop is enough.
        "non-ascii": not "".join(stops).isascii() or any("".join(each).isascii() for each in tried),
        "tag-start": False,  # the text decides, whatever ends it
        "stop-text": any(marks <= {*stop} for marks in odd for stop in stops),
    }
    if not cause.varied and not any(_traits(each) <= _traits(stops) for each in tried):
        return False
    return all(met.get(code, True) for code in (need, *cause.when))


def _traits(stops: Sequence[str]) -> set[object]:
    """All there is to go by where no variation was recorded."""
    found = {
        "wide": not "".join(stops).isascii(),
        "nul": "\0" in "".join(stops),
        "empty": "" in stops,
    }
    return {*range(len({*stops})), *(trait for trait, present in found.items() if present)}


def tokens_ending_two(stops: Sequence[str], vocabulary: Sequence[str]) -> Iterator[str]:
    """The tokens that can complete two of the stops at once, whatever came before."""
    for stop in dict.fromkeys(filter(None, stops)):
        for before in (stop[:size] for size in range(len(stop))):
            if any(occurrences(before, stops)):
                continue
            rest = stop[len(before) :]
            ending = (t for t in vocabulary if (t.startswith(rest) if before else rest in t))
            for token in ending:
                if len({match.stop for match in occurrences(before + token, stops)}) > 1:
                    yield token
