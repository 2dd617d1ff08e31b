"""The verdict on one attempt: a reply, and the control that shows what the model was writing."""

from dataclasses import dataclass, replace

from stopcheck.base.visible import quoted_list
from stopcheck.config.providers import Provider
from stopcheck.evidence.exchange import Evidence, Exchange, Sample, Trouble
from stopcheck.judge import damaged_control, expected, precondition, turn_end, witness
from stopcheck.judge.control_text import why_inexact
from stopcheck.judge.judgement import Judgement
from stopcheck.judge.known_text import KnownText, from_script
from stopcheck.judge.layers import trouble as layer_trouble
from stopcheck.judge.layers import upstream
from stopcheck.judge.oracle import Oracle
from stopcheck.judge.reading import Reading
from stopcheck.judge.reply import Checks
from stopcheck.judge.text import surviving_stop
from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.base import Reply
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import NotRun, Why
from stopcheck.spec.terms import Mode

_BREAKDOWNS = {"cut": "stream-cut", "server": "server-error"}


@dataclass(frozen=True)
class Judge:
    """Judges the samples of one cell."""

    case: Case
    mode: Mode
    provider: Provider
    evidence: Evidence

    @property
    def _checks(self) -> Checks:
        evidence = self.evidence
        known = frozenset(evidence.known.findings if evidence.known else evidence.backing)
        return Checks(self.case, self.mode, self.provider, evidence.trims, known)

    def judge(self, sample: Sample) -> Judgement:
        if self.provider.upstream or PROTOCOLS[self.provider.protocol].from_library:
            seen = upstream.with_upstreams_trouble(sample)
            told = layer_trouble.judge(self.case, self.mode, self.provider, seen)
            judgement = told or upstream.explained(self._judge(seen), seen, self._checks.meanings)
        else:
            judgement = self._judge(sample)
        judgement = replace(judgement, sample=sample)
        return expected.enforced(self.case, judgement, self._checks.meanings)

    def oracle(self, sample: Sample) -> Oracle | NotRun:
        """What the model would have written, if the sample meets the case's precondition."""
        if sample.control is None:
            return self._without_control(sample)
        outcome = sample.control.outcome
        if isinstance(outcome, Trouble):
            return self._failed_control(outcome)
        if self.evidence.way != "scripted":
            return precondition.from_control(self.case, sample, outcome, self._checks.meanings)
        oracle = from_script(self.case, outcome)
        unmet = isinstance(oracle, NotRun) and oracle.verdict == "inconclusive"
        behind = sample.control.far.reply if sample.control.far else None
        if unmet and behind and self.case.text.startswith(behind.first.text.rstrip("\ufffd")):
            # The model behind the layer did write the script, so the layer changed it.
            return KnownText(self.case, self.case.expectation, outcome)
        return oracle

    def may_blame(self, trouble: Trouble) -> bool:
        """An unreadable reply may be stopcheck's fault, unless it could read this one before."""
        return trouble.is_breakdown or (trouble.cause == "malformed" and bool(self.evidence.known))

    def _without_control(self, sample: Sample) -> Oracle | NotRun:
        outcome = sample.reply.outcome if sample.reply else None
        if outcome is None:
            return NotRun("inconclusive", Why.REPLY_MISSING())
        if isinstance(outcome, Reply):
            preamble = self.evidence.preamble
            stream = self.mode == "stream"
            return precondition.presumed(self.case, sample.stops, outcome, preamble, stream=stream)
        if outcome.cause != "refused":
            return NotRun("error", Why.REQUEST_FAILED(message=outcome.message))
        if refused := self.evidence.refused:
            reason = Why.STOPS_REFUSED(stops=quoted_list(refused), message=outcome.message)
            return NotRun("unsupported", reason)
        return NotRun("unsupported", Why.TAKES_NO_STOP(message=outcome.message))

    def _failed_control(self, trouble: Trouble) -> NotRun:
        extras = self.case.features - {"reasoning"}
        if trouble.cause == "refused" and extras:
            return NotRun("unsupported", Why.CONTROL_REFUSED(message=trouble.message))
        of_script = self.evidence.way == "scripted" and trouble.cause == "server" and not extras
        why = Why.SCRIPT_FAILED if of_script else Why.CONTROL_FAILED
        return NotRun("error", why(message=trouble.message))

    def _judge(self, sample: Sample) -> Judgement:
        if endless := turn_end.ignored(sample, self._checks.meanings):
            return endless
        oracle = self.oracle(sample)
        if isinstance(oracle, NotRun):
            return self._judge_without_oracle(oracle, sample)
        if unmet := why_inexact(oracle):
            # The slip may be the backend's. With no reply, the slip is all that there is to say.
            other = self._judge_without_oracle(unmet, replace(sample, reply=None))
            if other.findings or sample.reply is None:
                return other
        if sample.reply is None:
            return Judgement("inconclusive", Why.REPLY_MISSING())
        outcome = sample.reply.outcome
        if isinstance(outcome, Trouble):
            judgement = self._without_reply(outcome, sample.stops)
        elif trouble := next(filter(None, (other.trouble for other in sample.alongside)), None):
            judgement = Judgement("error", Why.ALONGSIDE_FAILED(message=trouble.message))
        else:
            judgement = self._checks.of_reply(oracle, outcome, sample)
        return replace(judgement, oracle=oracle)

    def _judge_without_oracle(self, unmet: NotRun, sample: Sample) -> Judgement:
        """What can be said although the control gives no oracle."""
        if sample.witnesses and not self.case.is_about_limit:
            other = replace(self, mode="stream" if sample.witnesses[0].stream else "whole")
            oracle = other.oracle(Sample(sample.witnesses[0], sample.stops))
            if (
                isinstance(oracle, Oracle)
                and not why_inexact(oracle)
                and (shown := witness.compare_with_control(oracle, sample))
            ):
                return shown
        if sample.bystander and sample.bystander.reply:
            return Judgement("fail", unmet.reason, ("fails-without-stop",))
        meanings = self._checks.meanings
        if unmet.verdict == "inconclusive" and (
            hidden_stop := witness.control_reports_a_stop(self.case, sample, meanings)
        ):
            return hidden_stop
        control = sample.control.reply if sample.control else None
        if (
            control
            and unmet.reason.code in (Why.CONTROL_LOST_TEXT, Why.OTHER_TOKENS)
            and (damaged := damaged_control.judge(self.case, control, self.provider))
        ):
            return damaged
        if unmet.reason.code is Why.UNMET and (name := self._surviving(sample.reply, sample.stops)):
            return Judgement("fail", findings=(name,), certain=True)
        return replace(Judgement.of(unmet), certain=sample.control is None)

    def _surviving(self, reply: Exchange | None, stops: tuple[str, ...]) -> str | None:
        """A whole stop in a plain reply is a fault, whatever the model meant to write."""
        if reply is None or reply.reply is None or self.case.features or self.case.spec.variants:
            return None
        return surviving_stop(reply.reply.first.text, stops)

    def _without_reply(self, trouble: Trouble, stops: tuple[str, ...]) -> Judgement:
        said = Why.REQUEST_FAILED(message=trouble.message)
        if self.may_blame(trouble):
            return Judgement("fail", said, (_BREAKDOWNS.get(trouble.cause, "no-reply"),))
        if trouble.cause != "refused":
            return Judgement("error", said)
        # A refusal is stored only once it has been seen to repeat, or could alarm nobody.
        for name, outcome in self.case.spec.variants.items():
            if outcome.refused:
                refusal = Reading(variant=name, follows_rule=False)
                return replace(self._checks.concluded(refusal, [], said), certain=True)
        if isinstance(self.case.spec.stop, list) and _are_ordinary(stops):
            return Judgement("fail", said, ("stop-refused",), certain=True)
        reason = Why.STOPS_REFUSED(stops="these stops", message=trouble.message)
        return Judgement("unsupported", reason, certain=True)


def _are_ordinary(stops: tuple[str, ...]) -> bool:
    """Whether every API that takes stops at all has to take these."""
    return len(set(stops)) == len(stops) <= 4 and all(
        stop.strip() and len(stop) <= 32 and stop.replace("\n", "").isprintable() for stop in stops
    )
