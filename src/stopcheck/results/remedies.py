"""What a caller can do about a fault. A remedy counts only if it works in every failing cell."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from stopcheck import client
from stopcheck.results.causes import Cause
from stopcheck.results.cell import Cell
from stopcheck.spec.findings import Trait, finding, named
from stopcheck.spec.terms import JUDGED, Mode, RemedyName


class Failure(NamedTuple):
    cause: Cause
    cell: Cell
    other_mode: Cell | None  # the same case

    @property
    def stops(self) -> list[str]:
        return [*filter(None, self.cell.asked.stops)]

    @property
    def is_of_text(self) -> bool:
        return self.cause.severity == "text"

    def has(self, trait: Trait) -> bool:
        return self.cause.finding in named(trait)

    def is_right(self, text: str) -> bool:
        return text in self.cell.wanted.texts


class Remedy(NamedTuple):
    advice: str
    works: Callable[[Failure], bool]


def _cleared_without(code: str) -> Callable[[Failure], bool]:
    return lambda it: code in it.cell.diagnosis.trial(it.cause.finding).cleared


def _clean_when(mode: Mode) -> Callable[[Failure], bool]:
    def works(it: Failure) -> bool:
        other = it.other_mode
        if other is None or other.mode != mode or other.verdict not in JUDGED:
            return False
        # Another fault of the text or the finish would leave the caller no better off.
        others = [name for name in other.findings if name not in it.cell.findings]
        harms = any(finding(name).severity != "wire" for name in others)
        return not (harms or {*other.findings} & {*it.cause.findings})

    return works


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
    """The control is the reply that a caller gets who sends no stop."""
    unstopped = it.cell.written.control_text
    needs_no_stop = it.cell.diagnosis.trial(it.cause.finding).without_stops
    if unstopped is None or needs_no_stop is not False or not it.stops:
        return False
    return it.is_right(client.strip_stop(unstopped, it.stops))


def _named_in_reply(it: Failure) -> bool:
    ended_at_stop = [*it.cell.wanted.finishes] == ["stop_sequence"]
    return it.has(Trait.OF_FINISH) and ended_at_stop and bool(it.cell.got.named_stop)


def _null_is_right(it: Failure) -> bool:
    is_absent = it.has(Trait.OF_NAMED_STOP) and it.has(Trait.ABSENCE)
    return is_absent and "stop_sequence" not in it.cell.wanted.finishes


# The one that costs a caller least comes first.
REMEDIES: dict[RemedyName, Remedy] = {
    "list": Remedy("Send the stop as a list.", _cleared_without("bare-string")),
    "named-stop": Remedy(
        "Read the field that names the stop, in place of the finish reason.", _named_in_reply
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


def working(cause: Cause, cells: Iterable[Cell]) -> Iterator[RemedyName]:
    """The names of the remedies. `cells` are all of the columns that have the cause."""
    cases = cause.cases
    by_place = {(it.column, it.case, it.mode): it for it in cells if it.case in cases}
    failures = [
        Failure(cause, it, by_place.get((it.column, it.case, _other(it.mode))))
        for it in cause.cells
        if cause.finding in it.findings
    ]
    return (name for name, remedy in REMEDIES.items() if all(map(remedy.works, failures)))


def _other(mode: Mode) -> Mode:
    return "whole" if mode == "stream" else "stream"
