"""A change in words."""

from stopcheck.results.changes import Change
from stopcheck.spec.findings import finding
from stopcheck.spec.questions import QUESTIONS

_OPENINGS = {
    "fault": "New:",
    "rise": "In clearly more replies than was accepted,",
    "uncovered": "With another fault gone, it shows that",
    "replaced": "Another fault has taken the place of this one:",
    "hidden": "Another fault now hides whether",
}


def sentence(change: Change, occasion: str = "") -> str:
    """Without a full stop."""
    if change.kind == "text":
        return f"The reply now {change.now}"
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
