"""What an alert says of a column's nights."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from stopcheck.base.visible import quoted_stops
from stopcheck.base.wording import counted
from stopcheck.render.report import nights as wording
from stopcheck.render.report.spans import Row
from stopcheck.render.report.timeline import outcome_rows
from stopcheck.results import history
from stopcheck.results.history import Night, Tracked
from stopcheck.spec.terms import case_of

_MOST_CHANGES = 6
_MOST_NIGHTS = 5
_MOST_CASES = 4
_NOTES = {"spread": " It now shows in more cases.", "flapping": " Further flips are silent."}


@dataclass(frozen=True)
class Paths:
    """The files that an alert's commands must name, where they are not the usual ones."""

    results: Path | None = None
    baseline: Path | None = None


class Item(NamedTuple):
    sentence: str
    evidence: Sequence[str | Row] = ()
    commands: Sequence[tuple[str, str]] = ()  # each with its purpose


class News(NamedTuple):
    """Of one night."""

    headline: str  # it follows the column's name
    lateness: str
    items: list[Item]


class Alert(NamedTuple):
    column: str
    left_out: str
    news: list[News]


def alert(column: str, nights: Sequence[Night], paths: Paths) -> Alert:
    """The news of the last night, after any that could not be delivered."""
    nights = _without_accepted_news(nights)
    unsent = history.unsent_alerts(nights)
    news = []
    for index in unsent[-_MOST_NIGHTS:]:
        so_far = nights[: index + 1]
        lateness = "" if index == len(nights) - 1 else f"on {nights[index].at[:10]}, sent late"
        news.append(News(_headline(so_far), lateness, [*_items(column, so_far, paths)]))
    dropped = len(unsent[:-_MOST_NIGHTS])
    return Alert(column, f"Left out: {counted(dropped, 'earlier alert')}." if dropped else "", news)


def _without_accepted_news(nights: Sequence[Night]) -> list[Night]:
    """Whoever has accepted a change needs no late alert of it."""
    accepted = set[object]()
    backwards = []
    for night in reversed(nights):
        changes = [replace(it, news=None) if it.id in accepted else it for it in night.changes]
        backwards.append(replace(night, changes=changes))
        accepted.update(change.id for change in changes if change.state == "accepted")
    return backwards[::-1]


def _headline(nights: Sequence[Night]) -> str:
    night = nights[-1]
    if history.outage_turns_red(nights):
        return "cannot run" if night.status == "broken" else "is not being measured"
    if night.status == "ok":
        return "is measured again" if history.recovers(nights) else "is back to its baseline"
    news = {change.news for change in night.changes if change.news}
    return "is flapping" if news == {"flapping"} else "changed"


def _items(column: str, nights: Sequence[Night], paths: Paths) -> Iterator[Item]:
    night = nights[-1]
    if history.outage_turns_red(nights):
        yield Item("", [night.problem, wording.outage(nights)])
    elif history.recovers(nights):
        yield Item("Nothing differs from its baseline.")
    news = [change for change in night.changes if change.news]
    for change in news[:_MOST_CHANGES]:
        if change.news == "gone":
            yield Item(f"{wording.gone_sentence(change)}.")
        else:
            yield Item(
                f"{wording.night_sentence(change)}.{_NOTES.get(change.news or '', '')}",
                [*_evidence(change), wording.background(nights, change)],
                [*_commands(column, change, paths)],
            )
    if more := len(news[_MOST_CHANGES:]):
        yield Item(f"The report has {more} more.")


def _evidence(change: Tracked) -> Iterator[str | Row]:
    if (example := change.example) is None:
        return
    yield f"{example.case} {example.mode}, stop {quoted_stops(example.stops, example.bare_stop)}"
    yield from outcome_rows(example, change)
    if example.detail:
        yield example.detail


def _commands(column: str, change: Tracked, paths: Paths) -> Iterator[tuple[str, str]]:
    results = [str(paths.results)] if paths.results else []
    if change.example:
        show = ["stopcheck", "show", change.example.case, column]
        yield "Show it", shlex.join([*show, "--results", *results] if results else show)
    accept = ["stopcheck", "accept", *results, "--provider", column]
    if paths.baseline:
        accept += ["--baseline", str(paths.baseline)]
    cases = dict.fromkeys(map(case_of, change.cells))
    if change.is_of_finding:
        accept += ["--finding", change.name]
    elif len(cases) <= _MOST_CASES:
        accept += [word for case in cases for word in ("--case", case)]
    yield "Accept it", f"{shlex.join(accept)} --reason 'WHY'"
