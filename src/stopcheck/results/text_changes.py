"""How a reply's text differs from another's, though both may be sound."""

from collections.abc import Sequence

from stopcheck.base.visible import quoted
from stopcheck.results.cell import Cell
from stopcheck.results.changes import Change
from stopcheck.spec.reference import shared_start
from stopcheck.spec.terms import JUDGED, KNOWN_TEXT_WAYS

_BLANKS = {" ": "a trailing space", "\n": "a trailing newline"}


def text_change(was: Cell, now: Cell) -> Change | None:
    """Only where both models are known to have written the case's own text."""
    old = _known_text(was)
    new = _known_text(now)
    if old is None or new is None:
        return None
    is_echoed = "echoed" in (was.source.way, now.source.way)
    if is_echoed and [*was.wanted.texts] != [*now.wanted.texts]:
        # A model put words of its own around the text, so only each end can be set side by side.
        if was.findings or "stop_sequence" not in was.wanted.finishes:
            return None
        old = _last_whitespace(old)
        new = _last_whitespace(new)
    return difference(old, new, now.asked.stops) if old != new else None


def difference(old: str, new: str, stops: Sequence[str]) -> Change:
    """What replies do that were `old` and are `new`, such as "lose" "a trailing space"."""
    shared = shared_start(old, new)
    lost = old[shared:]
    gained = new[shared:]
    if lost and gained:
        where = "in whitespace" if old.split() == new.split() else "in text"
        return Change("text", "differ", now=where)
    verb, what = _shorter(lost, stops) if lost else _longer(gained, stops)
    return Change("text", verb, now=what)


def _shorter(lost: str, stops: Sequence[str]) -> tuple[str, str]:
    if plain := _plain_tail(lost):
        return "lose", plain
    if (stop := _stop_in(lost, stops)) is None:
        return "lose", "text at the end"
    return ("lose", quoted(stop)) if lost.strip() == stop.strip() else ("end", f"at {quoted(stop)}")


def _longer(gained: str, stops: Sequence[str]) -> tuple[str, str]:
    if plain := _plain_tail(gained):
        return "gain", plain
    if stop := _stop_in(gained, stops):
        is_only_the_stop = gained.strip() == stop.strip()
        return ("keep", quoted(stop)) if is_only_the_stop else ("run", f"on past {quoted(stop)}")
    if begun := next((stop for stop in stops if stop.startswith(gained.lstrip(" "))), None):
        rest = begun[len(gained.lstrip(" ")) :]
        # The backend may have ended at the later of two stops, and leaked nothing.
        if other := next((it for it in stops if it != begun and _may_overlap(it, rest)), None):
            return "gain", f"text where {quoted(begun)} and {quoted(other)} can overlap"
        return "keep", f"the start of {quoted(begun)}"
    return "gain", "text at the end"


def _may_overlap(stop: str, rest: str) -> bool:
    return bool(stop) and (stop.startswith(rest) or rest.startswith(stop))


def _plain_tail(tail: str) -> str | None:
    if tail.isspace():
        return _BLANKS.get(tail, "trailing whitespace")
    return None if tail.strip("\ufffd") else "a broken character at the end"


def _stop_in(text: str, stops: Sequence[str]) -> str | None:
    return next((stop for stop in stops if stop and stop in text), None)


def _known_text(cell: Cell) -> str | None:
    is_known = cell.wanted.texts and cell.source.way in (*KNOWN_TEXT_WAYS, "echoed")
    return cell.got.text if is_known and cell.verdict in JUDGED else None


def _last_whitespace(text: str) -> str:
    return text[len(text.rstrip()) :]
