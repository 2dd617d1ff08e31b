"""What a column's history says, in sentences that every report shares."""

from collections.abc import Sequence

from stopcheck.base.visible import quoted
from stopcheck.base.wording import counted
from stopcheck.render.report.changes import sentence
from stopcheck.results import history
from stopcheck.results.changes import Change
from stopcheck.results.history import News, Night, Tracked
from stopcheck.results.model import Column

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
    first, good = nights[history.first_seen(nights, change)], history.last_good(nights, change)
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


def remarks(column: Column) -> list[str]:
    """What the history adds to tonight's rating."""
    if not (nights := column.history):
        return []
    night, sentences = nights[-1], []
    for change in night.changes:
        if change.is_open:
            sentences.append(f"{night_sentence(change)}. {background(nights, change)}")
        elif change.state == "gone":
            sentences.append(
                f"{gone_sentence(change)}.{' It is flapping.' if change.flaps else ''}"
            )
    if not night.measured:
        return [*sentences, outage(nights)]
    last = next((each for each in reversed(nights[:-1]) if each.measured), None)
    if (
        last
        and not any(c.news == "new" for c in night.changes)
        and (changed := _identity_changes(last, night))
    ):
        same = not any(change.news or not change.is_open for change in night.changes)
        sentences.append(f"Since {_day(last)}, {changed}.{' It behaves the same.' if same else ''}")
    return sentences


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
