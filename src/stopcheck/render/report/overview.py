"""The first screen: for each product, a word or two on each thing that a caller must know."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple, get_args

from stopcheck.render.report import hazards
from stopcheck.render.report.answers import Answer
from stopcheck.render.report.checks import Check
from stopcheck.render.report.faults import Fault
from stopcheck.render.report.products import Product
from stopcheck.spec.findings import Topic, finding
from stopcheck.spec.questions import Question, question

Tone = Literal["sound", "hazard", "fault", "intended", "seen", "documented", "unknown"]
Cases = Mapping[str, Mapping[str, Any]]  # as written, by name

TOPICS: tuple[Topic, ...] = get_args(Topic)
KEY = (
    "Each heading is what happens at a stop to the matched text, to a space before it, to the "
    "finish reason, to a stream, inside reasoning and inside a tool call. "
    "The least harmful come first."
)
MARKS = (
    f"✓ sound  {hazards.SYMBOL} hazard: breaks no rule, and costs an answer  ✗ fault  · intended  "
    "* only seen on some routes or model formats  - not known  (x) seen in public recordings  "
    "[x] documented"
)
_FORMS: dict[Tone, str] = {
    "sound": "✓ {}",
    "hazard": hazards.SYMBOL + " {}",
    "fault": "✗ {}",
    "intended": "· {}",
    "seen": "({})",
    "documented": "[{}]",
    "unknown": "-",
}
# For each topic, the questions that can fill it, with the words for their answers.
_WORDS: dict[Topic, dict[str, dict[str, str]]] = {
    "match": {"match-excluded": {"yes": "left out", "no": "returned"}},
    "space": {"space-before-match": {"kept": "kept", "dropped": "dropped"}},
    "finish": {
        "stop-told-apart": {"yes": "own reason", "no": "same as end"},
        "finish-right": {"yes": "right"},
    },
    "stream": {"prefix-hidden": {"yes": "held back"}, "stream-sound": {"yes": "sound"}},
    "reasoning": {"stop-in-reasoning": {"fires": "no answer", "exempt": "exempt"}},
    "tool": {
        "stop-in-tool-call": {
            "cut": "cut call",
            "as-text": "as text",
            "dropped": "call lost",
            "exempt": "exempt",
        }
    },
}
_CHANGES = {
    ("space", "kept"): "replies keep the space before a stop",
    ("space", "dropped"): "replies lose the space before a stop",
    ("finish", "same as end"): "the finish reason no longer tells a stop from a natural end",
    ("finish", "own reason"): "the finish reason comes to tell a stop from a natural end",
}
_MEASURED: tuple[Tone, ...] = ("hazard", "sound")
_PARTS: dict[str, Topic] = {"calls": "tool", "thinks": "reasoning"}


class Entry(NamedTuple):
    tone: Tone
    words: str = ""
    is_partial: bool = False
    meaning: str = ""  # in a sentence
    evidence: Check | None = None

    @property
    def text(self) -> str:
        return _FORMS[self.tone].format(self.words) + ("*" if self.is_partial else "")


class Row(NamedTuple):
    product: Product
    entries: list[Entry]  # in the order of `TOPICS`

    @property
    def doubt(self) -> str:
        """What stands in place of the entries, where they would rest on too little."""
        product = self.product
        is_thin = product.current and not product.faults.is_conclusive
        return product.faults.headline if is_thin else ""

    @property
    def known(self) -> int:
        return sum(entry.tone != "unknown" for entry in self.entries)


def row_of(product: Product, cases: Cases) -> Row:
    faults: dict[Topic, Fault] = {}
    for fault in product.faults.every:
        faults.setdefault(_topic_of(fault, cases), fault)
    entries = []
    for topic in TOPICS:
        answer = _of_answers(product, topic)
        worst = faults.get(topic)
        if worst is None or (answer.words and _is_an_aside(worst)):
            entries.append(answer)
        else:
            entries.append(_of_fault(worst))
    return Row(product, entries)


def _is_an_aside(fault: Fault) -> bool:
    """What is intended, and seldom met, says less than the usual answer does."""
    is_rare = 2 * len(fault.cause.cases) < fault.family.judged
    return fault.is_intended and (is_rare or fault.is_on_few_routes)


def _topic_of(fault: Fault, cases: Cases) -> Topic:
    written = [cases.get(name, {}) for name in fault.cause.cases]
    confined = (topic for key, topic in _PARTS.items() if all(key in case for case in written))
    return next(confined, finding(fault.finding).brief.topic)


def _of_fault(fault: Fault) -> Entry:
    tone: Tone = "intended" if fault.is_intended else "fault"
    words = finding(fault.finding).brief.words
    return Entry(tone, words, fault.is_on_few_routes, f"{fault.placed}.", fault.example)


def _of_answers(product: Product, topic: Topic) -> Entry:
    """A hazard on any route, or else what is best known of the first."""
    known = [
        entry for name, words in _WORDS[topic].items() for entry in _on_routes(product, name, words)
    ]
    order = (*_MEASURED, "seen", "documented")
    return min(known, key=lambda entry: order.index(entry.tone), default=Entry("unknown"))


def _on_routes(product: Product, name: str, words: Mapping[str, str]) -> list[Entry]:
    """The answers to one question. They are partial where the measured ones differ."""
    entries = [
        entry
        for route in product.current or product.routes
        for entry in _entries(question(name), route.answers.get(name, Answer()), words)
    ]
    measured = {entry.words for entry in entries if entry.tone in _MEASURED}
    return [entry._replace(is_partial=len(measured) > 1) for entry in entries]


def _entries(asked: Question, answer: Answer, words: Mapping[str, str]) -> Iterator[Entry]:
    def entry(tone: Tone, given: str, evidence: Check | None = None) -> Entry:
        meaning = asked.hazards.get(given) or f"{asked.text} {given.capitalize()}"
        return Entry(tone, words[given], meaning=f"{meaning}.", evidence=evidence)

    for given, check in answer.examples.items():
        if given in words and not answer.is_wrong:
            yield entry("hazard" if given in asked.hazards else "sound", given, check)
    if answer.seen and answer.seen.answer in words:
        yield entry("seen", answer.seen.answer)
    if answer.documented and answer.documented.answer in words:
        yield entry("documented", answer.documented.answer)


def move_between(rows: Sequence[Row]) -> str:
    """What changes for a caller who moves from the first product to the second."""
    if len(rows) != 2:
        return ""
    old, new = rows
    changes = []
    unknown = []
    for topic, was, now in zip(TOPICS, old.entries, new.entries, strict=True):
        if not (was.words and now.words):
            unknown.append(topic)
        elif was.words != now.words:
            changes.append(_CHANGES.get((topic, now.words), f'{topic} becomes "{now.words}"'))
    what = " and ".join(changes) or "nothing is known to change"
    rest = f" Not known of both: {', '.join(unknown)}." if unknown else ""
    return f"From {old.product.name} to {new.product.name}, {what}.{rest}"
