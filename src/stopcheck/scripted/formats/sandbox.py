"""Rendering a chat template. It is a stranger's code, so it runs in a process of its own."""

import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

MOST_SECONDS = 20
MOST_CHARACTERS = 1_000_000  # of a template, and of what it writes


class Rendering(NamedTuple):
    text: str
    problem: str = ""


def render(template: str, contexts: Sequence[dict[str, Any]]) -> list[Rendering]:
    """One rendering for each context."""
    if len(template) > MOST_CHARACTERS:
        return [Rendering("", f"it has over {MOST_CHARACTERS:,} characters")] * len(contexts)
    try:
        done = subprocess.run(
            [sys.executable, "-P", str(Path(__file__).with_name("rendering.py"))],
            input=json.dumps([template, contexts, MOST_CHARACTERS]).encode(),
            capture_output=True,
            timeout=MOST_SECONDS,
            check=True,
        )
    except subprocess.SubprocessError:
        return [Rendering("", f"it does not finish in {MOST_SECONDS} s")] * len(contexts)
    return [Rendering(*each) for each in json.loads(done.stdout)]
