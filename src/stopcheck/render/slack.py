"""An alert in the markup that Slack reads."""

import html
import re
from collections.abc import Iterator

from stopcheck.base.visible import printable
from stopcheck.render import plain
from stopcheck.render.report.alerts import Alert, Item

# Even in a code block, these could end the block, mention people, or make a link.
_SLACK_SYNTAX = re.compile(r"[`@]|:(?=//)|(?<=www)\.")
_LABEL_WIDTH = 8
_PURPOSE_WIDTH = 11


def message(alert: Alert) -> str:
    """Empty if there is no news."""
    blocks = [alert.left_out]
    for news in alert.news:
        late = f" ({news.lateness})" if news.lateness else ""
        blocks.append(f"*stopcheck: {_escaped(alert.column, '@')} {news.headline}*{late}")
        blocks += (block for item in news.items for block in _blocks(item))
    return "\n".join(filter(None, blocks))


def _blocks(item: Item) -> Iterator[str]:
    yield _escaped(item.sentence)
    lines = [
        _escaped(it if isinstance(it, str) else it.label.ljust(_LABEL_WIDTH) + plain.text(it.spans))
        for it in item.evidence
    ]
    for purpose, command in item.commands:
        lines.append(f"{purpose}:".ljust(_PURPOSE_WIDTH) + _escaped(command, "@"))
    if lines:
        yield "\n".join(["```", *lines, "```"])


def _escaped(text: str, keep: str = "") -> str:
    """Slack reads &, < and > as markup everywhere. The rest become JSON escapes."""

    def inert(match: re.Match[str]) -> str:
        return match[0] if match[0] in keep else f"\\u{ord(match[0]):04x}"

    return html.escape(_SLACK_SYNTAX.sub(inert, printable(text)), quote=False)
