"""Sound backends that are easy to fail, and wrong ones that are easy to pass."""

import pytest
from simulated.backend import Simulated
from support import CASES, findings, measure, named

from stopcheck.judge import sample
from stopcheck.results.matrix import summarise
from stopcheck.spec.cases import Case, Spec


def own(**fields):
    return [Case("own", Spec(id="one", **fields))]


def verdicts(results):
    return {cell.verdict for cell in results.cells}


def test_a_tool_call_with_a_question_on_its_text_is_no_crash():
    cases = own(emits="a END b", calls="x", stop=["END"], observe="match-billed")
    assert verdicts(measure(Simulated(scripted=False), cases)) <= {"inconclusive", "skipped"}


def test_a_crash_of_the_judge_costs_one_cell(monkeypatch):
    diagnose = sample.read

    def read(oracle, *more):
        return diagnose(oracle, *more) if oracle.case.spec.id != "two-tokens" else {}["x"]

    monkeypatch.setattr(sample, "read", read)
    cases = named("split-deltas/two-tokens", "excluded-match/whole-token")
    results = measure(Simulated(), cases, scripted=True)
    assert [cell.reason_code for cell in results.cells] == ["", "", "crashed", "crashed"]
    assert "stopcheck itself failed" in results.cells[-1].reason


@pytest.mark.parametrize("scripted", [True, False])
def test_a_fifth_stop_that_is_taken_and_ignored_is_a_failure(scripted):
    cases = [case for case in CASES if case.spec.observe == "most-stops"]
    results = measure(Simulated("keeps-four-stops", scripted=scripted), cases, scripted=scripted)
    assert (findings(results), results.exit_code) == ({"stop-ignored"}, 1)
    assert summarise(results)[0].answers["most-stops"].measured == "4"
