"""stopcheck try, on the user's own replies."""

import json
import sys
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from simulated.backend import Simulated
from support import at, cell_of, cli, latest, write

from stopcheck.server.misbehaviour import decoder
from stopcheck.server.query import Query
from stopcheck.server.service import Service
from stopcheck.spec.script import MOST_PIECES, Piece
from stopcheck.spec.suite_file import load_suite
from stopcheck.spec.windows import usual_tokens
from stopcheck.tools.logs.calls import Reply
from stopcheck.tools.outputs.received import OfBackend
from stopcheck.tools.outputs.trials import Plan

STOP = ["--stop", "</answer>"]
STEP = "Thought: the order came in two parcels, so I look up both of them.\n" * 8


@pytest.fixture
def backend(serve):
    """Writes a provider for a reference server that misbehaves in these ways."""

    def start(name, protocol, *misbehaviour):
        server = serve(Service(misbehaviour=misbehaviour))
        url = server.url + ("" if protocol == "cohere-v2" else "/v1")
        write(f"providers/{name}.yaml", yaml.dump({"protocol": protocol, "url": url, "model": "m"}))
        return server

    return start


def log(*texts):
    return write("log.jsonl", "".join(json.dumps({"text": text}) + "\n" for text in texts))


@settings(max_examples=60)
@given(
    st.lists(
        st.lists(
            st.sampled_from(["one", " seven", " ", "\n", ".", "<", "</a", "é"]),
            min_size=1,
            max_size=60,
        ).map("".join),
        min_size=1,
        max_size=3,
    ),
    st.sampled_from(
        ["space-dropped", "match-returned", "prefix-leaked", "held-text-lost", "stop-ignored"]
    ),
)
def test_windows_give_what_the_whole_text_would(texts, misbehaviour):
    stops, decode = ("</a>", "\nQ:"), decoder([misbehaviour])

    def reply(pieces):
        return decode(pieces, Query(prompt="", stop=list(stops), stream=True)).text

    plan = Plan([[Reply("", text, stops)] for text in texts], usual_tokens)
    cells = [
        cell_of(c.name, "", "stream", "pass", text=reply(c.script), wanted=[c.expectation.text])
        for c in plan.cases
    ]
    assert all(len(case.script) <= MOST_PIECES for case in plan.cases)
    side = OfBackend("", {None: cells}, usual_tokens)
    for trial in (trial for trials in plan.trials for trial in trials):
        tokens = trial.tokens(usual_tokens)
        assert tokens == usual_tokens(trial.text)
        assert side.of(trial, "stream").text == reply([*map(Piece.of, tokens)])


def test_the_answer_follows_the_notice_with_an_example_and_the_parsers_view(backend, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    backend("old", "cohere-v2", "space-dropped")
    server = backend("new", "openai-chat")
    write("answers.py", "def last(text):\n    return int(text.rpartition(' ')[2])")
    texts = [f"{STEP}secret plan number one is to add up to {n}" for n in range(197)]
    file = log(*texts, *[f"{STEP}The total is 42 </answer> bye"] * 3)
    ran = cli("try", "old", "new", *STOP, "--text", file, "--parser", "answers:last")
    assert ran.code == 1
    notice, _, rest = ran.words.partition(", in files that git ignores. ")
    assert rest.startswith(
        "old → new Of 200 replies, 197 are the same on both. 3 gain a trailing space."
    )
    assert 'See log.jsonl:198: old "…' in ran.words
    assert 'is 42" gives 42 new "…' in ran.words
    assert "For 3 of the replies, your parser raises on new." in ran.words
    assert "can no longer tell a stop from a natural end" in ran.words
    host = server.url.removeprefix("http://")
    assert notice.endswith(f"new ({host}). They will be stored in reports/latest")
    assert len(server.requests) < 30
    assert not any(b"secret" in request.content for request in server.requests)


def test_equal_backends_pass_and_a_kept_stop_is_named(backend):
    backend("one", "openai-chat")
    backend("two", "openai-chat")
    backend("keeps", "openai-chat", "match-returned")
    write("replies/a.txt", "The total is 42\n")
    assert cli("try", "one", "two", *STOP, "--text", "replies").code == 0
    ran = cli("try", "one", "keeps", *STOP, "--text", "replies")
    assert (ran.code, '1 keeps "</answer>".' in ran.words) == (1, True)


def test_a_backend_that_never_repeats_the_text_is_no_agreement(serve):
    server = serve(Simulated(scripted=False))
    ran = cli("try", *at(server), *STOP, "--text", log("The total is 42"))
    assert (ran.code in (2, 3), "1 could not be compared" in ran.words) == (True, True)


def test_traffic_gives_the_stops_and_the_limit(backend):
    backend("sound", "openai-chat")
    backend("lossy", "openai-chat", "held-text-lost")
    sent = {"model": "m", "messages": [], "stop": ["\nUser:"], "max_tokens": 5}
    got = {"choices": [{"message": {"content": "Here it is.\nUser"}, "finish_reason": "length"}]}
    entry = {
        "request": {
            "method": "POST",
            "url": "http://127.0.0.1/v1/chat/completions",
            "postData": {"text": json.dumps(sent)},
        },
        "response": {"status": 200, "content": {"text": json.dumps(got)}},
    }
    write("traffic/README.md", "note: this: is no recording")
    write("traffic/t.har", json.dumps({"log": {"entries": [entry]}}))
    ran = cli("try", "sound", "lossy", "--from", "traffic")
    assert (ran.code, "1 loses text at the end when streamed." in ran.words) == (1, True)
    assert any("max_tokens" in case for case in latest()["cases"].values())


def test_a_paid_api_gets_a_small_sample_and_a_dry_run_sends_nothing(backend):
    server = backend("paid", "openai-chat")
    file = log(*(f"a{' ' * n}{'</answer>'[:size]}" for n in range(6) for size in range(9)))
    ran = cli("try", "paid", *STOP, "--text", file, "--dry-run")
    requests = int(ran.words.partition(" requests,")[0].split()[-1])
    assert (ran.code, server.requests, 30 < requests <= 100) == (0, [], True)
    assert "only the commonest" in ran.words


def test_a_tokenizer_decides_the_split(backend):
    backend("any", "openai-chat")
    cli("model", "m")
    cli("try", "any", *STOP, "--text", log("xyz"), "--tokenizer", "m/hf/tokenizer.json")
    assert ["x", "y", "z"] in [case["emits"][:3] for case in latest()["cases"].values()]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([*STOP, "--text", "bad.jsonl"], "bad.jsonl: gives no reply"),
        (["--text", "log.jsonl"], "There is no stop"),
        ([*STOP, "--text", "log.jsonl", "--parser", "absent:f"], "ModuleNotFoundError"),
    ],
)
def test_bad_input_is_named_before_anything_is_sent(args, message, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    log("a")
    write("bad.jsonl", '{"id": "a"}\n{"id": "b"}\n')
    ran = cli("try", "ollama", *args)
    assert (ran.code, message in ran.words) == (2, True)


@pytest.mark.parametrize("scripted", [True, False])
@pytest.mark.parametrize("copies", [1, 40])
def test_a_cases_text_may_have_any_length(copies, scripted, serve):
    text = f"{STEP * copies}Action: find"
    case = {
        "id": "long",
        "emits": f"{text}\nObservation: none",
        "stop": ["\nObservation:"],
        "expect": {"text": text},
    }
    (fitted,) = load_suite(write("s.yaml", json.dumps({"cases": [case]})))
    assert fitted.expectation.text.endswith("Action: find")
    assert copies > 1 or fitted.expectation.text == text
    for faults in ([], ["no-holdback"]):
        server = serve(Simulated(*faults, scripted=scripted, pieces=fitted.script))
        assert cli("run", *at(server, scripted=scripted), "--suite", Path("s.yaml")).code == len(
            faults
        )
