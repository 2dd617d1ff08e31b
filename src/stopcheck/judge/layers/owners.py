"""Which piece of a stack a fault belongs to. The stack without its first piece is judged too."""

from collections.abc import Sequence
from dataclasses import replace

from stopcheck.evidence.exchange import Evidence, Exchange, Gathered, Sample
from stopcheck.judge.judgement import Judged, Judgement
from stopcheck.spec.findings import Effect, Trait, finding, named

_OF_THE_REQUEST = named(Trait.OF_STOPS_SENT_ON | Trait.OF_LIMIT_SENT_ON)


def one_hop_in(gathered: Gathered) -> Gathered:
    """The evidence as the first piece saw it."""
    return {
        mode: _inner_evidence(each) if isinstance(each, Evidence) else each
        for mode, each in gathered.items()
    }


def _inner_evidence(evidence: Evidence) -> Evidence:
    return replace(evidence, samples=[*map(_inner_sample, evidence.samples)])


def _inner_sample(sample: Sample) -> Sample:
    return Sample(
        _inner(sample.control),
        sample.stops,
        _inner(sample.reply),
        alongside=tuple(filter(None, map(_inner, sample.alongside))),
        witnesses=tuple(filter(None, map(_inner, sample.witnesses))),
        short_tasks=tuple(filter(None, map(_inner, sample.short_tasks))),
        bystander=_inner(sample.bystander),
        variations={
            code: each._replace(evidence=_inner_evidence(each.evidence))
            for code, each in sample.variations.items()
        },
    )


def _inner(exchange: Exchange | None) -> Exchange | None:
    return exchange.hops[1] if exchange and exchange.upstream else None


def with_owners(column: Sequence[Judged], one_hop_in: Sequence[Judged]) -> list[Judged]:
    behind = {(each.case, each.mode): each for each in one_hop_in}

    def owned(judged: Judged) -> Judged:
        outer = judged.judgement
        inner = behind[judged.case, judged.mode]
        sources = {name: _source(name, outer, inner.judgement) for name in outer.findings}
        owners = {name: 1 + inner.owners.get(it, 0) if it else 0 for name, it in sources.items()}
        return replace(judged, owners=owners)

    return list(map(owned, column))


def _source(name: str, outer: Judgement, inner: Judgement) -> str | None:
    """The finding one hop in that the first piece only passed on, perhaps in another form."""
    if not (outer.exchange and inner.exchange):
        return None
    asked = outer.exchange.sent
    arrived = inner.exchange.sent
    fault = finding(name)
    if name in named(Trait.OF_LIMIT):
        intact = asked.limit == arrived.limit
    else:
        intact = {*asked.stops} <= {*arrived.stops}
    needs_no_stop = fault.effect is Effect.BESIDE_TEXT or name == "text-altered"
    if name in inner.findings and (intact or needs_no_stop):
        return name
    vanished = [other for other in inner.findings if other not in outer.findings]
    alike = [v for v in vanished if inner.text is None or finding(v).severity == fault.severity]
    return alike[0] if alike and intact and name not in _OF_THE_REQUEST else None


def first_at_fault(judged: Judged) -> int:
    """The request travels inward before the reply comes back."""
    on_the_way_in = [at for name, at in judged.owners.items() if name in _OF_THE_REQUEST]
    return min(on_the_way_in, default=max(judged.owners.values()))
