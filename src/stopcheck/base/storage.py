"""Writes that leave a file whole, old or new, whatever happens."""

import hashlib
import io
import os
import re
import shutil
import tempfile
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from stopcheck.errors import FileError

_CHUNK = 1 << 18
_CONFLICT_MARK = re.compile(rb"^(<{7}|>{7})( |\r?$)", re.M)


def read_bytes(path: Path, most: int) -> bytes:
    content = io.BytesIO()
    try:
        with path.open("rb") as file:
            # One read of the whole limit would reserve that much memory for any file.
            while content.tell() <= most and (chunk := file.read(_CHUNK)):
                content.write(chunk)
    except OSError as error:
        raise FileError(path, None, f"cannot be read: {error.strerror}") from error
    if content.tell() > most:
        raise FileError(path, None, f"is larger than the limit of {most >> 20} MB")
    return content.getvalue()


def read_text(path: Path, most: int) -> str:
    return decoded(path, read_bytes(path, most))


def decoded(path: Path, content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FileError(path, line, "is not UTF-8. Save it as plain text in UTF-8.") from None


def refuse_conflict(path: Path, content: bytes) -> None:
    if mark := _CONFLICT_MARK.search(content):
        raise FileError(
            path,
            content.count(b"\n", 0, mark.start()) + 1,
            "a merge conflict is left in the file. Keep one side, and remove the marks.",
        )


@contextmanager
def _writing(path: Path, *, make_folders: bool = True) -> Iterator[Path]:
    """Yields the file that `path` stands for, so that a symlink is written through."""
    try:
        real = Path(os.path.realpath(path))
        if real.is_dir():
            raise FileError(path, None, "is a folder. Name a file.")
        if make_folders:
            real.parent.mkdir(parents=True, exist_ok=True)
        yield real
    except FileExistsError as error:
        raise FileError(path, None, f"cannot be written: {error.filename} is a file") from error
    except OSError as error:
        raise FileError(path, None, f"cannot be written: {error.strerror}") from error


def write_atomically(path: Path, text: str | Iterable[str]) -> None:
    parts = [text] if isinstance(text, str) else text
    content = (part.encode(errors="backslashreplace") for part in parts)
    with _writing(path) as real:
        if path.exists() and not path.is_file():  # a pipe or a device, such as /dev/stdout
            with path.open("wb") as file:
                file.writelines(content)
            return
        scratch = real.with_name(f".stopcheck-{uuid.uuid4().hex}.tmp")
        try:
            with scratch.open("wb") as file:
                file.writelines(content)
                file.flush()
                os.fsync(file.fileno())
            if real.exists():
                shutil.copymode(real, scratch)
            scratch.replace(real)
        finally:
            scratch.unlink(missing_ok=True)


def write_new(path: Path, text: str) -> None:
    if os.path.exists(path):
        raise FileError(path, None, "exists already. Name another file, or remove it first.")
    write_atomically(path, text)


def append_line(path: Path, line: str) -> None:
    """If a kill left the last line unfinished, the new one still gets a line of its own."""
    with _writing(path) as real, real.open("ab+") as file:
        file.seek(max(file.tell() - 1, 0))
        if file.read(1) not in (b"", b"\n"):
            line = f"\n{line}"
        file.write(line.encode(errors="backslashreplace") + b"\n")
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold off other processes while `path` is read, merged and written."""
    from filelock import FileLock  # it imports asyncio, which most commands never need

    # The lock lives elsewhere so that it never ends up in the user's repository.
    name = hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:24]
    with FileLock(Path(tempfile.gettempdir(), f"stopcheck-{name}.lock")):
        yield


def check_destination(path: Path) -> None:
    """Find out that a file cannot be written before a run is paid for. It leaves nothing behind."""
    with _writing(path, make_folders=False) as real:
        nearest = next(folder for folder in real.parents if os.path.exists(folder))
        if not nearest.is_dir():
            raise FileError(path, None, f"cannot be written: {nearest} is a file")
        # In a folder of its own, since another run may be making the missing ones just now.
        with tempfile.TemporaryDirectory(prefix=".stopcheck-", dir=nearest) as scratch:
            probe = Path(scratch, real.relative_to(nearest))
            probe.parent.mkdir(parents=True, exist_ok=True)
            probe.write_bytes(b"room")
        with suppress(FileNotFoundError):
            real.open("r+b").close()
