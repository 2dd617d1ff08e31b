"""What an ordinary model lets stopcheck see, and what that costs."""

import itertools
import json
import re

import httpx
import pytest
from simulated.backend import TOKENIZERS, Simulated, tokenise
from simulated.direct import measure
from simulated.faults import HARMLESS_UNDER, IN_TEXT
from support import CASES, CORE, NIGHTLY, findings, named

from stopcheck.results import baseline
from stopcheck.spec.case_format import Spec
from stopcheck.spec.cases import Case

# Text alone gives these another name than the scripted model does.
NAMED_OTHERWISE = {
    "limit-first": "stop-ignored",
    **dict.fromkeys(["unquotes-stops", "unescapes-html", "url-decodes"], "text-lost"),
}


def own(**fields):
    return [Case("own", Spec.model_validate({"id": "one", **fields}))]


def verdicts(results):
    return {cell.verdict for cell in results.cells} - {"skipped"}


def echoing(*faults, **options):
    return Simulated(*faults, scripted=False, **options)


def spent(results):
    return results.columns[0].requests


@pytest.mark.slow
@pytest.mark.parametrize("fault", IN_TEXT)
def test_a_night_catches_and_names_each_fault_within_150_requests(fault):
    # Each fault takes one tokenization here. simulated/detection.py tries all three.
    shown_under = [name for name in TOKENIZERS if name not in HARMLESS_UNDER.get(fault, ())]
    results = measure(echoing(fault, tokens=shown_under[len(fault) % len(shown_under)]), NIGHTLY)
    assert NAMED_OTHERWISE.get(fault, IN_TEXT[fault]) in findings(results)
    assert (results.exit_code, spent(results) <= 150) == (1, True)


@pytest.mark.parametrize("tokens", TOKENIZERS)
@pytest.mark.parametrize("protocol", ["openai-chat", "cohere-v2", "mistral", "anthropic"])
def test_a_quiet_night_judges_every_cell_within_31_requests(protocol, tokens):
    results = measure(echoing(tokens=tokens), NIGHTLY, protocol=protocol)
    unjudged = [cell.case for cell in results.cells if cell.verdict not in ("pass", "observed")]
    # Unstreamed, only a token that is a word can be counted.
    assert unjudged == ([] if tokens == "words" else ["nightly/tokens-unstreamed"])
    assert spent(results) <= 31


def test_the_dense_cases_keep_to_four_stops_and_name_real_follow_ups():
    names = {case.name for case in CASES}
    for case in NIGHTLY:
        assert len(case.stops) <= 4 or "refused" in case.spec.variants
        assert set(case.spec.follow_ups) <= names


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["returns-match", "prepends-character", "shares-stops"])
def test_a_full_run_with_a_fault_in_most_cells_fits_in_570_requests(fault):
    results = measure(echoing(fault))
    assert IN_TEXT[fault] in findings(results)
    assert spent(results) <= 570


def test_a_deviation_is_followed_by_the_cases_that_name_it():
    results = measure(echoing("ignores-case"), NIGHTLY)
    followed = {cell.case for cell in results.cells if cell.source.follow_up and cell.findings}
    assert "literal/other-case" in followed
    again = measure(echoing("ignores-case"), NIGHTLY, baseline.accepted(results.cells))
    assert (again.exit_code, any(cell.source.follow_up for cell in again.cells)) == (0, False)


def test_a_model_that_ends_by_itself_where_the_match_would_be_passes_nothing():
    class Terse(Simulated):
        def chat(self, prompt):
            return "Glad to help."

    results = measure(Terse("ignores-stops", scripted=False), named("everyday/speaker-turn"))
    assert verdicts(results) == {"inconclusive"}


def test_a_preamble_is_learned_once():
    class Polite(Simulated):
        def chat(self, prompt):
            return f"Okay: {super().chat(prompt)}"

    results = measure(Polite(scripted=False), NIGHTLY)
    assert (results.exit_code, spent(results) <= 36) == (0, True)


@pytest.mark.parametrize(
    ("fault", "protocol", "finding"),
    [
        ("limit-says-end", "openai-chat", "wrong-finish"),
        ("limit-says-end", "cohere-v2", "wrong-finish"),
        ("invents-limit-finish", "openai-chat", "unknown-finish"),
    ],
)
def test_a_small_limit_has_to_be_reported_as_the_limit(fault, protocol, finding):
    cases = own(emits="a b c", max_tokens=2, modes="whole")
    assert verdicts(measure(echoing(), cases, protocol=protocol)) == {"pass"}
    assert findings(measure(echoing(fault), cases, protocol=protocol)) == {finding}


def closing_at(marker):
    backend = echoing()

    def respond(request):
        response = backend(request)
        frames = response.content.split(b"\n\n")
        if len(frames) < 2:
            return response
        kept = itertools.takewhile(lambda frame: marker not in frame, frames)
        return httpx.Response(200, content=b"\n\n".join(kept) + b"\n\n")

    return respond


@pytest.mark.parametrize("stop", [{}, {"stop": ["zebra"]}])
def test_a_stream_that_ends_at_a_marker_in_the_control_too_has_a_hidden_stop(stop):
    for respond in (echoing("ends-stream-at-done"), closing_at(b'"DONE"')):
        results = measure(respond, own(emits="a [DONE] b", **stop))
        assert [cell.findings for cell in results.cells] == [[], ["hidden-stop"]]


def test_streams_that_are_all_cut_fail_and_have_no_hidden_stop():
    backend = echoing()

    def respond(request):
        response = backend(request)
        frames = response.content.split(b"\n\n")
        return httpx.Response(200, content=b"\n\n".join(frames[:3]) + b"\n\n")

    results = measure(respond, own(emits="a b c d e f", stop=["zebra"]))
    assert [cell.findings for cell in results.cells] == [[], ["fails-without-stop"]]


def test_an_absent_stop_field_is_not_null():
    backend = echoing()

    def respond(request):
        content = re.sub(rb', ?"stop_sequence": ?null', b"", backend(request).content)
        return httpx.Response(200, content=content)

    results = measure(respond, named("finish-reasons/never-comes"), protocol="anthropic")
    assert findings(results) == {"stop-field-missing"}


class Mentions(Simulated):
    def write(self, prompt):
        thought = tokenise("Ok Hello,END tail is what they want me to write down for them here")
        return [b"<think>", *thought, b"</think>", *tokenise(self.chat(prompt))]


@pytest.mark.parametrize(
    ("faults", "found"),
    [
        ((), set()),
        (("exempts-reasoning",), set()),
        (("returns-match",), {"match-returned"}),
        (("exempts-reasoning", "cuts-reasoning-at-mention"), {"cut-at-reasoning-mention"}),
    ],
)
def test_a_stop_in_real_reasoning_is_judged(faults, found):
    results = measure(Mentions(*faults, scripted=False), named("structured/in-reasoning"))
    assert (findings(results), verdicts(results)) == (found, {"fail" if found else "observed"})


def taking_only(stop):
    backend = echoing()

    def respond(request):
        if set(json.loads(request.content).get("stop", ())) - {stop}:
            return httpx.Response(400, json={"message": "stop: the value is invalid"})
        return backend(request)

    return respond


def test_a_backend_that_takes_one_stop_is_run_with_it():
    cases = own(emits="Hi,User: no", stop=["User:", "END"])
    cases.append(Case("own", Spec(id="other", emits="Hi,END no", stop=["END"])))
    results = measure(taking_only("User:"), cases)
    assert [cell.verdict for cell in results.cells] == ["pass"] * 2 + ["unsupported"] * 2
    assert 'refuses ["END"]' in results.cells[-1].reason


def test_one_stray_refusal_is_no_failure_and_one_that_repeats_is():
    backend, turn = echoing(), itertools.count()

    def stray(request):
        return httpx.Response(400, text="<h1>Bad</h1>") if next(turn) % 7 == 3 else backend(request)

    known = baseline.accepted(measure(echoing(), NIGHTLY).cells)
    assert measure(stray, NIGHTLY, known).exit_code == 0
    assert findings(measure(echoing("refuses-lists"), NIGHTLY, known)) == {"stop-refused"}


def test_a_balance_that_runs_out_in_mid_run_blames_no_stop():
    backend = echoing()
    results = measure(
        lambda r: backend(r) if len(backend.asked) < 6 else httpx.Response(400, text="no"), NIGHTLY
    )
    assert (findings(results), results.exit_code) == (set(), 2)


IMAGE = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}


def test_an_empty_list_beside_an_image_is_a_case():
    messages = [{"role": "user", "content": [{"type": "text", "text": "What is it?"}, IMAGE]}]
    cases, backend = own(messages=messages, stop=[]), echoing("refuses-empty-list")
    assert verdicts(measure(echoing(), cases)) == {"pass"}
    assert findings(measure(backend, cases)) == {"stop-refused"}
    assert IMAGE in backend.asked[-1].body["messages"][0]["content"]


def test_a_real_request_goes_out_as_written_and_is_judged_against_its_control():
    fields = {"system": "Be brief.", "prompt": "List the days.", "temperature": 0.5}
    backend, cases = echoing(), own(**fields, json_schema={"type": "object"}, stop=["\nTuesday"])
    results = measure(backend, cases)
    assert [(c.source.way, c.verdict, c.got.text) for c in results.cells] == [
        ("prompted", "pass", "Monday is the first day.")
    ] * 2
    sent = backend.asked[-1]
    assert [message["content"] for message in sent.body["messages"]] == [
        "Be brief.",
        "List the days.",
    ]
    assert (sent.body["temperature"], sent.schema) == (0.5, {"type": "object"})
    assert findings(measure(echoing("returns-match"), cases)) == {"match-returned"}
    assert verdicts(measure(echoing(), own(**fields, stop=["zebra"]))) == {"inconclusive"}


def test_a_model_that_never_says_the_same_twice_fails_nothing():
    class Varies(Simulated):
        def chat(self, prompt):
            return f"Day {len(self.asked)} is here.\nTuesday is next."

    results = measure(Varies(scripted=False), own(prompt="Go.", stop=["\nTuesday"]))
    assert (verdicts(results), spent(results) < 30) == ({"inconclusive"}, True)


def test_a_bare_string_goes_out_as_one_and_becomes_a_list_only_aloud():
    cases, backend = own(emits="Hello there my friend,END no", stop="END"), echoing()
    sent = []

    def respond(request):
        sent.append(json.loads(request.content)["stop_sequences"])
        return backend(request)

    results = measure(respond, cases, protocol="cohere-v2")
    assert sent[1:] == ["END", ["END"], ["END"]]
    assert verdicts(results) == {"pass"}
    assert "as a list" in results.cells[0].reason
    assert "own/one sent its stop as a list" in results.columns[0].notes[0]


class Ponders(Simulated):
    """It reasons for so many tokens, unless it is told not to."""

    def __init__(self, tokens):
        super().__init__("exempts-reasoning", scripted=False)
        self.pondering = tokens

    def write(self, prompt):
        count = 0 if self.asked[-1].body.get("effort") == "none" else self.pondering
        thought = [b"<think>", *[b" hm"] * count, b"</think>"] if count else []
        return thought + super().write(prompt)


@pytest.mark.parametrize(
    ("tokens", "fields"), [(90, {}), (9999, {"less_reasoning": {"effort": "none"}})]
)
def test_a_reasoning_model_gets_room_or_is_turned_down_within_the_budget(tokens, fields):
    results = measure(Ponders(tokens), NIGHTLY, **fields)
    # One request more than other models: it counts the reasoning, or tries less of it.
    assert (results.exit_code, spent(results) <= 32) == (0, True)
    assert sum(cell.verdict in ("pass", "observed") for cell in results.cells) >= 24


def test_a_model_that_never_stops_reasoning_does_not_spend_the_night():
    results = measure(Ponders(9999), NIGHTLY, thinking_tokens=50)
    assert (results.exit_code, spent(results) <= 5) == (3, True)
    assert "whole limit on reasoning" in results.columns[0].rating.summary


class Forceable(Simulated):
    """A model that repeats nothing, on an engine that takes the text to write."""

    def chat(self, prompt):
        return self.asked[-1].body.get("write", "No idea, sorry.")


def test_a_model_that_is_forced_is_judged_and_says_so():
    force = {"force": {"write": "{text}"}}
    cases = named("split-deltas/across-words", "literal/quotes", "unicode/emoji-stop")
    results = measure(Forceable("no-holdback", scripted=False), cases, **force)
    assert {cell.source.way for cell in results.cells} == {"forced"}
    assert (verdicts(results), findings(results)) == ({"pass", "fail"}, {"prefix-leaked"})


def test_forcing_gives_way_where_it_does_not_hold_or_the_baseline_is_echoed():
    force, known = {"force": {"write": "{text}"}}, baseline.accepted(measure(echoing(), CORE).cells)
    for results in (
        measure(echoing(), CORE, **force),
        measure(Forceable(scripted=False), CORE, known, **force),
    ):
        assert "forced" not in {cell.source.way for cell in results.cells}
        assert "not forced" in results.columns[0].notes[0]


def test_a_nul_is_never_put_in_a_grammar():
    backend = Forceable(scripted=False)
    results = measure(backend, named("literal/nul-character"), force={"write": "{text}"})
    assert {cell.source.way for cell in results.cells} == {"echoed"}


def test_a_text_that_only_the_unstreamed_control_lacks_is_a_finding():
    backend = echoing()

    def respond(request):
        content = backend(request).content
        whole = not content.startswith(b"data:")
        return httpx.Response(200, content=content.replace(b"&", b"&amp;") if whole else content)

    results = measure(respond, own(emits="Tom & Jerry run all day long,END of it", stop=["END"]))
    assert [cell.findings for cell in results.cells] == [["stream-differs"], []]


@pytest.mark.parametrize(
    ("protocol", "verdict"), [("cohere-v2", "fail"), ("mistral", "inconclusive")]
)
def test_a_stop_hidden_in_both_modes_shows_where_the_finish_reason_names_it(protocol, verdict):
    backend = echoing()

    def respond(request):
        body, key = (
            json.loads(request.content),
            "stop" if protocol == "mistral" else "stop_sequences",
        )
        body[key] = [*body.get(key, ()), "User:"]
        return backend(httpx.Request("POST", request.url, json=body))

    results = measure(respond, named("delivery/speakers-in-the-text"), protocol=protocol)
    assert verdicts(results) == {verdict}
    assert findings(results) <= {"hidden-stop"}
