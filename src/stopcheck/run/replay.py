"""A run from cassettes alone."""

from collections.abc import Iterable, Sequence

from stopcheck.base.wording import counted
from stopcheck.config.workspace import Workspace, cases_for
from stopcheck.evidence import cassette
from stopcheck.evidence.cassette import Cassette, Entry, Origin
from stopcheck.evidence.exchange import Evidence, NotRun
from stopcheck.judge.cell import cells_for
from stopcheck.results.baseline import UNRECORDED
from stopcheck.results.model import Cell, Column, Results
from stopcheck.results.rate import rate
from stopcheck.results.rating import Rating
from stopcheck.run import plan
from stopcheck.run.target import Target
from stopcheck.spec.cases import Case
from stopcheck.spec.terms import Mode


def run_replay(
    targets: Sequence[Target], cases: Sequence[Case], workspace: Workspace, *, named: bool = True
) -> Results:
    """With `named`, the user asked for these providers, so having no recording is a gap."""
    results = Results(cases={case.name: case.definition for case in cases})
    for target in targets:
        column, cells = replay(target, cases_for(target.provider, cases), workspace)
        if cells:
            column.rating = rate(cells, target.baseline)
        elif named:
            summary = f"there is no recording. Measure it: {target.record_command}"
            column.rating = Rating("unmeasured", summary)
        results.columns.append(column)
        results.cells += cells
    return results


class Player:
    """Answers cases from one column's cassettes. It has no way to reach the network."""

    def __init__(self, target: Target, workspace: Workspace) -> None:
        self._target, self._workspace = target, workspace
        self._open: tuple[str, Cassette] | None = None
        self.origins: dict[Origin, None] = {}

    def _cassette(self, suite: str) -> Cassette:
        if self._open is None or self._open[0] != suite:
            path = self._workspace.cassette(self._target.column, suite)
            self._open = suite, cassette.load(path) if path else Cassette()
        return self._open[1]

    def cells(self, case: Case) -> list[Cell]:
        target, entries = self._target, self._cassette(case.suite).entries
        provider = target.provider
        # The recording says what answered, whatever the provider's file says today.
        if recorded := next(iter(entries.values()), None):
            facts = {"protocol": recorded.origin.protocol, "scripted": recorded.origin.scripted}
            if any(getattr(provider, name) != value for name, value in facts.items()):
                provider = provider.model_copy(update=facts)
        gathered: dict[Mode, Evidence | NotRun] = {}
        for mode in case.modes:
            entry = entries.get(f"{case.spec.id} {mode}")
            gap = self._gap(case, entry)
            if entry and not gap:
                self.origins[entry.origin] = None
                gathered[mode] = entry.evidence
            elif isinstance(way := plan.way_for(case, provider), NotRun):
                gathered[mode] = way
            else:
                reason = f"{UNRECORDED}{gap}. Record it: {target.record_command} -k {case.name}"
                gathered[mode] = NotRun("skipped", reason)
        return cells_for(case, target.column, provider, gathered)

    def _gap(self, case: Case, entry: Entry | None) -> str:
        if entry and entry.fingerprint != case.fingerprint:
            return " as it is now (the recording is stale)"
        if entry and self._target.overrides.model not in (None, entry.origin.model):
            return f" for this model (the recording is of {entry.origin.model})"
        return ""


def replay(
    target: Target, cases: Sequence[Case], workspace: Workspace
) -> tuple[Column, list[Cell]]:
    column, player = target.new_column(), Player(target, workspace)
    if target.column not in workspace.recorded_columns:
        column.source = "documented"
        return column, []
    cells = [cell for case in cases for cell in player.cells(case)]
    column.source = "recorded"
    if origins := list(player.origins):
        column.protocol, column.scripted = origins[0].protocol, origins[0].scripted
        column.model = _distinct(origin.model for origin in origins)
        column.version = _distinct(origin.version for origin in origins) or None
        column.measured_at = min(origin.recorded_at for origin in origins)
        if column.model != target.provider.model and not target.replay_only:
            column.notes.append(f"Recorded with {column.model}, not {target.provider.model}.")
    if missing := [cell for cell in cells if cell.reason.startswith(UNRECORDED)]:
        stale = sum("stale" in cell.reason.partition(".")[0] for cell in missing)
        column.notes.append(
            f"{counted(len(missing), 'cell')} not recorded ({stale} of them stale), such as "
            f"{missing[0].case}. Record them: {target.record_command}"
        )
    return column, cells


def _distinct(values: Iterable[str]) -> str:
    return " + ".join(dict.fromkeys(filter(None, values)))
