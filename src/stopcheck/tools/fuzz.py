"""Generated scripts against a real engine, each distinct finding shrunk to a case."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product, starmap
from typing import Any, NamedTuple

import hypothesis
from hypothesis import strategies as st

from stopcheck.results.model import Cell
from stopcheck.scripted.encoding import BASE_LENGTH, BASE_LETTERS
from stopcheck.spec.cases import Case, Spec
from stopcheck.spec.findings import sentence
from stopcheck.spec.terms import JUDGED

# Examples that shrinking one finding may run, on top of the budget.
MOST_SHRINKS = 300
_WIDE = "é日"


class Example(NamedTuple):
    pieces: tuple[bytes, ...]
    stops: tuple[str, ...]
    limit: int | None

    def case(self, name: str = "example", **more: Any) -> Case:
        emits = [p.decode() if p.isascii() else {"bytes": p.hex()} for p in self.pieces]
        fields = {"id": name, "emits": emits, "stop": list(self.stops), "max_tokens": self.limit}
        return Case("fuzz", Spec.model_validate(fields | more))


_WORDS = [
    "".join(letters)
    for size in range(1, BASE_LENGTH + 1)
    for letters in product(BASE_LETTERS, repeat=size)
]
_TEXT = st.sampled_from(_WORDS)
# Single letters come up often, or stops would seldom span tokens. A wide character is always
# split in bytes, since the base vocabulary has no token for it.
_UNITS = st.lists(_TEXT | st.sampled_from([*BASE_LETTERS, *_WIDE]), min_size=1, max_size=7)
_LIMIT = st.none() | st.integers(0, 20)
_RECIPES = st.lists(
    st.tuples(
        st.sampled_from(["inside", "unfinished", "near miss", "any"]),
        st.integers(0, 20),
        st.integers(1, 5),
        _TEXT,
    ),
    min_size=1,
    max_size=3,
)


def _example(
    units: list[str], limit: int | None, recipes: list[tuple[str, int, int, str]]
) -> Example:
    pieces = [
        piece
        for unit in units
        for piece in ([unit.encode()] if unit.isascii() else [bytes([b]) for b in unit.encode()])
    ]
    limit = None if limit is None else 1 + limit % (len(pieces) + 1)
    text = b"".join(pieces[:limit]).decode(errors="ignore") or "a"

    # Random stops would hardly ever touch the text, so most are made from it.
    def stop(kind: str, at: int, size: int, word: str) -> str:
        inside = text[at % len(text) :][:size]
        made = {"inside": inside, "unfinished": text[-size:] + word, "near miss": inside + word}
        return made.get(kind, word)

    return Example(tuple(pieces), tuple(dict.fromkeys(starmap(stop, recipes))), limit)


_EXAMPLES = st.builds(_example, _UNITS, _LIMIT, _RECIPES)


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

    measure: Callable[[Case], list[Cell]]
    on_example: Callable[[], None] = lambda: None
    going: Callable[[], bool] = lambda: True
    found: dict[str, Found] = field(default_factory=dict)
    tried: int = 0
    judged: int = 0
    # Hypothesis needs the same answer whenever it repeats an example.
    _shown: dict[Example, list[Cell]] = field(default_factory=dict)

    def run(self, seed: int, budget: int) -> None:
        while self.tried < budget and self.going():
            before = self.tried
            self._search(seed + len(self._shown), budget)
            if self.tried == before:
                return

    def _failures(self, example: Example, *, counts: bool) -> list[Cell]:
        if example not in self._shown:
            cells = self.measure(example.case())
            self._shown[example] = [cell for cell in cells if cell.findings]
            if counts:
                self.tried += 1
                self.judged += any(cell.verdict in JUDGED for cell in cells)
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
        @hypothesis.given(_EXAMPLES)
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
