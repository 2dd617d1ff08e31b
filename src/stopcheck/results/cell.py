"""A cell: one case on one backend in one mode, with all that a report needs to explain it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from stopcheck.evidence.exchange import Request, Signature
from stopcheck.results.recurrence import Recurrence
from stopcheck.spec.findings import sentence
from stopcheck.spec.reasons import Why
from stopcheck.spec.terms import SETTLED, Mode, Verdict, Way, cell_key

REFERENCE_SERVER = "the reference server"
_WHY = {why.value: why for why in Why}


class Source(NamedTuple):
    """Where the cell comes from. Only cells of the same case, run alike, can be compared."""

    fingerprint: str = ""
    way: Way | None = None
    samples: int = 0
    follow_up: bool = False  # not selected: the run added it to explain a deviation
    shipped: bool = False  # the case comes with stopcheck
    release: int = 0  # of the stopcheck that judged it


class Asked(NamedTuple):
    stops: Sequence[str] = ()
    bare_stop: bool = False  # the stop was sent as one string, and not in a list
    max_tokens: int | None = None
    told: str | None = None  # behind a layer, how the reference server was asked to misbehave
    request: Request | None = None
    snippet: str = ""  # shell lines that repeat a request which curl cannot


class Written(NamedTuple):
    """What the model writes if nothing stops it."""

    tokens: Sequence[str] = ()
    byte_tokens: Sequence[int] = ()  # which tokens are bytes, shown as <e6 97>
    match: Sequence[int] | None = None  # start and end, in characters of the joined tokens
    control_text: str | None = None


class Wanted(NamedTuple):
    """What a sound backend returns. Any of the texts and of the finishes will do."""

    texts: Sequence[str] = ()
    finishes: Sequence[str] = ()
    right_finishes: Sequence[str] = ()  # the finishes, in the backend's words
    missing_terminator: str | None = None


class Got(NamedTuple):
    """The reply. Of several choices, this is the first."""

    text: str | None = None
    finish: str | None = None
    deltas: Sequence[str] = ()
    reasoning: str | None = None
    arguments: str | None = None
    later_finishes: Sequence[str] = ()  # any that followed a stream's first
    named_stop: str | None = None
    logprobs: int | None = None  # how many tokens were given one
    billed_tokens: int | None = None
    produced_tokens: int | None = None
    status: int | None = None
    raw: str | None = None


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
    at: str = REFERENCE_SERVER  # or the piece of a stack that it reached


@dataclass
class Trial:
    """What came of changing one thing at a time in a failing cell, by the conditions' codes."""

    cleared: list[str] = field(default_factory=list)
    remained: list[str] = field(default_factory=list)
    untried: list[str] = field(default_factory=list)  # the cell meets these too
    without_stops: bool | None = None  # whether the control has the finding too, if it can tell
    at_last_token: bool = False  # no token follows the match


class Diagnosis(NamedTuple):
    """When, how often and where each finding happens. The mappings are by finding."""

    trials: Mapping[str, Trial] = {}
    intermittent: Mapping[str, float] = {}  # the share of replies, once it is proven
    recurrence: Mapping[str, Recurrence] = {}
    owners: Mapping[str, str] = {}  # in a stack, the provider that has it
    blame: str | None = None  # of those, the one at which things first went wrong

    def trial(self, finding: str) -> Trial:
        return self.trials.get(finding) or Trial()


@dataclass(slots=True)  # a report may hold a hundred thousand
class Cell:
    case: str
    column: str
    mode: Mode
    verdict: Verdict
    findings: list[str] = field(default_factory=list)
    variant: str | None = None
    answers: dict[str, str] = field(default_factory=dict)  # by question
    detail: str = ""  # why it has its verdict, beyond what its findings say
    reason_code: str = ""  # names the kind of that detail

    source: Source = Source()
    asked: Asked = Asked()
    written: Written = Written()
    wanted: Wanted = Wanted()
    got: Got = Got()
    upstream: Sequence[Upstream] = ()
    diagnosis: Diagnosis = Diagnosis()

    @property
    def key(self) -> str:
        return cell_key(self.case, self.mode)

    @property
    def signature(self) -> Signature:
        return Signature(self.verdict, tuple(sorted(self.findings)), self.variant)

    @property
    def is_lost(self) -> bool:
        """Whether it should have been measured, and was not."""
        why = _WHY.get(self.reason_code)
        return self.verdict == "error" or (why is not None and why.lost)

    @property
    def gist(self) -> str:
        """Its reason in a few words, for a tally."""
        why = _WHY.get(self.reason_code)
        return why.gist if why else self.verdict

    @property
    def reason(self) -> str:
        return "; ".join(filter(None, [*map(sentence, self.findings), self.detail]))


def settled(cells: Iterable[Cell]) -> list[Cell]:
    return [cell for cell in cells if cell.verdict in SETTLED]
