"""From the cells of several builds to the record of which builds have which fault."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from stopcheck.results.builds import Builds, Trace
from stopcheck.results.cell import Cell
from stopcheck.results.ordering import size
from stopcheck.results.resultfile import read_json, validated
from stopcheck.spec import upgrade
from stopcheck.spec.questions import hides
from stopcheck.spec.terms import JUDGED

FOLDER = Path("reports", "builds")


def shows(cells: Iterable[Cell], finding: str) -> bool | None:
    """None if no cell can tell: none was judged, or another fault is in the way."""
    judged = [cell for cell in cells if cell.verdict in JUDGED]
    if any(finding in cell.findings for cell in judged):
        return True
    return False if any(not hides(cell.findings, finding) for cell in judged) else None


def traced(cells: Mapping[str, Sequence[Cell]], problems: Mapping[str, str]) -> Builds:
    """`cells` is by version, oldest first, and also has the versions that were not measured."""
    by_key = {version: {cell.key: cell for cell in own} for version, own in cells.items()}
    failing = [cell for own in cells.values() for cell in own if cell.findings]
    witnesses = ((f, cell.key) for cell in sorted(failing, key=size) for f in cell.findings)
    alike: dict[tuple[str, tuple[bool | None, ...]], list[str]] = defaultdict(list)
    for finding, key in dict.fromkeys(witnesses):
        states = (shows(filter(None, [own.get(key)]), finding) for own in by_key.values())
        alike[finding, tuple(states)].append(key)
    traces = [
        Trace(
            finding,
            keys,
            [version for version, state in zip(cells, states, strict=True) if state],
            [version for version, state in zip(cells, states, strict=True) if state is False],
        )
        for (finding, states), keys in alike.items()
    ]
    return Builds(list(cells), dict(problems), traces=traces)


def load(path: Path) -> Builds:
    what = "a record of builds"
    return validated(path, Builds, upgrade.builds(read_json(path, what)), what)
