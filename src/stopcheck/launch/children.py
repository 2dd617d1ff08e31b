"""Running another program so that neither it nor its children outlive stopcheck."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from stopcheck.errors import StopcheckError

_SUPERVISOR = Path(__file__).with_name("supervisor.py")


def require_posix() -> None:
    if not hasattr(os, "killpg"):
        raise StopcheckError(
            "Launching or fetching a program needs Linux or macOS. Use WSL, or start the engine "
            "yourself for `stopcheck run --url`."
        )


@contextmanager
def supervised(
    command: Sequence[str], scratch: str = "", **options: Any
) -> Iterator[subprocess.Popen[Any]]:
    """`options` are those of Popen. The folder `scratch` is removed when the program ends."""
    require_posix()
    # The supervisor ends the program when our end of this pipe closes.
    read_end, write_end = os.pipe()
    supervisor = [sys.executable, "-I", "-S", str(_SUPERVISOR), str(read_end), scratch]
    options = {"stdin": subprocess.DEVNULL, "pass_fds": [read_end], **options}
    with open(read_end, "rb"), open(write_end, "wb") as our_end:
        try:
            # In a session of its own, Ctrl-C reaches only us, and the results are written first.
            process = subprocess.Popen([*supervisor, *command], start_new_session=True, **options)
        except (OSError, ValueError) as error:
            raise StopcheckError(f"{Path(command[0]).name} cannot be run: {error}") from None
        with process:
            try:
                yield process
            finally:
                our_end.close()
                process.wait()
