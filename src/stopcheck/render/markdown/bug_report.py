"""A bug report on one cell, in Markdown, for the maintainers of what failed."""

from collections.abc import Iterator

from stopcheck.base.visible import quoted, shortened
from stopcheck.base.wording import counted
from stopcheck.render.markdown.matrix import code, document, escaped, fenced, fenced_picture, title
from stopcheck.render.report import causes, labels, picture, reproduce, versions
from stopcheck.render.report.terms import WAYS
from stopcheck.results.causes import Cause, causes_in
from stopcheck.results.cell import Cell, Trial
from stopcheck.results.model import Column, Results
from stopcheck.spec.findings import sentence
from stopcheck.spec.variations import condition

_ENDINGS = {
    "stop_sequence": "at the stop",
    "end_of_turn": "at the end of the model's turn",
    "length": "at the token limit",
    "tool_call": "with a tool call",
}
_MODES = {"stream": "streamed", "whole": "unstreamed"}


def bug_report(results: Results, cell: Cell, column: Column) -> str:
    found = [c for c in causes_in(column, results.by_column()[column.id]) if cell in c.cells]
    what = "; ".join(map(causes.sentence, found)) or f"{cell.case}: {labels.outcome(cell)}"
    wire = list(picture.wire(cell))
    return document(
        [
            f"# {title(column)}: {escaped(what)}",
            *_account(results, cell),
            *(block for cause in found for block in _conditions(cause)),
            "## Version",
            *_version(cell, column),
            *_attachment(results, cell, column),
            "## To reproduce",
            *_steps(results, cell, column),
            "## On the wire" if wire else "",
            *(part for name, body in wire for part in (f"{escaped(name)}:", fenced(body))),
        ]
    )


def _text(text: str) -> str:
    return code(quoted(shortened(text, 300)))


def _account(results: Results, cell: Cell) -> Iterator[str]:
    wrong = (f"{sentence(name)}: {code(picture.one_line(cell, name))}." for name in cell.findings)
    yield " ".join(wrong)
    if cell.asked.request:
        yield _request_sentence(cell, cell.asked.request.url)
    yield "\n".join(f"- {line}" for line in _outcomes(cell))
    if reason := cell.detail:
        yield escaped(f"{reason[0].upper()}{reason[1:].removesuffix('.')}.")
    if about := results.about(cell.case):
        yield escaped(f"The case is {cell.case}: {about}")
    if cell.source.way in ("forced", "echoed", "picked"):
        yield WAYS[cell.source.way]
    if cell.written.tokens:
        marks = " `⟦ ⟧` marks the match." if cell.written.match else ""
        yield f"In this picture of the request, each token stands in quotes.{marks}"
    yield fenced_picture(cell)


def _request_sentence(cell: Cell, url: str) -> str:
    stops = ", ".join(map(_text, cell.asked.stops[:8])) + (
        " and more" if cell.asked.stops[8:] else ""
    )
    settings = [
        f"the stop sequence{'s' * (len(cell.asked.stops) > 1)} {stops}"
        if cell.asked.stops
        else "no stop",
        f"a limit of {counted(cell.asked.max_tokens, 'token')}" if cell.asked.max_tokens else "",
    ]
    where = f" to {code(url)}" if url.startswith("http") else ""
    return (
        f"The request{where} is {_MODES[cell.mode]}, with {' and '.join(filter(None, settings))}."
    )


def _outcomes(cell: Cell) -> Iterator[str]:
    if cell.wanted.texts:
        endings = " or ".join(_ENDINGS.get(name) or escaped(name) for name in cell.wanted.finishes)
        ending = f", and end {endings}" if endings else ""
        if reasons := " or ".join(map(_text, cell.wanted.right_finishes)):
            ending += f", with the finish reason {reasons}"
        texts = " or ".join(map(_text, cell.wanted.texts))
        yield f"**Wanted:** the reply should be {texts}{ending}."
    if cell.got.text is not None:
        finish = (
            f"the finish reason {_text(cell.got.finish)}" if cell.got.finish else "no finish reason"
        )
        yield f"**Got:** the reply is {_text(cell.got.text)}, with {finish}."
    elif cell.got.status and not cell.asked.snippet:
        yield f"**Got:** HTTP {cell.got.status}, and no usable reply."
    if (control := cell.written.control_text) is not None:
        yield f"**Control:** without any stop, the same request gives {_text(control)}."


def _conditions(cause: Cause) -> Iterator[str]:
    trials = [each.diagnosis.trials.get(cause.finding, Trial()) for each in cause.cells]
    remained = dict.fromkeys(
        code for each in trials for code in each.remained if code not in cause.when
    )
    lines = [f"It shows in {counted(len(cause.cases), 'case')}."]
    lines += [f"It goes away with {condition(code).otherwise}." for code in cause.when]
    lines += [f"It stays with {condition(code).otherwise}." for code in remained]
    lines += [f"{label}: {text}" for label, text in causes.facts(cause)]
    yield f"## When it happens ({escaped(cause.finding)})"
    yield "\n".join(f"- {escaped(line)}" for line in lines)


def _version(cell: Cell, column: Column) -> Iterator[str]:
    product = column.family if column.kind == "engine" else None
    name = f"{product or column.provider or column.id} {column.version or '(version unknown)'}"
    day = f" on {column.measured_at[:10]}" if column.measured_at else ""
    facts = [f"This was measured{day} with {name}: {labels.nature(column)}"]
    if not column.scripted:
        facts.append(f"the model {column.served_model or column.model}")
    if column.tokenizer:
        facts.append(f"the tokenizer {column.tokenizer}")
    if column.flags:
        facts.append(f"the extra flags {' '.join(column.flags)}")
    yield escaped(f"{', with '.join(facts)}. {versions.origin(column, cell)}".strip())
    if behind := labels.behind(column):
        yield escaped(f"It is not known whether the newest release has this: {behind}.")
    elif column.version:
        known = column.newest and "This is the newest release that stopcheck knows of."
        yield known or "stopcheck does not know whether a newer release exists."


def _attachment(results: Results, cell: Cell, column: Column) -> Iterator[str]:
    if column.scripted and not (column.upstream or cell.asked.snippet):
        needs = f", with {code(column.tokenizer)} at hand" if column.tokenizer else ""
        yield "## The model"
        yield (
            "Attach the folder `scripted-model` to this report. It holds a tiny Llama that writes "
            "exactly the tokens which its prompt spells, so nothing depends on sampling. With "
            f"stopcheck installed{needs}, this makes it:"
        )
        yield fenced(
            f"{_case_file(results, cell)}\n{reproduce.model_command(column, 'case.yaml')}", "sh"
        )


def _case_file(results: Results, cell: Cell) -> str:
    return reproduce.file_command("case.yaml", reproduce.suite_text(results, cell.case))


def _steps(results: Results, cell: Cell, column: Column) -> Iterator[str]:
    if cell.asked.snippet:
        where = "the providers are installed" if column.stack else "the adapter's path is valid"
        yield f"{_installation(column)} run this where {where}."
        yield fenced(cell.asked.snippet, "sh")
        return
    if column.upstream:
        yield (
            "The provider is played by stopcheck's reference server, which writes exactly the "
            f"tokens that the prompt spells. {_installation(column)} run this in an empty folder."
        )
        serve = reproduce.serve_commands(column, "case.yaml", cell.asked.request)
        yield fenced(f"{_case_file(results, cell)}\n{serve}", "sh")
    elif column.scripted and column.launch:
        install = reproduce.install_command(column)
        engine = f"the engine ({code(install)})" if install else "the engine"
        yield f"This needs only {engine}, curl and the attached folder."
        if " adapters/" in column.launch[0]:
            yield "Before you attach it, copy stopcheck's folder `adapters` into it."
        yield fenced("\n".join(reproduce.start_commands(column, cell.asked.request)), "sh")
    elif column.scripted:
        yield "Serve the attached `scripted.gguf`, or the folder `hf`, at the request's address."
    if cell.asked.request:
        if not column.scripted:
            yield "A model may word each reply differently, so this may take several tries."
        yield "This request shows the result:"
        yield fenced(reproduce.curl(cell.asked.request), "sh")
        has_options = "options" in results.cases.get(cell.case, {})
        control = (
            None if has_options else reproduce.without_stops(cell.asked.request, cell.asked.stops)
        )
        if control and cell.written.control_text is not None:
            yield "This is the control, which differs only in having no stop:"
            yield fenced(reproduce.curl(control), "sh")


def _installation(column: Column) -> str:
    install = reproduce.install_command(column)
    software = f" and the software under test ({code(install)})" if install else ""
    return f"Install stopcheck (`pip install .` in its repository){software}, and"
