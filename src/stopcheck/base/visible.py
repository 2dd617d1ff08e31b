"""Text made safe to print, with its whitespace visible."""

import json
import re
from collections.abc import Iterable, Sequence


def printable(text: str, keep: str = "") -> str:
    """The text with every control or invisible character, except `keep`, as a JSON escape."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in keep else json.dumps(c)[1:-1] for c in text)


def quoted(text: str) -> str:
    """A JSON string, so that it can be pasted back into a case or a request."""
    return printable(json.dumps(text, ensure_ascii=False))


def quoted_list(texts: Iterable[str]) -> str:
    return f"[{', '.join(map(quoted, texts))}]"


def shortened(text: str, most: int = 200) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def yaml_flow(value: object) -> str:
    """A value on one line of YAML, every string in double quotes."""
    if isinstance(value, dict):
        keys = (key if re.fullmatch(r"[a-z][\w-]*", key) else yaml_flow(key) for key in value)
        pairs = (
            f"{key}: {yaml_flow(item)}" for key, item in zip(keys, value.values(), strict=True)
        )
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(yaml_flow, value))}]"
    # Unlike JSON, YAML has no surrogate pairs.
    return "".join(
        c if c.isprintable() else f"\\u{ord(c):04x}" if c <= "\uffff" else f"\\U{ord(c):08x}"
        for c in json.dumps(value, ensure_ascii=False)
    )


def quoted_stops(stops: Sequence[str], bare: bool) -> str:
    """As they were sent: one string alone, or a list."""
    return quoted(stops[0]) if bare and stops else quoted_list(stops)
