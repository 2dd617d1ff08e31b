"""stopcheck audit"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from stopcheck.base.git import keep_from_git
from stopcheck.base.storage import write_atomically
from stopcheck.cli import options
from stopcheck.config.workspace import Workspace
from stopcheck.errors import StopcheckError
from stopcheck.render.publish import reports_in, write_reports
from stopcheck.render.report.whole import Report
from stopcheck.render.terminal.matrix import print_questions
from stopcheck.render.terminal.screen import Screen
from stopcheck.tools.audit import run, summary


def audit(
    files: Annotated[
        list[Path],
        Argument(help="HAR files, cassettes, logs of requests and replies, or folders of them."),
    ],
    out: options.Out = options.LATEST,
    prompts: Annotated[
        bool, Option("--prompts", help="Keep the prompts and the raw replies in the reports.")
    ] = False,
    reply_column: options.ReplyColumn = None,
) -> None:
    """Judge traffic that you have already recorded."""
    done = run.audit(files, Workspace(), prompts=prompts, reply_column=reply_column)
    screen = Screen()
    if not done.recordings:
        nothing = f"There is no recording in {', '.join(map(str, files))}."
        raise StopcheckError("\n".join(done.unreadable) or nothing)
    report = Report(done.results)
    skipped = out / "skipped.txt"
    kept = "prompts and replies" if prompts else "replies"
    screen.paragraph(
        f"Nothing is sent. Your {kept} will be stored in {out}, in files that git ignores."
    )
    keep_from_git([*reports_in(out), skipped])
    write_atomically(skipped, "".join(f"{line}\n" for line in done.unreadable + done.other_files))
    if report.checks:
        write_reports(report, out)
    print_questions(screen, report.routes)
    summary.print_columns(screen, done)
    summary.print_files(screen, done, skipped)
    raise Exit(done.exit_code)
