"""Work on several cores."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from stopcheck.errors import FileError
from stopcheck.evidence import cassette
from stopcheck.results import resultfile
from stopcheck.run import processes, replay, runner
from stopcheck.run.processes import in_processes
from stopcheck.run.runner import Selection, prepare

WAITING = """
import signal, sys, time
from stopcheck.run.processes import in_processes

def work(_):
    print("working", flush=True)
    time.sleep(0.1)

if __name__ == "__main__":
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    try:
        in_processes(work, range(2000), 2)
    except KeyboardInterrupt:
        sys.exit(130)
else:
    print("starting", flush=True)
    time.sleep(0.2)
"""


def test_other_processes_do_the_work_and_the_order_is_kept():
    done = in_processes(eval, [f"{n}, __import__('os').getpid()" for n in range(9)], 2)
    assert [n for n, _ in done] == list(range(9))
    assert os.getpid() not in {pid for _, pid in done}


def test_a_system_without_semaphores_gets_the_same_results(monkeypatch):
    def refuse(*_):
        raise OSError

    monkeypatch.setattr(processes, "ProcessPoolExecutor", refuse)
    assert in_processes(abs, [-1, 2], 2) == [1, 2]


def test_an_error_in_a_file_is_raised_as_without_workers(capfd):
    Path("bad.yaml").write_text("a: [\n")
    with pytest.raises(FileError, match=r"^bad\.yaml:\d"):
        in_processes(cassette.load, [Path("bad.yaml")] * 3, 2)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("when", "kill", "number", "code"),
    [
        ("starting", os.killpg, signal.SIGINT, 130),
        ("working", os.killpg, signal.SIGHUP, 130),
        ("working", os.kill, signal.SIGKILL, -signal.SIGKILL),
    ],
)
def test_no_worker_outlives_its_parent_or_prints_a_traceback(when, kill, number, code):
    Path("waiting.py").write_text(WAITING)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "waiting.py"], **pipes, process_group=0) as parent:
        next(line for line in parent.stdout if when in line)
        kill(parent.pid, number)
        _, errors = parent.communicate(timeout=60)  # the pipes close with the last worker
    assert parent.returncode == code
    assert "Traceback" not in errors


def test_a_replay_in_workers_gives_the_same_results_and_a_small_one_starts_none(monkeypatch):
    run = prepare(selection=Selection(keywords=["fuzzed/"]))
    with monkeypatch.context() as patch:
        patch.setattr(processes, "ProcessPoolExecutor", None)
        alone = "".join(resultfile.lines(run.replay()))
    monkeypatch.setattr(runner, "cores", lambda: 2)
    monkeypatch.setattr(runner, "_CASES_PER_WORKER", 1)
    monkeypatch.setattr(replay, "replay", None)  # so that only a worker can judge
    assert "".join(resultfile.lines(run.replay())) == alone
    assert '"verdict": "fail"' in alone
