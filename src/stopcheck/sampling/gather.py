"""Collecting a cell's evidence: one sample, and more until the judge finds it settled."""

import threading
from collections import Counter

from stopcheck.base.visible import quoted_list
from stopcheck.errors import HaltedError, StopcheckError
from stopcheck.evidence.exchange import Evidence, Gathered, Sample
from stopcheck.judge.confirm import claims, decide
from stopcheck.judge.judgement import Judgement
from stopcheck.judge.pipeline import crashed
from stopcheck.judge.sample import Judge
from stopcheck.results.baseline import Baseline
from stopcheck.sampling import plan
from stopcheck.sampling.asking import Asker
from stopcheck.sampling.controls import Controls
from stopcheck.sampling.preflight import Setup
from stopcheck.sampling.sampler import Sampler
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import NotRun
from stopcheck.spec.terms import Mode, cell_key
from stopcheck.transport.backend import Backend
from stopcheck.transport.limits import Allowance


class Gatherer:
    """What the user has to know of how the backend was asked is added to `notes`."""

    def __init__(
        self,
        backend: Backend,
        setup: Setup,
        baseline: Baseline | None,
        resamples: Allowance,
        notes: list[str],
    ) -> None:
        self._setup, self._baseline, self._resamples = setup, baseline or {}, resamples
        self._notes, self._provider = notes, backend.provider
        self._asker = Asker(backend, setup)
        self._controls = Controls(self._asker)
        self._refusals: set[str] = set()
        # One cell confirms at a time, so that the others can build on it.
        self._confirming = threading.Lock()
        self._confirmed: Counter[str] = Counter()
        # The findings that each cell has shown and its baseline does not have.
        self.news: dict[tuple[Case, Mode], set[str]] = {}
        if why_not := self._why_not_forced():
            self._provider = self._provider.model_copy(update={"force": {}})
            notes.append(f"The model was asked to repeat the texts, and not forced: {why_not}.")
        if setup.refused:
            taken = setup.taken(setup.tried)
            also = f" It takes {quoted_list(taken)}, so cases with those ran." if taken else ""
            notes.append(f"The backend refuses the stops {quoted_list(setup.refused)}.{also}")

    def _why_not_forced(self) -> str | None:
        ways = {entry.way for entry in self._baseline.values()}
        if not self._provider.force or self._provider.scripted:
            return None
        if "echoed" in ways and "forced" not in ways:
            return "its baseline was measured that way. To force, use a new column with --as"
        return None if self._setup.forces else "the backend did not follow the provider's force"

    def gather(self, case: Case) -> Gathered:
        return {mode: self.evidence(case, mode) for mode in case.modes}

    def evidence(self, case: Case, mode: Mode) -> Evidence | NotRun:
        try:
            return self._evidence(case, mode)
        except StopcheckError:
            raise
        except Exception as error:
            return crashed(error)

    def _evidence(self, case: Case, mode: Mode) -> Evidence | NotRun:
        way, setup = plan.way_for(case, self._provider), self._setup
        if isinstance(way, NotRun):
            return way
        spelled = plan.spelled(case, self._provider)
        if isinstance(spelled, NotRun):
            return spelled
        evidence = Evidence(way, trims=setup.trims[mode], spelling=spelled.spelling)
        evidence.preamble = self._controls.preamble if way == "echoed" else ""
        entry = self._baseline.get(cell_key(case.name, mode))
        if entry and entry.is_about(case.fingerprint, way):
            evidence.known = entry.signature
        stops = setup.taken(case.stops) if setup.refusal else case.stops
        if setup.refusal and not _means_the_same(case, stops):
            evidence.samples.append(Sample(None, case.stops, setup.refusal))
            evidence.refused = setup.refused
            return evidence
        judge = Judge(spelled, mode, self._provider, evidence)
        try:
            self._settle(Sampler(judge, stops, self._asker, self._controls, self._refusals), case)
        except HaltedError as halt:
            evidence.halted = str(halt)
        if self._asker.sends_lists and isinstance(case.spec.stop, str) and not case.is_shipped:
            note = (
                f"The backend takes no bare string, so {case.name} sent its stop as a list of one."
            )
            self._notes += [] if note in self._notes else [note]
        return evidence

    def _settle(self, sampler: Sampler, case: Case) -> None:
        judge, evidence = sampler.judge, sampler.judge.evidence
        judgements: list[Judgement] = []

        def sample_once() -> None:
            sample = sampler.take(judgements)
            evidence.samples.append(sample)
            judgements.append(judge.judge(sample))

        evidence.backing = dict(self._confirmed)
        sample_once()
        if claims(judgements[0], evidence.known) or not decide(judgements, evidence).settled:
            with self._confirming:
                evidence.backing = dict(self._confirmed)
                judgements[0] = judge.judge(evidence.samples[0])
                while not decide(judgements, evidence).settled and self._resamples.take():
                    sample_once()
                verdict = decide(judgements, evidence).judgement
                made = claims(verdict, evidence.known)
                self._confirmed = self._confirmed + Counter(made)
                self.news[case, judge.mode] = made & set(verdict.findings)
        relevant = {claim for each in judgements for claim in claims(each, evidence.known)}
        evidence.backing = {claim: n for claim, n in evidence.backing.items() if claim in relevant}


def _means_the_same(case: Case, stops: tuple[str, ...]) -> bool:
    """Whether the case still tests what it did with only these of its stops."""
    if stops == case.stops or not stops:
        return bool(stops)
    fewer, meant = case.expectation_for(stops), case.expectation
    return bool(meant.matches or meant.held) and (fewer.texts, fewer.held) == (
        meant.texts,
        meant.held,
    )
