"""stopcheck init"""

from pathlib import Path
from typing import Annotated

from typer import Argument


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
