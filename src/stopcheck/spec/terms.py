"""The vocabulary that every stage shares."""

from collections.abc import Collection
from typing import Literal, get_args

Mode = Literal["whole", "stream"]
Way = Literal["scripted", "forced", "echoed", "picked", "prompted"]
Finish = Literal["stop_sequence", "end_of_turn", "length", "tool_call"]
Verdict = Literal["pass", "fail", "observed", "inconclusive", "unsupported", "error", "skipped"]

# The middle number of the version. Stored files carry it, so that later releases know their age.
RELEASE = 4

MODES: tuple[Mode, ...] = get_args(Mode)
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
# In these the text is settled before the model writes it, so it is the same every time.
KNOWN_TEXT_WAYS: tuple[Way, ...] = ("scripted", "forced")
JUDGED = frozenset({"pass", "fail", "observed"})
# A refusal is as much the backend's behaviour as a reply, so baselines and diffs hold it too.
SETTLED = JUDGED | {"unsupported"}

# The shipped suite of ordinary replies, which runs by default only on a real vocabulary.
WORKLOADS = "workloads"
NIGHTLY = "nightly"  # the tag of a night's cases

# Names become file names, so they keep to what every file system takes.
NAME_PATTERN = r"^\w[\w.+-]*$"
COLUMN_PATTERN = r"^\w[\w.+-]*(@\w[\w.+-]*)*$"  # providers' names, perhaps with versions


def cell_key(case: str, mode: Mode) -> str:
    """What baselines, cassettes and histories call a cell within its column."""
    return f"{case} {mode}"


def case_of(key: str) -> str:
    return key.rpartition(" ")[0]


def verdict_for(findings: Collection[str], variant: str | None) -> Verdict:
    """The verdict of a reply that could be judged."""
    if findings:
        return "fail"
    return "observed" if variant else "pass"


# The variant of a backend that writes on past the match, and bills none of that.
RUNS_ON = "runs-on-unbilled"


# What a case can have the reference server do behind a layer. Each completes "the provider".
UPSTREAM_TROUBLES = {
    "stop-ignored": "ignores the stops",
    "fails-once": "fails once and then answers",
    "stream-cut": "drops the connection in mid-reply",
    "stream-unfinished": "ends a stream before its finish reason",
    "text-with-finish": "puts the last text in the finishing chunk",
    "finish-twice": "sends the finishing chunk twice",
    "bytes-split": "sends a byte at a time",
}
# The finish reasons, in lower case, by which a provider reports trouble.
FAILED_ENDINGS = frozenset({"error", "timeout"})
# Reasons that their protocol's own table gives no meaning, and the ending that each comes to.
LOOSE_ENDINGS: dict[str, Finish] = {
    "eos": "end_of_turn",  # Together, on OpenAI's route
    "eos_token": "end_of_turn",  # TGI, on the same
    "ERROR_LIMIT": "length",  # Cohere v1, for a full context
    "CONTINUATION": "length",  # Gemini, for a reply that a further request can continue
}
EARLY_ENDS = ("stream-cut", "stream-unfinished")

# What a caller can do about a fault. results/remedies.py tries each.
RemedyName = Literal[
    "list",
    "named-stop",
    "stop-in-text",
    "as-null",
    "finish",
    "strip-stop",
    "unstreamed",
    "streamed",
    "one-choice",
    "own-stops",
]
