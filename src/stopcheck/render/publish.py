"""Writing a run's reports to a folder."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from stopcheck.base.git import keep_from_git
from stopcheck.base.storage import check_destination, write_atomically
from stopcheck.errors import FileError
from stopcheck.render import junit
from stopcheck.render.markdown import matrix
from stopcheck.render.markdown.step_summary import step_summary
from stopcheck.render.page import html
from stopcheck.results import resultfile
from stopcheck.results.model import Results
from stopcheck.results.private import private_columns

RENDERERS: dict[str, Callable[[Results], str | Iterable[str]]] = {
    "results.json": resultfile.lines,
    "matrix.html": html.page,
    "matrix.md": matrix.matrix_page,
    "junit.xml": junit.junit_xml,
}


def check_reports(folder: Path) -> None:
    """Find out that a report cannot be written before any request is paid for."""
    for path in reports_in(folder):
        check_destination(path)
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        check_destination(Path(summary))


def reports_in(folder: Path) -> list[Path]:
    return [folder / name for name in RENDERERS]


def write_files(results: Results, folder: Path) -> None:
    if private_columns(results):
        keep_from_git(reports_in(folder))
    for name, render in RENDERERS.items():
        write_atomically(folder / name, render(results))


def write_reports(results: Results, folder: Path) -> None:
    write_files(results, folder)
    write_step_summary(results)


def write_step_summary(results: Results) -> None:
    if name := os.environ.get("GITHUB_STEP_SUMMARY"):
        try:
            with open(name, "a", encoding="utf-8") as summary:
                summary.write(step_summary(results))
        except OSError as error:
            raise FileError(Path(name), None, f"cannot be written: {error.strerror}") from error
