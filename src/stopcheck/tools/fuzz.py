"""Generated scripts against a real engine, each distinct finding shrunk to a case."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import hypothesis
from hypothesis import strategies as st

from stopcheck.base.wording import counted
from stopcheck.results.model import Cell, Column, Results
from stopcheck.results.rating import Rating
from stopcheck.spec.cases import Case
from stopcheck.spec.findings import sentence
from stopcheck.spec.terms import JUDGED
from stopcheck.tools.fuzz_examples import Example

# Examples that shrinking one finding may run, on top of the budget.
MOST_SHRINKS = 300
# Scripts that showed nothing and still go into the results, to show what was tried.
MOST_CLEAN = 25


@dataclass
class Found:
    finding: str
    example: Example
    cells: list[Cell]

    def as_case(self) -> dict[str, Any]:
        rule = self.example.case().expectation
        finish = {"finish": rule.finishes[0]} if len(rule.finishes) == 1 else {}
        about = f"It must not happen that {sentence(self.finding).lower()}."
        expect = {"text": rule.text, **finish}
        return self.example.case(self.finding, about=about, expect=expect).definition


@dataclass
class Campaign:
    """`measure` judges a case on the engine, and `going` says whether that still makes sense."""

    examples: st.SearchStrategy[Example]
    measure: Callable[[Case], list[Cell]]
    on_example: Callable[[], None] = lambda: None
    going: Callable[[], bool] = lambda: True
    found: dict[str, Found] = field(default_factory=dict)
    tried: int = 0
    judged: int = 0
    clean: dict[Example, list[Cell]] = field(default_factory=dict)
    # Hypothesis needs the same answer whenever it repeats an example.
    _shown: dict[Example, list[Cell]] = field(default_factory=dict)

    def run(self, seed: int, budget: int) -> None:
        while self.tried < budget and self.going():
            before = self.tried, len(self.found)
            self._search(seed + len(self._shown), budget)
            if (self.tried, len(self.found)) == before:
                return

    def results(self, column: Column, known: Collection[str], halted: str | None) -> Results:
        """The shrunk cases and the first scripts that showed nothing. `known` findings pass."""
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
        if new:
            rating.status = "failed"
        elif halted or self.judged * 5 < self.tried * 4:
            rating.status = "unmeasured"
        return results

    def _failures(self, example: Example, *, counts: bool) -> list[Cell]:
        if example not in self._shown:
            cells = self.measure(example.case())
            self._shown[example] = [cell for cell in cells if cell.findings]
            if counts:
                self.tried += 1
                self.judged += any(cell.verdict in JUDGED for cell in cells)
                if not self._shown[example] and len(self.clean) < MOST_CLEAN:
                    self.clean[example] = cells
                self.on_example()
        return self._shown[example]

    def _search(self, seed: int, budget: int) -> None:
        """Run until the budget is spent, or one new finding is found and shrunk."""
        hunted: Found | None = None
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
            nonlocal hunted, shrink_until
            spent = len(self._shown) >= shrink_until if hunted else self.tried >= budget
            if example not in self._shown and (spent or not self.going()):
                raise _Enough
            cells = self._failures(example, counts=hunted is None)
            if hunted is None:
                new = (f for cell in cells for f in cell.findings if f not in self.found)
                if (finding := next(new, None)) is None:
                    return
                hunted = self.found[finding] = Found(finding, example, cells)
                shrink_until = len(self._shown) + MOST_SHRINKS
            if showing := [cell for cell in cells if hunted.finding in cell.findings]:
                if _size(example) <= _size(hunted.example):
                    hunted.example, hunted.cells = example, showing
                raise _Shown

        with suppress(_Shown, _Enough):
            nothing_new_is_wrong()


def _size(example: Example) -> tuple[int, ...]:
    letters = sum(map(len, example.pieces)) + sum(map(len, example.stops))
    return len(example.pieces), len(example.stops), letters, example.limit is not None


class _Shown(Exception):
    """The example shows the finding that is being shrunk."""


class _Enough(BaseException):
    """Not an Exception, so that Hypothesis stops instead of shrinking it."""
