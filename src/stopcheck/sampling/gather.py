"""Collecting evidence from one backend: that of a cell, and that of its variations."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from stopcheck.base.crashes import crash_message
from stopcheck.base.visible import quoted_list
from stopcheck.errors import HaltedError, StopcheckError
from stopcheck.evidence.exchange import Evidence, Gathered, Sample, Variation
from stopcheck.judge.pipeline import crashed
from stopcheck.judge.sample import Judge
from stopcheck.results.baseline import Baseline
from stopcheck.sampling import plan
from stopcheck.sampling.asking import Asker
from stopcheck.sampling.confirming import Confirmer
from stopcheck.sampling.controls import Controls
from stopcheck.sampling.preflight import Setup
from stopcheck.sampling.sampler import Sampler
from stopcheck.sampling.variations import Change
from stopcheck.sampling.workers import side_by_side
from stopcheck.spec.case_format import Spec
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
        self._setup = setup
        self._baseline = baseline or {}
        self._notes = notes
        self._provider = backend.provider.model_copy(update={"fit": setup.fit})
        self._asker = Asker(backend, setup)
        self._controls = Controls(self._asker)
        self._refusals: set[str] = set()
        self.confirmer = Confirmer(resamples, self._baseline)
        if why_not := self._why_not_forced():
            self._provider = self._provider.model_copy(update={"force": {}})
            notes.append(f"The model was asked to repeat the texts, and not forced: {why_not}.")
        if setup.fit and not setup.fit.is_parsed and not backend.provider.speaks.raw_prompt:
            notes.append(
                "The backend has no parser for this format, and returns its markers as text. "
                "So the twin wrote its plain answers without them."
            )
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

    def vary(self, changes: Sequence[Change]) -> None:
        """Ask these together, and keep each that shows something with the sample that it varies."""
        asked: list[Variation | None] = [None] * len(changes)

        def ask(at: int) -> None:
            with self.sparing_the_run():
                asked[at] = self._variation(changes[at])

        try:
            side_by_side(ask, range(len(changes)), self._provider.concurrency)
        finally:
            # In the order of the plan, and in a new dict, since a checkpoint may be reading.
            for change, variation in zip(changes, asked, strict=True):
                if variation:
                    change.of.variations = change.of.variations | {change.code: variation}

    @contextmanager
    def sparing_the_run(self) -> Iterator[None]:
        """For asking again. What goes wrong in that is a note, since the cells are measured."""
        try:
            yield
        except HaltedError:
            raise
        except StopcheckError as error:
            self._note(f"Some variations were not asked. {error}")
        except Exception as error:
            self._note(f"Some variations were not asked. {crash_message(error)}")

    def _variation(self, change: Change) -> Variation | None:
        """One sample, which no baseline and no other cell hears of. None if it shows nothing."""
        judge = self._judge(change.case, change.mode)
        if not isinstance(judge, Judge):
            return None
        if change.stops is None:
            spec = change.case.spec
            sample = self._sampler(judge, change.case.stops).take([])
            # A bare string that fell back to a list would be a second change.
            shows = judge.judge(sample).verdict in JUDGED and not _fell_back(spec, sample)
        else:
            spec = None
            sample = self._sampler(judge, change.stops).reply_alone(change.attempt)
            shows = bool(sample.reply and sample.reply.reply)
        judge.evidence.samples.append(sample)
        return Variation(spec, change.mode, judge.evidence) if shows else None

    def _evidence(self, case: Case, mode: Mode) -> Evidence | NotRun:
        judge = self._judge(case, mode)
        if not isinstance(judge, Judge):
            return judge
        evidence = judge.evidence
        if evidence.way == "echoed":
            evidence.preamble = self._controls.preamble
        entry = self._baseline.get(cell_key(case.name, mode))
        if entry and entry.is_about(case.fingerprint, evidence.way):
            evidence.known = entry.signature
        refusal = self._setup.refusal
        stops = self._setup.taken(case.stops) if refusal else case.stops
        if refusal and not _means_the_same(case, stops):
            evidence.samples.append(Sample(None, case.stops, refusal))
            evidence.refused = self._setup.refused
            return evidence
        self.confirmer.settle_cell(case, self._sampler(judge, stops))
        if self._asker.sends_lists and isinstance(case.spec.stop, str) and not case.is_shipped:
            self._note(
                f"The backend takes no bare string, so {case.name} sent its stop as a list of one."
            )
        return evidence

    def _judge(self, case: Case, mode: Mode) -> Judge | Evidence | NotRun:
        """With evidence that has no sample yet. Otherwise, what stands for the case not running."""
        way = plan.way_for(case, self._provider)
        if isinstance(way, NotRun):
            return way
        spelled = plan.spelled(case, self._provider)
        if isinstance(spelled, NotRun):
            # A replay has no model to ask, so the reason is recorded.
            return Evidence(way, misfit=spelled.reason.code)
        evidence = Evidence(way, trims=self._setup.trims[mode], spelling=spelled.spelling)
        return Judge(spelled, mode, self._provider, evidence)

    def _sampler(self, judge: Judge, stops: tuple[str, ...]) -> Sampler:
        return Sampler(judge, stops, self._asker, self._controls, self._refusals, self.vary)

    def _note(self, note: str) -> None:
        if note not in self._notes:
            self._notes.append(note)


def _fell_back(spec: Spec, sample: Sample) -> bool:
    sent = sample.reply.sent.stop if sample.reply else None
    return isinstance(spec.stop, str) and isinstance(sent, list)


def _means_the_same(case: Case, stops: tuple[str, ...]) -> bool:
    """Whether the case still tests what it did with only these of its stops."""
    if stops == case.stops or not stops:
        return bool(stops)
    meant = case.expectation
    fewer = case.expectation_for(stops)
    is_about_a_stop = bool(meant.matches or meant.held)
    return is_about_a_stop and fewer.texts == meant.texts and fewer.held == meant.held
