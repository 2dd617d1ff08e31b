"""JUnit XML. It has a failure where the rating exits 1, and an error where it exits 2 or 3."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from stopcheck.base.visible import printable
from stopcheck.render import plain
from stopcheck.render.report.checks import Check
from stopcheck.render.report.routes import Route
from stopcheck.render.report.whole import Report

_TAGS = {"failed": "failure", "error": "error", "known": "skipped", "skipped": "skipped"}
_COUNTS = {"failure": "failures", "error": "errors", "skipped": "skipped"}


def junit_xml(report: Report) -> str:
    root = Element("testsuites", name="stopcheck")
    root.extend(_suite(it) for it in report.routes if it.checks or it.standing.status)
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode", xml_declaration=True) + "\n"


def _suite(route: Route) -> Element:
    name = printable(route.id)
    standing = route.standing
    suite = Element("testsuite", name=name)
    suite.extend(_test(check, name) for check in route.checks)
    if not standing.is_measured:
        test = SubElement(suite, "testcase", classname=name, name="measured")
        SubElement(test, "error", message=printable(standing.summary))
    suite.set("tests", str(len(suite)))
    if standing.status:
        sentences = [standing.summary, *standing.remarks]
        SubElement(suite, "system-out").text = "\n".join(map(printable, sentences))
    for tag, attribute in _COUNTS.items():
        suite.set(attribute, str(len(suite.findall(f"testcase/{tag}"))))
    return suite


def _test(check: Check, column: str) -> Element:
    test = Element("testcase", classname=column, name=printable(check.cell.key))
    outcome = check.outcome
    if outcome.state in _TAGS:
        note = SubElement(test, _TAGS[outcome.state], message=printable(outcome.message))
        if outcome.state == "failed":
            note.text = plain.picture(check.rows)
    return test
