"""Adding a live run to a column's cassettes."""

import shlex
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from stopcheck.base.storage import check_destination, locked, write_atomically
from stopcheck.base.wording import counted
from stopcheck.config.workspace import Workspace
from stopcheck.errors import StopcheckError
from stopcheck.evidence import cassette
from stopcheck.evidence.cassette import Cassette, Entry, Origin
from stopcheck.evidence.exchange import Evidence, Gathered
from stopcheck.results.cell import Cell
from stopcheck.results.model import Column
from stopcheck.run.target import Target
from stopcheck.sampling import plan
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import NotRun, Why
from stopcheck.spec.terms import RELEASE, SETTLED, cell_key

Entries = dict[str, Entry]  # of one cassette, by case id and mode


class Recorder:
    """It may save any number of times, and the cassettes end as if it had saved only the last."""

    def __init__(self, target: Target, cases: Sequence[Case], workspace: Workspace) -> None:
        """Raises now for whatever would keep `cases` from being saved."""
        self._target = target
        self._workspace = workspace
        self._before: dict[str, Entries] = {}  # each suite's cassette, as this run found it
        self._written: dict[str, Entries] = {}
        planned = defaultdict[str, set[str]](set)
        for case in cases:
            if not isinstance(plan.way_for(case, target.provider), NotRun):
                planned[case.suite] |= {cell_key(case.spec.id, mode) for mode in case.modes}
        for suite, keys in planned.items():
            check_destination(workspace.own_cassette(target.column, suite))
            self._before[suite] = self._load(suite)
            if self._mixes(self._before[suite], keys):
                raise self._mixing_error()

    def save(
        self,
        column: Column,
        gathered: Mapping[Case, Gathered],
        cells: Sequence[Cell],
        *,
        gave_up: bool,
        last: bool,
    ) -> None:
        """With `gave_up`, a refusal may be about the account, whatever it was taken for."""
        origin = self._origin(column)
        # A pass that the whole column took away still rests on sound evidence.
        settled = {
            c.key for c in cells if c.verdict in SETTLED or c.reason_code == Why.NO_STOP_HEEDED
        }
        crashing = {c.key for c in cells if c.reason_code == Why.EVERY_TIME}
        fresh: dict[str, Entries] = {case.suite: {} for case in gathered}
        left_out = 0
        for case, modes in gathered.items():
            for mode, evidence in modes.items():
                if isinstance(evidence, NotRun):
                    continue
                key = cell_key(case.spec.id, mode)
                cell = cell_key(case.name, mode)
                kept = _recordable(evidence, gave_up, cell in crashing)
                if kept and (cell in settled or not self._was_recorded(case, key)):
                    fresh[case.suite][key] = Entry(case.fingerprint, origin, kept)
                else:
                    left_out += 1
        if last and left_out:
            column.notes.append(
                f"{counted(left_out, 'check')} had no verdict and went unrecorded. "
                "Any earlier recording of them is kept."
            )
        self._write_all(fresh)

    def _origin(self, column: Column) -> Origin:
        return Origin(
            self._target.name or "",
            column.protocol,
            column.model,
            column.version or "",
            column.scripted,
            column.measured_at or "",
            flags=shlex.join(column.flags),
            tokenizer=column.tokenizer or "",
            like=column.like or "",
            release=RELEASE,
            stack=shlex.join(self._target.arguments) if self._target.pieces else "",
        )

    def _write_all(self, fresh: Mapping[str, Entries]) -> None:
        failures = []
        for suite, entries in fresh.items():
            try:
                self._write(suite, entries)
            except StopcheckError as error:  # it must not cost the other suites
                failures.append(error)
        if failures:
            raise failures[0]

    def _load(self, suite: str) -> Entries:
        path = self._workspace.cassette(self._target.column, suite)
        return cassette.load(path).entries if path else {}

    def _found(self, suite: str) -> Entries:
        """A run may add cases of a suite that it had not planned for."""
        if suite not in self._before:
            self._before[suite] = self._load(suite)
        return self._before[suite]

    def _was_recorded(self, case: Case, key: str) -> bool:
        try:
            old = self._found(case.suite).get(key)
        except StopcheckError:
            return False  # writing will say what is wrong with the file
        return old is not None and old.fingerprint == case.fingerprint

    def _write(self, suite: str, fresh: Entries) -> None:
        written = self._written.get(suite, {})
        if fresh == written:
            return
        path = self._workspace.own_cassette(self._target.column, suite)
        before = self._found(suite)
        with locked(path):
            entries = self._load(suite)  # again, since another run may have added to it
            for key in written.keys() - fresh.keys():
                entries.pop(key, None)
                if key in before:
                    entries[key] = before[key]
            if self._mixes(entries, fresh):
                raise self._mixing_error()
            # New cells stand in the order of their cases, whichever was answered first.
            others = {
                key: each for key, each in entries.items() if key in before or key not in fresh
            }
            write_atomically(path, cassette.dumps(Cassette(others | fresh)))
        self._written[suite] = fresh

    def _mixes(self, entries: Entries, replaced: Collection[str]) -> bool:
        provider = self._target.provider
        kinds = {
            (e.origin.protocol, e.origin.scripted) for k, e in entries.items() if k not in replaced
        }
        return bool(kinds - {(provider.protocol, provider.scripted)})

    def _mixing_error(self) -> StopcheckError:
        return StopcheckError(
            f"The cassettes of {self._target.column} hold another protocol or kind of model. "
            "Record under a new name with --as."
        )


def _recordable(evidence: Evidence, gave_up: bool, crashes: bool) -> Evidence | None:
    """Trouble with the network is left out, unless it is the cell's finding."""
    # Copies, so that the next save can tell that a sample has had variations added.
    samples = [
        replace(sample)
        for sample in evidence.samples
        if crashes or not any(each.is_passing_trouble for each in sample.exchanges)
    ]
    doubtful = gave_up and any(each.is_refusal for sample in samples for each in sample.exchanges)
    usable = (samples or evidence.misfit) and not evidence.halted and not doubtful
    return replace(evidence, samples=samples) if usable else None
