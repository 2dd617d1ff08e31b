"""What ends a reply outside its answer, on backends that are wrong in one way each."""

import functools

import pytest
from simulated.backend import Simulated
from support import CASES, findings, measure, shipped, write

from stopcheck.errors import FileError
from stopcheck.spec.suite_file import load_suite

ENDINGS = [case for case in CASES if case.suite == "endings"]
TAGS = [case.spec.id for case in ENDINGS if "layer" in case.spec.tags]
CAUGHT = {
    "skips-end-token": ("end-of-turn-ignored", "text-after-end end-in-draft-block"),
    "closes-cut-call": (
        "cut-call-looks-whole",
        "limit-in-argument stop-in-argument",
    ),
    "leaks-open-marker": (
        "marker-leaked",
        "limit-in-first-marker stop-opens-reasoning stop-inside-marker newline-around-call",
    ),
    "holds-tag-start": ("held-text-lost", " ".join(TAGS)),
    "limit-says-end": (
        "wrong-finish",
        "limit-in-reasoning limit-after-reasoning limit-in-argument",
    ),
}


@functools.cache
def run(*faults):
    return measure(Simulated(*faults), ENDINGS, scripted=True)


def test_a_right_backend_fails_none_and_only_what_its_format_lacks_is_skipped():
    assert {cell.verdict for cell in run().cells} == {"pass", "observed", "skipped"}
    assert {cell.case: cell.reason_code for cell in run().cells if cell.verdict == "skipped"} == {
        "endings/second-end-token": "no-such-end",
        "endings/newline-around-reasoning": "stop-not-in-format",
        "endings/blank-line-before-answer": "stop-not-in-format",
        "endings/blank-line-around-call": "stop-not-in-format",
    }


@pytest.mark.parametrize("fault", CAUGHT)
def test_a_wrong_backend_gets_its_finding_in_the_cases_for_it(fault):
    finding, cases = CAUGHT[fault]
    showing = {cell.case for cell in run(fault).cells if finding in cell.findings}
    assert showing >= {f"endings/{case}" for case in cases.split()}
    assert findings(run(fault)) - {"tool-call-altered"} == {finding}


def test_a_pass_answers_the_question_that_its_case_put():
    answers = {cell.key: cell.answers for cell in run().cells}
    assert answers["endings/text-after-end whole"]["turn-ends"] == "yes"
    assert answers["endings/limit-in-argument stream"]["cut-call-shown"] == "yes"
    assert answers["endings/limit-in-reasoning whole"]["markers-hidden"] == "yes"
    assert "turn-ends" not in answers["endings/limit-in-reasoning whole"]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("emits: a, limit_in: argument", "limit_in: argument needs calls"),
        ("emits: a, limit_in: reasoning", "limit_in: reasoning needs thinks"),
        ("calls: a, limit_in: argument, max_tokens: 99", "limit_in stands alone"),
        ("emits: a, end_token: 2", "end_token needs after_end"),
        ("emits: a, after_end: b, stop: c", "after_end stands alone"),
        ("emits: a b, after_end: b", "a text that the rest of the case does not have"),
        ("prompt: hello, after_end: b", "after_end needs emits"),
    ],
)
def test_a_case_that_could_show_nothing_is_refused_at_its_line(keys, cause):
    with pytest.raises(FileError, match=rf"s.yaml:2: .*{cause}"):
        load_suite(write("s.yaml", f"cases:\n  - {{id: c, {keys}}}\n"))


def test_a_crash_with_no_stop_is_not_set_against_a_request_without_stops():
    crashes = [c for c in shipped("ollama-like-gpt-oss").cells if "server-error" in c.findings]
    said = {cell.case: "without stops" in str(cell.reason) for cell in crashes}
    assert said["endings/stop-in-argument"]
    assert not said["endings/limit-in-argument"]
