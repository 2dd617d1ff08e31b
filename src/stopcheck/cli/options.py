"""Options that several commands take."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from stopcheck.errors import StopcheckError

if TYPE_CHECKING:
    from stopcheck.results.model import Results

_BACKEND = "The backend"

Providers = Annotated[
    list[str] | None, Argument(metavar="[PROVIDER]...", help="Names from `stopcheck list`.")
]
Suites = Annotated[
    list[Path] | None,
    Option("--suite", metavar="FILE", help="Use only this suite file. Repeatable."),
]
Keywords = Annotated[
    list[str] | None,
    Option("-k", metavar="TEXT", help="Only cases whose name holds this. Repeatable."),
]
Tags = Annotated[
    list[str] | None,
    Option("--tag", metavar="NAME", help="Only cases with this tag. Repeatable."),
]
Stops = Annotated[
    list[str],
    Option("--stop", metavar="TEXT", help="A stop, with escapes as in JSON. Repeatable."),
]
Out = Annotated[Path, Option(metavar="DIR", help="Where the reports go.")]
Matrix = Annotated[bool, Option("--matrix", help="Print every column in full, not the summary.")]
BaselineFile = Annotated[
    Path | None,
    Option("--baseline", metavar="FILE", help="In place of reports/baselines/COLUMN.json."),
]
MaxRequests = Annotated[
    int | None,
    Option(min=1, metavar="N", help="A hard cap for the whole run. Retries count."),
]
Url = Annotated[
    str | None,
    Option(metavar="BASE", help="A backend that is already running.", rich_help_panel=_BACKEND),
]
ProtocolName = Annotated[
    str | None,
    Option("--protocol", metavar="NAME", help="Such as openai-chat.", rich_help_panel=_BACKEND),
]
Model = Annotated[
    str | None, Option(metavar="NAME", help="The model to ask for.", rich_help_panel=_BACKEND)
]
Scripted = Annotated[
    bool | None,
    Option(
        "--scripted/--no-scripted",
        help="Whether it serves the scripted model.",
        rich_help_panel=_BACKEND,
    ),
]
KeyEnv = Annotated[
    str | None,
    Option(metavar="VAR", help="The variable that holds the key.", rich_help_panel=_BACKEND),
]
Headers = Annotated[
    list[str] | None,
    Option(
        "--header",
        metavar="'NAME: VALUE'",
        help="An extra header. ${VAR} reads the environment. Repeatable.",
        rich_help_panel=_BACKEND,
    ),
]
Binary = Annotated[
    str | None,
    Option(metavar="PATH", help="The build of the engine to launch.", rich_help_panel=_BACKEND),
]
ColumnName = Annotated[
    str | None,
    Option(
        "--as",
        metavar="COLUMN",
        help="The column's name, with cassettes and a baseline of its own.",
        rich_help_panel=_BACKEND,
    ),
]
Timeout = Annotated[
    float | None,
    Option(metavar="SECONDS", help="The deadline of each request.", rich_help_panel=_BACKEND),
]
Concurrency = Annotated[
    int | None, Option(metavar="N", help="Requests at a time.", rich_help_panel=_BACKEND)
]

LATEST = Path("reports", "latest")


def parsed_headers(headers: list[str] | None) -> dict[str, str]:
    pairs = [header.partition(":") for header in headers or ()]
    if not all(name.strip() and colon for name, colon, _ in pairs):
        raise StopcheckError("--header takes 'NAME: VALUE'.")
    return {name.strip(): value.strip() for name, _, value in pairs}


def replayed(names: list[str], keyword: str | None = None) -> "Results":
    """What `stopcheck run` would give, for commands that read results and were given none."""
    from stopcheck.run.runner import Selection, prepare

    return prepare(names, selection=Selection(keywords=[keyword] if keyword else [])).replay()


INTERRUPTED = 130

LATEST_RESULTS = LATEST / "results.json"
