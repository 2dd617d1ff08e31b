"""Each logged call counted once: the same on two sides, different, or left out for a reason."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from stopcheck.results.changes import Change
from stopcheck.results.text_changes import difference
from stopcheck.spec.terms import MODES, Mode
from stopcheck.tools.outputs.inner import Fate, InnerTrial
from stopcheck.tools.outputs.parser import Parser
from stopcheck.tools.outputs.received import Gap, Outcome, Received
from stopcheck.tools.outputs.trials import Plan, Trial

Key = TypeVar("Key")


class Pair(NamedTuple):
    """What two sides make of one trial in one mode."""

    number: int  # of the call
    trial: Trial | InnerTrial
    mode: Mode
    old: Outcome
    new: Outcome


@dataclass
class Group:
    """The calls that show one thing."""

    example: Pair
    numbers: set[int] = field(default_factory=set)
    modes: set[Mode] = field(default_factory=set)


class Tally:
    def __init__(self, old: Received, new: Received, plan: Plan, parser: Parser | None) -> None:
        self.old = old
        self.new = new
        self.changes: dict[Change, Group] = {}
        self.shared_losses: dict[Change, Group] = {}  # the same on both, and not in the log
        self.parsed: dict[str, Group] = {}  # by what the parser does
        self.gaps: dict[str, list[str]] = defaultdict(list)  # the calls' places, by reason
        self.same = 0
        self.different = 0
        self.is_complete = True  # every trial was compared, even of a call that differs
        self._parser = parser
        # A backend may have only one mode.
        self.modes = [mode for mode in MODES if mode in old.modes & new.modes] or [*MODES]
        for number, trials in enumerate(plan.trials):
            self._count(number, trials)

    def _count(self, number: int, trials: list[Trial | InnerTrial]) -> None:
        gap = None
        differs = False
        for trial in trials:
            for mode in self.modes:
                old = self.old.of(trial, mode)
                new = self.new.of(trial, mode)
                if isinstance(old, Gap):
                    gap = gap or old
                elif isinstance(new, Gap):
                    gap = gap or new
                else:
                    differs |= old != new
                    self._enter(Pair(number, trial, mode, old, new))
        self.is_complete &= gap is None
        if differs:
            self.different += 1
        elif gap:
            self.gaps[gap.reason].append(trials[0].reply.place)
        else:
            self.same += 1

    def _enter(self, pair: Pair) -> None:
        trial = pair.trial
        fate = pair.new.fate
        if pair.old != pair.new:
            stops = trial.reply.stops
            change = _to(fate) if fate else difference(pair.old.text, pair.new.text, stops)
            _add(self.changes, change, pair)
        elif fate and fate.is_loss and isinstance(trial, InnerTrial) and fate is not trial.logged:
            _add(self.shared_losses, _to(fate), pair)
        # The text of a reply with reasoning has its own trials.
        is_of_text = not fate or pair.old.text != pair.new.text
        if self._parser and is_of_text and (effect := self._effect(self._parser, pair)):
            _add(self.parsed, effect, pair)

    def _effect(self, parser: Parser, pair: Pair) -> str | None:
        before = parser(pair.old.text)
        after = parser(pair.new.text)
        if before.raises and after.raises:
            return "raises on both"
        if before.raises or after.raises:
            return f"raises on {self.old.name if before.raises else self.new.name}"
        return "gives another value" if before != after else None


def _to(fate: Fate) -> Change:
    return Change("text", fate.verb, now=fate.what)


def _add(groups: dict[Key, Group], key: Key, pair: Pair) -> None:
    if key not in groups:
        groups[key] = Group(pair)
    groups[key].numbers.add(pair.number)
    groups[key].modes.add(pair.mode)
