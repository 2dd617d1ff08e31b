"""Several results as one."""

from collections.abc import Iterable, Sequence

from stopcheck.results.model import Column, Results
from stopcheck.results.rating import joined
from stopcheck.spec.cases import Case


def concatenated(parts: Iterable[Results], cases: Sequence[Case]) -> Results:
    """The parts of one run, each with columns of its own."""
    results = Results(cases={case.name: case.definition for case in cases})
    for part in parts:
        results.columns += part.columns
        results.cells += part.cells
        results.cases |= part.cases
    return results


def merge(parts: Iterable[Results]) -> Results:
    """Parts of one column join up. Two runs of the same cells stand side by side."""
    merged = Results()
    taken: dict[str, tuple[Column, set[str]]] = {}
    for part in parts:
        merged.cases |= part.cases
        by_column = part.by_column()
        for column in part.columns:
            cells = by_column[column.id]
            name = _place(column, {cell.key for cell in cells}, taken)
            for cell in cells:
                cell.column = name
            merged.cells += cells
    merged.columns = [column for column, _ in taken.values()]
    return merged


def _place(column: Column, keys: set[str], taken: dict[str, tuple[Column, set[str]]]) -> str:
    name = column.id
    copy = 1
    while name in taken and taken[name][0].source != "documented":
        other, other_keys = taken[name]
        if column.source == "documented":
            return name
        same = ("protocol", "model", "version", "source")
        if all(getattr(other, k) == getattr(column, k) for k in same) and not keys & other_keys:
            other_keys |= keys
            other.requests += column.requests
            other.tokens += column.tokens
            other.notes += [note for note in column.notes if note not in other.notes]
            other.rating = joined(other.rating, column.rating)
            other.history = other.history or column.history
            return name
        copy += 1
        name = f"{column.id}-{copy}"
    column.id = name
    taken[name] = (column, keys)
    return name
