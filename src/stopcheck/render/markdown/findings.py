"""The page of findings: each distinct fault of each product, with its smallest case."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from stopcheck.base.wording import counted
from stopcheck.render import causes, families, labels, picture, versions
from stopcheck.render.families import Family
from stopcheck.render.markdown.matrix import code, document, escaped, table
from stopcheck.results import matrix
from stopcheck.results.causes import Cause
from stopcheck.results.model import Results
from stopcheck.spec.findings import SEVERITIES

_INTRODUCTION = (
    "Each cause below was found by changing one thing at a time in a failing request. "
    "`stopcheck show CASE COLUMN --markdown` writes a bug report with the place in the source, and "
    "`stopcheck report --findings FILE` generates this page."
)
# They are for a maintainer, who has them on the page and in the bug report.
_LEFT_OUT = ("Why", "Source", "Also shows as")


def findings_page(results: Results) -> str:
    measured = [each for each in matrix.summarise(results) if each.column.source != "documented"]
    groups = families.products(measured)
    products = [family for group in groups.values() for family in group]
    blocks = ["# Findings", f"{headline(products)}. {_INTRODUCTION}"]
    for heading, intended in (("## Faults", False), ("## Intended behaviour", True)):
        entries = [block for family in products for block in _product(family, intended)]
        blocks += [heading, *entries] if entries else []
    older = [block for family in products for block in _other_versions(family)]
    return document([*blocks, *(["## Other versions", *older] if older else [])])


def headline(products: Sequence[Family]) -> str:
    faults = counted(sum(len(family.faults) for family in products), "fault")
    faulty = sum(bool(family.faults) for family in products)
    measured = counted(len(products), "product")
    return f"stopcheck found {faults} in {faulty} of the {measured} that it measured"


def _product(family: Family, intended: bool) -> Iterator[str]:
    if listed := family.intended if intended else family.faults:
        behind = labels.family_behind(family)
        yield f"### {escaped(f'{family.name} {family.version}'.strip())}"
        yield escaped(f"This is not the newest release: {behind}.") if behind else ""
        yield "\n".join(line for cause in listed for line in _cause(cause, family))


def _cause(cause: Cause, family: Family) -> Iterator[str]:
    cell = family.example(cause)
    harm = "" if cause.intended else f", {SEVERITIES[cause.severity]}"
    yield f"- **{escaped(causes.sentence(cause))}** {escaped(f'({cause.finding}{harm})')}"
    example = code(picture.one_line(cell, cause.finding))
    yield f"  - Example: {example} in {code(f'{cell.case} {cell.column}')}"
    facts = (each for each in labels.cause_facts(cause, family) if each[0] not in _LEFT_OUT)
    yield from (f"  - {label}: {escaped(text)}" for label, text in facts)


def _other_versions(family: Family) -> Iterator[str]:
    """What the survey of builds found beyond the faults of the columns themselves."""
    members = family.members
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
    yield f"### {escaped(family.name)}"
    yield escaped(
        f"The ranges come from a selection of the cases, on {len(tried)} builds. "
        "A fault may have begun or ended in any release between two of them."
    )
    if gone:
        rows = ([f, ", ".join(names), span, case] for (f, span, case), names in gone.items())
        header = ["Only in other versions", "Routes", "Versions", "Case"]
        yield table(header, ([*map(escaped, row)] for row in rows))
    if unmeasured:
        rows = ([those, ", ".join(names), why] for (those, why), names in unmeasured.items())
        yield table(["Not measured", "Routes", "Why"], ([*map(escaped, row)] for row in rows))
