"""A request's way through a layer or a stack, with each fault marked at the piece that has it."""

from collections.abc import Iterator, Sequence

from stopcheck.render.report.spans import Row, Span, exact, words
from stopcheck.results.cell import REFERENCE_SERVER, Cell, Upstream
from stopcheck.results.model import Column
from stopcheck.spec.findings import Trait, named

_STAND_IN = "the stand-in provider"
_OF_THE_REQUEST = Trait.OF_STOPS_SENT_ON | Trait.OF_LIMIT_SENT_ON


def rows(cell: Cell, column: Column) -> Iterator[Row]:
    if owners := cell.diagnosis.owners:
        blame = ", ".join(f"{owner} ({name})" for name, owner in owners.items())
        yield Row("blame", "At fault", (words(blame),))
    if cell.asked.request and not cell.upstream:
        yield Row("arrived", f"Sent on by {column.id}", (words("no request"),))
    yield from _Way(cell, column).rows()


def no_reply(status: int | None) -> Span:
    return words(f"HTTP {status}, and no reply to judge" if status else "no reply")


class _Way:
    def __init__(self, cell: Cell, column: Column) -> None:
        self._cell = cell
        self._is_stack = bool(column.stack)
        self._first = column.stack[0] if column.stack else column.id
        self._places = [*dict.fromkeys(hop.at for hop in cell.upstream)]

    def rows(self) -> Iterator[Row]:
        """In the order of travel. A lone layer that asks twice has each reply before its retry."""
        hops = self._cell.upstream
        if not self._is_stack:
            for hop in hops:
                yield from (self._request(hop), self._reply(hop))
            return
        yield from map(self._request, sorted(hops, key=self._depth))
        yield from map(self._reply, sorted(hops, key=self._depth, reverse=True))

    def _depth(self, hop: Upstream) -> int:
        return self._places.index(hop.at)

    def _sender(self, hop: Upstream) -> str:
        return [self._first, *self._places][self._depth(hop)]

    def _faults_of(self, piece: str) -> set[str]:
        owners = self._cell.diagnosis.owners
        return {name for name in self._cell.findings if owners.get(name, self._first) == piece}

    def _stops_given(self, hop: Upstream) -> list[str]:
        """Those that its sender was given."""
        outer = (each for each in self._cell.upstream if each.at == self._sender(hop))
        return next((_listed(each.stops) for each in outer), [*self._cell.asked.stops])

    def _request(self, hop: Upstream) -> Row:
        sender = self._sender(hop)
        faults = self._faults_of(sender)
        spans = [*_stops(hop)]
        if _listed(hop.stops) == self._stops_given(hop):
            spans += [Span("note", "unchanged")] if hop.stops else []
        elif faults & named(Trait.OF_STOPS_SENT_ON):
            spans.append(Span("wrong", "not the stops that were asked for"))
        spans.append(words(", no limit" if hop.limit is None else f", limit {hop.limit}"))
        if faults & named(Trait.OF_LIMIT_SENT_ON):
            spans.append(Span("wrong", "not the limit that was asked for"))
        if self._is_stack:
            spans.append(Span("note", f"at {_name(hop)}"))
        return Row("arrived", f"Sent on by {sender}", (*spans,))

    def _reply(self, hop: Upstream) -> Row:
        spans = [*_sent_back(hop)]
        if self._faults_of(hop.at) - named(_OF_THE_REQUEST):
            spans.append(Span("wrong", "the fault begins here"))
        if self._is_stack:
            spans.append(Span("note", f"to {self._sender(hop)}"))
        return Row("sent back", f"Sent back by {_name(hop)}", (*spans,))


def _name(hop: Upstream) -> str:
    return _STAND_IN if hop.at == REFERENCE_SERVER else hop.at


def _listed(stops: Sequence[str] | str | None) -> list[str]:
    return [stops] if isinstance(stops, str) else [*(stops or ())]


def _stops(hop: Upstream) -> Iterator[Span]:
    if isinstance(hop.stops, str):
        yield from (words("stop "), exact(hop.stops))
    elif hop.stops:
        yield from (words("stop "), *(Span("stop", stop) for stop in hop.stops))
    else:
        yield words("no stop")


def _sent_back(hop: Upstream) -> Iterator[Span]:
    if hop.text is None:
        yield no_reply(hop.status)
    elif hop.finish is None:
        yield from (exact(hop.text), words(", no finish reason"))
    else:
        yield from (exact(hop.text), words(", finish "), exact(hop.finish))


def wire(cell: Cell) -> Iterator[tuple[str, str]]:
    """The bodies as they were sent, each with a heading."""
    for hop in cell.upstream:
        if hop.request:
            yield f"The request that arrived at {_name(hop)}", hop.request.body
        if hop.raw is not None:
            yield f"What it sent back (HTTP {hop.status})", hop.raw
