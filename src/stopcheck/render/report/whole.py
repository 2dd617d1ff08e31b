"""The report on a run: what every medium is given."""

import shlex
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from stopcheck.base.wording import counted
from stopcheck.render.report import answers, overview, products, stacks, standing
from stopcheck.render.report.answers import Question
from stopcheck.render.report.checks import Check
from stopcheck.render.report.faults import Fault
from stopcheck.render.report.products import Group, Product
from stopcheck.render.report.routes import Route
from stopcheck.render.report.spans import Line, Span, joined, words
from stopcheck.render.report.stacks import Stack
from stopcheck.results import matrix
from stopcheck.results.model import Results
from stopcheck.results.ordering import size
from stopcheck.results.private import private_columns
from stopcheck.spec.findings import Finding, finding, severity_rank
from stopcheck.spec.terms import Mode

TITLE = "Stop-sequence behaviour"


class CaseRow(NamedTuple):
    case: str
    mode: Mode
    checks: Mapping[str, Check]  # by column


@dataclass(frozen=True)
class Report:
    """Each part is worked out when a medium first asks for it, and only once."""

    results: Results

    @cached_property
    def routes(self) -> list[Route]:
        return [*map(Route, matrix.summarise(self.results))]

    @property
    def measured(self) -> list[Route]:
        return [route for route in self.routes if route.is_measured]

    def route(self, column: str) -> Route:
        return next(route for route in self.routes if route.id == column)

    @cached_property
    def groups(self) -> list[Group]:
        return products.grouped(self.routes)

    @cached_property
    def distinct_groups(self) -> list[Group]:
        """Without a stack whose pieces are here too, since its faults are theirs again."""
        here = {route.id for route in self.routes}
        own = [it for it in self.routes if not (it.column.stack and here >= {*it.column.stack})]
        return self.groups if own == self.routes else products.grouped(own)

    @property
    def products(self) -> list[Product]:
        return [product for group in self.groups for product in group.products]

    @property
    def ranked_routes(self) -> list[Route]:
        return [route for product in self.products for route in product.routes]

    @property
    def featured(self) -> list[Product]:
        return [it for it in self.products if it.kind == "hosted" and it.name in products.FEATURED]

    @property
    def stacks(self) -> list[Stack]:
        return stacks.stacks_of(self.products)

    def row(self, product: Product) -> overview.Row:
        return overview.row_of(product, self.results.cases)

    @property
    def move(self) -> str:
        """What changes between the featured APIs. Empty unless both are here."""
        featured = sorted(self.featured, key=lambda product: product.name)
        return overview.move_between([*map(self.row, featured)])

    @property
    def faults(self) -> list[tuple[Product, Fault]]:
        """The worst first, and those that are intended last."""
        found = [(product, fault) for product in self.products for fault in product.faults.every]
        return sorted(
            found, key=lambda pair: (pair[1].is_intended, severity_rank(pair[1].severity))
        )

    @property
    def findings(self) -> list[Finding]:
        names = {name for cell in self.results.cells for name in cell.findings}
        return [*map(finding, sorted(names))]

    @cached_property
    def questions(self) -> list[Question]:
        return answers.questions_in(route.summary for route in self.routes)

    @cached_property
    def checks(self) -> list[Check]:
        columns = {column.id: column for column in self.results.columns}
        return [Check(cell, columns[cell.column]) for cell in self.results.cells]

    @cached_property
    def grid(self) -> list[CaseRow]:
        """For each case and mode, its cell in each column."""
        rows: dict[tuple[str, Mode], dict[str, Check]] = defaultdict(dict)
        for check in self.checks:
            rows[check.cell.case, check.cell.mode][check.column.id] = check
        return [CaseRow(case, mode, checks) for (case, mode), checks in rows.items()]

    @property
    def quiet(self) -> str:
        return standing.all_quiet(self.results.columns)

    @cached_property
    def troubled(self) -> list[Route]:
        """The measured columns that need attention, the worst first."""
        routes = (route for route in self.measured if route.standing.needs_attention)
        return sorted(routes, key=lambda route: route.standing.urgency)

    @cached_property
    def private(self) -> list[Route]:
        """The columns that hold a user's own replies."""
        columns = private_columns(self.results)
        return [route for route in self.routes if route.id in columns]

    @property
    def without_private(self) -> "Report":
        hidden = {route.id for route in self.private}
        if not hidden:
            return self
        columns = [column for column in self.results.columns if column.id not in hidden]
        cells = [cell for cell in self.results.cells if cell.column not in hidden]
        return Report(Results(columns=columns, cells=cells, cases=self.results.cases))

    @property
    def verdict(self) -> Line:
        """What it all comes to, in a sentence or three."""
        judged = [it for it in self.products if it.faults.is_conclusive and not it.is_stack]
        if not judged:
            return (words("Nothing here was measured well enough to judge."),)
        return (*_sound(judged), *_harmful(judged))

    @property
    def next_commands(self) -> dict[str, str]:
        """By their purpose."""
        commands = {}
        if check := self._worth_showing:
            if check.column.source == "recorded":
                commands["One backend in full"] = shlex.join(["stopcheck", "run", check.column.id])
            commands["The evidence"] = check.show_command
        if hosted := sorted(it.name for it in self.featured if not it.current):
            command = ["stopcheck", "run", *hosted, "--record", "--tag", "nightly"]
            commands["Measure, with your keys"] = shlex.join(command)
        return commands | {"Every question": "add --matrix"}

    @property
    def _worth_showing(self) -> Check | None:
        """A cell that made the run red, or else the first of the worst faults."""
        red = {(route.id, key) for route in self.troubled for key in route.standing.differing}
        if red:
            checks = (it for it in self.checks if (it.column.id, it.cell.key) in red)
            return min(checks, key=lambda check: size(check.cell), default=None)
        worst = (it.faults.worst for group in self.distinct_groups for it in group.products)
        fault = min(filter(None, worst), key=lambda it: severity_rank(it.severity), default=None)
        return fault.example if fault else None


def _sound(judged: list[Product]) -> Iterator[Span]:
    if names := [Span("product", it.name) for it in judged if it.faults.is_clean]:
        yield from (words("No fault was found in "), *joined(names, ", "), words(". "))


def _harmful(judged: list[Product]) -> Iterator[Span]:
    worst = [product.faults.worst for product in judged]
    if count := sum(fault.severity == "text" for fault in worst if fault):
        yield words(f"Text can be lost or wrong in {count} of {counted(len(judged), 'backend')}.")
