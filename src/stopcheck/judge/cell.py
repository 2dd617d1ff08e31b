"""From a case's evidence to its cells."""

from stopcheck.base.crashes import crash_site
from stopcheck.base.visible import quoted
from stopcheck.config.providers import Provider
from stopcheck.evidence.exchange import Evidence, Gathered
from stopcheck.judge import display, upstream
from stopcheck.judge.confirm import decide
from stopcheck.judge.judgement import Judgement
from stopcheck.judge.sample import Judge
from stopcheck.results.model import Cell
from stopcheck.spec.cases import Case
from stopcheck.spec.findings import Effect, effects, sentence
from stopcheck.spec.reasons import NotRun, Reason, Why
from stopcheck.spec.terms import JUDGED, KNOWN_TEXT_WAYS, SETTLED, Mode


def cells_for(case: Case, column: str, provider: Provider, gathered: Gathered) -> list[Cell]:
    cells = {}
    for mode, evidence in gathered.items():
        try:
            cells[mode] = _cell(case, column, mode, provider, evidence)
        except Exception as error:
            cells[mode] = _cell(case, column, mode, provider, crashed(error))
    if len(cells) == 2 and cells["stream"].way in KNOWN_TEXT_WAYS:
        _compare_modes(case, cells["whole"], cells["stream"])
    if len(cells) == 2 and provider.protocol == "stdio":
        upstream.compare_finishes(cells["whole"], cells["stream"])
    return list(cells.values())


def crashed(error: Exception) -> NotRun:
    """A fault in stopcheck itself costs the one cell, and is no verdict on the backend."""
    return NotRun("error", Why.CRASHED(error=crash_site(error)))


def _cell(
    case: Case, column: str, mode: Mode, provider: Provider, evidence: Evidence | NotRun
) -> Cell:
    cell = Cell(
        case.name, column, mode, "error", fingerprint=case.fingerprint, edition=case.edition
    )
    if isinstance(evidence, NotRun):
        cell.verdict = evidence.verdict
        _explain(cell, evidence.reason)
        return cell
    judge = Judge(case.respelled(evidence.spelling), mode, provider, evidence)
    judgements = [judge.judge(sample) for sample in evidence.samples]
    judgement = decide(judgements, evidence).judgement if judgements else Judgement("error")
    if evidence.halted and judgement.verdict not in SETTLED:
        judgement.verdict, judgement.reason = "error", Why.HALTED(message=evidence.halted)
    cell.way, cell.samples = evidence.way, len(judgements)
    cell.follow_up = evidence.follow_up
    cell.verdict, cell.answers = judgement.verdict, judgement.answers
    cell.findings, cell.variant = list(judgement.findings), judgement.variant
    _explain(cell, judgement.reason)
    display.describe(cell, judgement, provider)
    return cell


def _explain(cell: Cell, reason: Reason | None) -> None:
    """A results file holds the sentence beside its code."""
    cell.reason = "; ".join([*map(sentence, cell.findings), *([str(reason)] if reason else [])])
    cell.reason_code = reason.code.value if reason else ""


def _compare_modes(case: Case, whole: Cell, stream: Cell) -> None:
    """Both texts may be sound and still not be the same."""
    for cell in (whole, stream):
        if cell.verdict not in JUDGED or effects(cell.findings) - {Effect.BESIDE_TEXT}:
            return
    if whole.text is None or stream.text is None or not (whole.text + stream.text).strip():
        return
    # A cut tool call cannot look the same: a stream has begun the call before it is cut.
    if case.question.stop_in == "calls":
        return
    # Half a character at the limit is no text, however either mode shows it.
    if whole.text.rstrip("\ufffd") != stream.text.rstrip("\ufffd"):
        stream.verdict, stream.findings = "fail", sorted([*stream.findings, "stream-differs"])
        _explain(stream, Why.DETAIL(text=f"unstreamed, the text is {quoted(whole.text)}"))
        stream.answers["stream-sound"] = "no"
