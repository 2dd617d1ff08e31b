"""What the layers' notes say beyond one workaround each: upgrades, blame and second routes."""

import pytest
from support import CASES, shipped
from test_workarounds import FRESH, comes_right, replayed, spoiled_with_the_workaround

from stopcheck.render.markdown.findings import findings_page
from stopcheck.render.report.whole import Report
from stopcheck.results.causes import causes_in, distinct
from stopcheck.spec.terms import JUDGED

# The column that is kept of an older release, and the note on what it had.
GONE = [
    ("litellm-1.108.22", "cohere-limit"),
    ("litellm-mistral-1.108.22", "line-separator"),
    ("litellm-mistral-1.108.22", "context-full"),
    ("litellm-mistral-1.108.22", "unfinished"),
    ("litellm-openai-1.108.22", "unfinished"),
    ("litellm-anthropic-openai-1.108.22", "responses-has-no-stops"),
    ("any-llm-mistral-1.32.1", "rare-reason-raises"),
]
each_gone = pytest.mark.parametrize(("old", "note"), GONE)


def noted(column, note):
    """The column's fault of that note, in shipped and in fresh cases, and all its cells."""
    results = replayed(column, [*CASES, *FRESH])
    causes = distinct(causes_in(results.cells, results.columns[0].known))
    (cause,) = [it for it in causes if it.known.get("name") == note]
    assert cause.cases & {case.name for case in FRESH}, "no fresh case shows it"
    return cause, results.cells


def upgraded(old):
    return old.rpartition("-")[0]


@each_gone
def test_an_upgrade_clears_the_fault(old, note):
    cause, _ = noted(old, note)
    cases = [case for case in (*CASES, *FRESH) if case.name in cause.cases]
    results = replayed(upgraded(old), cases)
    assert results.columns[0].version in cause.known["workaround"]
    now = {cell.key: cell for cell in results.cells}
    cells = [now[cell.key] for cell in cause.cells]
    if note == "cohere-limit":  # its workaround also says not to stream
        cells = [cell for cell in cells if cell.mode == "whole"]
    if note == "responses-has-no-stops":  # the cap of four, and the faults of its finish, remain
        cells = [cell for cell in cells if cell.case != "parameter/fifth-stop"]
        assert all(cell.verdict in JUDGED for cell in cells)
        found = {name for cell in cells for name in cell.findings}
        assert found == {"wrong-finish", "stop-field-missing"}
    else:
        assert [cell.key for cell in cells if not comes_right(cell, cause.findings)] == []


@each_gone
def test_the_nearest_case_passes_on_the_older_release(old, note):
    cause, cells = noted(old, note)
    if nearest := cause.known["nearest"]:
        assert {cell.verdict for cell in cells if cell.case == nearest} == {"pass"}
    else:
        assert 2 * len(cause.cases) > len({it.case for it in cells if it.verdict in JUDGED})


@each_gone
def test_the_findings_tell_of_a_fault_that_is_gone_and_do_not_count_it(old, note):
    title = noted(old, note)[0].known["title"].replace("_", "\\_")
    (line,) = [
        line
        for line in findings_page(Report(shipped(old, upgraded(old)))).splitlines()
        if title in line
    ]
    assert line.startswith(f"Upgrading from {old.rpartition('-')[2]} to ")


def test_nothing_is_said_to_be_gone_without_the_newer_release():
    assert "Upgrading" not in findings_page(Report(shipped("litellm-mistral-1.108.22")))


@pytest.mark.parametrize(
    ("column", "note", "applied", "left"),
    [
        ("litellm-python", "four-stops", "litellm-python-all-stops", []),
        ("portkey-mistral", "strict-finishes", "portkey-mistral-own-reasons", []),
        # What is left there is the SDK's broken character.
        (
            "langchain-cohere-constructor",
            "constructor-stop",
            "langchain-cohere",
            ["upstream/bytes-split stream"],
        ),
    ],
)
def test_a_workaround_works_in_its_other_form_too(column, note, applied, left):
    cause, _ = noted(column, note)
    assert spoiled_with_the_workaround(cause, applied) == left


def test_openai_refuses_the_fifth_stop_that_litellm_no_longer_drops():
    fifth = [case for case in CASES if case.name == "parameter/fifth-stop"]
    cells = replayed("litellm-openai-all-stops", fifth).cells
    assert [(cell.verdict, cell.variant) for cell in cells] == [("observed", "refused")] * 2


def test_langchains_broken_character_is_the_sdks():
    cause, _ = noted("langchain-cohere", "old-sdk-decodes-chunks")
    cases = [case for case in (*CASES, *FRESH) if case.name in cause.cases]
    alone = replayed("cohere-sdk-5.21.1", cases).cells
    broken = {cell.key for cell in alone if cause.finding in cell.findings}
    assert broken == {cell.key for cell in cause.cells}
    newer = [it for it in shipped("cohere-sdk").cells if it.case == "upstream/bytes-split"]
    assert [cell.verdict for cell in newer] == ["pass", "pass"]
