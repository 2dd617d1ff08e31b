"""Whether stops work through a reader's own library, gateway and engine or API."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product

from stopcheck.base.wording import counted
from stopcheck.render.report.families import Family
from stopcheck.render.report.faults import Faults
from stopcheck.render.report.products import Product
from stopcheck.render.report.routes import Route

PLACES = {"library": "Library", "gateway": "Gateway", "provider": "Engine or API"}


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


@dataclass(frozen=True)
class Stack:
    choice: dict[str, str]  # the products' names, by place
    pieces: list[Piece]  # from the caller inward
    chain: tuple[Route, ...]  # the most usual routes through them
    as_a_whole: Route | None  # the same pieces, measured together

    @property
    def answer(self) -> str:
        measured = [piece for piece in self.pieces if piece.is_measured]
        unknown = " and ".join(piece.name for piece in self.pieces if not piece.is_measured)
        if not measured:
            return f"Not known, because {unknown} was not measured."
        but = f" Nothing was measured of {unknown} itself." if unknown else ""
        if broken := [piece.name for piece in measured if piece.faults.breaks_stops]:
            return f"No. Stops do not work through {' or '.join(broken)}.{but}"
        if count := sum(len(piece.faults.every) for piece in measured):
            return f"Mostly. Stops work, apart from {counted(count, 'thing')} to know of.{but}"
        if any(piece.faults.hazards for piece in measured):
            return f"Yes, though a stop in reasoning or in a tool call can cost the answer.{but}"
        return f"Yes, in every case that was run.{but}"

    @property
    def basis(self) -> str:
        if not self.pieces[1:]:
            return ""
        if self.as_a_whole:
            return f"This stack was also measured as a whole, as {self.as_a_whole.id}."
        return "This is put together from single pieces, and was not measured as a stack."

    @property
    def command(self) -> str:
        return shlex.join(["stopcheck", "run", "+".join(it.id for it in self.chain), "--live"])


def stacks_of(products: Sequence[Product]) -> list[Stack]:
    """Every choice of products whose routes connect."""
    wholes = {tuple(it.column.stack): it for each in products for it in each.routes}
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
        together = (wholes.get(tuple(route.id for route in chain)) for chain in chains)
        choice = {place: piece.name for place, piece in places.items()}
        stacks.append(Stack(choice, pieces, chains[0], next(filter(None, together), None)))
    return stacks


def _fitting(products: Sequence[Product], place: str) -> Iterator[Piece]:
    for each in products:
        routes = (route for route in each.current or each.routes if route.piece == place)
        if not each.is_stack and (its := tuple(routes)):
            yield Piece(each.name, its)


def _connect(chain: Sequence[Route]) -> bool:
    return all(outer.column.upstream == inner.column.protocol for outer, inner in pairwise(chain))
