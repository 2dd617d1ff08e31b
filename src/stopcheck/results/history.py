"""What is remembered of a column's nights. Results carry it, so that reports can draw it."""

from dataclasses import dataclass, field
from typing import Literal

from stopcheck.spec.terms import Mode

# A finding that is new, one that is gone, one that another now hides, or another sound behaviour.
Kind = Literal["fault", "fix", "hidden", "variant"]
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
    reason: str = ""


@dataclass
class Change:
    """One way in which a night differs from the baseline, however many cells show it."""

    kind: Kind
    name: str  # the finding, or for a variant "before → after"
    cells: list[str] = field(default_factory=list)  # by key
    # unseen: its cells had no verdict tonight. gone and accepted: it ended tonight.
    state: Literal["seen", "unseen", "gone", "accepted"] = "seen"
    news: News | None = None
    flaps: bool = False
    example: Example | None = None  # kept only on a night with news, so that the file stays small

    @property
    def id(self) -> tuple[Kind, str]:
        return self.kind, self.name

    @property
    def is_open(self) -> bool:
        return self.state in ("seen", "unseen")


@dataclass
class Night:
    at: str
    status: Literal["ok", "changed", "failed", "unmeasured", "broken"]
    exit: int  # the rating's, or 2 from the third unmeasured night in a row
    served_model: str | None = None
    served_fingerprint: str | None = None
    requests: int = 0
    tokens: int = 0
    compared: int = 0
    problem: str = ""  # why too little was measured
    changes: list[Change] = field(default_factory=list)
    unjudged: list[str] = field(default_factory=list)  # kept only while a change is seen
    unsent: bool = False  # an alert of this night or an earlier one has yet to be delivered

    @property
    def measured(self) -> bool:
        return self.status not in ("unmeasured", "broken")
