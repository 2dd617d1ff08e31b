"""A comparison of two columns, as reports tell of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from stopcheck.base.visible import quoted, quoted_list, shortened
from stopcheck.base.wording import counted
from stopcheck.render.report import labels, reproduce
from stopcheck.render.report.changes import sentence
from stopcheck.results.cell import Cell
from stopcheck.results.changes import KINDS
from stopcheck.results.comparison import Changed, Comparison, FailOn, Pair, occasion_of
from stopcheck.results.model import Column
from stopcheck.results.ordering import size
from stopcheck.results.rate import rating_of
from stopcheck.results.rating import tally
from stopcheck.results.side import Side
from stopcheck.spec.reference import shared_start

_MOST_NAMED = 3
_SHOWN_BEFORE = 20
_MOST_SHOWN = 30


class Entry(NamedTuple):
    heading: str
    tone: Literal["worse", "better", "other"]
    text: str
    example: str  # the two replies, if they differ
    reason: str  # otherwise this
    command: str


@dataclass(frozen=True)
class Diff:
    comparison: Comparison
    fail_on: FailOn = "change"

    @property
    def _old(self) -> Side:
        return self.comparison.old or Side()

    @property
    def title(self) -> str:
        return f"{_name(self._old.column)} → {_name(self.comparison.new.column)}"

    @property
    def entries(self) -> list[Entry]:
        return [_entry(changed, self.comparison.new) for changed in self.comparison.changes]

    @property
    def is_unmeasured(self) -> bool:
        return self.comparison.status() == "unmeasured"

    @property
    def outcome(self) -> Iterator[str]:
        comparison = self.comparison
        if self.is_unmeasured:
            yield f"Too little to say: {comparison.gap}"
            return
        rating = rating_of(comparison)
        outcome = "There is no change"
        if rating.changes:
            outcome = f"{counted(len(rating.changes), 'check')} changed"
        if rating.failures:
            outcome += f", and {counted(len(rating.failures), 'other')} failed"
        yield " ".join(f"{part}." for part in (outcome, tally([rating])) if part)
        if comparison.changes and not comparison.counted(self.fail_on):
            but = f", but too little was measured: {comparison.gap}" if comparison.gap else "."
            yield f"None of the changes is a regression{but}"

    @property
    def one_sided(self) -> Iterator[str]:
        before = self._old.verdicts
        after = self.comparison.new.verdicts
        shown = {pair.new.key for each in self.comparison.changes for pair in each.pairs}
        absent = self.comparison.absent
        lists = {
            "Measured only before": [key for key in before if key not in after],
            "Measured only after": [key for key in after if key not in before and key not in shown],
            "Edited in between": [key for key, why in absent.items() if why == "edited"],
        }
        for heading, keys in lists.items():
            if keys:
                more = f", and {len(keys) - _MOST_NAMED} more" if keys[_MOST_NAMED:] else ""
                yield f"{heading}: {', '.join(keys[:_MOST_NAMED])}{more}."


def _name(column: Column) -> str:
    return f"{column.id} ({labels.identity(column) or labels.provenance(column)})"


def _entry(changed: Changed, new: Side) -> Entry:
    kind = KINDS[changed.change.kind]
    is_fix = changed.change.kind == "fix"

    def telling(pair: Pair) -> Cell:
        return pair.old if pair.old and kind.is_of_old_side else pair.new

    extent = labels.extent([pair.new for pair in changed.pairs])
    text = f"{sentence(changed.change, changed.occasion)}. {extent}."
    if is_fix and (remaining := _still_showing(changed, new)):
        text += f" Only in part: it still shows in {counted(remaining, 'other check')}."
    pair = min(changed.pairs, key=lambda pair: size(telling(pair)))
    example = _example(pair)
    return Entry(
        kind.heading,
        _tone(changed),
        text,
        example,
        "" if example else _reason(pair),
        reproduce.show_command(telling(pair)),
    )


def _tone(changed: Changed) -> Literal["worse", "better", "other"]:
    if changed.is_regression:
        return "worse"
    return "better" if changed.change.kind == "fix" else "other"


def _still_showing(fix: Changed, new: Side) -> int:
    name = fix.change.name
    showing = (cell for cell in new.cells if name in cell.findings)
    return sum(occasion_of(name, cell) == fix.occasion for cell in showing)


def _example(pair: Pair) -> str:
    if pair.old is None:
        return ""
    before = _result(pair.old, pair.new)
    after = _result(pair.new, pair.old)
    stops = shortened(quoted_list(pair.new.asked.stops), _MOST_SHOWN)
    asked = f"stop {stops}" if pair.new.asked.stops else "no stop"
    return f"{asked}: {before} → {after}" if before != after else ""


def _reason(pair: Pair) -> str:
    if pair.old is None:
        return ""
    if pair.new.reason:
        return f"now: {pair.new.reason}"
    return f"before: {pair.old.reason}" if pair.old.reason else ""


def _result(cell: Cell, other: Cell) -> str:
    """From a little before the place where the two texts part."""
    got = cell.got
    if got.text is None:
        return cell.variant or cell.verdict
    start = max(shared_start(got.text, other.got.text or "") - _SHOWN_BEFORE, 0)
    text = f"…{got.text[start:]}" if start else got.text
    return f"{quoted(shortened(text, _MOST_SHOWN))} {got.finish or 'with no finish reason'}"
