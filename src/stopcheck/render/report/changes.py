"""A change in words."""

from stopcheck.base.wording import uncapitalised
from stopcheck.results.changes import KINDS, Change
from stopcheck.spec.findings import finding
from stopcheck.spec.questions import QUESTIONS


def sentence(change: Change, occasion: str = "", opening: str = "") -> str:
    """Without a full stop. `opening` stands in for the kind's own."""
    if change.kind == "text":
        return f"The reply now {what_a_text_does(change)}"
    if not change.name:
        return f"What these cases need is now {change.now}"
    if not change.is_of_finding:
        subject = f"{QUESTIONS[change.name].text} It" if change.name in QUESTIONS else change.name
        return f"{subject} was {change.was}, and is now {change.now}"
    record = finding(change.name)
    what = record.fixed if change.kind == "fix" else uncapitalised(record.sentence)
    words = [opening or KINDS[change.kind].opening, what, occasion, f"({change.name})"]
    return " ".join(filter(None, words))


def what_a_text_does(change: Change, count: int = 1) -> str:
    """Such as "loses a trailing space", or "lose" for several."""
    verb = f"{change.name}s" if count == 1 else change.name
    return f"{verb} {change.now}"
