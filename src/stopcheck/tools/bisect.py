"""Finding the two neighbouring versions between which a behaviour changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from stopcheck.base.wording import counted, suggestion
from stopcheck.config.providers import Provider
from stopcheck.errors import StopcheckError
from stopcheck.launch import packages
from stopcheck.launch.version import label
from stopcheck.results.cell import Cell, settled
from stopcheck.results.comparison import compare
from stopcheck.results.model import Column, Results
from stopcheck.results.side import Side
from stopcheck.results.survey import shows, traced
from stopcheck.run import live, target
from stopcheck.run.runner import Selection, prepare
from stopcheck.spec.cases import Case
from stopcheck.spec.findings import FINDINGS
from stopcheck.spec.terms import cell_key

# When this many builds in a row do not start, the cause is probably the machine or the provider.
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


class NoAnswerError(Exception):
    """The search ended without two neighbouring versions, and the message says why."""


class NoChangeError(NoAnswerError):
    def __str__(self) -> str:
        return f"There is no change to find: the two ends {self.args[0]}."


@dataclass
class Launcher:
    """Measures the builds of one provider, within one cap on requests for all of them."""

    name: str
    overrides: target.Overrides
    selection: Selection
    max_requests: int | None
    max_resamples: int | None
    requests: int = 0

    def search(self, old: str, new: str, finding: str | None) -> tuple["Search", Provider]:
        """Checks what was asked for, and launches nothing yet."""
        if not (finding or self.selection):
            raise StopcheckError("Say what to look for, with --finding NAME or -k TEXT.")
        if finding and finding not in FINDINGS:
            raise StopcheckError(f"There is no finding {finding}. {suggestion(finding, FINDINGS)}")
        given = self.overrides
        if given.column or given.url or given.binary or "@" in self.name:
            raise StopcheckError(
                "bisect fetches, starts and names each build itself. "
                "Leave out @VERSION, --url, --binary and --as."
            )
        run = prepare([f"{self.name}@{new}"], given, self.selection)
        sources = target.sources_of(run.workspace, self.name)
        versions = packages.between(sources, old, new, run.targets[0].keys)
        return Search(versions, run.cases, finding, self.measure), run.targets[0].provider

    def measure(self, version: str, cases: Sequence[Case]) -> Results:
        left = None if self.max_requests is None else self.max_requests - self.requests
        if left != 0:
            run = prepare([f"{self.name}@{version}"], self.overrides, self.selection)
            run.cases = list(cases)
            tasks = run.tasks(causes=False, max_requests=left, max_resamples=self.max_resamples)
            done = live.measure(tasks)
            if done.interrupted:
                raise KeyboardInterrupt
            self.requests += done.results.columns[0].requests
            # A build that the cap cut short could seem to lack a finding that it has.
            unsettled = any(c.verdict in ("error", "inconclusive") for c in done.results.cells)
            if not (unsettled and self.requests == self.max_requests):
                return done.results
        raise NoAnswerError(
            f"The cap of {counted(self.requests, 'request')} ended the search at {version}. "
            "Raise it with --max-requests, or narrow the range."
        )


@dataclass
class Search:
    """`measure` launches one version, and `report` is called with what each launch showed."""

    versions: list[str]  # oldest first
    cases: Sequence[Case]
    finding: str | None
    measure: Callable[[str, Sequence[Case]], Results]
    report: Callable[[Probe, str], None] = lambda probe, outcome: None
    probes: dict[str, Probe] = field(default_factory=dict)
    ends: tuple[Probe, Probe] = field(init=False)

    def run(self) -> tuple[Probe, Probe]:
        """The last build that behaves as the oldest does, and the first that does not."""
        left = list(self.versions)
        new = self._end(left, -1, self.cases)
        old = self._end(left, 0, self._cases_showing(new) or self.cases)
        self.ends = old, new
        keys = self._cells_that_differ(old, new)
        cases = [c for c in self.cases if any(cell_key(c.name, mode) in keys for mode in c.modes)]
        while left:
            middle = len(left) // 2
            probe = self._probe(left[middle], cases)
            like_old = None if probe.problem else self._is_like(old, probe, keys)
            if like_old is None:
                self._pass_over(probe)
                del left[middle]
                continue
            self.report(probe, self._outcome(probe, like_old))
            if like_old:
                old = probe
                left = left[middle + 1 :]
            else:
                new = probe
                left = left[:middle]
        return old, new

    def results(self, before: Probe, after: Probe, provider: Provider) -> Results:
        """The two neighbours, with what every launch showed, for a bug report to quote."""
        tried = {label(provider, v): self.probes[v] for v in self.versions if v in self.probes}
        builds = traced(
            {name: probe.cells for name, probe in tried.items()},
            {name: probe.problem for name, probe in tried.items() if probe.problem},
        )
        builds.versions = [label(provider, version) for version in self.versions]
        before.column.builds = after.column.builds = builds
        return Results(
            columns=[before.column, after.column],
            cells=before.cells + after.cells,
            cases=before.results.cases | after.results.cases,
        )

    def _probe(self, version: str, cases: Sequence[Case]) -> Probe:
        self.probes[version] = Probe(version, self.measure(version, cases))
        return self.probes[version]

    def _pass_over(self, probe: Probe) -> None:
        why = probe.problem or "the cases were not judged, or another fault is in the way"
        self.report(probe, f"passed over: {why}")

    def _end(self, left: list[str], index: int, cases: Sequence[Case]) -> Probe:
        """The outermost build at one end that can be measured."""
        for _ in range(min(len(left), MOST_BROKEN_AT_AN_END)):
            probe = self._probe(left.pop(index), cases)
            if not probe.problem and not (
                self.finding and shows(probe.cells, self.finding) is None
            ):
                self.report(probe, self._outcome(probe, None))
                return probe
            self._pass_over(probe)
        raise StopcheckError(
            f"No build at the {'new' if index else 'old'} end of the range could be measured."
        )

    def _cases_showing(self, probe: Probe) -> list[Case]:
        names = {cell.case for cell in probe.cells if self.finding in cell.findings}
        return [case for case in self.cases if case.name in names]

    def _cells_that_differ(self, old: Probe, new: Probe) -> set[str]:
        """The cells in which the ends differ. Only their cases need to run in between."""
        if self.finding is None:
            if keys := differing(old, new):
                return keys
            raise NoChangeError("give the same results on these cases")
        keys = {cell.key for cell in old.cells + new.cells if self.finding in cell.findings}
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
    return compare(Side(old.column, old.cells), Side(new.column, new.cells)).changed_keys


def _among(probe: Probe, keys: set[str]) -> list[Cell]:
    return [cell for cell in probe.cells if cell.key in keys]
