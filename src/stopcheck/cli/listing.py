"""stopcheck list"""

from typing import Annotated

from typer import Argument

from stopcheck.base.wording import suggestion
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
