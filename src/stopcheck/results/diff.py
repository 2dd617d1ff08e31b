"""What differs between two columns, by behaviour. Text, ids, times and chunking never count."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from stopcheck.results import matrix
from stopcheck.results.model import Cell, Column
from stopcheck.spec.findings import sentence
from stopcheck.spec.questions import QUESTIONS, text_of
from stopcheck.spec.terms import JUDGED, SETTLED

Kind = Literal["regression", "fix", "changed variant", "hidden", "uncovered"]
_ORDER: tuple[Kind, ...] = ("regression", "fix", "changed variant", "uncovered", "hidden")
_HELD_UNTIL = {"released-at-limit": " at the token limit", "released-at-end": " at end of turn"}


class Side(NamedTuple):
    column: Column
    cells: Sequence[Cell]


@dataclass
class Change:
    kind: Kind
    sentence: str
    pairs: list[tuple[Cell, Cell]]  # old and new, the clearest first


@dataclass
class Diff:
    old: Column
    new: Column
    changes: list[Change] = field(default_factory=list)
    compared: int = 0
    only_old: list[str] = field(default_factory=list)
    only_new: list[str] = field(default_factory=list)
    edited: list[str] = field(default_factory=list)


def compare(old: Side, new: Side) -> Diff:
    before, after = ({c.key: c for c in s.cells if c.verdict in SETTLED} for s in (old, new))
    diff = Diff(old.column, new.column)
    diff.only_old = [key for key in before if key not in after]
    diff.only_new = [key for key in after if key not in before]
    groups: dict[tuple[Kind, str], list[tuple[Cell, Cell]]] = defaultdict(list)
    covered: set[str] = set()
    for key in before:
        if key not in after:
            continue
        was, now = before[key], after[key]
        if was.fingerprint != now.fingerprint:
            diff.edited.append(key)
            continue
        diff.compared += 1
        covered |= was.answers.keys() & now.answers.keys()
        for change in _changes(was, now):
            groups[change].append((was, now))
    if old.column.scripted != new.column.scripted:
        for change, pair in _across_ways(old, new, covered):
            groups.setdefault(change, [pair])
    for (kind, text), pairs in groups.items():
        pairs.sort(key=lambda pair: matrix.size(pair[0 if kind == "fix" else 1]))
        diff.changes.append(Change(kind, text, pairs))
    diff.changes.sort(key=lambda change: (_ORDER.index(change.kind), -len(change.pairs)))
    return diff


def _fault(finding: str, cell: Cell) -> str:
    when = (phrase for q, phrase in _HELD_UNTIL.items() if cell.answers.get(q) == "no")
    suffix = next(when, "") if finding == "held-text-lost" else ""
    text = sentence(finding)
    return f"{text[:1].lower()}{text[1:]}{suffix} ({finding})"


def _can_tell(other: Cell, finding: str, cell: Cell) -> bool:
    """Whether `other` would show the finding that `cell` has, or another fault is in the way."""
    asked = [
        question
        for question, answer in cell.answers.items()
        if answer == "no" and question in QUESTIONS and finding in QUESTIONS[question].broken_by
    ]
    return not other.findings or all(question in other.answers for question in asked)


def _changes(was: Cell, now: Cell) -> Iterator[tuple[Kind, str]]:
    if (was.verdict in JUDGED) != (now.verdict in JUDGED):
        state = "is now unsupported" if was.verdict in JUDGED else "is now supported"
        yield "changed variant", f"What these cases need {state}"
        return
    for finding in now.findings:
        if finding not in was.findings:
            if _can_tell(was, finding, now):
                yield "regression", f"Now, {_fault(finding, now)}"
            else:
                yield "uncovered", f"With another fault gone, it shows that {_fault(finding, now)}"
    for finding in was.findings:
        if finding not in now.findings:
            if _can_tell(now, finding, was):
                yield "fix", f"It no longer happens that {_fault(finding, was)}"
            else:
                yield "hidden", f"Another fault now hides whether {_fault(finding, was)}"
    if was.variant and now.variant and was.variant != now.variant:
        shared = (q for q in now.answers if q in was.answers and was.answers[q] != now.answers[q])
        question = next(
            (q for q in shared if q not in QUESTIONS or not QUESTIONS[q].broken_by), None
        )
        subject = text_of(question) if question else f"{now.case}:"
        yield "changed variant", f"{subject} It was {was.variant}, and is now {now.variant}"
    elif was.signature != now.signature and was.findings == now.findings:
        yield "changed variant", f"{now.case}: it was {was.variant}, and is now {now.variant}"


def _across_ways(
    old: Side, new: Side, covered: set[str]
) -> Iterator[tuple[tuple[Kind, str], tuple[Cell, Cell]]]:
    """A hosted API and an engine may answer the same question through different cases."""
    before, after = (matrix.summary_of(*side).answers for side in (old, new))
    for name, question in QUESTIONS.items():
        was, now = before.get(name), after.get(name)
        if name in covered or not (was and now and was.evidence and now.evidence):
            continue
        if was.measured != now.measured:
            kind: Kind = "regression" if now.wrong else "fix" if was.wrong else "changed variant"
            text = f"{question.text} It was {was.measured}, and is now {now.measured}"
            yield (kind, text), (was.evidence, now.evidence)
