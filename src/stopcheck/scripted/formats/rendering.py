"""The program that renders a chat template. It reads and writes JSON, and imports only Jinja."""

import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Any, NoReturn

from jinja2 import TemplateError, TemplateSyntaxError, nodes
from jinja2.ext import Extension, loopcontrols
from jinja2.parser import Parser
from jinja2.sandbox import ImmutableSandboxedEnvironment

_MOST_MEMORY = 2**30


class _Generation(Extension):
    """The tag by which a template marks the assistant's part for training."""

    tags = {"generation"}

    def parse(self, parser: Parser) -> list[nodes.Node]:
        next(parser.stream)
        return parser.parse_statements(("name:endgeneration",), drop_needle=True)


def _refuse(message: str) -> NoReturn:
    raise TemplateError(message)


def _to_json(value: object, **options: Any) -> str:
    """Jinja's own escapes HTML, and no engine's does."""
    return json.dumps(value, **{"ensure_ascii": False, **options})


def _environment() -> ImmutableSandboxedEnvironment:
    environment = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=[loopcontrols, _Generation]
    )
    environment.filters["tojson"] = _to_json
    environment.globals["raise_exception"] = _refuse
    environment.globals["strftime_now"] = date.today().strftime
    return environment


def _render(source: str, contexts: Sequence[dict[str, Any]], most: int) -> list[tuple[str, str]]:
    """For each context, the text or else the problem."""
    try:
        template = _environment().from_string(source)
    except TemplateSyntaxError as error:
        return [("", f"line {error.lineno}: {error.message}")] * len(contexts)
    except (RecursionError, SyntaxError):
        return [("", "it is nested too deeply")] * len(contexts)
    renderings = []
    for context in contexts:
        try:
            text = template.render(context)
            if len(text) > most:
                raise TemplateError(f"it writes over {most:,} characters")
            renderings.append((text, ""))
        except Exception as error:  # a template can raise anything
            renderings.append(("", str(error)[:200] or type(error).__name__))
    return renderings


if __name__ == "__main__":
    with suppress(ImportError, ValueError):  # not every system has such a limit
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    json.dump(_render(*json.load(sys.stdin)), sys.stdout)
