"""Wording for how a column stands against its baseline and its earlier nights."""

from collections.abc import Sequence

from stopcheck.base.wording import counted
from stopcheck.render import nights
from stopcheck.render.labels import STATUS
from stopcheck.results.model import Column
from stopcheck.results.rating import Rating, tally
from stopcheck.spec.terms import case_of


def remarks(column: Column) -> list[str]:
    """What the nights before say of a column, and the user's reasons for accepting."""
    accepted = column.rating.accepted if column.rating else {}
    return [*nights.remarks(column), *(f"Accepted, {k}: {why}" for k, why in accepted.items())]


def unrated(column: Column) -> list[str]:
    """A sentence on the shipped cases that are newer than the user's files, if there are any."""
    keys = column.rating.newer if column.rating else []
    if not (cases := list(dict.fromkeys(case_of(key) for key in keys))):
        return []
    more = f" and {len(cases) - 1} more" if cases[1:] else ""
    advice = f" Record them: {column.record_command}" if column.source == "recorded" else ""
    return [f"New cases, which are not rated: {cases[0]}{more}.{advice}"]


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
