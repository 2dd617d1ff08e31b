"""stopcheck try"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from stopcheck.base.git import keep_from_git
from stopcheck.base.storage import write_atomically, write_new
from stopcheck.base.wording import counted
from stopcheck.cli import options
from stopcheck.cli.backend_flags import with_backend_flags
from stopcheck.cli.own_stops import read_stops
from stopcheck.cli.progress import measure_with_progress
from stopcheck.config.workspace import Workspace
from stopcheck.errors import StopcheckError
from stopcheck.render.publish import reports_in, write_reports
from stopcheck.render.report.own_stops import by_stop
from stopcheck.render.report.whole import Report
from stopcheck.render.terminal.own_stops import print_stops
from stopcheck.render.terminal.screen import Draft, Screen
from stopcheck.results.rating import worst
from stopcheck.run.runner import Run
from stopcheck.run.target import Overrides, Target, resolve
from stopcheck.spec.own_stops import StopCase, in_rounds, stop_cases
from stopcheck.spec.reasons import Why
from stopcheck.spec.suite_file import dump_suite
from stopcheck.tools.lint import about_the_list
from stopcheck.tools.outputs import answer, coverage, trials
from stopcheck.tools.outputs.budget import Budget, Wanted
from stopcheck.tools.outputs.parser import load_parser
from stopcheck.tools.outputs.replies import gather

_TOO_LITTLE = 3


@with_backend_flags
def try_(
    overrides: Overrides,
    providers: options.Providers = None,
    provider: options.ProviderFlags = None,
    stop: options.Stops = None,
    text: options.Texts = None,
    source: options.Sources = None,
    parser: Annotated[
        str | None, Option(metavar="MODULE:FUNCTION", help="Also run this on each side's text.")
    ] = None,
    save: Annotated[
        Path | None, Option(metavar="FILE", help="Write a small suite for these stops.")
    ] = None,
    dry_run: options.DryRun = False,
    out: options.Out = options.LATEST,
    max_requests: options.MaxRequests = None,
    max_resamples: options.MaxResamples = None,
) -> None:
    """Try your own stops and replies on live backends, and see what your parser would receive."""
    names = Workspace().expanded([*(providers or ()), *(provider or ())])
    if not (names or overrides.url or save):
        raise StopcheckError("Name the providers to try, or give --url, or only --save the cases.")
    screen, notes = Screen(), Draft(Screen())
    replies, stops = gather(text or (), source or (), read_stops(notes, stop or []))
    for advice in (each for each in about_the_list(stops) if each.rule == "literal-escape"):
        notes.paragraph(f"{advice.problem} {advice.remedy}", style="yellow")
    if parser and not replies:
        raise StopcheckError("--parser needs replies to parse. Give --text or --from.")
    parse = load_parser(parser) if parser else None
    targets = _targets(names, overrides, has_replies=bool(replies))
    if replies:
        plan = trials.Plan(replies, trials.split_by(overrides.tokenizer))
        # The first window shows a natural end, and the second is the commonest.
        budget = Budget(Wanted(plan.cases, plan.cases, 2), targets, max_requests, max_resamples)
        if budget.cases:
            answer.print_notice(screen, len(budget.cases), targets, out)
        if any("\r\n" in reply.text for reply in replies):
            notes.paragraph("Some replies have Windows line endings, which count as their text.")
        coverage.print_windows_left_out(notes, budget, plan)
        lacking = [*budget.narrowed]
    else:
        made, wanted = _for_stops(stops)
        budget = Budget(wanted, targets, max_requests, max_resamples)
        lacking = coverage.print_stops_left_out(notes, budget, made)
    if save and not dry_run:
        dense = stop_cases(stops, dense=True)
        write_new(save, dump_suite([each.case.definition for each in dense]))
        notes.line(f"Saved {counted(len(dense), 'case')} to {save}")
    sends = bool(budget.cases) and not dry_run
    if not (replies and sends):  # otherwise the answer comes first
        notes.print_on(screen)
    if not sends:
        coverage.print_covering_cap(screen, budget)
        if dry_run:
            coverage.print_plan(screen, budget, targets)
        raise Exit(_TOO_LITTLE if lacking and not dry_run else 0)
    suite_file = out / "try.yaml"
    if replies:  # now, since results are saved while the run goes on
        keep_from_git([*reports_in(out), suite_file])
    run = Run(targets, budget.cases)
    done = measure_with_progress(run, out, max_requests=max_requests, portions=budget.portions)
    results = done.results
    cut_short = budget.cut_short(results)
    budget.rate_as_unmeasured(results, lacking + cut_short)
    for column, cells in zip(results.columns, results.by_column().values(), strict=True):
        if any(cell.reason_code in (Why.OTHER_TOKENS, Why.SCRIPT_FAILED) for cell in cells):
            write_atomically(suite_file, dump_suite([case.definition for case in run.cases]))
            model = f"stopcheck model DIR --suite {suite_file}"
            column.notes.append(f"The served model lacks these tokens. Serve `{model}`.")
    report = Report(results)
    if not replies:
        for route in report.routes:
            print_stops(screen, route, by_stop(route, made))
    write_reports(report, out)
    codes = [results.exit_code]
    if replies:
        codes.append(answer.print_answers(screen, plan, report, parse))
        notes.print_on(screen)
    coverage.print_covering_cap(screen, budget, cut_short)
    raise Exit(options.INTERRUPTED if done.interrupted else worst(codes))


def _for_stops(stops: list[str]) -> tuple[list[StopCase], Wanted]:
    """Under a cap the dense cases go first, since each tries a stop in one request."""
    full = stop_cases(stops)
    dense = stop_cases(stops, dense=True, prefix="dense")
    every = in_rounds(full)
    return dense + full, Wanted(every, in_rounds(dense) + every, len(stops))


def _targets(names: list[str], overrides: Overrides, *, has_replies: bool) -> list[Target]:
    """A tokenizer splits the replies for every backend, and only engines can be built on it."""
    if not (has_replies and overrides.tokenizer and names):
        return resolve(Workspace(), names, overrides) if names or overrides.url else []
    plain = resolve(Workspace(), names, replace(overrides, tokenizer=None, scripted=None))
    for each in plain:
        if each.provider.kind == "engine" and each.provider.scripted:
            each.provider = each.provider.model_copy(update={"tokenizer": overrides.tokenizer})
    return plain
