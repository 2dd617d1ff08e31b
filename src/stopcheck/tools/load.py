"""Many requests at once, each with a stop of its own, to see whether an engine mixes them up."""

import random
import string
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from stopcheck.config.workspace import Workspace
from stopcheck.errors import StopcheckError
from stopcheck.results.cell import Cell
from stopcheck.results.model import Results
from stopcheck.results.ordering import by_finding
from stopcheck.results.rate import rate
from stopcheck.run import target
from stopcheck.run.target import Overrides, Target
from stopcheck.run.task import Measuring, Task
from stopcheck.spec.case_format import Spec
from stopcheck.spec.cases import Case
from stopcheck.spec.script import MOST_PIECES
from stopcheck.spec.terms import JUDGED, MODES
from stopcheck.transport.limits import Allowance

SUITE = "load"
_USUAL_CONCURRENCY = 16
# Every build of the scripted model has these pieces.
_WORDS = ("ab ", "ba ", "cab", " ca", "bc", "aa\n")
_OPENER = "#"
_STOPS_IN_A_TEXT = (MOST_PIECES - 1) // 3
_TEXTS_AT_A_TIME = 2
_MOST_SENT_AGAIN = 8
_STRAY_SHARE = 0.02  # of requests, which any network may break


def cases(how_many: int, seed: int) -> list[Case]:
    """Each is one request. Its text holds the other requests' stops too, before and after its own.

    All stops begin alike, so every request holds text back at each of them. Requests share a few
    texts, and so their controls, which leaves nearly all of the load to requests with stops.
    """
    numbered = enumerate(islice(_requests(random.Random(seed)), how_many), 1)
    about = "Under load, a request ends at its own stop and at no other request's."
    return [
        Case(SUITE, Spec.model_validate({"id": f"request-{number}", "about": about, **fields}))
        for number, fields in numbered
    ]


def _requests(chance: random.Random) -> Iterator[dict[str, object]]:
    letters = string.ascii_uppercase[:_STOPS_IN_A_TEXT]
    while True:
        batch: list[dict[str, object]] = []
        for _ in range(_TEXTS_AT_A_TIME):
            order = chance.sample(letters, len(letters))
            emits = [p for letter in order for p in (chance.choice(_WORDS), _OPENER, letter)]
            batch += (
                {"emits": [*emits, "ab"], "stop": [_OPENER + letter], "echo": True, "modes": [mode]}
                for letter in letters
                for mode in MODES
            )
        yield from chance.sample(batch, len(batch))


class SentAlone(NamedTuple):
    """What became of a finding's requests when they were sent again one at a time."""

    judged: int
    failed: int


def target_for(name: str | None, overrides: Overrides) -> Target:
    """Refuses a backend that would get one request at a time, where a pass would mean nothing."""
    if overrides.per_url:
        raise StopcheckError("load takes one --url.")
    if not (name or overrides.url):
        raise StopcheckError("Name the provider to load, or give --url.")
    if overrides.concurrency is None:
        overrides = replace(overrides, concurrency=_USUAL_CONCURRENCY)
    (chosen,) = target.resolve(Workspace(), [name] if name else [], overrides)
    provider = chosen.provider
    if not provider.speaks.concurrent:
        raise StopcheckError("An adapter serves one request at a time, so it cannot be loaded.")
    if provider.requests_per_minute:
        raise StopcheckError(
            "This provider's requests_per_minute would send the requests one after another. "
            "To load it all the same, extend it in a file with `requests_per_minute: null`."
        )
    if provider.concurrency < 2:
        raise StopcheckError("A load needs a --concurrency of 2 or more.")
    return chosen


class Load:
    """The requests at once, and then some of those that failed, one at a time."""

    def __init__(self, sent: Sequence[Case]) -> None:
        self._sent = sent
        self._crashes = 0
        self._requests = 0
        self.sent_alone: dict[str, SentAlone] = {}  # by finding

    def task(self, chosen: Target, max_requests: int | None, max_resamples: int | None) -> Task:
        cap = Allowance(max_requests)

        def then(measuring: Measuring) -> None:
            self._crashes = measuring.crashes
            self._requests = cap.used
            for name, showing in by_finding(measuring.cells()).items():
                self.sent_alone[name] = self._send_alone(measuring, name, showing)

        return Task(chosen, self._sent, cap, max_resamples, then, causes=False)

    def _send_alone(self, measuring: Measuring, found: str, showing: Sequence[Cell]) -> SentAlone:
        by_name = {case.name: case for case in self._sent}
        again = [by_name[cell.case] for cell in showing[:_MOST_SENT_AGAIN]]
        cells = [cell for case in again for cell in measuring.aside(case) if cell.verdict in JUDGED]
        return SentAlone(len(cells), sum(found in cell.findings for cell in cells))

    def rate_strictly(self, results: Results) -> None:
        """Under load, a request that is lost may be the very fault, and a retry would hide it."""
        if not results.exit_code:
            results.columns[0].rating = rate(results.cells, None, doubt=self._doubt(results.cells))

    def _doubt(self, cells: Sequence[Cell]) -> str | None:
        if lost := [cell for cell in cells if cell.is_lost]:
            first = lost[0].reason
            return f"{len(lost)} of {len(cells)} requests have no verdict. The first: {first}"
        if self._crashes > _STRAY_SHARE * self._requests:
            return f"{self._crashes} of {self._requests} replies broke off or were server errors"
        return None
