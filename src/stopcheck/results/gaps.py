"""Whether enough was compared for a run to be green. docs/rating.md has the rules."""

from collections.abc import Sequence

from stopcheck.results import blind_spots
from stopcheck.results.cell import Cell
from stopcheck.results.side import Side
from stopcheck.spec.questions import question
from stopcheck.spec.reasons import Why
from stopcheck.spec.terms import JUDGED


def gap_in(cells: Sequence[Cell], old: Side | None, *, has_newer: bool) -> str | None:
    """`cells` are those that were selected, without the ones that `has_newer` tells of."""
    if gap := _unmeasured(cells) or _nothing_judged(cells, has_newer):
        return gap
    if old is None:
        return blind_spots.warning(cells)
    return _not_on_old_side(cells, old) or _no_longer_answered(cells, old)


def _is_over_a_fifth(part: Sequence[Cell], whole: Sequence[Cell]) -> bool:
    return len(part) * 5 > len(whole)


def _unmeasured(cells: Sequence[Cell]) -> str | None:
    lost = [cell for cell in cells if cell.is_lost]
    attempted = [cell for cell in cells if cell.is_lost or cell.verdict != "skipped"]
    if _is_over_a_fifth(lost, attempted):
        count = f"{len(lost)} of {len(attempted)} checks"
        return f"{count} were not measured. The first: {lost[0].reason}"
    if unsettled := [cell for cell in cells if cell.reason_code == Why.UNSETTLED]:
        return f"in {unsettled[0].key}, {unsettled[0].reason}"
    if damaged := [cell for cell in lost if cell.reason_code == Why.REPLY_MISSING]:
        return f"the recording is damaged: it lacks a reply for {damaged[0].key}. Record it again."
    return None


def _nothing_judged(cells: Sequence[Cell], has_newer: bool) -> str | None:
    if any(cell.verdict in JUDGED for cell in cells):
        return None
    if cells and not (has_newer and all(cell.verdict == "skipped" for cell in cells)):
        why = min(cells, key=lambda cell: cell.verdict == "skipped").reason
    else:
        why = "the selected cases are all new in this release" if has_newer else "none ran"
    return f"nothing was judged: {why}"


def _not_on_old_side(cells: Sequence[Cell], old: Side) -> str | None:
    judged = [cell for cell in cells if cell.verdict in JUDGED]
    lacking = [cell for cell in judged if old.verdict_on(cell) is None]
    if not _is_over_a_fifth(lacking, judged):
        return None
    if len(lacking) == len(judged):
        lack = f"nothing was compared: the baseline has none of the {len(judged)} judged checks"
    else:
        lack = f"the baseline lacks {len(lacking)} of the {len(judged)} judged checks"
    return f"{lack}. Complete it: {old.to_complete}"


def _no_longer_answered(cells: Sequence[Cell], old: Side) -> str | None:
    held = [cell for cell in cells if cell.key in old.verdicts]
    owed = {asked for cell in held for asked in old.verdicts[cell.key].core}
    if unanswered := sorted(owed.difference(*(cell.answers for cell in cells))):
        texts = (question(asked).text for asked in unanswered)
        return f"core questions are unanswered: {' '.join(texts)}"
    judged_before = [cell for cell in held if old.verdicts[cell.key].verdict in JUDGED]
    gone = [cell for cell in judged_before if cell.verdict not in JUDGED]
    if _is_over_a_fifth(gone, judged_before):
        count = f"{len(gone)} of {len(judged_before)} checks of the baseline"
        return f"{count} are no longer judged. The first: {gone[0].reason}"
    return None
