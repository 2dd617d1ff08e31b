"""Commands about a user's own stop list: try and lint."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from stopcheck.base.visible import quoted
from stopcheck.base.wording import counted
from stopcheck.cli import options
from stopcheck.cli.backend_flags import with_backend_flags
from stopcheck.cli.progress import measure_with_progress
from stopcheck.errors import StopcheckError
from stopcheck.render.terminal.screen import Screen

if TYPE_CHECKING:
    from stopcheck.run.target import Overrides

_MOST_TOKENS_SHOWN = 12


def _read_stops(screen: Screen, arguments: list[str]) -> list[str]:
    from stopcheck.spec.own_stops import read_stop

    stops = [read_stop(argument) for argument in arguments]
    for argument, stop in zip(arguments, stops, strict=True):
        names = {"\n": "newline", "\t": "tab", "\r": "return", "\\": "backslash"}
        special = [counted(stop.count(c), name) for c, name in names.items() if c in stop]
        among = f", with {' and '.join(special)}" if special else ""
        size = counted(len(stop), "character")
        screen.line(f"--stop {argument} is read as ", (quoted(stop), "bold"), f": {size}{among}")
    return stops


@with_backend_flags
def try_(
    overrides: "Overrides",
    stop: options.Stops,
    providers: options.Providers = None,
    provider: options.ProviderFlags = None,
    save: Annotated[Path | None, Option(metavar="FILE", help="Write the cases as a suite.")] = None,
    out: options.Out = options.LATEST,
    max_requests: options.MaxRequests = None,
    max_resamples: options.MaxResamples = None,
) -> None:
    """Try your own stops on live backends, and see what your parser would receive."""
    from stopcheck.base.storage import write_new
    from stopcheck.config.workspace import Workspace
    from stopcheck.render.publish import write_reports
    from stopcheck.render.terminal.own_stops import print_stop_cases
    from stopcheck.run import target
    from stopcheck.run.runner import Run
    from stopcheck.spec.own_stops import stop_cases
    from stopcheck.spec.reasons import Why
    from stopcheck.spec.suite_file import dump_suite

    providers = [*(providers or ()), *(provider or ())]
    asks = bool(providers or overrides.url)
    if not (asks or save):
        raise StopcheckError("Name the providers to try, or give --url, or only --save the cases.")
    screen = Screen()
    made = stop_cases(_read_stops(screen, stop))
    cases = [stop_case.case for stop_case in made]
    targets = target.resolve(Workspace(), providers, overrides) if asks else []
    if save:
        write_new(save, dump_suite([case.definition for case in cases]))
        screen.line(f"Saved {counted(len(cases), 'case')} to {save}")
    if not targets:
        return
    done = measure_with_progress(
        Run(targets, cases), out, max_requests=max_requests, max_resamples=max_resamples
    )
    cells = done.results.by_column()
    lacks_tokens = (Why.OTHER_TOKENS, Why.SCRIPT_FAILED)
    for each in done.results.columns:
        if any(cell.reason_code in lacks_tokens for cell in cells[each.id]):
            each.notes.append(
                "The served model lacks these tokens. Add --save FILE, then serve "
                "`stopcheck model DIR --suite FILE`."
            )
        print_stop_cases(screen, each, cells[each.id], made)
    write_reports(done.results, out)
    raise Exit(options.INTERRUPTED if done.interrupted else done.results.exit_code)


def lint(
    stop: options.Stops,
    providers: options.Providers = None,
    provider: options.ProviderFlags = None,
    tokenizer: Annotated[
        Path | None,
        Option(metavar="FILE", help="A SentencePiece model, a tokenizer.json or a tekken.json."),
    ] = None,
) -> None:
    """Check a stop list, with no network. Exits 1 if there is a warning."""
    from stopcheck.results import matrix
    from stopcheck.run.runner import prepare
    from stopcheck.tools import lint

    screen = Screen()
    stops = _read_stops(screen, stop)
    advice, unmeasured = list(lint.about_the_list(stops)), []
    if names := [*(providers or ()), *(provider or ())]:
        run = prepare(names)
        for each, summary in zip(run.targets, matrix.summarise(run.replay()), strict=True):
            advice += lint.about_a_provider(stops, each.provider, summary)
            unmeasured += [summary.column] if summary.column.source == "documented" else []
    if tokenizer:
        _print_tokens(screen, tokenizer, stops)
    screen.line()
    for rule, problem, remedy in advice:
        screen.paragraph(problem, 21, heading=(rule, "bold yellow"))
        screen.paragraph(f"→ {remedy}", 21)
    for column in unmeasured:
        screen.paragraph(
            f"{column.id} has no recording, so its faults are unknown. "
            f"Measure it: {column.record_command}",
            style="dim",
        )
    screen.line(f"{counted(len(advice), 'warning')}.")
    raise Exit(1 if advice else 0)


def _print_tokens(screen: Screen, path: Path, stops: list[str]) -> None:
    from stopcheck.scripted.tokenizer import load

    tokenizer = load(path)
    for stop in filter(None, dict.fromkeys(stops)):
        holders = tokenizer.containing(stop)
        shown = " ".join(map(quoted, holders[:_MOST_TOKENS_SHOWN]))
        more = " …" if holders[_MOST_TOKENS_SHOWN:] else ""
        screen.line()
        screen.line((quoted(stop), "bold"))
        screen.line("  as it is       ", " ".join(map(quoted, tokenizer.split(stop))))
        screen.line("  after a space  ", " ".join(map(quoted, tokenizer.split(f" {stop}"))))
        screen.line(f"  {counted(len(holders), 'token')} of the vocabulary hold it  {shown}{more}")
