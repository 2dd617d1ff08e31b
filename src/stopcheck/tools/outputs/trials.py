"""From replies to the few cases that stand for them, and from those cells back to whole texts."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from stopcheck.results.cell import Cell
from stopcheck.scripted import tokenizer
from stopcheck.spec import reference
from stopcheck.spec.case_format import Spec
from stopcheck.spec.cases import Case
from stopcheck.spec.own_stops import TAIL, opening_for
from stopcheck.spec.reference import shared_start
from stopcheck.spec.script import MOST_PIECES
from stopcheck.spec.terms import JUDGED, Mode, cell_key
from stopcheck.spec.windows import Window, longest_tokens, usual_tokens, windows
from stopcheck.tools.outputs.replies import Reply

Split = Callable[[str], list[str]]
_CONTEXT = 3  # tokens before a window, which help an ordinary model to repeat it


class Sent(NamedTuple):
    """The case that stands for all windows of one shape."""

    case: Case
    lead: int  # its tokens before the window


class Trial(NamedTuple):
    """One text that a model may have been writing when it gave the reply."""

    reply: Reply
    tokens: list[str]
    wanted: str
    parts: list[tuple[Window, Sent]]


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
    """The trials of each reply, and the cases that stand for them, the most used first."""

    def __init__(self, replies: Sequence[Reply], split: Split) -> None:
        self._split = split
        self._sent = dict[object, Sent]()
        self.trials = [[self._trial(r, text) for text in _texts(r)] for r in replies]
        # It shows how a natural end is reported, which no reply may happen to show.
        stops = replies[0].stops
        natural = self._trial(Reply("", "", stops), opening_for(stops)).parts[-1][1].case
        uses = Counter(s.case for each in self.trials for trial in each for _, s in trial.parts)
        self.cases = [*dict.fromkeys([natural, *(case for case, _ in uses.most_common())])]

    def covered_by(self, cases: Sequence[Case]) -> int:
        """How many replies have all their windows among these cases."""
        chosen = {*cases}
        needed = ({sent.case for t in each for _, sent in t.parts} for each in self.trials)
        return sum(each <= chosen for each in needed)

    def _trial(self, reply: Reply, text: str) -> Trial:
        tokens = self._split(text)
        stops = reply.stops
        parts = []
        free = 0
        rule = reference.apply([token.encode() for token in tokens], stops)
        found = windows(tokens, stops)
        for window in found:
            ends = window is found[-1] and not rule.matches
            key = (stops, window.shape, window.start == 0, ends, ends and reply.at_limit)
            if key not in self._sent:
                lead = tokens[max(window.start - _CONTEXT, free) : window.start]
                # Some engines strip the whitespace that opens a reply.
                if window.start and [*lead, tokens[window.start]][0][0].isspace():
                    lead.insert(0, opening_for(stops))
                emits = lead + tokens[window.start : window.end]
                if len(emits) + len(TAIL) > MOST_PIECES:
                    emits = lead + longest_tokens("".join(emits[len(lead) :]))
                limit = len(emits) if ends and reply.at_limit else None
                fields = {
                    "id": f"window-{len(self._sent) + 1}",
                    "about": f"A part of {reply.place or 'an ordinary reply'}.",
                    "emits": emits if ends and not limit else emits + TAIL,
                    "stop": list(stops),
                    "max_tokens": limit,
                }
                self._sent[key] = Sent(Case("try", Spec.model_validate(fields)), len(lead))
            parts.append((window, self._sent[key]))
            free = window.end
        return Trial(reply, tokens, rule.text, parts)


def _texts(reply: Reply) -> list[str]:
    """A logged reply was cut already, and nobody knows by which stop, if by any."""
    if any(stop in reply.text for stop in reply.stops):
        return [reply.text]
    return [reply.text, *(reply.text + stop + "".join(TAIL) for stop in reply.stops)]


def received(trial: Trial, cells: Mapping[str, Cell], mode: Mode) -> str | None:
    """The whole text, with what a backend did to each window. None if one was not judged."""
    text = "".join(trial.tokens)
    edges = [0, *accumulate(map(len, trial.tokens))]
    done = ""
    position = 0
    for window, (case, lead) in trial.parts:
        cell = cells.get(cell_key(case.name, mode))
        if not (
            cell and cell.verdict in JUDGED and cell.got.text is not None and cell.wanted.texts
        ):
            return None
        wanted = case.expectation.text
        # An ordinary model may put words of its own around the text.
        before, _, after = cell.wanted.texts[0].partition(wanted) if wanted else ("", "", "")
        got = cell.got.text.removeprefix(before).removesuffix(after)
        if got == wanted:
            continue
        own = [0, *accumulate(len(piece.data.decode()) for piece in case.answer)]
        is_last = window is trial.parts[-1][0]
        shift = window.start - lead
        same = shared_start(got, case.text)
        if not is_last and same >= own[min(window.end - shift, len(own) - 1)]:
            continue  # only the end that stopcheck gave this window is affected
        start = max(_moved(same, own, edges, shift), position)
        if got == case.text:
            return done + text[position:]
        if same == len(got):
            return done + text[position:start]
        same_end = shared_start(got[same:][::-1], wanted[same:][::-1])
        done += text[position:start] + got[same : len(got) - same_end]
        position = max(_moved(len(wanted) - same_end, own, edges, shift), start)
    return done + trial.wanted[position:]


def _moved(offset: int, own: list[int], edges: list[int], shift: int) -> int:
    """An offset in a case's text, at the same place among the tokens of a trial."""
    token = bisect_right(own, offset) - 1
    index = min(max(token + shift, 0), len(edges) - 1)
    return min(edges[index] + offset - own[token], edges[min(index + 1, len(edges) - 1)])
