"""One column, as reports tell of it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from stopcheck.base.wording import counted
from stopcheck.config.providers import Kind
from stopcheck.protocols import over_http
from stopcheck.render.report import answers, labels, reproduce
from stopcheck.render.report.answers import Answer, Question, Sighting
from stopcheck.render.report.checks import Check
from stopcheck.render.report.families import Family
from stopcheck.render.report.faults import Faults
from stopcheck.render.report.spans import Line, Span, words
from stopcheck.render.report.standing import Standing
from stopcheck.render.report.timeline import Timeline
from stopcheck.results.matrix import Summary
from stopcheck.results.model import Column
from stopcheck.spec.findings import finding

_MOST_SIDE_BY_SIDE = 7
_MOST_WITH_WIRE = 6  # cells of one finding


@dataclass(frozen=True, eq=False)
class Route:
    summary: Summary

    @property
    def column(self) -> Column:
        return self.summary.column

    @property
    def id(self) -> str:
        return self.column.id

    @property
    def kind(self) -> Kind:
        return self.column.kind

    @property
    def is_measured(self) -> bool:
        return self.column.source != "documented"

    @property
    def piece(self) -> str:
        """The place that it can have in a stack."""
        if self.kind != "layer":
            return "provider"
        return "gateway" if over_http(self.column.protocol) else "library"

    @property
    def identity(self) -> str:
        return labels.identity(self.column)

    @property
    def heading(self) -> str:
        return labels.heading(self.column)

    @property
    def title(self) -> str:
        return labels.title(self.column)

    @property
    def nature(self) -> str:
        return labels.nature(self.column)

    @property
    def caption(self) -> str:
        return labels.route(self.column)

    @property
    def facts(self) -> str:
        return labels.facts(self.column)

    @property
    def coverage(self) -> str:
        return labels.coverage(self.column, self.summary.cells)

    @property
    def tally(self) -> str:
        return labels.tally(self.summary.cells)

    @property
    def spent(self) -> str:
        return counted(self.column.requests, "request")

    @property
    def record_command(self) -> str:
        return self.column.record_command

    @property
    def serve_commands(self) -> str:
        """Empty unless stopcheck starts it, and curl can call it."""
        if not (self.column.scripted and over_http(self.column.protocol)):
            return ""
        requests = (cell.asked.request for cell in self.summary.cells)
        return reproduce.serve_commands(self.column, request=next(filter(None, requests), None))

    @property
    def needs(self) -> Line:
        """What must be there before its commands are run. Empty for a backend that is not ours."""
        if self.column.stack:
            return (words("stopcheck fetches a piece that has a version. Install any other."),)
        if not (install := reproduce.install_command(self.column)):
            return ()
        return (
            words("Work in an empty folder. For a case that you wrote, work in your project. "),
            words("You need stopcheck, and the backend itself: "),
            Span("code", install),
        )

    @cached_property
    def standing(self) -> Standing:
        return Standing(self.column)

    @cached_property
    def faults(self) -> Faults:
        return Faults(Family([self.summary]))

    @cached_property
    def answers(self) -> dict[str, Answer]:
        return answers.answers_of(self.summary)

    @cached_property
    def timeline(self) -> Timeline:
        return Timeline(self.column.history)

    @property
    def checks(self) -> list[Check]:
        return [Check(cell, self.column) for cell in self.summary.cells]

    @property
    def keys_with_telling_wire(self) -> set[str]:
        """The few cells whose raw bodies show what their picture cannot."""
        return {
            cell.key
            for name, cells in self.summary.findings.items()
            for cell in cells[:_MOST_WITH_WIRE]
            if cell.upstream or finding(name).severity == "wire"
        }

    @property
    def sightings(self) -> list[Sighting]:
        return [Sighting.of(name, seen) for name, seen in self.column.seen.items()]

    @property
    def why_unmeasured(self) -> str:
        return "never measured here" if self.column.seen else "documented only, never measured here"

    @property
    def sighting_links(self) -> list[str]:
        return sorted({link for each in self.sightings for link in each.links})

    @property
    def sighting_sources(self) -> str:
        """Without a full stop."""
        models = {model for each in self.sightings for model in each.models}
        dates = sorted({date for each in self.sightings for date in each.dates})
        return (
            f"They are from {counted(len(models), 'model')}, {answers.period(dates)}. "
            f"The page links to {counted(len(self.sighting_links), 'file')}"
        )


class Table(NamedTuple):
    heading: str
    routes: list[Route]
    rows: list[tuple[Question, list[Answer]]]


def by_kind(routes: Sequence[Route]) -> list[Route]:
    return sorted(routes, key=lambda route: [*labels.GROUPS].index(route.kind))


def tables(routes: Sequence[Route]) -> list[Table]:
    """Of the columns that have answers. A few stand side by side, whatever their kind."""
    grouped: dict[str, list[Route]] = defaultdict(list)
    for route in by_kind(routes):
        heading = labels.GROUPS[route.kind] if len(routes) > _MOST_SIDE_BY_SIDE else ""
        if route.kind == "layer":
            heading = f"{labels.GROUPS[route.kind]}. {labels.LAYER_CAVEAT}"
        if route.answers:
            grouped[heading].append(route)
    return [Table(heading, its, _rows(its)) for heading, its in grouped.items()]


def legend(routes: Sequence[Route]) -> list[str]:
    return answers.legend([route.column for route in routes])


def _rows(routes: Sequence[Route]) -> list[tuple[Question, list[Answer]]]:
    asked = answers.questions_in(route.summary for route in routes)
    return [(it, [route.answers.get(it.id, Answer()) for route in routes]) for it in asked]
