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
        pairs = (f"{_yaml_key(key)}: {yaml_flow(item)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(yaml_flow, value))}]"
    return "".join(map(_yaml_character, json.dumps(value, ensure_ascii=False)))


def _yaml_key(key: str) -> str:
    return key if re.fullmatch(r"[a-z][\w-]*", key) else yaml_flow(key)


def _yaml_character(character: str) -> str:
    if character.isprintable():
        return character
    if character <= "\uffff":
        return f"\\u{ord(character):04x}"
    return f"\\U{ord(character):08x}"  # unlike JSON, YAML has no surrogate pairs


def quoted_stops(stops: Sequence[str], bare: bool) -> str:
    """As they were sent: one string alone, or a list."""
    return quoted(stops[0]) if bare and stops else quoted_list(stops)
