"""What is remembered of a column's nights. Results carry it, so that reports can draw it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal

from stopcheck.results.changes import Change, KindName
from stopcheck.results.rating import Status
from stopcheck.spec.terms import Mode

# What an alert says of a change: it began, it shows in more cells, it came back, or it ended.
News = Literal["new", "spread", "flapping", "gone"]


@dataclass
class Example:
    """Enough of one cell to show a change long after that night's results are gone."""

    case: str
    mode: Mode
    stops: list[str] = field(default_factory=list)
    wanted: str | None = None
    wanted_finish: str | None = None
    got: str | None = None
    finish: str | None = None
    detail: str = ""
    bare_stop: bool = False


@dataclass(frozen=True)
class Tracked(Change):
    """A change from the baseline, as one night left it."""

    cells: list[str] = field(default_factory=list)  # by key
    # An unseen change had no verdict tonight. One that is gone or accepted ended tonight, and so
    # did one that lapsed, which means that its cells run no more.
    state: Literal["seen", "unseen", "gone", "accepted", "lapsed"] = "seen"
    news: News | None = None
    flaps: bool = False
    example: Example | None = None  # kept only on a night with news, so that the file stays small

    @property
    def id(self) -> tuple[KindName, str, str]:
        return self.kind, self.name, self.now

    @property
    def is_open(self) -> bool:
        return self.state in ("seen", "unseen")


@dataclass
class Night:
    at: str
    status: Status
    exit: int  # the rating's, or 2 from the third unmeasured night in a row
    served_model: str | None = None
    served_fingerprint: str | None = None
    version: str | None = None
    requests: int = 0
    tokens: int = 0
    compared: int = 0
    problem: str = ""  # why too little was measured
    changes: list[Tracked] = field(default_factory=list)
    unjudged: list[str] = field(default_factory=list)  # kept only while a change is seen
    unsent: bool = False  # an alert of this night or an earlier one has yet to be delivered

    @property
    def measured(self) -> bool:
        return self.status not in ("unmeasured", "broken")

    def record_of(self, change: Tracked) -> Tracked | None:
        return next((each for each in self.changes if each.id == change.id), None)


def outage(nights: Sequence[Night]) -> list[Night]:
    """The unmeasured nights at the end, oldest first."""
    return [*takewhile(lambda night: not night.measured, reversed(nights))][::-1]


def first_seen(nights: Sequence[Night], change: Tracked) -> int:
    """The index of the night on which a change of the last night began."""
    first = len(nights) - 1
    for index in reversed(range(len(nights))):
        if record := nights[index].record_of(change):
            first = index
            if record.news == "new":
                break
    return first


def last_good(nights: Sequence[Night], change: Tracked) -> Night | None:
    """The last night that was measured before a change of the last night began."""
    return next((n for n in reversed(nights[: first_seen(nights, change)]) if n.measured), None)


def outage_turns_red(nights: Sequence[Night]) -> bool:
    """Whether the last night is the first of its outage to exit 2."""
    return [night.exit for night in outage(nights)].count(2) == 1 and nights[-1].exit == 2


def recovers(nights: Sequence[Night]) -> bool:
    """Whether the last night is green after an outage that was announced."""
    return nights[-1].status == "ok" and any(night.exit == 2 for night in outage(nights[:-1]))


def has_news(nights: Sequence[Night]) -> bool:
    """Whether the last night calls for an alert."""
    return any(c.news for c in nights[-1].changes) or outage_turns_red(nights) or recovers(nights)


def unsent_alerts(nights: Sequence[Night]) -> list[int]:
    """The indices of the nights whose alerts have yet to be delivered."""
    waiting = takewhile(lambda index: nights[index].unsent, reversed(range(len(nights))))
    return [index for index in sorted(waiting) if has_news(nights[: index + 1])]
