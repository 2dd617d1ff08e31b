"""How a cell can differ from what it was. All that is known of a kind of change is its record."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from stopcheck.evidence.exchange import Signature
from stopcheck.results.cell import Cell
from stopcheck.spec.findings import Effect, effects, finding, severity_rank
from stopcheck.spec.questions import hides, question
from stopcheck.spec.terms import JUDGED

KindName = Literal[
    "fault", "rise", "fix", "variant", "uncovered", "replaced", "hidden", "text", "failure"
]


class Kind(NamedTuple):
    heading: str
    opening: str = ""  # of its sentence, where that is about a finding
    is_worse: bool = True
    # A change keeps its identity from night to night, whichever other faults come and go.
    tracked_as: KindName | None = None
    is_of_old_side: bool = False  # its finding is the old cell's, and the new one lacks it


# In the order of reports.
KINDS: dict[KindName, Kind] = {
    "fault": Kind("regression", "New:"),
    "rise": Kind("rise", "In clearly more replies than was accepted,"),
    "fix": Kind("fix", "Fixed:", is_worse=False, is_of_old_side=True),
    "variant": Kind("variant", is_worse=False),
    "uncovered": Kind("uncovered", "With another fault gone, it shows that", tracked_as="fault"),
    "replaced": Kind(
        "replaced",
        "Another fault has taken the place of this one:",
        tracked_as="hidden",
        is_of_old_side=True,
    ),
    "hidden": Kind("hidden", "Another fault now hides whether", is_of_old_side=True),
    "text": Kind("text", is_worse=False),
    "failure": Kind("failure", "With no verdict before,", tracked_as="fault"),
}
SUPPORTED = "supported"
UNSUPPORTED = "unsupported"


@dataclass(frozen=True)
class Change:
    """One way in which cells differ from what they were, however many show it."""

    kind: KindName
    # A finding. For a variant it is the question or case, or "" if support came or went.
    # For a text it is a verb, which `now` completes.
    name: str = ""
    was: str = ""  # only for a variant
    now: str = ""

    @property
    def is_of_finding(self) -> bool:
        return not self.now

    @property
    def rank(self) -> tuple[int, int]:
        """The worst first."""
        severity = severity_rank(finding(self.name).severity) if self.is_of_finding else 0
        return [*KINDS].index(self.kind), severity


def changes_in(was: Signature, now: Cell) -> Iterator[Change]:
    """Of the verdict, the findings and the variant."""
    if (was.verdict in JUDGED) != (now.verdict in JUDGED):
        yield Change("variant", "", _support(was), _support(now.signature))
        return
    came = [name for name in now.findings if name not in was.findings]
    went = [name for name in was.findings if name not in now.findings]
    for name in came:
        was_masked = any(_masks(other, name) for other in went)
        yield Change("uncovered" if was_masked else "fault", name)
    for name in went:
        yield Change(fate(name, came), name)
    if was.variant != now.variant and not _explains_variant([*came, *went], was, now):
        topic = _question(now) or now.case
        yield Change("variant", topic, was.variant or was.verdict, now.variant or now.verdict)
    elif was.verdict != now.verdict and not (came or went):
        yield Change("variant", now.case, was.verdict, now.verdict)


def fate(name: str, came: Collection[str]) -> KindName:
    """Of a finding that a cell has lost. It is fixed only if no new one stands in its place."""
    if any(_masks(other, name) for other in came):
        return "hidden"
    has_equal = any(finding(other).severity == finding(name).severity for other in came)
    return "replaced" if has_equal or hides(came, name) else "fix"


def _explains_variant(findings: Collection[str], was: Signature, now: Cell) -> bool:
    """A finding can take a cell's variant, or turn it into another. Then that is the change."""
    if effects(findings) - {Effect.BESIDE_TEXT}:
        return True
    return bool(findings) and not (was.variant and now.variant)


def _masks(other: str, name: str) -> bool:
    """Two findings that each rule out the other are rivals, and neither masks the other."""
    return _rules_out(other, name) and not _rules_out(name, other)


def _rules_out(other: str, name: str) -> bool:
    """Whether `other` leaves open a question that the named finding would answer."""
    if finding(other).effect is Effect.NO_REPLY:
        return True
    return any(question(asked).is_hidden_by(other) for asked in finding(name).questions)


def _support(signature: Signature) -> str:
    return SUPPORTED if signature.verdict in JUDGED else UNSUPPORTED


def _question(cell: Cell) -> str | None:
    """The question that the cell's variant answers."""
    named = (asked for asked, answer in cell.answers.items() if answer == cell.variant)
    return next((asked for asked in named if not question(asked).broken_by), None)
