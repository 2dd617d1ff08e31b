"""Simulated nights against a backend that is noisy in every way but being wrong."""

import random

import httpx
import pytest
from simulated.backend import Simulated, tokenise
from support import CORE, measure

from stopcheck.results import baseline

NIGHTS = 200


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
                    text.replace("day", "morning").replace("three", "3"),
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


def accepted(*faults):
    return baseline.accepted(measure(Simulated(*faults, scripted=False), CORE).cells)


def exit_codes(known, *faults, nights=NIGHTS, **noise):
    return [measure(Noisy(n, *faults, **noise), CORE, known).exit_code for n in range(nights)]


@pytest.mark.slow
def test_a_right_backend_raises_no_alarm():
    codes = exit_codes(accepted())
    print(f"exit 1: {codes.count(1)}, exit 3: {codes.count(3)}")
    assert codes.count(1) == codes.count(2) == 0
    assert codes.count(3) <= 4


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["no-holdback", "loses-tail-at-limit"])
def test_a_fault_in_one_cell_raises_the_alarm(fault):
    known = accepted()
    quiet = measure(Simulated(fault, scripted=False), CORE, known)
    assert len(quiet.columns[0].rating.changes) == 1
    codes = exit_codes(known, fault)
    print(f"exit 1: {codes.count(1)}")
    assert codes.count(1) >= 195


def test_a_model_that_varies_half_the_time_is_still_no_alarm():
    assert 1 not in exit_codes(accepted(), nights=30, rewording=0.5)


@pytest.mark.parametrize("faults", [(), ("drops-whitespace", "no-holdback")])
def test_a_quiet_night_takes_at_most_30_requests_even_with_known_faults(faults):
    results = measure(Simulated(*faults, scripted=False), CORE, accepted(*faults))
    assert results.exit_code == 0
    assert results.columns[0].requests <= 30
    for mode in ("whole", "stream"):
        answered = {q for cell in results.cells if cell.mode == mode for q in cell.answers}
        assert {"match-excluded", "space-before-match", "finish-right"} <= answered
    assert "prefix-hidden" in answered


def test_a_fix_is_a_change_too():
    results = measure(Simulated(scripted=False), CORE, accepted("no-holdback"))
    assert results.exit_code == 1
    assert list(results.columns[0].rating.changes.values()) == ["fail (prefix-leaked) → pass"]
