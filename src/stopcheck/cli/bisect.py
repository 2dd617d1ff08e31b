"""stopcheck bisect"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from stopcheck.base.wording import counted, suggestion
from stopcheck.cli import options
from stopcheck.cli.backend_flags import with_backend_flags
from stopcheck.errors import StopcheckError

if TYPE_CHECKING:
    from stopcheck.config.providers import Provider
    from stopcheck.render.terminal.screen import Screen
    from stopcheck.results.model import Results
    from stopcheck.run.target import Overrides
    from stopcheck.spec.cases import Case
    from stopcheck.tools.bisect import Probe, Search

_NOTHING_TO_FIND = 3


@with_backend_flags
def bisect(
    overrides: "Overrides",
    provider: Annotated[str, Argument(help="One whose file names a package.")],
    old: Annotated[str, Option(metavar="VERSION", help="The old end of the range.")],
    new: Annotated[str, Option(metavar="VERSION", help="The new end, or latest.")],
    finding: Annotated[
        str | None, Option(metavar="NAME", help="Find where this finding comes or goes.")
    ] = None,
    keyword: options.Keywords = None,
    tag: options.Tags = None,
    suite: options.Suites = None,
    out: options.Out = options.LATEST,
) -> None:
    """Find the version that brought a finding, or that changed the result of some cases."""
    from stopcheck.base.storage import check_writable
    from stopcheck.launch import packages
    from stopcheck.render.publish import write_reports
    from stopcheck.render.terminal.screen import Screen
    from stopcheck.run import live, target
    from stopcheck.run.runner import Selection, prepare
    from stopcheck.spec.findings import FINDINGS
    from stopcheck.tools.bisect import NoChangeError, Search

    selection = Selection(suite or (), keyword or (), tag or ())
    if not (finding or selection):
        raise StopcheckError("Say what to look for, with --finding NAME or -k TEXT.")
    if finding and finding not in FINDINGS:
        raise StopcheckError(f"There is no finding {finding}. {suggestion(finding, FINDINGS)}")
    if overrides.column or "@" in provider:
        raise StopcheckError("bisect names each build itself. Leave out @VERSION and --as.")
    ready = prepare([f"{provider}@{new}"], overrides, selection)
    versions = packages.between(target.package_of(ready.workspace, provider), old, new)
    check_writable(out)
    screen = Screen()

    def measure(version: str, cases: Sequence["Case"]) -> "Results":
        run = prepare([f"{provider}@{version}"], overrides, selection)
        run.cases = list(cases)
        done = live.measure(run)
        if done.interrupted:
            raise Exit(options.INTERRUPTED)
        return done.results

    def tell(probe: "Probe", outcome: str) -> None:
        margin = len(provider) + max(map(len, versions)) + 3
        screen.paragraph(outcome, margin, heading=(probe.column.id, "bold"))

    screen.line(f"{counted(len(versions), 'build')} of {provider} are in the range.")
    search = Search(versions, ready.cases, finding, measure, tell)
    try:
        before, after = search.run()
    except NoChangeError as same:
        screen.paragraph(f"There is no change to find: the two ends {same}.")
        raise Exit(_NOTHING_TO_FIND) from None
    write_reports(_results(search, before, after, ready.targets[0].provider), out)
    _conclude(screen, search, before, after)


def _results(search: "Search", before: "Probe", after: "Probe", provider: "Provider") -> "Results":
    """The two neighbours, with what the search has learnt for a bug report to quote."""
    from stopcheck.launch.version import label
    from stopcheck.results.model import Results
    from stopcheck.results.survey import traced

    tried = {label(provider, v): search.probes[v] for v in search.versions if v in search.probes}
    builds = traced(
        {name: probe.cells for name, probe in tried.items()},
        {name: probe.problem for name, probe in tried.items() if probe.problem},
    )
    builds.versions = [label(provider, version) for version in search.versions]
    before.column.builds = after.column.builds = builds
    return Results(
        columns=[before.column, after.column],
        cells=before.cells + after.cells,
        cases=before.results.cases | after.results.cases,
    )


def _conclude(screen: "Screen", search: "Search", before: "Probe", after: "Probe") -> None:
    from stopcheck.render.terminal.diff import print_diff
    from stopcheck.results.diff import Side, compare
    from stopcheck.results.survey import shows
    from stopcheck.tools.bisect import differing

    shared = {cell.key for cell in before.cells} & {cell.key for cell in after.cells}
    sides = (Side(p.column, [c for c in p.cells if c.key in shared]) for p in (before, after))
    screen.line()
    print_diff(screen, compare(*sides))
    screen.line()
    place = search.versions.index
    gap = search.versions[place(before.version) + 1 : place(after.version)]
    if gap:
        screen.paragraph(f"The change may also be in a build passed over: {', '.join(gap)}.")
    if not search.finding and differing(after, search.ends[1]):
        screen.paragraph(f"More changes follow. To find the next, give --old {after.version}.")
    what = "The results change"
    if search.finding:
        what = f"{search.finding} {'begins' if shows(after.cells, search.finding) else 'ends'}"
    screen.line(f"That took {len(search.probes)} launches.")
    screen.line((f"{what} between {before.column.id} and {after.column.id}", "bold"))
