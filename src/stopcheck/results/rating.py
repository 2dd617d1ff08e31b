"""What the rating says of a column. `rate.rate` makes it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from stopcheck.base.wording import counted

Status = Literal["ok", "changed", "failed", "unmeasured", "broken"]
EXIT_CODES: dict[Status, int] = {"ok": 0, "changed": 1, "failed": 1, "broken": 2, "unmeasured": 3}
WORST_FIRST = (2, 1, 3, 0)  # exit codes
_MOST_REASONS = 3


@dataclass
class Rating:
    """How a column compares with its baseline."""

    status: Status = "ok"
    summary: str = ""
    has_baseline: bool = False
    changes: dict[str, str] = field(default_factory=dict)  # by cell key
    uncompared: dict[str, str] = field(default_factory=dict)  # new, edited or unmeasured
    failures: dict[str, str] = field(default_factory=dict)  # that the baseline has no cell for
    accepted: dict[str, str] = field(default_factory=dict)  # users' reasons, by finding or case
    compared: int = 0  # with no baseline, the cells that were judged
    missed: dict[str, int] = field(default_factory=dict)  # the other cells, by why
    newer: list[str] = field(default_factory=list)  # cells shipped after the user's files were made
    # What this release finds wrong, and the release that made the baseline could not see.
    newly_seen: dict[str, list[str]] = field(default_factory=dict)  # findings, by cell key

    @property
    def exit_code(self) -> int:
        return EXIT_CODES[self.status]


def worst(exit_codes: Iterable[int]) -> int:
    return min(exit_codes, key=WORST_FIRST.index, default=0)


def tally(ratings: Iterable[Rating]) -> str:
    """How many cells were compared, how many could not be, and why."""
    listed = list(ratings)
    missed = sum((Counter(rating.missed) for rating in listed), Counter[str]())
    compared = sum(r.compared for r in listed)
    new = sum(len(r.newer) for r in listed)
    if not (compared or missed or new):
        return ""
    verb = "compared" if any(rating.has_baseline for rating in listed) else "judged"
    text = f"{counted(compared, 'check')} {verb}, {missed.total():,} could not be"
    if ranked := missed.most_common():
        reasons = [f"{count:,}: {why}" for why, count in ranked[:_MOST_REASONS]]
        if others := sum(count for _, count in ranked[_MOST_REASONS:]):
            reasons.append(f"{others:,}: other reasons")
        text += f" ({'; '.join(reasons)})"
    return f"{text}, {new:,} new in this release" if new else text


def green_summary(rating: Rating) -> str:
    verdict = "same as the baseline" if rating.has_baseline else "nothing failed"
    return ": ".join(filter(None, [verdict, tally([rating])]))


def joined(first: Rating | None, second: Rating | None) -> Rating | None:
    """The rating of a column that was measured in two parts."""
    if first is None or second is None:
        return first or second
    whole = replace(
        first if worst([first.exit_code, second.exit_code]) == first.exit_code else second,
        changes=first.changes | second.changes,
        uncompared=first.uncompared | second.uncompared,
        failures=first.failures | second.failures,
        accepted=first.accepted | second.accepted,
        compared=first.compared + second.compared,
        missed=dict(Counter(first.missed) + Counter(second.missed)),
        newer=first.newer + second.newer,
        newly_seen=first.newly_seen | second.newly_seen,
    )
    return replace(whole, summary=green_summary(whole)) if whole.status == "ok" else whole
