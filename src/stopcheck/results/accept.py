"""Writing a run's cells into a baseline: all of them, or those of some findings or cases."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from stopcheck.base.storage import locked, write_atomically
from stopcheck.results import baseline
from stopcheck.results.baseline import (
    Accepted,
    Baseline,
    accepted_shares,
    comparable,
    describe,
    entry_for,
    is_steady,
    risen,
)
from stopcheck.results.cell import Cell, settled
from stopcheck.results.changes import changes_in, fate
from stopcheck.spec.reasons import Why
from stopcheck.spec.terms import verdict_for


@dataclass(frozen=True)
class Scope:
    """What the user accepts. With no finding and no case, that is everything."""

    findings: Collection[str] = ()
    cases: Collection[str] = ()
    reason: str = ""

    def holds(self, finding: str) -> bool:
        return finding in self.findings or not (self.findings or self.cases)


@dataclass
class Acceptance:
    count: int = 0
    changes: dict[str, str] = field(default_factory=dict)  # by cell key


def update(
    path: Path,
    column: str,
    cells: Sequence[Cell],
    inherited: Path | None,
    scope: Scope,
    *,
    alone: bool = False,
) -> Acceptance:
    """Accept the cells in scope, keep what they say nothing about, and tell what changed.

    `alone` says that the run had no other column.
    """
    with locked(path):
        columns = baseline.load(path, or_results=False) if path.exists() else {}
        before = columns.get(column)
        if before is None and inherited and not columns:
            before = baseline.for_column(inherited, column, alone=True)
        elif before is None and alone and len(columns) == 1:
            # The run was rated against the file's only column, whatever its name.
            cannot_run = {c.key for c in cells if c.verdict in ("skipped", "inconclusive")}
            (other,) = columns.values()
            before = {key: entry for key, entry in other.items() if key not in cannot_run}
        columns[column], done = _updated(before or {}, cells, scope)
        if done.count:
            write_atomically(path, baseline.dumps(columns))
    return done


def _updated(before: Baseline, cells: Sequence[Cell], scope: Scope) -> tuple[Baseline, Acceptance]:
    entries = {}
    done = Acceptance()
    gone = set[str]()
    for cell in settled(cells):
        old = comparable(cell, before)
        if (entry := _entry(cell, old, scope)) is None:
            continue
        entries[cell.key] = replace(entry, reasons=_reasons(cell, old, entry, scope))
        if old and not old.follow_up:
            entries[cell.key].follow_up = False
        if old and old.signature != entry.signature:
            done.changes[cell.key] = f"{describe(old.signature)} → {describe(entry.signature)}"
            gone |= {*old.findings} - {*entry.findings}
    done.count = len(entries)
    # Once a fault is fixed, the cells that were added to explain it run no more. Left here,
    # they would go on saying that the fault is accepted.
    kept = {k: e for k, e in before.items() if not (e.follow_up and gone & {*e.findings})}
    # Nor can a backend that now heeds no stop earn its passes for near misses again.
    for cell in cells:
        if cell.reason_code == Why.NO_STOP_HEEDED and not scope.cases:
            kept.pop(cell.key, None)
    after = kept | entries
    rises = {name: it for name, it in risen(cells, before).items() if scope.holds(name)}
    for name, share in (accepted_shares(before) | rises).items():
        roaming = (key for key in after if not is_steady(name, before.get(key)))
        after |= {key: _with_share(after[key], name, share) for key in roaming}
    return after, done


def _with_share(entry: Accepted, name: str, share: float) -> Accepted:
    """A fault stays intermittent, in whichever cells it shows, until it hits every reply."""
    shares = {other: it for other, it in entry.shares.items() if other != name}
    if name in entry.findings and share < 1:
        shares[name] = share
    return replace(entry, shares=shares)


def _entry(cell: Cell, old: Accepted | None, scope: Scope) -> Accepted | None:
    """What the baseline is to hold of the cell, or None if the cell is out of scope."""
    if scope.cases and cell.case not in scope.cases:
        return None
    if not scope.findings:
        return entry_for(cell)
    was = {*old.findings} if old else set()
    now = {*cell.findings}
    chosen = (was | now) & {*scope.findings}
    if not chosen:
        return None
    came = (chosen & now) - was
    displaced = {name for name in was - now if fate(name, came) != "fix"}
    findings = (was - chosen - displaced) | (chosen & now)
    # Another variant is a change of its own.
    varies = old and any(each.kind == "variant" for each in changes_in(old.signature, cell))
    variant = old.variant if old and (varies or findings != now) else cell.variant
    entry = replace(entry_for(cell), findings=sorted(findings), variant=variant)
    if findings != now:
        entry.verdict = verdict_for(findings, variant)
        entry.release = old.release if old else entry.release
    return entry


def _reasons(cell: Cell, old: Accepted | None, entry: Accepted, scope: Scope) -> dict[str, str]:
    """A reason lasts as long as what it was given for."""
    same = old is not None and old.signature == entry.signature
    given = old.reasons if old else {}
    reasons = {topic: why for topic, why in given.items() if same or topic in entry.findings}
    was = old.findings if old else []
    if scope.findings:
        topics = [name for name in scope.findings if name in (*was, *entry.findings)]
    elif scope.cases:
        topics = entry.findings or [cell.case]
    else:
        came = [name for name in entry.findings if name not in was]
        topics = came or ([cell.case] if old and not same else [])
    return reasons | dict.fromkeys(topics, scope.reason) if scope.reason else reasons
