"""Which cell is the clearest example, and which finding is the worst."""

from collections import defaultdict
from collections.abc import Iterable

from stopcheck.results.cell import Cell
from stopcheck.spec.findings import FINDINGS, finding, severity_rank

_RANKS = {name: rank for rank, name in enumerate(FINDINGS)}


def size(cell: Cell) -> tuple[int, ...]:
    """Orders cells so that the easiest to read comes first."""
    tokens = cell.written.tokens
    stops = cell.asked.stops
    is_plain = "".join([*tokens, *stops]).isascii() and not cell.written.byte_tokens
    is_exotic = not is_plain or bool(cell.asked.told and tokens)
    return len(cell.findings), is_exotic, not cell.got.text, len(stops), len(tokens)


def by_finding(cells: Iterable[Cell]) -> dict[str, list[Cell]]:
    """The cells that show each, the smallest first. The worst finding comes first."""
    showing: dict[str, list[Cell]] = defaultdict(list)
    for cell in sorted((cell for cell in cells if cell.findings), key=size):
        for name in cell.findings:
            showing[name].append(cell)
    return dict(sorted(showing.items(), key=lambda item: rank_of(*item)))


def rank_of(name: str, cells: Iterable[Cell]) -> tuple[int, int, int]:
    """The worst finding first: by severity, and then by how many cases show it."""
    cases = {cell.case for cell in cells}
    return severity_rank(finding(name).severity), -len(cases), _RANKS.get(name, -1)
