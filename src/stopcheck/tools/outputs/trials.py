"""From replies to the few cases that stand for them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from stopcheck.scripted import tokenizer
from stopcheck.spec import reference
from stopcheck.spec.case_format import Spec
from stopcheck.spec.cases import Case
from stopcheck.spec.near_misses import near_misses
from stopcheck.spec.own_stops import TAIL, opening_for
from stopcheck.spec.script import MOST_PIECES
from stopcheck.spec.windows import Split, Window, longest_tokens, usual_tokens, windows
from stopcheck.tools.logs.calls import Reply, Route
from stopcheck.tools.outputs import inner
from stopcheck.tools.outputs.inner import InnerTrial

_CONTEXT = 3  # tokens before a window, which help an ordinary model to repeat it
_MORE = "".join(TAIL)
_MOST_ENDINGS_KEPT = 50_000


class Sent(NamedTuple):
    """The case that stands for all windows of one shape."""

    case: Case
    lead: int  # its tokens before the window


class Part(NamedTuple):
    """A window, by its tokens."""

    start: int
    end: int
    sent: Sent


class Trial(NamedTuple):
    """One text that a model may have been writing when it gave the reply.

    A log has many, so they share what they can, and keep no tokens.
    """

    reply: Reply
    stop: str  # what follows the reply, if anything
    head: tuple[Part, ...]
    kept: int = 0  # with a stop, so many of the reply's tokens are as they were
    ending: tuple[Part, ...] = ()  # counted from there

    @property
    def text(self) -> str:
        return self.reply.text + (self.stop and self.stop + _MORE)

    @property
    def wanted(self) -> str:
        text = self.text
        match = reference.first_match(text, self.reply.stops)
        return text[: match.start] if match else text

    @property
    def cases(self) -> list[Case]:
        return [part.sent.case for part in self.head + self.ending]

    @property
    def parts(self) -> list[Part]:
        moved = (Part(self.kept + start, self.kept + end, it) for start, end, it in self.ending)
        return [*self.head, *moved]

    def tokens(self, split: Split) -> list[str]:
        tokens = split(self.reply.text)
        if not self.stop:
            return tokens
        return tokens[: self.kept] + split("".join(tokens[self.kept :]) + self.stop + _MORE)


def split_by(file: str | None) -> Split:
    if file is None:
        return usual_tokens
    loaded = tokenizer.load(file)

    def split(text: str) -> list[str]:
        # The tokens of one character stay together. The model's vocabulary parts them again.
        data = [loaded.tokens[index].data for index in loaded.encode(text)]
        whole = reference.apply(data, ())
        if whole.text != text:  # the tokenizer normalises, so no model of it writes this
            return usual_tokens(text)
        spans = zip((0, *whole.bounds), whole.bounds, strict=False)
        return [token for start, end in spans for token in longest_tokens(text[start:end])]

    return split


class Plan:
    """The trials of each call, and the cases that stand for them, the most used first."""

    def __init__(self, calls: Sequence[Sequence[Reply]], split: Split) -> None:
        self.split = split
        self._sent = dict[object, Sent]()
        self._endings = dict[object, tuple[Part, ...]]()
        self.trials = [[trial for it in call for trial in self._trials(it)] for call in calls]
        uses = defaultdict[Route | None, Counter[Case]](Counter)
        first = dict[Route | None, Reply]()
        for trial in (trial for each in self.trials for trial in each):
            first.setdefault(trial.reply.route, trial.reply)
            uses[trial.reply.route].update(trial.cases)
        # These show how a natural end is reported, which no reply may happen to show.
        natural = {route: self._natural_end(reply.stops) for route, reply in first.items()}
        self.cases_by_route = {route: {natural[route], *uses[route]} for route in uses}
        commonest = (case for case, _ in sum(uses.values(), Counter[Case]()).most_common())
        self.cases = [*dict.fromkeys([*natural.values(), *commonest])]

    def covered_by(self, cases: Sequence[Case]) -> int:
        """How many calls have all their windows among these cases."""
        chosen = {*cases}
        return sum(all(chosen.issuperset(trial.cases) for trial in it) for it in self.trials)

    def _natural_end(self, stops: tuple[str, ...]) -> Case:
        reply = Reply("", opening_for(stops), stops)
        return self._parts(reply, self.split(reply.text))[-1].sent.case

    def _trials(self, reply: Reply) -> Iterator[Trial | InnerTrial]:
        yield from inner.trials(reply, self.split, self._inner_case)
        if not reply.text:
            return
        tokens = self.split(reply.text)
        parts = self._parts(reply, tokens)
        yield Trial(reply, "", parts)
        if reply.at_limit or reply.arguments or any(stop in reply.text for stop in reply.stops):
            return
        # A logged reply was cut already, and nobody knows by which stop, if by any.
        kept = min(part.start for part in parts if part.end == len(tokens))
        head = tuple(part for part in parts if part.start < kept)
        before = tokens[max(kept - _CONTEXT, head[-1].end if head else 0) : kept]
        end = "".join(tokens[kept:])
        for stop in dict.fromkeys(reply.stops):
            key = (reply.stops, reply.bare_stop, kept == 0, end, stop)
            if (ending := self._endings.get(key)) is None:
                ending = self._parts(
                    reply, self.split(end + stop + _MORE), before if kept else None
                )
                if len(self._endings) < _MOST_ENDINGS_KEPT:
                    self._endings[key] = ending
            yield Trial(reply, stop, head, kept, ending)

    def _parts(
        self, reply: Reply, tokens: list[str], before: list[str] | None = None
    ) -> tuple[Part, ...]:
        """`before` are some tokens before these, unless these open the reply."""
        text = "".join(tokens)
        stops = reply.stops
        match = reference.first_match(text, stops)
        near = near_misses(text[: match.start] if match else text, stops)
        found = windows(tokens, stops, near)
        parts = []
        free = 0
        for window in found:
            opens = before is None and window.start == 0
            ends = window is found[-1] and not match
            # A window that a wrong matcher would cut cannot stand for one that it would not.
            its_near = near and near_misses("".join(tokens[window.start : window.end]), stops)
            key = (
                stops,
                reply.bare_stop,
                window.shape,
                opens,
                ends,
                ends and reply.at_limit,
                *its_near,
            )
            if key not in self._sent:
                earlier = tokens[free : window.start] if window.start else before or []
                lead = [] if opens else _lead(earlier[-_CONTEXT:], tokens[window.start], stops)
                fields = _fields(lead, tokens, window, ends=ends, at_limit=reply.at_limit)
                self._sent[key] = Sent(self._case(reply, fields), len(lead))
            parts.append(Part(window.start, window.end, self._sent[key]))
            free = window.end
        return tuple(parts)

    def _inner_case(self, reply: Reply, shape: object, fields: dict[str, Any]) -> Case:
        key = (reply.stops, reply.bare_stop, shape)
        if key not in self._sent:
            self._sent[key] = Sent(self._case(reply, fields), 0)
        return self._sent[key].case

    def _case(self, reply: Reply, fields: dict[str, Any]) -> Case:
        common = {
            "id": f"window-{len(self._sent) + 1}",
            "about": f"A part of {reply.place or 'an ordinary reply'}.",
            "stop": reply.stops[0] if reply.bare_stop else list(reply.stops),
        }
        return Case("try", Spec.model_validate(common | fields))


def _lead(earlier: list[str], first: str, stops: tuple[str, ...]) -> list[str]:
    """What goes before a window in its case, which is nothing that a matcher could trip on."""
    lead = [] if near_misses("".join(earlier), stops) else earlier
    # Some engines strip the whitespace that opens a reply.
    return [opening_for(stops), *lead] if [*lead, first][0][0].isspace() else lead


def _fields(
    lead: list[str], tokens: list[str], window: Window, *, ends: bool, at_limit: bool
) -> dict[str, Any]:
    own = tokens[window.start : window.end]
    if len(lead) + len(own) + len(TAIL) > MOST_PIECES:
        own = longest_tokens("".join(own))
    emits = lead + own
    if ends and at_limit:
        return {"emits": emits + TAIL, "max_tokens": len(emits)}
    return {"emits": emits if ends else emits + TAIL}
