"""Collecting a cell's evidence: one sample, and more until the judge finds it settled."""

from stopcheck.base.visible import quoted_list
from stopcheck.errors import StopcheckError
from stopcheck.evidence.exchange import Evidence, Gathered, Sample
from stopcheck.judge.pipeline import crashed
from stopcheck.judge.sample import Judge
from stopcheck.results.baseline import Baseline
from stopcheck.sampling import plan
from stopcheck.sampling.asking import Asker
from stopcheck.sampling.confirming import Confirmer
from stopcheck.sampling.controls import Controls
from stopcheck.sampling.preflight import Setup
from stopcheck.sampling.sampler import Sampler
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import NotRun
from stopcheck.spec.terms import JUDGED, Mode, cell_key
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
        self._setup, self._baseline = setup, baseline or {}
        self._notes, self._provider = notes, backend.provider
        self._asker = Asker(backend, setup)
        self._controls = Controls(self._asker)
        self._refusals: set[str] = set()
        self.confirmer = Confirmer(resamples, self._baseline)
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

    def sampled_once(self, case: Case, mode: Mode) -> Evidence | None:
        """One sample, which no baseline and no other cell hears of. None if it shows nothing."""
        way, spelled = plan.way_for(case, self._provider), plan.spelled(case, self._provider)
        if isinstance(way, NotRun) or isinstance(spelled, NotRun):
            return None
        evidence = Evidence(way, trims=self._setup.trims[mode], spelling=spelled.spelling)
        judge = Judge(spelled, mode, self._provider, evidence)
        sample = Sampler(judge, case.stops, self._asker, self._controls, self._refusals).take([])
        evidence.samples.append(sample)
        # A bare string that fell back to a list would be a second change.
        listed = sample.reply and isinstance(sample.reply.sent.stop, list)
        fell_back = listed and isinstance(case.spec.stop, str)
        return evidence if judge.judge(sample).verdict in JUDGED and not fell_back else None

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
        sampler = Sampler(judge, stops, self._asker, self._controls, self._refusals)
        self.confirmer.settle_cell(case, sampler)
        if self._asker.sends_lists and isinstance(case.spec.stop, str) and not case.is_shipped:
            note = (
                f"The backend takes no bare string, so {case.name} sent its stop as a list of one."
            )
            self._notes += [] if note in self._notes else [note]
        return evidence


def _means_the_same(case: Case, stops: tuple[str, ...]) -> bool:
    """Whether the case still tests what it did with only these of its stops."""
    if stops == case.stops or not stops:
        return bool(stops)
    fewer, meant = case.expectation_for(stops), case.expectation
    return bool(meant.matches or meant.held) and (fewer.texts, fewer.held) == (
        meant.texts,
        meant.held,
    )
