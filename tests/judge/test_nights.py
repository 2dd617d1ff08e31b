"""Simulated nights against a backend that is noisy in every way but being wrong."""

import os
import random
import statistics

import httpx
import pytest
from simulated.backend import Simulated, tokenise
from simulated.direct import measure
from support import CORE, NIGHTLY

from stopcheck.results import baseline

NIGHTS = int(os.environ.get("STOPCHECK_NIGHTS", 40))  # docs/measurements.md takes 200


class Noisy(Simulated):
    def __init__(self, seed, *faults, rewording=0.1):
        super().__init__(*faults, scripted=False)
        self.random, self.rewording = random.Random(seed), rewording

    def write(self, prompt):
        text, chance = self.chat(prompt), self.random
        if chance.random() < self.rewording:
            at = chance.choice([n for n, letter in enumerate(text) if letter.isspace()])
            text = chance.choice(
                [
                    text[:at] + text[at + 1 :],  # a dropped space
                    text.replace(" END", "END").replace("\nSTOP", "STOP"),  # ... before a match
                    text[:at],  # an early end
                    text[: text.rindex(" ") + 1],  # ... just where held text would be lost
                    f"Sure: {text}",
                    text.replace("the", "a").replace("three", "3"),
                ]
            )
        return tokenise(text)

    def __call__(self, request):
        response = super().__call__(request)
        if self.random.random() >= 0.05:
            return response
        status = self.random.choice([429, 500, "refused", "cut"])
        if status == "refused":
            raise httpx.RemoteProtocolError("Server disconnected")
        if status == "cut":
            return httpx.Response(200, content=broken_off(response.content))
        return httpx.Response(status, json={"error": {"message": "try again"}})


def broken_off(content):
    yield content[: len(content) // 2]
    raise httpx.ReadError("connection reset")


def accepted(*faults, cases=NIGHTLY):
    return baseline.accepted(measure(Simulated(*faults, scripted=False), cases).cells)


def nights(count, known, *faults, **noise):
    return [measure(Noisy(seed, *faults, **noise), NIGHTLY, known) for seed in range(count)]


def exit_codes(*args, **noise):
    return [night.exit_code for night in nights(*args, **noise)]


@pytest.mark.slow
def test_a_right_backend_raises_no_alarm():
    runs = nights(NIGHTS, accepted())
    codes, spent = [run.exit_code for run in runs], [run.columns[0].requests for run in runs]
    print(f"exit 1: {codes.count(1)}, exit 3: {codes.count(3)}")
    print(f"requests: median {statistics.median(spent)}, most {max(spent)}")
    assert codes.count(1) == codes.count(2) == 0
    assert codes.count(3) <= NIGHTS // 20


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["no-holdback", "loses-tail-at-limit"])
def test_a_fault_raises_the_alarm_on_every_night(fault):
    assert exit_codes(10, accepted(), fault) == [1] * 10


def test_a_model_that_varies_half_the_time_is_still_no_alarm():
    assert 1 not in exit_codes(4, accepted(), rewording=0.5)


def test_noise_that_mimics_a_known_fault_is_no_alarm():
    assert 1 not in exit_codes(6, accepted("ignores-case"), "ignores-case")


@pytest.mark.parametrize("cases", [CORE, NIGHTLY], ids=["core", "nightly"])
@pytest.mark.parametrize("faults", [(), ("drops-whitespace", "no-holdback"), ("returns-match",)])
def test_a_quiet_night_takes_at_most_31_requests_even_with_known_faults(faults, cases):
    results = measure(Simulated(*faults, scripted=False), cases, accepted(*faults, cases=cases))
    assert results.exit_code == 0
    assert results.columns[0].requests <= 31
    answered = {question for cell in results.cells for question in cell.answers}
    assert {"match-excluded", "space-before-match", "finish-right"} <= answered
    assert ("prefix-hidden" in answered) != ("returns-match" in faults)


def test_core_keeps_its_cost():
    assert measure(Simulated(scripted=False), CORE).columns[0].requests == 23


def test_a_fix_is_a_change_too():
    results = measure(Simulated(scripted=False), CORE, accepted("no-holdback", cases=CORE))
    assert results.exit_code == 1
    assert list(results.columns[0].rating.changes.values()) == ["fail (prefix-leaked) → pass"]


@pytest.mark.parametrize("stream", [False, True], ids=["unstreamed", "streamed"])
def test_a_backend_that_starts_to_trim_in_one_mode_is_a_change(stream):
    class Trims(Simulated):
        def choice(self, ask, pieces, stops, options):
            self.faults = {"drops-whitespace"} if ask.stream == stream else set()
            return super().choice(ask, pieces, stops, options)

    results = measure(Trims(scripted=False), NIGHTLY, accepted())
    assert results.exit_code == 1
    assert [*results.columns[0].rating.changes.values()] == ["observed (kept) → observed (dropped)"]
