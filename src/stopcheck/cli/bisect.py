"""stopcheck bisect"""

from typing import Annotated

from typer import Argument, Exit, Option

from stopcheck.base.wording import counted
from stopcheck.cli import options
from stopcheck.cli.backend_flags import with_backend_flags
from stopcheck.render.publish import check_reports, write_reports
from stopcheck.render.report.diff import Diff
from stopcheck.render.report.whole import Report
from stopcheck.render.terminal.diff import print_diff
from stopcheck.render.terminal.screen import Screen
from stopcheck.results.comparison import compare
from stopcheck.results.side import Side
from stopcheck.results.survey import shows
from stopcheck.run.runner import Selection
from stopcheck.run.target import Overrides
from stopcheck.tools.bisect import Launcher, NoAnswerError, Probe, Search, differing

_NO_ANSWER = 3


@with_backend_flags
def bisect(
    overrides: Overrides,
    provider: Annotated[str, Argument(help="A provider whose file names a package.")],
    old: Annotated[str, Option(metavar="VERSION", help="The old end of the range.")],
    new: Annotated[str, Option(metavar="VERSION", help="The new end, or latest.")],
    finding: Annotated[
        str | None, Option(metavar="NAME", help="Find where this finding comes or goes.")
    ] = None,
    keyword: options.Keywords = None,
    tag: options.Tags = None,
    suite: options.Suites = None,
    max_requests: options.MaxRequests = None,
    max_resamples: options.MaxResamples = None,
    out: options.Out = options.LATEST,
) -> None:
    """Find the version that brought a finding, or that changed the result of some cases."""
    selection = Selection(suite or (), keyword or (), tag or ())
    screen = Screen()
    launcher = Launcher(provider, overrides, selection, max_requests, max_resamples)
    search, described = launcher.search(old, new, finding)
    check_reports(out)
    margin = len(provider) + max(map(len, search.versions)) + 3
    search.report = lambda probe, text: screen.paragraph(
        text, margin, heading=(probe.column.id, "bold")
    )
    screen.line(f"{counted(len(search.versions), 'build')} of {provider} are in the range.")
    try:
        before, after = search.run()
    except NoAnswerError as why:
        screen.paragraph(str(why))
        raise Exit(_NO_ANSWER) from None
    write_reports(Report(search.results(before, after, described)), out)
    _conclude(screen, search, before, after)


def _conclude(screen: Screen, search: Search, before: Probe, after: Probe) -> None:
    shared = {cell.key for cell in before.cells} & {cell.key for cell in after.cells}
    sides = (Side(p.column, [c for c in p.cells if c.key in shared]) for p in (before, after))
    screen.line()
    print_diff(screen, Diff(compare(*sides)))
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
