"""What happened in one cell, as rows of a label and a value."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from stopcheck.base.visible import quoted, quoted_list, quoted_stops, shortened
from stopcheck.base.wording import counted
from stopcheck.render.report.changes import what_a_text_does
from stopcheck.results.cell import Cell, Upstream
from stopcheck.results.text_changes import difference
from stopcheck.spec.findings import Trait, finding, named

MATCH_OPEN, MATCH_CLOSE, LIMIT = "⟦", "⟧", "‖limit‖"
_MOST_SHOWN = 60
_MOST_STOPS = 6
_FINISH_FAULTS = frozenset({"wrong-finish", "unknown-finish", "finish-missing"})
_TOKEN_LABELS = {"scripted": "emits", "forced": "forced to"}


class Fact(NamedTuple):
    """Something in a reply that its text does not show."""

    label: str
    text: str
    wrong: bool


def marked_tokens(cell: Cell) -> str:
    """Each token in quotes, or bytes as <hex>, with the match in double brackets."""
    start, end = (*(cell.written.match or ()), -1, -1)[:2]
    shown, offset = [], 0
    for index, token in enumerate(cell.written.tokens[:_MOST_SHOWN]):
        if index == cell.asked.max_tokens:
            shown.append(LIMIT)
        letters = [quoted(letter)[1:-1] for letter in token]
        if offset < end <= offset + len(token):
            letters.insert(end - offset, MATCH_CLOSE)
        if offset <= start < offset + len(token):
            letters.insert(start - offset, MATCH_OPEN)
        shown.append(
            "".join(letters if index in cell.written.byte_tokens else ['"', *letters, '"'])
        )
        offset += len(token)
    if cell.asked.max_tokens == len(cell.written.tokens):
        shown.append(LIMIT)
    return " ".join(shown) + (" …" if len(cell.written.tokens) > _MOST_SHOWN else "")


def _text(text: str) -> str:
    return quoted(shortened(text, 2000))


def _other_choice_at_fault(cell: Cell) -> bool:
    """A cell shows the first choice of a reply, and has the findings of them all."""
    return cell.got.finish in cell.wanted.right_finishes and not _FINISH_FAULTS.isdisjoint(
        cell.findings
    )


def finish_is_right(cell: Cell) -> bool | None:
    """None where it is no fault, and yet was not checked: the text ended in the wrong place."""
    if _FINISH_FAULTS.intersection(cell.findings):
        return _other_choice_at_fault(cell)
    confirmed = (cell.answers.get(name) == "yes" for name in finding("wrong-finish").questions)
    return cell.got.finish in cell.wanted.right_finishes or any(confirmed) or None


def _logprobs(cell: Cell, wrong: bool) -> str:
    given = f"given for {counted(cell.got.logprobs, 'token')}" if cell.got.logprobs else "missing"
    if not (wrong and cell.written.match):
        return given
    spans = list(pairwise(accumulate(map(len, cell.written.tokens), initial=0)))
    least = sum(end <= cell.written.match[0] for _, end in spans)
    most = sum(start < cell.written.match[-1] for start, _ in spans)
    return f"{given}; wanted one for each of the first {least} to {most} tokens"


def facts(cell: Cell) -> Iterator[Fact]:
    found = cell.findings
    if "terminator-missing" in found:
        yield Fact(
            "ending", f"the stream lacks {cell.wanted.missing_terminator or 'a terminator'}", True
        )
    if _other_choice_at_fault(cell):
        lack = "no finish reason" if "finish-missing" in found else "a wrong finish reason"
        yield Fact("choices", f"this is the first, and another has {lack}", True)
    if cell.got.later_finishes:
        again = f"a finish reason came again: {quoted_list(cell.got.later_finishes[:4])}"
        yield Fact("ending", again, "finish-repeated" in found)
    if (misaligned := "logprobs-misaligned" in found) or cell.got.logprobs:
        yield Fact("logprobs", _logprobs(cell, misaligned), misaligned)
    if "stop-field-missing" in found:
        yield Fact("matched", "the field that names the stop is absent, not even null", True)
    elif (misnamed := "wrong-stop-named" in found) or cell.got.named_stop is not None:
        named = (
            "no stop" if cell.got.named_stop is None else f"the stop {_text(cell.got.named_stop)}"
        )
        yield Fact("matched", f"the reply names {named}", misnamed)


def _stops(sent: Upstream) -> str:
    if sent.stops is None:
        return "no stop"
    return f"stop {_text(sent.stops) if isinstance(sent.stops, str) else quoted_list(sent.stops)}"


def _limit(sent: Upstream) -> str:
    return "no limit" if sent.limit is None else f"limit {sent.limit}"


def _reply(text: str | None, finish: str | None, status: int | None) -> str:
    if text is None:
        return f"HTTP {status}, and no reply to judge" if status else "no reply"
    return f"{_text(text)}, {'no finish reason' if finish is None else f'finish {_text(finish)}'}"


def _why_sound(cell: Cell) -> str:
    if cell.written.match and cell.wanted.texts[0].rstrip() == (cell.got.text or "").rstrip():
        return "Sound backends differ on whether whitespace before a match is kept."
    return "The backend does the same without a stop, so no stop is to blame."


def rows(cell: Cell) -> Iterator[tuple[str, str]]:
    if cell.written.tokens:
        yield _TOKEN_LABELS.get(cell.source.way or "", "control"), marked_tokens(cell)
    if cell.asked.stops:
        yield "stop", quoted_stops(cell.asked.stops, cell.asked.bare_stop)
    if cell.diagnosis.blame:
        yield (
            "blame",
            ", ".join(f"{owner} ({name})" for name, owner in cell.diagnosis.owners.items()),
        )
    for sent in cell.upstream:
        yield "arrived", f"{_stops(sent)}, {_limit(sent)} (at {sent.at})"
        yield "sent back", _reply(sent.text, sent.finish, sent.status)
    if cell.got.deltas:
        more = " …" if len(cell.got.deltas) > _MOST_SHOWN else ""
        yield "deltas", " ".join(map(_text, cell.got.deltas[:_MOST_SHOWN])) + more
    if cell.wanted.texts:
        label = "by rule" if cell.verdict == "observed" else "wanted"
        yield (
            label,
            f"{' or '.join(map(_text, cell.wanted.texts))}, {' or '.join(cell.wanted.finishes)}",
        )
    if cell.got.text is not None or (cell.got.status and not cell.asked.snippet):
        right = " (right)" if cell.verdict == "fail" and finish_is_right(cell) else ""
        yield "got", _reply(cell.got.text, cell.got.finish, cell.got.status) + right
    if (
        cell.verdict == "pass"
        and cell.wanted.texts
        and cell.got.text not in (None, *cell.wanted.texts)
    ):
        how = what_a_text_does(
            difference(cell.wanted.texts[0], cell.got.text or "", cell.asked.stops)
        )
        yield "why", f"the reply {how}. {_why_sound(cell)}"
    yield from ((fact.label, fact.text) for fact in facts(cell))
    if cell.got.reasoning:
        yield "reasoning", _text(cell.got.reasoning)
    if cell.got.arguments is not None:
        yield "arguments", _text(cell.got.arguments)
    if cell.written.control_text is not None and cell.verdict == "fail":
        yield "no stop", _text(cell.written.control_text)
    if cell.source.samples > 1:
        yield "samples", str(cell.source.samples)


def wire(cell: Cell) -> Iterator[tuple[str, str]]:
    """The bodies as they were sent, each with a heading, in the order in which they travelled."""
    for sent in cell.upstream:
        if sent.request:
            yield f"The request that arrived at {sent.at}", sent.request.body
        if sent.raw is not None:
            yield f"What it sent back (HTTP {sent.status})", sent.raw
    if cell.got.raw is not None:
        status = "" if cell.asked.snippet else f" (HTTP {cell.got.status})"
        yield f"{'What the caller got' if cell.upstream else 'The reply'}{status}", cell.got.raw


def one_line(cell: Cell, name: str) -> str:
    """The shortest account of a cell that still shows the finding of this name."""
    stops = (
        f"stop {quoted_stops(cell.asked.stops, cell.asked.bare_stop)}"
        if cell.asked.stops
        else "no stop"
    )
    if len(cell.asked.stops) > _MOST_STOPS:
        stops = f"{len(cell.asked.stops)} stops, the last {_text(cell.asked.stops[-1])}"
    sent = cell.upstream[-1] if cell.upstream else None
    if sent and name in ("stop-not-forwarded", "stop-rewritten", "stop-escaped"):
        return f"{stops}: what arrived upstream had {shortened(_stops(sent), 80)}"
    if sent and name == "limit-not-forwarded":
        asked = stops if cell.asked.max_tokens is None else f"limit {cell.asked.max_tokens}"
        return f"{asked}: what arrived upstream had {_limit(sent)}"
    if (
        cell.got.text is None
        or name in named(Trait.STATED)
        or (not cell.wanted.texts and cell.detail)
    ):
        return f"{stops}: {shortened(cell.detail)}"
    if name in _FINISH_FAULTS and not _other_choice_at_fault(cell):
        wanted = " or ".join(map(_text, cell.wanted.right_finishes or cell.wanted.finishes))
        wanted = f"finish {wanted}" if wanted else "an error, or a reason that says so"
        got = "none" if cell.got.finish is None else _text(cell.got.finish)
        source = f" for the server's {_text(sent.finish)}" if sent and sent.finish else ""
        return f"{stops}: wanted {wanted}, got {got}{source}"
    got = _text(shortened(cell.got.text, 60))
    if (
        finding(name).severity == "text"
        and cell.wanted.texts
        and cell.got.text not in cell.wanted.texts
    ):
        return f"{stops}: wanted {_text(shortened(cell.wanted.texts[0], 60))}, got {got}"
    finish = f"finish {_text(cell.got.finish or '')}"
    hidden = [f"{fact.label}: {fact.text}" for fact in facts(cell) if fact.wrong]
    return f"{stops}: got {got}, {'; '.join(hidden) or cell.detail or finish}"
