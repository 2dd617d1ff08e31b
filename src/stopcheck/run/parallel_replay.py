"""Replaying many columns on several cores."""

from collections.abc import Sequence
from functools import partial

from stopcheck.config.workspace import Workspace
from stopcheck.results.merge import concatenated
from stopcheck.results.model import Results
from stopcheck.run.processes import cores, in_processes
from stopcheck.run.replay import run_replay
from stopcheck.run.target import Target
from stopcheck.spec.cases import Case

# Starting a worker costs about as much as judging this many cases, counted over all columns.
_CASES_PER_WORKER = 2000
_MOST_WORKERS = 3  # each takes about 60 MB
_COLUMNS_PER_TASK = 4  # every task is sent all the cases


def replay_columns(
    targets: Sequence[Target], cases: Sequence[Case], workspace: Workspace, *, named: bool
) -> Results:
    """The same results as `run_replay`. A small run stays in this process."""
    recorded = sum(target.column in workspace.recorded_columns for target in targets)
    workers = min(
        cores(),
        _MOST_WORKERS,
        recorded // _COLUMNS_PER_TASK,
        recorded * len(cases) // _CASES_PER_WORKER,
    )
    starts = range(0, len(targets), _COLUMNS_PER_TASK)
    tasks = [targets[start : start + _COLUMNS_PER_TASK] for start in starts]
    work = partial(run_replay, cases=cases, workspace=workspace, named=named)
    return concatenated(in_processes(work, tasks, workers), cases)
