"""The top level of the matrix: each column's answers and distinct findings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from stopcheck.results.causes import Cause
from stopcheck.results.cell import Cell
from stopcheck.results.model import Column, Results
from stopcheck.results.ordering import by_finding, size
from stopcheck.spec import questions
from stopcheck.spec.findings import Severity, finding, severity_rank
from stopcheck.spec.questions import QUESTIONS, Question

MIXED = "mixed"
FAULT = "fault"
# The row for a fault that answers no other question, so that none is missing from the table.
OTHER_FAULTS = Question("other-faults", "Any other fault?")


@dataclass(frozen=True)
class Answer:
    measured: str | None = None
    documented: str | None = None
    wrong: bool = False
    # The clearest cell for each fault behind a wrong answer, or for each answer that was given.
    examples: Mapping[str, Cell] = field(default_factory=dict)

    @property
    def evidence(self) -> Cell | None:
        return next(iter(self.examples.values()), None)


@dataclass(frozen=True)
class Summary:
    column: Column
    answers: dict[str, Answer]
    findings: dict[str, list[Cell]]
    cells: Sequence[Cell]
    causes: Sequence[Cause] = ()


def summarise(results: Results) -> list[Summary]:
    by_column = results.by_column()
    observed = {
        name: str(case["observe"]) for name, case in results.cases.items() if case.get("observe")
    }
    summaries = (summary_of(column, by_column[column.id], observed) for column in results.columns)
    return [replace(each, causes=results.causes[each.column.id]) for each in summaries]


def summary_of(
    column: Column, cells: Sequence[Cell], observed: Mapping[str, str] | None = None
) -> Summary:
    """`observed` gives the question that a case was written to answer, by the case's name."""
    answering: dict[str, list[Cell]] = defaultdict(list)
    for cell in sorted(cells, key=lambda cell: (cell.verdict == "fail", size(cell))):
        for name in cell.answers:
            answering[name].append(cell)
    findings = by_finding(cells)
    blamed: dict[str, dict[str, Cell]] = defaultdict(dict)
    for found, showing in findings.items():
        for name, cell in _places(found, showing, observed or {}):
            blamed[name].setdefault(found, cell)
    answers = {}
    for name in {*answering, *blamed, *column.contract, *column.seen}:
        answer = _answer(question(name), answering[name], blamed[name])
        answers[name] = replace(answer, documented=column.contract.get(name, {}).get("answer"))
    return Summary(column, answers, findings, cells)


def _places(
    found: str, cells: Sequence[Cell], observed: Mapping[str, str]
) -> Iterator[tuple[str, Cell]]:
    """The questions under which a finding shows, each with a cell that shows it there."""
    own = finding(found).questions
    confined = len({observed.get(cell.case) for cell in cells}) == 1
    placed = set()
    for cell in cells:
        places = [name for name in own if cell.answers.get(name) == "no"]
        about = observed.get(cell.case)
        # A fault that turns up in cases of every kind says nothing of the question of this one.
        # An experiment can tie it to this one, whose condition has the same name.
        tied = about in cell.diagnosis.trial(found).cleared
        if about and (confined or tied or not (places or about in cell.answers)):
            places.append(about)
        elif not own:
            places.append(OTHER_FAULTS.id)
        placed.update(places)
        yield from ((name, cell) for name in places)
    if own and placed.isdisjoint(own):
        yield own[0], cells[0]


def _answer(asked: Question, cells: Sequence[Cell], faults: Mapping[str, Cell]) -> Answer:
    """`cells` come clearest first."""
    given: dict[str, Cell] = {}
    for cell in cells:
        given.setdefault(cell.answers[asked.id], cell)
    if asked.broken_by and (faults or "no" in given):
        return Answer("no", wrong=True, examples=faults or {"no": given["no"]})
    if faults and not all(asked.id in cell.answers for cell in faults.values()):
        return Answer(FAULT, wrong=True, examples=faults)
    if not given:
        return Answer()
    if asked.counts_stops:
        measured = _most_stops(given)
        given = dict(sorted(given.items(), key=lambda item: -len(item[1].asked.stops)))
    else:
        measured = next(iter(given)) if len(given) == 1 else MIXED
    return Answer(measured, wrong=bool(faults), examples=faults or given)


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


def question(name: str) -> Question:
    return OTHER_FAULTS if name == OTHER_FAULTS.id else questions.question(name)


def stakes(asked: Question) -> Severity | None:
    """The severity of most faults that answer it. None where sound backends may differ."""
    severities = [finding(name).severity for name in asked.broken_by]
    return max(severities, key=severities.count, default=None)


def questions_in(summaries: Iterable[Summary]) -> list[Question]:
    """By severity."""
    asked = {name for summary in summaries for name in summary.answers}
    names = [*(name for name in QUESTIONS if name in asked), *sorted(asked - {*QUESTIONS})]
    return sorted(map(question, names), key=lambda q: (q is OTHER_FAULTS, severity_rank(stakes(q))))
