"""Sound backends that are easy to fail, and wrong ones that are easy to pass."""

import httpx
import pytest
from simulated.backend import Simulated, tokenise
from support import CASES, findings, measure, named

from stopcheck.judge import reply
from stopcheck.results.matrix import summarise
from stopcheck.spec.case_format import Spec
from stopcheck.spec.cases import Case


def own(**fields):
    return [Case("own", Spec(id="one", **fields))]


def verdicts(results):
    return {cell.verdict for cell in results.cells}


def test_a_tool_call_with_a_question_on_its_text_is_no_crash():
    cases = own(emits="a END b", calls="x", stop=["END"], observe="match-billed")
    assert verdicts(measure(Simulated(scripted=False), cases)) <= {"inconclusive", "skipped"}


def test_a_crash_of_the_judge_costs_one_cell(monkeypatch):
    sound = reply.read

    def read(oracle, *more):
        return sound(oracle, *more) if oracle.case.spec.id != "two-tokens" else {}["x"]

    monkeypatch.setattr(reply, "read", read)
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


class Quotes(Simulated):
    """It reasons by quoting the text, and its stops fire there."""

    def write(self, prompt):
        answer = tokenise(self.chat(prompt))
        return [b"<think>", b"So", b": ", *answer, b"</think>", *answer]


def test_a_stop_that_fires_in_a_quotation_while_reasoning_is_no_failure():
    results = measure(Quotes(scripted=False), [c for c in CASES if c.suite == "structured"])
    assert findings(results) == set()
    assert summarise(results)[0].answers["stop-in-reasoning"].measured == "fires"


class Polite(Simulated):
    def chat(self, prompt):
        return f"Okay: {super().chat(prompt)}"


def test_requests_alongside_may_have_a_preamble_too():
    cases = own(emits="1,2,3,4,5,6,7", stop=["5"], alongside=[["3"]])
    assert verdicts(measure(Polite(scripted=False), cases)) == {"pass"}


def test_text_after_the_finish_does_not_hide_that_the_modes_differ():
    whole, stream = Simulated(), Simulated("earliest-end", "text-after-finish")
    results = measure(
        lambda request: (stream if b'"stream": true' in request.content else whole)(request),
        named("several-stops/nested-in-one-token"),
        scripted=True,
    )
    assert results.cells[1].findings == ["output-after-finish", "stream-differs"]


def test_a_stop_in_whitespace_that_the_backend_never_writes_is_not_missed():
    class Strips(Simulated):
        def write(self, prompt):
            first, *rest = super().write(prompt)
            return [first.lstrip(), *rest]

    results = measure(Strips(), own(emits=[" cc", "a"], stop=[" "]), scripted=True)
    assert verdicts(results) == {"inconclusive"}


def test_text_that_a_gateway_loses_is_not_blamed_on_the_model():
    backend = Simulated()

    def respond(request):
        return httpx.Response(200, content=backend(request).content.replace(b"EN", b""))

    results = measure(respond, named("split-deltas/two-tokens"), scripted=True)
    assert [cell.findings for cell in results.cells] == [["text-altered"]] * 2
    assert "rebuild" not in results.cells[0].reason


def test_a_hidden_special_token_does_not_rename_a_returned_match():
    backend = Simulated("hides-special-tokens", "returns-match")
    cases = named("tokenizers/control-token-before-match")
    cells = measure(backend, cases, scripted=True).cells
    assert [(cell.findings, cell.variant) for cell in cells] == [(["match-returned"], "hidden")] * 2
