"""Cases in which the reference server misbehaves. A layer that passes the trouble on is sound."""

import json

from stopcheck.base.visible import quoted
from stopcheck.config.providers import Provider
from stopcheck.evidence.exchange import Exchange, Sample
from stopcheck.judge.delivery import Meanings, finish_findings
from stopcheck.judge.judgement import Judgement
from stopcheck.judge.layers.upstream import is_failure_to_read, remapped, restated
from stopcheck.protocols import PROTOCOLS
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import Why
from stopcheck.spec.terms import (
    EARLY_ENDS,
    FAILED_ENDINGS,
    LOOSE_ENDINGS,
    UPSTREAM_TROUBLES,
    Mode,
)
from stopcheck.spec.variations import AGAIN


def judge(case: Case, mode: Mode, provider: Provider, sample: Sample) -> Judgement | None:
    """None where the caller is owed the same reply as from a provider that behaves."""
    told = case.told(provider.stand_in)
    exchange = sample.reply
    if not (told and exchange and sample.control and (control := sample.control.reply)):
        return None
    meanings = provider.meanings(mode)
    far = exchange.far
    trouble = exchange.trouble
    if told in EARLY_ENDS and (hidden := _hidden_break(case, told, sample, meanings)):
        return hidden
    if trouble and (not far or trouble.cause == "timeout" or far.is_refusal):
        return None
    if not (far and told in far.request.body):
        return Judgement("inconclusive", Why.LACKS(what="the request did not reach the upstream"))
    if case.told(far.protocol) != told:
        return Judgement("inconclusive", Why.LACKS(what="the layer called another route"))
    if told in EARLY_ENDS or (told == "fails-once" and trouble and far.trouble):
        return _concluded([], f"the provider {UPSTREAM_TROUBLES[told]}, and the caller can tell")
    if told == "stop-ignored" and exchange.reply:
        sound = {text.strip() for text in case.expectation.texts}
        # The whole text is sound only if the provider had the stops, and so could ignore them.
        if {*sample.stops} <= {*far.sent.stops}:
            sound.add(far.text_so_far.strip())
        return Judgement("pass") if exchange.text_so_far.strip() in sound else None
    if told in UPSTREAM_TROUBLES:
        return None
    if json.dumps(told).encode() not in far.content:
        return Judgement("inconclusive", Why.LACKS(what="the upstream ended in another way"))
    if exchange.reply and _lost_text(told, exchange, far):
        return _concluded(
            ["text-altered"], f"after the finish {told}, the text is not the upstream's"
        )
    if exchange.reply and exchange.reply.first.finish is control.first.finish is None:
        return Judgement("unsupported", Why.LACKS(what="the layer gives no finish reason"))
    return _told_ending(told, exchange, far, meanings, promised=bool(provider.finish_names))


def _hidden_break(case: Case, told: str, sample: Sample, meanings: Meanings) -> Judgement | None:
    replies = {
        "the caller": sample.reply.reply if sample.reply else None,
        "asking again, the caller": sample.reply_to(AGAIN),
    }
    for who, reply in replies.items():
        if reply is None:
            continue
        got = reply.first
        # Where the provider gave neither an error nor a finish reason, a layer need not either.
        looks_whole = meanings.get(got.finish) if got.finish else told == "stream-cut"
        if looks_whole and got.text not in case.expectation.texts:
            finish = got.finish or "none"
            detail = f"{who} got {quoted(got.text)}, no error, and the finish {finish}"
            return _concluded(["break-hidden"], detail)
    return None


def _lost_text(finish: str, exchange: Exchange, far: Exchange) -> bool:
    """After a filter or a failure, a layer may withhold the text. Otherwise it is owed."""
    is_owed = PROTOCOLS[far.protocol].finishes.get(finish) or finish in LOOSE_ENDINGS
    return bool(is_owed) and exchange.text_so_far.strip() != far.text_so_far.strip()


def _told_ending(
    finish: str, exchange: Exchange, far: Exchange, meanings: Meanings, *, promised: bool
) -> Judgement:
    """The upstream ended with `finish`. Is the caller told of another ending, or of none?"""
    endings = PROTOCOLS[far.protocol].finishes
    meant = endings.get(finish, ())
    if exchange.reply is None:
        message = exchange.trouble.message if exchange.trouble else ""
        reported_trouble = finish.lower() in FAILED_ENDINGS or endings.get(finish) == ()
        passed_on = reported_trouble and not is_failure_to_read(message)
        detail = remapped(finish, f"an error: {message}")
        return _concluded([] if passed_on else ["layer-error"], detail)
    got = exchange.reply.first
    if got.finish is None or (meant and (promised or got.finish != finish)):
        findings = finish_findings(got, meanings, meant)
    else:
        # Most protocols have no word for this ending. Any will do that claims no other.
        claimed = meanings.get(got.finish, ()) if got.finish != finish else ()
        is_wrong = claimed and LOOSE_ENDINGS.get(finish) not in claimed
        findings = ["wrong-finish"] if is_wrong else []
    return _concluded(findings, remapped(finish, got.finish))


def _concluded(findings: list[str], detail: str) -> Judgement:
    return restated(Judgement("pass", answers={"finish-right": "yes"}), findings, detail)
