"""What happened in one cell, as rows of a label and a value."""

from collections.abc import Iterator

from stopcheck.base.visible import quoted, quoted_list, shortened
from stopcheck.results.model import Cell

MATCH_OPEN, MATCH_CLOSE, LIMIT = "⟦", "⟧", "‖limit‖"
_MOST_SHOWN = 60


def marked_tokens(cell: Cell) -> str:
    """Each token in quotes, with the match in double brackets."""
    start, end = (*(cell.match or ()), -1, -1)[:2]
    shown, offset = [], 0
    for index, token in enumerate(cell.tokens[:_MOST_SHOWN]):
        if index == cell.max_tokens:
            shown.append(LIMIT)
        letters = [quoted(letter)[1:-1] for letter in token]
        if offset < end <= offset + len(token):
            letters.insert(end - offset, MATCH_CLOSE)
        if offset <= start < offset + len(token):
            letters.insert(start - offset, MATCH_OPEN)
        shown.append(f'"{"".join(letters)}"')
        offset += len(token)
    if cell.max_tokens == len(cell.tokens):
        shown.append(LIMIT)
    return " ".join(shown) + (" …" if len(cell.tokens) > _MOST_SHOWN else "")


def _text(text: str) -> str:
    return quoted(shortened(text, 2000))


def rows(cell: Cell) -> Iterator[tuple[str, str]]:
    if cell.tokens:
        yield "emits" if cell.way == "scripted" else "control", marked_tokens(cell)
    if cell.stops:
        yield "stop", quoted_list(cell.stops)
    if cell.deltas:
        more = " …" if len(cell.deltas) > _MOST_SHOWN else ""
        yield "deltas", " ".join(map(_text, cell.deltas[:_MOST_SHOWN])) + more
    if cell.wanted:
        label = "by rule" if cell.verdict == "observed" else "wanted"
        yield label, f"{' or '.join(map(_text, cell.wanted))}, {' or '.join(cell.wanted_finish)}"
    if cell.text is not None:
        finish = "no finish reason" if cell.finish is None else f"finish {_text(cell.finish)}"
        yield "got", f"{_text(cell.text)}, {finish}"
    elif cell.status:
        yield "got", f"HTTP {cell.status}, and no reply to judge"
    if cell.reasoning:
        yield "reasoning", _text(cell.reasoning)
    if cell.arguments is not None:
        yield "arguments", _text(cell.arguments)
    if cell.control_text is not None and cell.verdict == "fail":
        yield "no stop", _text(cell.control_text)
    if cell.samples > 1:
        yield "samples", str(cell.samples)


def one_line(cell: Cell) -> str:
    """The shortest account of a cell that still shows what went wrong."""
    stops = quoted_list(cell.stops[-4:])
    if cell.text is None:
        return f"stop {stops}: {cell.reason}"
    got = _text(shortened(cell.text, 60))
    if not cell.wanted or cell.text in cell.wanted:
        return f"stop {stops}: got {got}, finish {_text(cell.finish or '')}"
    return f"stop {stops}: wanted {_text(shortened(cell.wanted[0], 60))}, got {got}"
