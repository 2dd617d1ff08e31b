"""Tonight's record: what differs, and what of that is news, given the nights before."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from stopcheck.base.visible import shortened
from stopcheck.evidence.exchange import Signature
from stopcheck.results.baseline import Baseline
from stopcheck.results.cell import Cell
from stopcheck.results.changes import KINDS, SUPPORTED, Change, KindName, fate
from stopcheck.results.comparison import Comparison, compare
from stopcheck.results.history import Example, Night, Tracked, outage
from stopcheck.results.model import Column, now
from stopcheck.results.ordering import size
from stopcheck.results.rating import Rating
from stopcheck.results.side import Side
from stopcheck.spec.findings import Trait, named
from stopcheck.spec.terms import JUDGED, SETTLED

# From this many unmeasured nights in a row, an outage is red.
LONG_OUTAGE = 3
# A change that comes back within this many nights flaps. After longer, it is new.
FLAP_WINDOW = 30
_MOST_TEXT = 160
_BEFORE_THE_MATCH = ("space-before-match", "newline-before-match")
_LEAK_FOR: dict[str, KindName] = {"kept": "fault", "dropped": "fix"}


def tonight(
    column: Column, cells: Sequence[Cell], baseline: Baseline | None, earlier: Sequence[Night]
) -> Night:
    rating = column.rating or Rating("unmeasured")
    night = Night(
        column.measured_at or now(),
        rating.status,
        rating.exit_code,
        column.served_model and shortened(column.served_model, _MOST_TEXT),
        column.served_fingerprint and shortened(column.served_fingerprint, _MOST_TEXT),
        column.version and shortened(column.version, _MOST_TEXT),
        column.requests,
        column.tokens,
        rating.compared,
    )
    if not night.measured:
        night.problem = shortened(rating.summary, 2 * _MOST_TEXT)
        if len(outage(earlier)) + 1 >= LONG_OUTAGE:
            night.exit = 2
    recent = earlier[-FLAP_WINDOW:]
    selected = {
        c.key: c.verdict for c in cells if not c.source.follow_up and c.verdict != "skipped"
    }
    old = None if baseline is None else Side.of_baseline(baseline)
    changes = _changes(compare(old, Side(column, cells)))
    night.changes = [_with_news(change, recent, selected) for change in changes]
    if night.changes:
        night.unjudged = [key for key, verdict in selected.items() if verdict not in SETTLED]
    last_night = recent[-1].changes if recent else []
    for change in last_night:
        if change.is_open and not night.record_of(change):
            night.changes.append(_not_seen(change, night, cells, baseline or {}))
    return night


def _changes(comparison: Comparison) -> list[Tracked]:
    """The worst first."""
    showing: dict[Change, list[Cell]] = defaultdict(list)
    for each in comparison.changes:
        kind = KINDS[each.change.kind].tracked_as or each.change.kind
        showing[replace(each.change, kind=kind)] += (pair.new for pair in each.pairs)
    tracked: dict[tuple[KindName, str, str], Tracked] = {}
    for change, cells in showing.items():
        if own := _worth_telling(change, cells, showing):
            # Follow-up cells come and go, so a change is known by the selected ones.
            own = [cell for cell in own if not cell.source.follow_up] or own
            record = Tracked(**vars(change), example=_example(min(own, key=size)))
            tracked.setdefault(record.id, record).cells.extend(cell.key for cell in own)
    return sorted(tracked.values(), key=lambda record: record.rank)


def _worth_telling(
    change: Change, cells: list[Cell], showing: Mapping[Change, list[Cell]]
) -> list[Cell]:
    """Without the cells in which the change only follows from another."""
    if change.kind == "hidden":
        others = (group for other, group in showing.items() if other.kind != "hidden")
        explained = {cell.key for group in others for cell in group}
        return [cell for cell in cells if cell.key not in explained]
    return [] if _comes_with_a_leak(change, cells, showing) else cells


def _comes_with_a_leak(
    change: Change, cells: list[Cell], showing: Mapping[Change, list[Cell]]
) -> bool:
    """What no longer holds back a stop's start has also sent the whitespace before it."""
    if change.name not in _BEFORE_THE_MATCH:
        return False
    leaks = (Change(_LEAK_FOR.get(change.now, "variant"), name) for name in named(Trait.LEAK))
    modes = {cell.mode for leak in leaks for cell in showing.get(leak, ())}
    return all(cell.mode in modes for cell in cells)


def _example(cell: Cell) -> Example:
    def short(text: str | None) -> str | None:
        return text and shortened(text, _MOST_TEXT)

    return Example(
        cell.case,
        cell.mode,
        [shortened(stop, _MOST_TEXT) for stop in cell.asked.stops],
        short(
            cell.got.text
            if cell.got.text in cell.wanted.texts
            else next(iter(cell.wanted.texts), None)
        ),
        " or ".join(cell.wanted.right_finishes or cell.wanted.finishes) or None,
        short(cell.got.text),
        short(cell.got.finish),
        shortened(cell.detail, _MOST_TEXT),
        cell.asked.bare_stop,
    )


def _with_news(change: Tracked, recent: Sequence[Night], selected: Collection[str]) -> Tracked:
    records = [(night, record) for night in recent if (record := night.record_of(change))]
    last = records[-1][1] if records else None
    if last is None or last.state == "accepted":
        return replace(change, news="new")
    if not last.is_open and not last.flaps:
        return replace(change, news="flapping", flaps=True)
    change = replace(change, flaps=last.flaps and any(not record.is_open for _, record in records))
    known = {key for _, record in records for key in record.cells}
    seen = [night for night, record in records if record.state == "seen"]
    # A cell that had no verdict all along may have shown the change from the start.
    fresh = [key for key in change.cells if key in selected and key not in known]
    if any(key not in night.unjudged for key in fresh for night in seen):
        return replace(change, news="spread")
    return replace(change, example=None)


def _not_seen(change: Tracked, night: Night, cells: Sequence[Cell], baseline: Baseline) -> Tracked:
    """What has become of a change that was open, and that no cell shows tonight."""
    change = replace(change, news=None, example=None)
    accepted = [
        key in baseline and _is_in_baseline(change, baseline[key].signature) for key in change.cells
    ]
    ran = [cell for cell in cells if cell.key in change.cells]
    would_show = (_would_show(change, cell, baseline) for cell in ran)
    over = night.measured and (any(would_show) if ran else night.status == "ok")
    if all(accepted) or (over and any(accepted)):
        return replace(change, state="accepted", cells=[])
    if over and not ran:
        return replace(change, state="lapsed")
    if over:
        return replace(change, state="gone", news=None if change.flaps else "gone")
    return replace(change, state="unseen")


def _would_show(change: Tracked, cell: Cell, baseline: Baseline) -> bool:
    """A fault is not gone just because another has taken its place."""
    known = baseline[cell.key].findings if cell.key in baseline else []
    new = [name for name in cell.findings if name not in known]
    masked = change.kind == "fault" and fate(change.name, new) != "fix"
    return cell.verdict in SETTLED and not masked


def _is_in_baseline(change: Tracked, entry: Signature) -> bool:
    """Whether the baseline now has what the change brought."""
    if change.kind == "rise":
        return False  # it ends when the replies are as usual again, or the new share is accepted
    if change.is_of_finding:
        return (change.name in entry.findings) == (change.kind == "fault")
    if not change.name:
        return (entry.verdict in JUDGED) == (change.now == SUPPORTED)
    return change.now in (entry.variant, entry.verdict)
