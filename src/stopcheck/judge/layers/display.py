"""What a cell of a layer or an adapter shows beyond others: the far side."""

from collections.abc import Iterator
from dataclasses import replace

from stopcheck.base.visible import shortened
from stopcheck.config.launch import SHOWN_UPSTREAM
from stopcheck.config.providers import Provider
from stopcheck.evidence.exchange import Exchange, Request
from stopcheck.protocols import PROTOCOLS
from stopcheck.results.cell import REFERENCE_SERVER, Upstream

_MOST_RAW = 64_000


def shown_body(exchange: Exchange) -> str:
    return shortened(exchange.content.decode(errors="backslashreplace"), _MOST_RAW)


def repeatable(request: Request, provider: Provider) -> Request:
    """A header that names the upstream gets the address at which `stopcheck serve` listens."""
    naming = [name for name, value in provider.headers.items() if value == "{upstream}"]
    if not naming:
        return request
    return replace(request, headers=request.headers | dict.fromkeys(naming, SHOWN_UPSTREAM))


def ending_behind(exchange: Exchange) -> set[str]:
    """What the finish reason of a layer's upstream can mean."""
    if (far := exchange.far) is None:
        return set()
    return {*PROTOCOLS[far.protocol].finishes.get(far.arrived.finish or "", ())}


def far_side(exchange: Exchange, provider: Provider) -> list[Upstream]:
    inner_pieces = [name for name, _ in provider.stack[1:]]
    return list(_behind(exchange, inner_pieces))


def _behind(exchange: Exchange, pieces: list[str]) -> Iterator[Upstream]:
    """Each request is followed by those that it led to."""
    for each in exchange.upstream:
        sent = each.sent
        choice = each.arrived
        yield Upstream(
            each.request,
            each.status,
            shown_body(each),
            stops=sent.stop if isinstance(sent.stop, str | None) else list(sent.stops),
            limit=sent.limit,
            text=choice.text if each.reply or choice.text or choice.finish else None,
            finish=choice.finish,
            at=pieces[0] if pieces else REFERENCE_SERVER,
        )
        yield from _behind(each, pieces[1:])
