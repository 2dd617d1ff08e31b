"""Which piece of a stack a fault belongs to. The stack without its first piece is judged too."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from stopcheck.evidence.exchange import Evidence, Exchange, Gathered, Sample
from stopcheck.judge.judgement import Judged, Judgement
from stopcheck.spec.findings import Effect, finding

_OF_THE_REQUEST = ("stop-not-forwarded", "stop-rewritten", "stop-escaped", "limit-not-forwarded")


def one_hop_in(gathered: Gathered) -> Gathered:
    """The evidence as the first piece saw it."""

    def inner(held: Any) -> Any:
        if isinstance(held, Exchange):
            return held.hops[1] if held.upstream else None
        return held and tuple(filter(None, map(inner, held)))

    def seen(sample: Sample) -> Sample:
        return replace(sample, **{k: inner(v) for k, v in vars(sample).items() if k != "stops"})

    return {
        mode: replace(each, samples=[*map(seen, each.samples)], variations={})
        if isinstance(each, Evidence)
        else each
        for mode, each in gathered.items()
    }


def with_owners(column: Sequence[Judged], one_hop_in: Sequence[Judged]) -> list[Judged]:
    behind = {(each.case, each.mode): each for each in one_hop_in}

    def owned(judged: Judged) -> Judged:
        outer, inner = judged.judgement, behind[judged.case, judged.mode]
        sources = {name: _source(name, outer, inner.judgement) for name in outer.findings}
        owners = {name: 1 + inner.owners.get(it, 0) if it else 0 for name, it in sources.items()}
        return replace(judged, owners=owners)

    return list(map(owned, column))


def _source(name: str, outer: Judgement, inner: Judgement) -> str | None:
    """The finding one hop in that the first piece only passed on, perhaps in another form."""
    if not (outer.exchange and inner.exchange):
        return None
    asked, arrived, fault = outer.exchange.sent, inner.exchange.sent, finding(name)
    if name in ("limit-not-forwarded", "limit-exceeded"):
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
