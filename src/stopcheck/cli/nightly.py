"""stopcheck nightly"""

from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from stopcheck.base.wording import counted
from stopcheck.cli import options
from stopcheck.cli.backend_flags import with_backend_flags
from stopcheck.cli.progress import measure_with_progress
from stopcheck.cli.run import finish
from stopcheck.config.workspace import Workspace, cases_for
from stopcheck.errors import StopcheckError
from stopcheck.nightly import night
from stopcheck.nightly.ending import Ending
from stopcheck.nightly.night import Roster
from stopcheck.nightly.webhook import Webhook
from stopcheck.render.publish import write_reports, write_step_summary
from stopcheck.render.report.alerts import Paths
from stopcheck.render.report.whole import Report
from stopcheck.render.terminal.columns import print_quiet_night
from stopcheck.render.terminal.screen import Screen
from stopcheck.run.runner import Run
from stopcheck.run.target import Overrides
from stopcheck.sampling.cost import cost

_MONTH = 31


@with_backend_flags
def nightly(
    overrides: Overrides,
    providers: Annotated[
        list[str] | None,
        Argument(
            metavar="[PROVIDER]...",
            help="Default: your own providers, and the main API of each key that is set.",
        ),
    ] = None,
    provider: options.ProviderFlags = None,
    notify_env: Annotated[
        str | None,
        Option(metavar="VAR", help="The variable that holds the URL of a webhook for alerts."),
    ] = None,
    heartbeat_env: Annotated[
        str | None,
        Option(metavar="VAR", help="The variable that holds a URL to call after each night."),
    ] = None,
    max_requests: options.MaxRequests = None,
    max_resamples: options.MaxResamples = None,
    out: options.Out = options.LATEST,
    baseline: options.BaselineFile = None,
    grid: options.Grid = False,
    matrix: options.Matrix = False,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Print a night's and a month's requests, and send nothing.")
    ] = False,
) -> None:
    """Measure tonight, add it to the history, and send an alert if there is news."""
    workspace = Workspace()
    screen = Screen()
    paths = Paths(None if out == options.LATEST else Path(out, "results.json"), baseline)
    ending = Ending(workspace, out, paths, Webhook.from_environment("--notify-env", notify_env))
    providers = [*(providers or ()), *(provider or ())]
    try:
        ending.heartbeat = Webhook.from_environment("--heartbeat-env", heartbeat_env)
        if not (providers or overrides.url):
            roster = night.roster(workspace)
            _print_left_out(screen, roster)
            if not (providers := roster.names):
                raise StopcheckError("There is nothing to measure. Set a key, or name a provider.")
        run = night.prepare(workspace, providers, overrides, baseline)
        options.name_accept_commands(run, out, baseline)
        if dry_run:
            _print_cost(screen, run)
            return
        night.check_history(run)
        tasks = run.tasks(max_requests=max_requests, max_resamples=max_resamples)
        done = measure_with_progress(tasks, out)
    except StopcheckError as error:
        ad_hoc = ["custom"] if overrides.url else []
        names = [overrides.column] if overrides.column else providers or ad_hoc
        if not dry_run and (results := ending.unstarted(names, str(error))).columns:
            with suppress(StopcheckError):
                ending.after(results)
                write_step_summary(Report(results))
            for note in dict.fromkeys(note for column in results.columns for note in column.notes):
                screen.paragraph(note, style="yellow")
        raise
    try:
        ending.after(done.results, run.targets)
    except KeyboardInterrupt:
        done.interrupted = True
    ratings = [column.rating for column in done.results.columns]
    quiet = all(each and each.status == "ok" and each.has_baseline for each in ratings)
    if quiet and not (grid or matrix or done.interrupted):
        report = Report(done.results)
        write_reports(report, out)
        print_quiet_night(screen, report.routes)
        screen.line((f"Every case: {out / 'matrix.html'}, or add --matrix.", "dim"))
        return
    finish(screen, done.results, out, grid, interrupted=done.interrupted, in_full=matrix or None)


def _print_left_out(screen: Screen, roster: Roster) -> None:
    by_variables = defaultdict(list)
    for name, variables in roster.left_out.items():
        by_variables[", ".join(variables)].append(name)
    if by_variables:
        listed = (f"{', '.join(names)} ({variables})" for variables, names in by_variables.items())
        screen.paragraph(f"Left out for want of a key: {'; '.join(listed)}.", style="dim")
    if roster.on_request:
        screen.paragraph(
            f"Left out until you name them: {', '.join(roster.on_request)}.", style="dim"
        )
    for why in roster.without_model:
        screen.paragraph(f"Left out: {why}", style="yellow")
    if roster.ended:
        names = ", ".join(roster.ended)
        screen.paragraph(f"Left out, as their model is retired: {names}.", style="yellow")
    screen.line()


def _print_cost(screen: Screen, run: Run) -> None:
    def line(name: str, requests: int) -> None:
        month = f"{requests * _MONTH:,} in a month of {_MONTH}"
        screen.line((name, "bold"), f": {counted(requests, 'request')} a night, {month}")

    by_key = defaultdict[str | None, Counter[str]](Counter)
    for each in run.targets:
        requests = cost(cases_for(each.provider, run.cases_of(each)), each.provider).requests
        by_key[each.provider.key_env][each.column] = requests
        line(f"{each.column} ({each.provider.model or 'needs --model'})", requests)
    for key, sharing in by_key.items():
        if key and len(sharing) > 1:
            line(f"Together on {key}", sharing.total())
    screen.paragraph(
        "Nothing was sent. That is for quiet nights: retries, and confirming a deviation, come on "
        "top. --max-requests caps it all."
    )
