"""The top level of the matrix: each column's answers and distinct findings."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from stopcheck.results.model import Cell, Column, Results
from stopcheck.spec.findings import FINDINGS
from stopcheck.spec.questions import QUESTIONS

MIXED = "mixed"


@dataclass(frozen=True)
class Answer:
    measured: str | None = None
    documented: str | None = None
    wrong: bool = False
    evidence: Cell | None = None

    @property
    def text(self) -> str:
        """A documented answer stands in brackets: alone, or beside a measured one that differs."""
        if self.measured is None:
            return "-" if self.documented is None else f"[{self.documented}]"
        shown = self.measured.upper() if self.wrong and self.measured == "no" else self.measured
        agrees = self.documented in (None, self.measured)
        return shown if agrees else f"{shown} [{self.documented}]"


@dataclass(frozen=True)
class Fault:
    """One finding on one column, with every cell that shows it, the smallest first."""

    finding: str
    cells: list[Cell]

    @property
    def where(self) -> str:
        modes = {cell.mode for cell in self.cells}
        return "" if len(modes) == 2 else "streamed" if "stream" in modes else "unstreamed"


@dataclass(frozen=True)
class Summary:
    column: Column
    answers: dict[str, Answer]
    faults: list[Fault]
    cells: Sequence[Cell]


def size(cell: Cell) -> tuple[int, ...]:
    """Orders cells so that the easiest to read comes first."""
    exotic = not "".join(cell.tokens + cell.stops).isascii()
    return len(cell.findings), exotic, not cell.text, len(cell.stops), len(cell.tokens)


def summarise(results: Results) -> list[Summary]:
    by_column = results.by_column()
    return [summary_of(column, by_column[column.id]) for column in results.columns]


def summary_of(column: Column, cells: Sequence[Cell]) -> Summary:
    answering: dict[str, list[Cell]] = defaultdict(list)
    showing: dict[str, list[Cell]] = defaultdict(list)
    for cell in cells:
        for question in cell.answers:
            answering[question].append(cell)
        for finding in cell.findings:
            showing[finding].append(cell)
    answers = {
        question: _answer(question, answering[question], column)
        for question in {*answering, *column.contract}
    }
    order = [*FINDINGS, *sorted(showing.keys() - FINDINGS.keys())]
    faults = [Fault(name, sorted(showing[name], key=size)) for name in order if name in showing]
    return Summary(column, answers, faults, cells)


def _answer(question: str, cells: list[Cell], column: Column) -> Answer:
    documented = column.contract.get(question, {}).get("answer")
    if not cells:
        return Answer(None, documented)
    given = {cell.answers[question] for cell in cells}
    if question in QUESTIONS and QUESTIONS[question].broken_by and "no" in given:
        against = [cell for cell in cells if cell.answers[question] == "no"]
        return Answer("no", documented, True, min(against, key=size))
    if question == "most-stops":
        measured, evidence = _most_stops(given), max(cells, key=lambda cell: len(cell.stops))
    else:
        measured = given.pop() if len(given) == 1 else MIXED
        evidence = min(cells, key=lambda cell: (cell.verdict == "fail", size(cell)))
    broken = next((cell for cell in cells if "contract-broken" in cell.findings), None)
    wrong = broken is not None and documented not in (None, measured)
    return Answer(measured, documented, wrong, broken if wrong else evidence)


def _most_stops(given: Iterable[str]) -> str:
    """From answers such as "5" (five were taken) and "<6" (six were not)."""
    taken = max((int(answer) for answer in given if answer.isdecimal()), default=None)
    refused = min((int(a[1:]) for a in given if a[:1] == "<" and a[1:].isdecimal()), default=None)
    if refused is None:
        return f"{taken}+"
    if taken is None:
        return f"<{refused}"
    if taken >= refused:
        return MIXED
    return str(taken) if taken == refused - 1 else f"{taken}-{refused - 1}"


def questions_in(summaries: Iterable[Summary]) -> list[str]:
    asked = {question for summary in summaries for question in summary.answers}
    return [
        *(question for question in QUESTIONS if question in asked),
        *sorted(asked - {*QUESTIONS}),
    ]


def grid(results: Results) -> dict[tuple[str, str], dict[str, Cell]]:
    """The lower level: for each case and mode, its cell in each column."""
    rows: dict[tuple[str, str], dict[str, Cell]] = defaultdict(dict)
    for cell in results.cells:
        rows[cell.case, cell.mode][cell.column] = cell
    return rows
