"""A cause in words. Only a person writes its condition, since experiments do not show that."""

from collections.abc import Sequence

from stopcheck.base.visible import quoted, shortened
from stopcheck.base.wording import uncapitalised
from stopcheck.results import remedies
from stopcheck.results.causes import Cause
from stopcheck.results.cell import Cell
from stopcheck.spec.findings import Trait, finding
from stopcheck.spec.variations import MODE_CODES, condition

NONE_KNOWN = "None known."
_MOST_QUOTED = 40


def title(cause: Cause) -> str:
    """Without a full stop."""
    text = str(cause.known.get("title") or _symptom(cause)).removesuffix(".")
    return f"In {cause.blame}: {text}" if cause.blame else text


def workaround(cause: Cause, cells: Sequence[Cell]) -> str:
    if advice := _advice(cause, cells):
        return advice
    parts = [_advice(part, cells) for part in remedies.split_by_need_of_a_stop(cause) or ()]
    if not any(parts):
        return NONE_KNOWN
    with_stop, without = (uncapitalised(advice or "None is known.") for advice in parts)
    return f"Where a stop is the cause, {with_stop} Otherwise {without}"


def _advice(cause: Cause, cells: Sequence[Cell]) -> str | None:
    """A written one that names a remedy is given only where that remedy works."""
    working = [*remedies.working(cause, cells)]
    written = cause.known.get("workaround")
    if written not in (None, "", NONE_KNOWN) and cause.known.get("remedy") in (None, *working):
        return str(written)
    return remedies.REMEDIES[working[0]].advice if working else None


def observations(cause: Cause) -> list[str]:
    """Sentences on what changing one thing at a time showed."""
    trials = (cell.diagnosis.trial(cause.finding) for cell in cause.cells)
    remained = dict.fromkeys(code for trial in trials for code in trial.remained)
    stayed = [code for code in remained if code not in (*cause.when, *MODE_CODES.values())]
    sentences = ["It also happens with no stop."] if cause.without_stops else []
    if {cell.mode for cell in cause.showing} == {*MODE_CODES}:
        sentences.append("It happens streamed and unstreamed.")
    if cause.when:
        sentences.append(f"It went away with {_each_of(cause.when)}.")
    if stayed:
        sentences.append(f"It stayed with {_each_of(stayed)}.")
    return sentences


def _each_of(codes: Sequence[str]) -> str:
    *earlier, last = (condition(code).otherwise for code in codes)
    return f"{', with '.join(earlier)}, and with {last}" if earlier else last


def _symptom(cause: Cause) -> str:
    record = finding(cause.finding)
    if Trait.NAMES_OTHER_ENDING in record.traits:
        return _wrong_finish(cause)
    if cause.without_stops and record.sentence_with_no_stop:
        return record.sentence_with_no_stop
    return record.sentence


def _wrong_finish(cause: Cause) -> str:
    cells = cause.showing
    given = sorted({quoted(cell.got.finish or "") for cell in cells})
    got = shortened(" or ".join(given), _MOST_QUOTED)
    right = {name for cell in cells for name in cell.wanted.right_finishes or [""]}
    if len(right) == 1 and all(right):
        return f"The finish reason is {got} in place of {quoted(*right)}"
    return f"The finish reason {got} is wrong"
