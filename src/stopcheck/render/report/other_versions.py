"""What a reader meets who runs another version of a product than the one that is reported."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from stopcheck.base.versions import order
from stopcheck.render.report.causes import NONE_KNOWN
from stopcheck.render.report.checks import Check
from stopcheck.render.report.faults import Fault
from stopcheck.render.report.products import Product
from stopcheck.render.report.routes import Route
from stopcheck.results.builds import Builds, Trace
from stopcheck.spec.findings import Severity, finding, severity_rank
from stopcheck.spec.terms import case_of


@dataclass(frozen=True)
class Met:
    """A fault of that version."""

    finding: str
    sentence: str
    workaround: str
    keys: frozenset[str]  # of the checks that show it
    case: str  # one that this very version fails
    routes: tuple[str, ...]
    example: Check | None = None  # a survey keeps no replies
    gone_in: str = ""

    @property
    def severity(self) -> Severity:
        return finding(self.finding).severity

    @property
    def advice(self) -> str:
        if not self.gone_in or self.gone_in in self.workaround:
            return self.workaround
        opening = "Upgrade" if self.workaround == NONE_KNOWN else f"{self.workaround} Or upgrade"
        return f"{opening} to {self.gone_in}, which does not have this fault."


class Surveyed(NamedTuple):
    route: Route
    builds: Builds
    trace: Trace


@dataclass(frozen=True)
class Version:
    product: Product
    number: str

    @cached_property
    def faults(self) -> list[Met]:
        """The worst first."""
        found: list[Met] = []
        for met in (*self._recorded(), *self._surveyed()):
            at = next((at for at, other in enumerate(found) if _is_same(met, other)), None)
            if at is None:
                found.append(met)
            else:
                found[at] = _joined(found[at], met)
        return sorted(found, key=lambda met: severity_rank(met.severity))

    @property
    def untried(self) -> list[Fault]:
        """The faults of the reported version of which nothing tells whether this one has them."""
        return [fault for fault in self.product.faults.every if not self._tells_of(fault)]

    @property
    def basis(self) -> str:
        reported = self.product.version or "the version that is reported"
        if self._kept:
            return f"This version was recorded, to be compared with {reported}."
        return (
            f"Fewer cases were run on this version than on {reported}, "
            "where the examples and the workarounds were measured."
        )

    @property
    def _kept(self) -> list[Route]:
        return [route for route in _kept(self.product) if _number(route) == self.number]

    def _recorded(self) -> Iterator[Met]:
        for route in self._kept:
            name = route.column.provider or route.id
            now = next((it for it in self.product.current if it.id == name), None)
            for fault in route.faults.every:
                is_gone = now and fault.shows_in(now.summary.cells) is False
                is_upgrade = now and order(_number(now)) > order(self.number)
                gone_in = _number(now) if now and is_gone and is_upgrade else ""
                yield replace(_met(fault, name), gone_in=gone_in)

    def _surveyed(self) -> Iterator[Met]:
        for each in _traces(self.product):
            if self.number not in each.trace.has:
                continue
            keys = frozenset(each.trace.cells)
            case = case_of(each.trace.cells[0])
            faults = (it for it in self.product.faults.every if _is_traced(it, each))
            if fault := next(faults, None):
                met = replace(_met(fault, each.route.id), keys=keys, case=case)
            else:
                name = each.trace.finding
                met = Met(name, finding(name).sentence, NONE_KNOWN, keys, case, (each.route.id,))
            yield replace(met, gone_in=self._gone_in(each))

    def _gone_in(self, surveyed: Surveyed) -> str:
        """After its last span, so that an upgrade does not lead into another."""
        return surveyed.builds.spans([surveyed.trace])[-1].after or ""

    def _tells_of(self, fault: Fault) -> bool:
        if any(fault.shows_in(route.summary.cells) is not None for route in self._kept):
            return True
        traces = (each.trace for each in _traces(self.product) if _is_traced(fault, each))
        if any(self.number in (*trace.has, *trace.lacks) for trace in traces):
            return True
        surveys = (it.column.builds for it in self.product.current if it.id in fault.having)
        return all(builds and self.number in builds.unrouted for builds in surveys)


def versions_of(product: Product) -> list[Version]:
    """The newest first."""
    numbers = {*map(_number, _kept(product))}
    for route in product.current:
        if builds := route.column.builds:
            numbers |= {*builds.versions} - {*builds.problems}
    numbers -= {"", product.version}
    ordered = sorted(numbers, key=order, reverse=True)
    return [Version(product, number) for number in ordered]


def _kept(product: Product) -> list[Route]:
    return [it for it in product.routes if it.is_measured and it not in product.current]


def _number(route: Route) -> str:
    return (route.column.version or "").partition(" ")[0]


def _traces(product: Product) -> Iterator[Surveyed]:
    for route in product.current:
        if builds := route.column.builds:
            yield from (Surveyed(route, builds, trace) for trace in builds.traces)


def _is_traced(fault: Fault, surveyed: Surveyed) -> bool:
    trace = surveyed.trace
    is_alike = fault.finding == trace.finding and not fault.keys.isdisjoint(trace.cells)
    return is_alike and surveyed.route.id in fault.having


def _met(fault: Fault, route: str) -> Met:
    keys = frozenset(fault.keys)
    said = fault.finding, fault.sentence, fault.workaround
    return Met(*said, keys, fault.example.cell.case, (route,), fault.example)


def _is_same(one: Met, other: Met) -> bool:
    return one.finding == other.finding and not one.keys.isdisjoint(other.keys)


def _joined(first: Met, other: Met) -> Met:
    """An upgrade is offered only if it ends the fault on every route."""
    ends = [first.gone_in, other.gone_in]
    if first.routes == other.routes:
        gone_in = other.gone_in or first.gone_in
    else:
        gone_in = max(ends, key=order) if all(ends) else ""
    routes = tuple(dict.fromkeys([*first.routes, *other.routes]))
    return replace(first, keys=first.keys | other.keys, routes=routes, gone_in=gone_in)
