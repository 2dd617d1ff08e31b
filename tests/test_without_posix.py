"""What has to work on Windows, run in a Python from which the POSIX-only parts are hidden."""

import json
import subprocess
import sys

import pytest
from support import at, write

from stopcheck.server.service import Service

SCRIPT = """
import contextlib, io, json, os, select, selectors, signal, subprocess, sys

# subprocess and asyncio have their own code for Windows, so they are loaded before the hiding.
import asyncio
for module in "fcntl grp pty pwd resource termios tty syslog readline".split():
    sys.modules[module] = None
hidden = {
    os: "fork killpg setsid getsid getpgid setpgid pread pwrite getuid geteuid getloadavg uname "
    "sched_getaffinity fchmod chown mkfifo wait4 O_NOFOLLOW O_NONBLOCK register_at_fork",
    signal: "SIGHUP SIGKILL SIGPIPE SIGALRM SIGCHLD SIGUSR1 alarm setitimer pthread_sigmask",
    select: "poll epoll",
}
for module, names in hidden.items():
    for name in names.split():
        vars(module).pop(name, None)

from stopcheck.cli import main

commands, done = json.loads(sys.argv[1]), []
for sys.argv[1:] in commands:
    output = io.StringIO()
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
        try:
            main()
        except SystemExit as stop:
            done.append([stop.code, " ".join(output.getvalue().split())])
print(json.dumps(done))
"""


@pytest.mark.slow
def test_only_launching_needs_posix(serve, monkeypatch):
    server, few = serve(Service()), ["-k", "never-comes"]
    write(
        "providers/hosted.yaml",
        f"{{extends: mistral, url: '{server.url}', requests_per_minute: 1000000}}",
    )
    monkeypatch.setenv("MISTRAL_API_KEY", "key-for-the-tests")
    monkeypatch.setenv("HOOK", server.url)
    working = [
        ["run", "cohere-sdk", "mistral-sdk"],
        ["run", *at(server, scripted=False), *few],
        ["run", "hosted", "--record", *few],
        ["nightly", "hosted", "--notify-env", "HOOK"],
        ["accept"],
    ]
    launching = [
        ["run", name, "--live", *few] for name in ("llama-cpp", "litellm@1.0", "cohere-sdk")
    ]
    launching.append(["list", "versions", "llama-cpp"])
    command = [sys.executable, "-c", SCRIPT, json.dumps(working + launching)]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    done = json.loads(ran.stdout)
    assert [said for code, said in done[: len(working)] if code] == []
    for code, said in done[len(working) :]:
        assert (code, said.count("needs Linux or macOS")) == (2, 1), said
