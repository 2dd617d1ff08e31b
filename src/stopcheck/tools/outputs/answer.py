"""How the user's replies differ between backends, and what the user's parser makes of that."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from stopcheck.base.visible import quoted, shortened
from stopcheck.base.wording import counted
from stopcheck.render.report.changes import what_a_text_does
from stopcheck.render.report.whole import Report
from stopcheck.render.terminal.columns import print_standing
from stopcheck.render.terminal.screen import Screen
from stopcheck.results.cell import Cell
from stopcheck.results.comparison import Changed, compare
from stopcheck.results.rating import EXIT_CODES, worst
from stopcheck.run.target import Target
from stopcheck.spec.reference import shared_start
from stopcheck.spec.terms import JUDGED
from stopcheck.tools.outputs.parser import Parser
from stopcheck.tools.outputs.received import Received, Texts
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


def print_answers(screen: Screen, plan: Plan, report: Report, parser: Parser | None) -> int:
    """The first backend beside each of the others, or one alone beside the reference rule."""
    backends = [Received.of_backend(it.id, plan, it.summary.cells) for it in report.routes]
    first, *others = backends if backends[1:] else [Received.by_rule(plan), *backends]
    codes = []
    for other in others:
        answer = _Answer.between(first, other, plan)
        _print_answer(screen, answer, parser)
        # One backend may depart from the rule in a sound way.
        codes.append(answer.exit_code(is_change_red=bool(backends[1:])))
    for route in report.routes:
        screen.line((route.heading, "bold"))
        for fault in route.faults.every:
            screen.paragraph(f"{fault.sentence} ({fault.finding}). {fault.advice}", 2, "red")
        print_standing(screen, route.standing, 2)
    screen.line()
    return worst(codes)


class _Answer(NamedTuple):
    """A comparison of two backends' texts, counted by the user's replies."""

    old: Received
    new: Received
    changes: list[Changed]
    compared: dict[str, Texts]  # by cell key
    replies: int
    in_full: set[int]  # the numbers of the replies that were compared in every way

    @classmethod
    def between(cls, old: Received, new: Received, plan: Plan) -> "_Answer":
        compared = {texts.key: texts for texts in old.beside(new)}
        # A backend may have only one mode.
        modes = len({texts.mode for texts in compared.values()})
        counts = Counter(texts.number for texts in compared.values())
        in_full = {at for at, count in counts.items() if count == len(plan.trials[at]) * modes}
        changes = compare(old.side, new.side).changes
        return cls(old, new, changes, compared, len(plan.trials), in_full)

    def showing(self, changed: Changed) -> list[Texts]:
        return [self.compared[pair.new.key] for pair in changed.pairs]

    def exit_code(self, *, is_change_red: bool) -> int:
        if self.changes and is_change_red:
            return EXIT_CODES["changed"]
        return EXIT_CODES["ok" if len(self.in_full) == self.replies else "unmeasured"]


def _print_answer(screen: Screen, answer: _Answer, parser: Parser | None) -> None:
    examples = {}
    different = set[int]()
    for changed in sorted(answer.changes, key=lambda it: -len(_numbers(answer.showing(it)))):
        showing = answer.showing(changed)
        examples[_heading(changed, showing)] = showing[0]
        different |= _numbers(showing)
    same = len(answer.in_full - different)
    unknown = answer.replies - same - len(different)
    total = "1 reply" if answer.replies == 1 else f"{answer.replies:,} replies"
    parts = [f"Of {total}, {same:,} {'is' if same == 1 else 'are'} the same on both.", *examples]
    if unknown:
        parts.append(f"{unknown:,} could not be compared in full.")
    screen.line((f"{answer.old.name} → {answer.new.name}", "bold"))
    screen.paragraph(" ".join(parts), 2, "bold")
    for heading, texts in examples.items():
        _print_example(screen, heading, texts, answer, None)
    if parser:
        _print_parsed(screen, answer, parser, has_compared=unknown < answer.replies)
    for loss in _finish_losses(answer.old, answer.new):
        screen.paragraph(f"\n{loss}", 2)
    screen.line()


def _numbers(showing: Sequence[Texts]) -> set[int]:
    return {texts.number for texts in showing}


def _heading(changed: Changed, showing: Sequence[Texts]) -> str:
    count = len(_numbers(showing))
    modes = {texts.mode for texts in showing}
    when = "" if len(modes) > 1 else _ONLY_WHEN[modes.pop()]
    return f"{count:,} {what_a_text_does(changed.change, count)}{when}."


def _print_parsed(screen: Screen, answer: _Answer, parser: Parser, *, has_compared: bool) -> None:
    by_effect: dict[str, list[Texts]] = defaultdict(list)
    for texts in answer.compared.values():
        if effect := _effect(parser, texts, answer):
            by_effect[effect].append(texts)
    for effect, showing in by_effect.items():
        heading = f"For {len(_numbers(showing)):,} of the replies, your parser {effect}."
        _print_example(screen, heading, showing[0], answer, parser)
    if has_compared and not by_effect:
        screen.paragraph("\nYour parser gives the same value on both for all that was compared.", 2)


def _effect(parser: Parser, texts: Texts, answer: _Answer) -> str | None:
    before = parser(texts.old)
    after = parser(texts.new)
    if before.raises and after.raises:
        return "raises on both"
    if before.raises or after.raises:
        return f"raises on {answer.old.name if before.raises else answer.new.name}"
    return "gives another value" if before != after else None


def _print_example(
    screen: Screen, heading: str, texts: Texts, answer: _Answer, parser: Parser | None
) -> None:
    reply = texts.trial.reply
    added = "".join(texts.trial.tokens)[len(reply.text) :]
    stop = max((stop for stop in reply.stops if added.startswith(stop)), key=len, default="")
    followed = f", with {quoted(stop)} after it" if stop else ""
    screen.line()
    screen.paragraph(f"{heading} See {reply.place}{followed}:", 2)
    start = max(shared_start(texts.old, texts.new) - _SHOWN_BEFORE, 0)
    margin = max(len(answer.old.name), len(answer.new.name)) + 2
    for name, text in ((answer.old.name, texts.old), (answer.new.name, texts.new)):
        shown = shortened(f"…{text[start:]}" if start else text, _MOST_SHOWN)
        screen.line("    ", (name.ljust(margin), "dim"), quoted(shown))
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
