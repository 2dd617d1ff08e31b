"""Proof that the suites pass a right backend, and name what is wrong with each wrong one."""

import functools
from dataclasses import replace

import pytest
from simulated.affected import affected
from simulated.backend import OPTIONS, Simulated
from simulated.direct import measure
from simulated.faults import CAUSES, FAULTS, ON_REAL_MODELS
from support import CASES, findings, once_for_all_workers, signatures

from stopcheck.protocols import PROTOCOLS
from stopcheck.results.causes import causes_in
from stopcheck.results.matrix import summarise
from stopcheck.spec.findings import FINDINGS
from stopcheck.spec.terms import JUDGED
from stopcheck.spec.upgrade import came_after

# These touch nearly every cell, so they say nothing about whether a case earns its place.
BLANKET = {
    "upper-cases",
    "omits-finish",
    "repeats-finish",
    "text-after-finish",
    "no-terminator",
    "bad-bytes",
    "match-says-length",
    "end-says-length",
    "renders-end-token",
}
# Each backend differs in a way that is no fault, and one question's answer shows it.
DIALECTS = {
    "drops-whitespace": ("space-before-match", "dropped"),
    "earliest-end": ("overlapping-stops", "end"),
    "fixed-window": ("holdback", "window"),
    "refuses-six": ("most-stops", "5"),
    "refuses-strings": None,
    "refuses-empty-list": None,
    "refuses-blanks": ("blank-stop", "refused"),
    "empty-stop-fires": ("empty-stop", "empty"),
    "hides-special-tokens": ("special-token", "unseen"),
    "replaces-model-stops": ("model-stops", "dropped"),
    "exempts-reasoning": ("stop-in-reasoning", "exempt"),
    "exempts-tool-calls": ("stop-in-tool-call", "exempt"),
    "exempts-json": ("stop-in-json", "exempt"),
    "bills-text-only": ("match-billed", "no"),
    "names-match": ("stop-told-apart", "yes"),
}
PICKS = [case for case in CASES if case.picks and not case.script]
FIRST_RELEASE = [case for case in CASES if not came_after(1, case.name, scripted=True)]
LATER = [
    case
    for case in CASES
    if came_after(1, case.name, scripted=True)
    and not case.upstream
    and case.suite not in ("workloads", "endings")
]


@once_for_all_workers
def scripted(*faults):
    # A dialect's answer may rest on cases in which it behaves like any other backend.
    cases = affected(FIRST_RELEASE, *faults) if FAULTS.keys() & faults else FIRST_RELEASE
    return measure(Simulated(*faults), cases, scripted=True, options=OPTIONS)


@functools.cache
def picked(*faults):
    return measure(Simulated(*faults, scripted=False), PICKS)


def test_a_right_backend_passes_every_case():
    judged = [c for c in (*scripted().cells, *picked().cells) if c.verdict != "skipped"]
    assert [c.key for c in judged if c.verdict not in ("pass", "observed")] == []
    assert {cell.case for cell in judged} == {case.name for case in FIRST_RELEASE}
    assert scripted().exit_code == 0


@pytest.mark.slow
@pytest.mark.parametrize("protocol", sorted(PROTOCOLS.keys() - {"stdio"}))
@pytest.mark.parametrize("is_scripted", [True, False], ids=["scripted", "chatting"])
def test_a_right_backend_fails_nothing_in_any_protocol(protocol, is_scripted):
    results = measure(Simulated(scripted=is_scripted), protocol=protocol, scripted=is_scripted)
    doubtful = [c for c in results.cells if c.verdict in ("fail", "error", "inconclusive")]
    assert [(cell.key, cell.reason) for cell in doubtful] == []
    least = 130 if PROTOCOLS[protocol].stop_fields else 6
    assert sum(cell.verdict in JUDGED for cell in results.cells) > least


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTS)
def test_a_wrong_backend_gets_its_finding(fault):
    results = scripted(fault)
    assert findings(results) == set(FAULTS[fault].split())
    assert results.exit_code == 1


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTS)
def test_a_wrong_backend_gets_its_causes(fault):
    results = scripted(fault)
    found = [
        " ".join([cause.finding, *cause.when, *["no-stop"] * cause.without_stops])
        for cause in causes_in(results.cells, results.columns[0].known)
    ]
    # The reply of this one depends on the request before, so only its widest cause is steady.
    found = found[:1] if fault == "shares-stops" else found
    assert found == CAUSES.get(fault, FAULTS[fault].split()[0]).split("; ")


@pytest.mark.slow
@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_dialect_is_observed_and_fails_nothing(dialect):
    results = scripted(dialect)
    assert findings(results) == set()
    assert signatures(results) != signatures(scripted())
    if DIALECTS[dialect]:
        question, answer = DIALECTS[dialect]
        assert summarise(results)[0].answers[question].measured == answer
        assert summarise(scripted())[0].answers[question].measured != answer


@pytest.mark.slow
def test_every_case_tells_some_backend_from_the_right_one():
    on_script, on_prose = signatures(scripted()), signatures(picked())
    runs = [(on_script, scripted(name)) for name in (FAULTS.keys() - BLANKET) | DIALECTS.keys()]
    on_picks = ("returns-match", "ignores-case", "loses-tail-at-limit", "loses-tail-at-end")
    runs += [(on_prose, picked(fault)) for fault in on_picks]
    telling = {
        cell.case
        for right, other in runs
        for cell in other.cells
        if cell.verdict in JUDGED and cell.signature != right[cell.key]
    }
    assert sorted({case.name for case in FIRST_RELEASE} - telling) == []


@pytest.mark.slow
@pytest.mark.parametrize("case", LATER, ids=lambda case: case.name)
def test_every_later_case_passes_a_right_backend_and_tells_some_wrong_one(case):
    protocol = "mistral-fim" if "suffix" in case.features else "mistral"
    protocol = "openai-chat" if "logprobs" in case.features else protocol
    is_scripted = not case.features & {"prefill", "suffix"}
    alone = [replace(case, spec=case.spec.model_copy(update={"follow_ups": []}))]

    def run(*faults):
        backend = Simulated(*faults, scripted=is_scripted)
        return measure(backend, alone, protocol=protocol, scripted=is_scripted)

    right = run()
    assert {cell.verdict for cell in right.cells} <= {"pass", "observed"}
    likely = ["returns-match", "limit-says-end", "searches-prompt", "loses-tail-at-end"]
    faults = [*likely, *ON_REAL_MODELS, *sorted(FAULTS.keys() - BLANKET)]
    assert any(findings(run(fault)) for fault in faults)


def test_every_finding_is_provoked_somewhere():
    elsewhere = {"stream-differs", "contract-broken"}  # in test_judge.py
    elsewhere |= {"hidden-stop", "stop-field-missing", "cut-at-reasoning-mention"}  # real models
    elsewhere |= {"stop-not-forwarded", "stop-rewritten", "limit-not-forwarded", "layer-error"}
    elsewhere |= {"stop-escaped", "layer-crash", "break-hidden"}
    elsewhere |= {"end-of-turn-ignored", "cut-call-looks-whole", "marker-leaked"}  # test_endings.py
    elsewhere |= {"not-as-expected"}  # in test_expect.py
    elsewhere |= {"no-reply", "fails-without-stop"}  # in test_trouble.py
    assert {f for names in FAULTS.values() for f in names.split()} == FINDINGS.keys() - elsewhere


@pytest.mark.slow
@pytest.mark.parametrize(
    "pair",
    [
        ("returns-match", "loses-tail-at-limit"),
        ("returns-match", "ignores-case"),
        ("returns-match", "match-says-length"),
        ("returns-match", "no-terminator"),
        ("returns-match", "list-order"),
        ("no-holdback", "list-order"),
        ("no-holdback", "flushes-after-match"),
        ("only-within-token", "limit-says-end"),
        ("loses-tail-at-end", "drops-whole-token"),
        ("repeats-finish", "decodes-each-token"),
    ],
    ids="+".join,
)
def test_one_fault_does_not_hide_another(pair):
    assert findings(scripted(*pair)) >= {FAULTS[fault].split()[0] for fault in pair}


def test_no_two_cases_send_and_observe_the_same():
    cells = [(case.fingerprint, mode) for case in CASES for mode in case.modes]
    assert len({*cells}) == len(cells)
