"""JUnit XML. It has a failure where the rating exits 1, and an error where it exits 2 or 3."""

from xml.etree import ElementTree

from stopcheck.base.visible import printable
from stopcheck.render.report import labels, nights, picture
from stopcheck.results.cell import Cell
from stopcheck.results.model import Results
from stopcheck.results.rating import Rating

_COUNTS = {"failure": "failures", "error": "errors", "skipped": "skipped"}


def _element(cell: Cell, rating: Rating | None) -> tuple[str, str] | None:
    """The tag that the cell gets, with its message."""
    message = f"{labels.outcome(cell)}: {cell.reason}".rstrip(": ")
    if rating and cell.key in rating.changes:
        return "failure", f"changed: {rating.changes[cell.key]}"
    if cell.verdict == "fail":
        if rating and cell.key in rating.newer:
            return "skipped", f"new: {message}"
        if not (rating and rating.has_baseline) or cell.key in rating.failures:
            return "failure", message
        reasons = [rating.accepted[name] for name in cell.findings if name in rating.accepted]
        return "skipped", " Accepted: ".join([f"known: {message}", *reasons])
    if cell.verdict == "error" and (rating is None or rating.exit_code in (2, 3)):
        return "error", message
    return None if cell.verdict in ("pass", "observed") else ("skipped", message)


def junit_xml(results: Results) -> str:
    root, by_column = ElementTree.Element("testsuites", name="stopcheck"), results.by_column()
    for column in results.columns:
        rating, name = column.rating, printable(column.id)
        if not by_column[column.id] and not rating:
            continue
        suite = ElementTree.SubElement(root, "testsuite", name=name)
        for cell in by_column[column.id]:
            test = ElementTree.SubElement(
                suite, "testcase", classname=name, name=printable(cell.key)
            )
            if element := _element(cell, rating):
                note = ElementTree.SubElement(test, element[0], message=printable(element[1]))
                if element[0] == "failure":
                    rows = (printable(f"{label:<10}{value}") for label, value in picture.rows(cell))
                    note.text = "\n".join(rows)
        if rating and rating.exit_code in (2, 3):
            test = ElementTree.SubElement(suite, "testcase", classname=name, name="measured")
            ElementTree.SubElement(test, "error", message=printable(rating.summary))
        suite.set("tests", str(len(suite)))
        if rating:
            sentences = [rating.summary, *nights.remarks(column)]
            ElementTree.SubElement(suite, "system-out").text = "\n".join(map(printable, sentences))
        for tag, attribute in _COUNTS.items():
            suite.set(attribute, str(len(suite.findall(f"testcase/{tag}"))))
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode", xml_declaration=True) + "\n"
