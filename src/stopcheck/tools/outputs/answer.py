"""How the user's replies differ between backends, and what the user's parser makes of that."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path

from stopcheck.base.visible import quoted, shortened
from stopcheck.base.wording import counted
from stopcheck.render.report.changes import what_a_text_does
from stopcheck.render.report.whole import Report
from stopcheck.render.terminal.columns import print_standing
from stopcheck.render.terminal.screen import Screen
from stopcheck.results.cell import Cell
from stopcheck.results.changes import Change
from stopcheck.results.rating import EXIT_CODES, worst
from stopcheck.run.target import Target
from stopcheck.spec.reference import shared_start
from stopcheck.spec.terms import JUDGED
from stopcheck.tools.logs.calls import Record
from stopcheck.tools.outputs import sources
from stopcheck.tools.outputs.inner import InnerTrial
from stopcheck.tools.outputs.parser import Parser
from stopcheck.tools.outputs.received import ByRule, OfBackend, Received
from stopcheck.tools.outputs.routes import Backend
from stopcheck.tools.outputs.tally import Group, Pair, Tally
from stopcheck.tools.outputs.trials import Plan

_SHOWN_BEFORE = 30
_MOST_SHOWN = 70
_ENDINGS = {"stop_sequence": "a stop", "end_of_turn": "a natural end", "length": "the token limit"}
_ONLY_WHEN = {"stream": " when streamed", "whole": " unstreamed"}


def print_notice(screen: Screen, windows: int, targets: Sequence[Target], out: Path) -> None:
    """Where pieces of the replies are about to go."""
    places = ", ".join(f"{each.column} ({_place(each)})" for each in targets)
    screen.paragraph(
        f"Of your replies, only {counted(windows, 'window')} of a few words around a stop or an "
        f"end will go to {places}. They will be stored in {out}, in files that git ignores."
    )
    screen.line()


def _place(target: Target) -> str:
    """A stack passes the text on to its last piece."""
    last = (target.pieces or [target])[-1]
    host = last.provider.url.split("/")[2:3] or [last.provider.url]
    return "on this machine" if last.launches else host[0].rpartition("@")[2]


def print_answers(
    screen: Screen,
    plan: Plan,
    left_out: Sequence[Record],
    backends: Sequence[Backend],
    report: Report,
    parser: Parser | None,
) -> int:
    """The first backend beside each of the others, or one alone beside the reference rule."""
    cells = {route.id: route.summary.cells for route in report.routes}
    sides: list[Received] = [
        OfBackend(
            name, {route: cells.get(it.column, []) for route, it in routes.items()}, plan.split
        )
        for name, routes in backends
    ]
    first, *others = sides if sides[1:] else [ByRule(), *sides]
    is_all_read = not any(record.lack and record.lack.is_gap for record in left_out)
    codes = []
    for other in others:
        tally = Tally(first, other, plan, parser)
        _print_answer(screen, tally, left_out, parser)
        # One backend may depart from the rule in a sound way.
        if tally.changes and sides[1:]:
            codes.append(EXIT_CODES["changed"])
        else:
            codes.append(EXIT_CODES["ok" if is_all_read and tally.is_complete else "unmeasured"])
    for route in report.routes:
        screen.line((route.heading, "bold"))
        for fault in route.faults.every:
            screen.paragraph(
                f"{fault.sentence} ({fault.finding}). Workaround: {fault.workaround}", 2, "red"
            )
        print_standing(screen, route.standing, 2)
    screen.line()
    return worst(codes)


def _print_answer(
    screen: Screen, tally: Tally, left_out: Sequence[Record], parser: Parser | None
) -> None:
    by_size = sorted(tally.changes.items(), key=lambda it: -len(it[1].numbers))
    examples = {_heading(change, group): group.example for change, group in by_size}
    unknown = sum(map(len, tally.gaps.values()))
    total = tally.same + tally.different + unknown + len(left_out)
    parts = [f"Of {sources.replies(total)}, {tally.same:,} {_be(tally.same)} the same on both."]
    if sum(len(group.numbers) for _, group in by_size) == tally.different:
        parts += examples
    else:
        verb = "differs" if tally.different == 1 else "differ"
        parts.append(f"{tally.different:,} {verb}, in {len(examples)} ways that overlap.")
    if unknown:
        parts.append(f"{unknown:,} could not be compared in full.")
    if left_out:
        parts.append(f"{len(left_out):,} {_be(len(left_out))} left out.")
    screen.line((f"{tally.old.name} → {tally.new.name}", "bold"))
    screen.paragraph(" ".join(parts), 2, "bold")
    for heading, pair in examples.items():
        _print_example(screen, heading, pair, tally, None)
    for change, group in tally.shared_losses.items():
        heading = f"On both, unlike in your log, {_heading(change, group)}"
        _print_example(screen, heading, group.example, tally, None)
    if parser:
        _print_parsed(screen, tally, parser)
    if tally.gaps or left_out:
        screen.line()
    for reason, places in tally.gaps.items():
        screen.paragraph(f"{len(places):,} not compared: {reason}. See {places[0]}.", 2)
    print_left_out(screen, left_out, 2)
    for loss in _finish_losses(tally.old, tally.new):
        screen.paragraph(f"\n{loss}", 2)
    screen.line()


def print_left_out(screen: Screen, left_out: Sequence[Record], indent: int = 0) -> None:
    for line in sources.why_left_out(left_out):
        screen.paragraph(line, indent)


def _be(count: int) -> str:
    return "is" if count == 1 else "are"


def _heading(change: Change, group: Group) -> str:
    count = len(group.numbers)
    when = "" if len(group.modes) > 1 else _ONLY_WHEN[min(group.modes)]
    return f"{count:,} {what_a_text_does(change, count)}{when}."


def _print_parsed(screen: Screen, tally: Tally, parser: Parser) -> None:
    for effect, group in tally.parsed.items():
        heading = f"For {len(group.numbers):,} of the replies, your parser {effect}."
        _print_example(screen, heading, group.example, tally, parser)
    if (tally.same or tally.different) and not tally.parsed:
        screen.paragraph("\nYour parser gives the same value on both for all that was compared.", 2)


def _print_example(
    screen: Screen, heading: str, pair: Pair, tally: Tally, parser: Parser | None
) -> None:
    trial = pair.trial
    where = "after it"
    if isinstance(trial, InnerTrial):
        where = f"in {'the markers around ' if trial.is_in_markers else ''}its {trial.part}"
    with_stop = f", with {quoted(trial.stop)} {where}" if trial.stop else ""
    screen.line()
    screen.paragraph(f"{heading} See {trial.reply.place}{with_stop}:", 2)
    start = max(shared_start(pair.old.text, pair.new.text) - _SHOWN_BEFORE, 0)
    margin = max(len(tally.old.name), len(tally.new.name)) + 2
    for name, (text, fate) in ((tally.old.name, pair.old), (tally.new.name, pair.new)):
        shown = quoted(shortened(f"…{text[start:]}" if start else text, _MOST_SHOWN))
        screen.line("    ", (name.ljust(margin), "dim"), fate.shown if fate else shown)
        if parser:
            screen.line(" " * (4 + margin), shortened(str(parser(text)), 2 * _MOST_SHOWN))


def _finish_losses(old: Received, new: Received) -> Iterator[str]:
    """What the old side's replies were seen to tell apart, and the new side's were not."""
    before = _finish_words(old.windows)
    after = _finish_words(new.windows)
    for one, other in combinations(_ENDINGS, 2):
        told = before[one] and before[other] and not before[one] & before[other]
        if (told or not old.windows) and (shared := after[one] & after[other]):
            word = " or ".join(sorted(quoted(each) if each else "missing" for each in shared))
            yield (
                f"On {new.name} the finish reason {'can no longer' if told else 'cannot'} tell "
                f"{_ENDINGS[one]} from {_ENDINGS[other]}: it is {word} for both."
            )
    if _names_stops(old.windows) and not _names_stops(new.windows) and after["stop_sequence"]:
        yield f"On {new.name} a reply no longer says which stop ended it."


def _finish_words(cells: Sequence[Cell]) -> Mapping[str, set[str | None]]:
    """The finish reasons that a backend gave, by how its replies really ended."""
    words = defaultdict[str, set[str | None]](set)
    for cell in cells:
        ended_rightly = cell.verdict != "fail" or cell.got.text in cell.wanted.texts
        if cell.verdict in JUDGED and len(cell.wanted.finishes) == 1 and ended_rightly:
            words[cell.wanted.finishes[0]].add(cell.got.finish)
    return words


def _names_stops(cells: Sequence[Cell]) -> bool:
    return any(cell.got.named_stop for cell in cells if cell.verdict in JUDGED)
