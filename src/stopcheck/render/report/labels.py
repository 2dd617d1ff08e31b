"""Words for a column and its cells, which several parts of a report share."""

from collections import Counter
from collections.abc import Iterable, Sequence

from stopcheck.base.versions import order
from stopcheck.base.wording import counted
from stopcheck.config.providers import Kind
from stopcheck.protocols import over_http
from stopcheck.results.cell import Cell
from stopcheck.results.model import Column
from stopcheck.spec.terms import JUDGED, VERDICTS, Mode

GROUPS: dict[Kind, str] = {
    "engine": "Engines",
    "layer": "Gateways and libraries",
    "hosted": "Hosted APIs",
}
LAYER_CAVEAT = "Tested in front of a stand-in provider, unless a stack ends in another."
MODES: dict[Mode, str] = {"stream": "streamed", "whole": "unstreamed"}
_MOST_REASONS = 3


def provenance(column: Column) -> str:
    if column.source == "documented":
        return "not measured"
    return f"{column.source} {(column.measured_at or '')[:10]}".strip()


def identity(column: Column) -> str:
    """What tells this column from another of the same name."""
    return column.version or ("" if column.scripted else column.model)


def heading(column: Column) -> str:
    return f"{column.id} {identity(column)}".strip()


def title(column: Column) -> str:
    """A route in words."""
    own = " to ".join(column.stack) or column.title or column.about.removesuffix(".") or column.id
    # A twin that has no file of its own shares its provider's description.
    is_unnamed_twin = column.like and column.id != column.provider
    return f"{own}, in the model format {column.like}" if is_unnamed_twin else own


def nature(column: Column) -> str:
    """What was asked, so that nothing that only speaks a provider's protocol is taken for it."""
    if column.stack:
        end = f", tested in front of a stand-in for {column.upstream}" if column.upstream else ""
        return f"a stack{end}"
    if column.kind == "layer":
        return f"a gateway or library, tested in front of a stand-in for {column.upstream}"
    if column.kind == "hosted":
        return f"an API that speaks {column.protocol}" if column.protocol else "an API"
    return f"an engine's {column.protocol} route" if over_http(column.protocol) else "an engine"


def route(column: Column) -> str:
    """For the head of a table."""
    if column.source == "documented":
        return "not measured"
    if column.stack:
        return "a stack"
    if column.like:
        return f"{column.like} format"
    if column.upstream:
        return f"calls {column.upstream}"
    return f"{column.protocol} route" if over_http(column.protocol) else ""


def twin(column: Column) -> str:
    but = " without its vocabulary" if column.lacks_vocabulary else ""
    return f"a twin of {column.like}{but}"


def facts(column: Column) -> str:
    parts = []
    if identity(column):
        newer = f" ({behind(column)})" if behind(column) else ""
        parts.append(f"{'version' if column.version else 'model'} {identity(column)}{newer}")
    parts.append(nature(column))
    if column.flags:
        parts.append(f"with {' '.join(column.flags)}")
    if column.tokenizer:
        parts.append(f"tokenizer {column.tokenizer}")
    if column.like:
        parts.append(twin(column))
    if column.served_model not in (None, column.model) and not column.scripted:
        parts.append(f"served by {column.served_model}")
    parts.append(provenance(column))
    if column.requests:
        parts.append(counted(column.requests, "request"))
    return ", ".join(filter(None, parts))


def behind(*columns: Column) -> str:
    """Empty unless a newer release than the measured one is known."""
    for column in columns:
        measured = (column.version or "").partition(" ")[0].lstrip("bv")
        if measured and column.newest and order(measured) < order(column.newest.lstrip("bv")):
            newest = ", ".join(each.id for each in columns if each.version == column.newest)
            extent = f"measured only on {newest}" if newest else "not measured"
            return f"the newer {column.newest} was {extent}"
    return ""


def tally(cells: Iterable[Cell]) -> str:
    counts = Counter(cell.verdict for cell in cells)
    return ", ".join(f"{counts[verdict]} {verdict}" for verdict in VERDICTS if counts[verdict])


def coverage(column: Column, cells: Sequence[Cell]) -> str:
    """How much was judged, and why the rest was not, unless a green rating gives that reason."""
    judged = [cell for cell in cells if cell.verdict in JUDGED]
    text = f"{len(judged):,} of {counted(len(cells), 'check')} judged"
    text += f": {tally(judged)}." if judged else "."
    if forced := sum(cell.source.way == "forced" for cell in judged):
        text += f" In {forced:,} of them a grammar forced the model's text."
    told = column.rating.missed if column.rating and column.rating.status == "ok" else {}
    gists = (cell.gist for cell in cells if cell.verdict not in JUDGED)
    rest = Counter(gist for gist in gists if gist not in told).most_common()
    reasons = [f"{gist} ({count:,})" for gist, count in rest[:_MOST_REASONS]]
    if others := sum(count for _, count in rest[_MOST_REASONS:]):
        reasons.append(f"other reasons ({others:,})")
    return f"{text} Not judged: {'; '.join(reasons)}." if reasons else text


def only_mode(cells: Iterable[Cell]) -> str:
    """Empty if the cells are of both modes."""
    modes = {cell.mode for cell in cells}
    return MODES[modes.pop()] if len(modes) == 1 else ""


def extent(cells: Sequence[Cell]) -> str:
    return ", ".join(filter(None, [counted(len(cells), "check"), only_mode(cells)]))
