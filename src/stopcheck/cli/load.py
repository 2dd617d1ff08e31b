"""stopcheck load"""

from typing import Annotated

from typer import Argument, Exit, Option

from stopcheck.base.wording import counted
from stopcheck.cli import options
from stopcheck.cli.backend_flags import with_backend_flags
from stopcheck.cli.progress import progress_bars
from stopcheck.render.publish import check_reports, write_reports
from stopcheck.render.report.checks import Check
from stopcheck.render.report.whole import Report
from stopcheck.render.terminal.screen import Screen
from stopcheck.run.target import Overrides
from stopcheck.spec.findings import sentence
from stopcheck.tools import load as tool


@with_backend_flags
def load(
    overrides: Overrides,
    provider: Annotated[str | None, Argument(help="A name from `stopcheck list`.")] = None,
    requests: Annotated[
        int, Option(min=2, max=20_000, metavar="N", help="Requests with a stop to send.")
    ] = 240,
    seed: Annotated[int, Option(metavar="N", help="The same seed sends the same requests.")] = 0,
    max_requests: options.MaxRequests = None,
    max_resamples: options.MaxResamples = None,
    out: options.Out = options.LATEST,
) -> None:
    """Send many requests at once, each with its own stop, and judge each. 16 at a time, unless
    --concurrency says otherwise."""
    chosen, cases = tool.target_for(provider, overrides), tool.cases(requests, seed)
    check_reports(out)
    with progress_bars([chosen.column], len(cases)) as advance:
        done = tool.run(chosen, cases, max_requests, max_resamples, lambda: advance(chosen.column))
    report = Report(done.results)
    write_reports(report, out)
    screen = Screen()
    (route,) = report.routes
    screen.line((route.id, "bold"), f"  {route.facts}")
    stops = counted(len({case.stops for case in cases}), "different stop")
    at_a_time = min(chosen.provider.concurrency, requests)
    screen.paragraph(f"{requests:,} requests with {stops}, {at_a_time} at a time.", 2)
    screen.paragraph(route.coverage, 2)
    for name, cells in done.summary.findings.items():
        checks = [Check(cell, route.column) for cell in cells]
        _print_finding(screen, name, checks, *done.sent_alone.get(name, (0, 0)))
    screen.paragraph(route.standing.sentence, 2)
    raise Exit(options.INTERRUPTED if done.interrupted else done.results.exit_code)


def _print_finding(screen: Screen, name: str, checks: list[Check], judged: int, again: int) -> None:
    screen.line("  ", (name, "bold red"), f" ({counted(len(checks), 'request')})")
    screen.paragraph(f"{sentence(name)}. {checks[0].one_line(name)}", 4)
    if judged:
        verdict = {0: "so the load is the cause", judged: "so it is not the load"}
        reading = verdict.get(again, "so it comes and goes by itself, or has two causes")
        screen.paragraph(f"Sent again one at a time, {again} of {judged} show it, {reading}.", 4)
    screen.line("    ", (checks[0].show_command, "dim"))
