"""How a column stands against its baseline and its earlier nights."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from stopcheck.base.wording import counted
from stopcheck.render.report import nights
from stopcheck.results.model import Column
from stopcheck.results.rating import WORST_FIRST, Rating, Status, tally
from stopcheck.spec.terms import case_of

STATUS: dict[Status, str] = {
    "ok": "ok",
    "changed": "CHANGED",
    "failed": "FAILED",
    "unmeasured": "NOT MEASURED",
    "broken": "CANNOT RUN",
}


@dataclass(frozen=True)
class Standing:
    column: Column

    @property
    def _rating(self) -> Rating:
        return self.column.rating or Rating()

    @property
    def status(self) -> Status | None:
        """None for a column that was not rated."""
        return self.column.rating.status if self.column.rating else None

    @property
    def label(self) -> str:
        return STATUS[self.status] if self.status else ""

    @property
    def summary(self) -> str:
        return self._rating.summary

    @property
    def sentence(self) -> str:
        return f"{self.label}: {self.summary}" if self.status else ""

    @property
    def is_calm(self) -> bool:
        return self._rating.status == "ok"

    @property
    def is_measured(self) -> bool:
        return self._rating.status not in ("unmeasured", "broken")

    @property
    def needs_attention(self) -> bool:
        return not self.is_calm or bool(self.notes or self.remarks)

    @property
    def urgency(self) -> int:
        """0 for the worst."""
        return WORST_FIRST.index(self._rating.exit_code)

    @property
    def notes(self) -> list[str]:
        return self.column.notes

    @property
    def remarks(self) -> list[str]:
        """What the nights before say of it, and the user's reasons for accepting."""
        reasons = (f"Accepted, {topic}: {why}" for topic, why in self._rating.accepted.items())
        return [*nights.remarks(self.column.history), *self._newly_seen, *reasons]

    @property
    def changed(self) -> dict[str, str]:
        """By cell key, as are the next three."""
        return self._rating.changes

    @property
    def failed(self) -> dict[str, str]:
        return self._rating.failures

    @property
    def differing(self) -> dict[str, str]:
        """The cells that make it red."""
        return self.changed | self.failed

    @property
    def uncompared(self) -> dict[str, str]:
        differing = self.differing
        return {key: why for key, why in self._rating.uncompared.items() if key not in differing}

    @property
    def unrated(self) -> list[str]:
        """A sentence on the shipped cases that are newer than the user's files, if any are."""
        cases = list(dict.fromkeys(map(case_of, self._rating.newer)))
        if not cases:
            return []
        more = f" and {len(cases) - 1} more" if cases[1:] else ""
        steps = "stopcheck accept"
        if self.column.source == "recorded":
            steps = f"{self.column.record_command}, and then {steps}"
        return [f"New cases are not rated: {cases[0]}{more}. To add them: {steps}"]

    @property
    def _newly_seen(self) -> list[str]:
        counts = Counter(name for names in self._rating.newly_seen.values() for name in names)
        if not counts:
            return []
        listed = (f"{name} in {counted(count, 'check')}" for name, count in counts.most_common())
        return [
            f"This release of stopcheck sees what your baseline could not: {', '.join(listed)}. "
            "That is not rated until you run `stopcheck accept`."
        ]


def all_quiet(columns: Sequence[Column]) -> str:
    """One sentence for those of the columns whose ratings are green."""
    green = [(it, it.rating) for it in columns if it.rating and it.rating.status == "ok"]
    if not green:
        return ""
    ratings = [rating for _, rating in green]
    verdicts = {"same as the baseline" if it.has_baseline else "nothing failed" for it in ratings}
    sources = " and ".join(sorted({column.source for column, _ in green}))
    opening = f"{counted(len(green), f'{sources} backend')}: {' or '.join(sorted(verdicts))}"
    counts = tally(ratings)
    return f"{opening}. {counts}." if counts else f"{opening}."
