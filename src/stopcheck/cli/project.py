"""Commands about a project's files: list, model and init."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from stopcheck.base.wording import counted, suggestion
from stopcheck.cli import options
from stopcheck.errors import StopcheckError


def list_(
    what: Annotated[
        str, Argument(help="providers, cases, questions, findings or protocols.")
    ] = "providers",
    suite: options.Suites = None,
) -> None:
    """List the providers, cases, questions, findings or protocols."""
    from stopcheck.config.workspace import Workspace
    from stopcheck.protocols import PROTOCOLS
    from stopcheck.render.terminal import Screen
    from stopcheck.run import target
    from stopcheck.spec.findings import FINDINGS
    from stopcheck.spec.questions import QUESTIONS

    workspace = Workspace()

    def described(each: target.Target) -> str:
        state = "recorded" if each.column in workspace.recorded_columns else "-"
        about = (
            f"A recording of {each.name or 'a URL'}." if each.replay_only else each.provider.about
        )
        key = f" Key: {each.provider.key_env}" if each.provider.key_env else ""
        return f"{state:<10}{about}{key}"

    listings = {
        "providers": lambda: {
            each.column: described(each)
            for each in target.resolve(workspace, (), target.Overrides())
        },
        "cases": lambda: {
            case.name: case.spec.about + "".join(f" #{tag}" for tag in case.spec.tags)
            for case in workspace.cases(suite or ())
        },
        "questions": lambda: {
            name: f"{q.text} {' | '.join(q.answers) or 'a number'}" for name, q in QUESTIONS.items()
        },
        "findings": lambda: FINDINGS,
        "protocols": lambda: {name: ", ".join(sorted(p.features)) for name, p in PROTOCOLS.items()},
    }
    if what not in listings:
        raise StopcheckError(f"There is no list of {what}. {suggestion(what, listings)}")
    rows, screen = listings[what](), Screen()
    margin = max(map(len, rows), default=0) + 2
    for name, text in rows.items():
        screen.line((name.ljust(margin), "bold"), text)


def model(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where the model's files go.")],
    suite: options.Suites = None,
) -> None:
    """Build the scripted model: DIR/scripted.gguf, DIR/hf/ and DIR/Modelfile."""
    from stopcheck.config.workspace import Workspace
    from stopcheck.render.terminal import Screen
    from stopcheck.scripted.build import build

    workspace = Workspace()
    # Named suites add to the others, so the same model serves a plain run too.
    cases = [*workspace.cases(), *(workspace.cases(suite) if suite else [])]
    build(folder, {piece for case in cases for piece in case.script})
    Screen().line(f"Built the model for {counted(len(cases), 'case')} in {folder}")


def init(
    folder: Annotated[Path, Argument(metavar="[DIR]", help="Your repository.")] = Path(),
) -> None:
    """Add a nightly workflow, a provider, a suite and a conftest.py. Nothing is overwritten."""
    from stopcheck.base.storage import write_atomically
    from stopcheck.render.terminal import Screen
    from stopcheck.tools import scaffold

    screen = Screen()
    for name, text in scaffold.files().items():
        path = folder / name
        if path.exists() or path.is_symlink():
            hint = f"; it needs this line: {scaffold.PLUGIN_LINE}" if name == "conftest.py" else ""
            screen.line(f"kept     {path}{hint}")
        else:
            write_atomically(path, text)
            screen.line(f"created  {path}")
    screen.line()
    screen.line("Next: `pytest` replays the suite on the shipped recordings.")
    if not scaffold.install_source():
        screen.paragraph(
            "For the workflow, set the repository variable STOPCHECK_SOURCE to what pip should "
            "install stopcheck from, such as a git URL."
        )
