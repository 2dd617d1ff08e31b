"""stopcheck load"""

from typing import Annotated

from typer import Argument, Exit, Option

from stopcheck.base.wording import counted
from stopcheck.cli import options
from stopcheck.cli.backend_flags import with_backend_flags
from stopcheck.cli.progress import measure_with_progress
from stopcheck.render.publish import write_reports
from stopcheck.render.report.checks import Check
from stopcheck.render.report.whole import Report
from stopcheck.render.terminal.screen import Screen
from stopcheck.results.ordering import by_finding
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
    chosen = tool.target_for(provider, overrides)
    cases = tool.cases(requests, seed)
    trial = tool.Load(cases)
    done = measure_with_progress([trial.task(chosen, max_requests, max_resamples)], out)
    trial.rate_strictly(done.results)
    report = Report(done.results)
    write_reports(report, out)
    (route,) = report.routes
    screen = Screen()
    screen.line((route.id, "bold"), f"  {route.facts}")
    stops = counted(len({case.stops for case in cases}), "different stop")
    at_a_time = min(chosen.provider.concurrency, requests)
    screen.paragraph(f"{requests:,} requests with {stops}, {at_a_time} at a time.", 2)
    screen.paragraph(route.coverage, 2)
    for name, cells in by_finding(done.results.cells).items():
        checks = [Check(cell, route.column) for cell in cells]
        _print_finding(screen, name, checks, trial.sent_alone.get(name))
    screen.paragraph(route.standing.sentence, 2)
    raise Exit(options.INTERRUPTED if done.interrupted else done.results.exit_code)


def _print_finding(
    screen: Screen, name: str, checks: list[Check], alone: tool.SentAlone | None
) -> None:
    screen.line("  ", (name, "bold red"), f" ({counted(len(checks), 'request')})")
    screen.paragraph(f"{sentence(name)}. {checks[0].one_line(name)}", 4)
    if alone and alone.judged:
        count = f"{alone.failed} of {alone.judged}"
        screen.paragraph(f"Sent again one at a time, {count} show it, {_conclusion(alone)}.", 4)
    screen.line("    ", (checks[0].show_command, "dim"))


def _conclusion(alone: tool.SentAlone) -> str:
    if not alone.failed:
        return "so the load is the cause"
    if alone.failed == alone.judged:
        return "so it is not the load"
    return "so it comes and goes by itself, or has two causes"
