"""What a user's parser would receive, stop by stop."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from stopcheck.base.visible import quoted, quoted_list, shortened
from stopcheck.base.wording import uncapitalised
from stopcheck.render.report import labels
from stopcheck.render.report.checks import Check
from stopcheck.render.report.faults import Fault
from stopcheck.render.report.routes import Route
from stopcheck.results.cell import Cell
from stopcheck.spec.own_stops import StopCase
from stopcheck.spec.questions import STOP_IN_FORMAT
from stopcheck.spec.reasons import Why
from stopcheck.spec.terms import JUDGED

_UNTOLD = {Why.REASONING_UNTOLD: "reasoning", Why.CALLS_UNTOLD: "tool calls"}


class Received(NamedTuple):
    check: Check
    text: str


class StopReport(NamedTuple):
    stop: str
    situations: dict[str, list[Received]]  # one for each outcome
    faults: list[tuple[str, str]]  # what goes wrong, and what to do
    is_unsafe: bool  # it fired in what the model's format writes
    is_in_doubt: bool  # the format writes it, and what the backend does then was not judged


def by_stop(route: Route, stop_cases: Sequence[StopCase]) -> Iterator[StopReport]:
    by_name = {each.case.name: each for each in stop_cases}
    grouped: dict[str, dict[str, list[Check]]] = defaultdict(lambda: defaultdict(list))
    for check in route.checks:
        made = by_name[check.cell.case]
        grouped[made.stop][made.situation].append(check)
    for stop, situations in grouped.items():
        cells = [check.cell for checks in situations.values() for check in checks]
        cases = {cell.case for cell in cells}
        faults = [fault for fault in route.faults.every if fault.cause.cases & cases]
        yield StopReport(
            stop,
            {name: _outcomes(checks) for name, checks in situations.items()},
            [
                (_what_goes_wrong(stop, fault), f"Workaround: {fault.workaround}")
                for fault in faults
            ],
            any(_fired_in_format(cell) for cell in cells),
            any(_is_open(cell, by_name[cell.case]) for cell in cells),
        )


def _fired_in_format(cell: Cell) -> bool:
    """Where the cell had only that stop to blame."""
    is_alone = len(cell.asked.stops) == 1
    return is_alone and cell.answers.get(STOP_IN_FORMAT.id) in STOP_IN_FORMAT.hazards


def _is_open(cell: Cell, made: StopCase) -> bool:
    is_on_format = made.case.question is STOP_IN_FORMAT
    is_unjudged = cell.verdict not in (*JUDGED, "skipped")
    return is_on_format and (is_unjudged or cell.reason_code == Why.FORMAT_NOT_PARSED)


def on_the_format(route: Route, reports: Sequence[StopReport]) -> str:
    """Empty unless a twin was tried."""
    if not route.column.like:
        return ""
    where = f"on {route.column.provider or route.id} with a model like {route.column.like}"
    verdict = f"No stop was seen to fire in the text of the format, {where}."
    if unsafe := [report.stop for report in reports if report.is_unsafe]:
        verdict = f"Unsafe {where}, as the model's own format sets them off: {quoted_list(unsafe)}."
    if doubtful := [it.stop for it in reports if it.is_in_doubt and not it.is_unsafe]:
        verdict += (
            f" The format does write {quoted_list(doubtful)}, which could not be judged here."
        )
    reasons = {check.cell.reason_code for check in route.checks}
    if untold := [part for why, part in _UNTOLD.items() if why.value in reasons]:
        verdict += (
            f" Not tried, since its chat template does not show them: {' and '.join(untold)}."
        )
    return verdict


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
    if cell.got.arguments is not None:
        text = f"a call with {quoted(shortened(cell.got.arguments, 50))}"
    elif "tool_call" in cell.wanted.finishes:
        text += ", and no call"
    return f"{text}  ({', '.join(filter(None, notes))})" if any(notes) else text
