"""A run from cassettes alone."""

from collections.abc import Sequence

from stopcheck import recordings
from stopcheck.config.workspace import Workspace
from stopcheck.results import baseline
from stopcheck.results.model import Rating, Results
from stopcheck.spec.cases import Case
from stopcheck.target import Target


def run_replay(
    targets: Sequence[Target], cases: Sequence[Case], workspace: Workspace, *, named: bool = True
) -> Results:
    """With `named`, the user asked for these providers, so having no recording is a gap."""
    results = Results(cases={case.name: case.definition for case in cases})
    for target in targets:
        column, cells = recordings.replay(target, cases, workspace)
        if cells:
            column.rating = baseline.rate(cells, target.baseline)
        elif named:
            summary = f"there is no recording. Measure it: {target.record_command}"
            column.rating = Rating("unmeasured", summary)
        results.columns.append(column)
        results.cells += cells
    return results
