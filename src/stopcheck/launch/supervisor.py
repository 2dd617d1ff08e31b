"""Runs a command only as long as the parent lives, however the parent ends.

Usage: python supervisor.py PIPE FOLDER COMMAND...   PIPE is the number of a pipe that the
parent holds open. When it closes, or the command exits, the command's process group is ended and
FOLDER removed. The command gets this process's standard input and output.
"""

import os
import select
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import suppress

_EXIT_TIMEOUT = 5
_MOST_LOG_BYTES = 16 << 20


def main(parent_pipe: int, command: list[str]) -> int:
    try:
        child = subprocess.Popen(command, start_new_session=True)
    except OSError as error:
        print(f"{command[0]} cannot be run: {error.strerror}", file=sys.stderr)  # noqa: T201
        return 126
    # With no copy left here, each side sees at once when the other closes its pipe.
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)

    def signal_group(number: int) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, number)

    def end_with_parent() -> None:
        while not select.select([parent_pipe], [], [], 0.2)[0]:
            # Only the end of the log is ever read, and a program may write without end.
            if os.fstat(2).st_size > _MOST_LOG_BYTES:
                os.ftruncate(2, 0)
                os.lseek(2, 0, os.SEEK_SET)
        signal_group(signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            child.wait(_EXIT_TIMEOUT)
        signal_group(signal.SIGKILL)

    threading.Thread(target=end_with_parent, daemon=True).start()
    signal.signal(signal.SIGTERM, lambda *_: signal_group(signal.SIGKILL))
    code = child.wait()
    signal_group(signal.SIGKILL)
    return code if code >= 0 else 128 - code


if __name__ == "__main__":
    try:
        sys.exit(main(int(sys.argv[1]), sys.argv[3:]))
    finally:
        shutil.rmtree(sys.argv[2], ignore_errors=True)
