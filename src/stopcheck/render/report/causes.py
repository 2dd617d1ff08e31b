"""A cause in words: what goes wrong and when, and what to do."""

from collections.abc import Sequence

from stopcheck.base.visible import quoted, shortened
from stopcheck.results.causes import Cause
from stopcheck.results.cell import Cell
from stopcheck.spec.findings import OWN_STOPS, Trait, finding
from stopcheck.spec.variations import condition

# A condition that is named with one of these says nothing more.
_IMPLIED_BY = {"several-stops": {"many-stops", "list-order"}, "list-order": {"many-stops"}}
_MOST_QUOTED = 40


def symptom(cause: Cause) -> str:
    """Without a full stop."""
    record = finding(cause.finding)
    text = _wrong_finish(cause) if Trait.NAMES_OTHER_ENDING in record.traits else record.sentence
    return f"In {cause.blame}: {text}" if cause.blame else text


def occasion(cause: Cause) -> str:
    """What follows the symptom, such as " when the reply is streamed". It may be empty."""
    clauses = _clauses(cause.when, cause)
    if either := ", or ".join(_listed(_clauses(codes, cause)) for codes in cause.alternatives):
        clauses.append(f"either {either}" if clauses else either)
    text = f" when {_listed(clauses)}" if clauses else ""
    if cause.without_stops and Trait.SAID_WITHOUT_STOP not in finding(cause.finding).traits:
        text += ", even with no stop"
    return text


def workaround(cause: Cause) -> str:
    """A change that was seen to clear it, if a caller can make one, and else general advice."""
    given = finding(cause.finding).given
    remedy = _remedy(cause)
    seen = (remedy if code == given else condition(code).workaround for code in cause.when)
    return next(filter(None, seen), remedy or "No change to the stops helps.")


def advice(cause: Cause) -> str:
    """The workaround, and then what helps a caller who cannot make that change."""
    seen = workaround(cause)
    remedy = _remedy(cause)
    return seen if remedy in ("", seen) else f"{seen} If you cannot: {remedy}"


def _showing(cause: Cause) -> list[Cell]:
    return [cell for cell in cause.cells if cause.finding in cell.findings]


def _wrong_finish(cause: Cause) -> str:
    cells = _showing(cause)
    given = sorted({quoted(cell.got.finish or "") for cell in cells})
    got = shortened(" or ".join(given), _MOST_QUOTED)
    right = {name for cell in cells for name in cell.wanted.right_finishes or [""]}
    if len(right) == 1 and all(right):
        return f"The finish reason is {got} in place of {quoted(*right)}"
    return f"The finish reason is {got}" if cause.triggers else f"The finish reason {got} is wrong"


def _clauses(codes: Sequence[str], cause: Cause) -> list[str]:
    cells = _showing(cause)
    values = {
        "count": min(len(cell.asked.stops) for cell in cells),
        "stops": shortened(" or ".join(map(quoted, cells[0].asked.stops)), _MOST_QUOTED),
    }
    said = [code for code in codes if _IMPLIED_BY.get(code, set()).isdisjoint(codes)]
    given = finding(cause.finding).given
    return [condition(code).clause.format_map(values) for code in said if code != given]


def _listed(clauses: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(clauses[:-1]), *clauses[-1:]]))


def _remedy(cause: Cause) -> str:
    """The finding's general advice. Empty if that is to send no stop, and the cause needs none."""
    remedy = finding(cause.finding).remedy
    return "" if cause.without_stops and remedy == OWN_STOPS else remedy
