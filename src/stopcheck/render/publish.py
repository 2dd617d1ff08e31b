"""Writing a run's reports to a folder. A medium that every run writes is one line of `MEDIA`."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from stopcheck.base.git import keep_from_git
from stopcheck.base.storage import check_destination, write_atomically
from stopcheck.errors import FileError
from stopcheck.render.junit import junit_xml
from stopcheck.render.markdown.matrix import matrix_page
from stopcheck.render.markdown.step_summary import step_summary
from stopcheck.render.page.html import page
from stopcheck.render.report.whole import Report
from stopcheck.results import resultfile

MEDIA: dict[str, Callable[[Report], str | Iterable[str]]] = {
    "results.json": lambda report: resultfile.lines(report.results),
    "matrix.html": page,
    "matrix.md": matrix_page,
    "junit.xml": junit_xml,
}


def check_reports(folder: Path) -> None:
    """Find out that a report cannot be written before any request is paid for."""
    for path in reports_in(folder):
        check_destination(path)
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        check_destination(Path(summary))


def reports_in(folder: Path) -> list[Path]:
    return [folder / name for name in MEDIA]


def write_files(report: Report, folder: Path) -> None:
    if report.private:
        keep_from_git(reports_in(folder))
    for name, lay_out in MEDIA.items():
        write_atomically(folder / name, lay_out(report))


def write_reports(report: Report, folder: Path) -> None:
    write_files(report, folder)
    write_step_summary(report)


def write_step_summary(report: Report) -> None:
    if name := os.environ.get("GITHUB_STEP_SUMMARY"):
        try:
            with open(name, "a", encoding="utf-8") as summary:
                summary.write(step_summary(report))
        except OSError as error:
            raise FileError(Path(name), None, f"cannot be written: {error.strerror}") from error
