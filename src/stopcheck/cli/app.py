"""The table of commands."""

from functools import cache
from pkgutil import resolve_name
from typing import Annotated

import typer
from typer.core import TyperGroup
from typer.main import get_group

from stopcheck import __version__
from stopcheck.cli.help import Command

# Each as module:function. Loading them all takes a second, so a command loads only its own.
COMMANDS = {
    each.partition(":")[2].rstrip("_"): each
    for each in (
        *("run:run", "nightly:nightly", "show:show", "reports:diff", "reports:report"),
        *("reports:accept", "trying:try_", "own_stops:lint", "audit:audit", "fuzz:fuzz"),
        *("bisect:bisect", "load:load", "serve:serve", "model:model", "listing:list_", "init:init"),
    )
}


@cache
def program(*names: str) -> TyperGroup:
    """The command line, with only the named commands."""
    app = typer.Typer(
        help="Measure how LLM APIs and engines handle stop sequences.",
        callback=_root,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in names:
        command = resolve_name(f"stopcheck.cli.{COMMANDS[name]}")
        first_sentence = command.__doc__.partition(". ")[0].rstrip(".") + "."
        app.command(name, cls=Command, short_help=first_sentence)(command)
    return get_group(app)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"stopcheck {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    pass
