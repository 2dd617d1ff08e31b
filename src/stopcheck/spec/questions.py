"""The behaviour questions: the top level of the matrix. All that is known of one is its record."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from stopcheck.spec import observers
from stopcheck.spec.findings import FINDINGS, Effect, effects, finding
from stopcheck.spec.reference import Expectation


class Situation(NamedTuple):
    """What one exchange put to the backend."""

    rule: Expectation
    stream: bool
    plain: bool  # nothing but the reference rule decides the text
    finish_is_fixed: bool
    counted: bool  # whether it is known how many tokens came
    text_after_end: bool = False  # the model would write on after its end token
    cut_at_marker: bool = False  # a stop or the limit falls inside or beside one
    call_is_cut: bool = False

    @property
    def matched(self) -> bool:
        return self.plain and bool(self.rule.matches)

    @property
    def text_follows(self) -> bool:
        return self.matched and len(self.rule.unstopped) > self.rule.matches[0].end

    @property
    def at_limit(self) -> bool:
        return self.plain and self.rule.finishes == ("length",)

    @property
    def later_stop_listed_first(self) -> bool:
        rule = self.rule
        return (
            self.matched
            and rule.exact_tokens
            and any(
                other.start >= rule.matches[0].end and other.stop == rule.stops[0]
                for other in rule.completed
            )
        )


Need = Literal["match", "natural-end", "logprobs", "bare-string", "limit"]


@dataclass(frozen=True)
class Question:
    """A question with `asked_when` is answered yes or no by findings, any other by a variant."""

    id: str
    text: str
    core: bool = False

    asked_when: Callable[[Situation], bool] | None = None
    # Whether it can still be answered when generation ended in another place.
    anywhere: bool = False
    # A finding that could answer several questions goes to a broad one last.
    broad: bool = False
    yes_if_stops_are_ignored: bool = False
    occasion: str = ""  # when its finding happens, if that tells it from another question's

    variants: tuple[str, ...] = ()
    # Variants that break no rule and still cost the caller an answer, each with what it costs.
    hazards: Mapping[str, str] = field(default_factory=dict)
    observer: observers.Observer | None = None
    # Where the stop lies, if not in the answer. The judge names the variants of these too.
    stop_in: Literal["thinks", "calls", "model", "format"] | None = None
    needs: tuple[Need, ...] = ()
    counts_stops: bool = False
    # Outcomes that a case may name as variants, and that are faults all the same.
    failures: Mapping[str, str] = field(default_factory=dict)
    # The rule cannot tell which of the stops fired, so the reply may name any.
    names_any_stop: bool = False
    # Its observer reads only the start of the text, so what follows the match does not matter.
    about_start: bool = False

    @cached_property
    def broken_by(self) -> tuple[str, ...]:
        return tuple(name for name, each in FINDINGS.items() if self.id in each.questions)

    @property
    def answers(self) -> tuple[str, ...]:
        return ("yes", "no") if self.asked_when else self.variants

    @property
    def is_built_in(self) -> bool:
        return bool(self.observer or self.stop_in)

    def is_hidden_by(self, name: str) -> bool:
        record = finding(name)
        elsewhere = record.effect is Effect.ENDED_ELSEWHERE and not self.anywhere
        return elsewhere or self.id in record.hides or self.id in record.questions


_KEPT = ("kept", "dropped")
_YES_NO = ("yes", "no")
_ALL = (
    Question(
        "match-excluded",
        "Is the match left out?",
        core=True,
        asked_when=lambda it: it.matched,
        broad=True,
    ),
    Question("stop-found", "Is every stop found?", asked_when=lambda it: it.text_follows),
    Question(
        "generation-ends", "Does generation end there?", asked_when=lambda it: it.text_follows
    ),
    Question("turn-ends", "Does a turn end at its token?", asked_when=lambda it: it.text_after_end),
    Question(
        "literal-match",
        "Are near misses left alone?",
        asked_when=lambda it: it.plain and bool(it.rule.stops) and not it.matched,
        yes_if_stops_are_ignored=True,
    ),
    Question(
        "earliest-wins",
        "Does the earliest stop win?",
        asked_when=lambda it: it.later_stop_listed_first,
    ),
    Question("overlapping-stops", "Which overlapping stop wins?", variants=("start", "end")),
    Question(
        "text-intact",
        "Is all other text intact?",
        asked_when=lambda it: it.plain,
        anywhere=True,
        broad=True,
    ),
    Question("space-before-match", "A space before the match?", core=True, variants=_KEPT),
    Question("newline-before-match", "A newline before the match?", variants=_KEPT),
    Question(
        "leading-space",
        "A space that opens a reply?",
        variants=("kept", "trimmed"),
        observer=observers.leading_space,
        about_start=True,
    ),
    Question(
        "finish-right",
        "Is the finish reason right?",
        core=True,
        asked_when=lambda it: it.finish_is_fixed,
    ),
    Question(
        "stop-told-apart",
        "Is a stop told from an end?",
        variants=_YES_NO,
        observer=observers.told_apart,
        needs=("match", "natural-end"),
    ),
    Question(
        "limit-kept",
        "Is the token limit kept?",
        asked_when=lambda it: it.at_limit and it.counted,
    ),
    Question(
        "tokens-at-limit",
        "Tokens given at the limit?",
        variants=("all", "one-fewer"),
        observer=observers.tokens_at_limit,
        needs=("limit",),
    ),
    Question(
        "prefix-hidden",
        "Stream: stop's start hidden?",
        core=True,
        asked_when=lambda it: it.matched and it.stream and it.rule.spans_tokens,
    ),
    Question(
        "released-at-limit",
        "Held text sent at the limit?",
        asked_when=lambda it: it.at_limit and bool(it.rule.held),
        yes_if_stops_are_ignored=True,
        occasion="at the token limit",
    ),
    Question(
        "released-at-end",
        "Held text sent at the end?",
        asked_when=lambda it: it.plain and not it.at_limit and bool(it.rule.held),
        yes_if_stops_are_ignored=True,
        occasion="at end of turn",
    ),
    Question(
        "holdback",
        "Stream: how is text held?",
        variants=("token", "window", "all"),
        observer=observers.holdback,
    ),
    Question(
        "stream-sound", "Stream: is it well formed?", asked_when=lambda it: it.stream, anywhere=True
    ),
    Question(
        "most-stops",
        "How many stops are taken?",
        counts_stops=True,
        failures={"dropped": "stop-ignored"},
    ),
    Question(
        "bare-string",
        "A string in place of a list?",
        variants=("taken", "refused"),
        needs=("bare-string",),
    ),
    Question(
        "empty-stop",
        "An empty stop?",
        variants=("ignored", "refused", "empty", "1-token"),
        names_any_stop=True,
    ),
    Question("blank-stop", "A stop of only whitespace?", variants=("fires", "refused")),
    Question(
        "special-token",
        "A stop on a special token?",
        variants=("fires", "unseen"),
        names_any_stop=True,
    ),
    Question("model-stops", "The model's own stops?", variants=_KEPT, stop_in="model"),
    Question(
        "stop-in-reasoning",
        "A stop inside reasoning?",
        variants=("fires", "exempt"),
        hazards={"fires": "A stop that occurs in the reasoning leaves no answer"},
        stop_in="thinks",
        names_any_stop=True,
    ),
    Question(
        "stop-in-tool-call",
        "A stop inside a tool call?",
        variants=("exempt", "cut", "as-text", "dropped"),
        hazards={
            "cut": "A stop that occurs in a tool call leaves its arguments broken",
            "as-text": "A stop that occurs in a tool call turns the call into text",
            "dropped": "A stop that occurs in a tool call drops the call",
        },
        stop_in="calls",
    ),
    Question("cut-call-shown", "Can a cut call be told?", asked_when=lambda it: it.call_is_cut),
    Question(
        "stop-in-format",
        "A stop in the format's text?",
        variants=("fires", "exempt"),
        hazards={"fires": "A stop in the text of the model's format costs the answer or the call"},
        stop_in="format",
        names_any_stop=True,
    ),
    Question("markers-hidden", "Are markers kept out?", asked_when=lambda it: it.cut_at_marker),
    Question(
        "stop-in-prefill",
        "A stop inside a prefill?",
        variants=("exempt", "fires"),
        names_any_stop=True,
    ),
    Question("stop-in-json", "A stop inside JSON output?", variants=("fires", "exempt", "refused")),
    Question(
        "match-billed",
        "Is the match billed?",
        variants=_YES_NO,
        observer=observers.billed,
        needs=("match",),
    ),
    Question("billed-gap", "Billed less than produced?", variants=_YES_NO),
    Question(
        "logprobs",
        "Logprobs for the match?",
        variants=("given", "omitted"),
        observer=observers.logprobs,
        needs=("match", "logprobs"),
    ),
)
QUESTIONS = {each.id: each for each in _ALL}
STOP_IN_FORMAT = QUESTIONS["stop-in-format"]


def question(name: str) -> Question:
    """A user's case may ask a question of its own."""
    return QUESTIONS.get(name) or Question(name, name)


def asked_in(situation: Situation) -> list[str]:
    return [each.id for each in _ALL if each.asked_when and each.asked_when(situation)]


def answers(asked: Iterable[str], findings: Collection[str]) -> dict[str, str]:
    """What one cell says to the yes-or-no questions that its case put to the backend."""
    if not findings:
        return dict.fromkeys(asked, "yes")
    if Effect.NO_REPLY in effects(findings):
        return {}
    unclaimed = set(findings)
    found = {}
    for each in sorted(map(question, asked), key=lambda each: each.broad):
        if unclaimed.intersection(each.broken_by):
            found[each.id] = "no"
            unclaimed.difference_update(each.broken_by)
        elif not any(map(each.is_hidden_by, findings)):
            found[each.id] = "yes"
    return found


def hides(findings: Collection[str], name: str) -> bool:
    """Whether a reply with these findings could have the named fault too, and not show it."""
    others = [other for other in findings if other != name]
    wanted = finding(name)
    present = effects(others)
    if Effect.NO_REPLY in present:
        return True
    if wanted.effect is not Effect.BESIDE_TEXT:
        # One text gets one name, so any other fault in the text may stand in its way.
        return bool(present - {Effect.BESIDE_TEXT})
    about_finish = wanted.severity == "finish"
    return about_finish and any(
        question(asked).is_hidden_by(other) for asked in wanted.questions for other in others
    )
