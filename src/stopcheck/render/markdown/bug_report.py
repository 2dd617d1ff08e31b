"""A bug report on one cell, in Markdown, for the maintainers of what failed."""

from collections.abc import Iterator

from stopcheck.base.visible import printable, quoted, shortened
from stopcheck.base.wording import counted
from stopcheck.render import labels, picture, reproduce, versions
from stopcheck.render.markdown.matrix import document, escaped, fenced, fenced_picture, title
from stopcheck.render.terms import WAYS
from stopcheck.results.model import Cell, Column, Results
from stopcheck.spec.findings import sentence

_ENDINGS = {
    "stop_sequence": "at the stop",
    "end_of_turn": "at the end of the model's turn",
    "length": "at the token limit",
    "tool_call": "with a tool call",
}
_MODES = {"stream": "streamed", "whole": "unstreamed"}


def bug_report(results: Results, cell: Cell, column: Column) -> str:
    what = "; ".join(map(sentence, cell.findings)) or f"{cell.case}: {labels.outcome(cell)}"
    wire = list(picture.wire(cell))
    return document(
        [
            f"# {title(column)}: {escaped(what)} ({_MODES[cell.mode]})",
            *_account(results, cell, what),
            "## Version",
            *_version(cell, column),
            "## To reproduce",
            *_steps(results, cell, column),
            "## On the wire" if wire else "",
            *(part for name, body in wire for part in (f"{escaped(name)}:", fenced(body))),
        ]
    )


def _code(text: str) -> str:
    """Inline code, in which Markdown keeps every space."""
    fence = "`"
    while fence in text:
        fence += "`"
    space = " " * ("`" in text)
    return f"{fence}{space}{printable(text)}{space}{fence}"


def _text(text: str) -> str:
    return _code(quoted(shortened(text, 300)))


def _account(results: Results, cell: Cell, what: str) -> Iterator[str]:
    if about := results.about(cell.case):
        yield escaped(f"What should hold: {about}")
    if cell.request:
        yield _request_sentence(cell, cell.request.url)
    yield "\n".join(f"- {line}" for line in _outcomes(results, cell))
    if cell.reason and cell.reason != what:
        yield escaped(f"{cell.reason[0].upper()}{cell.reason[1:].removesuffix('.')}.")
    if cell.way in ("forced", "echoed", "picked"):
        yield WAYS[cell.way]
    if cell.tokens:
        marks = " `⟦ ⟧` marks the match." if cell.match else ""
        yield f"In this picture of the request, each token stands in quotes.{marks}"
    yield fenced_picture(cell)


def _request_sentence(cell: Cell, url: str) -> str:
    stops = ", ".join(map(_text, cell.stops[:8])) + (" and more" if cell.stops[8:] else "")
    settings = [
        f"the stop sequence{'s' * (len(cell.stops) > 1)} {stops}" if cell.stops else "no stop",
        f"a limit of {counted(cell.max_tokens, 'token')}" if cell.max_tokens else "",
    ]
    where = f" to {_code(url)}" if url.startswith("http") else ""
    return (
        f"The request{where} is {_MODES[cell.mode]}, with {' and '.join(filter(None, settings))}."
    )


def _outcomes(results: Results, cell: Cell) -> Iterator[str]:
    if cell.wanted:
        endings = " or ".join(_ENDINGS.get(name) or escaped(name) for name in cell.wanted_finish)
        ending = f", and end {endings}" if endings else ""
        yield f"**Wanted:** the reply should be {' or '.join(map(_text, cell.wanted))}{ending}."
    if cell.text is not None:
        finish = f"the finish reason {_text(cell.finish)}" if cell.finish else "no finish reason"
        yield f"**Got:** the reply is {_text(cell.text)}, with {finish}."
    elif cell.status and not cell.snippet:
        yield f"**Got:** HTTP {cell.status}, and no usable reply."
    if cell.control_text is not None:
        yield f"**Control:** without any stop, the same request gives {_text(cell.control_text)}."
    for other in results.cells:
        is_twin = (other.case, other.column) == (cell.case, cell.column) and other is not cell
        if is_twin and cell.findings and other.verdict == "pass":
            yield f"The {_MODES[other.mode]} request is answered correctly."
        elif is_twin and cell.findings and other.findings == cell.findings:
            yield f"The {_MODES[other.mode]} request has the same fault."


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


def _steps(results: Results, cell: Cell, column: Column) -> Iterator[str]:
    if cell.snippet:
        yield f"{_installation(column)} run this where the adapter's path is valid."
        yield fenced(cell.snippet, "sh")
        return
    if column.scripted:
        yield _preparation(column)
        suite = reproduce.file_command("case.yaml", reproduce.suite_text(results, cell.case))
        serve = reproduce.serve_commands(column, "case.yaml", cell.request)
        yield fenced(f"{suite}\n{serve}", "sh")
    if cell.request:
        yield "This request shows the result:"
        yield fenced(reproduce.curl(cell.request), "sh")
        has_options = "options" in results.cases.get(cell.case, {})
        control = None if has_options else reproduce.without_stops(cell.request, cell.stops)
        if control and cell.control_text is not None:
            yield "This is the control, which differs only in having no stop:"
            yield fenced(reproduce.curl(control), "sh")


def _preparation(column: Column) -> str:
    source = (
        "The provider is played by stopcheck's reference server, which writes exactly the tokens "
        "that the letters of the prompt spell."
        if column.upstream
        else "The model is a tiny Llama that writes exactly the tokens which the letters of its "
        "prompt spell, so nothing depends on sampling."
    )
    needs = f", with {_code(column.tokenizer)} in it" if column.tokenizer else ""
    by_hand = not column.launch and not column.upstream
    then = " Then serve `scripted.gguf`, or the folder `hf`, at the request's address." * by_hand
    return f"{source} {_installation(column)} run this in an empty folder{needs}.{then}"


def _installation(column: Column) -> str:
    install = reproduce.install_command(column)
    software = f" and the software under test ({_code(install)})" if install else ""
    return f"Install stopcheck (`pip install .` in its repository){software}, and"
