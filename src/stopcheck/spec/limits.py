"""Where a case's token limit falls in the tokens of another model."""

from collections.abc import Sequence
from itertools import accumulate

from stopcheck.spec import reference
from stopcheck.spec.cases import Case


def placed(case: Case, deltas: Sequence[str]) -> int | None:
    """How many of the deltas meet the stops as the case's limit does, if any number does."""
    meant = case.expectation
    shift = "".join(deltas).find(case.text)
    if shift < 0 or case.max_tokens is None:
        return None
    if case.max_tokens >= len(case.script) and not meant.matches:
        return len(deltas) + case.max_tokens - len(case.script)
    pieces = [delta.encode(errors="replace") for delta in deltas]
    ends = dict(enumerate(accumulate(map(len, deltas)), 1))
    text_end = shift + len(case.text)
    # Without a match, the limit has to cut the text short.
    latest_end = text_end if meant.matches else text_end - 1
    fitting = [
        count
        for count, end in ends.items()
        if shift < end <= latest_end
        and reference.apply(pieces, case.stops, count, exact_tokens=False).shape == meant.shape
    ]
    meant_end = shift + len(meant.unstopped)
    return min(fitting, key=lambda count: abs(ends[count] - meant_end), default=None)
