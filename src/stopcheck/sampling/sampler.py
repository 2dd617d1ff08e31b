"""The requests of one sample, and no more of them than the judge needs."""

import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from stopcheck.errors import HaltedError
from stopcheck.evidence.exchange import Exchange, Sample, Trouble
from stopcheck.judge import confirm, turn_end
from stopcheck.judge.control_text import ControlText, why_inexact
from stopcheck.judge.judgement import Judgement
from stopcheck.judge.oracle import Oracle
from stopcheck.judge.sample import Judge
from stopcheck.judge.text import is_part_of
from stopcheck.protocols.ask import Ask
from stopcheck.protocols.base import Reply
from stopcheck.sampling import plan
from stopcheck.sampling.asking import Asker
from stopcheck.sampling.controls import Controls
from stopcheck.sampling.variations import Change, for_the_verdict
from stopcheck.spec import limits, picks
from stopcheck.spec.case_format import RawPiece, Spec
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import NotRun, Why

# A model may come to an end of its own after a few characters, or where a sentence ends.
_CONVINCING_LENGTH = 16
_NATURAL_END = re.compile(r"[.!?]\s*\Z")
_REFUSAL_REPEATS = 3
# Every build of the scripted model has these tokens, and they make a longer stream than any case.
_OTHER_TOKENS: list[str | RawPiece] = ["ab", " c"] * 23


def needs_no_control(case: Case) -> bool:
    """Whether a reply that is exactly the wanted text would leave nothing for a control to show."""
    needs_control = case.features or case.question.observer or case.spec.alongside
    return not (needs_control or case.is_about_limit) and bool(case.expectation.text.strip())


def limit_needs_placing(case: Case) -> bool:
    """A limit on listed tokens means a place in the text. On a plain text it is just a number."""
    return case.limit_binds and isinstance(case.spec.emits, list) and not case.picks


@dataclass(frozen=True)
class Sampler:
    """Takes the samples of one cell."""

    judge: Judge
    stops: tuple[str, ...]
    asker: Asker
    controls: Controls
    refusals: set[str]  # those that this backend has been seen to repeat
    vary: Callable[[Sequence[Change]], None]

    @property
    def _case(self) -> Case:
        return self.judge.case

    @property
    def _tight(self) -> bool:
        return self._case.is_about_limit or self.judge.provider.scripted

    def take(self, earlier: list[Judgement]) -> Sample:
        sample = self._take(earlier)
        control = sample.control
        if control and control.trouble and self.judge.judge(sample).verdict == "error":
            sample.bystander = self._bystander(control, control.trouble)
        try:
            self.vary(for_the_verdict(self.judge, sample))
        except HaltedError:
            if not self.judge.judge(sample).findings:  # a fault that was seen must not be lost
                raise
        return sample

    def reply_alone(self, attempt: int) -> Sample:
        """The request of that attempt with these stops, and nothing beside it."""
        ask = self._control_ask(attempt)
        if isinstance(ask, Sample):
            return ask
        ask = plan.reply_ask(ask, self._case, self.stops, self.judge.provider)
        if self.stops != self._case.stops:
            ask = replace(ask, stop=self.stops)
        return Sample(None, self.stops, self._send(ask))

    def _bystander(self, control: Exchange, trouble: Trouble) -> Exchange | None:
        if not self.judge.may_blame(trouble) or control.stream != (self.judge.mode == "stream"):
            return None
        if control.stream and trouble.cause == "cut":
            twin = plan.control_ask(self._case, "whole", self.judge.provider)
            return self.controls.fresh(twin, tight=self._tight)
        # Without a baseline, this may be a request that the backend has never served.
        return self.asker.ask_again_what_worked() if self.judge.evidence.known else None

    def _take(self, earlier: list[Judgement]) -> Sample:
        case = self._case
        attempt = len(earlier)
        ask = self._control_ask(attempt)
        if isinstance(ask, Sample):
            return ask
        # After a crash, only a control sent now shows that the backend is still up.
        after_crash = bool(earlier) and earlier[-1].is_crash
        sample = Sample(None, self.stops)
        if case.picks:
            streamed = self.controls.shared(replace(ask, stream=True), attempt, tight=self._tight)
            stop = (
                picks.pick(case.picks[0], streamed.reply.first.deltas) if streamed.reply else None
            )
            if not stop:
                return Sample(streamed)
            sample.stops = (stop,)
        # Once a reply has been wrong, each is set against a control, to see which varies.
        elif not any(each.findings for each in earlier) and self._reply_goes_first(ask, attempt):
            self._add_reply(sample, ask)
            if self._reply_suffices(sample, ask):
                return sample
        try:
            return self._with_control(sample, ask, attempt, fresh=after_crash)
        except HaltedError:
            if sample.reply:  # what was seen before the halt still counts
                self.judge.evidence.samples.append(sample)
            raise

    def _with_control(self, sample: Sample, ask: Ask, attempt: int, *, fresh: bool) -> Sample:
        if fresh:
            sample.control = self.controls.fresh(ask, tight=self._tight)
        else:
            sample.control = self.controls.shared(ask, attempt, tight=self._tight)
        sample.short_tasks = self._short_tasks(sample.control, attempt)
        # What a real prompt's reply must be does not depend on the model's writing a stop.
        is_owed = self._case.spec.expect and not self._case.has_own_text and sample.control.reply
        if not (self._meets_precondition(sample, ask, attempt) or is_owed):
            return sample
        if sample.reply is None:
            self._add_reply(sample, ask)
        return self._with_refusal_repeated(sample, ask)

    def _short_tasks(self, control: Exchange, attempt: int) -> tuple[Exchange, ...]:
        """They show whether the model ends its turn, so none follows one that it ends."""
        provider = self.judge.provider
        meanings = provider.meanings(self.judge.mode)
        # With no chat template, a model has no turn to end.
        if provider.speaks.raw_prompt:
            return ()
        if not turn_end.is_in_doubt(self._case, self.judge.evidence.way, control, meanings):
            return ()
        unforced = provider.model_copy(update={"force": {}})
        tasks: tuple[Exchange, ...] = ()
        for text in turn_end.SHORT_TEXTS:
            task = Case("witness", Spec(id="short-task", emits=text))
            ask = plan.control_ask(task, self.judge.mode, unforced)
            roomy = replace(ask, max_tokens=turn_end.ROOM)
            tasks += (self.controls.shared(roomy, attempt, tight=False),)
            if not turn_end.all_go_on(tasks, meanings):
                break
        return tasks

    def _control_ask(self, attempt: int) -> Ask | Sample:
        """A sample instead, if no limit can fall where the case needs it."""
        case = self._case
        provider = self.judge.provider
        ask = plan.control_ask(case, self.judge.mode, provider)
        to_place = limit_needs_placing(case)
        if provider.scripted or not case.is_about_limit:
            return ask
        if not (to_place or self.asker.thinking_room):
            return ask
        roomy = self.controls.shared(plan.roomy_ask(case, "stream", provider), attempt, tight=False)
        if roomy.reply is None:
            return Sample(roomy, self.stops)
        thought, per_delta = _token_counts(roomy.reply)
        count = limits.placed(case, roomy.reply.first.deltas) if to_place else None
        if to_place and count is None:
            return Sample(roomy, self.stops)
        limit = ask.max_tokens if count is None else round(count * per_delta)
        return replace(ask, max_tokens=thought + limit)

    def _reply_goes_first(self, ask: Ask, attempt: int) -> bool:
        if self.judge.evidence.way != "echoed" or not needs_no_control(self._case):
            return False
        if self._case.spec.stop is None:  # its reply is a control, which other cases can share
            return False
        rule = self._case.expectation
        convincing = len(rule.text) >= _CONVINCING_LENGTH and not _NATURAL_END.search(rule.text)
        has_control = self.controls.has(ask, attempt)
        return not has_control and (convincing or not rule.matches or self.controls.model_obeys)

    def _reply_suffices(self, sample: Sample, ask: Ask) -> bool:
        judgement = self.judge.judge(sample)
        evidence = self.judge.evidence
        if sample.reply is None or sample.reply.reply is None:
            trouble = sample.reply.trouble if sample.reply else None
            return not (trouble and (self.judge.may_blame(trouble) or trouble.cause == "refused"))
        if judgement.oracle is None or judgement.is_for(Why.ALL_REASONING):
            return judgement.is_for(Why.ALL_REASONING)
        known = judgement.signature == evidence.known
        if judgement.verdict == "fail":
            established = (
                known or confirm.confirming_cells(judgement, evidence) >= confirm.MANY_CELLS
            )
            return established and _resembles(sample.reply.reply.first.text, judgement.oracle)
        if judgement.verdict == "inconclusive" or not sample.reply.reply.first.text.strip():
            return False
        if len(judgement.oracle.rule.text) >= _CONVINCING_LENGTH:
            self.controls.note(ask, repeated=True)
        return judgement.follows_rule or known or self.controls.model_obeys

    def _meets_precondition(self, sample: Sample, ask: Ask, attempt: int) -> bool:
        oracle = self.judge.oracle(sample)
        if (unmet := why_inexact(oracle)) and (
            witnesses := self._witnesses(sample, unmet, attempt)
        ):
            sample.witnesses = witnesses
            oracle = self.judge.oracle(sample)
        if self.judge.evidence.way == "echoed" and needs_no_control(self._case):
            if unmet and unmet.reason.code is Why.UNMET:
                self.controls.note(ask, repeated=False)
            elif isinstance(oracle, ControlText):
                self.controls.note(ask, repeated=True)
                self.controls.preamble = (
                    oracle.rule.unstopped[: oracle.shift] or self.controls.preamble
                )
        return isinstance(oracle, Oracle)

    def _witnesses(self, sample: Sample, unmet: NotRun, attempt: int) -> tuple[Exchange, ...]:
        case = self._case
        control = sample.control
        provider = self.judge.provider
        if control is None or not self._is_worth_a_witness(control, sample.reply, unmet):
            return ()
        unstreamed = control.stream or case.is_about_limit
        roomy = plan.roomy_ask(case, "whole" if unstreamed else "stream", provider)
        witnesses = (self.controls.shared(roomy, attempt, tight=provider.scripted),)
        if not (control.trouble and witnesses[0].reply):
            return witnesses
        other_text = Case("witness", Spec(id="other-text", emits=_OTHER_TOKENS))
        other = plan.control_ask(other_text, "stream", provider)
        return (*witnesses, self.controls.fresh(other, tight=provider.scripted))

    def _is_worth_a_witness(self, control: Exchange, reply: Exchange | None, unmet: NotRun) -> bool:
        """Only a control that began as it should, since a weak model would waste the request."""
        case = self._case
        wrote = control.text_so_far
        if unmet.verdict == "unsupported":
            return False
        if not wrote and (control.reply is None or control.reply.thought or case.is_about_limit):
            return False
        if case.is_about_limit:
            if self.judge.provider.scripted or control.trouble or unmet.verdict == "skipped":
                return False
            return case.text.startswith(wrote) or bool(case.picks)
        if control.trouble:
            same_place = reply is None or reply.text_so_far == wrote
            return control.stream and same_place and case.text.startswith(wrote)
        alike = is_part_of(wrote, case.text) or _similarity(wrote, case.text) >= 0.8
        return alike and not case.picks

    def _add_reply(self, sample: Sample, control: Ask) -> None:
        case = self._case
        provider = self.judge.provider
        ask = plan.reply_ask(control, case, sample.stops, provider)
        if ask == control and sample.control and not provider.scripted:
            sample.reply = sample.control  # without a stop the two are one request
        elif case.spec.alongside:
            asks = [ask, *(replace(control, stop=tuple(stops)) for stops in case.spec.alongside)]
            asks = [replace(each, is_simultaneous=True) for each in asks]
            with ThreadPoolExecutor(len(asks) if provider.speaks.concurrent else 1) as pool:
                sample.reply, *alongside = pool.map(self._send, asks)
            sample.alongside = tuple(alongside)
        else:
            sample.reply = self._send(ask)

    def _send(self, ask: Ask) -> Exchange:
        if self._case.told(self.judge.provider.stand_in) == "fails-once":  # for each new prompt
            ask = replace(ask, prompt=f"Request {self.asker.backend.requests}\n{ask.prompt}")
        if "bare-string" in self._case.question.needs:
            return self.asker.ask(ask, tight=self._tight)
        return self.asker.ask_or_list(ask, tight=self._tight)

    def _with_refusal_repeated(self, sample: Sample, control: Ask) -> Sample:
        """The stop is to blame only if the refusal repeats while a fresh control succeeds."""
        trouble = sample.reply.trouble if sample.reply and sample.reply.is_refusal else None
        if trouble is None or trouble.message in self.refusals:
            return sample
        judgement = self.judge.judge(sample)
        known = self.judge.evidence.known
        alarming = known is not None or judgement.verdict == "fail"
        if judgement.signature == known or (not alarming and "stop" in trouble.message.lower()):
            return sample
        backed = confirm.confirming_cells(judgement, self.judge.evidence)
        for _ in range(_REFUSAL_REPEATS if alarming and not backed else 1):
            sample = Sample(self.controls.fresh(control, tight=self._tight), sample.stops)
            if isinstance(self.judge.oracle(sample), NotRun):
                return sample
            self._add_reply(sample, control)
            if not (sample.reply and sample.reply.is_refusal):
                return sample
        self.refusals.add(trouble.message)
        return sample


def _token_counts(reply: Reply) -> tuple[int, float]:
    """The tokens of a stream's reasoning, and those of each delta where a service merges them."""
    deltas = len(reply.first.deltas)
    billed = reply.billed or 0
    if reply.thought:
        counted = billed - deltas - 1 if billed > deltas else len(reply.first.reasoning) // 4
        return reply.reasoning_tokens or counted, 1
    return 0, max((billed - 1) / max(deltas, 1), 1)


def _similarity(one: str, other: str) -> float:
    return SequenceMatcher(None, one.casefold()[:1000], other.casefold()[:1000], False).ratio()


def _resembles(text: str, oracle: Oracle) -> bool:
    """Whether a wrong reply is plainly of the case's text."""
    whole = oracle.rule.unstopped
    return (
        whole.startswith(text)
        or max(_similarity(text, t) for t in (whole, oracle.rule.text)) >= 0.5
    )
