"""Keeping files out of a user's repository."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

from stopcheck.base.storage import append_line, read_bytes
from stopcheck.errors import FileError

_MOST_BYTES = 16 << 20
_SCRATCH_FILES = "/.stopcheck-*.tmp"  # a kill during a write leaves one behind


def keep_from_git(paths: Iterable[Path]) -> None:
    """Name each file in the .gitignore beside it, since its folder may hold the user's own too."""
    # A pipe or a device stores nothing, and a symlink is written through.
    stored = (path for path in paths if os.path.isfile(path) or not os.path.exists(path))
    files = [Path(os.path.realpath(path)) for path in stored]
    if tracked := next(filter(_is_tracked, files), None):
        cause = "is tracked by git, and would hold your replies. Write elsewhere, or untrack it"
        raise FileError(tracked, None, f"{cause} with `git rm --cached`.")
    for file in files:
        _ignore(file)


def _is_tracked(file: Path) -> bool:
    if not (shutil.which("git") and os.path.isdir(file.parent)):
        return False
    command = ["git", "--literal-pathspecs", "ls-files", "--error-unmatch", "--", file.name]
    return subprocess.run(command, cwd=file.parent, capture_output=True).returncode == 0


def _ignore(file: Path) -> None:
    rules = file.with_name(".gitignore")
    if not os.path.exists(rules):
        append_line(rules, "/.gitignore")
    present = read_bytes(rules, _MOST_BYTES).decode(errors="replace").splitlines()
    literal = re.sub(r"[\\*?\[ ]", r"\\\g<0>", file.name)
    for rule in (_SCRATCH_FILES, f"/{literal}"):
        if rule not in present:
            append_line(rules, rule)
