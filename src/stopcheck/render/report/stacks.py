"""Whether stops work through a reader's own library, gateway and engine or API."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from typing import NamedTuple

from stopcheck.render.report import hazards
from stopcheck.render.report.checks import Check
from stopcheck.render.report.families import Family
from stopcheck.render.report.faults import Fault, Faults
from stopcheck.render.report.products import Product
from stopcheck.render.report.routes import Route
from stopcheck.spec.findings import severity_rank

PLACES = {"library": "Library", "gateway": "Gateway", "provider": "Engine or API"}


class Point(NamedTuple):
    """One thing to know of a stack."""

    rank: int  # 0 for the worst
    piece: str
    symbol: str
    sentence: str
    where: str  # empty if the piece's usual route has it, and no other is known to lack it
    workaround: str  # empty for a hazard
    example: Check | None  # there is none of what was not measured


@dataclass(frozen=True)
class Piece:
    """A product, as far as its routes fit their neighbours."""

    name: str
    routes: tuple[Route, ...]

    @cached_property
    def faults(self) -> Faults:
        return Faults(Family([route.summary for route in self.routes]))

    @property
    def is_measured(self) -> bool:
        return self.faults.is_conclusive

    @property
    def doubt(self) -> str:
        """For a piece that is not measured."""
        if any(route.is_measured for route in self.routes):
            return f"Too little of {self.name} was measured to say."
        return f"What {self.name} itself does was not measured."

    @cached_property
    def broken(self) -> list[Route]:
        """The routes on which stops mostly fail."""
        return [route for route in self.routes if route.faults.breaks_stops]

    @property
    def is_broken(self) -> bool:
        return len(self.broken) == sum(route.is_measured for route in self.routes)

    @cached_property
    def points(self) -> list[Point]:
        points = [_point(self.name, fault, self._where(fault)) for fault in self.faults.every]
        for check in self.faults.hazards:
            is_usual = check.column.id == self.routes[0].id
            where = "" if is_usual else f"Seen on {check.column.id}."
            points.append(self._hazard(check.hazard, where, check))
        for seen in () if self.is_measured else self.routes[0].sightings:
            if cost := seen.question.record.hazards.get(seen.answer):
                points.append(self._hazard(cost, "Seen in public recordings.", None))
        return points

    def _hazard(self, cost: str, where: str, example: Check | None) -> Point:
        return Point(severity_rank(None), self.name, hazards.SYMBOL, cost, where, "", example)

    def _where(self, fault: Fault) -> str:
        is_usual = self.routes[0].id in fault.having and not fault.spared
        return "" if is_usual else f"Seen on {', '.join(fault.having)}."


@dataclass(frozen=True)
class Stack:
    choice: dict[str, str]  # the products' names, by place
    pieces: list[Piece]  # from the caller inward
    chain: tuple[Route, ...]  # the most usual routes through them
    together: Route | None  # the same pieces, or the first of them, measured as one

    @property
    def answer(self) -> str:
        doubts = [piece.doubt for piece in self.pieces if not piece.is_measured]
        return " ".join([self._verdict if self._measured else "Not known.", *doubts])

    @property
    def points(self) -> list[Point]:
        own = (point for piece in self.pieces for point in piece.points)
        return sorted([*own, *self._only_together], key=lambda point: point.rank)

    @property
    def basis(self) -> str:
        if not self.pieces[1:]:
            return ""
        opening = "This answer is put together from single pieces"
        if self.together is None:
            return f"{opening}, and was not measured as a stack."
        measured = self.together.column.stack
        if len(measured) == len(self.pieces):
            return f"{opening}. They were also measured as a stack, {self.together.id}."
        return (
            f"{opening}. Only {' and '.join(measured)} were measured as a stack, "
            f"with a stand-in in the place of {self.pieces[-1].name}."
        )

    @property
    def command(self) -> str:
        """Measures it. Empty for one piece that is measured already."""
        if self._measured and not self.pieces[1:]:
            return ""
        return shlex.join(["stopcheck", "run", "+".join(it.id for it in self.chain), "--live"])

    @property
    def _measured(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.is_measured]

    @property
    def _verdict(self) -> str:
        if broken := [piece.name for piece in self._measured if piece.is_broken]:
            return f"No. Most requests with a stop go wrong in {' and '.join(broken)}."
        if routes := [route.title for piece in self._measured for route in piece.broken]:
            places = "; ".join(routes)
            return f"Not on every route. Most requests with a stop go wrong here: {places}."
        if self.points:
            return "Mostly. Stops work, apart from what is listed below."
        return (
            f"Yes, in every case that was run on {' and '.join(it.name for it in self._measured)}."
        )

    @property
    def _only_together(self) -> list[Point]:
        """The faults that showed in the stack, and in none of its pieces alone."""
        if self.together is None:
            return []
        alone = {
            name for it in self.pieces for each in it.faults.every for name in each.cause.findings
        }
        faults = (fault for fault in self.together.faults.every if fault.finding not in alone)
        return [_point(self.together.id, fault, "") for fault in faults]


def _point(piece: str, fault: Fault, where: str) -> Point:
    rank = severity_rank(fault.severity)
    return Point(rank, piece, fault.symbol, fault.sentence, where, fault.workaround, fault.example)


def stacks_of(products: Sequence[Product]) -> list[Stack]:
    """Every choice of products whose routes connect."""
    wholes = {tuple(it.column.stack): it for each in products for it in each.current}
    offered = [[None, *_fitting(products, place)] for place in PLACES]
    known: dict[Piece, Piece] = {}  # so that each piece's faults are worked out once
    stacks = []
    for chosen in product(*offered):
        places = {place: piece for place, piece in zip(PLACES, chosen, strict=True) if piece}
        chains = [it for it in product(*(it.routes for it in places.values())) if _connect(it)]
        if not (places and chains):
            continue
        pieces = []
        for whole, routes in zip(places.values(), zip(*chains, strict=True), strict=True):
            piece = Piece(whole.name, tuple(dict.fromkeys(routes)))
            pieces.append(known.setdefault(piece, piece))
        names = [tuple(route.id for route in chain) for chain in chains]
        candidates = (*names, *(each[:-1] for each in names))
        together = next((wholes[it] for it in candidates if it[1:] and it in wholes), None)
        choice = {place: piece.name for place, piece in places.items()}
        stacks.append(Stack(choice, pieces, chains[0], together))
    return stacks


def _fitting(products: Sequence[Product], place: str) -> Iterator[Piece]:
    for each in products:
        routes = (route for route in each.current or each.routes if route.piece == place)
        if not each.is_stack and (its := tuple(routes)):
            yield Piece(each.name, its)


def _connect(chain: Sequence[Route]) -> bool:
    return all(outer.column.upstream == inner.column.protocol for outer, inner in pairwise(chain))
