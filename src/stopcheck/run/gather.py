"""Collecting a cell's evidence: control, resolve stops, ask, and again until it is settled."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from stopcheck.errors import HaltedError, StopcheckError
from stopcheck.evidence.exchange import Evidence, Exchange, Sample
from stopcheck.judge.cell import crashed
from stopcheck.judge.confirm import decide
from stopcheck.judge.judgement import Judgement
from stopcheck.judge.sample import Judge
from stopcheck.protocols.base import Ask
from stopcheck.results.baseline import Baseline
from stopcheck.run import plan
from stopcheck.run.backend import Backend
from stopcheck.run.limits import Allowance
from stopcheck.run.preflight import Setup
from stopcheck.spec import picks
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import NotRun
from stopcheck.spec.terms import Mode, Way


class Gatherer:
    def __init__(
        self, backend: Backend, setup: Setup, baseline: Baseline | None, resamples: Allowance
    ) -> None:
        self._backend, self._provider, self._setup = backend, backend.provider, setup
        self._baseline = baseline or {}
        self._resamples = resamples
        self._controls: dict[tuple[Ask, int], Exchange] = {}
        self._locks: dict[tuple[Ask, int], threading.Lock] = {}

    def gather(self, case: Case) -> dict[Mode, Evidence | NotRun]:
        way = plan.way_for(case, self._provider)
        gathered: dict[Mode, Evidence | NotRun] = {}
        for mode in case.modes:
            try:
                gathered[mode] = way if isinstance(way, NotRun) else self._evidence(case, mode, way)
            except StopcheckError:
                raise
            except Exception as error:
                gathered[mode] = crashed(error)
        return gathered

    def _evidence(self, case: Case, mode: Mode, way: Way) -> Evidence:
        evidence = Evidence(way, trims=self._setup.trims[mode])
        entry = self._baseline.get(f"{case.name} {mode}")
        if entry and entry.is_about(case.fingerprint, way):
            evidence.known = entry.signature
        if self._setup.refusal:
            evidence.samples.append(Sample(None, case.stops, self._setup.refusal))
            return evidence
        judge = Judge(case, mode, self._provider, evidence)
        judgements: list[Judgement] = []
        try:
            while True:
                sample = self._sample(judge, judgements)
                evidence.samples.append(sample)
                judgements.append(judge.judge(sample))
                if decide(judgements, evidence).settled or not self._resamples.take():
                    break
        except HaltedError as halt:
            evidence.halted = str(halt)
        return evidence

    def _sample(self, judge: Judge, earlier: list[Judgement]) -> Sample:
        case, attempt = judge.case, len(earlier)
        # After a crash, only a control sent now shows that the backend is still up.
        shared_as = None if earlier and earlier[-1].is_crash else attempt
        ask = self._control_ask(case, judge.mode, attempt)
        stops = case.stops
        if case.picks:
            streamed = self._control(replace(ask, stream=True), shared_as)
            stop = streamed.reply and picks.pick(case.picks[0], streamed.reply.first.deltas)
            if not stop:
                return Sample(streamed)
            stops = (stop,)
        control = streamed if case.picks and ask.stream else self._control(ask, shared_as)
        if isinstance(judge.oracle(control, stops), NotRun):
            return Sample(control, stops)
        asks = [plan.reply_ask(ask, case, stops, self._provider)]
        asks += [replace(ask, stop=tuple(others)) for others in case.spec.alongside]
        if len(asks) == 1:
            return Sample(control, stops, self._backend.ask(asks[0]))
        with ThreadPoolExecutor(len(asks)) as pool:
            reply, *alongside = pool.map(self._backend.ask, asks)
        return Sample(control, stops, reply, tuple(alongside))

    def _control_ask(self, case: Case, mode: Mode, attempt: int) -> Ask:
        ask, room = plan.control_ask(case, mode, self._provider), self._setup.thinking_room
        if not self._setup.takes_temperature:
            ask = replace(ask, temperature=None)
        if room and case.picks and case.spec.max_tokens:
            # The limit has to fall inside the answer, so see how long the thinking is first.
            roomy = replace(ask, max_tokens=plan.PICKED_LIMIT + room, stream=True)
            reply = self._control(roomy, attempt).reply
            room = (reply.reasoning_tokens or len(reply.first.reasoning) // 4) if reply else 0
        return replace(ask, max_tokens=ask.max_tokens + room) if room else ask

    def _control(self, ask: Ask, attempt: int | None) -> Exchange:
        if attempt is None:
            return self._backend.ask(ask)
        key = (ask, attempt)
        with self._locks.setdefault(key, threading.Lock()):
            exchange = self._controls.get(key) or self._backend.ask(ask)
            # One lost request must not cost every case that shares the control.
            if exchange.reply:
                self._controls[key] = exchange
        return exchange
