"""The exceptions that stopcheck raises on purpose."""

from pathlib import Path


class StopcheckError(Exception):
    """Something the user can put right. It is printed without a traceback and exits 2."""


class FileError(StopcheckError):
    def __init__(self, path: Path, line: int | None, cause: str) -> None:
        super().__init__(f"{path}:{line}: {cause}" if line else f"{path}: {cause}")


class NewerFormatError(FileError):
    def __init__(self, path: Path, found: int, known: int) -> None:
        super().__init__(
            path,
            None,
            f"this file has format {found}, and this stopcheck reads up to format {known}. "
            "Upgrade stopcheck to open it.",
        )


class MalformedReplyError(Exception):
    """The bytes are not a reply in the protocol that was asked for."""


class HaltedError(Exception):
    """No more requests go to this provider. Its remaining cells are errors."""
