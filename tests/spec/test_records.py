"""The records of findings and questions."""

import runpy

from support import ROOT

from stopcheck.spec.findings import FINDINGS
from stopcheck.spec.questions import QUESTIONS


def test_the_table_in_the_docs_is_made_from_the_records():
    page = (ROOT / "docs" / "verdicts.md").read_text(encoding="utf-8")
    with_table = runpy.run_path(str(ROOT / "scripts/finding_table.py"))["with_table"]
    assert with_table(page) == page, "run scripts/publish.sh"
    assert with_table(page.replace("| `text-lost` |", "| `other` |")) == page


def test_findings_answer_exactly_the_yes_or_no_questions():
    answered = {name for each in FINDINGS.values() for name in each.questions}
    assert answered == {name for name, each in QUESTIONS.items() if each.asked_when}
    assert {name for each in FINDINGS.values() for name in each.hides} <= answered
