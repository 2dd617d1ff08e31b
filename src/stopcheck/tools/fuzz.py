"""Generated scripts against a real engine, each distinct finding shrunk to a case."""

import tempfile
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

import hypothesis
from hypothesis import strategies as st
from hypothesis.configuration import set_hypothesis_home_dir

from stopcheck.base.wording import counted
from stopcheck.config.workspace import Workspace
from stopcheck.errors import StopcheckError
from stopcheck.results.baseline import known_findings
from stopcheck.results.cell import Cell
from stopcheck.results.model import Column, Results
from stopcheck.results.rating import Rating
from stopcheck.run import target
from stopcheck.run.live import measure
from stopcheck.run.target import Overrides, Target
from stopcheck.run.task import Measuring, Task
from stopcheck.sampling.plan import model_of
from stopcheck.spec.findings import sentence
from stopcheck.spec.script import Piece
from stopcheck.spec.terms import JUDGED
from stopcheck.tools.fuzz_examples import WIDE_PROBE, Example, examples
from stopcheck.transport.limits import Allowance

# Examples that shrinking one finding may run, on top of the budget.
MOST_SHRINKS = 300
# Scripts that showed nothing and still go into the results, to show what was tried.
MOST_CLEAN = 25
_NO_WIDE_TOKENS = (
    "The served model did not write the tokens for characters of several bytes, so those came "
    "a byte at a time. Build it again with `stopcheck model`."
)


@dataclass
class Found:
    finding: str
    example: Example
    cells: list[Cell]

    def as_case(self) -> dict[str, Any]:
        rule = self.example.case().expectation
        finish = {"finish": rule.finishes[0]} if len(rule.finishes) == 1 else {}
        about = f"It must not happen that {sentence(self.finding).lower()}."
        by_rule = {"text": rule.text, **finish}
        return self.example.case(self.finding, about=about, by_rule=by_rule).definition


class Outcome(NamedTuple):
    results: Results
    found: list[Found]
    known: Collection[str]  # the findings that the baseline accepts
    interrupted: bool


def target_for(name: str | None, overrides: Overrides, baseline: Path | None) -> Target:
    if overrides.per_url:
        raise StopcheckError("fuzz takes one --url.")
    if not (name or overrides.url):
        raise StopcheckError("Name the provider to fuzz, or give --url.")
    if overrides.url and overrides.scripted is None:
        overrides = replace(overrides, scripted=True)
    workspace = Workspace()
    (chosen,) = target.resolve(workspace, [name] if name else [], overrides)
    if not chosen.provider.scripted:
        raise StopcheckError(f"Fuzzing needs the scripted model, which {chosen.column} is not.")
    target.attach_baselines([chosen], workspace, baseline)
    return chosen


def run(
    chosen: Target,
    seed: int,
    budget: int,
    max_requests: int | None,
    max_resamples: int | None,
    on_script: Callable[[int], None],
) -> Outcome:
    """`on_script` hears how many scripts have been tried."""
    real_pieces = model_of(chosen.provider).lexicon.real_pieces()
    campaign = Campaign(seed, budget, real_pieces, on_script)
    cap = Allowance(max_requests)
    resamples = budget * 100 if max_resamples is None else max_resamples
    task = Task(chosen, [], cap, resamples, then=campaign.run, causes=False)
    with tempfile.TemporaryDirectory() as home:
        set_hypothesis_home_dir(home)
        done = measure([task])
    known = known_findings(chosen.baseline)
    results = campaign.results(done.results.columns[0], known)
    return Outcome(results, [*campaign.found.values()], known, done.interrupted)


@dataclass
class Campaign:
    """Tries scripts, and keeps the smallest that shows each finding."""

    seed: int
    budget: int
    real_pieces: Sequence[Piece]
    on_script: Callable[[int], None]
    found: dict[str, Found] = field(default_factory=dict)
    tried: int = 0
    judged: int = 0
    clean: dict[Example, list[Cell]] = field(default_factory=dict)
    halted: str | None = None
    has_wide_tokens: bool = True
    # Hypothesis needs the same answer whenever it repeats an example.
    _failing_cells: dict[Example, list[Cell]] = field(default_factory=dict)

    def run(self, measuring: Measuring) -> None:
        probe = measuring.aside(WIDE_PROBE.case())
        if not measuring.halted:
            self.has_wide_tokens = any(cell.verdict in JUDGED for cell in probe)
        scripts = examples(self.seed, self.real_pieces, wide_tokens=self.has_wide_tokens)
        while self.tried < self.budget and not measuring.halted:
            before = (self.tried, len(self.found))
            self._search(measuring, scripts)
            if (self.tried, len(self.found)) == before:
                break
        self.halted = measuring.halted

    def results(self, column: Column, known: Collection[str]) -> Results:
        """The shrunk cases and the first scripts that showed nothing. `known` findings pass."""
        if not self.has_wide_tokens:
            column.notes.append(_NO_WIDE_TOKENS)
        if self.halted:
            column.notes.append(f"Stopped early: {self.halted}")
        suite = f"fuzz-{column.id}"
        if not (column.rating and column.rating.status == "broken"):
            column.rating = self._rating(suite, known)
        shown = [(found.as_case(), found.cells) for found in self.found.values()]
        for number, (example, cells) in enumerate(self.clean.items(), 1):
            shown.append((example.case(f"script-{number}").definition, cells))
        results = Results(columns=[column])
        for definition, cells in shown:
            name = f"{suite}/{definition['id']}"
            results.cases[name] = definition
            results.cells += [replace(cell, case=name) for cell in cells]
        return results

    def _rating(self, suite: str, known: Collection[str]) -> Rating:
        new = self.found.keys() - known
        rating = Rating(
            summary=f"{counted(self.tried, 'script')} tried, {self.judged} judged: "
            f"{counted(len(self.found), 'finding')}, {len(new)} new",
            failures={f"{suite}/{n} {cell.mode}": n for n in new for cell in self.found[n].cells},
        )
        if new:
            rating.status = "failed"
        elif self.halted or not self.tried or self.judged * 5 < self.tried * 4:
            rating.status = "unmeasured"
        return rating

    def _failures(self, measuring: Measuring, example: Example, *, counts: bool) -> list[Cell]:
        if example not in self._failing_cells:
            cells = measuring.aside(example.case())
            self._failing_cells[example] = [cell for cell in cells if cell.findings]
            if counts:
                self._count(example, cells)
        return self._failing_cells[example]

    def _count(self, example: Example, cells: list[Cell]) -> None:
        self.tried += 1
        if any(cell.verdict in JUDGED for cell in cells):
            self.judged += 1
        if not self._failing_cells[example] and len(self.clean) < MOST_CLEAN:
            self.clean[example] = cells
        self.on_script(self.tried)

    def _search(self, measuring: Measuring, scripts: st.SearchStrategy[Example]) -> None:
        """Run until the budget is spent, or one new finding is found and shrunk."""
        shrinking: Found | None = None
        shrink_until = 0

        def is_spent() -> bool:
            if shrinking:
                return len(self._failing_cells) >= shrink_until
            return self.tried >= self.budget

        @hypothesis.seed(self.seed + len(self._failing_cells))
        @hypothesis.settings(
            max_examples=2 * (self.budget - self.tried) + 20,
            database=None,
            deadline=None,
            phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
            suppress_health_check=list(hypothesis.HealthCheck),
            report_multiple_bugs=False,
            verbosity=hypothesis.Verbosity.quiet,
        )
        @hypothesis.given(scripts)
        def nothing_new_is_wrong(example: Example) -> None:
            nonlocal shrinking, shrink_until
            if example not in self._failing_cells and (is_spent() or measuring.halted):
                raise _OutOfBudget
            cells = self._failures(measuring, example, counts=shrinking is None)
            if shrinking is None:
                new = (f for cell in cells for f in cell.findings if f not in self.found)
                if (finding := next(new, None)) is None:
                    return
                shrinking = self.found[finding] = Found(finding, example, cells)
                shrink_until = len(self._failing_cells) + MOST_SHRINKS
            if showing := [cell for cell in cells if shrinking.finding in cell.findings]:
                if _size(example) <= _size(shrinking.example):
                    shrinking.example = example
                    shrinking.cells = showing
                raise _StillFails

        with suppress(_StillFails, _OutOfBudget):
            nothing_new_is_wrong()


def _size(example: Example) -> tuple[int, ...]:
    letters = sum(map(len, example.pieces)) + sum(map(len, example.stops))
    return len(example.pieces), len(example.stops), letters, example.limit is not None


class _StillFails(Exception):
    """The example shows the finding that is being shrunk."""


class _OutOfBudget(BaseException):
    """Not an Exception, so that Hypothesis stops instead of shrinking it."""
