"""A cause in words: what goes wrong and when, what to do, and what is known of it."""

from collections.abc import Iterator, Sequence

from stopcheck.base.visible import quoted, shortened
from stopcheck.results.causes import Cause
from stopcheck.results.cell import Cell
from stopcheck.spec.findings import OWN_STOPS, SEVERITIES, finding
from stopcheck.spec.variations import condition

# A condition that is named with one of these says nothing more.
_IMPLIED_BY = {"several-stops": {"many-stops", "list-order"}, "list-order": {"many-stops"}}
_KNOWN = {"note": "Why", "source": "Source", "intended": "Intended", "changed_in": "Changed in"}


def sentence(cause: Cause) -> str:
    """Without a full stop."""
    cells = [cell for cell in cause.cells if cause.finding in cell.findings]
    either = ", or ".join(_listed(_clauses(codes, cause, cells)) for codes in cause.alternatives)
    clauses = _clauses(cause.when, cause, cells)
    when = _listed([*clauses, f"either {either}" if clauses and either else either])
    owner = f"In {cause.blame}: " if cause.blame else ""
    text = owner + _symptom(cause, cells) + (f" when {when}" if when else "")
    return text + ", even with no stop" * (cause.without_stops and "even without" not in text)


def _symptom(cause: Cause, cells: Sequence[Cell]) -> str:
    if cause.finding != "wrong-finish":
        return finding(cause.finding).sentence
    got = shortened(" or ".join(sorted({quoted(cell.got.finish or "") for cell in cells})), 40)
    right = {name for cell in cells for name in cell.wanted.right_finishes or [""]}
    if len(right) == 1 and all(right):
        return f"The finish reason is {got} in place of {quoted(*right)}"
    return f"The finish reason is {got}" if cause.triggers else f"The finish reason {got} is wrong"


def _clauses(codes: Sequence[str], cause: Cause, cells: Sequence[Cell]) -> list[str]:
    stops = shortened(" or ".join(map(quoted, cells[0].asked.stops)), 40)
    values = {"count": min(len(cell.asked.stops) for cell in cells), "stops": stops}
    said = [code for code in codes if _IMPLIED_BY.get(code, set()).isdisjoint(codes)]
    given = finding(cause.finding).given
    return [condition(code).clause.format_map(values) for code in said if code != given]


def _listed(clauses: Sequence[str]) -> str:
    said = [clause for clause in clauses if clause]
    return " and ".join(filter(None, [", ".join(said[:-1]), *said[-1:]]))


def _remedy(cause: Cause) -> str:
    """The finding's general advice. Empty if that is to send no stop, and the cause needs none."""
    remedy = finding(cause.finding).remedy
    return "" if cause.without_stops and remedy == OWN_STOPS else remedy


def workaround(cause: Cause) -> str:
    """A change that was seen to clear it, if a caller can make one, and else general advice."""
    given, remedy = finding(cause.finding).given, _remedy(cause)
    seen = (remedy if code == given else condition(code).workaround for code in cause.when)
    return next(filter(None, seen), remedy or "No change to the stops helps.")


def advice(cause: Cause) -> str:
    """The workaround, and then what helps a caller who cannot make that change."""
    seen, remedy = workaround(cause), _remedy(cause)
    return seen if remedy in ("", seen) else f"{seen} If you cannot: {remedy}"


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
