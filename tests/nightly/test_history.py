"""The history file, who a night measures, and what counts as news."""

import json
import subprocess
from pathlib import Path

import pytest
from simulated.backend import Simulated
from support import at, cell_of, cli, on_path, write

from stopcheck.config.workspace import Workspace
from stopcheck.nightly import history_file
from stopcheck.nightly.news import FLAP_WINDOW, tonight
from stopcheck.nightly.night import MERGE_RULE, MERGE_RULE_FILE, roster
from stopcheck.results import baseline
from stopcheck.results.history import Night
from stopcheck.results.model import Column
from stopcheck.results.rate import rate
from stopcheck.run.target import Overrides, resolve

FILE = Path("reports/history/x.jsonl")
VERDICTS = {".": "pass", "F": "fail", "?": "inconclusive"}


def news(*nights):
    """Each night is a letter for each cell: it passes, Fails, has no verdict, or is added."""

    def cells(letters):
        return [
            cell_of(f"s/{n}", "x", "stream", VERDICTS[letter], ["prefix-leaked"] * (letter == "F"))
            if letter != "+"
            else cell_of(f"added/{n}", "x", "stream", "fail", ["text-lost"], follow_up=True)
            for n, letter in enumerate(letters.ljust(10, "."))
        ]

    known, history = baseline.accepted(cells("")), []
    for letters in nights:
        column = Column("x", rating=rate(cells(letters), known))
        history.append(tonight(column, cells(letters), known, history))
    return [" ".join(filter(None, (change.news for change in n.changes))) for n in history]


def test_a_change_is_not_gone_while_its_cell_has_no_verdict():
    assert news("F", "?", "F", ".") == ["new", "", "", "gone"]


def test_a_fault_that_reaches_a_sound_cell_is_news_once():
    assert news("F.", "FF", "F.", "FF") == ["new", "spread", "", ""]
    assert news("F?", "FF") == ["new", ""]


def test_what_only_a_follow_up_shows_is_never_called_fixed_and_never_spreads():
    assert news("F+", "F.+", ".") == ["new new", "", "gone"]
    assert news("F+", ".", "F+", ".", "F+")[2:] == ["flapping flapping", "", ""]


def test_flapping_is_forgotten_after_a_month_of_calm():
    assert news("F", ".", "F", ".", "F") == ["new", "gone", "flapping", "", ""]
    assert news("F", ".", "F", *"." * (FLAP_WINDOW + 1), "F")[-1] == "new"
    assert news("F", ".", *"F" * (FLAP_WINDOW + 1), ".")[-1] == "gone"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"format":1,"at":"2025-01-0', "not valid JSON"),
        (b"\xff\xfe\0", "not valid JSON"),
        (b"<<<<<<< HEAD", "a mark of a merge conflict"),
        (b'{"format":2}', "needs a newer stopcheck"),
        (b'{"format":1,"at":"","status":"fine","exit":0}', "at status"),
        (b'{"format":1,"at":"9025-01-02","status":"ok","exit":0}', "in the future"),
        (b"[]", 'no "format" number'),
    ],
)
def test_a_damaged_line_is_named_and_costs_only_itself(line, cause):
    history_file.append(FILE, Night("2025-01-01", "ok", 0))
    FILE.write_bytes(FILE.read_bytes() + line)  # with no newline, as a kill leaves it
    history_file.append(FILE, Night("2025-01-03", "ok", 0))
    nights, (damage,) = history_file.load(FILE)
    assert [night.at for night in nights] == ["2025-01-01", "2025-01-03"]
    assert (f"{FILE}:2: " in str(damage), cause in str(damage)) == (True, True)


def test_two_branches_of_a_history_merge_in_git():
    def git(*args):
        identity = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
        subprocess.run([on_path("git"), *identity, *args], check=True, capture_output=True)

    def commit(day):
        history_file.append(FILE, Night(f"2025-01-0{day}", "ok", 0))
        git("add", ".")
        git("commit", "--no-gpg-sign", "-m", "night")

    git("init", "-b", "one")
    write(MERGE_RULE_FILE, MERGE_RULE)
    commit(1)
    git("branch", "other")
    commit(3)
    git("switch", "other")
    commit(2)
    commit(4)
    git("merge", "--no-gpg-sign", "--no-edit", "one")
    nights, damage = history_file.load(FILE)
    assert ([night.at[-1] for night in nights], damage) == (["1", "2", "3", "4"], [])


def test_a_night_takes_own_providers_and_those_with_a_key(serve, monkeypatch):
    fields = {"protocol": "openai-chat", "url": serve(Simulated(scripted=False)).url, "model": "m"}
    write("providers/gate.yaml", json.dumps(fields | {"key_env": "GATE_KEY"}))
    monkeypatch.setenv("GATE_KEY", "key-for-the-tests")
    ran = cli("nightly")
    assert (ran.code, "mistral (MISTRAL_API_KEY)" in ran.words) == (0, True)
    assert "Make one: stopcheck accept" in ran.words
    assert [path.name for path in FILE.parent.iterdir()] == ["gate.jsonl"]

    monkeypatch.delenv("GATE_KEY")
    ran = cli("nightly")
    assert (ran.code, "GATE_KEY is not set" in ran.words) == (2, True)

    monkeypatch.setenv("CO_API_KEY", "key-for-the-tests")
    assert "you name them: cohere-openai, cohere-v1." in cli("nightly", "--dry-run").words
    ran = cli("nightly", "cohere", "cohere-v1", "--dry-run")
    assert "cohere-v1 (" in ran.words
    assert "Together on CO_API_KEY" in ran.words
    assert "in a month" in ran.words


@pytest.mark.parametrize(
    ("variables", "main"),
    [
        ("CO_API_KEY", "cohere"),
        ("MISTRAL_API_KEY", "mistral"),
        ("GOOGLE_API_KEY", "gemini"),
        ("AWS_REGION AWS_BEARER_TOKEN_BEDROCK", "bedrock"),
        ("AZURE_AI_ENDPOINT AZURE_AI_API_KEY", "mistral-azure"),
    ],
)
def test_a_key_enrols_one_main_api(variables, main, monkeypatch):
    for name in variables.split():
        monkeypatch.setenv(name, "key-for-the-tests")
    assert roster(Workspace()).names == [main]
    (enrolled,) = resolve(Workspace(), [main], Overrides())
    assert enrolled.provider.key_env == variables.split()[-1]


def test_another_api_of_a_key_stays_enrolled_once_it_is_watched(monkeypatch):
    monkeypatch.setenv("CO_API_KEY", "key-for-the-tests")
    write("reports/history/cohere-v1.jsonl", "")
    write("reports/baselines/cohere-openai.json", "")
    assert roster(Workspace()).names == ["cohere", "cohere-openai", "cohere-v1"]


def test_a_second_variable_for_the_key_is_not_sent_to_another_host(monkeypatch):
    monkeypatch.setenv("GOOGLE_API_KEY", "key-for-the-tests")
    (moved,) = resolve(Workspace(), ["gemini"], Overrides(url="http://127.0.0.1:9"))
    assert moved.provider.key_env == "GEMINI_API_KEY"


def test_what_would_lose_the_night_is_found_before_the_first_request(serve, monkeypatch):
    server = serve(Simulated())
    monkeypatch.setenv("NO_URL", "canary")
    for variable in ("UNSET", "NO_URL", "http://127.0.0.1/canary"):
        ran = cli("nightly", *at(server), "--notify-env", variable)
        assert (ran.code, "--notify-env" in ran.output, "canary" in ran.output) == (2, True, False)
    write(FILE.parent, "a file in the folder's place")
    assert "cannot be written" in cli("nightly", *at(server)).words
    assert server.requests == []
