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
