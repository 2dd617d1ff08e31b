"""stopcheck model"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from stopcheck.base.wording import counted
from stopcheck.cli import options
from stopcheck.cli.backend_flags import LIKE_HELP
from stopcheck.config.workspace import Workspace
from stopcheck.errors import StopcheckError
from stopcheck.render.terminal.screen import Screen
from stopcheck.scripted.twin import scripted_model
from stopcheck.spec.variations import pieces_for


def model(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where the model's files go.")],
    suite: options.Suites = None,
    tokenizer: Annotated[
        str | None,
        Option(
            metavar="FILE",
            help="Build it on this SentencePiece model, tokenizer.json or tekken.json.",
        ),
    ] = None,
    like: Annotated[str | None, Option(metavar="PATH|NAME", help=LIKE_HELP)] = None,
) -> None:
    """Build the scripted model: DIR/scripted.gguf, DIR/hf/ and DIR/Modelfile."""
    from stopcheck.scripted.build import build  # it is slow to load, and --help loads this file

    if like and tokenizer:
        raise StopcheckError("Choose --like or --tokenizer. A twin brings its own vocabulary.")
    workspace = Workspace()
    # Named suites add to the others, so the same model serves a plain run too.
    cases = [*workspace.cases(), *(workspace.cases(suite) if suite else [])]
    build(folder, pieces_for(cases), scripted_model(tokenizer, like))
    what = f"the model for {counted(len(cases), 'case')}"
    if tokenizer:
        what = f"the model on the vocabulary of {Path(tokenizer).name}"
    elif like:
        what = f"a twin of {like}"
    Screen().line(f"Built {what} in {folder}")
