"""stopcheck run"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from stopcheck.base.wording import counted
from stopcheck.cli import options
from stopcheck.cli.options import INTERRUPTED
from stopcheck.cli.progress import progress_bars
from stopcheck.errors import StopcheckError

if TYPE_CHECKING:
    from stopcheck.render.terminal import Screen
    from stopcheck.results.model import Results
    from stopcheck.run.target import Target
    from stopcheck.spec.cases import Case


def run(
    providers: options.Providers = None,
    live: Annotated[bool, Option("--live", help="Ask the real backends.")] = False,
    record: Annotated[bool, Option("--record", help="Ask them, and write cassettes.")] = False,
    suite: options.Suites = None,
    keyword: Annotated[
        str | None, Option("-k", metavar="TEXT", help="Only cases whose name holds this.")
    ] = None,
    tag: Annotated[
        list[str] | None, Option(metavar="NAME", help="Only cases with this tag. Repeatable.")
    ] = None,
    out: options.Out = options.LATEST,
    baseline: options.BaselineFile = None,
    grid: Annotated[bool, Option("--grid", help="Print every case.")] = False,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Print what a live run would spend, and send nothing.")
    ] = False,
    max_requests: options.MaxRequests = None,
    max_resamples: Annotated[
        int | None, Option(min=0, metavar="N", help="Each provider's budget for confirming.")
    ] = None,
    url: options.Url = None,
    protocol: options.ProtocolName = None,
    model: options.Model = None,
    scripted: options.Scripted = None,
    key_env: options.KeyEnv = None,
    header: options.Headers = None,
    binary: options.Binary = None,
    column: options.ColumnName = None,
    timeout: options.Timeout = None,
    concurrency: options.Concurrency = None,
) -> None:
    """Run the cases and print the matrix. Without --live, --record or --url, replay cassettes."""
    from stopcheck.config.workspace import Workspace, select
    from stopcheck.render.terminal import Screen
    from stopcheck.run import target

    if live and record:
        raise StopcheckError("Choose --live or --record. Recording is live too.")
    live = live or record or url is not None
    if (live or dry_run) and not (providers or url):
        raise StopcheckError("Name the providers to measure, or give --url.")
    if binary and not (live or dry_run):
        raise StopcheckError("--binary needs --live or --record.")
    headers = options.parsed_headers(header)
    overrides = target.Overrides(
        url, protocol, model, scripted, key_env, timeout, concurrency, headers, binary, column
    )
    workspace, screen = Workspace(), Screen()
    cases = select(workspace.cases(suite or ()), keyword, tag or ())
    targets = target.resolve(workspace, providers or (), overrides)
    target.attach_baselines(targets, workspace, baseline)
    if dry_run:
        _print_cost(screen, targets, cases, max_resamples)
        return
    if not live:
        from stopcheck.run.replay import run_replay

        finish(screen, run_replay(targets, cases, workspace, named=bool(providers)), out, grid)
        return

    from stopcheck.base.storage import check_writable
    from stopcheck.run.live import run_live

    check_writable(out)
    with progress_bars([each.column for each in targets], len(cases)) as advance:
        done = run_live(
            targets,
            cases,
            record_in=workspace if record else None,
            max_requests=max_requests,
            max_resamples=max_resamples,
            on_case=advance,
        )
    finish(screen, done.results, out, grid, interrupted=done.interrupted)


def finish(
    screen: "Screen", results: "Results", out: Path, grid: bool, *, interrupted: bool = False
) -> None:
    from stopcheck.render.publish import write_reports
    from stopcheck.render.terminal import print_results

    try:
        write_reports(results, out)
    finally:
        print_results(screen, results, full_grid=grid)
    screen.line((f"Every case: {out / 'matrix.html'}, or add --grid.", "dim"))
    raise Exit(INTERRUPTED if interrupted else results.exit_code)


def _print_cost(
    screen: "Screen", targets: Sequence["Target"], cases: Sequence["Case"], resamples: int | None
) -> None:
    from stopcheck.run.cost import cost, resample_budget

    for each in targets:
        provider = each.provider
        spent = cost(cases, provider)
        rate = provider.requests_per_minute
        minutes = f", {spent.requests / rate:.1f} minutes at its rate" if rate else ""
        screen.line((each.column, "bold"), f" ({provider.model})")
        screen.paragraph(
            f"{counted(spent.requests, 'request')}, at most {spent.output_tokens:,} output tokens, "
            f"about {spent.prompt_characters // (1 if provider.scripted else 4):,} prompt "
            f"tokens{minutes}.",
            2,
        )
        if not provider.scripted:
            screen.paragraph(
                f"A model that reasons gets {provider.thinking_tokens:,} more tokens a request. "
                f"Confirming may add up to {resample_budget(cases, resamples)} samples of 2 or 3 "
                "requests.",
                2,
            )
    screen.line("Nothing was sent. Retries come on top, and --max-requests caps it all.")
