"""The whole of a run: resolve the providers, select the cases, replay or measure, and rate."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from stopcheck.base.storage import check_destination
from stopcheck.config.workspace import Workspace, select
from stopcheck.render.publish import RENDERERS
from stopcheck.results.model import Results
from stopcheck.run import target
from stopcheck.run.live import LiveRun, run_live
from stopcheck.run.replay import run_replay
from stopcheck.run.target import Overrides, Target
from stopcheck.spec.cases import Case


@dataclass(frozen=True)
class Selection:
    """The cases that the user asked for. With nothing given, that is all of them."""

    suites: Sequence[Path] = ()
    keywords: Sequence[str] = ()
    tags: Sequence[str] = ()

    def __bool__(self) -> bool:
        return bool(self.suites or self.keywords or self.tags)

    def cases(self, workspace: Workspace) -> list[Case]:
        return select(workspace.cases(self.suites), self.keywords, self.tags)


@dataclass
class Run:
    targets: list[Target]
    cases: list[Case]
    workspace: Workspace = field(default_factory=Workspace)
    named: bool = True  # the user asked for these providers, so having no recording is a gap

    def replay(self) -> Results:
        return run_replay(self.targets, self.cases, self.workspace, named=self.named)

    def measure(
        self,
        *,
        out: Path | None = None,
        record: bool = False,
        max_requests: int | None = None,
        max_resamples: int | None = None,
        on_case: Callable[[str], None] = lambda column: None,
    ) -> LiveRun:
        """`out` is where the reports will go. Results are saved there as they come in."""
        if out:
            _check_reports(out)
        return run_live(
            self.targets,
            self.cases,
            record_in=self.workspace if record else None,
            results_file=out / "results.json" if out else None,
            max_requests=max_requests,
            max_resamples=max_resamples,
            on_case=on_case,
        )


def _check_reports(out: Path) -> None:
    """Find out that a report cannot be written before any request is paid for."""
    for name in RENDERERS:
        check_destination(out / name)
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        check_destination(Path(summary))


def prepare(
    names: Sequence[str] = (),
    overrides: Overrides | None = None,
    selection: Selection | None = None,
    *,
    baseline: Path | None = None,
    workspace: Workspace | None = None,
) -> Run:
    """Reads every file that the run needs, and sends nothing. No name means every column."""
    workspace, overrides = workspace or Workspace(), overrides or Overrides()
    cases = (selection or Selection()).cases(workspace)
    targets = target.resolve(workspace, names, overrides)
    target.attach_baselines(targets, workspace, baseline)
    if names and selection:
        # A provider's tags are its default selection, and here the user has made another.
        for each in targets:
            each.provider = each.provider.model_copy(update={"tags": []})
    return Run(targets, cases, workspace, named=bool(names))
