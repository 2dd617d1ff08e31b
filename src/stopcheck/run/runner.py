"""Making a run ready: its providers, cases and baselines. `live.measure` sends its requests."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from stopcheck.config.workspace import Workspace, select
from stopcheck.results.merge import concatenated
from stopcheck.results.model import Results
from stopcheck.run import target
from stopcheck.run.processes import cores, in_processes
from stopcheck.run.replay import run_replay
from stopcheck.run.target import Overrides, Target
from stopcheck.run.task import Task
from stopcheck.spec.cases import Case
from stopcheck.spec.terms import NIGHTLY
from stopcheck.spec.upgrade import left_the_night_after
from stopcheck.transport.limits import Allowance

# Starting a worker costs about as much as judging this many cases, counted over all columns.
_CASES_PER_WORKER = 2000
_MOST_WORKERS = 3  # each takes about 60 MB
_COLUMNS_PER_TASK = 4  # every task is sent all the cases


@dataclass(frozen=True)
class Selection:
    """The cases that the user asked for. With nothing given, that is all of them."""

    suites: Sequence[Path] = ()
    keywords: Sequence[str] = ()
    tags: Sequence[str] = ()

    def __bool__(self) -> bool:
        return bool(self.suites or self.keywords or self.tags)

    @property
    def is_night(self) -> bool:
        return NIGHTLY in self.tags and not (self.suites or self.keywords)

    def cases(self, workspace: Workspace) -> list[Case]:
        return select(workspace.cases(self.suites), self.keywords, self.tags)


@dataclass
class Run:
    targets: list[Target]
    cases: list[Case]
    workspace: Workspace = field(default_factory=Workspace)
    named: bool = True  # the user asked for these providers, so having no recording is a gap
    is_night: bool = False  # it has all the shipped cases of the tag nightly

    def cases_of(self, target: Target) -> list[Case]:
        """A night keeps the retired cases that an older baseline watches, until it is accepted."""
        entries = (target.baseline or {}).items() if self.is_night else ()
        watched = ((key.partition(" ")[0], entry.release) for key, entry in entries)
        kept = {name for name, release in watched if left_the_night_after(release, name)}
        kept -= {case.name for case in self.cases}
        known = self.workspace.cases() if kept else []
        return [*self.cases, *(case for case in known if case.name in kept)]

    def tasks(
        self,
        *,
        record: bool = False,
        causes: bool = True,
        max_requests: int | None = None,
        max_resamples: int | None = None,
    ) -> list[Task]:
        """For a live run, in which all backends share one cap."""
        cap = Allowance(max_requests)
        record_in = self.workspace if record else None
        return [
            Task(each, self.cases_of(each), cap, max_resamples, causes=causes, record_in=record_in)
            for each in self.targets
        ]

    def replay(self) -> Results:
        """On several cores. A small run stays in this process."""
        recorded = sum(each.column in self.workspace.recorded_columns for each in self.targets)
        worthwhile = recorded * len(self.cases) // _CASES_PER_WORKER
        workers = min(cores(), _MOST_WORKERS, recorded // _COLUMNS_PER_TASK, worthwhile)
        starts = range(0, len(self.targets), _COLUMNS_PER_TASK)
        tasks = [self.targets[start : start + _COLUMNS_PER_TASK] for start in starts]
        work = partial(run_replay, cases=self.cases, workspace=self.workspace, named=self.named)
        return concatenated(in_processes(work, tasks, workers), self.cases)


def prepare(
    names: Sequence[str] = (),
    overrides: Overrides | None = None,
    selection: Selection | None = None,
    *,
    baseline: Path | None = None,
    workspace: Workspace | None = None,
) -> Run:
    """Reads every file that the run needs, and sends nothing. No name means every column."""
    workspace = workspace or Workspace()
    overrides = overrides or Overrides()
    selection = selection or Selection()
    cases = selection.cases(workspace)
    targets = target.resolve(workspace, workspace.expanded(names), overrides)
    target.attach_baselines(targets, workspace, baseline)
    # A version is held to its provider's baseline until it has one of its own.
    for each in targets:
        lacks_one = each.version and each.baseline is None and not (baseline or overrides.column)
        if lacks_one and (usual := workspace.baseline(each.name or "")):
            target.attach_baselines([each], workspace, usual)
    if names and selection:
        # A provider's tags are its default selection, and here the user has made another.
        for each in targets:
            each.provider = each.provider.model_copy(update={"tags": []})
    return Run(targets, cases, workspace, named=bool(names), is_night=selection.is_night)
