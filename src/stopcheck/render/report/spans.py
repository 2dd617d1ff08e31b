"""Lines that mix words with a backend's exact text, which each medium shows in its own way."""

from typing import Literal, NamedTuple

Style = Literal[
    "words",
    "strong",
    "code",  # shown as it is
    "fault",  # words that tell of something wrong
    "note",  # a remark on what precedes it
    "right",  # such a remark, which approves
    "wrong",
    "text",  # exact text, of which every space must show
    "lost",  # exact text, whose marked stretch did not arrive
    "gained",
    "stop",  # exact text, which stands in a list with its neighbours
    "piece",  # a token or a delta, whose marked stretch is the match
    "bytes",  # a token in hex
    "limit",  # where the token limit falls among the pieces
    "product",  # a product's name, to which a medium may link
]


class Span(NamedTuple):
    style: Style
    text: str
    # The marked stretch, in characters of the text. It may begin before it, and end after it.
    start: int = 0
    end: int = 0


class Row(NamedTuple):
    """One line of a picture."""

    label: str  # for a narrow margin
    heading: str  # the same, where there is room
    spans: tuple[Span, ...]
    is_inline: bool = False  # it may stand at the end of the row before


Line = tuple[Span, ...]


def words(text: str) -> Span:
    return Span("words", text)


def exact(text: str) -> Span:
    return Span("text", text)


def joined(spans: list[Span], separator: str) -> Line:
    return tuple(span for each in spans for span in (words(separator), each))[1:]
