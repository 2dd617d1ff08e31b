"""What happened in one cell, as rows."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from stopcheck.render.report import hops, reply_facts
from stopcheck.render.report.changes import what_a_text_does
from stopcheck.render.report.spans import Line, Row, Span, exact, joined, words
from stopcheck.results.cell import Cell
from stopcheck.results.history import Example
from stopcheck.results.model import Column
from stopcheck.results.text_changes import difference
from stopcheck.spec.reference import shared_start

_WRITTEN = {"scripted": ("emits", "Model writes"), "forced": ("forced to", "Forced to write")}
_BY_CONTROL = ("wrote", "Model wrote")
_LIMIT = Span("limit", "token limit")


def rows(cell: Cell, column: Column) -> Iterator[Row]:
    is_layer = column.kind == "layer"
    yield from _asked(cell, is_layer)
    if is_layer:
        yield from hops.rows(cell, column)
    yield from _outcome(cell, is_layer)
    for fact in reply_facts.facts(cell):
        span = Span("fault" if fact.is_wrong else "words", fact.text)
        yield Row(fact.label, fact.label.capitalize(), (span,))
    yield from _extras(cell)


def example_rows(example: Example, *, with_finish: bool) -> Iterator[Row]:
    """Of all that a history keeps of a cell."""
    wanted = [] if example.wanted is None else [example.wanted]
    wanted_spans, got_spans = _wanted_and_got(wanted, example.got, is_wrong=True)
    for label, spans, finish in (
        ("wanted", wanted_spans, example.wanted_finish),
        ("got", got_spans, example.finish),
    ):
        if spans:
            ending = [words(f", {finish or 'no finish reason'}")] if with_finish else []
            yield Row(label, label.capitalize(), (*spans, *ending))


def stop_spans(stops: Sequence[str], *, bare: bool) -> Line:
    if bare and stops:
        return exact(stops[0]), Span("note", "sent as one string, not in a list")
    return tuple(Span("stop", stop) for stop in stops)


def wire(cell: Cell) -> Iterator[tuple[str, str]]:
    """The bodies as they were sent, each with a heading, in the order in which they travelled."""
    yield from hops.wire(cell)
    if cell.got.raw is not None:
        heading = "What the caller got" if cell.upstream else "The reply"
        status = "" if cell.asked.snippet else f" (HTTP {cell.got.status})"
        yield heading + status, cell.got.raw


def _asked(cell: Cell, is_layer: bool) -> Iterator[Row]:
    written = cell.written
    if written.tokens:
        match = tuple(written.match or (0, 0))
        spans = _tokens((*written.tokens,), (*written.byte_tokens,), match, cell.asked.max_tokens)
        yield Row(*_WRITTEN.get(cell.source.way or "", _BY_CONTROL), spans)
    if cell.asked.stops:
        spans = stop_spans(cell.asked.stops, bare=cell.asked.bare_stop)
        yield Row("stop", "Stops asked for" if is_layer else "Stops", spans)


@lru_cache(4096)  # every column shows a case's tokens
def _tokens(
    tokens: tuple[str, ...], in_bytes: tuple[int, ...], match: tuple[int, ...], limit: int | None
) -> Line:
    spans = []
    offset = 0
    for index, token in enumerate(tokens):
        start = match[0] - offset
        end = match[-1] - offset
        marked = (start, end) if start < len(token) and end > 0 else (0, 0)
        spans.append(Span("bytes" if index in in_bytes else "piece", token, *marked))
        if index + 1 == limit:
            spans.append(_LIMIT)
        offset += len(token)
    return tuple(spans)


def _outcome(cell: Cell, is_layer: bool) -> Iterator[Row]:
    got = cell.got
    if got.deltas:
        yield Row("deltas", "Streamed pieces", tuple(Span("piece", it) for it in got.deltas))
    wanted, text = _wanted_and_got(cell.wanted.texts, got.text, is_wrong=cell.verdict == "fail")
    if wanted:
        names = ("by rule", "Allowed") if cell.verdict == "observed" else ("wanted", "Wanted")
        yield Row(*names, (*wanted, words(f", {' or '.join(cell.wanted.finishes)}")))
    heading = "The caller got" if is_layer else "Got"
    if text:
        yield Row("got", heading, text)
        yield Row("finish", "Finish reason", (*_finish(cell),), is_inline=True)
    elif got.status and not cell.asked.snippet:
        yield Row("got", heading, (hops.no_reply(got.status),))
    if why := _why_sound(cell):
        yield Row("why", "Why it passes", (words(why),))


def _wanted_and_got(wanted: Sequence[str], got: str | None, *, is_wrong: bool) -> tuple[Line, Line]:
    if got is None:
        return joined([*map(exact, wanted)], " or "), ()
    if not (is_wrong and wanted) or got in wanted:
        return joined([*map(exact, wanted)], " or "), (exact(got),)
    lost = [Span("lost", text, *_stretch_not_in(got, text)) for text in wanted]
    return joined(lost, " or "), (Span("gained", got, *_stretch_not_in(wanted[0], got)),)


def _stretch_not_in(other: str, text: str) -> tuple[int, int]:
    head = shared_start(text, other)
    tail = shared_start(text[head:][::-1], other[head:][::-1])
    return head, len(text) - tail


def _finish(cell: Cell) -> Iterator[Span]:
    yield words("none") if cell.got.finish is None else exact(cell.got.finish)
    if cell.verdict != "fail":
        return
    is_right = reply_facts.finish_is_right(cell)
    if is_right:
        yield Span("right", "right")
    elif is_right is False:
        wanted = " or ".join(reply_facts.right_finishes(cell)) or reply_facts.ANY_FAILURE
        yield Span("wrong", f"wrong, wanted {wanted}")


def _why_sound(cell: Cell) -> str:
    """For a reply that passes though it is not the rule's text."""
    wanted = cell.wanted.texts
    got = cell.got.text
    if cell.verdict != "pass" or not wanted or got is None or got in wanted:
        return ""
    how = what_a_text_does(difference(wanted[0], got, cell.asked.stops))
    if cell.written.match and wanted[0].rstrip() == got.rstrip():
        why = "Sound backends differ on whether whitespace before a match is kept."
    else:
        why = "The backend does the same without a stop, so no stop is to blame."
    return f"the reply {how}. {why}"


def _extras(cell: Cell) -> Iterator[Row]:
    if cell.got.reasoning:
        yield Row("reasoning", "Reasoning", (exact(cell.got.reasoning),))
    if cell.got.arguments is not None:
        yield Row("arguments", "Tool arguments", (exact(cell.got.arguments),))
    control = cell.written.control_text
    is_surprising = cell.verdict != "pass" and control != "".join(cell.written.tokens)
    if control is not None and (cell.verdict == "fail" or is_surprising):
        yield Row("no stop", "Without stops", (exact(control),))
    if cell.source.samples > 1:
        yield Row("samples", "Times asked", (words(str(cell.source.samples)),))
