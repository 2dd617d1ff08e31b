"""Words for the range of versions that has a fault."""

from collections.abc import Sequence

from stopcheck.results.builds import Builds, Span, Trace
from stopcheck.results.causes import Cause
from stopcheck.results.cell import Cell
from stopcheck.results.model import Column


def range_text(column: Column, cause: Cause) -> str:
    """Such as "b6999 to b9222 (not in b6441)". Empty if no other version ran one of its cells."""
    return ranges(column.builds, _traces(column, cause)) if column.builds else ""


def _traces(column: Column, cause: Cause) -> list[Trace]:
    keys = {cell.key for cell in cause.cells if cell.column == column.id}
    traces = column.builds.of(cause.finding) if column.builds else []
    return [each for each in traces if keys.intersection(each.cells)]


def ranges(builds: Builds, traces: Sequence[Trace]) -> str:
    return "; ".join(_span_text(builds, span) for span in builds.spans(traces))


def _span_text(builds: Builds, span: Span) -> str:
    text = span.first if span.first == span.last else f"{span.first} to {span.last}"
    older = builds.versions[: builds.versions.index(span.first)]
    edges = []
    if older and older[-1] in builds.unrouted:
        edges.append(f"{older[-1]} has no such route")
    elif span.before:
        edges.append(f"not in {span.before}")
    if span.after:
        edges.append(f"gone in {span.after}")
    return f"{text} ({', '.join(edges) or 'all that could be measured'})"


def origin(column: Column, cell: Cell) -> str:
    """Sentences on where the cell's fault begins and ends. Empty if that is not known."""
    builds = column.builds
    traces = [t for name in cell.findings for t in builds.of(name, cell.key)] if builds else []
    if not builds or not traces:
        return ""
    # Another cause can give the same finding, so a trace of another case is named as one.
    trace = min(traces, key=lambda each: cell.key not in each.cells)
    spans = builds.spans([trace])
    span = next((s for s in spans if _holds(builds, s, column.version)), spans[-1])
    text = (
        f"The first bad version is {span.first}. {span.before}, the nearest build before it that "
        "was measured, does not have this fault."
        if span.before
        else f"The fault is already in {span.first}, the oldest build that was measured."
    )
    if span.after:
        text += f" It is last seen in {span.last}, and is gone in {span.after}."
    if cell.key not in trace.cells:
        text += f" That was measured with another case that shows it, {trace.cells[0]}."
    return text


def _holds(builds: Builds, span: Span, version: str | None) -> bool:
    first, last = map(builds.versions.index, (span.first, span.last))
    return version in builds.versions[first : last + 1]
