"""What a cell of a layer or an adapter shows beyond others: the far side."""

from collections.abc import Iterator
from dataclasses import replace

from stopcheck.base.visible import shortened
from stopcheck.config.launch import SHOWN_UPSTREAM
from stopcheck.config.providers import Provider
from stopcheck.evidence.exchange import Exchange
from stopcheck.protocols import READABLE
from stopcheck.results.cell import Cell, Upstream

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
