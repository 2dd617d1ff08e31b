"""stopcheck fuzz, on simulated backends. test_engines.py has it on real ones."""

from pathlib import Path

import httpx
import pytest
from hypothesis import Phase, find, given, settings
from simulated.backend import Simulated
from simulated.direct import direct
from support import MOCK_URL, cli, latest

from stopcheck.results.model import Column
from stopcheck.spec.script import Piece
from stopcheck.spec.suite_file import load_suite
from stopcheck.tools.fuzz import Campaign
from stopcheck.tools.fuzz_examples import examples

pytestmark = pytest.mark.slow

BACKEND = ["--url", MOCK_URL, "--protocol", "openai-chat", "--model", "m", "--scripted"]
FOUND = Path("reports/latest/fuzz-custom.yaml")


def fuzz(*faults, args=()):
    with direct(Simulated(*faults)):
        return cli("fuzz", *BACKEND, *args)


def test_nothing_is_found_on_a_right_backend_in_400_examples():
    ran = fuzz(args=["--budget", 400])
    assert (ran.code, FOUND.exists()) == (0, False)
    assert "400 scripts tried, 400 judged: 0 findings" in ran.words


@pytest.mark.parametrize(
    "dialect", ["drops-whitespace", "earliest-end", "fixed-window", "refuses-blanks"]
)
def test_a_legitimate_variant_is_never_reported(dialect):
    assert "0 findings" in fuzz(dialect, args=["--budget", 40]).words


def test_each_distinct_finding_becomes_a_small_case_that_shows_it():
    faults = ("holds-shortest", "loses-tail-at-limit", "limit-says-end")
    assert fuzz(*faults, args=["--budget", 600]).code == 1
    cases = load_suite(FOUND)
    assert {case.spec.id for case in cases} == {"prefix-leaked", "held-text-lost", "wrong-finish"}
    assert all(len(case.script) <= 4 for case in cases)
    with direct(Simulated(*faults)):
        cli("run", *BACKEND, "--suite", FOUND)
    streamed = [cell for cell in latest()["cells"] if cell["mode"] == "stream"]
    assert all(cell["case"].split("/")[1] in cell["findings"] for cell in streamed)


def test_a_seed_repeats_and_known_findings_are_passed():
    with direct(Simulated("no-holdback")):
        cli("run", *BACKEND, "--tag", "core")
    cli("accept")
    few = ["--budget", 30]
    first, again = fuzz("no-holdback", args=few), fuzz("no-holdback", args=few)
    assert (first.code, "known prefix-leaked" in first.words, first) == (0, True, again)
    both = fuzz("no-holdback", "match-says-length", args=few)
    assert (both.code, "NEW wrong-finish" in both.words) == (1, True)


def test_a_hosted_provider_cannot_be_fuzzed():
    assert cli("fuzz", "mistral").code == 2


def test_the_results_hold_each_shrunk_case_for_show():
    ran = fuzz("no-holdback", args=["--budget", 30])
    failed = {cell["case"] for cell in latest()["cells"] if cell["verdict"] == "fail"}
    assert (ran.code, failed) == (1, {"fuzz-custom/prefix-leaked"})
    assert "leaks" in cli("show", "fuzz-custom/prefix-leaked", "custom").words


def test_a_fault_that_needs_split_bytes_is_found():
    assert fuzz("decodes-each-token").code == 1
    assert any(not piece.data.isascii() for case in load_suite(FOUND) for piece in case.script)


def test_a_model_without_the_wide_tokens_gets_single_bytes():
    backend = Simulated()
    backend.pieces = {
        code: piece
        for code, piece in backend.pieces.items()
        if piece.data.isascii() or len(piece.data) == 1
    }
    with direct(backend):
        ran = cli("fuzz", *BACKEND, "--budget", 20)
    assert (ran.code, "20 judged" in ran.words, "Build it again" in ran.words) == (0, True, True)


def test_a_real_tokenizers_pieces_are_tried_and_made_whole():
    half_a_quote = Piece(b" \xe2\x80")
    found = find(
        examples(0, [half_a_quote]),
        lambda example: half_a_quote.data in example.pieces,
        settings=settings(phases=[Phase.generate]),
    )
    assert " “" in found.case().text


@given(examples(0))
def test_no_example_hides_what_the_engine_did_at_the_match(example):
    rule = example.case().expectation
    assert not rule.matches or not rule.unstopped[: rule.matches[0].start + 1].isspace()
    if rule.matches and rule.generated == example.limit:
        assert b"".join(example.pieces[: example.limit]).decode() == rule.unstopped


def test_two_findings_in_one_script_do_not_end_the_campaign():
    ran = fuzz("returns-match", "no-terminator", args=["--budget", 20])
    assert "20 scripts tried" in ran.words


def test_max_requests_caps_the_search_and_a_search_cut_short_is_no_pass():
    ran = fuzz(args=["--max-requests", 12])
    assert (ran.code, latest()["columns"][0]["requests"]) == (3, 12)
    assert "Stopped early: the cap of 12 requests is reached" in ran.words


@pytest.mark.parametrize(("tried", "judged", "code"), [(10, 8, 0), (9, 7, 3)])
def test_a_campaign_is_unmeasured_if_over_a_fifth_of_its_scripts_are(tried, judged, code):
    campaign = Campaign(0, tried, (), print, tried=tried, judged=judged)
    assert campaign.results(Column("x"), known=()).exit_code == code


def test_a_rejected_key_is_exit_2():
    with direct(lambda request: httpx.Response(401)):
        ran = cli("fuzz", *BACKEND)
    assert (ran.code, "wants a key" in ran.words) == (2, True)
