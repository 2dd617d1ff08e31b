"""What one sample, or all the samples of a cell, came to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from stopcheck.config.providers import Provider
from stopcheck.evidence.exchange import Evidence, Exchange, Sample, Signature
from stopcheck.judge.oracle import Oracle
from stopcheck.protocols.base import Choice
from stopcheck.results.cell import Trial
from stopcheck.spec.cases import Case
from stopcheck.spec.findings import Proof, Trait, finding, named
from stopcheck.spec.reasons import NotRun, Reason, Why
from stopcheck.spec.terms import Mode, Verdict, Way


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    reason: Reason | None = None
    findings: tuple[str, ...] = ()
    variant: str | None = None
    answers: Mapping[str, str] = field(default_factory=dict)
    certain: bool = False  # no rewording by the model could have caused it
    repeated: bool = False  # it rests on a request that was already tried several times
    follows_rule: bool = True
    intermittent: Mapping[str, float] = field(default_factory=dict)  # shares, by finding
    sample: Sample | None = None
    oracle: Oracle | None = None
    # What the sample comes to if it differs from its control only by the model's own wording.
    if_reworded: "Judgement | None" = None

    @classmethod
    def of(cls, not_run: NotRun) -> Self:
        return cls(not_run.verdict, not_run.reason)

    @property
    def signature(self) -> Signature:
        return Signature(self.verdict, self.findings, self.variant)

    def has(self, trait: Trait) -> bool:
        return not named(trait).isdisjoint(self.findings)

    def needs(self, proof: Proof) -> bool:
        return any(finding(name).proof is proof for name in self.findings)

    @property
    def is_crash(self) -> bool:
        return self.needs(Proof.STEADY_BACKEND)

    @property
    def backend_was_up(self) -> bool:
        """Whether the request beside a crash succeeded on its first try."""
        other = (self.sample.bystander or self.sample.control) if self.sample else None
        return other is None or other.tries == 1

    def is_for(self, why: Why) -> bool:
        return self.reason is not None and self.reason.code is why

    @property
    def stops(self) -> tuple[str, ...]:
        return self.sample.stops if self.sample else ()

    @property
    def with_stops(self) -> Exchange | None:
        return self.sample.reply if self.sample else None

    @property
    def exchange(self) -> Exchange | None:
        """The one that was judged: the request with stops, or the control if none was sent."""
        return (self.sample.reply or self.sample.control) if self.sample else None

    @property
    def choice(self) -> Choice | None:
        return self.exchange.reply.first if self.exchange and self.exchange.reply else None

    @property
    def text(self) -> str | None:
        return self.choice.text if self.choice else None

    @property
    def control_text(self) -> str | None:
        return self.sample.control.text_so_far if self.sample and self.sample.control else None

    @property
    def model_is_steady(self) -> bool:
        """Whether the reply has the control's wording, as far as it goes."""
        exchange = self.with_stops
        if exchange is None or exchange.reply is None:
            return False
        return (self.control_text or "").startswith(exchange.text_so_far)


@dataclass(frozen=True)
class Judged:
    """One cell on its way through the stages."""

    case: Case
    mode: Mode
    provider: Provider
    judgement: Judgement
    evidence: Evidence | None = None
    samples: tuple[Judgement, ...] = ()
    trials: Mapping[str, Trial] = field(default_factory=dict)  # by finding
    owners: Mapping[str, int] = field(default_factory=dict)  # by finding, a place in the stack

    @property
    def way(self) -> Way | None:
        return self.evidence.way if self.evidence else None

    @property
    def known(self) -> Signature | None:
        """What its baseline had when it was sampled."""
        return self.evidence.known if self.evidence else None

    def revised(self, **changes: Any) -> Self:
        return replace(self, judgement=replace(self.judgement, **changes))
