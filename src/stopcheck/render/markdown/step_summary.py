"""What a GitHub job shows to everyone who can see the repository."""

from stopcheck.render.markdown.markup import document, escaped, table
from stopcheck.render.markdown.matrix import matrix_page
from stopcheck.render.report.routes import Route
from stopcheck.render.report.whole import Report

_WHY_SO_LITTLE = "These results hold your own replies, so only their counts are shown here."


def step_summary(report: Report) -> str:
    public = report.without_private
    if not report.private:
        return matrix_page(public, with_grid=False)
    page = matrix_page(public, with_grid=False) if public.routes else ""
    counts = table(["Backend", "Status", "Checks", "Findings"], map(_counts, report.private))
    return document([page, "# Your own replies", _WHY_SO_LITTLE, counts])


def _counts(route: Route) -> list[str]:
    """No reason, note or cause, since any of them may quote a reply."""
    findings = ", ".join(sorted(route.summary.findings))
    return [*map(escaped, [route.id, route.standing.status or "", route.tally, findings])]
