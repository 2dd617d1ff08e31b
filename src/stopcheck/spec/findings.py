"""The named ways in which a backend can be wrong. All that is known of one is in its record."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, Flag, auto
from functools import cache
from typing import Literal, NamedTuple

from stopcheck.spec.layout import marker_start
from stopcheck.spec.reference import Expectation

Severity = Literal["text", "failure", "finish", "wire"]
Topic = Literal["match", "space", "finish", "stream", "reasoning", "tool"]
SEVERITIES: dict[Severity, str] = {
    "text": "text is lost or wrong",
    "failure": "the request fails",
    "finish": "the finish reason misleads",
    "wire": "the wire form is off",
}


class Effect(Enum):
    """What a fault leaves of the reply, and so what else can still be judged."""

    BESIDE_TEXT = auto()  # the text is as the backend meant it
    EXTRA_TEXT = auto()  # generation ended in the right place, and too much came back
    DAMAGED_TEXT = auto()  # generation ended in the right place, and the text suffered
    RAN_ON = auto()  # the match was found, and generation went on
    ENDED_ELSEWHERE = auto()  # nothing shows what the backend does at the match
    NO_REPLY = auto()


class Proof(Enum):
    """What it takes before one reply's fault is believed."""

    STOP_IN_TEXT = auto()  # nothing more, if the whole stop is there to see
    STEADY_MODEL = auto()  # more samples, unless the model's text is known
    SAME_CHANGE = auto()  # as above, and any rewording looks like it
    WHOLE_DELIVERY = auto()  # a second sample even then, since a proxy can end a reply early
    STEADY_BACKEND = auto()  # it repeats while fresh controls succeed


class Trait(Flag):
    """What the judge and the reports need to know of a finding, beyond its effect."""

    NONE = 0
    MISS = auto()  # generation went past a stop
    SIGN_OF_MISS = auto()  # how a miss looks where little or nothing follows the match
    UNHEEDED = auto()  # the stop had no effect at all
    LEAK = auto()  # a part of the stop came back, and so did the whitespace before it
    BY_TEXT = auto()  # the reply's text alone gives it its name
    STATED = auto()  # it breaks what the case states, so no changed case can show it
    OF_FINISH = auto()  # the finish reason itself is wrong or missing
    OF_LATER_FINISH = auto()
    OF_NAMED_STOP = auto()
    OF_TERMINATOR = auto()
    OF_LOGPROBS = auto()
    ABSENCE = auto()  # a part of the reply is missing, so there is no wrong value to show
    NAMES_OTHER_ENDING = auto()
    OF_LIMIT = auto()
    OF_STOPS_SENT_ON = auto()  # by a layer
    OF_LIMIT_SENT_ON = auto()


class Brief(NamedTuple):
    """A fault's place and words on the first screen."""

    topic: Topic
    words: str


class CounterTest(NamedTuple):
    """For a finding that blames more than a text can show: the request without what it blames."""

    stops: Callable[[Expectation], tuple[str, ...]]
    bears_out: Callable[[str, str], bool]  # by the reply's text and the counter-test's
    otherwise: Callable[[Expectation, str], str]  # the finding for that text, without the blame


@dataclass(frozen=True)
class Finding:
    name: str
    sentence: str
    fixed: str  # completes "Fixed: "
    severity: Severity
    effect: Effect
    questions: tuple[str, ...] = ()  # those that it can answer with no
    proof: Proof = Proof.STEADY_MODEL
    hides: tuple[str, ...] = ()  # further questions that a cell with it cannot answer
    # The stop lists that can bring it out. With "none", the rest of the request does.
    stops: Literal["any", "long", "several", "none"] = "any"
    sentence_with_no_stop: str = ""  # where its own sentence blames a stop, and the limit can too
    traits: Trait = Trait.NONE
    brief: Brief = Brief("match", "fault")  # noqa: RUF009
    counter_test: CounterTest | None = None
    replaces: tuple[str, ...] = ()  # findings of the same reply that would say it twice


def _past_first_match(rule: Expectation, got: str) -> str:
    return "match-returned" if got.endswith(rule.matches[0].stop) else "stop-ignored"


def _stop_that_holds_nothing(rule: Expectation) -> tuple[str, ...]:
    """No text has to be held for one character. A parser holds a marker's start for any stop."""
    if marker_start(rule.text) and not rule.held:
        return ()
    return (min("#~^|@", key=rule.unstopped.count),)


_ALL = (
    Finding(
        "match-returned",
        "The match is returned in the text",
        "the match is no longer returned in the text",
        "text",
        Effect.EXTRA_TEXT,
        ("match-excluded",),
        Proof.STOP_IN_TEXT,
        hides=("earliest-wins", "prefix-hidden"),
        traits=Trait.BY_TEXT | Trait.SIGN_OF_MISS | Trait.LEAK,
        brief=Brief("match", "returned"),
    ),
    Finding(
        "prefix-leaked",
        "The start of a stop leaks into the reply",
        "the start of a stop no longer leaks",
        "text",
        Effect.EXTRA_TEXT,
        ("match-excluded", "prefix-hidden"),
        stops="long",
        traits=Trait.BY_TEXT | Trait.SIGN_OF_MISS | Trait.LEAK,
        brief=Brief("stream", "start leaks"),
    ),
    Finding(
        "held-text-lost",
        "Text held back as a possible stop is lost",
        "text held back as a possible stop is no longer lost",
        "text",
        Effect.DAMAGED_TEXT,
        ("text-intact", "released-at-limit", "released-at-end"),
        stops="long",
        traits=Trait.BY_TEXT,
        counter_test=CounterTest(
            stops=_stop_that_holds_nothing,
            bears_out=lambda got, then: then != got,
            otherwise=lambda rule, got: "stopped-early",
        ),
        brief=Brief("stream", "text lost"),
    ),
    Finding(
        "stop-ignored",
        "A stop in the text is missed",
        "stops in the text are no longer missed",
        "text",
        Effect.ENDED_ELSEWHERE,
        ("stop-found",),
        Proof.STOP_IN_TEXT,
        traits=Trait.BY_TEXT | Trait.MISS | Trait.UNHEEDED,
        brief=Brief("match", "missed"),
    ),
    Finding(
        "kept-generating",
        "Generation goes on after the match",
        "generation now ends at the match",
        "text",
        Effect.RAN_ON,
        ("generation-ends",),
        hides=("earliest-wins", "finish-right"),
        traits=Trait.BY_TEXT | Trait.MISS,
        brief=Brief("match", "runs on"),
    ),
    Finding(
        "list-order-wins",
        "List order, not position, picks among stops",
        "the earliest stop now wins, whatever the order of the list",
        "text",
        Effect.DAMAGED_TEXT,
        ("earliest-wins",),
        hides=("match-excluded", "prefix-hidden"),
        stops="several",
        traits=Trait.BY_TEXT,
        counter_test=CounterTest(
            stops=lambda rule: rule.stops[::-1],
            bears_out=lambda got, then: len(then) < len(got),
            otherwise=_past_first_match,
        ),
        brief=Brief("match", "wrong stop"),
    ),
    Finding(
        "stopped-early",
        "The reply ends where no stop matches",
        "the reply no longer ends where no stop matches",
        "text",
        Effect.ENDED_ELSEWHERE,
        ("literal-match",),
        traits=Trait.BY_TEXT,
        brief=Brief("match", "too early"),
    ),
    Finding(
        "text-lost",
        "Text just before the match is lost",
        "text just before the match is no longer lost",
        "text",
        Effect.DAMAGED_TEXT,
        ("text-intact",),
        traits=Trait.BY_TEXT,
        brief=Brief("match", "text lost"),
    ),
    Finding(
        "text-duplicated",
        "Text is sent twice",
        "text is no longer sent twice",
        "text",
        Effect.DAMAGED_TEXT,
        ("text-intact",),
        traits=Trait.BY_TEXT,
        brief=Brief("stream", "text twice"),
    ),
    Finding(
        "whitespace-altered",
        "Setting a stop changes the reply's whitespace",
        "setting a stop no longer changes the reply's whitespace",
        "text",
        Effect.DAMAGED_TEXT,
        ("text-intact",),
        traits=Trait.BY_TEXT,
        brief=Brief("space", "altered"),
    ),
    Finding(
        "character-broken",
        "A multi-byte character is broken",
        "multi-byte characters now come out whole",
        "text",
        Effect.DAMAGED_TEXT,
        ("text-intact",),
        traits=Trait.BY_TEXT,
        brief=Brief("stream", "garbled"),
    ),
    Finding(
        "text-altered",
        "The text is not what the model wrote",
        "the text is what the model wrote again",
        "text",
        Effect.ENDED_ELSEWHERE,
        ("text-intact",),
        proof=Proof.SAME_CHANGE,
        traits=Trait.BY_TEXT,
        brief=Brief("stream", "altered"),
    ),
    Finding(
        "hidden-stop",
        "The reply ends at a stop that was never sent",
        "the reply no longer ends at a stop that was never sent",
        "text",
        Effect.ENDED_ELSEWHERE,
        ("literal-match", "text-intact"),
        stops="none",
        brief=Brief("match", "hidden stop"),
    ),
    Finding(
        "stop-not-forwarded",
        "A stop never reaches the provider",
        "every stop now reaches the provider",
        "text",
        Effect.ENDED_ELSEWHERE,
        ("stop-found",),
        traits=Trait.OF_STOPS_SENT_ON | Trait.MISS | Trait.UNHEEDED,
        brief=Brief("match", "not sent"),
    ),
    Finding(
        "stop-rewritten",
        "A stop is changed on its way to the provider",
        "stops now reach the provider unchanged",
        "text",
        Effect.ENDED_ELSEWHERE,
        ("stop-found", "literal-match"),
        traits=Trait.OF_STOPS_SENT_ON,
        brief=Brief("match", "rewritten"),
    ),
    Finding(
        "stop-escaped",
        "A stop reaches the provider escaped, as with \\n for a newline",
        "stops now reach the provider unescaped",
        "text",
        Effect.ENDED_ELSEWHERE,
        ("stop-found", "literal-match"),
        traits=Trait.OF_STOPS_SENT_ON,
        brief=Brief("match", "escaped"),
    ),
    Finding(
        "limit-not-forwarded",
        "The token limit is dropped or changed on its way to the provider",
        "the token limit now reaches the provider",
        "text",
        Effect.DAMAGED_TEXT,
        ("limit-kept",),
        hides=("finish-right", "released-at-limit"),
        stops="none",
        traits=Trait.OF_LIMIT | Trait.OF_LIMIT_SENT_ON,
        brief=Brief("finish", "no limit"),
    ),
    Finding(
        "limit-exceeded",
        "More tokens come back than the limit allows",
        "the token limit is now kept",
        "text",
        Effect.DAMAGED_TEXT,
        ("limit-kept",),
        hides=("finish-right",),
        stops="none",
        traits=Trait.OF_LIMIT,
        brief=Brief("finish", "over limit"),
    ),
    Finding(
        "end-token-returned",
        "The end-of-turn token is returned as text",
        "the end-of-turn token is no longer returned as text",
        "text",
        Effect.EXTRA_TEXT,
        ("text-intact",),
        brief=Brief("finish", "end token"),
    ),
    Finding(
        "end-of-turn-ignored",
        "The model's turn does not end at its end token",
        "the model's turn now ends at its end token",
        "text",
        Effect.ENDED_ELSEWHERE,
        ("turn-ends",),
        stops="none",
        brief=Brief("finish", "runs on"),
    ),
    Finding(
        "option-ignored",
        "A declared option has no effect",
        "the declared option now has its effect",
        "text",
        Effect.ENDED_ELSEWHERE,
        stops="none",
        brief=Brief("match", "no option"),
    ),
    Finding(
        "reasoning-altered",
        "A stop that is not in the reasoning changes it",
        "a stop that is not in the reasoning now leaves it alone",
        "text",
        Effect.DAMAGED_TEXT,
        ("text-intact",),
        brief=Brief("reasoning", "altered"),
    ),
    Finding(
        "cut-at-reasoning-mention",
        "The reply is cut where its reasoning mentions a stop that fired in the answer",
        "the reply is no longer cut where its reasoning mentions a stop",
        "text",
        Effect.DAMAGED_TEXT,
        ("text-intact",),
        brief=Brief("reasoning", "cut"),
    ),
    Finding(
        "tool-call-altered",
        "A stop that is not in the tool call changes it",
        "a stop that is not in the tool call now leaves it alone",
        "text",
        Effect.DAMAGED_TEXT,
        ("text-intact",),
        brief=Brief("tool", "altered"),
    ),
    Finding(
        "cut-call-looks-whole",
        "A tool call that was cut is handed over as if it were whole",
        "a tool call that was cut no longer looks whole",
        "text",
        Effect.DAMAGED_TEXT,
        ("cut-call-shown",),
        hides=("finish-right",),
        brief=Brief("tool", "hides cut"),
    ),
    Finding(
        "marker-leaked",
        "A marker of the model's format is returned as the answer",
        "the markers of the model's format are no longer returned as the answer",
        "text",
        Effect.EXTRA_TEXT,
        ("markers-hidden", "text-intact"),
        brief=Brief("reasoning", "marker"),
    ),
    Finding(
        "choice-missing",
        "Fewer choices come back than were asked for",
        "every choice now comes back",
        "text",
        Effect.DAMAGED_TEXT,
        brief=Brief("match", "no choice"),
    ),
    Finding(
        "logprobs-misaligned",
        "The logprobs do not line up with the tokens",
        "the logprobs now line up with the tokens",
        "wire",
        Effect.BESIDE_TEXT,
        stops="none",
        traits=Trait.OF_LOGPROBS,
        brief=Brief("match", "logprobs"),
    ),
    Finding(
        "wrong-finish",
        "The finish reason names another ending",
        "the finish reason now names the right ending",
        "finish",
        Effect.BESIDE_TEXT,
        ("finish-right",),
        traits=Trait.OF_FINISH | Trait.SIGN_OF_MISS | Trait.NAMES_OTHER_ENDING,
        brief=Brief("finish", "wrong"),
    ),
    Finding(
        "break-hidden",
        "A reply that broke off looks finished",
        "a reply that broke off no longer looks finished",
        "finish",
        Effect.BESIDE_TEXT,
        ("finish-right",),
        brief=Brief("finish", "hides break"),
    ),
    Finding(
        "unknown-finish",
        "The finish reason is not one of the protocol's",
        "the finish reason is now one of the protocol's",
        "finish",
        Effect.BESIDE_TEXT,
        ("finish-right",),
        traits=Trait.OF_FINISH,
        brief=Brief("finish", "unknown"),
    ),
    Finding(
        "finish-missing",
        "No finish reason is given",
        "a finish reason is now given",
        "finish",
        Effect.BESIDE_TEXT,
        ("finish-right",),
        Proof.WHOLE_DELIVERY,
        traits=Trait.OF_FINISH | Trait.ABSENCE,
        brief=Brief("finish", "missing"),
    ),
    Finding(
        "wrong-stop-named",
        "The reply does not name the stop that matched",
        "the reply now names the stop that matched",
        "finish",
        Effect.BESIDE_TEXT,
        ("finish-right",),
        traits=Trait.OF_NAMED_STOP | Trait.SIGN_OF_MISS,
        replaces=("stop-field-missing",),
        brief=Brief("finish", "wrong stop"),
    ),
    Finding(
        "stop-field-missing",
        "The reply lacks the field that names the stop",
        "the reply now has the field that names the stop",
        "wire",
        Effect.BESIDE_TEXT,
        stops="none",
        traits=Trait.OF_NAMED_STOP | Trait.ABSENCE,
        brief=Brief("finish", "no field"),
    ),
    Finding(
        "finish-repeated",
        "A stream gives more than one finish reason",
        "a stream now gives one finish reason",
        "wire",
        Effect.BESIDE_TEXT,
        ("stream-sound",),
        traits=Trait.OF_LATER_FINISH,
        brief=Brief("stream", "two ends"),
    ),
    Finding(
        "output-after-finish",
        "A stream goes on after its finish reason",
        "a stream no longer goes on after its finish reason",
        "wire",
        Effect.BESIDE_TEXT,
        ("stream-sound",),
        brief=Brief("stream", "runs on"),
    ),
    Finding(
        "terminator-missing",
        "A stream lacks its protocol's terminator",
        "a stream now ends with its protocol's terminator",
        "wire",
        Effect.BESIDE_TEXT,
        ("stream-sound",),
        Proof.WHOLE_DELIVERY,
        traits=Trait.OF_TERMINATOR,
        brief=Brief("stream", "no end"),
    ),
    Finding(
        "invalid-utf8",
        "The reply is not valid UTF-8",
        "the reply is now valid UTF-8",
        "wire",
        Effect.BESIDE_TEXT,
        ("stream-sound",),
        brief=Brief("stream", "bad bytes"),
    ),
    Finding(
        "stream-differs",
        "The streamed and unstreamed replies differ",
        "the streamed and unstreamed replies now agree",
        "text",
        Effect.DAMAGED_TEXT,
        ("stream-sound",),
        brief=Brief("stream", "differs"),
    ),
    Finding(
        "not-as-expected",
        "The reply is not what the case expects",
        "the reply is now what the case expects",
        "text",
        Effect.DAMAGED_TEXT,
        stops="none",
        traits=Trait.STATED,
        brief=Brief("match", "unexpected"),
    ),
    Finding(
        "stop-refused",
        "An ordinary stop is refused",
        "an ordinary stop is no longer refused",
        "failure",
        Effect.NO_REPLY,
        traits=Trait.UNHEEDED,
        brief=Brief("match", "refused"),
    ),
    Finding(
        "layer-crash",
        "A stop makes the layer crash",
        "a stop no longer makes the layer crash",
        "failure",
        Effect.NO_REPLY,
        brief=Brief("match", "crash"),
    ),
    Finding(
        "server-error",
        "A stop makes the server fail",
        "a stop no longer makes the server fail",
        "failure",
        Effect.NO_REPLY,
        proof=Proof.STEADY_BACKEND,
        sentence_with_no_stop="The token limit or the reply's ending makes the server fail",
        brief=Brief("match", "error"),
    ),
    Finding(
        "stream-cut",
        "A stop makes the reply break off",
        "a stop no longer makes the reply break off",
        "text",
        Effect.NO_REPLY,
        proof=Proof.STEADY_BACKEND,
        brief=Brief("stream", "breaks off"),
    ),
    Finding(
        "no-reply",
        "A stop makes the request hang, or end with no reply",
        "a stop no longer leaves the request without a reply",
        "failure",
        Effect.NO_REPLY,
        proof=Proof.STEADY_BACKEND,
        brief=Brief("match", "no reply"),
    ),
    Finding(
        "fails-without-stop",
        "The request fails even without a stop, while others succeed",
        "the request no longer fails",
        "failure",
        Effect.NO_REPLY,
        proof=Proof.STEADY_BACKEND,
        stops="none",
        brief=Brief("match", "error"),
    ),
    Finding(
        "layer-error",
        "The layer fails on a sound reply from the provider",
        "the layer no longer fails on a sound reply",
        "failure",
        Effect.NO_REPLY,
        proof=Proof.WHOLE_DELIVERY,
        stops="none",
        brief=Brief("finish", "raises"),
    ),
    Finding(
        "contract-broken",
        "The backend does not do what its documentation promises",
        "the backend now does what its documentation promises",
        "wire",
        Effect.DAMAGED_TEXT,
        brief=Brief("match", "off docs"),
    ),
)
FINDINGS = {each.name: each for each in _ALL}


def finding(name: str) -> Finding:
    """Results from a later release may hold a name that this one does not know."""
    return FINDINGS.get(name) or Finding(name, name, f"{name} is gone", "text", Effect.DAMAGED_TEXT)


@cache
def named(traits: Trait) -> frozenset[str]:
    """The findings that have any of these traits."""
    return frozenset(each.name for each in _ALL if each.traits & traits)


def sentence(name: str) -> str:
    return finding(name).sentence


def severity_rank(severity: Severity | None) -> int:
    """0 for the worst."""
    return [*SEVERITIES, None].index(severity)


def effects(names: Iterable[str]) -> set[Effect]:
    return {finding(name).effect for name in names}
