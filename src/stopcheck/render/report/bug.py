"""A bug report on one cell, for the maintainers of what failed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from stopcheck.base.wording import counted
from stopcheck.render.report import labels, reproduce, versions
from stopcheck.render.report.checks import Check
from stopcheck.render.report.faults import Fault
from stopcheck.render.report.spans import Line, Row, Span, exact, joined, words
from stopcheck.render.report.terms import WAYS
from stopcheck.render.report.whole import Report
from stopcheck.results.cell import Cell
from stopcheck.results.model import Column, Results
from stopcheck.spec.findings import sentence

_ENDINGS = {
    "stop_sequence": "at the stop",
    "end_of_turn": "at the end of the model's turn",
    "length": "at the token limit",
    "tool_call": "with a tool call",
}
_MOST_STOPS = 8
_CASE_FILE = "case.yaml"


class Heading(NamedTuple):
    level: int
    text: str


class Paragraph(NamedTuple):
    spans: Line


class Bullets(NamedTuple):
    lines: Sequence[Line]


class Code(NamedTuple):
    text: str
    language: str = "sh"


class Picture(NamedTuple):
    rows: Sequence[Row]


Block = Heading | Paragraph | Bullets | Code | Picture


def bug_report(report: Report, check: Check) -> Iterator[Block]:
    cell = check.cell
    route = report.route(cell.column)
    faults = [it for it in route.faults.every if any(cell is each for each in it.cause.cells)]
    what = "; ".join(fault.sentence for fault in faults) or f"{cell.case}: {check.result}"
    yield Heading(1, f"{route.heading}: {what}")
    yield from _account(report.results, check)
    for fault in faults:
        yield from _conditions(fault)
    yield Heading(2, "Version")
    yield from _version(cell, check.column)
    yield from _attachment(report.results, cell, check.column)
    yield Heading(2, "To reproduce")
    yield from _steps(report.results, cell, check.column)
    if wire := [*check.wire]:
        yield Heading(2, "On the wire")
    for name, body in wire:
        yield _said(f"{name}:")
        yield Code(body, "text")


def _said(*parts: str | Span) -> Paragraph:
    return Paragraph(_line(*parts))


def _line(*parts: str | Span) -> Line:
    return tuple(words(part) if isinstance(part, str) else part for part in parts)


def _code(text: str) -> Span:
    return Span("code", text)


def _account(results: Results, check: Check) -> Iterator[Block]:
    cell = check.cell
    for name in cell.findings:
        yield _said(f"{sentence(name)}: ", _code(check.one_line(name)), ".")
    if cell.asked.request:
        yield _said(*_request(cell, cell.asked.request.url))
    yield Bullets([*_outcomes(cell)])
    if detail := cell.detail:
        yield _said(f"{detail[0].upper()}{detail[1:].removesuffix('.')}.")
    if about := results.about(cell.case):
        yield _said(f"The case is {cell.case}: {about}")
    if cell.source.way in ("forced", "echoed", "picked"):
        yield _said(WAYS[cell.source.way])
    if cell.written.tokens:
        marks = (" ", _code("⟦ ⟧"), " marks the match.") if cell.written.match else ()
        yield _said("In this picture of the request, each token stands in quotes.", *marks)
    yield Picture([*check.rows])


def _request(cell: Cell, url: str) -> Iterator[str | Span]:
    stops = cell.asked.stops
    yield "The request"
    if url.startswith("http"):
        yield from (" to ", _code(url))
    yield f" is {labels.MODES[cell.mode]}, with "
    if stops:
        yield "the stop sequences " if stops[1:] else "the stop sequence "
        yield from joined([*map(exact, stops[:_MOST_STOPS])], ", ")
    else:
        yield "no stop"
    if stops[_MOST_STOPS:]:
        yield " and more"
    if cell.asked.max_tokens:
        yield f" and a limit of {counted(cell.asked.max_tokens, 'token')}"
    yield "."


def _outcomes(cell: Cell) -> Iterator[Line]:
    got = cell.got
    if cell.wanted.texts:
        yield _line(Span("strong", "Wanted:"), *_wanted(cell))
    if got.text is not None:
        finish = _line("no finish reason")
        if got.finish:
            finish = _line("the finish reason ", exact(got.finish))
        reply = _line(" the reply is ", exact(got.text), ", with ", *finish, ".")
        yield _line(Span("strong", "Got:"), *reply)
    elif got.status and not cell.asked.snippet:
        yield _line(Span("strong", "Got:"), f" HTTP {got.status}, and no usable reply.")
    if (control := cell.written.control_text) is not None:
        gives = " the same request gives "
        yield _line(Span("strong", "Without stops:"), gives, exact(control), ".")


def _wanted(cell: Cell) -> Iterator[str | Span]:
    wanted = cell.wanted
    yield " the reply should be "
    yield from joined([*map(exact, wanted.texts)], " or ")
    if wanted.finishes:
        yield f", and end {' or '.join(_ENDINGS.get(name, name) for name in wanted.finishes)}"
    if wanted.right_finishes:
        yield ", with the finish reason "
        yield from joined([*map(exact, wanted.right_finishes)], " or ")
    yield "."


def _conditions(fault: Fault) -> Iterator[Block]:
    facts = (f"{label}: {text}" for label, text in fault.known_facts)
    lines = [f"It shows in {counted(len(fault.cause.cases), 'case')}.", *fault.observations, *facts]
    yield Heading(2, f"When it happens ({fault.finding})")
    yield Bullets([*map(_line, lines)])


def _version(cell: Cell, column: Column) -> Iterator[Block]:
    product = column.family if column.kind == "engine" else None
    name = f"{product or column.provider or column.id} {column.version or '(version unknown)'}"
    day = f" on {column.measured_at[:10]}" if column.measured_at else ""
    facts = [f"This was measured{day} with {name}: {labels.nature(column)}"]
    if not column.scripted:
        facts.append(f"the model {column.served_model or column.model}")
    if column.tokenizer:
        facts.append(f"the tokenizer {column.tokenizer}")
    if column.like:
        facts.append(labels.twin(column))
    if column.flags:
        facts.append(f"the extra flags {' '.join(column.flags)}")
    yield _said(f"{', with '.join(facts)}. {versions.origin(column, cell)}".strip())
    if behind := labels.behind(column):
        yield _said(f"It is not known whether the newest release has this: {behind}.")
    elif column.version and column.newest:
        yield _said("This is the newest release that stopcheck knows of.")
    elif column.version:
        yield _said("stopcheck does not know whether a newer release exists.")


def _attachment(results: Results, cell: Cell, column: Column) -> Iterator[Block]:
    if not column.scripted or column.upstream or cell.asked.snippet:
        return
    needs = (", with ", _code(column.tokenizer), " at hand") if column.tokenizer else ()
    yield Heading(2, "The model")
    yield _said(
        "Attach the folder ",
        _code("scripted-model"),
        " to this report. It holds a tiny Llama that writes exactly the tokens which its prompt "
        "spells, so nothing depends on sampling. With stopcheck installed",
        *needs,
        ", this makes it:",
    )
    yield Code(f"{_case_file(results, cell)}\n{reproduce.model_command(column, _CASE_FILE)}")


def _case_file(results: Results, cell: Cell) -> str:
    return reproduce.file_command(_CASE_FILE, reproduce.suite_text(results, cell.case))


def _steps(results: Results, cell: Cell, column: Column) -> Iterator[Block]:
    request = cell.asked.request
    if cell.asked.snippet:
        where = "the providers are installed" if column.stack else "the adapter's path is valid"
        yield _said(*_installation(column), f" run this where {where}.")
        yield Code(cell.asked.snippet)
        return
    yield from _preparation(results, cell, column)
    if request is None:
        return
    yield _said("This request shows the result:")
    yield Code(reproduce.curl(request))
    if not column.scripted:
        yield _said("A model may word each reply differently, so this may take several tries.")
    has_options = "options" in results.cases.get(cell.case, {})
    control = None if has_options else reproduce.without_stops(request, cell.asked.stops)
    if control and cell.written.control_text is not None:
        yield _said("This is the same request without stops:")
        yield Code(reproduce.curl(control))


def _preparation(results: Results, cell: Cell, column: Column) -> Iterator[Block]:
    request = cell.asked.request
    if column.upstream:
        yield _said(
            "The provider is played by stopcheck's reference server, which writes exactly the "
            "tokens that the prompt spells. ",
            *_installation(column),
            " run this in an empty folder.",
        )
        serve = reproduce.serve_commands(column, _CASE_FILE, request)
        yield Code(f"{_case_file(results, cell)}\n{serve}")
    elif column.scripted and column.launch:
        yield _said("This needs only the engine", *_from(column), ", curl and the attached folder.")
        yield Code("\n".join(reproduce.start_commands(column, request)))
    elif column.scripted:
        served = _line(_code("scripted.gguf"), ", or the folder ", _code("hf"))
        yield _said("Serve the attached ", *served, ", at the request's address.")


def _installation(column: Column) -> Iterator[str | Span]:
    yield from _line("Install stopcheck (", _code("pip install ."), " in its repository)")
    if source := _from(column):
        yield from _line(" and the software under test", *source)
    yield ", and"


def _from(column: Column) -> Line:
    install = reproduce.install_command(column)
    return _line(" (", _code(install), ")") if install else ()
