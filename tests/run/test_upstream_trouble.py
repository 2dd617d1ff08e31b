"""Layers in front of a provider that misbehaves: those that hide it, and those that are sound."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from support import CASES, cli, latest, named, write
from support import measure as measure_directly
from test_layers import measure, outcomes, provider

from stopcheck.server import dialects, service
from stopcheck.server.decoding import decode
from stopcheck.server.model import Model

LAYER = Path(__file__).with_name("streaming_layer.py")
TROUBLES = [case.name for case in CASES if isinstance(case.spec.upstream, str)]
HABITS = {
    "none": {},
    "cuts": {},
    "never-retries": {},
    "cuts-late": {"stops-ignored": "prefix-leaked"},
    "retries-bare": dict.fromkeys(["retry", "retry-after-a-tool"], "stop-not-forwarded"),
    "retries-bare-after-tools": {"retry-after-a-tool": "stop-not-forwarded"},
    "always-finishes": dict.fromkeys(["connection-drops", "stream-is-unfinished"], "break-hidden"),
    "swallows-errors": {"connection-drops": "break-hidden"},
    "caches-parts": {"connection-drops": "break-hidden"},
    "ignores-last-chunk": {"text-with-finish": "stopped-early"},
    "joins-finishes": dict.fromkeys(["finish-twice", "finish-twice-at-limit"], "unknown-finish"),
    "decodes-chunks": {"bytes-split": "character-broken"},
}


@pytest.mark.slow
@pytest.mark.parametrize("habit", HABITS)
def test_a_bad_habit_fails_its_case_and_a_sound_one_passes_all(habit):
    provider(LAYER, habit, "{upstream}", upstream="openai-chat")
    failing = {f"upstream/{case}": name for case, name in HABITS[habit].items()}
    wanted = failing or dict.fromkeys(TROUBLES, "pass")
    assert outcomes(measure(*wanted).cells) == wanted


@pytest.mark.parametrize(
    ("habit", "at_eos", "at_a_filter"),
    [
        ("none", "pass", "pass"),
        ("raises-on-rare-endings", "layer-error", "layer-error"),
        ("loses-text-at-rare-endings", "text-altered", "pass"),
        ("calls-rare-endings-stop", "pass", "wrong-finish"),
    ],
)
def test_a_rare_reason_may_be_renamed_only_to_what_it_means(habit, at_eos, at_a_filter):
    provider(LAYER, habit, "{upstream}", upstream="openai-chat")
    wanted = {
        "provider-endings/natural-end-in-other-words": at_eos,
        "provider-endings/filtered": at_a_filter,
    }
    assert outcomes(measure(*wanted).cells) == wanted


def test_a_night_sees_an_adapter_that_raises_on_an_empty_answer():
    provider(LAYER, "raises-on-empty", "{upstream}", upstream="openai-chat")
    (cell, *_) = measure("nightly/opening-match").cells
    assert cell.verdict == "fail"


def test_broken_characters_do_not_hide_a_dropped_stop():
    provider(LAYER, "drops-and-decodes", "{upstream}", upstream="openai-chat")
    found = outcomes(measure("upstream/bytes-split").cells)
    assert [*found.values()] == ["character-broken stop-not-forwarded"]


@pytest.mark.slow
def test_trouble_that_was_asked_for_is_recorded():
    provider(LAYER, "caches-parts", "{upstream}", upstream="openai-chat")
    chosen = ["-k", "upstream/retry", "-k", "connection-drops"]
    cli("run", "mine", "--record", *chosen)
    live = latest()["cells"]
    cli("run", "mine", *chosen)
    assert latest()["cells"] == live


def test_a_misspelt_misbehaviour_gets_a_hint():
    write("suites/mine.yaml", "cases:\n- id: a\n  emits: a\n  upstream: fail-once\n")
    ran = cli("list", "cases")
    assert (ran.code, "mine.yaml:4" in ran.words, "fails-once" in ran.words) == (2, True, True)


def test_a_layer_gets_no_real_key_and_no_real_host(monkeypatch):
    for name in ("CO_API_KEY", "NEW_VENDOR_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.setenv(name, "the-real-one")
    script = write(
        "spy.py",
        "import json, os, runpy, sys\n"
        "json.dump(dict(os.environ), open('seen.json', 'w'))\n"
        "sys.argv[1:] = ['none', os.environ['CO_API_URL']]\n"
        f"runpy.run_path({str(LAYER)!r})\n",
    )
    provider(script, upstream="openai-chat")
    assert outcomes(measure("upstream/retry").cells) == {"upstream/retry": "pass"}
    seen = json.loads(Path("seen.json").read_text(encoding="utf-8"))
    assert "the-real-one" not in seen.values()
    assert seen["OPENAI_BASE_URL"] == seen["CO_API_URL"] + "/v1"
    assert seen["MISTRAL_API_KEY"]


def test_a_limit_that_two_choices_share_is_caught():
    def shares_the_limit(request):
        dialect = dialects.at_path(request.url.path)
        query = service.read(dialect, request)
        first = decode(pieces := Model(case.script).write(query), query)
        answers = [first, decode(pieces, replace(query, limit=max(query.limit - first.tokens, 0)))]
        return service.write(dialect, query, answers[: query.choices])

    (case,) = named("upstream/two-choices-and-limit")
    cells = measure_directly(shares_the_limit, [case], scripted=True).cells
    assert [cell.verdict for cell in cells] == ["fail", "fail"]
