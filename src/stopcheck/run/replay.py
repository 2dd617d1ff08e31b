"""A run from cassettes alone."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from pathlib import Path

from stopcheck.base.wording import counted
from stopcheck.config.providers import Provider
from stopcheck.config.workspace import Workspace, cases_for
from stopcheck.evidence import cassette
from stopcheck.evidence.cassette import Cassette, Entry, Origin
from stopcheck.evidence.exchange import Evidence
from stopcheck.judge.pipeline import Measured, judge_column
from stopcheck.results.cell import Cell
from stopcheck.results.model import Column, Results
from stopcheck.results.rate import rate
from stopcheck.results.rating import Rating
from stopcheck.run.snippets import add_snippets
from stopcheck.run.target import Target
from stopcheck.sampling import plan
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import NotRun, Reason, Why
from stopcheck.spec.terms import Mode, cell_key

_NOT_RECORDED = (Why.UNRECORDED, Why.STALE, Why.OTHER_MODEL)


def run_replay(
    targets: Sequence[Target],
    cases: Sequence[Case],
    workspace: Workspace,
    *,
    named: bool = True,
) -> Results:
    """With `named`, the user asked for these providers, so having no recording is a gap."""
    results = Results(cases={case.name: case.definition for case in cases})
    every_case = cache(workspace.cases)
    for target in targets:
        column, cells = replay(target, _expected(target, cases, workspace), workspace, every_case)
        if added := {cell.case for cell in cells if cell.source.follow_up}:
            results.cases |= {
                case.name: case.definition for case in every_case() if case.name in added
            }
        if named and not column.rating:
            summary = f"there is no recording. Measure it: {target.record_command}"
            column.rating = Rating("unmeasured", summary)
        results.columns.append(column)
        results.cells += cells
    return results


def _expected(target: Target, cases: Sequence[Case], workspace: Workspace) -> list[Case]:
    """A case outside a provider's tags is no gap in its recording, unless nothing else is asked."""
    chosen = cases_for(target.provider, cases)
    last = (target.pieces or [target])[-1]
    name = last.column if last.column in workspace.provider_files else last.name
    usual = {*cases_for(workspace.provider(name), chosen)} if name else set()
    if not usual or len(usual) == len(chosen):
        return chosen
    player = Player(target, workspace)
    return [case for case in chosen if case in usual or player.holds(case)]


class Player:
    """Answers cases from one column's cassettes. It has no way to reach the network."""

    def __init__(self, target: Target, workspace: Workspace) -> None:
        self._target = target
        self._workspace = workspace
        self._open: tuple[str, Cassette] | None = None
        self._own = self._files(workspace.root)
        self._origins_in: dict[Path, list[Origin]] = {}  # of each file that has been read
        self.origins: dict[Origin, None] = {}

    def _files(self, base: Path) -> dict[str, Path]:
        """By suite."""
        paths = sorted((base / "cassettes" / self._target.column).glob("*.yaml"))
        return {path.stem: path for path in paths}

    @cached_property
    def oldest(self) -> Origin | None:
        """Of the user's own recording of the column, or else of the shipped one."""
        paths = (self._own or self._files(self._workspace.shipped)).values()
        for path in {*paths} - self._origins_in.keys():
            self._load(path)
        origins = (origin for path in paths for origin in self._origins_in[path])
        return min(origins, key=lambda origin: origin.release, default=None)

    @property
    def record_command(self) -> str:
        """With the settings of what has been played, unless others are asked for now."""
        target = self._target
        if target.flags or target.overrides.tokenizer or not self.origins:
            return target.record_command
        return target.as_recorded(next(iter(self.origins))).record_command

    def _load(self, path: Path) -> Cassette:
        loaded = cassette.load(path)
        self._origins_in[path] = [entry.origin for entry in loaded.entries.values()]
        return loaded

    def _cassette(self, suite: str) -> Cassette:
        if self._open is None or self._open[0] != suite:
            path = self._workspace.cassette(self._target.column, suite)
            self._open = suite, self._load(path) if path else Cassette()
        return self._open[1]

    def holds(self, case: Case) -> bool:
        entries = self._cassette(case.suite).entries
        return any(cell_key(case.spec.id, mode) in entries for mode in case.modes)

    def measured(self, case: Case, modes: Sequence[Mode]) -> Measured:
        target = self._target
        entries = self._cassette(case.suite).entries
        provider = _as_recorded(target.provider, next(iter(entries.values()), None))
        # What ships with a later stopcheck must not alter a column that the user has recorded.
        if entries and self._own and case.suite not in self._own and (oldest := self.oldest):
            entries = {k: e for k, e in entries.items() if e.origin.release <= oldest.release}
        gathered: dict[Mode, Evidence | NotRun] = {}
        for mode in modes:
            entry = entries.get(cell_key(case.spec.id, mode))
            if entry and self._is_current(entry, case):
                self.origins[entry.origin] = None
                gathered[mode] = entry.evidence
            elif isinstance(way := plan.way_for(case, provider), NotRun):
                gathered[mode] = way
            else:
                gathered[mode] = NotRun("skipped", self._gap(case, entry))
        return Measured(case, provider, gathered)

    def follow_ups(self, case: Case) -> Measured:
        """Those that the live run added by itself, if any."""
        entries = self._cassette(case.suite).entries
        modes = []
        for mode in case.modes:
            entry = entries.get(cell_key(case.spec.id, mode))
            if entry and entry.evidence.follow_up and self._is_current(entry, case):
                modes.append(mode)
        return self.measured(case, modes)

    def _is_current(self, entry: Entry, case: Case) -> bool:
        model = self._target.overrides.model
        return entry.fingerprint == case.fingerprint and model in (None, entry.origin.model)

    def _gap(self, case: Case, entry: Entry | None) -> Reason:
        command = f"{self.record_command} -k {case.name}"
        if entry is None:
            return Why.UNRECORDED(command=command)
        if entry.fingerprint != case.fingerprint:
            return Why.STALE(command=command)
        return Why.OTHER_MODEL(model=entry.origin.model, command=command)


def _as_recorded(provider: Provider, entry: Entry | None) -> Provider:
    """The recording says what answered, whatever the provider's file says today."""
    facts = {"protocol": entry.origin.protocol, "scripted": entry.origin.scripted} if entry else {}
    same = all(getattr(provider, name) == value for name, value in facts.items())
    return provider if same else provider.model_copy(update=facts)


def replay(
    target: Target,
    cases: Sequence[Case],
    workspace: Workspace,
    every_case: Callable[[], list[Case]] = list,
) -> tuple[Column, list[Cell]]:
    column = target.new_column()
    if target.column not in workspace.recorded_columns:
        column.source = "documented"
        return column, []
    player = Player(target, workspace)
    measured = [player.measured(case, case.modes) for case in cases]
    cells = judge_column(column.id, measured)
    selected = {case.name for case in cases}
    failed = {cell.case for cell in cells if cell.verdict == "fail"}
    wanted = {name for case in cases if case.name in failed for name in case.spec.follow_ups}
    if wanted := wanted - selected:
        measured += [player.follow_ups(case) for case in every_case() if case.name in wanted]
        cells = judge_column(column.id, measured)
    # However a case came to be recorded, it is no follow-up if it is selected now.
    for cell in cells:
        cell.source = cell.source._replace(follow_up=cell.case not in selected)
    column.source = "recorded"
    column.record_command = player.record_command
    if origins := list(player.origins):
        recorded = target.as_recorded(origins[0])
        _describe_recording(column, recorded, origins)
        add_snippets(cells, (each.case for each in measured), recorded)
    if any(cell.source.shipped and cell.reason_code == Why.UNRECORDED for cell in cells):
        column.recorded_by = player.oldest.release if player.oldest else 0
    if cells:
        column.rating = rate(
            cells, target.baseline, column=column, to_complete=target.accept_command
        )
        column.notes += _note_on_gaps(column, cells, {*column.rating.newer})
    return column, cells


def _describe_recording(column: Column, target: Target, origins: Sequence[Origin]) -> None:
    column.protocol = origins[0].protocol
    column.scripted = origins[0].scripted
    column.model = _distinct(origin.model for origin in origins)
    column.version = _distinct(origin.version for origin in origins) or None
    column.measured_at = min(origin.recorded_at for origin in origins)
    shown = target.new_column()
    column.flags = shown.flags
    column.tokenizer = shown.tokenizer
    column.like = shown.like
    column.lacks_vocabulary = shown.lacks_vocabulary
    column.launch = shown.launch
    column.known = shown.known
    if target.provider.model not in ("", column.model) and not target.replay_only:
        column.notes.append(f"Recorded with {column.model}, not {target.provider.model}.")


def _note_on_gaps(column: Column, cells: Sequence[Cell], newer: set[str]) -> list[str]:
    missing = [c for c in cells if c.reason_code in _NOT_RECORDED and c.key not in newer]
    if not missing:
        return []
    stale = sum(cell.reason_code == Why.STALE for cell in missing)
    return [
        f"{counted(len(missing), 'check')} not recorded ({stale} of them stale), such as "
        f"{missing[0].case}. Record them: {column.record_command}"
    ]


def _distinct(values: Iterable[str]) -> str:
    return " + ".join(dict.fromkeys(filter(None, values)))
