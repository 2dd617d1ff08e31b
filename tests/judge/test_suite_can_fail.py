"""Proof that the suites pass a right backend, and name what is wrong with each wrong one."""

import functools

import pytest
from simulated.backend import OPTIONS, Simulated
from support import CASES, findings, measure, signatures

from stopcheck.protocols import PROTOCOLS
from stopcheck.results.matrix import summarise
from stopcheck.spec.findings import FINDINGS
from stopcheck.spec.terms import JUDGED

# Each backend is wrong in one way, and gets exactly these findings. The first names its fault.
# Any other is what some reply shows when it is read alone: a missed stop in the last token, for
# one, is the same bytes as a returned match.
FAULTS = {
    "returns-match": "match-returned",
    "returns-whole-token": "match-returned",
    "no-holdback": "prefix-leaked",
    "holds-shortest": "prefix-leaked",
    "cuts-last-token-only": "prefix-leaked",
    "loses-tail-at-limit": "held-text-lost",
    "loses-tail-at-end": "held-text-lost",
    "drops-false-starts": "held-text-lost text-lost",
    "repeats-false-starts": "text-duplicated prefix-leaked",
    "ignores-stops": "stop-ignored match-returned wrong-finish",
    "keeps-first-stop": "stop-ignored list-order-wins text-lost",
    "keeps-four-stops": "stop-ignored",
    "only-at-token-end": "stop-ignored match-returned prefix-leaked",
    "only-within-token": "stop-ignored match-returned wrong-finish",
    "no-restart": "stop-ignored",
    "parses-json": "stop-ignored",
    "renders-templates": "stop-ignored",
    "first-choice-only": "stop-ignored",
    "cuts-and-goes-on": "kept-generating wrong-finish",
    "flushes-after-match": "kept-generating stop-ignored",
    "bills-whole-script": "kept-generating",
    "list-order": "list-order-wins",
    "ignores-case": "stopped-early",
    "loose-spaces": "stopped-early",
    "skips-markdown": "stopped-early",
    "regex": "stopped-early",
    "searches-prompt": "stopped-early",
    "straddles-prompt": "stopped-early",
    "iterates-string": "stopped-early",
    "strips-stops": "stopped-early prefix-leaked stop-ignored",
    "splits-on-commas": "stopped-early stop-ignored held-text-lost",
    "unescapes-stops": "stopped-early",
    "unquotes-stops": "stopped-early",
    "unescapes-html": "stopped-early",
    "url-decodes": "stopped-early",
    "cuts-at-nul": "stopped-early",
    "normalises-newlines": "stopped-early",
    "decomposes": "stopped-early",
    "truncates-stops": "stopped-early held-text-lost",
    "joins-stops": "stopped-early",
    "matches-suffix": "stopped-early",
    "shares-stops": "stopped-early held-text-lost text-lost tool-call-altered",
    "drops-whole-token": "text-lost",
    "trims-start": "whitespace-altered",
    "trims-end": "whitespace-altered",
    "collapses-spaces": "whitespace-altered",
    "decodes-each-token": "character-broken",
    "upper-cases": "text-altered",
    "one-token-over": "limit-exceeded held-text-lost wrong-finish",
    "renders-end-token": "end-token-returned",
    "ignores-options": "option-ignored",
    "holdback-breaks-reasoning": "reasoning-altered",
    "holdback-breaks-tools": "tool-call-altered",
    "one-choice-with-stops": "choice-missing",
    "logprobs-run-on": "logprobs-misaligned",
    "limit-first": "match-returned wrong-finish",
    "match-says-length": "wrong-finish",
    "limit-says-end": "wrong-finish",
    "end-says-length": "wrong-finish",
    "invents-finish": "unknown-finish",
    "omits-finish": "finish-missing",
    "names-first-stop": "wrong-stop-named",
    "repeats-finish": "finish-repeated logprobs-misaligned",
    "text-after-finish": "output-after-finish",
    "no-terminator": "terminator-missing",
    "bad-bytes": "invalid-utf8",
    "refuses-lists": "stop-refused",
    "refuses-stop-with-logprobs": "stop-refused",
    "crashes-on-bracket": "server-error",
    "cuts-stream": "stream-cut",
}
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
PICKS = [case for case in CASES if case.picks]


@functools.cache
def scripted(*faults):
    return measure(Simulated(*faults), scripted=True, options=OPTIONS)


@functools.cache
def picked(*faults):
    return measure(Simulated(*faults, scripted=False), PICKS)


def test_a_right_backend_passes_every_case():
    judged = [c for c in (*scripted().cells, *picked().cells) if c.verdict != "skipped"]
    assert [c.key for c in judged if c.verdict not in ("pass", "observed")] == []
    assert {cell.case for cell in judged} == {case.name for case in CASES}
    assert scripted().exit_code == 0


@pytest.mark.parametrize("protocol", sorted(PROTOCOLS.keys() - {"stdio"}))
@pytest.mark.parametrize("is_scripted", [True, False], ids=["scripted", "chatting"])
def test_a_right_backend_fails_nothing_in_any_protocol(protocol, is_scripted):
    results = measure(Simulated(scripted=is_scripted), protocol=protocol, scripted=is_scripted)
    doubtful = [c for c in results.cells if c.verdict in ("fail", "error", "inconclusive")]
    assert [(cell.key, cell.reason) for cell in doubtful] == []
    assert sum(cell.verdict in JUDGED for cell in results.cells) > 130


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTS)
def test_a_wrong_backend_gets_its_finding(fault):
    results = scripted(fault)
    assert findings(results) == set(FAULTS[fault].split())
    assert results.exit_code == 1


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
    runs = [(scripted(), scripted(name)) for name in (FAULTS.keys() - BLANKET) | DIALECTS.keys()]
    on_picks = ("returns-match", "ignores-case", "loses-tail-at-limit", "loses-tail-at-end")
    runs += [(picked(), picked(fault)) for fault in on_picks]
    telling = {
        cell.case
        for right, other in runs
        for sound, cell in zip(right.cells, other.cells, strict=True)
        if cell.verdict in JUDGED and cell.signature != sound.signature
    }
    assert sorted({case.name for case in CASES} - telling) == []


def test_every_finding_is_provoked_somewhere():
    elsewhere = {"stream-differs", "contract-broken"}  # in test_judge.py
    elsewhere |= {"hidden-stop", "stop-field-missing", "cut-at-reasoning-mention"}  # real models
    elsewhere |= {"stop-not-forwarded", "stop-rewritten", "limit-not-forwarded", "layer-error"}
    assert {f for names in FAULTS.values() for f in names.split()} == FINDINGS.keys() - elsewhere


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


@pytest.mark.parametrize(
    "fault",
    [
        "returns-match",
        "no-holdback",
        "loses-tail-at-limit",
        "loses-tail-at-end",
        "ignores-stops",
        "ignores-case",
        "flushes-after-match",
        "match-says-length",
    ],
)
def test_a_model_that_chats_shows_the_same_fault(fault):
    assert FAULTS[fault].split()[0] in findings(measure(Simulated(fault, scripted=False)))


def test_no_two_cases_send_and_observe_the_same():
    assert len({case.fingerprint for case in CASES}) == len(CASES)
