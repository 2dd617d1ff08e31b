"""Runs a command only as long as the parent lives, however the parent ends.

Usage: python supervisor.py PIPE FOLDER COMMAND...   PIPE is the number of a pipe that the
parent holds open. When it closes, or the command exits, all that the command started is ended
and FOLDER removed. The command gets this process's standard input and output.
"""

import glob
import os
import select
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress

_EXIT_TIMEOUT = 5
_MOST_SWEEPS = 20
_SET_CHILD_SUBREAPER = 36
_MOST_LOG_BYTES = 16 << 20


def _parents() -> Iterator[tuple[int, int]]:
    """Each process that is alive, with its parent."""
    if sys.platform == "linux":
        for path in glob.glob("/proc/[0-9]*/stat"):
            with suppress(OSError, ValueError), open(path, "rb") as stat:
                state, parent, *_ = stat.read().rpartition(b")")[2].split()
                if state != b"Z":
                    yield int(path.split("/")[2]), int(parent)
    else:
        with subprocess.Popen(["/bin/ps", "-Ao", "pid=,ppid="], stdout=subprocess.PIPE) as ps:
            pairs = [line.split() for line in ps.communicate()[0].splitlines()]
        yield from ((int(pid), int(parent)) for pid, parent in pairs if int(pid) != ps.pid)


def _signal_all(group: int, number: int) -> bool:
    """Signals the group, and each descendant in case it has left. Returns whether any was alive."""
    parents = list(_parents())
    family = [os.getpid()]
    for member in family:
        family += [pid for pid, parent in parents if parent == member]
    for pid in (-group, *family[1:]):
        with suppress(ProcessLookupError, PermissionError):
            os.kill(pid, number)
    return len(family) > 1


def main(parent_pipe: int, command: list[str]) -> int:
    if sys.platform == "linux":
        with suppress(ImportError):
            import ctypes

            # Orphans become our children, and so can still be found.
            ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    try:
        child = subprocess.Popen(command, start_new_session=True)
    except OSError as error:
        print(f"{command[0]} cannot be run: {error.strerror}", file=sys.stderr)  # noqa: T201
        return 126
    # With no copy left here, each side sees at once when the other closes its pipe.
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)

    def end_with_parent() -> None:
        while not select.select([parent_pipe], [], [], 0.2)[0]:
            # Only the end of the log is ever read, and a program may write without end.
            if os.fstat(2).st_size > _MOST_LOG_BYTES:
                os.ftruncate(2, 0)
                os.lseek(2, 0, os.SEEK_SET)
        _signal_all(child.pid, signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            child.wait(_EXIT_TIMEOUT)
        _signal_all(child.pid, signal.SIGKILL)

    threading.Thread(target=end_with_parent, daemon=True).start()
    signal.signal(signal.SIGTERM, lambda *_: _signal_all(child.pid, signal.SIGKILL))
    code = child.wait()
    for _ in range(_MOST_SWEEPS):  # one may fork while the others are being ended
        if not _signal_all(child.pid, signal.SIGKILL):
            break
    return code if code >= 0 else 128 - code


if __name__ == "__main__":
    try:
        sys.exit(main(int(sys.argv[1]), sys.argv[3:]))
    finally:
        shutil.rmtree(sys.argv[2], ignore_errors=True)
