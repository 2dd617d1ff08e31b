"""What `try` spends, and what it says of all that its cap leaves out."""

import json
import re

import httpx
import pytest
import yaml
from support import at, cli, latest, write

from stopcheck.server.service import Service
from stopcheck.spec.own_stops import stop_cases
from stopcheck.spec.variations import pieces_for
from stopcheck.spec.windows import usual_tokens
from stopcheck.tools.logs.calls import Reply
from stopcheck.tools.outputs.trials import Plan

pytestmark = pytest.mark.slow

HABITS = ["space-dropped", "match-returned", "prefix-leaked", "held-text-lost", "stop-ignored"]
# Sixty, with more shapes near a stop than fit in 100 requests.
TEXTS = [f"Sum{' ' * n}{'</answer>'[:size]}" for n in range(6) for size in range(10)]
WINDOWS = Plan([[Reply("", text, ("</answer>",))] for text in TEXTS], usual_tokens).cases
STOP_CASES = [each.case for each in stop_cases([f"<s{number}>" for number in range(6)])]
PIECES = pieces_for(WINDOWS + STOP_CASES)


@pytest.fixture
def backend(serve):
    def start(name, *misbehaviour, scripted=False):
        server = serve(Service(PIECES, misbehaviour=misbehaviour))
        provider = {"protocol": "openai-chat", "url": f"{server.url}/v1", "model": "m"}
        write(f"providers/{name}.yaml", yaml.dump({**provider, "scripted": scripted}))
        return server

    return start


def stops(count):
    return [word for number in range(count) for word in ("--stop", f"<s{number}>")]


def replies():
    file = write("log.jsonl", "".join(json.dumps({"text": text}) + "\n" for text in TEXTS))
    return ["--stop", "</answer>", "--text", file]


def named_cap(ran):
    return re.search(r"--max-requests (\d+) covers everything", ran.words)[1]


def cells_lost_to_the_cap():
    return [cell for cell in latest()["cells"] if "cap of" in cell.get("reason", "")]


def test_replies_that_the_cap_leaves_out_are_exit_3_with_a_cap_that_covers_them(backend):
    backend("one")
    backend("two")
    ran = cli("try", "one", "two", *replies())
    assert (ran.code, "could not be compared in full" in ran.words) == (3, True)
    assert {column["rating"]["status"] for column in latest()["columns"]} == {"unmeasured"}
    again = cli("try", "one", "two", *replies(), "--max-requests", named_cap(ran))
    assert (again.code, "Of 60 replies, 60 are the same" in again.words) == (0, True)


def test_a_sound_difference_from_the_rule_hides_no_gap(backend):
    backend("trims", "space-dropped")
    ran = cli("try", "trims", *replies())
    assert ran.code == 3
    again = cli("try", "trims", *replies(), "--max-requests", named_cap(ran))
    assert (again.code, "could not be compared" in again.words) == (0, False)


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("scripted", [False, True])
def test_the_plan_fits_a_cap_that_backends_share(habit, scripted, backend):
    servers = [backend("sound"), backend("odd", habit, scripted=scripted)]
    cli("try", "sound", "odd", *replies(), "--max-requests", 100)
    assert sum(len(server.requests) for server in servers) <= 100
    assert cells_lost_to_the_cap() == []


@pytest.mark.parametrize("habit", HABITS)
def test_the_plan_fits_the_usual_cap(habit, backend):
    server = backend("odd", habit)
    cli("try", "odd", *replies())
    assert (len(server.requests) <= 100, cells_lost_to_the_cap()) == (True, [])


@pytest.mark.parametrize(("habit", "count"), [*((h, 20) for h in HABITS), ("space-dropped", 60)])
def test_every_stop_is_tried_before_any_is_tried_twice(habit, count, backend):
    server = backend("paid", habit)
    cli("try", "paid", *stops(count), "--concurrency", 1)
    assert (len(server.requests) <= 100, cells_lost_to_the_cap()) == (True, [])
    asked = (json.loads(each.content)["messages"][-1]["content"] for each in server.requests[1:])
    firsts = [*dict.fromkeys(asked)][:count]
    assert [re.findall(r"<s\d+>", text)[0] for text in firsts] == stops(count)[1::2]


def test_each_backend_has_its_own_usual_cap_and_the_scripted_model_has_none(backend):
    paid = [backend("one"), backend("two")]
    free = backend("free", scripted=True)
    assert cli("try", "one", "two", "free", *stops(6)).code == 0
    assert [30 < len(server.requests) <= 100 for server in paid] == [True, True]
    assert len(free.requests) > 100


def test_retries_count_against_the_usual_cap(serve):
    service = Service()

    def flaky(request):
        if len(server.requests) % 3:
            return httpx.Response(503)
        return service(request)

    server = serve(flaky)
    ran = cli("try", *at(server, scripted=False), *stops(20), "--concurrency", 1)
    assert (ran.code, len(server.requests), "used up the cap" in ran.words) == (3, 100, True)


def test_a_stop_that_the_cap_leaves_out_is_exit_3(backend):
    backend("paid")
    ran = cli("try", "paid", *stops(4), "--max-requests", 4)
    assert (ran.code, 'No case tries ["<s3>"].' in ran.words) == (3, True)
    again = cli("try", "paid", *stops(4), "--max-requests", named_cap(ran))
    assert (again.code, "To fit a cap" in again.words) == (0, False)


def test_a_cap_with_room_for_nothing_sends_nothing(backend):
    server = backend("paid")
    ran = cli("try", "paid", *replies(), "--max-requests", 1)
    assert (ran.code, server.requests, int(named_cap(ran)) > 100) == (3, [], True)


def test_a_dry_run_shows_the_capped_plan(backend):
    server = backend("paid")
    planned = re.search(r"\(m\) (\d+) requests,", cli("try", "paid", *stops(20), "--dry-run").words)
    assert server.requests == []
    assert cli("try", "paid", *stops(20)).code == 0
    assert int(planned[1]) == len(server.requests) <= 100


def test_the_room_that_controls_did_not_need_goes_to_more_cases(backend):
    sound = backend("sound")
    backend("trims", "space-dropped")
    ran = cli("try", "sound", "trims", *stops(20))
    assert 60 < len(sound.requests) <= 80
    cases = {
        name: len({cell["case"] for cell in latest()["cells"] if cell["column"] == name})
        for name in ("sound", "trims")
    }
    assert cases["trims"] < cases["sound"]
    assert all(f"{name} gets only {count} cases" in ran.words for name, count in cases.items())
