"""Baselines: the verdicts that a user has accepted for a column, and their files."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from stopcheck.errors import FileError
from stopcheck.evidence.exchange import Signature
from stopcheck.results import resultfile
from stopcheck.results.cell import Cell, settled
from stopcheck.results.model import FORMAT
from stopcheck.results.recurrence import Recurrence
from stopcheck.spec import upgrade
from stopcheck.spec.questions import QUESTIONS
from stopcheck.spec.terms import Verdict, Way

_CORE = frozenset(question.id for question in QUESTIONS.values() if question.core)


@dataclass
class Accepted:
    verdict: Verdict
    findings: list[str] = field(default_factory=list)
    variant: str | None = None
    fingerprint: str = ""
    way: Way | None = None
    core: list[str] = field(default_factory=list)  # the core questions that the cell answered
    follow_up: bool = False
    reasons: dict[str, str] = field(default_factory=dict)  # the user's, by finding or case
    release: int = 0  # as in a cell
    shares: dict[str, float] = field(
        default_factory=dict
    )  # of the replies, for each intermittent finding

    @property
    def signature(self) -> Signature:
        return Signature(self.verdict, tuple(sorted(self.findings)), self.variant)

    def is_about(self, fingerprint: str, way: Way | None) -> bool:
        return self.fingerprint == fingerprint and self.way == way


Baseline = dict[str, Accepted]  # by cell key


def entry_for(cell: Cell) -> Accepted:
    return Accepted(
        cell.verdict,
        cell.findings,
        cell.variant,
        cell.source.fingerprint,
        cell.source.way,
        sorted(_CORE.intersection(cell.answers)),
        cell.source.follow_up,
        release=cell.source.release,
        shares=dict(cell.diagnosis.intermittent),
    )


def accepted(cells: Sequence[Cell]) -> Baseline:
    return {cell.key: entry_for(cell) for cell in settled(cells)}


def comparable(cell: Cell, baseline: Baseline | None) -> Accepted | None:
    entry = (baseline or {}).get(cell.key)
    return entry if entry and entry.is_about(cell.source.fingerprint, cell.source.way) else None


def known_findings(baseline: Baseline | None) -> set[str]:
    return {finding for entry in (baseline or {}).values() for finding in entry.findings}


def accepted_shares(baseline: Baseline | None) -> dict[str, float]:
    """The share of replies that each accepted intermittent finding had."""
    entries = (baseline or {}).values()
    return {name: share for entry in entries for name, share in entry.shares.items()}


def is_steady(name: str, entry: Accepted | None) -> bool:
    """Whether the cell was accepted with this finding in every reply."""
    return entry is not None and name in entry.findings and name not in entry.shares


def risen(cells: Sequence[Cell], baseline: Baseline | None) -> dict[str, float]:
    """Today's share of each accepted intermittent finding that has clearly risen."""
    shares = {}
    for name, share in accepted_shares(baseline).items():
        roaming = (cell for cell in cells if not is_steady(name, comparable(cell, baseline)))
        total = Recurrence.total(
            cell.diagnosis.recurrence.get(name, Recurrence()) for cell in roaming
        )
        if total.has_risen_from(share):
            shares[name] = total.share
    return shares


def describe(signature: Signature) -> str:
    details = ", ".join(filter(None, [*signature.findings, signature.variant]))
    return f"{signature.verdict} ({details})" if details else signature.verdict


def load(path: Path, *, or_results: bool = True) -> dict[str, Baseline]:
    """Each column's baseline. A results file serves as one too."""
    document = resultfile.read_json(path, "a baseline")
    if "baselines" in document:
        columns = upgrade.baseline(document["baselines"])
        return resultfile.validated(path, dict[str, Baseline], columns, "a baseline")
    if not or_results or "cells" not in document:
        raise FileError(path, 1, 'is not a baseline: it has no "baselines"')
    return {
        name: accepted(cells) for name, cells in resultfile.load(path).by_column().items() if cells
    }


def for_column(path: Path, column: str, *, alone: bool) -> Baseline | None:
    """With one column on each side, their names do not matter."""
    columns = load(path)
    return next(iter(columns.values())) if alone and len(columns) == 1 else columns.get(column)


def dumps(columns: Mapping[str, Baseline]) -> str:
    def line(key: str, entry: Accepted) -> str:
        fields = {name: value for name, value in vars(entry).items() if value}
        return f"  {json.dumps(key, ensure_ascii=False)}: {json.dumps(fields, ensure_ascii=False)}"

    blocks = (
        f" {json.dumps(name)}: {{\n" + ",\n".join(line(*e) for e in sorted(cells.items())) + "\n }"
        for name, cells in columns.items()
    )
    return f'{{"format": {FORMAT}, "baselines": {{\n' + ",\n".join(blocks) + "\n}}\n"
