"""Generated scripts against a real engine, each distinct finding shrunk to a case."""

import tempfile
from collections.abc import Callable, Collection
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
from stopcheck.results.model import Results
from stopcheck.results.rating import Rating
from stopcheck.run import target
from stopcheck.run.session import Session
from stopcheck.run.target import Overrides, Target
from stopcheck.scripted.model import scripted_model
from stopcheck.spec.findings import sentence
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
    chosen: Target, seed: int, budget: int, max_requests: int | None, on_script: Callable[[], None]
) -> Outcome:
    real_pieces = scripted_model(chosen.provider.tokenizer).real_pieces()
    session = Session(chosen, [], Allowance(max_requests), resamples=budget * 100)
    column, interrupted = session.column, False
    with tempfile.TemporaryDirectory() as home, session:
        set_hypothesis_home_dir(home)
        has_wide = any(cell.verdict in JUDGED for cell in session.measure(WIDE_PROBE.case()))
        if not (has_wide or session.halted):
            column.notes.append(_NO_WIDE_TOKENS)
        campaign = Campaign(examples(seed, real_pieces, wide_tokens=has_wide), session, on_script)
        try:
            campaign.run(seed, budget)
        except KeyboardInterrupt:
            interrupted = True
        known = known_findings(chosen.baseline)
        return Outcome(campaign.results(known), [*campaign.found.values()], known, interrupted)


@dataclass
class Campaign:
    """Tries scripts on an open session, and keeps the smallest that shows each finding."""

    examples: st.SearchStrategy[Example]
    session: Session
    on_script: Callable[[], None]
    found: dict[str, Found] = field(default_factory=dict)
    tried: int = 0
    judged: int = 0
    clean: dict[Example, list[Cell]] = field(default_factory=dict)
    # Hypothesis needs the same answer whenever it repeats an example.
    _failing_cells: dict[Example, list[Cell]] = field(default_factory=dict)

    def run(self, seed: int, budget: int) -> None:
        while self.tried < budget and not self.session.halted:
            before = self.tried, len(self.found)
            self._search(seed + len(self._failing_cells), budget)
            if (self.tried, len(self.found)) == before:
                return

    def results(self, known: Collection[str]) -> Results:
        """The shrunk cases and the first scripts that showed nothing. `known` findings pass."""
        column, backend = self.session.column, self.session.backend
        assert backend is not None
        column.requests = backend.requests
        if backend.halted:
            column.notes.append(f"Stopped early: {backend.halted}")
        suite = f"fuzz-{column.id}"
        shown = [(found.as_case(), found.cells) for found in self.found.values()]
        for number, (example, cells) in enumerate(self.clean.items(), 1):
            shown.append((example.case(f"script-{number}").definition, cells))
        results = Results(columns=[column])
        for definition, cells in shown:
            name = f"{suite}/{definition['id']}"
            results.cases[name] = definition
            results.cells += [replace(cell, case=name) for cell in cells]
        new = self.found.keys() - known
        rating = column.rating = Rating(
            summary=f"{counted(self.tried, 'script')} tried, {self.judged} judged: "
            f"{counted(len(self.found), 'finding')}, {len(new)} new",
            failures={f"{suite}/{n} {cell.mode}": n for n in new for cell in self.found[n].cells},
        )
        if backend.fatal:
            column.rating = Rating("broken", backend.fatal)
        elif new:
            rating.status = "failed"
        elif backend.halted or self.judged * 5 < self.tried * 4:
            rating.status = "unmeasured"
        return results

    def _failures(self, example: Example, *, counts: bool) -> list[Cell]:
        if example not in self._failing_cells:
            cells = self.session.measure(example.case())
            self._failing_cells[example] = [cell for cell in cells if cell.findings]
            if counts:
                self.tried += 1
                self.judged += any(cell.verdict in JUDGED for cell in cells)
                if not self._failing_cells[example] and len(self.clean) < MOST_CLEAN:
                    self.clean[example] = cells
                self.on_script()
        return self._failing_cells[example]

    def _search(self, seed: int, budget: int) -> None:
        """Run until the budget is spent, or one new finding is found and shrunk."""
        shrinking: Found | None = None
        shrink_until = 0

        @hypothesis.seed(seed)
        @hypothesis.settings(
            max_examples=2 * (budget - self.tried) + 20,
            database=None,
            deadline=None,
            phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
            suppress_health_check=list(hypothesis.HealthCheck),
            report_multiple_bugs=False,
            verbosity=hypothesis.Verbosity.quiet,
        )
        @hypothesis.given(self.examples)
        def nothing_new_is_wrong(example: Example) -> None:
            nonlocal shrinking, shrink_until
            spent = len(self._failing_cells) >= shrink_until if shrinking else self.tried >= budget
            if example not in self._failing_cells and (spent or self.session.halted):
                raise _OutOfBudget
            cells = self._failures(example, counts=shrinking is None)
            if shrinking is None:
                new = (f for cell in cells for f in cell.findings if f not in self.found)
                if (finding := next(new, None)) is None:
                    return
                shrinking = self.found[finding] = Found(finding, example, cells)
                shrink_until = len(self._failing_cells) + MOST_SHRINKS
            if showing := [cell for cell in cells if shrinking.finding in cell.findings]:
                if _size(example) <= _size(shrinking.example):
                    shrinking.example, shrinking.cells = example, showing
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
