"""The verdict on one attempt: a control, and the reply to the same request with stops."""

from dataclasses import dataclass, replace
from functools import cached_property

from stopcheck.base.visible import quoted
from stopcheck.config.providers import Provider
from stopcheck.evidence.exchange import Evidence, Exchange, Sample, Trouble
from stopcheck.judge import delivery
from stopcheck.judge.choice import Reading, read
from stopcheck.judge.control_text import from_control
from stopcheck.judge.judgement import Judgement
from stopcheck.judge.known_text import from_script
from stopcheck.judge.oracle import Oracle, excerpt
from stopcheck.judge.text import diagnose, surviving_stop
from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.base import Choice, Reply
from stopcheck.spec import questions
from stopcheck.spec.cases import Case
from stopcheck.spec.findings import Proof
from stopcheck.spec.observers import Output
from stopcheck.spec.reasons import NotRun, Reason, Why
from stopcheck.spec.terms import Mode, Verdict

_CRASHES = {"server": "server-error", "cut": "stream-cut"}


@dataclass(frozen=True)
class Judge:
    """Judges the samples of one cell."""

    case: Case
    mode: Mode
    provider: Provider
    evidence: Evidence

    @cached_property
    def meanings(self) -> delivery.Meanings:
        return self.provider.meanings(self.mode)

    def oracle(self, control: Exchange, stops: tuple[str, ...]) -> Oracle | NotRun:
        """What the model would have written, if the control meets the case's precondition."""
        outcome = control.outcome
        if isinstance(outcome, Trouble):
            return self._without_control(outcome)
        if self.evidence.way == "scripted":
            return from_script(self.case, outcome)
        return from_control(
            self.case, stops, outcome, self.meanings.get(outcome.first.finish or "")
        )

    def _without_control(self, trouble: Trouble) -> NotRun:
        extras = self.case.features - {"reasoning"}
        if trouble.cause == "refused" and extras:
            return NotRun("unsupported", Why.CONTROL_REFUSED(message=trouble.message))
        of_script = self.evidence.way == "scripted" and trouble.cause == "server" and not extras
        why = Why.SCRIPT_FAILED if of_script else Why.CONTROL_FAILED
        return NotRun("error", why(message=trouble.message))

    def judge(self, sample: Sample) -> Judgement:
        judgement = self._judge(sample)
        judgement.sample = sample
        return judgement

    def _judge(self, sample: Sample) -> Judgement:
        if sample.control is None:
            refusal = sample.reply.trouble if sample.reply else None
            reason = Why.TAKES_NO_STOP(message=refusal.message if refusal else "")
            return Judgement("unsupported", reason, certain=True)
        oracle = self.oracle(sample.control, sample.stops)
        if isinstance(oracle, NotRun):
            return Judgement.of(oracle)
        if sample.reply is None:
            return Judgement("inconclusive", Why.REPLY_MISSING())
        outcome = sample.reply.outcome
        if isinstance(outcome, Trouble):
            judgement = self._without_reply(outcome, sample.stops)
        elif trouble := next(filter(None, (other.trouble for other in sample.alongside)), None):
            judgement = Judgement("error", Why.ALONGSIDE_FAILED(message=trouble.message))
        else:
            judgement = self._with_reply(oracle, outcome, sample)
        judgement.oracle = oracle
        return judgement

    def _without_reply(self, trouble: Trouble, stops: tuple[str, ...]) -> Judgement:
        said = Why.REQUEST_FAILED(message=trouble.message)
        if trouble.cause in _CRASHES:
            return Judgement("fail", said, (_CRASHES[trouble.cause],))
        if trouble.cause != "refused":
            return Judgement("error", said)
        for name, outcome in self.case.spec.variants.items():
            if outcome.refused:
                refusal = Reading(variant=name, follows_rule=False)
                return replace(self._concluded(refusal, [], said), certain=True)
        if isinstance(self.case.spec.stop, list) and _are_ordinary(stops):
            return Judgement("fail", said, ("stop-refused",), certain=True)
        return Judgement("unsupported", Why.STOPS_REFUSED(message=trouble.message), certain=True)

    def _with_reply(self, oracle: Oracle, reply: Reply, sample: Sample) -> Judgement:
        if self.meanings.get(reply.first.finish or "") == ():
            return Judgement(
                "inconclusive", Why.INTERRUPTED(role="reply", finish=reply.first.finish)
            )
        if doubt := oracle.doubt(reply):
            return Judgement.of(doubt)
        choices = list(reply.choices.values()) or [reply.first]
        readings = [read(oracle, choice, self.evidence.trims) for choice in choices]
        if any(oracle.is_rewording(each.findings) for each in readings):
            return Judgement("inconclusive", Why.REWORDED(wrote=excerpt(reply)))
        reading = readings[0]
        reason = self._observe(oracle, reply, reading)
        if isinstance(reason, NotRun):
            return Judgement.of(reason)

        protocol = PROTOCOLS[self.provider.protocol]
        findings = delivery.integrity_findings(reply, protocol, stream=self.mode == "stream")
        for choice, each in zip(choices, readings, strict=True):
            findings += each.findings + self._ending_findings(oracle, choice, each)
        if len(choices) < self.case.spec.choices:
            findings.append("choice-missing")
        for stops, other in zip(self.case.spec.alongside, sample.alongside, strict=False):
            rule, text = (
                oracle.rule_for(tuple(stops)),
                (other.reply or Reply()).first.text,
            )
            if wrong := diagnose(rule, text, self.evidence.trims):
                findings += wrong
                wanted = f"a request alongside wanted {quoted(rule.text)} and got {quoted(text)}"
                reason = Why.DETAIL(text=wanted)

        reading.findings = findings
        judgement = self._concluded(reading, self._asked(oracle, reading), reason)
        judgement.certain = judgement.needs(Proof.STOP_IN_TEXT) and bool(
            surviving_stop(reply.first.text, oracle.rule.stops)
        )
        return judgement

    def _observe(self, oracle: Oracle, reply: Reply, reading: Reading) -> Reason | NotRun | None:
        """Let the question's observer name the variant, if the text leaves it something to see."""
        question = self.case.question
        visible = reading.cut_in_place if question.about_start else reading.stopped_in_place
        if not (question.observer and visible):
            return None
        seen = question.observer(oracle.rule, _output(reply), _output(oracle.control))
        if isinstance(seen, NotRun):
            return None if reading.findings else seen
        reading.variant = seen.variant
        reading.findings += [seen.finding] if seen.finding else []
        return Why.DETAIL(text=seen.detail) if seen.detail else None

    def _ending_findings(self, oracle: Oracle, choice: Choice, reading: Reading) -> list[str]:
        rule = oracle.rule
        findings = delivery.finish_findings(choice, self.meanings, reading.finishes)
        if reading.findings or reading.finishes != rule.finishes or self.case.options:
            return findings
        starts = {match.start for match in rule.matches}
        winners = [match.stop for match in rule.completed if match.start in starts]
        named = rule.stops if self.case.question.names_any_stop else winners
        return findings + delivery.naming_findings(choice, PROTOCOLS[self.provider.protocol], named)

    def _asked(self, oracle: Oracle, reading: Reading) -> list[str]:
        """The yes-or-no questions that this exchange really put to the backend."""
        by_rule = not self.case.options and self.case.question.stop_in in (None, "thinks")
        plain, stream = reading.follows_rule and by_rule, self.mode == "stream"
        return questions.asked_in(
            questions.Situation(oracle.rule, stream, plain, bool(reading.finishes))
        )

    def _concluded(self, reading: Reading, asked: list[str], reason: Reason | None) -> Judgement:
        question, findings, variant = self.case.question, set(reading.findings), reading.variant
        answers = questions.answers(asked, findings)
        if variant and variant in question.failures:
            findings.add(question.failures[variant])
            answers |= {"stop-found": "no", question.id: f"<{len(self.case.stops)}"}
            variant = None
        elif variant and question.id:
            answers[question.id] = variant
            promise = self.provider.contract.get(question.id)
            broken = promise is not None and promise.answer != variant
            if question.counts_stops:
                count, taken = len(self.case.stops), reading.follows_rule
                answers[question.id] = str(count) if taken else f"<{count}"
                broken = promise is not None and not taken and count <= int(promise.answer)
            if promise and broken:
                findings.add("contract-broken")
                text = f"documented as {promise.answer} ({promise.source}), measured {variant}"
                reason = Why.DETAIL(text=text)
        verdict: Verdict = "fail" if findings else "observed" if variant else "pass"
        ordered = tuple(sorted(findings))
        return Judgement(verdict, reason, ordered, variant, answers, False, reading.follows_rule)


def _are_ordinary(stops: tuple[str, ...]) -> bool:
    """Whether every API that takes stops at all has to take these."""
    return len(set(stops)) == len(stops) <= 4 and all(
        stop.strip() and len(stop) <= 32 and stop.replace("\n", "").isprintable() for stop in stops
    )


def answer_tokens(reply: Reply) -> int | None:
    if not reply.billed or (reply.thought and not reply.reasoning_tokens):
        return None
    return reply.billed - (reply.reasoning_tokens or 0)


def _output(reply: Reply) -> Output:
    first = reply.first
    return Output(
        first.deltas,
        first.finish,
        first.named_stop,
        answer_tokens(reply),
        first.logprobs,
        first.ragged_logprobs,
    )
