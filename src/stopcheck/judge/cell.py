"""From a case's evidence to its cells, with all that a report needs to explain them."""

from collections.abc import Mapping
from itertools import accumulate, pairwise

from stopcheck.base.visible import quoted, shortened
from stopcheck.config.providers import Provider
from stopcheck.evidence.exchange import Evidence, Exchange, NotRun
from stopcheck.judge.confirm import decide
from stopcheck.judge.oracle import Oracle
from stopcheck.judge.sample import Judge, Judgement
from stopcheck.results.model import Cell
from stopcheck.spec.cases import Case
from stopcheck.spec.script import Piece
from stopcheck.spec.terms import JUDGED, SETTLED, Mode

_MOST_RAW = 64_000
_MOST_TEXT = 8_000
# These leave the text as the backend meant it, so the two modes can still be compared.
_BESIDE_THE_TEXT = frozenset(
    {"wrong-finish", "unknown-finish", "finish-missing", "terminator-missing", "finish-repeated"}
)


def cells_for(
    case: Case, column: str, provider: Provider, gathered: Mapping[Mode, Evidence | NotRun]
) -> list[Cell]:
    cells = {mode: _cell(case, column, mode, provider, gathered[mode]) for mode in gathered}
    if len(cells) == 2 and cells["stream"].way == "scripted":
        _compare_modes(cells["whole"], cells["stream"])
    return list(cells.values())


def _cell(
    case: Case, column: str, mode: Mode, provider: Provider, evidence: Evidence | NotRun
) -> Cell:
    cell = Cell(case.name, column, mode, "error", fingerprint=case.fingerprint)
    if isinstance(evidence, NotRun):
        cell.verdict, cell.reason = evidence
        return cell
    judge = Judge(case, mode, provider, evidence)
    judgements = [judge.judge(sample) for sample in evidence.samples]
    judgement = decide(judgements, evidence).judgement if judgements else Judgement("error")
    if evidence.halted and judgement.verdict not in SETTLED:
        judgement.verdict, judgement.reason = "error", evidence.halted
    cell.way, cell.samples = evidence.way, len(judgements)
    cell.verdict, cell.reason = judgement.verdict, judgement.reason
    cell.findings, cell.variant = list(judgement.findings), judgement.variant
    cell.answers = judgement.answers
    if sample := judgement.sample:
        cell.stops = list(sample.stops)
        if exchange := sample.reply or sample.control:
            describe_exchange(cell, exchange)
        if sample.reply and sample.control and sample.control.reply:
            cell.control_text = shortened(sample.control.reply.first.text, _MOST_TEXT)
    if judgement.oracle:
        _describe_oracle(cell, case, judgement.oracle)
    return cell


def describe_exchange(cell: Cell, exchange: Exchange) -> None:
    cell.request, cell.status = exchange.request, exchange.status or None
    cell.raw = shortened(exchange.content.decode(errors="backslashreplace"), _MOST_RAW)
    if reply := exchange.reply:
        choice = reply.first
        cell.text, cell.finish = choice.text, choice.finish
        cell.deltas = choice.deltas if exchange.stream else []
        cell.reasoning, cell.arguments = choice.reasoning or None, choice.arguments
        cell.billed_tokens, cell.produced_tokens = reply.billed, reply.produced


def _shown(piece: Piece) -> str:
    try:
        return piece.data.decode()
    except UnicodeDecodeError:
        return f"<{piece.data.hex(' ')}>"


def _describe_oracle(cell: Cell, case: Case, oracle: Oracle) -> None:
    rule = oracle.rule
    cell.wanted, cell.wanted_finish = list(rule.texts), list(rule.finishes)
    if case.spec.calls and not rule.matches:
        cell.wanted_finish = ["tool_call"]
    if not oracle.scripted:
        cell.tokens = [rule.unstopped[start:end] for start, end in pairwise((0, *rule.bounds))]
        cell.match = list(rule.matches[0][:2]) if rule.matches else None
        return
    cell.tokens = [_shown(piece) for piece in case.script]
    cell.max_tokens = case.spec.max_tokens if case.limit_binds else None
    written = b"".join(piece.data for piece in case.script)
    if case.spec.thinks or case.spec.calls:
        spans = [(written.find(stop.encode()), len(stop.encode())) for stop in case.stops if stop]
        span = min(((at, at + size) for at, size in spans if at >= 0), default=None)
        edges = list(span or ())
    else:
        edges = [len(rule.unstopped[:at].encode()) for m in rule.matches[:1] for at in m[:2]]
    cell.match = [_shown_offset(case.script, cell.tokens, edge) for edge in edges] or None


def _shown_offset(script: tuple[Piece, ...], shown: list[str], byte_offset: int) -> int:
    """A byte offset in the script, as an offset in its tokens as they are shown."""
    starts = accumulate((len(piece.data) for piece in script), initial=0)
    offset = 0
    for piece, text, start in zip(script, shown, starts, strict=False):
        if byte_offset < start + len(piece.data):
            head = piece.data[: byte_offset - start]
            return offset + len(head.decode(errors="ignore"))
        offset += len(text)
    return offset


def _compare_modes(whole: Cell, stream: Cell) -> None:
    """Both texts may be sound and still not be the same."""
    if not all(c.verdict in JUDGED and {*c.findings} <= _BESIDE_THE_TEXT for c in (whole, stream)):
        return
    if whole.text is None or stream.text is None or not (whole.text + stream.text).strip():
        return
    # A cut tool call cannot look the same: a stream has begun the call before it is cut.
    if "stop-in-tool-call" in stream.answers:
        return
    # Half a character at the limit is no text, however either mode shows it.
    if whole.text.rstrip("\ufffd") != stream.text.rstrip("\ufffd"):
        stream.verdict, stream.findings = "fail", sorted([*stream.findings, "stream-differs"])
        stream.reason = f"unstreamed, the text is {quoted(whole.text)}"
        stream.answers["stream-sound"] = "no"
