"""The one function that rates a column. docs/rating.md has its table."""

from collections import Counter
from collections.abc import Collection, Sequence

from stopcheck.base.wording import counted
from stopcheck.evidence.cassette import Origin
from stopcheck.results import blind_spots
from stopcheck.results.baseline import (
    Baseline,
    accepted_shares,
    comparable,
    describe,
    known_findings,
    risen,
)
from stopcheck.results.cell import Cell, settled
from stopcheck.results.flat_cell import flattened
from stopcheck.results.rating import Rating, green_summary
from stopcheck.spec import upgrade
from stopcheck.spec.questions import question
from stopcheck.spec.reasons import Why
from stopcheck.spec.terms import JUDGED, SETTLED

_WHY = {why.value: why for why in Why}


def rate(
    cells: Sequence[Cell],
    baseline: Baseline | None,
    problem: str | None = None,
    *,
    newer: Collection[str] | None = None,
    doubt: str | None = None,
    to_complete: str = "stopcheck accept",
) -> Rating:
    """`problem` is what kept the column from running, such as a rejected key.

    `newer` are the cells to list and not rate, if they are not `newer_than_baseline`.
    `doubt` is something wrong that was seen, and that no cell shows.
    """
    rating, missed = Rating(has_baseline=baseline is not None), Counter[str]()
    known, asked = known_findings(baseline), []
    newer = newer_than_baseline(cells, baseline) if newer is None else newer
    # An accepted fault that hits only some replies shows in other cells on each night.
    accepted = accepted_shares(baseline)
    roaming = {name for cell in cells for name in cell.findings if name in accepted}
    for cell in cells:
        if cell.key in newer:
            rating.newer.append(cell.key)
            if unknown := [name for name in cell.findings if name not in known]:
                rating.newly_seen[cell.key] = unknown
        elif not cell.source.follow_up:
            asked.append(cell)
            if why := _compare(cell, baseline, rating, roaming):
                missed[why] += 1
            else:
                rating.compared += 1
        # A follow-up counts only for what it adds. An accepted fault sets it off every night.
        elif cell.verdict in SETTLED and not (cell.findings and known.issuperset(cell.findings)):
            _compare(cell, baseline, rating, roaming)
    for name, share in risen(cells, baseline).items():
        rise = f"{name} now hits {share:.0%} of replies, and was accepted as intermittent"
        rating.changes |= {cell.key: rise for cell in cells if name in cell.diagnosis.recurrence}
    rating.missed = dict(missed)
    crashes = (cell.reason for cell in cells if cell.reason_code == Why.CRASHED)
    if problem := problem or next(crashes, None):
        rating.status, rating.summary = "broken", problem
    elif rating.changes or rating.failures:
        rating.status, rating.summary = "changed" if rating.changes else "failed", _alarm(rating)
    elif gap := _too_little(asked, baseline, len(rating.newer), to_complete) or doubt:
        rating.status, rating.summary = "unmeasured", gap
    else:
        rating.summary = green_summary(rating)
    return rating


def newer_than_baseline(cells: Sequence[Cell], baseline: Baseline | None) -> set[str]:
    """The shipped cells that the release which made the baseline did not have."""
    if not baseline:
        return set()
    release = min(entry.release for entry in baseline.values())
    return {
        cell.key
        for cell in settled(cells)
        if cell.source.shipped
        and cell.key not in baseline
        and upgrade.came_after(release, cell.case, scripted=upgrade.is_scripted(cell.source.way))
    }


def newer_than_recording(cells: Sequence[Cell], oldest: Origin) -> set[str]:
    """The shipped cells that are not recorded because that release did not have them."""
    return {
        cell.key
        for cell in cells
        if cell.source.shipped
        and cell.reason_code == Why.UNRECORDED
        and upgrade.came_after(oldest.release, cell.case, scripted=oldest.scripted)
    }


def is_lost(cell: Cell) -> bool:
    """Whether the cell should have been measured, and was not."""
    why = _WHY.get(cell.reason_code)
    return cell.verdict == "error" or (why is not None and why.lost)


def _gist(cell: Cell) -> str:
    return _WHY[cell.reason_code].gist if cell.reason_code in _WHY else cell.verdict


def _compare(
    cell: Cell, baseline: Baseline | None, rating: Rating, roaming: set[str]
) -> str | None:
    """Enters the cell in the rating. Returns why it could not be compared, if so."""
    if cell.verdict not in SETTLED:
        if baseline and cell.key in baseline:
            rating.uncompared[cell.key] = f"unmeasured: {cell.verdict}"
        return _gist(cell)
    if entry := comparable(cell, baseline):
        differing = {*entry.findings} ^ {*cell.findings}
        same = differing <= roaming if differing else entry.signature == cell.signature
        if not same and upgrade.only_the_judge_differs(
            entry.release, entry.signature.marks, cell.signature.marks, flattened(cell)
        ):
            variant = {cell.variant} - {entry.variant}
            new = {*cell.findings} - {*entry.findings} | variant
            rating.newly_seen[cell.key] = sorted(filter(None, new))
        elif not same:
            rating.changes[cell.key] = f"{describe(entry.signature)} → {_described(cell)}"
        for topic, reason in entry.reasons.items():
            if same or topic in cell.findings:
                rating.accepted[topic] = reason
        return None
    if baseline is None:
        if cell.verdict == "fail":
            rating.failures[cell.key] = _described(cell)
        return None if cell.verdict in JUDGED else _gist(cell)
    kind = "edited" if cell.key in baseline else "new"
    if not roaming.issuperset(cell.findings):
        rating.failures[cell.key] = f"{kind}: {_described(cell)}"
    elif not cell.source.follow_up:
        rating.uncompared[cell.key] = f"{kind}: {describe(cell.signature)}"
    return "edited since the baseline" if cell.key in baseline else "not in the baseline"


def _described(cell: Cell) -> str:
    share = max(cell.diagnosis.intermittent.values(), default=None)
    return describe(cell.signature) + (f", intermittent: {share:.0%} of replies" if share else "")


def _alarm(rating: Rating) -> str:
    changed = f"{counted(len(rating.changes), 'cell')} changed from the baseline"
    failed = f"{counted(len(rating.failures), 'cell')} failed"
    if rating.has_baseline:
        failed += " that the baseline has not accepted"
    both = ((changed, rating.changes), (failed, rating.failures))
    return ", and ".join(text for text, cells in both if cells)


def _too_little(
    cells: Sequence[Cell], baseline: Baseline | None, new: int, to_complete: str
) -> str | None:
    lost = [cell for cell in cells if is_lost(cell)]
    attempted = sum(is_lost(cell) or cell.verdict != "skipped" for cell in cells)
    if len(lost) * 5 > attempted:
        return f"{len(lost)} of {attempted} cells were not measured. The first: {lost[0].reason}"
    if doubt := next((cell for cell in cells if cell.reason_code == Why.UNSETTLED), None):
        return f"in {doubt.key}, {doubt.reason}"
    if damaged := [cell for cell in lost if cell.reason_code == Why.REPLY_MISSING]:
        return f"the recording is damaged: it lacks a reply for {damaged[0].key}. Record it again."
    judged = [cell for cell in cells if cell.verdict in JUDGED]
    if not judged:
        reasons = [c.reason for c in sorted(cells, key=lambda cell: cell.verdict == "skipped")]
        none = "the selected cases are all new in this release" if new else "none ran"
        return f"no cell was judged: {next(iter(reasons), none)}"
    if baseline is None:
        return blind_spots.warning(cells)
    if not any(comparable(cell, baseline) for cell in judged):
        return f"nothing was compared: the baseline has none of the {len(judged)} judged cells"
    lacking = [cell for cell in judged if not comparable(cell, baseline)]
    if len(lacking) * 5 > len(judged):
        return (
            f"the baseline lacks {len(lacking)} of the {len(judged)} judged cells. "
            f"Complete it: {to_complete}"
        )
    held = [cell for cell in cells if cell.key in baseline]
    owed = {asked for cell in held for asked in baseline[cell.key].core}
    if unanswered := sorted(owed.difference(*(cell.answers for cell in cells))):
        return f"core questions are unanswered: {' '.join(question(q).text for q in unanswered)}"
    before = [cell for cell in held if baseline[cell.key].verdict in JUDGED]
    gone = [cell for cell in before if cell.verdict not in JUDGED]
    if len(gone) * 5 > len(before):
        return (
            f"{len(gone)} of {len(before)} cells of the baseline are no longer judged. "
            f"The first: {gone[0].reason}"
        )
    return None
