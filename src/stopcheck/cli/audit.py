"""stopcheck audit"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from stopcheck.base.wording import counted
from stopcheck.cli import options
from stopcheck.errors import StopcheckError
from stopcheck.spec.terms import JUDGED


def audit(
    files: Annotated[list[Path], Argument(help="vcrpy cassettes, or folders of them.")],
    out: options.Out = options.LATEST,
) -> None:
    """Judge traffic that you have already recorded."""
    from stopcheck.config.workspace import Workspace
    from stopcheck.render import labels
    from stopcheck.render.publish import write_reports
    from stopcheck.render.terminal import Screen, print_listed, print_questions
    from stopcheck.results.matrix import summarise
    from stopcheck.tools.audit.run import audit

    done, screen = audit(files, Workspace()), Screen()
    results = done.results
    if results.cells:
        write_reports(results, out)
    print_questions(screen, summarise(results))
    for column, cells in results.by_column().items():
        screen.line((column, "bold"), f"  {labels.tally(cells)}")
        telling = [cell for cell in cells if cell.verdict in ("fail", "observed", "unsupported")]
        telling.sort(key=lambda cell: cell.verdict != "fail")
        print_listed(screen, (f"{c.case}: {c.verdict}, {c.reason}" for c in telling), 2)
    screen.paragraph(
        f"{counted(len(results.cells), 'exchange')} read. Skipped: {done.other_protocols} in "
        f"another protocol, and {counted(done.other_files, 'file')} of other YAML."
    )
    if done.unreadable:
        raise StopcheckError("\n".join(done.unreadable))
    raise Exit(results.exit_code or (0 if any(c.verdict in JUDGED for c in results.cells) else 3))
