"""A cause in words: what goes wrong and when, what to do, and what is known of it."""

from collections.abc import Iterator

from stopcheck.base.visible import quoted, shortened
from stopcheck.results.causes import Cause
from stopcheck.spec.findings import OWN_STOPS, SEVERITIES, finding
from stopcheck.spec.variations import condition

# A condition that is named with one of these says nothing more.
_IMPLIED_BY = {"several-stops": {"many-stops", "list-order"}, "list-order": {"many-stops"}}
_KNOWN = {"note": "Why", "source": "Source", "intended": "Intended", "changed_in": "Changed in"}


def sentence(cause: Cause) -> str:
    """Without a full stop."""
    cells = [cell for cell in cause.cells if cause.finding in cell.findings]
    stops = shortened(" or ".join(map(quoted, cells[0].stops)), 40)
    values = {"count": min(len(cell.stops) for cell in cells), "stops": stops}
    said = [code for code in cause.when if _IMPLIED_BY.get(code, set()).isdisjoint(cause.when)]
    clauses = [condition(code).clause.format_map(values) for code in said]
    when = " and ".join(filter(None, [", ".join(clauses[:-1]), *clauses[-1:]]))
    owner = f"In {cause.blame}: " if cause.blame else ""
    text = owner + finding(cause.finding).sentence + (f" when {when}" if when else "")
    return text + ", even with no stop" * (cause.without_stops and "even without" not in text)


def workaround(cause: Cause) -> str:
    """A change that was seen to clear it, if a caller can make one, and else general advice."""
    if seen := next(filter(None, (condition(code).workaround for code in cause.when)), None):
        return seen
    remedy = finding(cause.finding).remedy
    return (
        "No change to the stops helps." if cause.without_stops and remedy == OWN_STOPS else remedy
    )


def facts(cause: Cause) -> Iterator[tuple[str, str]]:
    """Each with its label."""
    yield "What to do", workaround(cause)
    if not cause.varied:
        yield "Conditions", "Not known, because no variation of its cells was judged."
    if others := cause.findings[1:]:
        yield "Also shows as", ", ".join(others)
    yield from ((label, str(cause.known[k])) for k, label in _KNOWN.items() if cause.known.get(k))


def harm(cause: Cause) -> str:
    return (
        "Intended, and so no fault" if cause.intended else SEVERITIES[cause.severity].capitalize()
    )
