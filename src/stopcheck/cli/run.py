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
from stopcheck.render.terminal.diff import print_diff
from stopcheck.render.terminal.matrix import print_results
from stopcheck.render.terminal.screen import Screen
from stopcheck.results.diff import FailOn, Side, compare
from stopcheck.results.model import Results
from stopcheck.results.rating import Rating
from stopcheck.run.runner import Selection, prepare
from stopcheck.run.target import Overrides, Target
from stopcheck.sampling.cost import cost, resample_budget
from stopcheck.spec.cases import Case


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
    screen, in_full = Screen(), matrix or bool(providers or overrides.url)
    is_pair = len(ready.targets) == 2 and ready.targets[0].name == ready.targets[1].name
    if fail_on and not is_pair:
        raise StopcheckError("--fail-on goes with two versions of one provider: NAME@OLD NAME@NEW.")
    if is_pair and any(each.version for each in ready.targets):
        fail_on = fail_on or "change"
    if dry_run:
        print_cost(screen, ready.targets, ready.cases, max_resamples)
    elif live:
        done = measure_with_progress(
            ready, out, record=record, max_requests=max_requests, max_resamples=max_resamples
        )
        finish(
            screen, done.results, out, grid, fail_on, in_full=in_full, interrupted=done.interrupted
        )
    else:
        finish(screen, ready.replay(), out, grid, fail_on, in_full=in_full)


def finish(
    screen: Screen,
    results: Results,
    out: Path,
    grid: bool,
    fail_on: FailOn | None = None,
    *,
    in_full: bool | None = None,
    interrupted: bool = False,
) -> None:
    code = _print_version_diff(screen, results, fail_on)
    try:
        write_reports(results, out)
    finally:
        print_results(screen, results, full_grid=grid, in_full=in_full)
    screen.line((f"Every case: {out / 'matrix.html'}, or add --grid.", "dim"))
    raise Exit(options.INTERRUPTED if interrupted else code)


def _print_version_diff(screen: Screen, results: Results, fail_on: FailOn | None) -> int:
    """Returns the run's exit code. With `fail_on` that is the diff's, and no baseline counts."""
    match results.measured:
        case [old, new] if old.provider and old.provider == new.provider:
            cells = results.by_column()
            diff = compare(Side(old, cells[old.id]), Side(new, cells[new.id]))
            print_diff(screen, diff, fail_on or "change")
            screen.line()
            if fail_on and results.exit_code != 2:
                old.rating = Rating(summary=f"it is the baseline of {new.id}")
                new.rating = diff.rating
                return diff.exit_code(fail_on)
    return results.exit_code


def print_cost(
    screen: Screen, targets: Sequence[Target], cases: Sequence[Case], resamples: int | None
) -> None:
    for each in targets:
        provider = each.provider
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
