"""What a caller can do about a fault. A remedy counts only if it works in every failing cell."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from stopcheck import client
from stopcheck.results.causes import Cause
from stopcheck.results.cell import Cell, Trial
from stopcheck.spec.findings import Trait, finding, named
from stopcheck.spec.terms import JUDGED, Mode, RemedyName
from stopcheck.spec.variations import MODE_CODES


class Failure(NamedTuple):
    cause: Cause
    cell: Cell
    other_mode: Cell | None  # the same case
    usual: Collection[str]  # the findings that the backend has in this cell's mode

    @property
    def stops(self) -> list[str]:
        return [*filter(None, self.cell.asked.stops)]

    @property
    def is_of_text(self) -> bool:
        return self.cause.severity == "text"

    def has(self, trait: Trait) -> bool:
        return self.cause.finding in named(trait)

    @property
    def trial(self) -> Trial:
        return self.cell.diagnosis.trial(self.cause.finding)

    @property
    def cut_by_caller(self) -> str | None:
        """What a caller gets who sends no stop, and cuts the reply. None if that has the fault."""
        unstopped = self.cell.written.control_text
        if unstopped is None or self.trial.without_stops or not self.stops:
            return None
        return client.strip_stop(unstopped, self.stops)

    def is_right(self, text: str) -> bool:
        """A backend may leave out a first space or a special token, as it does without stops."""
        return text in self.cell.wanted.texts or text == self.cut_by_caller


class Remedy(NamedTuple):
    advice: str
    works: Callable[[Failure], bool]


def _cleared_without(code: str) -> Callable[[Failure], bool]:
    return lambda it: code in it.trial.cleared


def _clean_when(mode: Mode) -> Callable[[Failure], bool]:
    def works(it: Failure) -> bool:
        other = it.other_mode
        if other is None:
            return MODE_CODES[_other(mode)] in it.trial.cleared
        if other.mode != mode or other.verdict not in JUDGED:
            return False
        remains = {*other.findings} & {*it.cause.findings}
        return not (remains or any(_is_a_loss(name, it) for name in other.findings))

    return works


def _is_a_loss(name: str, it: Failure) -> bool:
    """Whether a finding in the other mode would leave the caller no better off."""
    severity = finding(name).severity
    has_it_anyway = name in it.cell.findings or (severity == "finish" and name in it.usual)
    return severity != "wire" and not has_it_anyway


def _stripped(it: Failure) -> bool:
    got = it.cell.got
    if not (it.is_of_text and it.stops) or got.text is None or it.is_right(got.text):
        return False
    is_finish_spoiled = any(
        name in it.cell.findings for name in named(Trait.OF_FINISH).intersection(it.cause.findings)
    )
    text = client.strip_stop(got.text, it.stops, matched=got.named_stop)
    return it.is_right(text) and not is_finish_spoiled


def _filtered_by_caller(it: Failure) -> bool:
    text = it.cut_by_caller
    if text is None or it.trial.without_stops is None:
        return False
    return text.lstrip() in (wanted.lstrip() for wanted in it.cell.wanted.texts)


def _named_in_reply(it: Failure) -> bool:
    has_match = it.cell.written.match or [*it.cell.wanted.finishes] == ["stop_sequence"]
    return it.has(Trait.OF_FINISH) and bool(has_match and it.cell.got.named_stop)


def _shown_in_text(it: Failure) -> bool:
    ended_at_stop = [*it.cell.wanted.finishes] == ["stop_sequence"]
    text = it.cell.got.text or ""
    return it.has(Trait.OF_FINISH) and ended_at_stop and any(stop in text for stop in it.stops)


def _null_is_right(it: Failure) -> bool:
    is_absent = it.has(Trait.OF_NAMED_STOP) and it.has(Trait.ABSENCE)
    return is_absent and "stop_sequence" not in it.cell.wanted.finishes


# The one that costs a caller least comes first.
REMEDIES: dict[RemedyName, Remedy] = {
    "list": Remedy("Send the stop as a list.", _cleared_without("bare-string")),
    "named-stop": Remedy(
        "Read the field that names the stop, in place of the finish reason.", _named_in_reply
    ),
    "stop-in-text": Remedy(
        "Look for the stop in the text, in place of the finish reason.", _shown_in_text
    ),
    "as-null": Remedy("Treat the missing field as null.", _null_is_right),
    "finish": Remedy(
        "End the stream at its finish reason, and do not wait for the terminator.",
        lambda it: it.has(Trait.OF_TERMINATOR) and it.cell.got.finish is not None,
    ),
    "strip-stop": Remedy("Pass the text through stopcheck.client.strip_stop.", _stripped),
    "unstreamed": Remedy("Ask without streaming.", _clean_when("whole")),
    "streamed": Remedy("Stream the reply.", _clean_when("stream")),
    "one-choice": Remedy("Ask for one choice.", _cleared_without("several-choices")),
    "own-stops": Remedy(
        "Send no stop, and cut the answer yourself with stopcheck.client.StopFilter.",
        _filtered_by_caller,
    ),
}


def working(cause: Cause, cells: Collection[Cell]) -> Iterator[RemedyName]:
    """The names of the remedies. `cells` are all of the columns that have the cause."""
    cases = cause.cases
    by_place = {(it.column, it.case, it.mode): it for it in cells if it.case in cases}
    usual = defaultdict[tuple[str, Mode], set[str]](set)
    for it in (cell for cell in cells if cell.findings):
        usual[it.column, it.mode].update(it.findings)
    failures = [
        Failure(
            cause,
            it,
            by_place.get((it.column, it.case, _other(it.mode))),
            usual[it.column, it.mode],
        )
        for it in cause.showing
    ]
    return (name for name, remedy in REMEDIES.items() if all(map(remedy.works, failures)))


def split_by_need_of_a_stop(cause: Cause) -> tuple[Cause, Cause] | None:
    """The part of a cause that needs a stop, and the part that needs none, if it has both."""
    needing: list[Cell] = []
    others: list[Cell] = []
    for cell in cause.showing:
        (others if cell.diagnosis.trial(cause.finding).without_stops else needing).append(cell)
    if not (needing and others):
        return None
    return replace(cause, cells=needing), replace(cause, cells=others)


def _other(mode: Mode) -> Mode:
    return "whole" if mode == "stream" else "stream"
