"""The page of findings: each distinct fault of each product, with its smallest case."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from stopcheck.render import families, labels, reproduce, versions
from stopcheck.render.families import Family
from stopcheck.render.markdown.matrix import document, escaped, fenced, fenced_picture, table, title
from stopcheck.results import matrix
from stopcheck.results.matrix import Fault, Summary
from stopcheck.results.model import Cell, Results
from stopcheck.spec.findings import SEVERITIES, sentence

_INTRODUCTION = (
    "This page lists each distinct fault of each product that was measured, the worst first, with "
    "the smallest case that shows it. `stopcheck report --findings FILE` generates it. In a "
    "picture of a case, each token stands in quotes and `⟦ ⟧` marks the match. The command below "
    "a picture writes a bug report, with everything that reproduces the fault."
)
_MOST_OTHER_CASES = 6
_HEADINGS = {**labels.GROUPS, "layer": "Layers: gateways and libraries"}


def findings_page(results: Results) -> str:
    measured = [each for each in matrix.summarise(results) if each.column.source != "documented"]
    blocks = ["# Findings", _INTRODUCTION]
    for kind, group in families.by_kind(measured).items():
        blocks += [f"## {_HEADINGS[kind]}", labels.LAYER_CAVEAT if kind == "layer" else ""]
        group = sorted(group, key=lambda family: family.name)
        blocks.append(table(["Product", "Faults"], map(_overview, group)))
        for family in group:
            blocks += _family(results, family)
    return document(blocks)


def _overview(family: Family) -> list[str]:
    names = ", ".join(fault.finding for fault in family.faults)
    none = "none found" if family.judged else "nothing was judged"
    return [escaped(f"{family.name} {family.version}".strip()), escaped(names or none)]


def _family(results: Results, family: Family) -> Iterator[str]:
    yield f"### {escaped(family.name)}"
    yield "\n".join(
        "- " + escaped(f"{each.column.id}: {labels.facts(each.column)}.") for each in family.members
    )
    faults = matrix.faults_in(cell for each in family.members for cell in each.cells)
    if not faults:
        yield "No fault was found." if family.judged else "Nothing was judged."
    for fault in faults:
        yield from _fault(results, family, fault)
    yield from _other_versions(family.members)


def _fault(results: Results, family: Family, fault: Fault) -> Iterator[str]:
    having = [
        (each.column, own)
        for each in family.members
        for own in each.faults
        if own.finding == fault.finding
    ]
    ranges = [versions.range_text(column, fault.finding) for column, _ in having]
    width = 3 if any(ranges) else 2
    rows = (
        [title(column), labels.extent(own.cells), escaped(span or "no others measured")][:width]
        for (column, own), span in zip(having, ranges, strict=True)
    )
    yield f"#### {escaped(f'{fault.finding}: {sentence(fault.finding)}')}"
    yield table(["Column", "Extent", "Versions"][:width], rows)
    yield from _example(results, fault, having[0][1].cells[0])


def _example(results: Results, fault: Fault, cell: Cell) -> Iterator[str]:
    sentences = [
        f"Severity: {SEVERITIES[fault.severity]}.",
        f"The smallest case is {cell.key}.",
        results.about(cell.case),
    ]
    # Among a few cases, one may well show another cause.
    if 0 < len(others := sorted(fault.cases - {cell.case})) <= _MOST_OTHER_CASES:
        sentences.append(f"It also shows in {', '.join(others)}.")
    yield escaped(" ".join(filter(None, sentences)))
    yield fenced_picture(cell)
    yield fenced(f"$ {reproduce.show_command(cell)} --mode {cell.mode} --markdown", "console")


def _other_versions(members: Sequence[Summary]) -> Iterator[str]:
    """What the survey of builds found beyond the faults of the columns themselves."""
    routes = {each.column.provider: each for each in members[::-1] if each.column.builds}
    if not routes:
        return
    gone: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    unmeasured: dict[tuple[str, str], list[str]] = defaultdict(list)
    tried: dict[str, None] = {}
    for name, route in sorted(routes.items(), key=lambda item: str(item[0])):
        builds = route.column.builds
        assert builds is not None
        tried |= dict.fromkeys(builds.versions)
        shown = {f.finding for each in members if each.column.provider == name for f in each.faults}
        for finding in dict.fromkeys(t.finding for t in builds.traces if t.finding not in shown):
            traces = builds.of(finding)
            case = traces[0].cells[0].partition(" ")[0]
            gone[finding, versions.ranges(builds, traces), case].append(str(name))
        for why in dict.fromkeys(builds.problems.values()):
            those = [version for version, own in builds.problems.items() if own == why]
            unmeasured[versions.listed(builds, those), why].append(str(name))
    yield "#### Other versions"
    yield escaped(
        f"The ranges come from a selection of the cases, on {len(tried)} builds: "
        f"{', '.join(tried)}. A fault may have begun or ended in any release between two of them."
    )
    if gone:
        rows = ([f, ", ".join(names), span, case] for (f, span, case), names in gone.items())
        header = ["Only in other versions", "Routes", "Versions", "Case"]
        yield table(header, ([*map(escaped, row)] for row in rows))
    if unmeasured:
        rows = ([those, ", ".join(names), why] for (those, why), names in unmeasured.items())
        yield table(["Not measured", "Routes", "Why"], ([*map(escaped, row)] for row in rows))
