"""A bug report in Markdown."""

from collections.abc import Iterable

from stopcheck.base.visible import quoted, shortened
from stopcheck.render import plain
from stopcheck.render.markdown.markup import code, document, escaped, fenced
from stopcheck.render.report.bug import Block, Bullets, Code, Heading, Paragraph, Picture
from stopcheck.render.report.spans import Line, Span

_MOST_TEXT = 300


def bug_page(blocks: Iterable[Block]) -> str:
    return document(map(_block, blocks))


def _block(block: Block) -> str:
    match block:
        case Heading(level, text):
            return f"{'#' * level} {escaped(text)}"
        case Paragraph(spans):
            return _line(spans)
        case Bullets(lines):
            return "\n".join(f"- {_line(line)}" for line in lines)
        case Code(text, language):
            return fenced(text, language)
        case Picture(rows):
            return fenced(plain.picture(rows))


def _line(spans: Line) -> str:
    return "".join(map(_span, spans))


def _span(span: Span) -> str:
    match span.style:
        case "text":
            return code(quoted(shortened(span.text, _MOST_TEXT)))
        case "code":
            return code(span.text)
        case "strong":
            return f"**{escaped(span.text)}**"
    return escaped(span.text)
