"""Adding a live run to a column's cassettes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from stopcheck.base.storage import locked, write_atomically
from stopcheck.base.wording import counted
from stopcheck.config.workspace import Workspace
from stopcheck.errors import StopcheckError
from stopcheck.evidence import cassette
from stopcheck.evidence.cassette import Cassette, Entry, Origin
from stopcheck.evidence.exchange import Evidence, Gathered, NotRun, Sample
from stopcheck.results.model import Cell, Column
from stopcheck.run.target import Target
from stopcheck.spec.cases import Case
from stopcheck.spec.terms import SETTLED

# Other trouble is about the network or the account. It says nothing about the backend.
_RECORDABLE = ("refused", "server", "cut")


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
