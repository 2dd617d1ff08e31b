"""How a provider's engine is started, and where its version is read."""

from typing import Annotated

from pydantic import Field

from stopcheck.base.yamlfile import Strict


class Version(Strict):
    """Where the engine's version is read. The first that gives one wins."""

    packages: dict[str, str] = {}
    """Conda or Python packages installed beside the binary, each with a format like "b{}"."""
    path: str | None = None
    """A route that answers with JSON."""
    field: str = "version"


class Launch(Strict):
    """In args, setup and env, {port} is the free port and {dir} the model's folder."""

    binary: str
    args: list[str]
    env: dict[str, str] = {}
    ready: str
    """A route that answers 200 once the engine is up."""
    setup: list[list[str]] = []
    """Further runs of the binary, once the engine is up."""
    wait: Annotated[float, Field(gt=0)] = 120
    """Seconds that the engine may take to start."""
    install: str = ""
    """How to get the engine, for messages and bug reports."""

    def filled(self, port: int, folder: str) -> "Launch":
        def fill(text: str) -> str:
            return text.replace("{port}", str(port)).replace("{dir}", folder)

        changes = {
            "args": [fill(arg) for arg in self.args],
            "env": {name: fill(value) for name, value in self.env.items()},
            "setup": [[fill(arg) for arg in args] for args in self.setup],
        }
        return self.model_copy(update=changes)
