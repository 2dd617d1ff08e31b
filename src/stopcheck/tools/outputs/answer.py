"""How the user's replies differ between backends, and what the user's parser makes of that."""

import pkgutil
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from stopcheck.base.visible import quoted, shortened
from stopcheck.base.wording import counted
from stopcheck.errors import StopcheckError
from stopcheck.render import causes, labels
from stopcheck.render.terminal.matrix import print_rating
from stopcheck.render.terminal.screen import Screen
from stopcheck.results.causes import causes_in
from stopcheck.results.cell import Cell
from stopcheck.results.changes import text_difference
from stopcheck.results.model import Results
from stopcheck.results.rating import worst
from stopcheck.run.target import Target
from stopcheck.spec.reference import shared_start
from stopcheck.spec.terms import JUDGED, MODES, Mode
from stopcheck.tools.outputs.trials import Plan, Trial, received

Parser = Callable[[str], str]  # from a text to what the user's function did with it
_SHOWN_BEFORE, _MOST_SHOWN = 30, 70
_ENDINGS = {"stop_sequence": "a stop", "end_of_turn": "a natural end", "length": "the token limit"}


class Side(NamedTuple):
    name: str
    cells: dict[str, Cell] | None  # by key. None stands for the reference rule

    def text(self, trial: Trial, mode: Mode) -> str | None:
        return trial.wanted if self.cells is None else received(trial, self.cells, mode)


class Pair(NamedTuple):
    trial: Trial
    mode: Mode
    old: str
    new: str

    def difference(self, *, plural: bool = False) -> str:
        return text_difference(self.old, self.new, self.trial.reply.stops, plural=plural)


def load_parser(name: str) -> Parser:
    sys.path.insert(0, "")  # as `python -m` does, so that the user's own modules are found
    try:
        function = pkgutil.resolve_name(name)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise StopcheckError(f"--parser takes MODULE:FUNCTION, and {name} gave {cause}") from error
    if not callable(function):
        raise StopcheckError(f"--parser takes MODULE:FUNCTION, and {name} is no function.")

    @cache
    def parse(text: str) -> str:
        try:
            value = function(text)
        except (Exception, SystemExit) as error:
            return f"raises {type(error).__name__}: {error}"
        # The default repr holds an address, which differs between equal objects.
        is_plain = repr(value) == object.__repr__(value)
        return f"gives {getattr(value, '__dict__', 'an object') if is_plain else value!r}"

    return parse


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


def print_answers(screen: Screen, plan: Plan, results: Results, parser: Parser | None) -> int:
    """The first backend beside each of the others, or one alone beside the reference rule."""
    by_column = results.by_column()
    sides = [Side(name, {cell.key: cell for cell in cells}) for name, cells in by_column.items()]
    first, *others = sides if sides[1:] else [Side("by rule", None), *sides]
    codes = [
        c for other in others for c in _print_answer(screen, plan.trials, first, other, parser)
    ]
    for column in results.columns:
        screen.line((f"{column.id} {labels.identity(column)}", "bold"))
        for cause in causes_in(column, by_column[column.id]):
            text = f"{causes.sentence(cause)} ({cause.finding}). {causes.advice(cause)}"
            screen.paragraph(text, 2, "red")
        print_rating(screen, column, 2)
    screen.line()
    # One backend may depart from the rule in a sound way.
    return worst(code for code in codes if sides[1:] or code != 1)


def _print_answer(
    screen: Screen, replies: Sequence[list[Trial]], old: Side, new: Side, parser: Parser | None
) -> list[int]:
    """Returns the exit codes that apply: 1 if a text differs, 3 if a reply lacks a comparison."""
    kinds: dict[str, dict[int, list[Pair]]] = defaultdict(lambda: defaultdict(list))
    parsed: dict[str, dict[int, Pair]] = defaultdict(dict)
    same = 0
    in_full = 0
    compared = [list(_pairs(trials, old, new)) for trials in replies]
    # A backend may have only one mode.
    offered = {pair.mode for pairs in compared for pair in pairs}
    for number, (trials, pairs) in enumerate(zip(replies, compared, strict=True)):
        covered = bool(pairs) and len(pairs) == len(trials) * len(offered)
        in_full += covered
        same += covered and all(pair.old == pair.new for pair in pairs)
        for pair in pairs:
            if pair.old != pair.new:
                kinds[pair.difference()][number].append(pair)
            if parser and (effect := _effect(parser(pair.old), parser(pair.new), old, new)):
                parsed[effect].setdefault(number, pair)
    examples = {}
    for found in sorted(kinds.values(), key=len, reverse=True):
        pairs = [pair for of_reply in found.values() for pair in of_reply]
        modes = {pair.mode for pair in pairs}
        when = "" if len(modes) > 1 else " when streamed" if "stream" in modes else " unstreamed"
        examples[f"{len(found):,} {pairs[0].difference(plural=len(found) > 1)}{when}."] = pairs[0]
    unknown = len(replies) - same - len({number for found in kinds.values() for number in found})
    total = "1 reply" if len(replies) == 1 else f"{len(replies):,} replies"
    parts = [f"Of {total}, {same:,} {'is' if same == 1 else 'are'} the same on both.", *examples]
    parts += [f"{unknown:,} could not be compared in full."] if unknown else []
    screen.line((f"{old.name} → {new.name}", "bold"))
    screen.paragraph(" ".join(parts), 2, "bold")
    for heading, pair in examples.items():
        _print_example(screen, heading, pair, (old, new), None)
    for effect, by_reply in parsed.items():
        heading = f"For {len(by_reply):,} of the replies, your parser {effect}."
        _print_example(screen, heading, next(iter(by_reply.values())), (old, new), parser)
    if parser and not parsed and unknown < len(replies):
        screen.paragraph("\nYour parser gives the same value on both for all that was compared.", 2)
    for loss in _finish_losses(old, new):
        screen.paragraph(f"\n{loss}", 2)
    screen.line()
    return [code for code, applies in ((1, kinds), (3, in_full < len(replies))) if applies]


def _pairs(trials: list[Trial], old: Side, new: Side) -> Iterator[Pair]:
    for trial in trials:
        for mode in MODES:
            before, after = old.text(trial, mode), new.text(trial, mode)
            if before is not None and after is not None:
                yield Pair(trial, mode, before, after)


def _effect(before: str, after: str, old: Side, new: Side) -> str | None:
    raising = [side.name for side, did in ((old, before), (new, after)) if did.startswith("raises")]
    if raising:
        return f"raises on {'both' if raising[1:] else raising[0]}"
    return "gives another value" if before != after else None


def _print_example(
    screen: Screen, heading: str, pair: Pair, sides: Sequence[Side], parser: Parser | None
) -> None:
    reply, start = pair.trial.reply, max(shared_start(pair.old, pair.new) - _SHOWN_BEFORE, 0)
    added = "".join(pair.trial.tokens)[len(reply.text) :]
    stop = max((stop for stop in reply.stops if added.startswith(stop)), key=len, default="")
    screen.line()
    screen.paragraph(f"{heading} See {reply.place}{stop and f', with {quoted(stop)} after it'}:", 2)
    margin = max(len(side.name) for side in sides) + 2
    for side, text in zip(sides, (pair.old, pair.new), strict=True):
        shown = shortened("…" * bool(start) + text[start:], _MOST_SHOWN)
        screen.line("    ", (side.name.ljust(margin), "dim"), quoted(shown))
        if parser:
            screen.line(" " * (4 + margin), shortened(parser(text), 2 * _MOST_SHOWN))


def _finish_losses(old: Side, new: Side) -> Iterator[str]:
    """What the old side's replies were seen to tell apart, and the new side's were not."""
    before, after = (defaultdict[str, set[str | None]](set) for _ in range(2))
    names = []
    for side, words in ((old, before), (new, after)):
        cells = [cell for cell in (side.cells or {}).values() if cell.verdict in JUDGED]
        for cell in cells:
            if len(cell.wanted.finishes) == 1 and (
                cell.verdict != "fail" or cell.got.text in cell.wanted.texts
            ):
                words[cell.wanted.finishes[0]].add(cell.got.finish)
        names.append(any(cell.got.named_stop for cell in cells))
    for one, other in combinations(_ENDINGS, 2):
        told = before[one] and before[other] and not before[one] & before[other]
        if (told or old.cells is None) and (shared := after[one] & after[other]):
            word = " or ".join(sorted(quoted(each) if each else "missing" for each in shared))
            yield (
                f"On {new.name} the finish reason {'can no longer' if told else 'cannot'} tell "
                f"{_ENDINGS[one]} from {_ENDINGS[other]}: it is {word} for both."
            )
    if names == [True, False] and after["stop_sequence"]:
        yield f"On {new.name} a reply no longer says which stop ended it."
