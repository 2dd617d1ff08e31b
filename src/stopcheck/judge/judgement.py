"""What one sample, or all the samples of a cell, came to."""

from dataclasses import dataclass, field
from typing import Self

from stopcheck.evidence.exchange import Sample, Signature
from stopcheck.judge.oracle import Oracle
from stopcheck.spec.findings import Proof, finding
from stopcheck.spec.reasons import NotRun, Reason
from stopcheck.spec.terms import Verdict


@dataclass
class Judgement:
    verdict: Verdict
    reason: Reason | str | None = None
    findings: tuple[str, ...] = ()
    variant: str | None = None
    answers: dict[str, str] = field(default_factory=dict)
    certain: bool = False  # no rewording by the model could have caused it
    follows_rule: bool = True
    sample: Sample | None = None
    oracle: Oracle | None = None

    @classmethod
    def of(cls, not_run: NotRun) -> Self:
        return cls(not_run.verdict, not_run.reason)

    @property
    def signature(self) -> Signature:
        return Signature(self.verdict, self.findings, self.variant)

    def needs(self, proof: Proof) -> bool:
        return any(finding(name).proof is proof for name in self.findings)

    @property
    def is_crash(self) -> bool:
        return self.needs(Proof.STEADY_BACKEND)
