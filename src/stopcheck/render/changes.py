"""A change in words."""

from collections.abc import Sequence

from stopcheck.base.visible import quoted
from stopcheck.results.changes import Change
from stopcheck.spec.findings import finding
from stopcheck.spec.questions import QUESTIONS
from stopcheck.spec.reference import shared_start

_BLANKS = {" ": "a trailing space", "\n": "a trailing newline"}
_OPENINGS = {
    "fault": "New:",
    "uncovered": "With another fault gone, it shows that",
    "replaced": "Another fault has taken the place of this one:",
    "hidden": "Another fault now hides whether",
}


def sentence(change: Change, occasion: str = "") -> str:
    """Without a full stop."""
    if change.now and not change.name:
        return f"What these cases need is now {change.now}"
    if change.now:
        subject = f"{QUESTIONS[change.name].text} It" if change.name in QUESTIONS else change.name
        return f"{subject} was {change.was}, and is now {change.now}"
    record = finding(change.name)
    if change.kind == "fix":
        words = ["Fixed:", record.fixed]
    else:
        words = [_OPENINGS[change.kind], record.sentence[:1].lower() + record.sentence[1:]]
    return " ".join(filter(None, [*words, occasion, f"({change.name})"]))


def text_difference(old: str, new: str, stops: Sequence[str], *, plural: bool = False) -> str:
    """What a reply does that was `old` and is `new`, such as "loses a trailing space"."""
    shared = shared_start(old, new)
    lost, gained = old[shared:], new[shared:]
    held = next((stop for stop in stops if stop and stop in lost + gained), None)
    begun = next((stop for stop in stops if stop.startswith(gained.lstrip(" "))), None)
    if lost and gained:
        verb, what = "differ", "in whitespace" if old.split() == new.split() else "in text"
    elif (lost + gained).isspace():
        verb, what = "lose" if lost else "gain", _BLANKS.get(lost + gained, "trailing whitespace")
    elif held and (lost + gained).strip() == held.strip():
        verb, what = "lose" if lost else "keep", quoted(held)
    elif held:
        verb, what = ("end", f"at {quoted(held)}") if lost else ("run", f"on past {quoted(held)}")
    elif gained and begun:
        verb, what = "keep", f"the start of {quoted(begun)}"
    else:
        verb, what = "lose" if lost else "gain", "text at the end"
    return f"{verb}{'' if plural else 's'} {what}"
