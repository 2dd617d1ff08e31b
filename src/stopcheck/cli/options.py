"""Options that several commands take."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from stopcheck.results.model import Column, Results
from stopcheck.run.runner import Run, Selection, prepare

Providers = Annotated[
    list[str] | None, Argument(metavar="[PROVIDER]...", help="Names from `stopcheck list`.")
]
ProviderFlags = Annotated[
    list[str] | None,
    Option("--provider", metavar="NAME", help="The same as naming it. Repeatable."),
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
    list[str] | None,
    Option("--stop", metavar="TEXT", help="A stop, with escapes as in JSON. Repeatable."),
]
Texts = Annotated[
    list[Path] | None,
    Option(
        "--text", metavar="FILE", help="A log as a table or JSON, one reply as text, or a folder."
    ),
]
ReplyColumn = Annotated[
    str | None,
    Option("--column", metavar="NAME", help="The column or key of a log that holds the reply."),
]
Sources = Annotated[
    list[Path] | None,
    Option(
        "--from", metavar="FILE", help="Recorded traffic, or a Modelfile, JSON or YAML with stops."
    ),
]
Out = Annotated[Path, Option(metavar="DIR", help="Where the reports go.")]
DryRun = Annotated[
    bool, Option("--dry-run", help="Print what a live run would spend, and send nothing.")
]
FailOn = Annotated[
    Literal["change", "regression"] | None,
    Option(help="What makes a diff exit 1. regression lets fixes and sound variants pass."),
]
Grid = Annotated[bool, Option("--grid", help="Print every case.")]
Matrix = Annotated[bool, Option("--matrix", help="Print every column in full, not the summary.")]
BaselineFile = Annotated[
    Path | None,
    Option("--baseline", metavar="FILE", help="In place of reports/baselines/COLUMN.json."),
]
MaxRequests = Annotated[
    int | None,
    Option(min=1, metavar="N", help="A hard cap for the whole run. Retries count."),
]
MaxResamples = Annotated[
    int | None, Option(min=0, metavar="N", help="Each provider's budget for confirming.")
]

LATEST = Path("reports", "latest")
LATEST_RESULTS = LATEST / "results.json"
INTERRUPTED = 130


def replayed(names: list[str], keyword: str | None = None) -> Results:
    """What `stopcheck run` would give, for commands that read results and were given none."""
    return prepare(names, selection=Selection(keywords=[keyword] if keyword else [])).replay()


def name_accept_commands(run: Run, out: Path, baseline: Path | None) -> None:
    for target in run.targets:
        words = ["stopcheck", "accept"]
        if out != LATEST:
            words.append(str(out / "results.json"))
        if run.targets[1:]:
            words += ["--provider", target.column]
        if baseline:
            words += ["--baseline", str(baseline)]
        target.accept_command = shlex.join(words)


def columns_named(names: Sequence[str], columns: Sequence[Column]) -> list[str]:
    """A name that no column has may be a product's, and then it means all its routes."""
    chosen = []
    for name in names:
        routes = [column.id for column in columns if column.family == name]
        is_column = any(column.id == name for column in columns)
        chosen += routes if routes and not is_column else [name]
    return chosen
