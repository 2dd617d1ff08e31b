"""A change in words."""

from stopcheck.results.changes import Cause
from stopcheck.spec.findings import finding
from stopcheck.spec.questions import QUESTIONS

_OPENINGS = {
    "regression": "New:",
    "uncovered": "With another fault gone, it shows that",
    "replaced": "Another fault has taken the place of this one:",
    "hidden": "Another fault now hides whether",
}


def sentence(cause: Cause, occasion: str = "") -> str:
    """Without a full stop."""
    if cause.now and not cause.name:
        return f"What these cases need is now {cause.now}"
    if cause.now:
        subject = f"{QUESTIONS[cause.name].text} It" if cause.name in QUESTIONS else cause.name
        return f"{subject} was {cause.was}, and is now {cause.now}"
    record = finding(cause.name)
    if cause.kind == "fix":
        words = ["Fixed:", record.fixed]
    else:
        words = [_OPENINGS[cause.kind], record.sentence[:1].lower() + record.sentence[1:]]
    return " ".join(filter(None, [*words, occasion, f"({cause.name})"]))
