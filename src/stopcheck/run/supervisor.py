"""Runs a command only as long as the parent lives, however the parent ends.

Usage: python supervisor.py FOLDER COMMAND...   The parent holds this process's standard input open.
When it closes, or the command exits, the command's process group is ended and FOLDER removed.
"""

import os
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import suppress

_GRACE = 5


def main(folder: str, command: list[str]) -> int:
    child = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, start_new_session=True)

    def signal_group(number: int) -> None:
        with suppress(ProcessLookupError):
            os.killpg(child.pid, number)

    def end_with_parent() -> None:
        os.read(0, 1)
        signal_group(signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            child.wait(_GRACE)
        signal_group(signal.SIGKILL)

    threading.Thread(target=end_with_parent, daemon=True).start()
    signal.signal(signal.SIGTERM, lambda *_: signal_group(signal.SIGKILL))
    code = child.wait()
    signal_group(signal.SIGKILL)
    shutil.rmtree(folder, ignore_errors=True)
    return code


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]))
