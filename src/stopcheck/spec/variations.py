"""Variations: a failing case with one thing changed. A change that clears a fault is a condition.

All that is known of a condition is in its record. The rule gives each variation its expectation.
"""

import string
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from stopcheck.spec.case_format import RawPiece
from stopcheck.spec.cases import Case
from stopcheck.spec.layout import marker_start
from stopcheck.spec.reference import Expectation
from stopcheck.spec.script import Piece
from stopcheck.spec.suite_file import problem_with
from stopcheck.spec.terms import FAILED_ENDINGS, UPSTREAM_TROUBLES, Mode

Changes = dict[str, Any] | None  # keys of a case, or None if the change cannot be made


class Subject(NamedTuple):
    """A case as it was sent, with the rule for what the model wrote."""

    case: Case
    rule: Expectation
    real_vocabulary: bool = False

    @property
    def edges(self) -> set[int]:
        """Where the tokens begin and end, in bytes."""
        return {0, *accumulate(len(piece.data) for piece in self.case.answer)}

    @property
    def match(self) -> range:
        """The bytes of the first match. Empty if there is none, or if the tokens are unknown."""
        rule = self.rule
        if not (rule.matches and rule.exact_tokens):
            return range(0)
        return range(*(len(rule.unstopped[:at].encode()) for at in rule.matches[0][:2]))

    @property
    def firing(self) -> list[str]:
        """The stop that should fire, or else the first whose start is held. It may have neither."""
        held = [
            stop for stop in self.case.stops if self.rule.held and stop.startswith(self.rule.held)
        ]
        return [*(match.stop for match in self.rule.matches), *held][:1]

    @property
    def idle(self) -> list[str]:
        """The stops that play no part in the text."""
        text = self.rule.unstopped
        firing = self.firing
        return [stop for stop in self.case.stops if stop not in text and stop not in firing]


@dataclass(frozen=True)
class Condition:
    code: str
    otherwise: str  # the change in words, which completes "it goes away with"
    holds: Callable[[Subject], object] = lambda it: False
    change: Callable[[Subject], Changes] = lambda it: None
    needs_script: bool = False
    # The change leaves the text and the stops as they are, so it clears no fault by chance.
    firm: bool = False
    # The change covers several others, so it is named only where they explain nothing.
    broad: bool = False
    # The change gives the same text in other tokens.
    retokenises: bool = False


def _script(it: Subject, tokens: Iterable[bytes]) -> Changes:
    case = it.case
    spec = it.case.spec
    if spec.thinks or spec.calls or spec.options or any(piece.special for piece in case.answer):
        return None
    return {
        "emits": [RawPiece(bytes=token.hex()) for token in tokens],
        "max_tokens": case.max_tokens,
    }


def _cut_at(it: Subject, edges: set[int]) -> Changes:
    """The same text in other tokens, with the limit in the same place."""
    text = b"".join(p.data for p in it.case.answer)
    limit = it.case.max_tokens
    old = sorted(it.edges)
    changes = _script(it, (text[start:end] for start, end in pairwise(sorted(edges))))
    if changes and limit:
        end = old[: limit + 1][-1]
        changes["max_tokens"] = limit + sum(at <= end for at in edges) - len(old[: limit + 1])
    return changes


def _in_own_tokens(it: Subject) -> Changes:
    """A real vocabulary splits one piece as it does the stop. The model's own reads it by bytes."""
    inside = {it.match.start} if it.real_vocabulary else {*it.match}
    return _cut_at(it, it.edges.difference(it.match) | inside | {it.match.stop})


def _translated(it: Subject, also: str = "") -> Changes:
    """With a letter of its own for each byte beyond ASCII, and each byte of `also`."""
    spec = it.case.spec
    tokens = [piece.data for piece in it.case.answer]
    used = b"".join([*tokens, *(stop.encode() for stop in it.case.stops)])
    old = bytes(sorted({byte for byte in used if byte > 127} | {*also.encode()}))
    free = (string.ascii_uppercase + string.digits).encode().translate(None, used.upper())
    # Variants, other requests and a JSON format all speak of the text as it was.
    bound = spec.variants or spec.alongside or it.case.features & {"json", "schema"}
    if len(old) > len(free) or bound or not tokens:
        return None
    table = bytes.maketrans(old, free[: len(old)])
    stops = [stop.encode().translate(table).decode() for stop in it.case.stops]
    changes = _script(it, (token.translate(table) for token in tokens))
    if changes is None or spec.stop is None:
        return changes
    return changes | {"stop": stops[0] if isinstance(spec.stop, str) else stops}


def _of_upstream(code: str, holds: Callable[[set[str]], object]) -> Condition:
    return Condition(
        f"upstream-{code}",
        "a provider that behaves",
        lambda it: holds({word.lower() for word in it.case.upstream.values()}),
        lambda it: {"upstream": {}},
        firm=True,
    )


# The codes of the variations that take no condition away, and that a verdict rests on.
COUNTER_TEST = "counter-test"  # of a finding that has one in its record
AGAIN = "again"  # the same request, after a layer's upstream broke its reply off

MODE_CODES: dict[Mode, str] = {"stream": "streamed", "whole": "unstreamed"}
_ALL = (
    Condition(
        "bare-string",
        "the stop in a list",
        lambda it: isinstance(it.case.spec.stop, str),
        lambda it: {"stop": [*it.case.stops]},
        firm=True,
    ),
    Condition(
        "many-stops",
        "a shorter list",
        lambda it: len(it.case.stops) > 2 and it.idle[1:],
        lambda it: {"stop": [stop for stop in it.case.stops if stop not in it.idle[1:]]},
    ),
    Condition(
        "list-order",
        "the list reversed",
        lambda it: it.case.stops != it.case.stops[::-1],
        lambda it: {"stop": [*reversed(it.case.stops)]},
    ),
    Condition(
        "several-stops",
        "only the stop that should fire",
        lambda it: len(it.case.stops) > 1,
        lambda it: {"stop": it.firing} if it.firing else None,
    ),
    Condition(
        "several-choices",
        "one choice",
        lambda it: it.case.spec.choices > 1,
        lambda it: {"choices": 1},
        firm=True,
    ),
    Condition(
        "streamed",
        "an unstreamed request",
    ),
    Condition(
        "unstreamed",
        "a streamed request",
    ),
    Condition(
        "at-limit",
        "no token limit",
        lambda it: it.case.is_about_limit,
        lambda it: None if it.case.spec.variants else {"max_tokens": None, "limit_in": None},
    ),
    Condition(
        "split-match",
        "the match in one token",
        lambda it: it.edges.intersection(it.match[1:]),
        lambda it: _cut_at(it, it.edges.difference(it.match[1:])),
        needs_script=True,
        retokenises=True,
    ),
    Condition(
        "inside-token",
        "a token boundary at each end of the match",
        lambda it: {it.match.start, it.match.stop} - it.edges,
        lambda it: _cut_at(it, it.edges | {it.match.start, it.match.stop}),
        needs_script=True,
        retokenises=True,
    ),
    Condition(
        "non-ascii",
        "ASCII in place of other characters",
        lambda it: not "".join([it.case.text, *it.case.stops]).isascii(),
        _translated,
    ),
    Condition(
        "tag-start",
        "a letter in place of the tag's first character",
        lambda it: marker_start(it.rule.text),
        lambda it: _translated(it, marker_start(it.rule.text)[0]),
    ),
    _of_upstream("error", lambda told: told & FAILED_ENDINGS),
    _of_upstream(
        "ending",
        lambda told: told - FAILED_ENDINGS - {*UPSTREAM_TROUBLES},
    ),
    *(_of_upstream(name, {name}.issubset) for name in UPSTREAM_TROUBLES),
    Condition(
        "other-tokens",
        "the match in the stop's own tokens",
        lambda it: it.match,
        _in_own_tokens,
        needs_script=True,
        retokenises=True,
        broad=True,
    ),
    Condition(
        "stop-text",
        "other letters in the stop",
        lambda it: any(it.case.stops),
        lambda it: _translated(it, "".join(it.case.stops)),
        needs_script=True,
        broad=True,
    ),
)
CONDITIONS = {each.code: each for each in _ALL}


def condition(code: str) -> Condition:
    """Results from a later release may hold a code that this one does not know."""
    return CONDITIONS.get(code) or Condition(code, f"no {code}")


def met_by(subject: Subject) -> list[str]:
    return [each.code for each in _ALL if each.holds(subject)]


def changed(case: Case, **changes: Any) -> Case:
    notes: dict[str, Any] = {"about": "", "tags": [], "follow_ups": []}
    notes |= {"expect": None, "by_rule": None}
    return replace(case, spec=case.spec.model_copy(update=notes | changes), spelling={})


def variations(subject: Subject) -> Iterator[tuple[str, Case]]:
    """Each with the code of the condition that it takes away."""
    if subject.case.picks:
        return
    for code in met_by(subject):
        if changes := CONDITIONS[code].change(subject):
            case = changed(subject.case, **changes)
            if not problem_with(case):
                yield code, case


def pieces_for(cases: Iterable[Case]) -> set[Piece]:
    """The tokens that a scripted model needs for these cases and their variations."""
    pieces = set[Piece]()
    for case in cases:
        pieces.update(case.script)
        for _, varied in variations(Subject(case, case.expectation)):
            pieces.update(varied.script)
    return pieces
