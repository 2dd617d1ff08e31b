"""Shell lines that repeat a cell which no curl command can: an adapter's, or a stack's."""

import json
import shlex
from collections.abc import Iterable, Sequence

from stopcheck.base.shell import shown_path
from stopcheck.results.cell import Cell
from stopcheck.run.target import Target
from stopcheck.spec.cases import Case

_PORT = 8090
_URL = f"http://127.0.0.1:{_PORT}"
_FOLDER = "scripted-model"


def add_snippets(cells: Sequence[Cell], cases: Iterable[Case], target: Target) -> None:
    asked = [(cell, cell.request.body) for cell in cells if cell.request]
    suites = {case.name: _suite_option(case) for case in cases}
    if target.pieces:
        run = ["stopcheck", "run", *target.arguments, "--live"]
        for cell, _ in asked:
            cell.snippet = shlex.join([*run, *suites[cell.case], "-k", cell.case])
    elif target.provider.launch and not target.provider.speaks.over_http:
        launch = target.shown_launch(_PORT, _FOLDER, _URL)
        start, *setup = launch.shell_commands(_FOLDER)
        for cell, body in asked:
            before = _preparation(target, suites[cell.case])
            after = ["kill $!"] if target.provider.upstream else []
            if request := _on_one_line(body):
                cell.snippet = "\n".join(
                    [*before, *setup, f"{start} <<'END'", request, "END", *after]
                )


def _suite_option(case: Case) -> list[str]:
    return ["--suite", shown_path(case.path)] if case.path and not case.is_shipped else []


def _preparation(target: Target, suite: list[str]) -> list[str]:
    """Lines that make what the adapter needs: its folder, and its upstream or its model."""
    provider = target.provider
    assert provider.launch is not None
    names_folder = provider.launch.extended(target.flags.args, target.flags.env).names_folder
    lines = [f"mkdir -p {_FOLDER}"] if names_folder or provider.launch.files else []
    if provider.upstream:
        serve = ["stopcheck", "serve", "--dialect", provider.upstream, "--port", str(_PORT)]
        retrying = "--retry 30 --retry-delay 1 --retry-connrefused"
        lines.append(f"{shlex.join([*serve, *suite])} &")
        lines.append(f"curl -so /dev/null {retrying} {_URL}/health")
    elif provider.scripted and names_folder:
        tokenizer = ["--tokenizer", shown_path(provider.tokenizer)] if provider.tokenizer else []
        lines.append(shlex.join(["stopcheck", "model", _FOLDER, *suite, *tokenizer]))
    return lines


def _on_one_line(body: str) -> str | None:
    try:
        return json.dumps(json.loads(body))
    except (ValueError, RecursionError):
        return None
