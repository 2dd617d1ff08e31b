"""What was seen and not settled is never green, and what the model does by itself is never red."""

import random

import pytest
from simulated.backend import Simulated
from simulated.direct import measure
from support import NIGHTLY, at, cli, findings, once_for_all_workers

from stopcheck.results import baseline

pytestmark = pytest.mark.slow


@once_for_all_workers
def green():
    return baseline.accepted(measure(Simulated(scripted=False), NIGHTLY).cells)


@pytest.mark.parametrize(
    "cap", [("--max-resamples", 0), ("--max-resamples", 3), ("--max-requests", 35)]
)
def test_a_cap_that_ends_the_confirming_is_not_green(cap, serve):
    def night(*faults):
        server = serve(Simulated(*faults, scripted=False))
        return ["nightly", *at(server, scripted=False), "--as", "mine", "--concurrency", 1]

    assert cli(*night(), *cap).code == 0
    cli("accept")
    ran = cli(*night("loses-tail-at-limit"), *cap)
    assert (ran.code, "held-text-lost was seen" in ran.words) == (3, True)


def test_a_wrong_reply_counts_though_the_cap_leaves_no_room_for_its_control(serve):
    server = serve(Simulated("loses-tail-at-end", scripted=False))
    ran = cli("run", *at(server, scripted=False), "-k", "attempts-then-end", "--max-requests", 2)
    assert (ran.code, "held-text-lost was seen in 1 of 1" in ran.words) == (3, True)


def replicas(fault, share, seed):
    sound, faulty, chance = (
        Simulated(scripted=False),
        Simulated(fault, scripted=False),
        random.Random(seed),
    )
    return lambda request: (faulty if chance.random() < share else sound)(request)


@pytest.mark.parametrize("seed", range(3))
def test_a_replica_that_leaks_is_an_intermittent_failure(seed):
    results = measure(replicas("no-holdback", 0.5, seed), NIGHTLY, green())
    assert (results.exit_code, findings(results)) == (1, {"prefix-leaked"})
    (share,) = {
        cell.diagnosis.intermittent["prefix-leaked"]
        for cell in results.cells
        if cell.diagnosis.intermittent
    }
    assert 0.25 <= share <= 0.8
    assert any("intermittent" in text for text in results.columns[0].rating.changes.values())


def test_an_accepted_intermittent_fault_is_no_news_until_it_goes():
    known = baseline.accepted(measure(replicas("no-holdback", 0.5, 0), NIGHTLY).cells)
    nights = [measure(replicas("no-holdback", 0.5, seed), NIGHTLY, known) for seed in (1, 2, 3)]
    assert [night.exit_code for night in nights] == [0, 0, 0]
    assert measure(Simulated(scripted=False), NIGHTLY, known).exit_code == 1


class OpensWithSpace(Simulated):
    def __init__(self, seed, *faults):
        super().__init__(*faults, scripted=False)
        self.chance = random.Random(seed)

    def chat(self, prompt):
        return " " * (self.chance.random() < 0.5) + super().chat(prompt)


@pytest.mark.parametrize("known", [green, lambda: None], ids=["baseline", "none"])
def test_what_the_controls_show_as_often_is_the_models_own(known):
    codes = [measure(OpensWithSpace(seed), NIGHTLY, known()).exit_code for seed in range(3)]
    assert codes == [0] * 3


def test_a_model_that_varies_hides_no_fault():
    assert measure(OpensWithSpace(0, "loses-tail-at-limit"), NIGHTLY, green()).exit_code != 0
    assert measure(OpensWithSpace(0, "ignores-case"), NIGHTLY, green()).exit_code != 0


def test_an_accepted_intermittent_fault_that_comes_to_hit_every_reply_is_a_change(serve):
    def night(share, seed):
        server = serve(replicas("no-holdback", share, seed))
        return cli("nightly", *at(server, scripted=False), "--as", "mine", "--concurrency", 1)

    assert night(0.5, 0).code == 1
    cli("accept")
    assert night(0.5, 1).code == 0
    cli("accept")  # a quiet night must not make the fault a steady one
    risen = night(1, 2)
    assert (risen.code, "prefix-leaked now hits 100% of replies" in risen.words) == (1, True)
    assert "In clearly more replies than was accepted" in risen.words
    cli("accept", "--finding", "prefix-leaked")
    assert night(1, 3).code == 0
