"""What the far side of a layer adds to a verdict: the cause, where the near side shows a symptom.

A changed request is blamed only for the harm that it did. A layer that keeps the stops to itself
and applies them rightly gives its caller the right reply, and so has no finding.
"""

import json
import re
from collections.abc import Iterable
from dataclasses import replace

from stopcheck.base.visible import quoted, shortened
from stopcheck.evidence.exchange import Exchange, Sample, Trouble
from stopcheck.judge.delivery import Meanings, finish_findings
from stopcheck.judge.judgement import Judgement
from stopcheck.judge.oracle import Oracle
from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.base import Reply
from stopcheck.spec import questions, reference
from stopcheck.spec.findings import Effect, Trait, finding, named
from stopcheck.spec.reasons import Why
from stopcheck.spec.reference import Expectation
from stopcheck.spec.terms import verdict_for

FINISH_NOT_GIVEN = "not given"
# The exceptions of Python and JavaScript that come from a slip in the code, and refuse nothing.
_CRASH = re.compile(
    r"\b(Type|Attribute|Key|Index|Name|UnboundLocal|Reference|Recursion|ZeroDivision)Error\b"
)
# What validators and enumerations raise for a value that they do not know.
_UNPROTOCOLS = re.compile(r"validation ?error|ZodError|is not a valid", re.I)


def is_failure_to_read(message: str) -> bool:
    """Whether a layer's error, once its upstream has replied, comes from its own code."""
    return bool(_CRASH.search(message) or _UNPROTOCOLS.search(message))


def with_upstreams_trouble(sample: Sample) -> Sample:
    """A layer may dress its upstream's trouble as its own, or its own crash as a refusal."""

    def corrected(exchange: Exchange | None) -> Exchange | None:
        trouble = exchange.trouble if exchange else None
        if not (exchange and exchange.far and trouble and trouble.is_about_request):
            return exchange
        behind = exchange.far.trouble
        if behind and behind.cause not in ("server", "cut", "malformed"):
            return replace(exchange, breakdown=Trouble(behind.cause, trouble.message))
        if not behind and trouble.cause == "refused":
            return replace(exchange, breakdown=Trouble("server", trouble.message))
        return exchange

    return replace(sample, control=corrected(sample.control), reply=corrected(sample.reply))


def explained(judgement: Judgement, sample: Sample, meanings: Meanings) -> Judgement:
    """The judgement of a sample, corrected by what is known of a layer or an adapter."""
    control = sample.control
    exchange = sample.reply
    oracle = judgement.oracle
    if control and control.trouble and judgement.verdict == "error":
        return _without_control(control.trouble, control.far)
    if not (exchange and oracle):
        return judgement
    if isinstance(reply := exchange.outcome, Trouble):
        return _refusal(judgement, oracle, sample, reply)
    if exchange.far and (judgement.findings or not judgement.follows_rule):
        judgement = _with_both_finishes(
            _with_cause(judgement, sample, meanings), reply, exchange.far
        )
    gives_none = reply.first.finish is None and oracle.control.first.finish is None
    if gives_none and PROTOCOLS[exchange.protocol].from_library:
        return _without_finishes(judgement, oracle)
    return judgement


def _without_control(trouble: Trouble, far: Exchange | None) -> Judgement:
    if trouble.cause == "refused":
        return Judgement("unsupported", Why.CONTROL_REFUSED(message=trouble.message))
    if far and far.reply and trouble.is_crash:
        # No network lies between the two, so this is no passing trouble.
        detail = f"even without stops: {trouble.message}"
        return Judgement("fail", Why.DETAIL(text=detail), ("layer-error",))
    return Judgement("error", Why.CONTROL_FAILED(message=trouble.message))


def _refusal(judgement: Judgement, oracle: Oracle, sample: Sample, trouble: Trouble) -> Judgement:
    assert sample.reply is not None
    if trouble.cause != "refused":
        return judgement
    far = sample.reply.far
    control = sample.control
    # The request with stops got less far than its control, so a layer refused it.
    by_a_layer = control is not None and len(sample.reply.hops) < len(control.hops)
    if by_a_layer and isinstance(oracle.case.spec.stop, list) and _CRASH.search(trouble.message):
        return Judgement("fail", Why.DETAIL(text=trouble.message), ("layer-crash",), oracle=oracle)
    if far and any(sample.stops) and not far.sent.stops:
        # The layer put them where the provider does not look, and that was refused.
        detail = f"no stop arrived upstream, where the request was refused: {trouble.message}"
        return restated(judgement, ["stop-not-forwarded"], detail)
    if judgement.verdict == "fail" and judgement.variant is None and not by_a_layer:
        reason = Why.STOPS_REFUSED(stops="these stops", message=trouble.message)
        return replace(judgement, verdict="unsupported", findings=(), reason=reason)
    return judgement


def _with_cause(judgement: Judgement, sample: Sample, meanings: Meanings) -> Judgement:
    """Look for the smallest change to the request under which the caller's text is right."""
    oracle = judgement.oracle
    exchange = sample.reply
    if not (oracle and exchange and exchange.reply and (far := exchange.far)):
        return judgement
    control = sample.control.far if sample.control else None
    asked = exchange.sent
    arrived = far.sent
    choice = exchange.reply.first
    asked = asked._replace(stop=[*asked.stops, *oracle.case.spec.default_stops])
    tokens = oracle.case.answer if oracle.rule.exact_tokens else oracle.tokens
    pieces = [piece.data for piece in tokens]
    wanted = reference.apply(pieces, asked.stops, asked.limit)
    stop_cause = _stop_cause(asked.stops, arrived.stops, control)
    limit_cause = {"limit-not-forwarded": _changed("the limit", asked.limit, arrived.limit)}
    others = [name for name in judgement.findings if _is_unrelated(name)]
    for stops, limit, causes in (
        (arrived.stops, asked.limit, stop_cause),
        (asked.stops, arrived.limit, limit_cause),
        (arrived.stops, arrived.limit, stop_cause | limit_cause),
    ):
        rule = reference.apply(pieces, stops, limit)
        if _accounts_for(rule, wanted, judgement, choice.text):
            findings = [*causes, *others, *finish_findings(choice, meanings, rule.finishes)]
            judgement = restated(judgement, findings, "; ".join(causes.values()), None)
            return replace(judgement, follows_rule=True)
    if stop_cause and far.reply:
        # A layer sees no tokens, so where stops overlap it may take the one that starts first.
        own = reference.apply([far.reply.first.text.encode()], asked.stops)
        if own.matches and choice.text in (*own.texts, *wanted.texts):
            others += finish_findings(choice, meanings, ["stop_sequence"])
            # Its upstream wrote on, which the usage shows: the match is billed, and the rest too.
            variant = "yes" if "kept-generating" in judgement.findings else judgement.variant
            return restated(judgement, others, "the layer applies the stops itself", variant)
        if own.matches and choice.text.endswith(own.unstopped[own.matches[0].start :]):
            kept = {*judgement.findings} - {"wrong-finish"}  # it ran on, and has another fault too
            judgement = restated(judgement, [*stop_cause, *kept], "; ".join(stop_cause.values()))
    return _with_altered_control(judgement, oracle, control)


def _with_altered_control(judgement: Judgement, oracle: Oracle, far: Exchange | None) -> Judgement:
    """Where the layer changes the text with no stop set, no name that blames a stop is right."""
    came_out = oracle.control.first.text
    went_in = far.reply.first.text if far and far.reply else came_out
    kept = [name for name in judgement.findings if finding(name).effect is Effect.BESIDE_TEXT]
    if went_in.strip() == came_out.strip() or len(kept) == len(judgement.findings):
        return judgement
    detail = f"even without stops, {quoted(went_in)} from upstream became {quoted(came_out)}"
    return restated(judgement, [*kept, "text-altered"], shortened(detail, 300), None)


def _accounts_for(rule: Expectation, wanted: Expectation, judgement: Judgement, text: str) -> bool:
    if {*rule.texts} & {*wanted.texts}:
        other_ending = not {*rule.finishes} & {*wanted.finishes}
        return other_ending and text in rule.texts and "wrong-finish" in judgement.findings
    # Some layers strip every reply, with a stop or without.
    alike = any(text.strip() == each.strip() and text in each for each in rule.texts)
    return alike and text not in wanted.texts


def _is_unrelated(name: str) -> bool:
    return finding(name).effect is Effect.BESIDE_TEXT and name not in named(Trait.OF_FINISH)


def _stop_cause(
    asked: tuple[str, ...], arrived: tuple[str, ...], control: Exchange | None
) -> dict[str, str]:
    """The finding, with its evidence in words."""
    missing = {*asked} - {*arrived}
    added = {*arrived} - {*asked}
    if not (missing or added):
        return {}
    # What a layer sends with the control too is its own, and stands in for none of ours.
    own = {*control.sent.stops} if control else set()
    name = "stop-not-forwarded" if missing and added <= own else "stop-rewritten"
    if any(json.dumps(stop)[1:-1] in added or repr(stop)[1:-1] in added for stop in missing):
        name = "stop-escaped"
    return {name: _changed("the stops", _listed(asked), _listed(arrived))}


def _listed(stops: tuple[str, ...]) -> str | None:
    return shortened(", ".join(map(quoted, stops)), 120) or None


def _changed(what: str, asked: object, arrived: object) -> str:
    went_in = "none" if asked is None else asked
    came_out = "none" if arrived is None else arrived
    return f"{what} asked for: {went_in}, and upstream: {came_out}"


def _with_both_finishes(judgement: Judgement, reply: Reply, far: Exchange) -> Judgement:
    if not far.reply or not judgement.has(Trait.OF_FINISH):
        return judgement
    parts = [judgement.reason, remapped(_finishes(far.reply), _finishes(reply))]
    return replace(judgement, reason=Why.DETAIL(text="; ".join(str(p) for p in parts if p)))


def _finishes(reply: Reply) -> str:
    return ", ".join(choice.finish or "none" for choice in reply.choices.values()) or "none"


def remapped(went_in: str | None, came_out: str | None) -> str:
    return f"the upstream's finish was {went_in}, and the caller got {came_out or 'none'}"


def _without_finishes(judgement: Judgement, oracle: Oracle) -> Judgement:
    """A function that returns only text promises no finish reason, so it breaks no promise."""
    lack = "the adapter gives no finish reason"
    others = [name for name in judgement.findings if name != "finish-missing"]
    if not (others or oracle.rule.stops or oracle.limit):
        return Judgement("unsupported", Why.LACKS(what=lack))
    stated = restated(judgement, others, lack, judgement.variant)
    if "finish-right" in stated.answers:
        stated = replace(stated, answers={**stated.answers, "finish-right": FINISH_NOT_GIVEN})
    return replace(stated, reason=judgement.reason) if others else stated


def restated(
    judgement: Judgement, findings: Iterable[str], detail: str, variant: str | None = None
) -> Judgement:
    """The same sample with other findings, and the answers that follow from those."""
    names = tuple(sorted({*findings}))
    asked = [name for name in judgement.answers if questions.question(name).asked_when]
    answers = questions.answers(asked, names)
    question = judgement.oracle.case.question if judgement.oracle else None
    if question and question.id and (variant or question.counts_stops):
        answer = judgement.answers.get(question.id, variant)
        if answer:
            answers[question.id] = answer
    return replace(
        judgement,
        verdict=verdict_for(names, variant),
        reason=Why.DETAIL(text=detail),
        findings=names,
        variant=variant,
        answers=answers,
    )
