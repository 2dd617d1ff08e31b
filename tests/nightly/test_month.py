"""A month of nights against a loopback backend, with each night's exit code, alert and history."""

import json
import re
import shlex
import subprocess
import threading
from pathlib import Path

import httpx
import pytest
from simulated.backend import Simulated
from support import STOPCHECK, cli, latest, write

from stopcheck.run import session

HISTORY = Path("reports/history/mine.jsonl")
NIGHTLY = ["nightly", "mine", "--notify-env", "HOOK"]
SECRET = "T000/B000/canary-of-the-hook"
OWN_SUITE = 'cases: [{id: turn, emits: "Sure. Q: what next", stop: ["Q: what"]}]'


class Team:
    """A repository with one provider, whose backend and webhook can be swapped."""

    def __init__(self, serve, monkeypatch):
        self.respond, self.hook_status, self.day = Simulated(scripted=False), 200, 0
        self.model = "model-a"
        self.backend, self.hook = serve(self._answer), serve(self._receive)
        fields = {"protocol": "openai-chat", "url": self.backend.url, "model": "alias"}
        write("providers/mine.yaml", json.dumps(fields | {"concurrency": 1}))
        write("suites/ours.yaml", OWN_SUITE)
        monkeypatch.setenv("HOOK", f"{self.hook.url}/{SECRET}")
        monkeypatch.setattr(session, "now", lambda: f"2025-03-{self.day:02}T03:17:00Z")

    def _answer(self, request):
        response = self.respond(request)
        served = json.dumps(self.model).encode()
        content = re.sub(rb'("model": ?)"alias"', lambda hit: hit[1] + served, response.content)
        return httpx.Response(response.status_code, content=content)

    def _receive(self, request):
        return httpx.Response(self.hook_status)

    def night(self, respond=None, *args):
        """Gives the run, and the text that was posted or None."""
        self.day += 1
        self.respond, posts = respond or Simulated(scripted=False), len(self.hook.requests)
        ran = cli(*NIGHTLY, *args)
        sent = [json.loads(request.content)["text"] for request in self.hook.requests[posts:]]
        assert len(sent) <= 1
        return ran, sent[0] if sent else None


@pytest.fixture
def team(serve, monkeypatch):
    return Team(serve, monkeypatch)


def faulty(*faults):
    return Simulated(*faults, scripted=False)


def down(request):
    return httpx.Response(503, json={"error": {"message": "overloaded"}})


def spent(request):
    error = {"message": "You exceeded your current quota.", "code": "insufficient_quota"}
    return httpx.Response(429, json={"error": error})


def lines():
    return [json.loads(line) for line in HISTORY.read_text().splitlines()]


def kill_a_night(team):
    asked, release = threading.Event(), threading.Event()

    def hang(request):
        asked.set()
        release.wait(60)
        return down(request)

    team.respond = hang
    with subprocess.Popen([*STOPCHECK, *NIGHTLY], stdout=subprocess.DEVNULL) as night:
        assert asked.wait(60)
        night.kill()
    release.set()


@pytest.mark.slow
def test_a_month(team):
    leaks, unended = faulty("no-holdback"), faulty("no-terminator")
    assert team.night()[0].code == 0
    assert "ours/turn" in latest()["cases"]
    assert cli("accept").code == 0
    # Each night's backend, its served model, the exit code, and how the alert begins.
    month = {
        2: (None, "model-a", 0, None),
        3: (None, "model-b", 0, None),
        4: (None, "model-b", 0, None),
        5: (leaks, "model-c", 1, "changed"),
        6: (leaks, "model-c", 1, None),
        7: (down, "model-c", 3, None),
        8: (leaks, "model-c", 1, None),
        9: (None, "model-c", 0, "is back to its baseline"),
        10: (None, "model-c", 0, None),
        11: (unended, "model-c", 1, "changed"),
        12: (None, "model-c", 0, "is back to its baseline"),
        13: (unended, "model-c", 1, "is flapping"),
        14: (None, "model-c", 0, None),
        15: (unended, "model-c", 1, None),
        16: (None, "model-c", 0, None),
        17: (down, "model-c", 3, None),
        18: (down, "model-c", 3, None),
        19: (down, "model-c", 2, "is not being measured"),
        20: (down, "model-c", 2, None),
        21: (None, "model-c", 0, "is measured again"),
        22: (None, "model-c", 0, None),
        23: (spent, "model-c", 2, "cannot run"),
        24: (spent, "model-c", 2, None),
        25: (None, "model-c", 0, "is measured again"),
        **dict.fromkeys(range(26, 31), (None, "model-c", 0, None)),
    }
    said, alerts = {}, {}
    for day, (respond, team.model, code, headline) in month.items():
        if day == 27:
            before = HISTORY.read_bytes()
            kill_a_night(team)
            assert HISTORY.read_bytes() == before
        ran, alerts[day] = team.night(respond)
        said[day] = ran.words
        assert (day, ran.code) == (day, code)
        assert (day, alerts[day] and alerts[day].split("\n")[0]) == (
            day,
            headline and f"*stopcheck: mine {headline}*",
        )
        assert (len(lines()), lines()[-1]["exit"], lines()[-1]["format"]) == (day, code, 1)

    assert 'model changed from "model-a" to "model-b". It behaves the same' in said[3]
    assert "model changed" not in said[4]
    story = (
        "First seen 2025-03-05. The last good night was 2025-03-04. "
        'With it, the served model changed from "model-b" to "model-c".'
    )
    assert all(story in text for text in (alerts[5], said[5], said[8]))
    for part in ("New: the start of a stop leaks", "\nwanted  ", "\ngot     ", "stopcheck show "):
        assert part in alerts[5]
    assert "Fixed: the start of a stop no longer leaks" in alerts[9]
    assert "First seen 2025-03-11." in said[15]
    assert "It is flapping" in said[15]
    assert "Not measured for 4 nights in a row. The last measured was 2025-03-16." in said[20]
    assert "quota" in alerts[23]

    quiet, changed = lines()[3], lines()[5]
    assert (quiet["served_model"], quiet["requests"] > 0, quiet["tokens"] > 0) == ("model-b", 1, 1)
    assert "prefix-leaked" in [change["name"] for change in changed["changes"]]
    assert len(HISTORY.read_text().splitlines()[3]) < 200
    assert HISTORY.stat().st_size < 25_000
    assert len(latest()["columns"][0]["history"]) == 30


def command_in(alert, label):
    return shlex.split(re.search(f"{label}: +stopcheck (.*)", alert)[1])


def test_the_commands_of_an_alert_work_and_accept_only_their_change(team):
    team.night()
    cli("accept")
    both = faulty("no-holdback", "no-terminator")
    _, alert = team.night(both, "--out", "to night")
    assert alert.index("(prefix-leaked)") < alert.index("(terminator-missing)")
    assert "prefix-leaked" in cli(*command_in(alert, "Show it")).output
    assert cli(*command_in(alert, "Accept it")[:-1], "ticket 12 is open").code == 0

    ran, alert = team.night(both)
    assert (ran.code, alert) == (1, None)
    for report in (ran.words, Path("reports/latest/junit.xml").read_text()):
        assert "Still: a stream lacks" in report
        assert ": the start of a stop leaks" not in report
    ran, alert = team.night(faulty("no-holdback"))
    assert (ran.code, "ticket 12 is open" in ran.words) == (0, True)
    assert "Fixed: a stream now ends" in alert
    ran, alert = team.night()
    assert (ran.code, "Fixed: the start of a stop no longer leaks" in alert) == (1, True)


def test_a_failed_post_is_reported_and_made_again_and_the_address_stays_secret(team):
    team.night()
    cli("accept")
    team.hook_status = 500
    ran, _ = team.night(faulty("no-holdback"))
    assert (ran.code, "could not be posted to the webhook in HOOK (HTTP 500)" in ran.words) == (
        1,
        1,
    )
    stored = [path.read_text() for path in Path("reports").rglob("*") if path.is_file()]
    assert not any("canary" in text for text in (ran.output, *stored))
    team.hook_status = 200
    _, alert = team.night()
    assert alert.index("(on 2025-03-02, sent late)") < alert.index("is back to its baseline")
    assert team.night()[1] is None


def test_a_backend_cannot_write_markup_into_an_alert(team):
    team.night()
    cli("accept")
    team.model = "``` <!channel> @here <http://127.0.0.1|click>\n*bold*"
    _, alert = team.night(faulty("no-holdback"))
    assert "&lt;!channel&gt;" in alert
    assert not re.search("[<>@]|://|\n\\*bold", alert)
    assert all(line == "```" for line in alert.split("\n") if "`" in line)
