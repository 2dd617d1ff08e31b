"""stopcheck list"""

from collections.abc import Callable
from typing import Annotated

from typer import Argument

from stopcheck.base.wording import suggestion
from stopcheck.cli import options
from stopcheck.config import adapters
from stopcheck.config.workspace import Workspace
from stopcheck.errors import StopcheckError
from stopcheck.launch import environment, packages
from stopcheck.protocols import PROTOCOLS
from stopcheck.render.terminal.screen import Screen
from stopcheck.run import target
from stopcheck.spec.findings import FINDINGS, sentence
from stopcheck.spec.questions import QUESTIONS
from stopcheck.tools import vectors


def list_(
    what: Annotated[
        str,
        Argument(
            help="providers, cases, vectors, questions, findings, protocols, versions or adapters."
        ),
    ] = "providers",
    provider: Annotated[str | None, Argument(help="For versions: whose to list.")] = None,
    suite: options.Suites = None,
) -> None:
    """List the providers, cases, test vectors, questions, findings, protocols or versions."""
    workspace = Workspace()

    def described(each: target.Target) -> str:
        state = "recorded" if each.column in workspace.recorded_columns else "-"
        about = (
            f"A recording of {each.name or 'a URL'}." if each.replay_only else each.provider.about
        )
        key = f" Key: {each.provider.key_env}" if each.provider.key_env else ""
        return f"{state:<10}{about}{key}"

    def versions() -> dict[str, str]:
        if provider is None:
            raise StopcheckError("Name a provider, as in `stopcheck list versions ollama`.")
        name = provider.partition("@")[0]
        keys = environment.keys_of(workspace.providers().values())
        offered = packages.on_offer(target.sources_of(workspace, name), keys)
        return {
            f"{name}@{version}": "installed" if packages.is_installed(package, version) else ""
            for version, package in offered.items()
        }

    listings: dict[str, Callable[[], dict[str, str]]] = {
        "versions": versions,
        "adapters": lambda: {str(adapters.FOLDER): ""},
        "vectors": lambda: vectors.lines(workspace.cases(suite or ()), with_generated=not suite),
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
        "findings": lambda: {name: sentence(name) for name in FINDINGS},
        "protocols": lambda: {name: ", ".join(sorted(p.features)) for name, p in PROTOCOLS.items()},
    }
    if what not in listings:
        raise StopcheckError(f"There is no list of {what}. {suggestion(what, listings)}")
    if provider and what != "versions":
        raise StopcheckError(f"Only `list versions` takes a provider. Leave out {provider}.")
    rows = listings[what]()
    screen = Screen()
    margin = max(map(len, rows), default=0) + 2
    for name, text in rows.items():
        screen.line(("" if what == "vectors" else name.ljust(margin), "bold"), text)
