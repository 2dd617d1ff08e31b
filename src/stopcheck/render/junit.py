"""JUnit XML. It is red where the exit code is 1, so a known failure counts as skipped."""

from xml.etree import ElementTree

from stopcheck.base.visible import printable
from stopcheck.render import labels, picture
from stopcheck.results.model import Cell, Rating, Results


def _element(cell: Cell, rating: Rating | None) -> tuple[str, str] | None:
    """The tag that the cell gets, with its message."""
    message = f"{labels.outcome(cell)}: {cell.reason}".rstrip(": ")
    if rating and cell.key in rating.changes:
        return "failure", f"changed: {rating.changes[cell.key]}"
    if cell.verdict == "fail":
        if not (rating and rating.has_baseline):
            return "failure", message
        return "skipped", f"{'new' if cell.key in rating.uncompared else 'known'}: {message}"
    if cell.verdict == "error" and (rating is None or rating.status in ("unmeasured", "broken")):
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
        if rating and rating.status in ("unmeasured", "broken"):
            test = ElementTree.SubElement(suite, "testcase", classname=name, name="measured")
            ElementTree.SubElement(test, "error", message=printable(rating.summary))
        suite.set("tests", str(len(suite)))
        for tag, attribute in (
            ("failure", "failures"),
            ("error", "errors"),
            ("skipped", "skipped"),
        ):
            suite.set(attribute, str(len(suite.findall(f"testcase/{tag}"))))
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode", xml_declaration=True) + "\n"
