"""What a cell of a layer or an adapter shows beyond others: the far side, and how to repeat it."""

import json
import shlex
from collections.abc import Iterator
from dataclasses import replace

from stopcheck.base.shell import shell_word
from stopcheck.base.visible import shortened
from stopcheck.config.launch import SHOWN_UPSTREAM
from stopcheck.config.providers import Provider
from stopcheck.evidence.exchange import Exchange
from stopcheck.protocols import READABLE, over_http
from stopcheck.results.model import Cell, Upstream

_PORT = 8090
_URL = f"http://127.0.0.1:{_PORT}"
_MODEL_FOLDER = "scripted-model"
_MOST_RAW = 64_000


def describe_layer(cell: Cell, exchange: Exchange, provider: Provider) -> None:
    names = [name for name, _ in provider.stack]
    cell.upstream = list(_behind(exchange, names[1:]))
    if cell.findings and (far := exchange.far):
        meant = {*READABLE[far.protocol].finishes.get(far.arrived.finish or "", ())}
        meanings = provider.meanings(cell.mode).items()
        cell.right_finishes = [word for word, means in meanings if meant.intersection(means)]
    # Older recordings name another port than the one that today's start-up lines use.
    here = {name: SHOWN_UPSTREAM for name, it in provider.headers.items() if it == "{upstream}"}
    cell.request = replace(exchange.request, headers=exchange.request.headers | here)
    if names:
        cell.snippet = shlex.join(["stopcheck", "run", "+".join(names), "--live", "-k", cell.case])
    elif not over_http(exchange.protocol):
        cell.snippet = _snippet(exchange.request.body, provider)


def _behind(exchange: Exchange, names: list[str]) -> Iterator[Upstream]:
    """Each request is followed by those that it led to."""
    for each in exchange.upstream:
        arrived, choice = each.sent, each.arrived
        yield Upstream(
            each.request,
            each.status,
            shortened(each.content.decode(errors="backslashreplace"), _MOST_RAW),
            arrived.stop if isinstance(arrived.stop, str | None) else list(arrived.stops),
            arrived.limit,
            choice.text if each.reply or choice.text or choice.finish else None,
            choice.finish,
            names[0] if names else Upstream.at,
        )
        yield from _behind(each, names[1:])


def _snippet(body: str, provider: Provider) -> str:
    """Shell lines that start what the adapter needs, and hand it the one request."""
    if provider.launch is None:
        return ""
    launch = provider.launch.shown().filled(_PORT, _MODEL_FOLDER, _URL)
    lines = []
    if provider.upstream:
        lines.append(f"stopcheck serve --dialect {provider.upstream} --port {_PORT} &")
        lines.append(
            f"curl -so /dev/null --retry 30 --retry-delay 1 --retry-connrefused {_URL}/health"
        )
    elif provider.scripted and provider.launch.names_folder:
        lines.append(f"stopcheck model {_MODEL_FOLDER}")
    try:
        request = json.dumps(json.loads(body))
    except (ValueError, RecursionError):
        return ""
    # The environment is left to the provider's file.
    command = " ".join(map(shell_word, [launch.binary, *launch.args]))
    lines.append(f"printf '%s\\n' {shlex.quote(request)} |\n  {command}")
    return "\n".join([*lines, *(["kill $!"] if provider.upstream else [])])
