"""The verdict on one attempt: a control, and the reply to the same request with stops."""

from dataclasses import dataclass, field, replace

from stopcheck.base.visible import quoted, shortened
from stopcheck.config.providers import Provider
from stopcheck.evidence.exchange import Evidence, Exchange, NotRun, Sample, Signature, Trouble
from stopcheck.judge import delivery
from stopcheck.judge.choice import CUT_IN_PLACE, STOPPED_IN_PLACE, Reading, read
from stopcheck.judge.observers import OBSERVE
from stopcheck.judge.oracle import Oracle, from_control, from_script
from stopcheck.judge.text import diagnose, surviving_stop
from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.base import Reply
from stopcheck.spec import questions
from stopcheck.spec.cases import Case
from stopcheck.spec.findings import sentence
from stopcheck.spec.terms import Mode, Verdict

CRASHES = {"server": "server-error", "cut": "stream-cut"}


@dataclass
class Judgement:
    verdict: Verdict
    reason: str = ""
    findings: tuple[str, ...] = ()
    variant: str | None = None
    answers: dict[str, str] = field(default_factory=dict)
    certain: bool = False  # no rewording by the model could have caused it
    follows_rule: bool = True
    sample: Sample | None = None
    oracle: Oracle | None = None

    @property
    def signature(self) -> Signature:
        return Signature(self.verdict, self.findings, self.variant)


@dataclass(frozen=True)
class Judge:
    """Judges the samples of one cell."""

    case: Case
    mode: Mode
    provider: Provider
    evidence: Evidence

    def oracle(self, control: Exchange, stops: tuple[str, ...]) -> Oracle | NotRun:
        """Whether the control meets the precondition."""
        outcome, spec = control.outcome, self.case.spec
        if isinstance(outcome, Trouble):
            extras = (
                spec.calls or spec.json_output or spec.choices > 1 or spec.observe == "logprobs"
            )
            if outcome.cause == "refused" and extras:
                return NotRun("unsupported", f"refused even without stops: {outcome.message}")
            scripted = self.evidence.way == "scripted" and outcome.cause == "server" and not extras
            hint = (
                " (if the served model lacks these tokens, rebuild the model)" if scripted else ""
            )
            return NotRun("error", f"the control failed: {outcome.message}{hint}")
        if self.evidence.way == "scripted":
            return from_script(self.case, outcome)
        ending = self.provider.meanings(self.mode).get(outcome.first.finish or "")
        return from_control(self.case, stops, outcome, ending)

    def judge(self, sample: Sample) -> Judgement:
        judgement = self._judge(sample)
        judgement.sample = sample
        return judgement

    def _judge(self, sample: Sample) -> Judgement:
        if sample.control is None:
            refusal = sample.reply.trouble if sample.reply else None
            message = refusal.message if refusal else ""
            return Judgement(
                "unsupported", f"the model takes no stop at all: {message}", certain=True
            )
        oracle = self.oracle(sample.control, sample.stops)
        if isinstance(oracle, NotRun):
            return Judgement(*oracle)
        if sample.reply is None:
            return Judgement("inconclusive", "no request with stops was made")
        outcome = sample.reply.outcome
        if isinstance(outcome, Trouble):
            judgement = self._without_reply(outcome, sample.stops)
        elif trouble := next(filter(None, (other.trouble for other in sample.alongside)), None):
            judgement = Judgement("error", f"a request alongside failed: {trouble.message}")
        else:
            judgement = self._with_reply(oracle, outcome, sample)
        judgement.oracle = oracle
        return judgement

    def _without_reply(self, trouble: Trouble, stops: tuple[str, ...]) -> Judgement:
        if trouble.cause in CRASHES:
            return Judgement("fail", trouble.message, (CRASHES[trouble.cause],))
        if trouble.cause != "refused":
            return Judgement("error", trouble.message)
        for name, outcome in self.case.spec.variants.items():
            if outcome.refused:
                refusal = Reading(variant=name, follows_rule=False)
                return replace(self._concluded(refusal, [], trouble.message), certain=True)
        ordinary = len(stops) <= 4 and all(
            stop.strip() and len(stop) <= 32 and stop.replace("\n", "").isprintable()
            for stop in stops
        )
        if ordinary and len(set(stops)) == len(stops) and isinstance(self.case.spec.stop, list):
            return Judgement("fail", trouble.message, ("stop-refused",), certain=True)
        return Judgement("unsupported", f"these stops are refused: {trouble.message}", certain=True)

    def _with_reply(self, oracle: Oracle, reply: Reply, sample: Sample) -> Judgement:
        case, first = self.case, reply.first
        meanings, protocol = self.provider.meanings(self.mode), PROTOCOLS[self.provider.protocol]
        if meanings.get(first.finish or "") == ():
            return Judgement("inconclusive", f"the reply was interrupted: {first.finish}")
        silent = not (oracle.scripted or first.text.strip() or case.spec.thinks or case.spec.calls)
        if silent and (reply.thought or oracle.control.thought):
            return Judgement("inconclusive", "there is no answer: generation ended while reasoning")

        choices = list(reply.choices.values()) or [first]
        readings = [read(case, oracle, choice, self.evidence.trims) for choice in choices]
        reading, reason = readings[0], ""
        if not oracle.scripted and any("text-altered" in each.findings for each in readings):
            wrote = quoted(shortened(first.text, 80))
            return Judgement("inconclusive", f"the model wrote something else this time: {wrote}")
        harmless = CUT_IN_PLACE if case.spec.observe == "leading-space" else STOPPED_IN_PLACE
        if case.spec.observe in OBSERVE and harmless.issuperset(reading.findings):
            seen = OBSERVE[case.spec.observe](oracle, reply)
            if not isinstance(seen, NotRun):
                reading.variant, reason = seen.variant, seen.reason
                reading.findings += [seen.finding] if seen.finding else []
            elif not reading.findings:
                return Judgement(*seen)

        findings = delivery.integrity_findings(reply, protocol, stream=self.mode == "stream")
        for choice, each in zip(choices, readings, strict=True):
            findings += each.findings + delivery.finish_findings(choice, meanings, each.finishes)
            if not each.findings and each.finishes == oracle.rule.finishes and not case.options:
                findings += delivery.naming_findings(choice, protocol, self._winners(oracle))
        if len(choices) < case.spec.choices:
            findings.append("choice-missing")
        for stops, other in zip(case.spec.alongside, sample.alongside, strict=False):
            rule, text = case.expectation_for(tuple(stops)), (other.reply or Reply()).first.text
            if wrong := diagnose(rule, text, exact_tokens=True, trims=self.evidence.trims):
                findings += wrong
                reason = f"a request alongside wanted {quoted(rule.text)} and got {quoted(text)}"

        reading.findings = findings
        judgement = self._concluded(reading, self._exercised(oracle, reading), reason)
        judgement.certain = surviving_stop(first.text, oracle.rule.stops) is not None and (
            not {"match-returned", "stop-ignored"}.isdisjoint(findings)
        )
        return judgement

    def _winners(self, oracle: Oracle) -> list[str]:
        if self.case.spec.observe in ("stop-in-reasoning", "empty-stop", "special-token"):
            return list(oracle.rule.stops)
        starts = {match.start for match in oracle.rule.matches}
        return [match.stop for match in oracle.rule.completed if match.start in starts]

    def _concluded(self, reading: Reading, exercised: list[str], reason: str) -> Judgement:
        findings, variant = set(reading.findings), reading.variant
        answers = questions.answers(exercised, findings)
        if variant and (question := self.case.spec.observe):
            answers[question] = variant
            promise = self.provider.contract.get(question)
            broken = promise is not None and promise.answer != variant
            if question == "most-stops":
                count, taken = len(self.case.stops), reading.follows_rule
                answers[question] = str(count) if taken else f"<{count}"
                broken = promise is not None and not taken and count <= int(promise.answer)
            if promise and broken:
                findings.add("contract-broken")
                reason = f"documented as {promise.answer} ({promise.source}), measured {variant}"
        ordered = tuple(sorted(findings))
        verdict: Verdict = "fail" if findings else "observed" if variant else "pass"
        reason = "; ".join(filter(None, [*map(sentence, ordered), reason]))
        return Judgement(verdict, reason, ordered, variant, answers, False, reading.follows_rule)

    def _exercised(self, oracle: Oracle, reading: Reading) -> list[str]:
        """The yes-or-no questions that this exchange really put to the backend."""
        rule, stream = oracle.rule, self.mode == "stream"
        plain = (
            reading.follows_rule
            and not self.case.options
            and self.case.spec.observe not in ("stop-in-tool-call", "model-stops")
        )
        matched, at_limit = plain and bool(rule.matches), rule.finishes == ("length",)
        applies = {
            "match-excluded": matched,
            "stop-found": matched and len(rule.unstopped) > rule.matches[0].end,
            "generation-ends": matched and len(rule.unstopped) > rule.matches[0].end,
            "literal-match": plain and bool(rule.stops) and not rule.matches,
            "earliest-wins": matched
            and oracle.scripted
            and any(
                other.start >= rule.matches[0].end and other.stop == rule.stops[0]
                for other in rule.completed
            ),
            "text-intact": plain,
            "finish-right": bool(reading.finishes),
            "limit-kept": plain and oracle.scripted and at_limit,
            "prefix-hidden": matched and stream and rule.spans_tokens,
            "released-at-limit": plain and bool(rule.held) and at_limit,
            "released-at-end": plain and bool(rule.held) and not at_limit,
            "stream-sound": stream,
        }
        return [question for question, applied in applies.items() if applied]
