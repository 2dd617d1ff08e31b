"""Commands that reproduce a cell when they are pasted into a POSIX shell."""

import json
import re
import shlex
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from stopcheck.base.shell import shell_word
from stopcheck.base.visible import printable
from stopcheck.config import adapters
from stopcheck.config.launch import SHOWN_UPSTREAM
from stopcheck.evidence.exchange import Request
from stopcheck.protocols import over_http
from stopcheck.results.cell import Cell
from stopcheck.results.model import Column, Results
from stopcheck.spec.suite_file import dump_suite

_FOLDER = "scripted-model"
_NPM_PROGRAMS = 'PATH="$PWD/node_modules/.bin:$PATH"'


def curl_parts(request: Request) -> tuple[str, str]:
    """The command up to its body, and the body."""
    flags = (f"-H {shell_word(f'{name}: {value}')}" for name, value in request.headers.items())
    head = " \\\n  ".join([f"curl -sSN --url {shell_word(request.url)}", *flags, "--data-raw "])
    # The body is JSON, so escaping what cannot be printed leaves its meaning as it was.
    return head, shlex.quote(printable(request.body))


def curl(request: Request) -> str:
    return "".join(curl_parts(request))


def snippet_parts(snippet: str) -> tuple[str, str]:
    """The lines that a column's cells share, and the request with what follows it."""
    shared, mark, rest = snippet.partition(" <<")
    return shared, mark + rest


def suite_text(results: Results, case: str) -> str:
    definition: dict[str, Any] = results.cases.get(case, {"id": case})
    return dump_suite([{k: v for k, v in definition.items() if k not in ("tags", "source")}])


def without_stops(request: Request, stops: Sequence[str]) -> Request | None:
    """The control of a request, or None if the field that holds its stops cannot be told."""

    def is_the_field(key: str, value: object) -> bool:
        return "stop" in key.lower() and list(stops) in (value, [value])

    def without(pairs: list[tuple[str, object]]) -> dict[str, object]:
        return {key: value for key, value in pairs if not is_the_field(key, value)}

    try:
        whole = json.loads(request.body)
        rest = json.loads(request.body, object_pairs_hook=without)
    except (ValueError, RecursionError):
        return None
    return replace(request, body=json.dumps(rest, ensure_ascii=False)) if rest != whole else None


def file_command(name: str, text: str) -> str:
    """Writes the text, which ends in a newline, into a file."""
    mark = "END"
    while mark in text.split("\n"):
        mark += "_"
    return f"cat > {shlex.quote(name)} <<'{mark}'\n{text}{mark}"


def serve_commands(column: Column, suite: str | None = None, request: Request | None = None) -> str:
    """From nothing to a backend that is ready for `request`, if it is known how that starts."""
    if column.upstream:
        where = ["--dialect", column.upstream, "--port", SHOWN_UPSTREAM.rpartition(":")[2]]
        first = f"{_command('serve', *where, *_suite(suite))} &"
    else:
        first = model_command(column, suite)
    return "\n".join([first, *start_commands(column, request)])


def model_command(column: Column, suite: str | None) -> str:
    tokenizer = ["--tokenizer", column.tokenizer] if column.tokenizer else []
    like = ["--like", column.like] if column.like else []
    lines = [_command("model", _FOLDER, *_suite(suite), *tokenizer, *like)]
    if any(map(adapters.named_in, column.launch)):
        lines.append(adapters.copy_command(_FOLDER))
    return "\n".join(lines)


def _suite(file: str | None) -> list[str]:
    return ["--suite", file] if file else []


def start_commands(column: Column, request: Request | None) -> list[str]:
    """For when the model, or the reference server, is there. They need no stopcheck."""
    lines = [_NPM_PROGRAMS] if column.install.startswith("npm ") else []
    lines.append(_wait(SHOWN_UPSTREAM) if column.upstream else f"cd {_FOLDER}")
    if column.launch and over_http(column.protocol):
        server, *setup = map(printable, column.launch)
        lines.append(f"{server} &")
        if request:
            lines.append(_wait(request.url))
        elif setup:
            lines.append("sleep 5")
        lines += setup
    return lines


def _wait(url: str) -> str:
    """curl tries again while the port is closed, and while the answer is "unavailable"."""
    origin = "/".join(url.split("/")[:3])
    # With -o /dev/null, curl gives up after an answer that has a body, since it cannot truncate.
    retrying = "--retry 300 --retry-delay 1 --retry-connrefused"
    return f"curl -s {retrying} {shell_word(origin)} >/dev/null"


def _command(*words: str) -> str:
    return printable(shlex.join(["stopcheck", *words]))


def install_command(column: Column) -> str:
    """For the version that was measured, if that is a plain version of the package."""
    version = (column.version or "").partition(" ")[0]
    number = re.fullmatch(r"[bv]?(\d[\w.+]*)", version, re.ASCII)
    if number and column.pinned_install:
        return column.pinned_install.replace("{version}", number[1])
    return column.install


def show_command(cell: Cell) -> str:
    return _command("show", cell.case, cell.column)
