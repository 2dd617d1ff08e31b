"""stopcheck try"""

from collections import defaultdict
from collections.abc import Sequence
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
from stopcheck.results.model import Results
from stopcheck.results.rating import worst
from stopcheck.run.target import Overrides, Target, resolve
from stopcheck.spec.cases import Case
from stopcheck.spec.own_stops import cases_of_lists, format_cases, in_rounds
from stopcheck.spec.reasons import Why
from stopcheck.spec.suite_file import dump_suite
from stopcheck.spec.windows import Split
from stopcheck.tools.lint import about_the_list
from stopcheck.tools.outputs import answer, coverage, formats, routes, sources, trials
from stopcheck.tools.outputs.budget import Budget, Wanted
from stopcheck.tools.outputs.parser import Parser, load_parser
from stopcheck.tools.outputs.sources import Log, Sources

_TOO_LITTLE = 3


@with_backend_flags
def try_(
    overrides: Overrides,
    providers: options.Providers = None,
    provider: options.ProviderFlags = None,
    stop: options.Stops = None,
    text: options.Texts = None,
    source: options.Sources = None,
    reply_column: options.ReplyColumn = None,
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
    screen = Screen()
    notes = Draft(Screen())
    found = sources.gather(text or (), source or (), read_stops(notes, stop or []), reply_column)
    _refuse_slips(found)
    _note_pitfalls(notes, found)
    has_replies = any(record.replies for record in found.records)
    if parser and not has_replies:
        raise StopcheckError("--parser needs replies to parse. Give --text or --from.")
    parse = load_parser(parser) if parser else None
    targets = _targets(names, overrides, has_replies=has_replies)
    lists = [*dict.fromkeys(tuple(each.stops) for each in found.lists)]
    subject: _Replies | _Stops
    if has_replies:
        subject = _Replies(found.log(), targets, trials.split_by(overrides.tokenizer), parse)
    else:
        subject = _Stops(lists, targets)
    budget = Budget(subject.wanted, [each.targets for each in subject.backends], max_requests)
    if has_replies and budget.cases:
        answer.print_notice(screen, len(budget.cases), budget.targets, out)
    if save and not dry_run:
        dense = cases_of_lists(lists, dense=True)
        write_new(save, dump_suite([each.case.definition for each in dense]))
        notes.line(f"Saved {counted(len(dense), 'case')} to {save}")
    if dry_run or not budget.cases:
        lacking = subject.print_left_out(notes, budget)
        if isinstance(subject, _Replies):
            answer.print_left_out(notes, subject.log.left_out)
        notes.print_on(screen)
        coverage.print_covering_cap(screen, budget)
        if dry_run:
            coverage.print_plan(screen, budget)
        raise Exit(_TOO_LITTLE if lacking and not dry_run else 0)

    suite_file = out / "try.yaml"
    if has_replies:  # now, since results are saved while the run goes on
        keep_from_git([*reports_in(out), suite_file])
    done = measure_with_progress(budget.tasks(max_resamples), out)
    results = done.results
    lacking = subject.print_left_out(notes, budget)
    cut_short = budget.cut_short(results)
    budget.rate_as_unmeasured(results, lacking + cut_short)
    _note_missing_tokens(results, budget.cases, suite_file)
    report = Report(results)
    write_reports(report, out)
    code = subject.print_answer(screen, report)
    notes.print_on(screen)
    coverage.print_covering_cap(screen, budget, cut_short)
    raise Exit(options.INTERRUPTED if done.interrupted else code)


class _Replies:
    """The user's replies, which are tried by the windows around their stops and ends."""

    def __init__(
        self, log: Log, targets: Sequence[Target], split: Split, parse: Parser | None
    ) -> None:
        if not log.calls:
            reasons = "; ".join(
                f"{lack} ({it.place})" for lack, _, it in sources.tally(log.left_out)
            )
            raise StopcheckError(f"No logged call can be tried: {reasons}.")
        self.log = log
        self._plan = plan = trials.Plan(log.calls, split)
        self._parse = parse
        self.backends = routes.backends(targets, plan.cases_by_route)
        only = defaultdict[str, set[Case]](set)
        for backend in self.backends:
            if not backend.routes:
                (route,) = plan.cases_by_route
                raise StopcheckError(
                    f"Every logged call was made on a {route} route, and {backend.name} has none. "
                    "Name a provider that has one, or give the texts alone."
                )
            for route, target in backend.routes.items():
                only[target.column] |= plan.cases_by_route[route]
        # The first window shows a natural end, and the second is the commonest.
        self.wanted = Wanted(plan.cases, plan.cases, 2, only)

    def print_left_out(self, screen: Screen, budget: Budget) -> list[str]:
        """Returns the backends on which too little is tried."""
        coverage.print_windows_left_out(screen, budget, self._plan)
        return [*budget.narrowed]

    def print_answer(self, screen: Screen, report: Report) -> int:
        """Returns the exit code."""
        compared = answer.print_answers(
            screen, self._plan, self.log.left_out, self.backends, report, self._parse
        )
        return worst([report.results.exit_code, compared])


class _Stops:
    """The user's stops alone, which are tried in texts of stopcheck's own."""

    def __init__(self, lists: Sequence[Sequence[str]], targets: Sequence[Target]) -> None:
        self.backends = routes.backends(targets, [None])
        on_formats = []
        if any(target.provider.like for target in targets):
            on_formats = format_cases([stop for stops in lists for stop in stops])
            lists = formats.without_fatal_stops(lists, targets)
        full = cases_of_lists(lists) + on_formats
        dense = cases_of_lists(lists, dense=True, prefix="dense")
        self._made = dense + full
        every = in_rounds(full)
        # Under a cap the dense cases go first, since each tries a stop in one request.
        self.wanted = Wanted(every, in_rounds(dense) + every, sum(map(len, lists)))

    def print_left_out(self, screen: Screen, budget: Budget) -> list[str]:
        return coverage.print_stops_left_out(screen, budget, self._made)

    def print_answer(self, screen: Screen, report: Report) -> int:
        for route in report.routes:
            print_stops(screen, route, [*by_stop(route, self._made)])
        return report.results.exit_code


def _refuse_slips(found: Sources) -> None:
    """The tool that reads such a file does not send the stop that its author meant."""
    if slips := [" ".join(slip) for each in found.given for slip in each.slips]:
        raise StopcheckError("\n".join(slips))


def _note_pitfalls(notes: Screen, found: Sources) -> None:
    for line in sources.what_was_read(found):
        notes.paragraph(line)
    replies = found.replies
    if found.given and any(reply.stops for reply in replies):
        use = "tried apart on each" if found.are_all_with_stops else "for the calls that have none"
        notes.paragraph(f"A logged call keeps its own stops. Those that you gave are {use}.")
    for stop in dict.fromkeys(stop for each in found.lists for stop in each.stops):
        for advice in about_the_list([stop]):
            if advice.rule == "literal-escape":
                notes.paragraph(f"{advice.problem} {advice.remedy}", style="yellow")
    if any("\r\n" in reply.text for reply in replies):
        notes.paragraph("Some replies have Windows line endings, which count as their text.")


def _note_missing_tokens(results: Results, cases: Sequence[Case], suite_file: Path) -> None:
    for column, cells in zip(results.columns, results.by_column().values(), strict=True):
        if any(cell.reason_code in (Why.OTHER_TOKENS, Why.SCRIPT_FAILED) for cell in cells):
            write_atomically(suite_file, dump_suite([case.definition for case in cases]))
            model = f"stopcheck model DIR --suite {suite_file}"
            column.notes.append(f"The served model lacks these tokens. Serve `{model}`.")


def _targets(names: list[str], overrides: Overrides, *, has_replies: bool) -> list[Target]:
    """A tokenizer splits the replies for every backend, and only engines can be built on it."""
    if overrides.like and names[1:]:
        return [_beside_twins(name, overrides) for name in names]
    if not (has_replies and overrides.tokenizer and names):
        return resolve(Workspace(), names, overrides) if names or overrides.url else []
    plain = resolve(Workspace(), names, replace(overrides, tokenizer=None, scripted=None))
    for each in plain:
        if each.provider.kind == "engine" and each.provider.scripted:
            each.provider = each.provider.model_copy(update={"tokenizer": overrides.tokenizer})
    return plain


def _beside_twins(name: str, overrides: Overrides) -> Target:
    """Only an engine can serve a twin. A hosted API beside it keeps its own model."""
    (plain,) = resolve(Workspace(), [name], replace(overrides, like=None, scripted=None))
    return resolve(Workspace(), [name], overrides)[0] if plain.provider.scripted else plain
