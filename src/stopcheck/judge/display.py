"""The last stage: a cell, with all that a report needs to explain it."""

from collections.abc import Iterable
from itertools import accumulate

from stopcheck.base.visible import shortened
from stopcheck.config.providers import Provider
from stopcheck.evidence.exchange import Exchange
from stopcheck.judge.intermittent import recurrences
from stopcheck.judge.judgement import Judged, Judgement
from stopcheck.judge.layers.display import describe_layer
from stopcheck.judge.layers.owners import first_at_fault
from stopcheck.judge.oracle import Oracle
from stopcheck.protocols import PROTOCOLS
from stopcheck.results.cell import Cell
from stopcheck.spec.findings import sentence
from stopcheck.spec.reasons import Reason
from stopcheck.spec.script import Piece
from stopcheck.spec.terms import RELEASE

_MOST_RAW = 64_000
_MOST_TEXT = 8_000


def cell(column: str, judged: Judged) -> Cell:
    case, judgement = judged.case, judged.judgement
    filled = Cell(
        case.name,
        column,
        judged.mode,
        judgement.verdict,
        list(judgement.findings),
        variant=judgement.variant,
        reason=explanation(judgement.findings, judgement.reason),
        reason_code=judgement.reason.code.value if judgement.reason else "",
        fingerprint=case.fingerprint,
        shipped=case.is_shipped,
        release=RELEASE,
        way=judged.way,
        answers=dict(judgement.answers),
        samples=len(judged.samples),
        trials=dict(judged.trials),
        intermittent=dict(judgement.intermittent),
        recurrence=recurrences(judged),
        stops=list(judgement.stops),
        follow_up=bool(judged.evidence and judged.evidence.follow_up),
    )
    _describe_evidence(filled, judgement, judged.provider)
    if judged.owners:
        names = [name for name, _ in judged.provider.stack]
        filled.owners = {finding: names[at] for finding, at in judged.owners.items()}
        filled.blame = names[first_at_fault(judged)]
    return filled


def explanation(findings: Iterable[str], *more: Reason | str | None) -> str:
    return "; ".join([*map(sentence, findings), *(str(each) for each in more if each)])


def _describe_evidence(cell: Cell, judgement: Judgement, provider: Provider) -> None:
    if exchange := judgement.exchange:
        describe_exchange(cell, exchange)
        describe_layer(cell, exchange, provider)
    sample = judgement.sample
    if sample and sample.reply and sample.control and sample.control.reply:
        cell.control_text = shortened(sample.control.reply.first.text, _MOST_TEXT)
    if judgement.oracle:
        _describe_oracle(cell, judgement.oracle)
        meanings = provider.meanings(cell.mode).items()
        cell.right_finishes = [word for word, means in meanings if {*means} & {*cell.wanted_finish}]
    if "terminator-missing" in cell.findings:
        cell.missing_terminator = PROTOCOLS[provider.protocol].terminator


def describe_exchange(cell: Cell, exchange: Exchange) -> None:
    cell.request, cell.status = exchange.request, exchange.status or None
    cell.raw = shortened(exchange.content.decode(errors="backslashreplace"), _MOST_RAW)
    cell.bare_stop = isinstance(exchange.sent.stop, str)
    if reply := exchange.reply:
        choice = reply.first
        cell.text, cell.finish = choice.text, choice.finish
        cell.deltas = choice.deltas if exchange.stream else []
        cell.reasoning, cell.arguments = choice.reasoning or None, choice.arguments
        cell.later_finishes, cell.named_stop = choice.finishes[1:], choice.named_stop
        cell.logprobs = choice.logprobs or None
        cell.billed_tokens, cell.produced_tokens = reply.billed, reply.produced


def _shown(piece: Piece) -> str:
    try:
        return piece.data.decode()
    except UnicodeDecodeError:
        return f"<{piece.data.hex(' ')}>"


def _describe_oracle(cell: Cell, oracle: Oracle) -> None:
    rule, tokens = oracle.rule, oracle.tokens
    cell.wanted, cell.wanted_finish = list(rule.texts), list(rule.finishes)
    if oracle.case.spec.calls and not rule.matches:
        cell.wanted_finish = ["tool_call"]
    cell.tokens, cell.max_tokens = [_shown(piece) for piece in tokens], oracle.limit
    cell.byte_tokens = [
        n for n, piece in enumerate(tokens) if cell.tokens[n].encode() != piece.data
    ]
    cell.match = [_shown_offset(tokens, cell.tokens, edge) for edge in oracle.match_bytes] or None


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
