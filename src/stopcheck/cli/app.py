"""The table of commands."""

from typing import Annotated

import typer

from stopcheck import __version__
from stopcheck.cli import (
    audit,
    bisect,
    fuzz,
    init,
    listing,
    load,
    model,
    nightly,
    own_stops,
    reports,
    run,
    serve,
    show,
    trying,
)
from stopcheck.cli.help import Command

app = typer.Typer(
    help="Measure how LLM APIs and engines handle stop sequences.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in (
    run.run,
    nightly.nightly,
    show.show,
    reports.diff,
    reports.report,
    reports.accept,
    trying.try_,
    own_stops.lint,
    audit.audit,
    fuzz.fuzz,
    bisect.bisect,
    load.load,
    serve.serve,
    model.model,
    listing.list_,
    init.init,
):
    _first_sentence = (_command.__doc__ or "").partition(". ")[0].rstrip(".") + "."
    app.command(_command.__name__.rstrip("_"), cls=Command, short_help=_first_sentence)(_command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"stopcheck {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    pass
