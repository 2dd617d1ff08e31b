"""stopcheck init"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from stopcheck.base.storage import write_atomically
from stopcheck.render.terminal.screen import Screen
from stopcheck.tools import scaffold

_SOURCE_SETTINGS = {
    scaffold.WORKFLOW: "the repository variable STOPCHECK_SOURCE",
    scaffold.PULL_REQUEST: "SOURCE, at the top of the workflow,",
}


def init(
    folder: Annotated[Path, Argument(metavar="[DIR]", help="Your repository.")] = Path(),
    adapter: Annotated[
        bool, Option("--adapter", help="Add only an adapter that measures your own code.")
    ] = False,
    matcher: Annotated[
        bool, Option("--matcher", help="As --adapter, but for a stop matcher, with no model.")
    ] = False,
    pull_request: Annotated[
        bool, Option("--pull-request", help="Add only a workflow that checks each pull request.")
    ] = False,
) -> None:
    """Add a nightly workflow, a provider, a suite and a conftest.py. Nothing is overwritten."""
    screen = Screen()
    adapter = adapter or matcher
    kind = "matcher" if matcher else "wrapper"
    files = scaffold.pull_request_files(folder, kind) if pull_request else {}
    if adapter or not pull_request:
        files |= scaffold.adapter_files(kind) if adapter else scaffold.files(folder)
    for name, text in files.items():
        path = folder / name
        if path.exists() or path.is_symlink():
            hint = f"; it needs this line: {scaffold.PLUGIN_LINE}" if name == "conftest.py" else ""
            screen.line(f"kept     {path}{hint}")
        else:
            write_atomically(path, text)
            screen.line(f"created  {path}")
    screen.line()
    if (script := scaffold.ADAPTERS[kind]) in files:
        screen.line(f"Next: put your function into {script}, and then measure it:")
        screen.line(f"stopcheck run my-{kind} --live")
    if pull_request:
        screen.line("After a live run, `stopcheck accept` writes the baselines. Commit them.")
    elif not adapter:
        screen.line("Next: `pytest` replays the suite on the shipped recordings.")
        screen.paragraph("For the workflow, add each key as a secret under its variable's name.")
    for workflow, setting in _SOURCE_SETTINGS.items():
        if workflow in files and not scaffold.install_source():
            screen.paragraph(
                f"Also set {setting} to what pip should install stopcheck from, such as a git URL."
            )
