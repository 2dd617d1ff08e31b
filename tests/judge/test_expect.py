"""What a user writes under expect and variants is enforced, exactly as written."""

import itertools
from dataclasses import replace

import pytest
from simulated.backend import Simulated
from simulated.direct import measure
from support import CASES, ROOT, at, cli, findings, latest, signatures, write

from stopcheck.config.workspace import Workspace
from stopcheck.server.service import Service
from stopcheck.spec.suite_file import load_suite

TOTAL = 'emits: "Total: 12 </sum> more", stop: ["</sum>"]'
DAYS = r'prompt: "List the days.", stop: ["\nTuesday"]'
UNEXPECTED = {"not-as-expected"}


def suite(keys):
    return write("suites/mine.yaml", f"cases:\n- {{id: a, {keys}}}\n")


def run(keys, *faults, backend=Simulated, scripted=False):
    cases = load_suite(suite(keys))
    pieces = [piece for case in cases for piece in case.script]
    return measure(backend(*faults, scripted=scripted, pieces=pieces), cases, scripted=scripted)


@pytest.mark.parametrize("scripted", [True, False], ids=["scripted", "echoed"])
@pytest.mark.parametrize(
    "stated",
    [
        'expect: {text: "Total: 12 "}',
        'expect: {ends_with: "12 "}',
        r"expect: {pattern: '\d \Z'}",
        'variants: {kept: {text: "Total: 12 "}}, observe: space-before-match',
    ],
)
def test_a_dropped_space_fails_a_case_that_states_it(stated, scripted):
    keys = f"{TOTAL}, {stated}"
    assert run(keys, scripted=scripted).exit_code == 0
    trimmed = run(keys, "drops-whitespace", scripted=scripted)
    assert (trimmed.exit_code, findings(trimmed)) == (1, UNEXPECTED)
    assert not any(cell.variant or "space-before-match" in cell.answers for cell in trimmed.cells)


def test_the_command_line_says_what_was_expected_and_blames_no_condition(serve):
    path = suite(f'{TOTAL}, expect: {{text: "Total: 12 "}}')
    server = serve(Service(load_suite(path)[0].script, None, misbehaviour=["space-dropped"]))
    ran = cli("run", *at(server), "--suite", path, "--record")
    assert ran.code == 1
    assert 'it expects the text "Total: 12 ", and got "Total: 12"' in ran.words
    assert [cause["when"] for cause in latest()["causes"]] == [[]]
    assert cli("run", "custom", "--suite", path).code == 1


def test_a_note_for_the_reader_allows_a_backend_that_trims():
    assert run(f'{TOTAL}, by_rule: {{text: "Total: 12 "}}', "drops-whitespace").exit_code == 0


def test_a_fault_of_the_rule_keeps_its_one_name():
    results = run(f'{TOTAL}, expect: {{text: "Total: 12 "}}', "returns-match", scripted=True)
    assert findings(results) == {"match-returned"}


def test_of_two_sound_texts_only_the_expected_one_passes():
    keys = 'emits: ["x", "abcd"], stop: ["abcd", "bc"], expect: {text: "%s"}'
    assert {run(keys % text, scripted=True).exit_code for text in ("x", "xa")} == {0, 1}


def test_a_preamble_of_the_model_is_not_held_against_the_backend():
    class Polite(Simulated):
        def chat(self, prompt):
            return f"Sure: {super().chat(prompt)}"

    assert run(f'{TOTAL}, expect: {{text: "Total: 12 "}}', backend=Polite).exit_code == 0


def test_a_refusal_is_not_the_expected_reply():
    keys = r'emits: "a\nb", stop: ["\n"]'
    assert findings(run(keys, "refuses-blanks")) == set()
    assert findings(run(keys + ', expect: {text: "a"}', "refuses-blanks")) == UNEXPECTED


@pytest.mark.slow
def test_shipped_cases_lose_nothing_in_a_copy_under_another_name():
    stating = [case for case in CASES if case.spec.variants and case.suite != "workloads"]
    copies = [replace(case, is_shipped=False) for case in stating]
    ours, theirs = (
        signatures(measure(Simulated("drops-whitespace"), cases, scripted=True))
        for cases in (stating, copies)
    )
    assert ours == theirs


def test_a_copy_of_an_earlier_releases_file_is_still_the_shipped_suite():
    shipped = (ROOT / "suites/upstream.yaml").read_text()
    path = write("suites/upstream.yaml", shipped.replace("by_rule:", "expect:"))
    assert all(case.is_shipped and not case.spec.expect for case in Workspace().cases([path]))
    write(path, shipped.replace('by_rule: {text: "one two ", ', 'expect: {ends_with: " ", '))
    own = [case.spec.id for case in Workspace().cases([path]) if not case.is_shipped]
    assert own == ["two-choices-and-limit"]


class Varying(Simulated):
    """It never words a reply twice in the same way."""

    numbers = itertools.count()

    def chat(self, prompt):
        return f"List {next(self.numbers)} says: Monday.\nTuesday is next, and more follow."


@pytest.mark.parametrize("backend", [Simulated, Varying])
@pytest.mark.parametrize(
    ("expect", "code"),
    [
        ('{ends_with: "day.", pattern: "Monday", finish: stop_sequence}', 0),
        ('{ends_with: "day"}', 1),
        ('{pattern: "Friday"}', 1),
        ("{finish: length}", 1),
        ('{text: "Monday"}', 1),
    ],
)
def test_a_real_prompt_is_held_to_its_expect(backend, expect, code):
    results = run(f"{DAYS}, expect: {expect}", backend=backend)
    assert (results.exit_code, findings(results)) == (code, UNEXPECTED if code else set())


def test_expect_makes_no_pass_of_a_stop_that_the_model_never_wrote():
    keys = 'prompt: "List the days.", stop: ["Never"], expect: {ends_with: "%s"}'
    assert {cell.verdict for cell in run(keys % "day.").cells} == {"inconclusive"}
    assert findings(run(keys % "}")) == UNEXPECTED


def test_expect_excuses_no_fault_in_a_reply_that_meets_it():
    keys = f'{DAYS}, expect: {{pattern: "(?i)monday"}}'
    assert findings(run(keys, "upper-cases")) == {"text-altered"}
    assert findings(run(keys, "returns-match", backend=Varying)) == {"match-returned"}


def test_a_pattern_that_does_not_compile_names_its_line():
    suite(f'{DAYS}, expect: {{pattern: "(a"}}')
    ran = cli("list", "cases")
    assert (ran.code, "mine.yaml:2" in ran.words) == (2, True)
    assert "pattern is no regular expression" in ran.words
