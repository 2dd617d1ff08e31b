"""A column's cassettes: replaying them to cells, and adding a live run to them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from stopcheck import plan
from stopcheck.base.storage import locked, write_atomically
from stopcheck.base.wording import counted
from stopcheck.config.workspace import Workspace
from stopcheck.errors import StopcheckError
from stopcheck.evidence import cassette
from stopcheck.evidence.cassette import Cassette, Entry, Origin
from stopcheck.evidence.exchange import Evidence, NotRun, Sample
from stopcheck.judge.cell import cells_for
from stopcheck.results.baseline import UNRECORDED
from stopcheck.results.model import Cell, Column
from stopcheck.spec.cases import Case
from stopcheck.spec.terms import SETTLED, Mode
from stopcheck.target import Target

Gathered = Mapping[Mode, Evidence | NotRun]
# Other trouble is about the network or the account. It says nothing about the backend.
_RECORDABLE = ("refused", "server", "cut")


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


def record(
    target: Target,
    column: Column,
    gathered: Mapping[Case, Gathered],
    cells: Sequence[Cell],
    workspace: Workspace,
) -> None:
    """Add what was measured to the column's cassettes, and keep everything else in them."""
    origin = Origin(
        target.name or "",
        column.protocol,
        column.model,
        column.version or "",
        column.scripted,
        column.measured_at or "",
    )
    sound = {cell.key for cell in cells if cell.verdict in SETTLED}
    left_out = 0
    for suite, cases in groupby(gathered, key=lambda case: case.suite):
        path = workspace.own_cassette(target.column, suite)
        with locked(path):
            earlier = workspace.cassette(target.column, suite)
            entries = cassette.load(earlier).entries if earlier else {}
            fresh = {}
            for case in cases:
                for mode, evidence in gathered[case].items():
                    if isinstance(evidence, NotRun):
                        continue
                    key, kept = f"{case.spec.id} {mode}", _recordable(evidence)
                    old = entries.get(key)
                    guarded = old and old.fingerprint == case.fingerprint
                    if kept and (f"{case.name} {mode}" in sound or not guarded):
                        fresh[key] = Entry(case.fingerprint, origin, kept)
                    else:
                        left_out += 1
            if fresh:
                _refuse_to_mix(entries, fresh, origin, target)
                write_atomically(path, cassette.dumps(Cassette(entries | fresh)))
    if left_out:
        column.notes.append(
            f"{counted(left_out, 'cell')} had no verdict and went unrecorded. "
            "Any earlier recording of them is kept."
        )


def _refuse_to_mix(
    entries: dict[str, Entry], fresh: dict[str, Entry], origin: Origin, target: Target
) -> None:
    for key in entries.keys() - fresh.keys():
        kept = entries[key].origin
        if (kept.protocol, kept.scripted) != (origin.protocol, origin.scripted):
            raise StopcheckError(
                f"The cassettes of {target.column} hold another protocol or kind of model. "
                "Record under a new name with --as."
            )


def _recordable(evidence: Evidence) -> Evidence | None:
    def is_about_the_backend(sample: Sample) -> bool:
        exchanges = filter(None, (sample.control, sample.reply, *sample.alongside))
        return all(e.trouble is None or e.trouble.cause in _RECORDABLE for e in exchanges)

    samples = list(filter(is_about_the_backend, evidence.samples))
    return replace(evidence, samples=samples) if samples and not evidence.halted else None
