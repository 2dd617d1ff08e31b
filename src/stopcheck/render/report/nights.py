"""What a column's history says, in sentences that every report shares."""

from collections.abc import Sequence

from stopcheck.base.visible import quoted
from stopcheck.base.wording import counted
from stopcheck.render.report.changes import sentence
from stopcheck.results import history
from stopcheck.results.changes import Change
from stopcheck.results.history import News, Night, Tracked

_IDENTITY = {
    "served_model": "served model",
    "served_fingerprint": "fingerprint",
    "version": "version",
}
_OPENINGS: dict[News | None, str] = {"new": "New:", "flapping": "Again:"}


def gone_sentence(change: Tracked) -> str:
    """For a change that is gone. Without a full stop."""
    if change.kind == "variant":
        return sentence(Change("variant", change.name, change.now, change.was))
    if change.kind == "fault":
        return sentence(Change("fix", change.name))
    if change.kind == "rise":
        return f"The intermittent fault {change.name} is no more frequent than was accepted"
    return f"The accepted fault {change.name} shows again"


def night_sentence(change: Tracked) -> str:
    """As it stands on its own night, which may not be its first."""
    if change.state == "gone":
        return gone_sentence(change)
    if change.kind != "fault":
        return sentence(change)
    opening = _OPENINGS.get(change.news, "Still:") if change.is_open else "Was:"
    return sentence(change, opening=opening)


def background(nights: Sequence[Night], change: Tracked) -> str:
    """When a change of the last night began, and what came with it."""
    first = nights[history.first_seen(nights, change)]
    good = history.last_good(nights, change)
    sentences = [f"First seen {_day(first)}."]
    if good is None:
        sentences.append("No earlier night was measured.")
    else:
        sentences.append(f"The last good night was {_day(good)}.")
        if changed := _identity_changes(good, first):
            sentences.append(f"With it, {changed}.")
        elif first.served_model and good.served_model:
            sentences.append("The served model stayed the same.")
    if change.flaps:
        sentences.append("It is flapping: it comes and goes.")
    if change.state == "unseen":
        sentences.append("It could not be checked tonight.")
    return " ".join(sentences)


def remarks(nights: Sequence[Night]) -> list[str]:
    """What the history adds to tonight's rating."""
    if not nights:
        return []
    sentences = []
    for change in nights[-1].changes:
        if change.is_open:
            sentences.append(f"{night_sentence(change)}. {background(nights, change)}")
        elif change.state == "gone":
            flapping = " It is flapping." if change.flaps else ""
            sentences.append(f"{gone_sentence(change)}.{flapping}")
    sentences.append(_since_last_night(nights) if nights[-1].measured else outage(nights))
    return [*filter(None, sentences)]


def _since_last_night(nights: Sequence[Night]) -> str:
    """What else was served tonight, unless a new change has already said so."""
    night = nights[-1]
    last = next((each for each in reversed(nights[:-1]) if each.measured), None)
    if last is None or any(change.news == "new" for change in night.changes):
        return ""
    if not (changed := _identity_changes(last, night)):
        return ""
    is_same = not any(change.news or not change.is_open for change in night.changes)
    return f"Since {_day(last)}, {changed}.{' It behaves the same.' if is_same else ''}"


def outage(nights: Sequence[Night]) -> str:
    unmeasured = history.outage(nights)
    before = nights[: -len(unmeasured)]
    last = f"The last measured was {_day(before[-1])}." if before else "No night has been measured."
    in_a_row = " in a row" if len(unmeasured) > 1 else ""
    return f"Not measured for {counted(len(unmeasured), 'night')}{in_a_row}. {last}"


def _identity_changes(before: Night, after: Night) -> str:
    facts = ((label, getattr(before, key), getattr(after, key)) for key, label in _IDENTITY.items())
    return ", and ".join(
        f"the {label} changed from {quoted(old)} to {quoted(new)}"
        for label, old, new in facts
        if old and new and old != new
    )


def _day(night: Night) -> str:
    return night.at[:10]
