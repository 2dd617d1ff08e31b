"""The questions of the matrix, and each column's answer: measured, seen by others or documented."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from stopcheck.render.report import hazards
from stopcheck.render.report.checks import Check
from stopcheck.render.report.terms import ANSWERS
from stopcheck.results import matrix
from stopcheck.results.matrix import Summary
from stopcheck.results.model import Column
from stopcheck.spec import questions
from stopcheck.spec.findings import SEVERITIES

BY_ROUTE = "by route"
_YES_OR_NO = {"yes": "No fault was seen here.", "no": "A fault was seen here."}
_FOR_ANY_QUESTION = {
    matrix.MIXED: "The answer differs from case to case.",
    matrix.FAULT: "A fault showed in the case that asks this.",
    BY_ROUTE: "The product's routes give different answers.",
    "not given": "The caller is told nothing of this.",
}
_COUNT = re.compile(r"<?\d+(\+|-\d+)?")


@dataclass(frozen=True)
class Question:
    record: questions.Question

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def text(self) -> str:
        return self.record.text

    @property
    def can_be_wrong(self) -> bool:
        return matrix.stakes(self.record) is not None

    @property
    def section(self) -> str:
        if self.record is matrix.OTHER_FAULTS:
            return "Faults that no question covers"
        stakes = matrix.stakes(self.record)
        return f"If not, {SEVERITIES[stakes]}" if stakes else "Where sound backends may differ"

    @property
    def own_meanings(self) -> dict[str, str]:
        return ANSWERS.get(self.id, {})

    def meaning(self, word: str) -> str:
        if cost := self.record.hazards.get(word):
            return f"This is a hazard. {cost}."
        meanings = (_YES_OR_NO if self.can_be_wrong else {}) | _FOR_ANY_QUESTION | self.own_meanings
        return meanings.get("number" if _COUNT.fullmatch(word) else word, "")


class Sighting(NamedTuple):
    """An answer that was seen in other projects' public recordings."""

    question: Question
    answer: str
    reply_count: int
    note: str
    models: list[str]
    dates: list[str]
    links: list[str]

    @classmethod
    def of(cls, name: str, seen: Mapping[str, Any]) -> "Sighting":
        lists = ([*map(str, seen.get(key, ()))] for key in ("models", "dates", "links"))
        answer = str(seen.get("answer"))
        note = str(seen.get("note") or "")
        return cls(Question(matrix.question(name)), answer, seen.get("replies", 0), note, *lists)

    @property
    def replies(self) -> str:
        return f"{self.reply_count} public {'reply' if self.reply_count == 1 else 'replies'}"

    @property
    def extent(self) -> str:
        parts = [self.replies, period(self.dates)]
        if self.models:
            parts.append(f"from {', '.join(self.models)}")
        return ", ".join(parts)

    @property
    def dullness(self) -> tuple[bool, bool]:
        """A yes where a no would be a fault tells least."""
        record = self.question.record
        return bool(record.broken_by) and self.answer == "yes", not record.core


class Promise(NamedTuple):
    answer: str
    source: str


@dataclass(frozen=True)
class Answer:
    column: str = ""  # that has the evidence
    measured: str | None = None
    is_wrong: bool = False
    seen: Sighting | None = None
    documented: Promise | None = None
    examples: Mapping[str, Check] = field(default_factory=dict)  # by fault, or by answer
    share: str = ""  # how many of a product's routes have the fault, unless all do
    is_hazard: bool = False

    @property
    def also_seen(self) -> str | None:
        """Beside a measurement, the other kinds of answer appear only where they differ."""
        return self.seen.answer if self.seen and self.seen.answer != self.measured else None

    @property
    def also_documented(self) -> str | None:
        promise = self.documented
        return promise.answer if promise and promise.answer != self.measured else None

    @property
    def words(self) -> list[str]:
        """The best known first."""
        return [*filter(None, [self.measured, self.also_seen, self.also_documented])]

    @property
    def text(self) -> str:
        """For a medium that has nothing but text. `legend` explains it."""
        parts = []
        if self.is_wrong and self.measured in ("no", matrix.FAULT):
            parts.append(self.measured.upper())
        elif self.measured is not None and self.is_hazard:
            parts.append(f"{self.measured} {hazards.SYMBOL}")
        elif self.measured is not None:
            parts.append(f"{self.measured} ✗" if self.is_wrong else self.measured)
        if self.also_seen:
            parts.append(f"(seen: {self.also_seen})")
        if self.also_documented:
            parts.append(f"[{self.also_documented}]")
        return " ".join(parts) or "-"


def questions_in(summaries: Iterable[Summary]) -> list[Question]:
    return [*map(Question, matrix.questions_in(summaries))]


def answers_of(summary: Summary) -> dict[str, Answer]:
    column = summary.column
    answers = {}
    for name, given in sorted(summary.answers.items()):
        seen = column.seen.get(name)
        promise = column.contract.get(name)
        answers[name] = Answer(
            column.id,
            given.measured,
            given.wrong,
            Sighting.of(name, seen) if seen else None,
            Promise(promise.get("answer", ""), promise.get("source", "")) if promise else None,
            {label: Check(cell, column) for label, cell in given.examples.items()},
            is_hazard=not given.wrong
            and any(it in matrix.question(name).hazards for it in given.examples),
        )
    return answers | _explained_by_list_order(answers)


def _explained_by_list_order(answers: Mapping[str, Answer]) -> dict[str, Answer]:
    """The case of overlapping stops has one order, so it takes the first listed for a rule."""
    overlap = answers.get("overlapping-stops", Answer())
    if not (overlap.measured and answers.get("earliest-wins", Answer()).is_wrong):
        return {}
    examples = answers["earliest-wins"].examples
    return {
        "overlapping-stops": replace(
            overlap, measured="list order", is_wrong=True, examples=examples
        )
    }


def folded(routes: Sequence[Mapping[str, Answer]]) -> dict[str, Answer]:
    """One answer for all the routes of a product. A fault on any of them shows."""
    names = sorted({name for route in routes for name in route})
    return {name: _folded([route[name] for route in routes if name in route]) for name in names}


def _folded(answers: list[Answer]) -> Answer:
    measured = [answer for answer in answers if answer.measured]
    if wrong := [answer for answer in answers if answer.is_wrong]:
        is_partly = len(wrong) < len(measured)
        return replace(wrong[0], share=f"{len(wrong)} of {len(measured)}" if is_partly else "")
    if len({answer.measured for answer in measured}) > 1:
        return Answer(measured=BY_ROUTE, is_hazard=any(answer.is_hazard for answer in measured))
    return (measured or answers)[0]


def legend(columns: Sequence[Column]) -> list[str]:
    """For a table of `Answer.text`: only the marks that these columns can have."""
    lines = []
    if any(column.source != "documented" for column in columns):
        lines.append(f"NO, FAULT, ✗: a fault.  {hazards.SYMBOL}: {hazards.MEANING}.")
        lines.append("mixed: differs by case.  An answer with no mark is sound.")
    if any(column.seen for column in columns):
        lines.append(
            "(seen: x): seen in public recordings of other projects' traffic, and not measured."
        )
    if any(column.contract for column in columns):
        lines.append("[x]: documented, not measured.")
    return [*lines, "-: not known."]


def period(days: Sequence[str]) -> str:
    ends = " to ".join(dict.fromkeys([*days[:1], *days[-1:]]))
    return f"recorded {ends}" if ends else "with no date stated"
