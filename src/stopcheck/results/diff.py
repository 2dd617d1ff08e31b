"""What differs between two columns. Ids, times, chunking and a model's own words never count."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from stopcheck.results import matrix
from stopcheck.results.baseline import accepted
from stopcheck.results.cell import Cell
from stopcheck.results.changes import Change, Kind, changes_in, text_difference
from stopcheck.results.model import Column
from stopcheck.results.rate import is_lost, rate
from stopcheck.results.rating import Rating
from stopcheck.spec.questions import QUESTIONS, question
from stopcheck.spec.reasons import Why
from stopcheck.spec.terms import JUDGED, SETTLED

Pair = tuple[Cell, Cell]  # old and new
FailOn = Literal["change", "regression"]


class Side(NamedTuple):
    column: Column
    cells: Sequence[Cell]
    recording: bool = False  # nobody selected these cases, so what was not recorded is no loss


@dataclass
class Changed:
    """The cells that show one change."""

    change: Change
    occasion: str  # when the finding shows, if that tells two faults apart
    pairs: list[Pair]  # the clearest first
    remaining: int = 0  # of a fix, the cells that still show the finding

    @property
    def is_regression(self) -> bool:
        """Anything but a fix, or one sound behaviour in place of another."""
        if self.change.kind == "text":
            return any(now.verdict == "fail" for _, now in self.pairs)
        return self.change.kind not in ("fix", "variant") or self.change.now == "unsupported"


@dataclass
class Diff:
    old: Column
    new: Column
    rating: Rating  # of the new side, with the old as its baseline
    changes: list[Changed] = field(default_factory=list)
    failures: dict[str, list[Cell]] = field(default_factory=dict)  # that the old side lacks
    only_old: list[str] = field(default_factory=list)
    only_new: list[str] = field(default_factory=list)
    edited: list[str] = field(default_factory=list)
    rest: Rating = field(default_factory=Rating)  # as `rating`, had no cell changed

    def exit_code(self, fail_on: FailOn = "change") -> int:
        failing = (fail_on == "change" or group.is_regression for group in self.changes)
        return 1 if any(failing) else self.rest.exit_code


def compare(old: Side, new: Side) -> Diff:
    before, after = ({c.key: c for c in s.cells if c.verdict in SETTLED} for s in (old, new))
    rating = _rating(old, new)
    diff = Diff(old.column, new.column, rating)
    diff.only_old = [key for key in before if key not in after]
    diff.only_new = [key for key in after if key not in before and key not in rating.failures]
    shared = [(before[key], after[key]) for key in before if key in after]
    alike = [(was, now) for was, now in shared if was.source.fingerprint == now.source.fingerprint]
    diff.edited = [
        now.key for was, now in shared if was.source.fingerprint != now.source.fingerprint
    ]
    groups: dict[tuple[Change, str], list[Pair]] = defaultdict(list)
    for was, now in alike:
        if now.key in rating.changes:
            for change in changes_in(was.signature, now):
                faulty = now if change.name in now.findings else was
                groups[change, _occasion(change.name, faulty)].append((was, now))
        elif how := _text_change(was, now):
            groups[Change("text", now=how), ""].append((was, now))
    unchanged = [before[c.key] if c.key in rating.changes else c for c in new.cells]
    diff.rest = _rating(old, new._replace(cells=unchanged)) if rating.changes else rating
    _doubt_fixes(groups)
    if old.column.scripted != new.column.scripted:
        covered = {q for was, now in alike for q in was.answers.keys() & now.answers.keys()}
        for change, pair in _across_ways(old, new, covered):
            groups.setdefault((change, ""), [pair])
    for (change, occasion), pairs in groups.items():
        pairs.sort(key=lambda pair: matrix.size(pair[0 if change.kind == "fix" else 1]))
        showing = (cell for cell in after.values() if change.name in cell.findings)
        remaining = sum(_occasion(change.name, cell) == occasion for cell in showing)
        diff.changes.append(
            Changed(change, occasion, pairs, remaining if change.kind == "fix" else 0)
        )
    diff.changes.sort(key=lambda group: (group.change.rank, -len(group.pairs)))
    diff.failures = matrix.by_finding(after[key] for key in rating.failures)
    return diff


def _text_change(was: Cell, now: Cell) -> str | None:
    """How the text differs, where both models are known to have written the case's own."""
    known = [
        c for c in (was, now) if c.wanted.texts and c.source.way in ("scripted", "forced", "echoed")
    ]
    texts = [
        cell.got.text for cell in known if cell.verdict in JUDGED and cell.got.text is not None
    ]
    if len(texts) < 2:
        return None
    if was.wanted.texts != now.wanted.texts and "echoed" in (was.source.way, now.source.way):
        # A model put words of its own around the text, so only each end can be set side by side.
        if was.findings or "stop_sequence" not in was.wanted.finishes:
            return None
        texts = [text[len(text.rstrip()) :] for text in texts]
    return text_difference(texts[0], texts[1], now.asked.stops) if texts[0] != texts[1] else None


def _rating(old: Side, new: Side) -> Rating:
    """A pair of cells is only as well measured as the worse of the two."""
    unlike = len({(side.column.protocol, side.column.scripted) for side in (old, new)}) > 1

    def is_apart(side: Side, cell: Cell) -> bool:
        newer = side.column.rating is not None and cell.key in side.column.rating.newer
        if cell.reason_code == Why.UNRECORDED and (side.recording or newer):
            return True
        return unlike and cell.verdict == "skipped" and not is_lost(cell)

    apart = {cell.key for side in (old, new) for cell in side.cells if is_apart(side, cell)}
    before = {cell.key: cell for cell in old.cells if cell.key not in apart}
    known = {finding for cell in old.cells for finding in cell.findings}
    cells, baseline = [], accepted([*before.values()])
    for now in (cell for cell in new.cells if cell.key not in apart):
        was = before.get(now.key)
        if was and now.key in baseline:
            # The same case may be seen in another way on the other side.
            baseline[now.key] = replace(baseline[now.key], way=now.source.way)
        elif was and now.verdict in SETTLED and (is_lost(was) or known.issuperset(now.findings)):
            now = was
        cells.append(now)
    return rate(cells, baseline, newer=())


def _doubt_fixes(groups: dict[tuple[Change, str], list[Pair]]) -> None:
    """Where another fault stands in most of a finding's cells, the few clean ones prove no fix."""
    for change, occasion in [key for key in groups if key[0].kind == "fix"]:
        kinds: tuple[Kind, ...] = ("replaced", "hidden")
        masked = [groups.get((replace(change, kind=kind), occasion), []) for kind in kinds]
        if sum(map(len, masked)) >= len(groups[change, occasion]):
            max(masked, key=len).extend(groups.pop((change, occasion)))


def _occasion(name: str, cell: Cell) -> str:
    denied = (question(asked) for asked, answer in cell.answers.items() if answer == "no")
    return next((each.occasion for each in denied if name in each.broken_by and each.occasion), "")


def _across_ways(old: Side, new: Side, covered: set[str]) -> Iterator[tuple[Change, Pair]]:
    """A hosted API and an engine may answer the same question through different cases."""
    before, after = (matrix.summary_of(side.column, side.cells).answers for side in (old, new))
    for name in QUESTIONS:
        was, now = before.get(name), after.get(name)
        if name in covered or not (was and now and was.evidence and now.evidence):
            continue
        if was.measured != now.measured:
            kind: Kind = "fault" if now.wrong else "fix" if was.wrong else "variant"
            change = Change(kind, name, was.measured or "", now.measured or "")
            yield change, (was.evidence, now.evidence)
