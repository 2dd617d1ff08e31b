"""stopcheck lint"""

from collections import defaultdict
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from stopcheck.base.visible import quoted, quoted_list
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
    providers: options.Providers = None,
    provider: options.ProviderFlags = None,
    stop: options.Stops = None,
    source: options.Sources = None,
    text: options.Texts = None,
    reply_column: options.ReplyColumn = None,
    tokenizer: Annotated[
        Path | None,
        Option(metavar="FILE", help="A SentencePiece model, a tokenizer.json or a tekken.json."),
    ] = None,
    like: Annotated[
        str | None,
        Option(metavar="PATH|NAME", help="Also check them against this model's format."),
    ] = None,
) -> None:
    """Check a stop list, and call no backend. Exits 1 if there is a warning."""
    from stopcheck.config.workspace import Workspace
    from stopcheck.results import matrix
    from stopcheck.run.runner import prepare
    from stopcheck.tools import lint
    from stopcheck.tools.outputs import sources

    screen = Screen()
    names = [*(providers or ()), *(provider or ())]
    stops = read_stops(screen, stop or [])
    given = sources.gather(text or (), source or (), stops, reply_column, needs_stops=True)
    lists = given.lists
    for found in lists:
        if found.places:
            screen.line(f"{found.places[0]} has the stops ", (quoted_list(found.stops), "bold"))
    for line in (*sources.what_was_read(given), *sources.why_left_out(given.records)):
        screen.paragraph(line)
    replies = given.replies
    # A logged list is held only to the replies that it was sent for.
    replies_by_stops = defaultdict(list)
    for reply in replies:
        replies_by_stops[reply.stops].append(reply)
    # Nothing is sent, so a product's name means all its routes even if one of them has that name.
    routes = [route for name in names for route in Workspace().routes(name)]
    run = prepare([*names, *routes]) if names else None
    backends = [*zip(run.targets, matrix.summarise(run.replay()), strict=True)] if run else []
    every_stop = [stop for each in lists for stop in each.stops]
    vocabulary = _print_tokens(screen, tokenizer, every_stop) if tokenizer else []
    screen.line()
    count = 0
    aside = list[str]()
    asked = Workspace().expanded(names)
    asked += [f"{name}-like-{like}" for name in asked]
    named = [summary for each, summary in backends if each.column in asked]
    for position, found in enumerate(lists):
        texts = replies if position < len(given.given) else replies_by_stops[(*found.stops,)]
        advice = [*lint.about_the_list(found.stops), *lint.about_texts(found.stops, texts)]
        # A Modelfile is for an engine that does match special tokens, and its stops are often such.
        if not found.is_of_modelfile:
            advice += lint.about_special_tokens(found.stops, named)
        if like:
            advice += lint.about_a_format(found.stops, like)
        for each, summary in backends:
            if each.provider.like and each.column not in asked:
                continue
            its = list(lint.about_a_provider(found.stops, each.provider, summary, vocabulary))
            aside += [one.problem for one in its if not one.remedy and each.column in asked]
            its = [one for one in its if one.remedy]
            # A layer's route follows from the provider behind it. An engine's is the user's choice.
            if each.column in asked or each.column not in routes or each.provider.kind == "layer":
                advice += its
            elif more := {one.rule for one in its} - {one.rule for one in advice}:
                aside.append(f"The route {each.column} also has {', '.join(sorted(more))}.")
        warnings = [lint.Advice("not-text", *slip) for slip in found.slips]
        warnings += [one._replace(problem=found.located(one.problem)) for one in advice]
        for rule, problem, remedy in warnings:
            screen.paragraph(problem, 21, heading=(rule, "bold yellow"))
            screen.paragraph(f"→ {remedy}", 21)
        count += len(warnings)
    for each, summary in backends:
        aside += lint.seen_of(each.column, each.provider)
        if each.column in asked and summary.column.source == "documented":
            unknown = f"{each.column} has no recording, so its faults are unknown."
            aside.append(f"{unknown} Measure it: {each.record_command}")
    for note in dict.fromkeys(aside):
        screen.paragraph(note, style="dim")
    screen.line(f"{counted(count, 'warning')}.")
    raise Exit(1 if count else 0)


def _print_tokens(screen: Screen, path: Path, stops: list[str]) -> list[str]:
    """Returns the vocabulary."""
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
    return tokenizer.containing("")
