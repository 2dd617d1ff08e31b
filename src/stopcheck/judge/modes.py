"""What the streamed and the unstreamed cell of a case show only together."""

from collections.abc import Sequence
from dataclasses import replace

from stopcheck.base.visible import quoted
from stopcheck.evidence.exchange import Exchange
from stopcheck.judge.judgement import Judged, Judgement
from stopcheck.judge.layers.upstream import FINISH_NOT_GIVEN
from stopcheck.spec.findings import Effect, effects
from stopcheck.spec.reasons import Why
from stopcheck.spec.terms import JUDGED, KNOWN_TEXT_WAYS


def compare_modes(modes: Sequence[Judged]) -> list[Judged]:
    if len(modes) != 2:
        return list(modes)
    whole, stream = sorted(modes, key=lambda each: each.mode == "stream")
    if _same_refusal(whole.judgement, stream.judgement):
        refusal = replace(whole.judgement, sample=stream.judgement.sample)
        return [whole, replace(stream, judgement=refusal)]
    if _texts_differ(whole, stream):
        detail = f"unstreamed, the text is {quoted(whole.judgement.text or '')}"
        stream = _with_finding(stream, "stream-differs", "stream-sound", detail)
    return [_owing_a_finish(whole, stream.judgement), _owing_a_finish(stream, whole.judgement)]


def _same_refusal(whole: Judgement, stream: Judgement) -> bool:
    """Once a stream has begun, its status cannot say that the request is refused."""
    refused = whole.exchange
    streamed = stream.exchange
    if not (refused and refused.is_refusal and streamed and streamed.status == 200):
        return False
    return stream.findings == ("server-error",) and _complaint(refused) == _complaint(streamed)


def _complaint(exchange: Exchange) -> str | None:
    """The backend's own words, without the status before them."""
    return exchange.trouble.message.partition(": ")[2] if exchange.trouble else None


def _texts_differ(whole: Judged, stream: Judged) -> bool:
    """Both texts may be sound and still not be the same."""
    # A cut tool call cannot look the same: a stream has begun the call before it is cut.
    if stream.way not in KNOWN_TEXT_WAYS or stream.case.cuts_call:
        return False
    if stream.case.upstream:  # a layer may make up for its upstream in one mode only
        return False
    one = _sound_text(whole.judgement)
    other = _sound_text(stream.judgement)
    if one is None or other is None or not (one + other).strip():
        return False
    # Half a character at the limit is no text, however either mode shows it.
    return one.rstrip("\ufffd") != other.rstrip("\ufffd")


def _sound_text(judgement: Judgement) -> str | None:
    sound = judgement.verdict in JUDGED and effects(judgement.findings) <= {Effect.BESIDE_TEXT}
    return judgement.text if sound else None


def _owing_a_finish(judged: Judged, other: Judgement) -> Judged:
    """An adapter that gives a finish reason in one mode owes it in the other."""
    lacks_one = judged.judgement.answers.get("finish-right") == FINISH_NOT_GIVEN
    if lacks_one and other.verdict in JUDGED and other.choice and other.choice.finish:
        return _with_finding(judged, "finish-missing", "finish-right", "the other mode has one")
    return judged


def _with_finding(judged: Judged, finding: str, question: str, detail: str) -> Judged:
    return judged.revised(
        verdict="fail",
        findings=tuple(sorted({*judged.judgement.findings, finding})),
        answers={**judged.judgement.answers, question: "no"},
        reason=Why.DETAIL(text=detail),
    )
