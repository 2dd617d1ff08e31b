"""The process around a command: its streams, its signals, and the exit code of whatever fails."""

import io
import logging
import os
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress

from stopcheck.base.crashes import crash_message
from stopcheck.base.memory import collect_garbage_seldom
from stopcheck.base.visible import shortened
from stopcheck.cli.app import COMMANDS, program
from stopcheck.cli.options import INTERRUPTED
from stopcheck.errors import StopcheckError
from stopcheck.render.terminal.screen import Screen

_CANNOT_RUN = 2
# Seconds in which an interrupted command may save its work undisturbed.
_GRACE = 15


class _Notices(logging.Handler):
    """Prints what the lower layers log, such as the start of a long installation."""

    def emit(self, record: logging.LogRecord) -> None:
        Screen().line(record.getMessage())


logging.getLogger("stopcheck").addHandler(_Notices())
logging.getLogger("stopcheck").setLevel(logging.INFO)


def dispatch(args: Sequence[str]) -> int:
    """Run one command, and return its exit code. Exit 1 is a verdict, so no failure may give it."""
    try:
        try:
            named = [name for name in args[:1] if name in COMMANDS]
            program(*named or COMMANDS)(list(args), prog_name="stopcheck")
        finally:
            print(end="", flush=True)  # a full disk may show only now
    except SystemExit as stop:
        # typer exits 1 when the reader of a pipe has gone, as `head` does.
        return _CANNOT_RUN if isinstance(stop.__context__, OSError) else int(stop.code or 0)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return _CANNOT_RUN
    except StopcheckError as error:
        return _fail(str(error))
    except OSError as error:
        subject = shortened(str(error.filename or "input or output failed"), 120)
        return _fail(f"{subject}: {error.strerror or error}")
    except Exception as error:
        if os.environ.get("STOPCHECK_TRACEBACK"):
            sys.excepthook(type(error), error, error.__traceback__)
        return _fail(f"{crash_message(error)} STOPCHECK_TRACEBACK=1 shows more.")
    return 0


def _fail(message: str) -> int:
    with suppress(OSError):
        Screen(stderr=True).lines(f"error: {message}", "red")
    return _CANNOT_RUN


def _stop_gently_on_signals() -> None:
    """A cancelled CI job and a closed terminal get what Ctrl-C gets: their results so far."""
    ignore_until = 0.0

    def interrupt(*_: object) -> None:
        nonlocal ignore_until
        if time.monotonic() >= ignore_until:
            ignore_until = time.monotonic() + _GRACE
            raise KeyboardInterrupt

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        # A signal that is ignored already, as under nohup, stays so.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, interrupt)


def main() -> None:
    streams = [each for each in (sys.stdout, sys.stderr) if isinstance(each, io.TextIOWrapper)]
    for stream in streams:
        stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    _stop_gently_on_signals()
    collect_garbage_seldom()
    code = dispatch(sys.argv[1:])
    for stream in streams:
        try:
            stream.flush()
        except OSError:
            # Python would try once more on its way out, and then exit 120.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(code)
