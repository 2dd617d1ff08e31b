"""Commands that reproduce a cell when they are pasted into a POSIX shell."""

import re
import shlex
from functools import lru_cache
from typing import Any

from stopcheck.base.redaction import VARIABLE
from stopcheck.base.visible import printable
from stopcheck.evidence.exchange import Request
from stopcheck.results.model import Cell, Column, Results
from stopcheck.spec.cases import dump_suite

_SPECIAL_IN_DOUBLE_QUOTES = re.compile(r'[\\"`$!]')


def shell_word(template: str) -> str:
    """One shell word in which ${NAME} is expanded, and nothing else."""
    parts = VARIABLE.split(printable(template))
    if len(parts) == 1:
        return shlex.quote(parts[0])
    if not _SPECIAL_IN_DOUBLE_QUOTES.search("".join(parts[::2])):
        return f'"{printable(template)}"'
    return "".join(
        f'"${{{part}}}"' if index % 2 else shlex.quote(part)
        for index, part in enumerate(parts)
        if part
    )


@lru_cache(maxsize=256)
def _curl_head(url: str, headers: tuple[tuple[str, str], ...]) -> str:
    flags = (f"-H {shell_word(f'{name}: {value}')}" for name, value in headers)
    return " \\\n  ".join([f"curl -sSN --url {shell_word(url)}", *flags, "--data-raw "])


def curl_parts(request: Request) -> tuple[str, str]:
    """The command up to its body, and the body."""
    # The body is JSON, so escaping what cannot be printed leaves its meaning as it was.
    body = shlex.quote(printable(request.body))
    return _curl_head(request.url, tuple(request.headers.items())), body


def curl(request: Request) -> str:
    return "".join(curl_parts(request))


def suite_text(results: Results, case: str) -> str:
    definition: dict[str, Any] = results.cases.get(case, {"id": case})
    return dump_suite([{k: v for k, v in definition.items() if k not in ("tags", "source")}])


def serve_commands(column: Column, suite: str | None = None) -> str:
    """From nothing to an engine that serves the scripted model."""
    build = "stopcheck model scripted-model" + (f" --suite {suite}" if suite else "")
    lines = [build, "cd scripted-model"]
    if column.launch:
        server, *setup = map(printable, column.launch)
        lines += [f"{server} &", *(["sleep 5", *setup] if setup else [])]
    return "\n".join(lines)


def show_command(cell: Cell) -> str:
    return printable(shlex.join(["stopcheck", "show", cell.case, cell.column]))
