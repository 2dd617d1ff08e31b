"""Shell lines that repeat a cell which no curl command can: an adapter's, or a stack's."""

import json
import shlex
from collections.abc import Callable, Iterable, Sequence

from stopcheck.base.shell import shown_path
from stopcheck.config import adapters
from stopcheck.results.cell import Cell
from stopcheck.run.target import Target
from stopcheck.spec.cases import Case

_PORT = 8090
_URL = f"http://127.0.0.1:{_PORT}"
_FOLDER = "scripted-model"

_Snippet = Callable[[Case, str], str]  # for a case and the body of its request


def add_snippets(cells: Sequence[Cell], cases: Iterable[Case], target: Target) -> None:
    if target.pieces:
        snippet = _of_stack(target)
    elif target.provider.launch and not target.provider.speaks.over_http:
        snippet = _of_adapter(target)
    else:
        return
    by_name = {case.name: case for case in cases}
    for cell in cells:
        if request := cell.asked.request:
            cell.asked = cell.asked._replace(snippet=snippet(by_name[cell.case], request.body))


def _of_stack(target: Target) -> _Snippet:
    run = ["stopcheck", "run", *target.arguments, "--live"]
    return lambda case, _: shlex.join([*run, *_suite_option(case), "-k", case.name])


def _of_adapter(target: Target) -> _Snippet:
    start, *setup = target.shown_launch(_PORT, _FOLDER, _URL).shell_commands(_FOLDER)
    adapter = adapters.named_in(start)
    copying = [f"test -f {adapter} || {adapters.copy_command('.')}"] if adapter else []
    after = ["kill $!"] if target.provider.upstream else []

    def snippet(case: Case, body: str) -> str:
        if (request := _on_one_line(body)) is None:
            return ""
        before = _preparation(target, _suite_option(case))
        return "\n".join([*copying, *before, *setup, f"{start} <<'END'", request, "END", *after])

    return snippet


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
        words = ["stopcheck", "model", _FOLDER, *suite]
        for option, value in (("--tokenizer", provider.tokenizer), ("--like", provider.like)):
            if value:
                words += [option, shown_path(value)]
        lines.append(shlex.join(words))
    return lines


def _on_one_line(body: str) -> str | None:
    try:
        return json.dumps(json.loads(body))
    except (ValueError, RecursionError):
        return None
