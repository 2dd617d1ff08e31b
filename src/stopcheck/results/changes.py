"""How a cell differs from what it was: the findings that came and went, or another variant."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, get_args

from stopcheck.evidence.exchange import Signature
from stopcheck.spec.findings import Effect, finding, severity_rank
from stopcheck.spec.questions import hides, question
from stopcheck.spec.terms import JUDGED

if TYPE_CHECKING:
    from stopcheck.results.model import Cell

# In the order of reports. An uncovered fault shows now that another has gone.
Kind = Literal["fault", "fix", "variant", "uncovered", "replaced", "hidden"]


@dataclass(frozen=True)
class Change:
    """One way in which cells differ from what they were, however many show it."""

    kind: Kind
    name: str = ""  # a finding. For a variant, its question or case, or "" if support came or went
    was: str = ""  # only for a variant
    now: str = ""

    @property
    def rank(self) -> tuple[int, int]:
        """The worst first."""
        severity = 0 if self.now else severity_rank(finding(self.name).severity)
        return get_args(Kind).index(self.kind), severity


def changes_in(was: Signature, now: "Cell") -> Iterator[Change]:
    if (was.verdict in JUDGED) != (now.verdict in JUDGED):
        yield Change("variant", "", _support(was), _support(now.signature))
        return
    came = [name for name in now.findings if name not in was.findings]
    went = [name for name in was.findings if name not in now.findings]
    for name in came:
        masked = any(_masks(other, name) for other in went)
        yield Change("uncovered" if masked else "fault", name)
    for name in went:
        yield Change(fate(name, came), name)
    # A finding can leave a cell without its variant, and then the finding is the change.
    explained = (came or went) and not (was.variant and now.variant)
    if was.variant != now.variant and not explained:
        before, after = was.variant or was.verdict, now.variant or now.verdict
        yield Change("variant", _question(now) or now.case, before, after)
    elif was.verdict != now.verdict and not (came or went):
        yield Change("variant", now.case, was.verdict, now.verdict)


def fate(name: str, came: Collection[str]) -> Kind:
    """Of a finding that a cell has lost. It is fixed only if no new one stands in its place."""
    if any(_masks(other, name) for other in came):
        return "hidden"
    alike = any(finding(other).severity == finding(name).severity for other in came)
    return "replaced" if alike or hides(came, name) else "fix"


def _masks(other: str, name: str) -> bool:
    """Two findings that each rule out the other are rivals, and neither masks the other."""
    return _rules_out(other, name) and not _rules_out(name, other)


def _rules_out(other: str, name: str) -> bool:
    """Whether `other` leaves open a question that the named finding would answer."""
    if finding(other).effect is Effect.NO_REPLY:
        return True
    return any(question(asked).is_hidden_by(other) for asked in finding(name).questions)


def _support(signature: Signature) -> str:
    return "supported" if signature.verdict in JUDGED else "unsupported"


def _question(cell: "Cell") -> str | None:
    """The question that the cell's variant answers."""
    named = (asked for asked, answer in cell.answers.items() if answer == cell.variant)
    return next((asked for asked in named if not question(asked).broken_by), None)
