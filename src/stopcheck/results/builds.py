"""What many versions of one package showed: for each fault, the builds that have it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple


@dataclass
class Trace:
    """One finding through the builds. A build that is in neither list could not tell."""

    finding: str
    cells: list[str]  # the keys of the cells that show it, all in the same builds
    has: list[str]
    lacks: list[str]


class Span(NamedTuple):
    """Builds in a row that have a fault, between the nearest builds that are known not to."""

    first: str
    last: str
    before: str | None
    after: str | None


@dataclass
class Builds:
    versions: list[str] = field(default_factory=list)  # all that were tried, oldest first
    problems: dict[str, str] = field(default_factory=dict)  # why a build was not measured
    unrouted: list[str] = field(default_factory=list)  # those of them that lack the route
    traces: list[Trace] = field(default_factory=list)

    def of(self, finding: str, cell: str = "") -> list[Trace]:
        """The trace of this very cell if it was measured, and otherwise all of the finding's."""
        traces = [trace for trace in self.traces if trace.finding == finding]
        return [trace for trace in traces if cell in trace.cells] or traces

    def spans(self, traces: Sequence[Trace]) -> list[Span]:
        has = {version for trace in traces for version in trace.has}
        known = has.union(*(trace.lacks for trace in traces))
        told = [version for version in self.versions if version in known]
        runs = [list(run) for _, run in groupby(told, key=has.__contains__)]
        return [
            Span(
                run[0],
                run[-1],
                runs[index - 1][-1] if index else None,
                runs[index + 1][0] if runs[index + 1 :] else None,
            )
            for index, run in enumerate(runs)
            if run[0] in has
        ]
