"""A column's nights, one by one, and the events among them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from stopcheck.base.wording import counted
from stopcheck.render.report import labels, nights, picture
from stopcheck.render.report.spans import Row, words
from stopcheck.results.history import Example, Night, Tracked
from stopcheck.results.rating import Status
from stopcheck.spec.findings import finding

MARKS: dict[Status, tuple[str, str]] = {
    "ok": ("", "nothing needs attention"),
    "changed": ("✗", "changed"),
    "failed": ("✗", "failed"),
    "unmeasured": ("?", "too little was measured"),
    "broken": ("!", "could not run"),
}
_NEWS = {"spread": ", in more checks", "flapping": ", which comes and goes"}
_GREEN_CHANGES = {
    "seen": "it differs from the baseline, but is no worse",
    "gone": "back to the baseline",
    "accepted": "a change was accepted",
    "unseen": "an earlier change could not be checked",
    "lapsed": "an earlier change is no longer checked",
}
_STATES = {
    "unseen": "Its checks had no verdict on this night.",
    "lapsed": "Its checks were not run again, so nothing more is known.",
    "gone": "It ended on this night.",
    "accepted": "It was accepted into the baseline.",
}


class ShownChange(NamedTuple):
    sentence: str
    state: str
    is_seen: bool
    flaps: bool
    example: list[Row]
    example_age: str  # empty if the example is of this very night
    keys: list[str]  # of the cells that results still have, which is only so for the last night


class ShownNight(NamedTuple):
    id: str  # its time, which stays true as more nights are added
    day: str
    status: Status
    headline: str
    facts: str
    problem: str
    model_news: str
    served: str
    changes: list[ShownChange]
    events: list[str]


@dataclass(frozen=True)
class Timeline:
    history: Sequence[Night]

    @cached_property
    def nights(self) -> list[ShownNight]:
        return [*map(self._night, range(len(self.history)))]

    @property
    def extent(self) -> str:
        if not self.history:
            return ""
        days = f"from {self.history[0].at[:10]} to {self.history[-1].at[:10]}"
        return f"{counted(len(self.history), 'night')}, {days}"

    def _night(self, index: int) -> ShownNight:
        night = self.history[index]
        shares_its_time = index > 0 and self.history[index - 1].at == night.at
        served = " ".join(filter(None, [night.served_model, night.served_fingerprint]))
        model_news = self._model_news(index, served)
        spent = [counted(night.requests, "request"), counted(night.tokens, "token")]
        return ShownNight(
            id=f"{night.at}-{index}" if shares_its_time else night.at,
            day=night.at[:10],
            status=night.status,
            headline=_headline(night),
            facts=", ".join([f"{counted(night.compared, 'check')} compared", *spent]),
            problem=night.problem,
            model_news=model_news,
            served=f"Served by {served}." if served else "",
            changes=[self._change(index, change) for change in night.changes],
            events=[*filter(None, [self._outage(index), model_news, *_news(night)])],
        )

    def _model_news(self, index: int, served: str) -> str:
        models = (night.served_model for night in reversed(self.history[:index]))
        before = next(filter(None, models), None)
        if before is None or self.history[index].served_model in (None, before):
            return ""
        return f"The served model is now {served}. It was {before}."

    def _outage(self, index: int) -> str:
        """An outage is one event, on its first night."""
        night = self.history[index]
        if night.measured or (index > 0 and not self.history[index - 1].measured):
            return ""
        length = len([*takewhile(lambda each: not each.measured, self.history[index:])])
        return ": ".join(
            filter(None, [f"Not measured for {counted(length, 'night')}", night.problem])
        )

    def _change(self, index: int, change: Tracked) -> ShownChange:
        rows: list[Row] = []
        age = ""
        # The history keeps an example only on a night with news.
        for night in reversed(self.history[: index + 1]):
            if (record := night.record_of(change)) and record.example:
                rows = [*_example_rows(record.example, change)]
                if night is not self.history[index]:
                    age = f"An older example, from the night of {night.at[:10]}"
                break
        return ShownChange(
            nights.night_sentence(change),
            _STATES.get(change.state, f"It hit {counted(len(change.cells), 'check')}."),
            change.state == "seen",
            change.flaps,
            rows,
            age,
            change.cells if index == len(self.history) - 1 else [],
        )


def _headline(night: Night) -> str:
    """A green night may still differ from the night before, or from the baseline."""
    if night.status != "ok" or not night.changes:
        return "nothing changed" if night.status == "ok" else MARKS[night.status][1]
    if any(map(_is_a_fix, night.changes)):
        return "a fault was fixed"
    states = {change.state for change in night.changes}
    return next(says for state, says in _GREEN_CHANGES.items() if state in states)


def _is_a_fix(change: Tracked) -> bool:
    if change.kind == "fix":
        return change.news == "new"
    return change.kind == "fault" and change.state == "gone"


def outcome_rows(example: Example, change: Tracked) -> Iterator[Row]:
    """Beside a fault in the text, a protocol's own word for the finish would look wrong too."""
    with_finish = change.is_of_finding and finding(change.name).severity == "finish"
    return picture.example_rows(example, with_finish=with_finish)


def _example_rows(example: Example, change: Tracked) -> Iterator[Row]:
    yield Row("case", "Case", (words(f"{example.case}, {labels.MODES[example.mode]}"),))
    yield Row("stop", "Stops", picture.stop_spans(example.stops, bare=example.bare_stop))
    yield from outcome_rows(example, change)
    if example.detail:
        yield Row("why", "Why", (words(example.detail),))


def _news(night: Night) -> Iterator[str]:
    for change in night.changes:
        if change.news:
            extent = counted(len(change.cells), "check")
            yield f"{nights.night_sentence(change)}{_NEWS.get(change.news, '')}, {extent}"
