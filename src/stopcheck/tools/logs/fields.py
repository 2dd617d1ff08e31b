"""What the keys of a record, or the columns of a table, are taken to hold."""

import re
from collections.abc import Iterable
from functools import lru_cache

from stopcheck.protocols.values import Json

# The surest names first. The later ones may as well hold the prompt or a reference.
_REPLY_NAMES = (
    r"(model|llm|ai|assistant|bot|agent|raw|final)?(response|reply|completion|output|generation)"
    r"(text|content|body|json|message)?|generatedtext|assistant(message|text)?|modelanswer",
    r"text|content|answer|message|result|prediction",
)
REQUEST = (
    r"(raw)?request(body|json)?|body|params|parameters|input|kwargs|modelparameters|options(json)?"
)
STOP = r"stops?|stop(sequence|string|word)s|until"
FINISH = r"(finish|stop|done)reason|finish"
REASONING = r"reasoning(content|text)?|thinking"
TOOL_CALLS = r"toolcalls"
URL = r"url|uri|path|endpoint|route"
STATUS = r"status(code)?"


def plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


@lru_cache(maxsize=4096)  # the records of a log have the same keys
def _matching(names: tuple[str, ...], pattern: str) -> list[str]:
    return [name for name in names if re.fullmatch(pattern, plain(name))]


def reply_names(names: Iterable[str]) -> list[str]:
    """Those that are equally likely to hold the reply."""
    every = tuple(names)
    return next(filter(None, (_matching(every, pattern) for pattern in _REPLY_NAMES)), [])


def values(record: Json, pattern: str) -> list[object]:
    """Those that are filled in, under the keys with such a name."""
    found = (record[name] for name in _matching(tuple(record), pattern))
    return [value for value in found if value not in (None, "")]


def value(record: Json, pattern: str) -> object:
    return next(iter(values(record, pattern)), None)
