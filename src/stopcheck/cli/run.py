"""stopcheck run"""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from stopcheck.cli import options
from stopcheck.cli.backend_flags import with_backend_flags
from stopcheck.cli.progress import measure_with_progress
from stopcheck.config.workspace import cases_for
from stopcheck.errors import StopcheckError
from stopcheck.render.publish import write_reports
from stopcheck.render.report.diff import Diff
from stopcheck.render.report.whole import Report
from stopcheck.render.terminal.diff import print_diff
from stopcheck.render.terminal.matrix import print_report
from stopcheck.render.terminal.screen import Screen
from stopcheck.results.comparison import FailOn, compare
from stopcheck.results.model import Results
from stopcheck.results.rate import rating_of
from stopcheck.results.rating import Rating
from stopcheck.results.side import Side
from stopcheck.run.live import LiveRun
from stopcheck.run.runner import Run, Selection, prepare
from stopcheck.run.target import Overrides, Target
from stopcheck.sampling.cost import cost, resample_budget


@with_backend_flags
def run(
    overrides: Overrides,
    providers: options.Providers = None,
    provider: options.ProviderFlags = None,
    live: Annotated[bool, Option("--live", help="Ask the real backends.")] = False,
    record: Annotated[bool, Option("--record", help="Ask them, and write cassettes.")] = False,
    suite: options.Suites = None,
    keyword: options.Keywords = None,
    tag: options.Tags = None,
    out: options.Out = options.LATEST,
    baseline: options.BaselineFile = None,
    fail_on: options.FailOn = None,
    grid: options.Grid = False,
    matrix: options.Matrix = False,
    dry_run: options.DryRun = False,
    max_requests: options.MaxRequests = None,
    max_resamples: options.MaxResamples = None,
) -> None:
    """Run the cases and print the results. Without --live, --record or --url, replay cassettes."""
    providers = [*(providers or ()), *(provider or ())]
    if live and record:
        raise StopcheckError("Choose --live or --record. Recording is live too.")
    live = live or record or overrides.url is not None
    if (live or dry_run) and not (providers or overrides.url):
        raise StopcheckError("Name the providers to measure, or give --url.")
    if overrides.launch_option and not (live or dry_run):
        raise StopcheckError(f"{overrides.launch_option} needs --live or --record.")
    selection = Selection(suite or (), keyword or (), tag or ())
    ready = prepare(providers, overrides, selection, baseline=baseline)
    options.name_accept_commands(ready, out, baseline)
    fail_on = _comparing(ready.targets, fail_on, baseline)
    screen = Screen()
    if dry_run:
        print_cost(screen, ready, max_resamples)
        return
    if live:
        tasks = ready.tasks(record=record, max_requests=max_requests, max_resamples=max_resamples)
        done = measure_with_progress(tasks, out)
    else:
        done = LiveRun(ready.replay())
    _compare_pair(screen, done.results, fail_on, is_recording=not (live or selection))
    in_full = matrix or bool(providers or overrides.url)
    finish(screen, done.results, out, grid, in_full=in_full, interrupted=done.interrupted)


def _comparing(
    targets: Sequence[Target], fail_on: FailOn | None, baseline: Path | None
) -> FailOn | None:
    """What fails the second of two columns against the first. None if baselines rate them."""
    if fail_on and len(targets) != 2:
        raise StopcheckError("--fail-on compares two columns, as in NAME@OLD NAME@NEW.")
    if fail_on and baseline:
        raise StopcheckError("With --fail-on, the first column is the baseline. Drop --baseline.")
    is_one_provider = len(targets) == 2 and targets[0].name == targets[1].name
    if is_one_provider and any(each.version for each in targets) and not baseline:
        return fail_on or "change"
    return fail_on


def _compare_pair(
    screen: Screen, results: Results, fail_on: FailOn | None, *, is_recording: bool
) -> None:
    """Prints the diff of two columns. With `fail_on` it becomes their rating."""
    if len(results.measured) != 2:
        return
    old, new = results.measured
    if not (fail_on or (old.provider and old.provider == new.provider)):
        return
    cells = results.by_column()
    comparison = compare(*(Side(it, cells[it.id], is_recording=is_recording) for it in (old, new)))
    print_diff(screen, Diff(comparison, fail_on or "change"))
    screen.line()
    could_run = not any(it.rating and it.rating.status == "broken" for it in (old, new))
    if fail_on and could_run:
        old.rating = Rating(summary=f"it is the baseline of {new.id}")
        new.rating = rating_of(comparison, fail_on)


def finish(
    screen: Screen,
    results: Results,
    out: Path,
    grid: bool,
    *,
    in_full: bool | None = None,
    interrupted: bool = False,
) -> None:
    report = Report(results)
    try:
        write_reports(report, out)
    finally:
        print_report(screen, report, full_grid=grid, in_full=in_full)
    screen.line((f"Every case: {out / 'matrix.html'}, or add --grid.", "dim"))
    raise Exit(options.INTERRUPTED if interrupted else results.exit_code)


def print_cost(screen: Screen, run: Run, resamples: int | None) -> None:
    for each in run.targets:
        provider = each.provider
        cases = run.cases_of(each)
        spent = cost(cases_for(provider, cases), provider)
        screen.line((each.column, "bold"), f" ({provider.model or 'needs --model'})")
        screen.paragraph(spent.described(provider), 2)
        if not provider.scripted:
            screen.paragraph(
                f"A model that reasons gets {provider.thinking_tokens:,} more tokens a request. "
                f"Confirming may add up to {resample_budget(cases, resamples)} samples of 2 or 3 "
                "requests.",
                2,
            )
    screen.line("Nothing was sent. Retries come on top, and --max-requests caps it all.")
