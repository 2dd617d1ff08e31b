"""What a night asks for, and of whom, when the user has chosen nothing."""

import json
import re
from pathlib import Path

import pytest
from simulated.backend import Simulated
from support import cli, latest, write

TRIAL_CALLS = 1000  # a month, on a Cohere trial key
EXAMPLES = Path("suites/everyday.yaml")


@pytest.fixture
def cohere(serve, monkeypatch):
    """The shipped provider, on a loopback backend."""

    def start(thinks=False):
        def respond(request):
            turned_off = json.loads(request.content).get("thinking") == {"type": "disabled"}
            return Simulated(scripted=False, thinks=thinks and not turned_off)(request)

        server = serve(respond)
        fields = {"extends": "cohere", "url": server.url, "requests_per_minute": None}
        write("providers/near.yaml", json.dumps(fields))
        return server

    monkeypatch.setenv("CO_API_KEY", "trial-key")
    cli("init")
    return start


def test_after_init_the_planned_month_fits_a_trial_key(cohere):
    months = re.findall(r"([\d,]+) in a month", cli("nightly", "--dry-run").words)
    assert 0 < sum(int(month.replace(",", "")) for month in months) <= TRIAL_CALLS


@pytest.mark.parametrize("thinks", [False, True])
def test_after_init_a_month_of_real_nights_fits_a_trial_key(cohere, thinks):
    server = cohere(thinks=thinks)
    assert cli("nightly", "near").code == 0
    assert 31 * len(server.requests) <= TRIAL_CALLS


def test_what_a_user_adds_to_the_examples_or_changes_in_them_runs_at_night(cohere):
    cohere()
    added = "  - {id: added, emits: 'One. Two. Three', stop: [Two]}\n"
    write(EXAMPLES, EXAMPLES.read_text().replace("Glad", "Happy") + added)
    write("suites/ours.yaml", f"cases:\n{added}")
    cli("nightly", "near")
    own = {name for name in latest()["cases"] if name.startswith(("everyday/", "ours/"))}
    assert own == {"everyday/speaker-turn", "everyday/added", "ours/added"}


@pytest.fixture
def hosted(serve, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "a-key")
    monkeypatch.setenv("MISTRAL_API_KEY", "a-key")
    return serve(Simulated(scripted=False))


@pytest.mark.parametrize(("name", "day"), [("openai", "2027-01-14"), ("mistral-fim", "2026-12-31")])
def test_with_no_lasting_default_a_run_asks_for_a_model_and_says_why(hosted, name, day):
    ran = cli("run", name, "--live", "--url", hosted.url, "-k", "excluded-match/whole-token")
    assert (ran.code, hosted.requests) == (2, [])
    assert (day in ran.words, "--model NAME" in ran.words) == (True, True)
    assert "--model NAME" in cli("run", name).words


def test_a_key_alone_does_not_enrol_a_provider_with_no_default(hosted):
    said = cli("nightly", "--dry-run").words
    assert "Left out: openai has no default model" in said
    assert re.findall(r"(\S+) \(\S+\): \d+ requests", said) == ["mistral"]


def test_a_watched_provider_with_no_default_keeps_its_model(hosted):
    fields = {"extends": "openai", "url": f"{hosted.url}/v1", "requests_per_minute": None}
    write("providers/near.yaml", json.dumps(fields))
    assert cli("nightly", "near", "--model", "chosen").code == 0
    assert cli("nightly", "near").code == 0
    assert {json.loads(request.content)["model"] for request in hosted.requests} == {"chosen"}
