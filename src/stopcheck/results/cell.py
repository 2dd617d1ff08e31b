"""A cell: one case on one backend in one mode, with all that a report needs to explain it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from stopcheck.evidence.exchange import Request, Signature
from stopcheck.results.recurrence import Recurrence
from stopcheck.spec.terms import SETTLED, Mode, Verdict, Way, cell_key


@dataclass
class Upstream:
    """One request that a layer sent on, and the reply to it."""

    request: Request | None = None
    status: int | None = None
    raw: str | None = None
    stops: list[str] | str | None = None  # as they stood in the request
    limit: int | None = None
    text: str | None = None
    finish: str | None = None
    at: str = "the reference server"  # or the piece of a stack that it reached


@dataclass
class Trial:
    """What came of changing one thing at a time in a failing cell, by the conditions' codes."""

    cleared: list[str] = field(default_factory=list)
    remained: list[str] = field(default_factory=list)
    untried: list[str] = field(default_factory=list)  # the cell meets these too
    without_stops: bool | None = None  # whether the control has the finding too, if it can tell
    at_last_token: bool = False  # no token follows the match


@dataclass(slots=True)  # a report may hold a hundred thousand
class Cell:
    """One case on one provider in one mode."""

    case: str
    column: str
    mode: Mode
    verdict: Verdict
    findings: list[str] = field(default_factory=list)
    text: str | None = None
    finish: str | None = None
    variant: str | None = None
    reason: str = ""
    fingerprint: str = ""
    way: Way | None = None
    answers: dict[str, str] = field(default_factory=dict)
    samples: int = 0
    stops: list[str] = field(default_factory=list)
    max_tokens: int | None = None
    tokens: list[str] = field(default_factory=list)
    match: list[int] | None = None  # start and end, in characters of the joined tokens
    wanted: list[str] = field(default_factory=list)
    wanted_finish: list[str] = field(default_factory=list)
    control_text: str | None = None
    deltas: list[str] = field(default_factory=list)
    reasoning: str | None = None
    arguments: str | None = None
    billed_tokens: int | None = None
    produced_tokens: int | None = None
    request: Request | None = None
    status: int | None = None
    raw: str | None = None
    reason_code: str = ""  # names the kind of reason. Older results files have none
    upstream: list[Upstream] = field(default_factory=list)
    snippet: str = ""  # lines of code that reproduce a library's cell
    follow_up: bool = False  # not selected: the run added it to explain a deviation
    shipped: bool = False  # the case comes with stopcheck
    release: int = 0  # of the stopcheck that judged it. Files of 0.1 and 0.2 do not say
    byte_tokens: list[int] = field(default_factory=list)  # which tokens are bytes, as <e6 97>
    right_finishes: list[str] = field(default_factory=list)  # wanted_finish, in the backend's words
    later_finishes: list[str] = field(default_factory=list)  # any that followed a stream's first
    named_stop: str | None = None
    logprobs: int | None = None  # how many tokens were given one
    missing_terminator: str | None = None
    trials: dict[str, Trial] = field(default_factory=dict)  # by finding
    bare_stop: bool = False  # the stop was sent as one string, and not in a list
    intermittent: dict[str, float] = field(default_factory=dict)  # the share of replies, by finding
    recurrence: dict[str, Recurrence] = field(default_factory=dict)  # by finding
    blame: str | None = None  # in a stack, the provider at which things first went wrong
    owners: dict[str, str] = field(default_factory=dict)  # the same, for each finding

    @property
    def signature(self) -> Signature:
        return Signature(self.verdict, tuple(sorted(self.findings)), self.variant)

    @property
    def key(self) -> str:
        return cell_key(self.case, self.mode)


def settled(cells: Iterable[Cell]) -> list[Cell]:
    return [cell for cell in cells if cell.verdict in SETTLED]
