"""What one sample, or all the samples of a cell, came to."""

from dataclasses import dataclass, field
from typing import Self

from stopcheck.evidence.exchange import Sample, Signature
from stopcheck.judge.oracle import Oracle
from stopcheck.spec.findings import Proof, finding
from stopcheck.spec.reasons import NotRun, Reason, Why
from stopcheck.spec.terms import Verdict


@dataclass
class Judgement:
    verdict: Verdict
    reason: Reason | None = None
    findings: tuple[str, ...] = ()
    variant: str | None = None
    answers: dict[str, str] = field(default_factory=dict)
    certain: bool = False  # no rewording by the model could have caused it
    repeated: bool = False  # it rests on a request that was already tried several times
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

    def is_for(self, why: Why) -> bool:
        return self.reason is not None and self.reason.code is why

    @property
    def control_text(self) -> str | None:
        return self.sample.control.text_so_far if self.sample and self.sample.control else None

    @property
    def model_is_steady(self) -> bool:
        """Whether the reply has the control's wording, as far as it goes."""
        reply = self.sample.reply if self.sample else None
        return bool(
            reply and reply.reply and (self.control_text or "").startswith(reply.text_so_far)
        )
