"""An ordinary model that stops ending its turn is red at night, and a wordy one is not."""

import functools

import pytest
from simulated.backend import Simulated
from simulated.direct import measure
from support import NIGHTLY, at, cli, findings, latest, named

from stopcheck.results import baseline

ENDLESS = {
    "prose": " And so it goes on." * 200,
    "turns": "\nuser\nGo on\nassistant\nYes" * 200,
    "newlines": "\n" * 1000,
    "draft-block": "\nuser\nGo on",
    "short-draft-block": "\nuser",
    "glued-role": "assistant\n\nSure",
    "shown-tokens": "<|im_end|>\n<|im_start|>",
}
WORDY = {
    "a-closing": "\n\nLet me know if you need anything else!",
    "a-tag": "</text>",
    "of-users": "\n\nThe user asked for this, and as an assistant I have done it.",
    "past-the-usual-limit": " I have repeated the text with care." * 25,
}


class Continuing(Simulated):
    def __init__(self, tail):
        super().__init__(scripted=False)
        self.tail = tail

    def chat(self, prompt):
        return super().chat(prompt) + self.tail


@functools.cache
def accepted():
    return baseline.accepted(measure(Continuing(""), NIGHTLY).cells)


@pytest.mark.parametrize("kind", ENDLESS)
def test_a_turn_that_goes_on_is_red(kind):
    results = measure(Continuing(ENDLESS[kind]), NIGHTLY, accepted())
    assert (results.exit_code, findings(results)) == (1, {"end-of-turn-ignored"})


@pytest.mark.parametrize("kind", WORDY)
def test_a_wordy_model_is_no_alarm(kind):
    results = measure(Continuing(WORDY[kind]), NIGHTLY, accepted())
    assert (results.exit_code, findings(results)) == (0, set())


def test_a_model_that_loops_only_on_hard_texts_is_no_alarm():
    class Loops(Continuing):
        def chat(self, prompt):
            text = super().chat(prompt)
            return text * 50 if len(text) > 40 else text

    assert not findings(measure(Loops(""), named("nightly/text-untouched")))


def test_a_model_without_a_template_has_no_turn_to_end():
    cases = named("nightly/text-untouched")
    assert not findings(measure(Continuing(ENDLESS["prose"]), cases, protocol="openai-completions"))


def test_a_replay_shows_it_too(serve):
    chosen = ["-k", "nightly/text-untouched"]
    server = serve(Continuing(ENDLESS["draft-block"]))
    cli("run", *at(server, scripted=False), "--record", "--as", "mine", *chosen)
    assert "opens the next turn" in cli("run", "mine", *chosen).words
    assert latest()["cells"][0]["findings"] == ["end-of-turn-ignored"]
