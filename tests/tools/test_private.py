"""A user's replies stay out of git, step summaries and baselines."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import at, cli, on_path, write

from stopcheck.server.service import Service

SECRET = "Zebulon"
REPLY = f"Ask {SECRET}</answer> bye"


@pytest.fixture(autouse=True)
def repository(isolated, monkeypatch):
    on_path("git")
    git("init", "-q")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")


def git(*args):
    return subprocess.run(["git", *args], capture_output=True, text=True, check=True).stdout


def exposed():
    """The files with the secret that `git add` would take, apart from the user's own."""
    names = git("ls-files", "-z", "--others", "--exclude-standard").split("\0")
    made = (name for name in names if name and not name.startswith("mine/"))
    return [name for name in made if SECRET in Path(name).read_text(encoding="utf-8")]


def trying(server):
    reply = write("mine/reply.txt", REPLY)
    return ["try", *at(server, scripted=False), "--stop", "</answer>", "--text", reply]


def auditing():
    sent = {"model": "m", "messages": [], "stop": ["</answer>"]}
    got = {"choices": [{"message": {"content": REPLY}, "finish_reason": "stop"}]}
    url = "http://127.0.0.1/v1/chat/completions"
    entry = {
        "request": {"method": "POST", "url": url, "postData": {"text": json.dumps(sent)}},
        "response": {"status": 200, "content": {"text": json.dumps(got)}},
    }
    return ["audit", write("mine/t.har", json.dumps({"log": {"entries": [entry]}}))]


@pytest.fixture(params=["try", "audit"])
def command(request, serve):
    if request.param == "audit":
        return auditing()
    return trying(serve(Service(misbehaviour=["match-returned"])))


@pytest.mark.parametrize("out", ["reports/latest", "else/where", "."])
def test_neither_git_nor_the_step_summary_gets_a_reply(command, out):
    ran = cli(*command, "--out", out)
    assert ran.code == 1
    assert f"will be stored in {out}," in " ".join(ran.output.split("\n\n")[0].split())
    assert SECRET in Path(out, "results.json").read_text(encoding="utf-8")
    assert " fail" in Path("summary.md").read_text(encoding="utf-8")
    assert exposed() == []


def test_the_users_own_files_and_rules_stay_as_they_are(command):
    write("docs/.gitignore", "*.bak")
    write("docs/a.bak", "")
    write("docs/page.md", "")
    cli(*command, "--out", "docs")
    listed = git("ls-files", "--others", "--exclude-standard", "docs").split()
    assert listed == ["docs/.gitignore", "docs/page.md"]


def test_a_tracked_report_is_not_written_over(command):
    git("add", write("out/matrix.md", "ours"))
    ran = cli(*command, "--out", "out")
    assert (ran.code, "is tracked by git" in ran.words) == (2, True)
    assert [path.read_text() for path in Path("out").iterdir()] == ["ours"]


def test_the_notice_and_the_rules_for_git_come_before_the_first_request(serve):
    service = Service()
    seen = []

    def respond(request):
        seen.append((sys.stdout.getvalue(), Path("out/.gitignore").exists()))
        return service(request)

    assert cli(*trying(serve(respond)), "--out", "out").code == 0
    printed, is_ignored = seen[0]
    assert ("127.0.0.1" in printed, is_ignored) == (True, True)


def test_a_report_made_later_is_as_private(command):
    cli(*command)
    shutil.copy("reports/latest/results.json", "mine/kept.json")
    files = ["--html", "a [1].html", "--markdown", "b/b.md", "--findings", "c.md", "--junit", "d"]
    assert cli("report", "mine/kept.json", *files).code == 0
    assert cli("report", "mine/kept.json", "--out", "again").code == 0
    assert exposed() == []


def test_other_results_keep_their_full_summary_beside_private_ones(command):
    cli(*command)
    cli("run", "llama-cpp-b6191", "-k", "split-deltas", "--out", "public")
    assert not Path("public/.gitignore").exists()
    Path("summary.md").unlink()
    cli("report", "public", "reports/latest")
    assert "## Findings" in Path("summary.md").read_text(encoding="utf-8")
    assert exposed() == []


def test_accept_refuses_them(command):
    cli(*command)
    ran = cli("accept")
    assert (ran.code, "cannot be a baseline" in ran.words) == (2, True)
    assert not Path("reports/baselines").exists()
