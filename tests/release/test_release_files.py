"""What release 7766710 wrote or accepted still works. make.py says how these files were made."""

import hashlib
import json
import runpy
import shutil
from pathlib import Path

import pytest
import typer
from support import CASES, ROOT, cli, latest, shipped, write

from stopcheck.cli.app import app

HERE = Path(__file__).parent
SUITE = ["--suite", "suites/support.yaml"]


def released(name):
    return json.loads((HERE / "shipped" / f"{name}.json").read_text(encoding="utf-8"))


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
    shutil.copytree(HERE / "project", ".", dirs_exist_ok=True)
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
    runpy.run_path(str(HERE / "project" / "program.py"))
    assert capsys.readouterr().out == (HERE / "project" / "program.txt").read_text()


def test_every_released_flag_is_still_taken():
    commands = typer.main.get_command(app).commands
    for name, flags in released("flags").items():
        taken = {flag for each in commands[name].params for flag in each.opts + each.secondary_opts}
        assert set(flags) <= taken, name


def test_the_released_pytest_options_and_item_names_work(pytester):
    shutil.copytree(HERE / "project", pytester.path, dirs_exist_ok=True)
    pytester.makeconftest('pytest_plugins = ["stopcheck.pytest_plugin"]')
    ran = pytester.runpytest("--stopcheck-provider", "engine", "-m", "stopcheck")
    ran.assert_outcomes(passed=5, xfailed=1, skipped=4)
    ran = pytester.runpytest("--stopcheck-provider=chat", "suites/support.yaml::days[chat-stream]")
    ran.assert_outcomes(passed=1)
    for option in ("--stopcheck-live", "--stopcheck-record"):
        ran = pytester.runpytest(option, "--stopcheck-provider", "chat", "-k", "bot", "--co", "-q")
        assert "suites/support.yaml::turn[chat-whole]" in ran.outlines


def test_every_released_case_keeps_its_name_and_fingerprint():
    fingerprints = {name: case["fingerprint"] for name, case in released("cases").items()}
    assert fingerprints.items() <= {case.name: case.fingerprint for case in CASES}.items()


def test_every_released_cell_keeps_its_verdict_findings_and_variant():
    columns = released("columns")
    then = {
        (columns[str(number)], name, mode): outcome
        for name, case in released("cases").items()
        for mode in ("whole", "stream")
        for outcome, numbers in case.get(mode, {}).items()
        for number in numbers
    }
    now = {
        (cell.column, cell.case, cell.mode): " ".join(
            filter(None, [cell.verdict, *cell.findings, cell.variant])
        )
        for cell in shipped(*columns.values()).cells
    }
    assert len(then) == 14 * 292
    assert {key: (was, now.get(key)) for key, was in then.items() if now.get(key) != was} == {}


def test_the_released_cassettes_are_untouched():
    digests = released("cassettes")
    assert {Path(name).parent.name for name in digests} == set(released("columns").values())
    for name, digest in digests.items():
        assert hashlib.sha256((ROOT / name).read_bytes()).hexdigest()[:16] == digest, name
