"""A baseline watches only the cells that were judged. This says so when many were not."""

from collections import Counter
from collections.abc import Sequence

from stopcheck.results.cell import Cell
from stopcheck.spec.reasons import Why
from stopcheck.spec.terms import SETTLED

_MOST_NAMED = 8
_ADVICE: dict[str, str] = {
    Why.UNMET: "The model does not repeat the texts. Try a larger one with --model. "
    "On your own engine, force the texts with a provider that has force.",
    Why.UNCONFIRMED: "The model words its replies differently each time. Try a larger model "
    "with --model, or one that heeds a temperature of 0.",
    Why.ALL_REASONING: "Stops fire while the model reasons. Try less_reasoning in its provider.",
}


def warning(cells: Sequence[Cell]) -> str | None:
    """None if at least four fifths of the cells that can run have a verdict."""
    tried = [cell for cell in cells if cell.verdict != "skipped" and not cell.source.follow_up]
    blind = [cell for cell in tried if cell.verdict not in SETTLED]
    if len(blind) * 5 <= len(tried):
        return None
    cases = list(dict.fromkeys(cell.case for cell in blind))
    more = f" and {len(cases) - _MOST_NAMED} more" if cases[_MOST_NAMED:] else ""
    commonest = Counter(cell.reason_code for cell in blind).most_common(1)[0][0]
    example = next(cell.reason for cell in blind if cell.reason_code == commonest)
    named = ", ".join(cases[:_MOST_NAMED])
    return (
        f"Only {len(tried) - len(blind)} of {len(tried)} checks were judged, so a fault would go "
        f"unseen in {named}{more}. For example, {example.removesuffix('.')}. "
        + _ADVICE.get(commonest, "Try the run again once that is put right.")
    )
