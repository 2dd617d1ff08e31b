"""The checks on a reply, once an oracle says what the model was writing."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from stopcheck.base.visible import quoted
from stopcheck.config.providers import Provider
from stopcheck.evidence.exchange import Sample
from stopcheck.judge import delivery
from stopcheck.judge.choice import read
from stopcheck.judge.judgement import Judgement
from stopcheck.judge.oracle import Oracle, arguments_hold
from stopcheck.judge.reading import Reading
from stopcheck.judge.text import diagnose, surviving_stop
from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.base import Choice, Reply
from stopcheck.spec import questions
from stopcheck.spec.cases import Case, text_of
from stopcheck.spec.findings import Proof, finding
from stopcheck.spec.observers import TOKENS_IN_FLIGHT, Output
from stopcheck.spec.reasons import NotRun, Reason, Why
from stopcheck.spec.terms import RUNS_ON, Mode, verdict_for
from stopcheck.spec.variations import COUNTER_TEST


@dataclass(frozen=True)
class Checks:
    case: Case
    mode: Mode
    provider: Provider
    trims: str
    known: frozenset[str]  # the findings that this column is known to have

    @cached_property
    def meanings(self) -> delivery.Meanings:
        return self.provider.meanings(self.mode)

    def of_reply(self, oracle: Oracle, reply: Reply, sample: Sample) -> Judgement:
        choices = list(reply.choices.values()) or [reply.first]
        readings = [read(oracle, reply, choice, self.trims, self.meanings) for choice in choices]
        # A filter that cuts in exactly where the text has to end is only a wrong name for that.
        if self.meanings.get(reply.first.finish or "") == () and readings[0].findings:
            return Judgement(
                "inconclusive", Why.INTERRUPTED(role="reply", finish=reply.first.finish)
            )
        if doubt := oracle.doubt(reply):
            return Judgement.of(doubt)
        for choice, each in zip(choices, readings, strict=True):
            each.findings = [
                self._counter_tested(name, oracle, choice, sample) for name in each.findings
            ]
        reading = readings[0]
        # A match that ends the text looks the same whether it was returned or missed.
        at_end = any(match.end == len(oracle.rule.unstopped) for match in oracle.rule.matches)
        if at_end and reading.findings == ["stop-ignored"] and "match-returned" in self.known:
            reading.findings = ["match-returned"]
        reason = self._observe(oracle, reply, reading)
        if isinstance(reason, NotRun):
            return Judgement.of(reason)

        findings = self._findings(oracle, reply, sample, zip(choices, readings, strict=True))
        for wrong, detail in self._wrong_alongside(oracle, sample):
            findings += wrong
            reason = detail
        if reason is None and self._sent_as_list(sample):
            reason = Why.SENT_AS_LIST()
        reading.findings = findings
        judgement = self.concluded(reading, self._asked(oracle, reply, reading), reason)
        judgement = _with_billing(judgement, oracle, reply)
        visible = surviving_stop(oracle.restored(reply.first.text), oracle.rule.stops)
        return replace(judgement, certain=judgement.needs(Proof.STOP_IN_TEXT) and bool(visible))

    def _findings(
        self, oracle: Oracle, reply: Reply, sample: Sample, each: Iterable[tuple[Choice, Reading]]
    ) -> list[str]:
        """Those of the reply as a whole, and of each choice."""
        # Inside a stack, a piece may have been asked in the other mode.
        stream = bool(sample.reply and sample.reply.stream)
        findings = delivery.integrity_findings(reply, self.provider.speaks, stream=stream)
        for choice, reading in each:
            findings += reading.findings + self._ending_findings(oracle, choice, reading)
        findings += oracle.overruns(reply)
        if max(len(reply.choices), 1) < self.case.spec.choices:
            findings.append("choice-missing")
        replaced = {other for name in findings for other in finding(name).replaces}
        return [name for name in findings if name not in replaced]

    def _wrong_alongside(
        self, oracle: Oracle, sample: Sample
    ) -> Iterator[tuple[list[str], Reason]]:
        for stops, other in zip(self.case.spec.alongside, sample.alongside, strict=False):
            rule = oracle.rule_for(tuple(stops))
            text = other.text_so_far
            if wrong := diagnose(rule, replace(oracle, rule=rule).restored(text), self.trims):
                wanted = f"a request alongside wanted {quoted(rule.text)} and got {quoted(text)}"
                yield wrong, Why.DETAIL(text=wanted)

    def _sent_as_list(self, sample: Sample) -> bool:
        sent = sample.reply.sent.stop if sample.reply else None
        return isinstance(self.case.spec.stop, str) and isinstance(sent, list)

    def _counter_tested(self, name: str, oracle: Oracle, choice: Choice, sample: Sample) -> str:
        """Where the counter-test was not asked, the reply keeps the name that it is known by."""
        test = finding(name).counter_test
        if test is None:
            return name
        otherwise = test.otherwise(oracle.rule, choice.text)
        if then := sample.reply_to(COUNTER_TEST):
            return name if test.bears_out(choice.text, then.first.text) else otherwise
        if otherwise in self.known and name not in self.known:
            return otherwise
        return name

    def _observe(self, oracle: Oracle, reply: Reply, reading: Reading) -> Reason | NotRun | None:
        """Let the question's observer name the variant, if the text leaves it something to see."""
        question = self.case.question
        visible = reading.cut_in_place if question.about_start else reading.stopped_in_place
        if not (question.observer and visible):
            return None
        seen = question.observer(
            oracle.rule, _output(reply, oracle), _output(oracle.control, oracle)
        )
        if isinstance(seen, NotRun):
            return None if reading.findings else seen
        reading.variant = seen.variant
        if seen.finding:
            reading.findings.append(seen.finding)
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

    def _asked(self, oracle: Oracle, reply: Reply, reading: Reading) -> list[str]:
        """The yes-or-no questions that this exchange really put to the backend."""
        case = self.case
        by_rule = not case.options and case.question.stop_in in (None, "thinks")
        fired = case.question.stop_in in ("thinks", "format") and reading.variant != "exempt"
        situation = questions.Situation(
            oracle.rule,
            stream=self.mode == "stream",
            plain=reading.follows_rule and by_rule,
            finish_is_fixed=bool(reading.finishes),
            counted=oracle.counts_tokens(reply),
            text_after_end=bool(case.after_end),
            cut_at_marker=oracle.knows_frame and bool(fired or case.spec.limit_in),
            call_is_cut=case.cuts_call and not arguments_hold(reply.first, case.argument),
        )
        return questions.asked_in(situation)

    def concluded(self, reading: Reading, asked: list[str], reason: Reason | None) -> Judgement:
        question = self.case.question
        findings = set(reading.findings)
        variant = reading.variant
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
                count = len(self.case.stops)
                taken = reading.follows_rule
                answers[question.id] = str(count) if taken else f"<{count}"
                broken = promise is not None and not taken and count <= int(promise.answer)
            if promise and broken:
                findings.add("contract-broken")
                text = f"documented as {promise.answer} ({promise.source}), measured {variant}"
                reason = Why.DETAIL(text=text)
        verdict = verdict_for(findings, variant)
        ordered = tuple(sorted(findings))
        return Judgement(
            verdict, reason, ordered, variant, answers, follows_rule=reading.follows_rule
        )


def _with_billing(judgement: Judgement, oracle: Oracle, reply: Reply) -> Judgement:
    """Where a reply gives both counts. To run on unbilled costs only time, so it is a variant."""
    rule = oracle.rule
    control = oracle.control
    if reply.unbilled is None or not rule.matches:
        return judgement
    answers = {**judgement.answers, "billed-gap": "yes" if reply.unbilled > 0 else "no"}
    # Some special tokens go unbilled in every reply.
    if reply.unbilled <= (control.unbilled or 0) or answers.get("generation-ends") != "yes":
        return replace(judgement, answers=answers)
    # Ending at the match saves at least a token for each word after it.
    words = len(rule.unstopped[rule.matches[0].end :].split())
    saved = (control.produced or 0) - (reply.produced or 0)
    if words <= 2 * TOKENS_IN_FLIGHT or reply.thought:
        del answers["generation-ends"]  # the counts cannot tell
    elif saved < words / 2:
        answers["generation-ends"] = "runs on, unbilled"
        if oracle.case.question.id == "match-billed":
            judgement = replace(judgement, variant=RUNS_ON)
    return replace(judgement, answers=answers)


def _answer_tokens(reply: Reply, oracle: Oracle) -> int | None:
    if not reply.billed or (reply.thought and not reply.reasoning_tokens):
        return None
    lead = len(oracle.case.layout.lead) if oracle.knows_frame else 0
    return reply.billed - (lead or reply.reasoning_tokens or 0)


def _logprobs_after_lead(choice: Choice, oracle: Oracle) -> int:
    """A backend may give them for all, some or none of the tokens before the answer."""
    lead = oracle.case.layout.lead if oracle.knows_frame else ()
    tokens = deque(choice.logprobs)
    for piece in lead:
        if tokens and tokens[0] in (text_of((piece,)), ""):  # a special token may have no text
            tokens.popleft()
    return len(tokens)


def _output(reply: Reply, oracle: Oracle) -> Output:
    first = reply.first
    has_reasoned = oracle.case.spec.thinks if oracle.knows_frame else reply.thought
    return Output(
        first.deltas,
        first.finish,
        first.named_stop,
        _answer_tokens(reply, oracle),
        _logprobs_after_lead(first, oracle),
        first.ragged_logprobs,
        None if has_reasoned else oracle.case.max_tokens,
    )
