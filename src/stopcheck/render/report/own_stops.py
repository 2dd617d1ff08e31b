"""What a user's parser would receive, stop by stop."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from stopcheck.base.visible import quoted, shortened
from stopcheck.base.wording import uncapitalised
from stopcheck.render.report import labels
from stopcheck.render.report.checks import Check
from stopcheck.render.report.faults import Fault
from stopcheck.render.report.routes import Route
from stopcheck.spec.own_stops import StopCase
from stopcheck.spec.terms import JUDGED


class Received(NamedTuple):
    check: Check
    text: str


class StopReport(NamedTuple):
    stop: str
    situations: dict[str, list[Received]]  # one for each outcome
    faults: list[tuple[str, str]]  # what goes wrong, and what to do


def by_stop(route: Route, stop_cases: Sequence[StopCase]) -> Iterator[StopReport]:
    by_name = {each.case.name: each for each in stop_cases}
    grouped: dict[str, dict[str, list[Check]]] = defaultdict(lambda: defaultdict(list))
    for check in route.checks:
        made = by_name[check.cell.case]
        grouped[made.stop][made.situation].append(check)
    for stop, situations in grouped.items():
        cases = {check.cell.case for checks in situations.values() for check in checks}
        faults = [fault for fault in route.faults.every if fault.cause.cases & cases]
        yield StopReport(
            stop,
            {name: _outcomes(checks) for name, checks in situations.items()},
            [(_what_goes_wrong(stop, fault), fault.advice) for fault in faults],
        )


def _what_goes_wrong(stop: str, fault: Fault) -> str:
    return f"{quoted(stop)}: {uncapitalised(fault.sentence)} ({fault.finding})."


def _outcomes(checks: Sequence[Check]) -> list[Received]:
    """Of many splits with the same outcome, the last stands for all."""
    alike: dict[object, list[Check]] = defaultdict(list)
    for check in checks:
        alike[check.cell.signature].append(check)
    return [Received(its[-1], _received(its)) for its in alike.values()]


def _received(alike: Sequence[Check]) -> str:
    cell = alike[-1].cell
    if cell.verdict not in JUDGED or cell.got.text is None:
        return f"{cell.verdict}: {shortened(cell.reason, 120)}"
    notes = [labels.only_mode(check.cell for check in alike), alike[-1].word]
    if cell.got.text not in cell.wanted.texts:
        notes.append(f"wanted {quoted(cell.wanted.texts[0])}")
    text = quoted(shortened(cell.got.text, 60))
    return f"{text}  ({', '.join(filter(None, notes))})" if any(notes) else text
