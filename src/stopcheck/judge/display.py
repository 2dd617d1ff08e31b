"""The last stage: a cell, with all that a report needs to explain it."""

from itertools import accumulate

from stopcheck.base.visible import shortened
from stopcheck.evidence.exchange import Exchange
from stopcheck.judge.intermittent import recurrences
from stopcheck.judge.judgement import Judged, Judgement
from stopcheck.judge.layers import display as layers
from stopcheck.judge.layers.owners import first_at_fault
from stopcheck.results.cell import Asked, Cell, Diagnosis, Got, Source, Wanted, Written
from stopcheck.spec.script import Piece
from stopcheck.spec.terms import RELEASE

_MOST_TEXT = 8_000


def cell(column: str, judged: Judged) -> Cell:
    judgement = judged.judgement
    exchange = judgement.exchange
    return Cell(
        judged.case.name,
        column,
        judged.mode,
        judgement.verdict,
        list(judgement.findings),
        variant=judgement.variant,
        answers=dict(judgement.answers),
        detail=str(judgement.reason or ""),
        reason_code=judgement.reason.code.value if judgement.reason else "",
        source=_source(judged),
        asked=_asked(judged),
        written=_written(judgement),
        wanted=_wanted(judged),
        got=got(exchange) if exchange else Got(),
        upstream=layers.far_side(exchange, judged.provider) if exchange else (),
        diagnosis=_diagnosis(judged),
    )


def got(exchange: Exchange) -> Got:
    status = exchange.status or None
    raw = layers.shown_body(exchange)
    if (reply := exchange.reply) is None:
        return Got(status=status, raw=raw)
    choice = reply.first
    return Got(
        text=choice.text,
        finish=choice.finish,
        deltas=choice.deltas if exchange.stream else (),
        reasoning=choice.reasoning or None,
        arguments=choice.arguments,
        later_finishes=choice.finishes[1:],
        named_stop=choice.named_stop,
        logprobs=len(choice.logprobs) or None,
        billed_tokens=reply.billed,
        produced_tokens=reply.produced,
        status=status,
        raw=raw,
    )


def _source(judged: Judged) -> Source:
    return Source(
        fingerprint=judged.case.fingerprint,
        way=judged.way,
        samples=len(judged.samples),
        follow_up=bool(judged.evidence and judged.evidence.follow_up),
        shipped=judged.case.is_shipped,
        release=RELEASE,
    )


def _asked(judged: Judged) -> Asked:
    judgement = judged.judgement
    if (exchange := judgement.exchange) is None:
        return Asked(list(judgement.stops))
    return Asked(
        stops=list(judgement.stops),
        bare_stop=isinstance(exchange.sent.stop, str),
        max_tokens=judgement.oracle.limit if judgement.oracle else None,
        told=judged.case.told(judged.provider.stand_in),
        request=layers.repeatable(exchange.request, judged.provider),
    )


def _written(judgement: Judgement) -> Written:
    control_text = _control_text(judgement)
    if (oracle := judgement.oracle) is None:
        return Written(control_text=control_text)
    pieces = oracle.tokens
    shown = [_shown(piece) for piece in pieces]
    return Written(
        tokens=shown,
        byte_tokens=[at for at, piece in enumerate(pieces) if shown[at].encode() != piece.data],
        match=[_shown_offset(pieces, shown, edge) for edge in oracle.match_bytes] or None,
        control_text=control_text,
    )


def _control_text(judgement: Judgement) -> str | None:
    sample = judgement.sample
    if sample and sample.reply and sample.control and sample.control.reply:
        return shortened(sample.control.reply.first.text, _MOST_TEXT)
    return None


def _wanted(judged: Judged) -> Wanted:
    judgement = judged.judgement
    texts: list[str] = []
    finishes: list[str] = []
    meant = set[str]()
    if oracle := judgement.oracle:
        texts = list(oracle.rule.texts)
        finishes = ["tool_call"] if oracle.case.ends_in_call else list(oracle.rule.finishes)
        meant = {*finishes}
    elif judgement.findings and judgement.exchange:
        meant = layers.ending_behind(judgement.exchange)
    meanings = judged.provider.meanings(judged.mode) if meant else {}
    lacks_terminator = "terminator-missing" in judgement.findings
    return Wanted(
        texts,
        finishes,
        right_finishes=[word for word, means in meanings.items() if meant.intersection(means)],
        missing_terminator=judged.provider.speaks.terminator if lacks_terminator else None,
    )


def _diagnosis(judged: Judged) -> Diagnosis:
    pieces = [name for name, _ in judged.provider.stack]
    return Diagnosis(
        trials=judged.trials,
        intermittent=judged.judgement.intermittent,
        recurrence=recurrences(judged),
        owners={finding: pieces[at] for finding, at in judged.owners.items()},
        blame=pieces[first_at_fault(judged)] if judged.owners else None,
    )


def _shown(piece: Piece) -> str:
    try:
        return piece.data.decode()
    except UnicodeDecodeError:
        return f"<{piece.data.hex(' ')}>"


def _shown_offset(tokens: tuple[Piece, ...], shown: list[str], byte_offset: int) -> int:
    """A byte offset in the tokens, as an offset in the text that shows them."""
    starts = accumulate((len(piece.data) for piece in tokens), initial=0)
    offset = 0
    for piece, text, start in zip(tokens, shown, starts, strict=False):
        if byte_offset < start + len(piece.data):
            head = piece.data[: byte_offset - start]
            as_bytes = text.encode() != piece.data  # as in <e6 97>: three characters a byte
            return offset + (3 * len(head) if as_bytes else len(head.decode(errors="ignore")))
        offset += len(text)
    return offset
