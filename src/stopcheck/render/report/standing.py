"""Wording for how a column stands against its baseline and its earlier nights."""

from collections import Counter
from collections.abc import Sequence

from stopcheck.base.wording import counted
from stopcheck.render.report import nights
from stopcheck.render.report.labels import STATUS
from stopcheck.results.model import Column
from stopcheck.results.rating import Rating, tally
from stopcheck.spec.terms import case_of


def remarks(column: Column) -> list[str]:
    """What the nights before say of a column, and the user's reasons for accepting."""
    accepted = column.rating.accepted if column.rating else {}
    reasons = (f"Accepted, {topic}: {why}" for topic, why in accepted.items())
    return [*nights.remarks(column), *_newly_seen(column), *reasons]


def _newly_seen(column: Column) -> list[str]:
    seen = column.rating.newly_seen if column.rating else {}
    counts = Counter(name for findings in seen.values() for name in findings)
    listed = ", ".join(f"{name} in {counted(n, 'cell')}" for name, n in counts.most_common())
    said = f"This release of stopcheck sees what your baseline could not: {listed}."
    return [f"{said} That is not rated until you run `stopcheck accept`."] if counts else []


def unrated(column: Column) -> list[str]:
    """A sentence on the shipped cases that are newer than the user's files, if there are any."""
    keys = column.rating.newer if column.rating else []
    if not (cases := list(dict.fromkeys(case_of(key) for key in keys))):
        return []
    more = f" and {len(cases) - 1} more" if cases[1:] else ""
    how = f"{column.record_command}, and then " if column.source == "recorded" else ""
    return [f"New cases are not rated: {cases[0]}{more}. To add them: {how}stopcheck accept"]


def status(rating: Rating) -> str:
    return f"{STATUS[rating.status]}: {rating.summary}"


def all_quiet(columns: Sequence[Column]) -> str:
    """One sentence for those of the columns whose ratings are green."""
    columns = [column for column in columns if column.rating and column.rating.status == "ok"]
    if not (ratings := [column.rating for column in columns if column.rating]):
        return ""
    verdicts = {"same as the baseline" if r.has_baseline else "nothing failed" for r in ratings}
    sources = " and ".join(sorted({column.source for column in columns}))
    counts = tally(ratings)
    opening = f"{counted(len(ratings), f'{sources} column')}: {' or '.join(sorted(verdicts))}"
    return f"{opening}. {counts}." if counts else f"{opening}."


def differing(rating: Rating | None) -> dict[str, str]:
    """The cells that make a rating red, by key."""
    return rating.changes | rating.failures if rating else {}
