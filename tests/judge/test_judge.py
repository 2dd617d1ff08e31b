"""Verdicts that must never be given, and the preconditions that prevent them."""

import ast
import re

import httpx
import pytest
from simulated.backend import Simulated, tokenise
from simulated.direct import measure
from support import CASES, CORE, ROOT, findings, named

from stopcheck.config.providers import Promise
from stopcheck.results.matrix import summarise
from stopcheck.spec import picks
from stopcheck.spec.case_format import Spec
from stopcheck.spec.cases import Case
from stopcheck.spec.terms import JUDGED
from stopcheck.spec.upgrade import came_after

TWO_TOKENS = named("split-deltas/two-tokens")
WHOLE_TOKEN = named("excluded-match/whole-token")


def verdicts(results):
    return {cell.verdict for cell in results.cells} - {"skipped"}


class Says(Simulated):
    def __init__(self, text, *faults):
        super().__init__(*faults, scripted=False)
        self.text = text

    def chat(self, prompt):
        return self.text


@pytest.mark.parametrize("text", ["", "No."])
def test_a_model_that_never_says_the_stop_passes_nothing_about_stops(text):
    results = measure(Says(text), CORE)
    assert verdicts(results) == {"inconclusive"}
    assert results.exit_code == 3


def test_a_piece_that_the_served_model_lacks_is_inconclusive_and_says_why():
    backend = Simulated()
    backend.pieces = {k: piece for k, piece in backend.pieces.items() if piece.data != b"EN"}
    results = measure(backend, TWO_TOKENS, scripted=True)
    assert verdicts(results) == {"inconclusive"}
    assert "rebuild the model" in results.cells[0].reason


def test_a_backend_without_the_scripted_model_is_told_so_after_one_request():
    backend = Simulated(scripted=False)
    results = measure(backend, scripted=True)
    assert (results.exit_code, len(backend.asked)) == (2, 1)
    assert "not serving the scripted model" in results.columns[0].rating.summary


def test_a_template_that_shifts_the_script_is_named():
    class Shifted(Simulated):
        def write(self, prompt):
            return super().write(prompt)[1:]

    assert "chat template" in measure(Shifted(), scripted=True).columns[0].rating.summary


def test_only_a_case_that_no_reply_could_settle_is_skipped_on_an_ordinary_model():
    results = measure(Simulated(scripted=False, tokens="letters"))
    assert {cell.case for cell in results.cells if cell.reason_code == "needs-script"} >= {
        "parameter/special-token",
        "unicode/limit-inside-character",
    }
    released = {
        case.name
        for case in CASES
        if not came_after(1, case.name, scripted=True) and not case.options
    }
    skipped = {cell.case for cell in results.cells if cell.verdict == "skipped"}
    assert len(skipped & released) == 4


def test_a_model_that_refuses_stop_is_found_with_one_request():
    backend = Simulated("refuses-stop", scripted=False)
    results = measure(backend)
    assert (verdicts(results), len(backend.asked)) == ({"unsupported"}, 1)


def test_a_model_that_refuses_temperature_is_asked_without():
    backend = Simulated(scripted=False)

    def respond(request):
        if b'"temperature"' in request.content:
            return httpx.Response(400, json={"error": {"message": "'temperature' is unsupported"}})
        return backend(request)

    assert measure(respond, CORE).exit_code == 0


def test_a_reasoning_model_gets_room_to_think():
    results = measure(Simulated("exempts-reasoning", scripted=False, thinks=True), CORE)
    assert findings(results) == set()
    assert summarise(results)[0].answers["prefix-hidden"].measured == "yes"
    assert summarise(results)[0].answers["match-excluded"].measured == "yes"


def test_a_stop_that_fires_while_the_model_thinks_is_no_failure():
    class Quotes(Simulated):
        def write(self, prompt):
            answer = tokenise(self.chat(prompt))
            return [b"<think>", b"So", b": ", *answer, b"</think>", *answer]

    assert "fail" not in verdicts(measure(Quotes(scripted=False), CORE))


def test_a_preamble_before_the_echo_is_allowed():
    class Polite(Simulated):
        def chat(self, prompt):
            return f"Okay: {super().chat(prompt)}"

    assert verdicts(measure(Polite(scripted=False), CORE)) == {"pass", "observed"}


def test_a_whole_stop_in_the_reply_needs_no_confirming():
    cells = measure(Simulated("returns-match", scripted=False), WHOLE_TOKEN).cells
    assert [(cell.findings, cell.source.samples) for cell in cells] == [(["match-returned"], 1)] * 2


def test_any_other_failure_of_an_ordinary_model_is_confirmed_once_for_the_column():
    cells = measure(Simulated("match-says-length", scripted=False), WHOLE_TOKEN).cells
    assert [(cell.findings, cell.source.samples) for cell in cells] == [
        (["wrong-finish"], 6),
        (["wrong-finish"], 2),
    ]


def test_controls_are_shared_and_every_request_has_a_limit():
    backend = Simulated(scripted=False)
    measure(backend, [case for case in CASES if case.spec.stop and case.spec.by_rule])
    controls = [repr(ask) for ask in backend.asked if ask.stop is None]
    assert len(set(controls)) == len(controls) < len(backend.asked) / 2
    assert all(0 < ask.limit < 250 for ask in backend.asked)


@pytest.mark.parametrize("protocol", ["cohere-v2", "anthropic", "gemini", "mistral"])
def test_an_unknown_finish_reason_is_never_success(protocol):
    backend = Simulated("invents-finish", scripted=False)
    results = measure(backend, named("finish-reasons/never-comes"), protocol=protocol)
    assert (verdicts(results), findings(results)) == ({"fail"}, {"unknown-finish"})


def test_a_provider_can_declare_a_finish_reason_of_its_own():
    backend, cases = Simulated("invents-finish"), named("finish-reasons/never-comes")
    results = measure(backend, cases, scripted=True, finishes={"eos_token": "end_of_turn"})
    assert verdicts(results) == {"pass"}


@pytest.mark.parametrize(
    ("fault", "question", "answer", "broken"),
    [
        ("refuses-six", "most-stops", "6", {"parameter/sixth-stop"}),
        ("refuses-six", "most-stops", "5", set()),
        ("refuses-strings", "bare-string", "taken", {"parameter/bare-string"}),
    ],
)
def test_a_promise_turns_a_variant_into_a_requirement(fault, question, answer, broken):
    contract = {question: Promise(answer=answer, source="its manual")}
    cases = [case for case in CASES if case.suite == "parameter"]
    results = measure(Simulated(fault), cases, scripted=True, contract=contract)
    assert {cell.case for cell in results.cells if cell.findings == ["contract-broken"]} == broken


def test_two_sound_texts_must_still_be_the_same_in_both_modes():
    whole, stream = Simulated(), Simulated("earliest-end")
    results = measure(
        lambda request: (stream if b'"stream": true' in request.content else whole)(request),
        named("several-stops/nested-in-one-token"),
        scripted=True,
    )
    assert [cell.findings for cell in results.cells] == [[], ["stream-differs"]]


def test_an_outage_that_begins_after_the_control_is_an_error():
    backend = Simulated(scripted=False)
    results = measure(
        lambda request: backend(request) if len(backend.asked) < 2 else httpx.Response(500),
        WHOLE_TOKEN,
    )
    assert (verdicts(results), results.exit_code) == ({"error"}, 3)


def test_a_terminator_that_is_lost_once_is_no_failure():
    backend, lost = Simulated(), []

    def respond(request):
        response = backend(request)
        if b"END" in request.content and b"[DONE]" in response.content and not lost:
            lost.append(request)
            return httpx.Response(200, content=response.content.replace(b"data: [DONE]", b""))
        return response

    assert verdicts(measure(respond, TWO_TOKENS, scripted=True)) == {"pass"}
    assert lost


def test_a_question_that_another_fault_hides_is_not_answered_yes():
    answers = summarise(measure(Simulated("returns-match"), CORE, scripted=True))[0].answers
    assert answers["match-excluded"].measured == "no"
    assert "prefix-hidden" not in answers
    assert answers["space-before-match"].measured == "kept"


def test_a_reply_of_only_whitespace_may_come_back_empty():
    blank = Case("own", Spec(id="blank", emits=[" ", "\n", "a"], stop=["a"]))
    results = measure(Simulated("trims-start"), [blank], scripted=True)
    assert [(cell.verdict, cell.got.text) for cell in results.cells] == [("pass", "")] * 2


def test_a_trait_does_not_depend_on_which_cases_are_selected():
    results = measure(Simulated("drops-whitespace"), TWO_TOKENS, scripted=True)
    assert verdicts(results) <= JUDGED - {"fail"}


@pytest.mark.parametrize("kind", ["whole-delta", "across-deltas", "inside-delta", "after-space"])
def test_a_picked_stop_is_the_first_occurrence_of_its_string(kind):
    deltas = ["ha", " that", " that", " other", " words", " follow", " on", " from", " here"]
    text, stop = "".join(deltas), picks.pick(kind, deltas)
    assert text.index(stop) >= len("ha ")
    assert picks.pick(kind, ["aaaa"] * 9) is None


def test_the_judge_names_no_engine():
    engines = re.compile(
        r"llama|vllm|cohere|mistral|openai|anthropic|gemini|mlx|transformers", re.I
    )
    source = ROOT / "src" / "stopcheck"
    for path in [*source.glob("judge/*.py"), source / "spec/reference.py"]:
        assert not engines.search(ast.unparse(ast.parse(path.read_text(encoding="utf-8")))), path
