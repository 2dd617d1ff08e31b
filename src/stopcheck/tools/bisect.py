"""Finding the two neighbouring versions between which a behaviour changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from stopcheck.errors import StopcheckError
from stopcheck.results.model import Cell, Column, Results, settled
from stopcheck.results.survey import shows
from stopcheck.spec.cases import Case

# When this many builds in a row do not start, the cause is hardly in the builds.
MOST_BROKEN_AT_AN_END = 4


class Probe(NamedTuple):
    """One build, measured."""

    version: str
    results: Results

    @property
    def column(self) -> Column:
        return self.results.columns[0]

    @property
    def cells(self) -> list[Cell]:
        return self.results.cells

    @property
    def problem(self) -> str | None:
        """Why nothing is known of this build."""
        rating = self.column.rating
        if rating and rating.status == "broken":
            return rating.summary
        if settled(self.cells):
            return None
        return next((c.reason for c in self.cells if c.verdict != "skipped"), "no case runs on it")


class NoChangeError(Exception):
    """The two ends give nothing to look for."""


@dataclass
class Search:
    """`measure` launches one version, and `tell` hears what each launch showed."""

    versions: list[str]  # oldest first
    cases: Sequence[Case]
    finding: str | None
    measure: Callable[[str, Sequence[Case]], Results]
    tell: Callable[[Probe, str], None] = lambda probe, outcome: None
    probes: dict[str, Probe] = field(default_factory=dict)
    passed_over: list[Probe] = field(default_factory=list)
    ends: tuple[Probe, Probe] = field(init=False)

    def run(self) -> tuple[Probe, Probe]:
        """The last build that behaves as the oldest does, and the first that does not."""
        left = list(self.versions)
        new = self._end(left, -1, self.cases)
        old = self._end(left, 0, self._cases_showing([new]) or self.cases)
        self.ends = old, new
        keys = self._telling_cells(old, new)
        cases = [c for c in self.cases if any(f"{c.name} {mode}" in keys for mode in c.modes)]
        while left:
            middle = len(left) // 2
            probe = self._probe(left[middle], cases)
            like_old = None if probe.problem else self._is_like(old, probe, keys)
            if like_old is None:
                self._pass_over(probe)
                del left[middle]
                continue
            self.tell(probe, self._outcome(probe, like_old))
            if like_old:
                old, left = probe, left[middle + 1 :]
            else:
                new, left = probe, left[:middle]
        return old, new

    def _probe(self, version: str, cases: Sequence[Case]) -> Probe:
        self.probes[version] = Probe(version, self.measure(version, cases))
        return self.probes[version]

    def _pass_over(self, probe: Probe) -> None:
        self.passed_over.append(probe)
        why = probe.problem or "the cases were not judged, or another fault is in the way"
        self.tell(probe, f"passed over: {why}")

    def _end(self, left: list[str], index: int, cases: Sequence[Case]) -> Probe:
        """The outermost build at one end that can be measured."""
        for _ in range(min(len(left), MOST_BROKEN_AT_AN_END)):
            probe = self._probe(left.pop(index), cases)
            if not probe.problem and not (
                self.finding and shows(probe.cells, self.finding) is None
            ):
                self.tell(probe, self._outcome(probe, None))
                return probe
            self._pass_over(probe)
        raise StopcheckError(
            f"No build at the {'new' if index else 'old'} end of the range could be measured."
        )

    def _cases_showing(self, probes: Sequence[Probe]) -> list[Case]:
        names = {cell.case for cell in self._cells_showing(probes)}
        return [case for case in self.cases if case.name in names]

    def _cells_showing(self, probes: Sequence[Probe]) -> list[Cell]:
        return [cell for probe in probes for cell in probe.cells if self.finding in cell.findings]

    def _telling_cells(self, old: Probe, new: Probe) -> set[str]:
        """The cells in which the ends differ. Only their cases need to run in between."""
        if self.finding is None:
            if keys := differing(old, new):
                return keys
            raise NoChangeError("give the same results on these cases")
        keys = {cell.key for cell in self._cells_showing([old, new])}
        states = {shows(_among(probe, keys), self.finding) for probe in (old, new)}
        if states == {True, False}:
            return keys
        if keys and None in states:
            raise NoChangeError(f"cannot be compared, as only one could show {self.finding}")
        raise NoChangeError(f"both {'have' if keys else 'lack'} {self.finding}")

    def _is_like(self, old: Probe, probe: Probe, keys: set[str]) -> bool | None:
        if self.finding:
            state = shows(_among(probe, keys), self.finding)
            return None if state is None else state == shows(_among(old, keys), self.finding)
        if differing(old, probe) & keys:
            return False
        # A cell without a verdict may be the very one that changed.
        return True if len(settled(_among(probe, keys))) == len(keys) else None

    def _outcome(self, probe: Probe, like_old: bool | None) -> str:
        if self.finding:
            return f"{'has' if shows(probe.cells, self.finding) else 'lacks'} {self.finding}"
        return {None: "measured", True: "as the old end", False: "changed"}[like_old]


def differing(old: Probe, new: Probe) -> set[str]:
    before = {cell.key: cell.signature for cell in settled(old.cells)}
    return {c.key for c in settled(new.cells) if before.get(c.key, c.signature) != c.signature}


def _among(probe: Probe, keys: set[str]) -> list[Cell]:
    return [cell for cell in probe.cells if cell.key in keys]
