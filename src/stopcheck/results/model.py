"""All that a run measured. Every report is drawn from it alone."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, Literal

from stopcheck.config.providers import Kind, kind_of
from stopcheck.results.builds import Builds
from stopcheck.results.causes import Cause, causes_in
from stopcheck.results.cell import Cell
from stopcheck.results.history import Night
from stopcheck.results.rating import Rating, worst

FORMAT = 1


@dataclass
class Column:
    id: str
    protocol: str = ""
    model: str = ""
    version: str | None = None
    source: Literal["live", "recorded", "documented"] = "live"
    measured_at: str | None = None
    provider: str | None = None
    scripted: bool = False
    contract: dict[str, dict[str, str]] = field(default_factory=dict)
    install: str = ""
    launch: list[str] = field(default_factory=list)  # shell commands that start the engine
    record_command: str = ""
    notes: list[str] = field(default_factory=list)
    requests: int = 0
    rating: Rating | None = None
    family: str | None = None  # the product that this column is one route of
    upstream: str | None = None  # for a layer, the protocol of the reference server behind it
    served_model: str | None = None
    served_fingerprint: str | None = None
    tokens: int = 0
    seen: dict[str, dict[str, Any]] = field(default_factory=dict)  # in public recordings
    flags: list[str] = field(default_factory=list)  # given to the engine on the command line
    tokenizer: str | None = None
    like: str | None = None  # the model whose twin was served
    lacks_vocabulary: bool = False  # the twin has that model's markers, and not its other tokens
    pinned_install: str = ""  # as install, with {version} for the version to get
    builds: Builds | None = None  # what other versions of the same package showed
    known: dict[str, dict[str, Any]] = field(default_factory=dict)  # the provider's notes on faults
    about: str = ""  # the provider's own description
    title: str = ""  # the route in a few words
    newest: str | None = None  # the product's newest release, as far as its provider file knows
    stack: list[str] = field(default_factory=list)  # its providers, from the caller inward
    recorded_by: int = 0  # the oldest release in its cassettes, where they lack a shipped case
    history: list[Night] = field(default_factory=list)  # oldest first; only a nightly run has it

    @property
    def kind(self) -> Kind:
        return kind_of(
            layer=bool(self.upstream or self.stack), local=self.scripted or bool(self.launch)
        )

    @property
    def has_real_vocabulary(self) -> bool:
        return bool(self.tokenizer or (self.like and not self.lacks_vocabulary))


@dataclass
class Results:
    format: int = FORMAT
    columns: list[Column] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)
    cases: dict[str, dict[str, Any]] = field(default_factory=dict)  # as written, by full name

    @cached_property
    def causes(self) -> dict[str, list[Cause]]:
        """By column, the worst first. Ask only once the cells are complete."""
        cells = self.by_column()
        return {column.id: causes_in(cells[column.id], column.known) for column in self.columns}

    def by_column(self) -> dict[str, list[Cell]]:
        cells: dict[str, list[Cell]] = {column.id: [] for column in self.columns}
        for cell in self.cells:
            cells[cell.column].append(cell)
        return cells

    @property
    def measured(self) -> list[Column]:
        return [column for column in self.columns if column.source != "documented"]

    def about(self, case: str) -> str:
        return str(self.cases.get(case, {}).get("about", ""))

    @property
    def exit_code(self) -> int:
        return worst(
            column.history[-1].exit if column.history else column.rating.exit_code
            for column in self.columns
            if column.rating
        )


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
