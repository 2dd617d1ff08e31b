"""Columns folded into the products that a user chooses between, the soundest first."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from stopcheck.base.versions import order
from stopcheck.base.wording import counted, uncapitalised
from stopcheck.config.providers import Kind
from stopcheck.render.report import answers, labels, versions
from stopcheck.render.report.answers import Answer, Sighting
from stopcheck.render.report.families import Family
from stopcheck.render.report.faults import Faults
from stopcheck.render.report.routes import Route
from stopcheck.spec.findings import sentence, severity_rank

_NOUNS: dict[Kind, str] = {
    "engine": "engine",
    "layer": "gateway or library",
    "hosted": "hosted API",
}
FEATURED = ("cohere", "mistral")  # the hosted APIs that a reader is led to
_DESCRIPTIONS: dict[Kind, str] = {
    "engine": "Programs that run a model on your own machine.",
    "layer": "What stands between your code and a provider.",
    "hosted": "A provider's own service, which can be measured only with a key.",
}


@dataclass(frozen=True, eq=False)
class Product:
    name: str
    kind: Kind
    routes: list[Route]

    @cached_property
    def _family(self) -> Family:
        return Family([route.summary for route in self.routes])

    @cached_property
    def faults(self) -> Faults:
        return Faults(self._family)

    @cached_property
    def current(self) -> list[Route]:
        """The measured routes, less those that are kept to compare another version with."""
        ids = {summary.column.id for summary in self._family.current}
        return [route for route in self.routes if route.id in ids]

    @property
    def is_stack(self) -> bool:
        return bool(self.routes[0].column.stack)

    @property
    def noun(self) -> str:
        return _NOUNS[self.kind]

    @property
    def version(self) -> str:
        return self._family.version

    @property
    def behind(self) -> str:
        return labels.behind(*(route.column for route in self.current))

    @property
    def title(self) -> str:
        title = f"{self.name} {self.version}".strip()
        return f"{title} ({self.behind})" if self.behind else title

    @property
    def introduction(self) -> str:
        sentences = [f"{self.noun[0].upper()}{self.noun[1:]}."]
        if not self.current:
            sentences.append("It was not measured.")
        elif self.kind == "layer":
            sentences.append(
                "It was tested in front of a stand-in provider that handles stops correctly, "
                "so this says nothing of a provider."
            )
        if self.behind:
            sentences.append(f"{self.behind[0].upper()}{self.behind[1:]}.")
        return " ".join(sentences)

    @cached_property
    def answers(self) -> dict[str, Answer]:
        """What is known of a hosted API on one cloud is not known of it on another."""
        return answers.folded([route.answers for route in self.current or self.routes[:1]])

    @cached_property
    def sightings(self) -> list[Sighting]:
        """Those of its first route that has any, the most useful first."""
        seen = next((route.sightings for route in self.routes if route.sightings), [])
        return sorted(seen, key=lambda sighting: sighting.dullness)

    @property
    def by_format(self) -> dict[str, "Product"]:
        """The product as it is with each model whose twin was measured."""
        names = dict.fromkeys(filter(None, (route.column.like for route in self.current)))
        return {
            name: replace(self, routes=[it for it in self.current if it.column.like == name])
            for name in names
        }

    @property
    def in_other_versions(self) -> Iterator[str]:
        """Sentences on what older versions had, beyond the routes' own faults."""
        gone: dict[tuple[str, str], list[str]] = defaultdict(list)
        for route in self.current:
            if builds := route.column.builds:
                traced = dict.fromkeys(trace.finding for trace in builds.traces)
                for name in (name for name in traced if name not in route.summary.findings):
                    gone[route.id, versions.ranges(builds, builds.of(name))].append(name)
        for (column, span), names in gone.items():
            faults = "; ".join(uncapitalised(sentence(name)) for name in names)
            yield f"On {column}, in {span}: {faults}."
        yield from self._cleared_by_upgrading()

    def _cleared_by_upgrading(self) -> Iterator[str]:
        """The faults of a kept column whose note names a change, and that no route has now."""
        remaining = {fault.sentence for fault in self.faults.every}
        gone: dict[str, list[str]] = defaultdict(list)
        for route in (it for it in self.routes if it not in self.current):
            for fault in route.faults.every:
                if fault.cause.known.get("changed_in") and fault.sentence not in remaining:
                    gone[route.column.version or ""].append(fault.sentence)
        for old, sentences in gone.items():
            if order(old) < order(self.version):
                listed = ". ".join(dict.fromkeys(sentences))
                yield f"Upgrading from {old} to {self.version} clears the following. {listed}."

    def speaks_like(self, route: Route) -> bool:
        """Whether other software speaks this API's protocol, and so might be taken for it."""
        protocols = (route.column.upstream or "", route.column.protocol)
        is_other = self.kind == "hosted" and route.kind != "hosted" and route.is_measured
        return is_other and any(protocol.startswith(self.name) for protocol in protocols)

    @property
    def rank(self) -> tuple[object, ...]:
        """The least harmful first: by the worst fault, and then by how many there are."""
        family = self._family
        worst = self.faults.worst
        return (
            not self.current,
            not family.conclusive,
            -severity_rank(worst.severity if worst else None),
            len(family.faults),
            len(self.faults.hazards),
            self.name not in FEATURED,
            -len(self.sightings),
            self.name,
        )


class Group(NamedTuple):
    """The products of one kind."""

    kind: Kind
    products: list[Product]

    @property
    def title(self) -> str:
        return labels.GROUPS[self.kind]

    @property
    def description(self) -> str:
        return _DESCRIPTIONS[self.kind]

    @property
    def caveat(self) -> str:
        if self.kind == "hosted" and not self.measured:
            return "None of them was measured here."
        return labels.LAYER_CAVEAT if self.kind == "layer" else ""

    @property
    def measured(self) -> list[Product]:
        return [product for product in self.products if product.current]

    @property
    def unmeasured(self) -> list[Product]:
        return [product for product in self.products if not product.current]


def grouped(routes: Sequence[Route]) -> list[Group]:
    members: dict[tuple[str, Kind], list[Route]] = defaultdict(list)
    for route in routes:
        members[route.column.family or route.column.provider or route.id, route.kind].append(route)
    products = [
        Product(name, kind, sorted(its, key=lambda route: (route.id != name, route.id)))
        for (name, kind), its in members.items()
    ]
    products.sort(key=lambda product: product.rank)
    groups = (Group(kind, [it for it in products if it.kind == kind]) for kind in labels.GROUPS)
    return [group for group in groups if group.products]


def count_of_faults(products: Sequence[Product]) -> str:
    """Without a full stop."""
    faults = counted(sum(len(each.faults.unintended) for each in products), "fault")
    faulty = sum(bool(each.faults.unintended) for each in products)
    measured = counted(len(products), "product")
    return f"stopcheck found {faults} in {faulty} of the {measured} that it measured"
