"""From a column's evidence to its cells, in stages that each return new values."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from stopcheck.base.crashes import crash_site
from stopcheck.config.providers import Provider
from stopcheck.evidence.exchange import Evidence, Gathered
from stopcheck.judge import display
from stopcheck.judge.column import withdraw_passes_if_no_stop_worked, withdraw_slips_if_text_is_lost
from stopcheck.judge.confirm import decide, open_doubt
from stopcheck.judge.intermittent import count_over_column
from stopcheck.judge.judgement import Judged, Judgement
from stopcheck.judge.layers import owners
from stopcheck.judge.modes import compare_modes
from stopcheck.judge.sample import Judge
from stopcheck.judge.trials import with_trials
from stopcheck.results.cell import Cell
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import NotRun, Why
from stopcheck.spec.terms import Mode


class Measured(NamedTuple):
    """The evidence for one case, and the provider as it was when that was gathered."""

    case: Case
    provider: Provider
    gathered: Gathered


def judge_column(column: str, measured: Iterable[Measured]) -> list[Cell]:
    return [_cell(column, each) for each in judged_column(measured)]


def judged_column(measured: Iterable[Measured]) -> list[Judged]:
    return with_trials(_verdicts([*measured]))


def _verdicts(measured: Sequence[Measured]) -> list[Judged]:
    judged: list[Judged] = []
    for case, provider, gathered in measured:
        modes = [_judge_samples(case, mode, provider, each) for mode, each in gathered.items()]
        judged += compare_modes(modes)
    judged = count_over_column(judged)
    judged = withdraw_slips_if_text_is_lost(judged)
    judged = withdraw_passes_if_no_stop_worked(judged)
    if measured and (stack := measured[0].provider.stack):
        rest = Provider.of_stack(stack[1:])
        inner = [Measured(each.case, rest, owners.one_hop_in(each.gathered)) for each in measured]
        judged = owners.with_owners(judged, _verdicts(inner))
    return judged


def crashed(error: Exception) -> NotRun:
    """A fault in stopcheck itself costs the one cell, and is no verdict on the backend."""
    return NotRun("error", Why.CRASHED(error=crash_site(error)))


def _judge_samples(
    case: Case, mode: Mode, provider: Provider, evidence: Evidence | NotRun
) -> Judged:
    if isinstance(evidence, NotRun):
        return Judged(case, mode, provider, Judgement.of(evidence))
    if evidence.misfit:
        return Judged(case, mode, provider, Judgement("skipped", evidence.misfit()))
    try:
        judge = Judge(case.respelled(evidence.spelling), mode, provider, evidence)
        samples = tuple(map(judge.judge, evidence.samples))
        judgement = decide(samples, evidence).judgement if samples else Judgement("error")
    except Exception as error:
        return Judged(case, mode, provider, Judgement.of(crashed(error)))
    if evidence.halted:
        shown = Judgement("error", Why.HALTED(message=evidence.halted), sample=judgement.sample)
        judgement = open_doubt(samples, evidence) or shown
    return Judged(case, mode, provider, judgement, evidence, samples)


def _cell(column: str, judged: Judged) -> Cell:
    try:
        return display.cell(column, judged)
    except Exception as error:
        failed = Judged(judged.case, judged.mode, judged.provider, Judgement.of(crashed(error)))
        return display.cell(column, failed)
