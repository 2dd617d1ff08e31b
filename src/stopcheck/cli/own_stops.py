"""stopcheck lint"""

from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from stopcheck.base.visible import quoted
from stopcheck.base.wording import counted
from stopcheck.cli import options
from stopcheck.render.terminal.screen import Screen

_MOST_TOKENS_SHOWN = 12


def read_stops(screen: Screen, arguments: list[str]) -> list[str]:
    from stopcheck.spec.own_stops import read_stop

    stops = [read_stop(argument) for argument in arguments]
    for argument, stop in zip(arguments, stops, strict=True):
        names = {"\n": "newline", "\t": "tab", "\r": "return", "\\": "backslash"}
        special = [counted(stop.count(c), name) for c, name in names.items() if c in stop]
        among = f", with {' and '.join(special)}" if special else ""
        size = counted(len(stop), "character")
        screen.line(f"--stop {argument} is read as ", (quoted(stop), "bold"), f": {size}{among}")
    return stops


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
    stops = read_stops(screen, stop or [])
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
