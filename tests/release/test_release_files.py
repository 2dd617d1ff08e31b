"""What users wrote and stored with each release still works. make.py says how it was made."""

import gzip
import json
import runpy
import shutil
from pathlib import Path

import pytest
from support import cli, latest, write

from stopcheck.server.service import Service

FIRST, SECOND = (Path(__file__).parent / name / "project" for name in ("7766710", "8c1470f"))
SUITE = ["--suite", "suites/support.yaml"]
REASON = "The parser trims it."


def stored(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def outcomes(results):
    """Of the cells that had evidence. A case that was skipped may since have become runnable."""
    keys = ("verdict", "findings", "variant", "way", "text", "finish", "fingerprint")
    return {
        (cell["column"], cell["case"], cell["mode"]): [cell.get(key) for key in keys]
        for cell in results["cells"]
        if cell["verdict"] != "skipped"
    }


@pytest.fixture
def project():
    """A copy of the user's folder, which nothing may change."""
    shutil.copytree(FIRST, ".", dirs_exist_ok=True)
    before = stored(".")
    yield json.loads(Path("results.json").read_text(encoding="utf-8"))
    assert {path: path.read_bytes() for path in before} == before


def test_a_users_cassettes_replay_to_the_same_cells_and_match_their_baselines(project):
    assert {cell.get("way") for cell in project["cells"]} >= {"scripted", "echoed", "picked"}
    ran = cli("run", "engine", "chat", *SUITE)
    assert ran.code == 0, ran.output
    assert outcomes(latest()) == outcomes(project)
    assert cli("diff", "results.json", "reports/latest/results.json").code == 0


def test_a_users_baseline_still_raises_the_alarm(project):
    baseline = Path("reports/baselines/engine.json").read_text(encoding="utf-8")
    edited = write("edited.json", baseline.replace("held-text-lost", "prefix-leaked"))
    assert cli("run", "engine", *SUITE, "--baseline", edited).code == 1


def test_a_results_file_is_reported_shown_and_accepted(project):
    reports = ["--html", "a.html", "--markdown", "a.md", "--junit", "a.xml", "--findings", "f.md"]
    assert cli("report", "results.json", "--out", "merged", "--grid", *reports).code == 0
    assert outcomes(latest("merged")) == outcomes(project)
    for name in reports[1::2]:
        assert "held-text-lost" in Path(name).read_text(encoding="utf-8")
    where = ["cut-short", "engine", "--results", "results.json", "--mode", "stream"]
    assert "held-text-lost" in cli("show", *where).output
    assert "chat.completion.chunk" in cli("show", *where, "--raw").output
    assert "curl " in cli("show", *where, "--markdown").output
    assert cli("accept", "results.json", "--provider", "chat", "--baseline", "b.json").code == 0
    assert cli("run", "chat", *SUITE, "--baseline", "b.json").code == 0


def test_a_program_on_the_client_prints_what_it_printed(capsys):
    runpy.run_path(str(FIRST / "program.py"))
    assert capsys.readouterr().out == (FIRST / "program.txt").read_text()


def test_the_released_pytest_options_and_item_names_work(pytester):
    shutil.copytree(FIRST, pytester.path, dirs_exist_ok=True)
    pytester.makeconftest('pytest_plugins = ["stopcheck.pytest_plugin"]')
    ran = pytester.runpytest("--stopcheck-provider", "engine", "-m", "stopcheck")
    ran.assert_outcomes(passed=5, xfailed=1, skipped=4)
    ran = pytester.runpytest("--stopcheck-provider=chat", "suites/support.yaml::days[chat-stream]")
    ran.assert_outcomes(passed=1)
    for option in ("--stopcheck-live", "--stopcheck-record"):
        ran = pytester.runpytest(option, "--stopcheck-provider", "chat", "-k", "bot", "--co", "-q")
        assert "suites/support.yaml::turn[chat-whole]" in ran.outlines


@pytest.fixture
def watched_project():
    """A copy of a folder that has six nights: one fault accepted, an outage, one fault open."""
    shutil.copytree(SECOND, ".", dirs_exist_ok=True)
    write("results.json", gzip.decompress(Path("results.json.gz").read_bytes()))


def verdicts(column):
    cells = json.loads(Path(f"reports/baselines/{column}.json").read_text())["baselines"][column]
    return {key: (cell["verdict"], cell.get("findings", [])) for key, cell in cells.items()}


@pytest.mark.parametrize("how", [[], ["--live"]], ids=["cassette", "live"])
def test_a_users_adapter_gives_the_verdicts_of_its_baseline(watched_project, how):
    ran = cli("run", "my-wrapper", "--suite", "suites/orders.yaml", *how)
    assert ran.code == 0, ran.output
    now = {f"{c['case']} {c['mode']}": (c["verdict"], c["findings"]) for c in latest()["cells"]}
    assert now == verdicts("my-wrapper")


def test_a_history_goes_on_from_its_last_night(watched_project, serve):
    history = Path("reports/history/bot.jsonl")
    before = history.read_bytes()

    def night(*misbehaviours):
        server = serve(Service((), None, misbehaviour=misbehaviours))
        ran = cli("nightly", "bot", "--url", f"{server.url}/v1")
        (column,) = latest()["columns"]
        changes = column["history"][-1].get("changes", [])
        news = {change["name"]: change.get("news") for change in changes}
        return ran, len(column["history"]), news

    ran, nights, news = night("prefix-leaked", "match-returned")
    assert (ran.code, nights, news["match-returned"]) == (1, 7, None), ran.output
    assert not any(news.values())
    ran, nights, news = night("prefix-leaked")
    assert (ran.code, nights, news["match-returned"]) == (0, 8, "gone"), ran.output
    assert REASON in ran.words
    assert history.read_bytes().startswith(before)


def test_a_nights_results_are_reported_and_accepted_and_the_reason_stays(watched_project):
    then = json.loads(Path("results.json").read_text(encoding="utf-8"))
    assert cli("report", "results.json", "--out", "merged").code == 0
    now = latest("merged")
    assert outcomes(now) == outcomes(then)
    nights = [[(n["at"], n["exit"]) for n in run["columns"][0]["history"]] for run in (then, now)]
    assert nights[0] == nights[1]
    ran = cli("accept", "results.json", "--provider", "bot", "-k", "turn", "--reason", "Known.")
    assert ran.code == 0, ran.output
    assert verdicts("bot")["orders/turn whole"] == ("fail", ["match-returned"])
    assert REASON in Path("reports/baselines/bot.json").read_text(encoding="utf-8")


def test_a_users_tests_on_stop_server_pass(pytester):
    shutil.copy(SECOND / "test_parser.py", pytester.path)
    pytester.makeconftest('pytest_plugins = ["stopcheck.pytest_plugin"]')
    pytester.runpytest("test_parser.py").assert_outcomes(passed=3)
