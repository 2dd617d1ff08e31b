"""Writes that leave a file whole, old or new, whatever happens."""

import hashlib
import os
import re
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from stopcheck.errors import FileError

_CONFLICT_MARK = re.compile(rb"^(<{7}|>{7})( |\r?$)", re.M)


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise FileError(path, None, f"cannot be read: {error.strerror}") from error
    if len(content) > most:
        raise FileError(path, None, f"is larger than the limit of {most >> 20} MB")
    return content


def refuse_conflict(path: Path, content: bytes) -> None:
    if mark := _CONFLICT_MARK.search(content):
        raise FileError(
            path,
            content.count(b"\n", 0, mark.start()) + 1,
            "a merge conflict is left in the file. Keep one side, and remove the marks.",
        )


def write_atomically(path: Path, text: str) -> None:
    scratch = path.with_name(f".{path.name}.{uuid.uuid4().hex}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with scratch.open("wb") as file:
                file.write(text.encode(errors="backslashreplace"))
                file.flush()
                os.fsync(file.fileno())
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(path, None, f"cannot be written: {error.strerror}") from error


def write_new(path: Path, text: str) -> None:
    if path.exists():
        raise FileError(path, None, "exists already. Name another file, or remove it first.")
    write_atomically(path, text)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold off other processes while `path` is read, merged and written."""
    from filelock import FileLock

    # The lock lives elsewhere so that it never ends up in the user's repository.
    name = hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:24]
    with FileLock(Path(tempfile.gettempdir(), f"stopcheck-{name}.lock")):
        yield


def check_writable(folder: Path) -> None:
    """Find out before a run is paid for, not after."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise FileError(folder, None, f"cannot be written: {error.strerror}") from error
