"""The vocabulary that every stage shares."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Literal

Mode = Literal["whole", "stream"]
Way = Literal["scripted", "echoed", "picked"]
Finish = Literal["stop_sequence", "end_of_turn", "length", "tool_call"]
Verdict = Literal["pass", "fail", "observed", "inconclusive", "unsupported", "error", "skipped"]

MODES: tuple[Mode, ...] = ("whole", "stream")
VERDICTS: tuple[Verdict, ...] = (
    "pass",
    "fail",
    "observed",
    "inconclusive",
    "unsupported",
    "error",
    "skipped",
)
JUDGED = frozenset({"pass", "fail", "observed"})
# A refusal is as much the backend's behaviour as a reply, so baselines and diffs hold it too.
SETTLED = JUDGED | {"unsupported"}

# Names become file names, so they keep to what every file system takes.
NAME_PATTERN = r"^\w[\w.+-]*$"


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence for an error message: the nearest known word, or all of them."""
    choices = sorted(known)
    close = get_close_matches(word.lower(), choices, n=1, cutoff=0.7)
    return f"Did you mean {close[0]}?" if close else f"Choose from: {', '.join(choices)}."


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
