"""The behaviour questions: the top level of the matrix."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Question:
    id: str
    text: str
    # A yes-or-no question is answered by findings, and any other by a variant.
    broken_by: tuple[str, ...] = ()
    hidden_by: tuple[str, ...] = ()  # with these findings a cell cannot tell
    variants: tuple[str, ...] = ()
    core: bool = False

    @property
    def answers(self) -> tuple[str, ...]:
        return ("yes", "no") if self.broken_by else self.variants


_NO_REPLY = ("stop-refused", "server-error", "stream-cut")
_NO_MATCH = ("stop-ignored", "stopped-early", "text-altered", "option-ignored")
_TEXT = (
    "text-lost",
    "text-duplicated",
    "whitespace-altered",
    "character-broken",
    "text-altered",
    "end-token-returned",
    "reasoning-altered",
    "tool-call-altered",
)
_FINISH = ("wrong-finish", "unknown-finish", "finish-missing", "wrong-stop-named")
_STREAM = ("finish-repeated", "output-after-finish", "terminator-missing", "invalid-utf8")

_ALL = (
    Question(
        "match-excluded",
        "Is the match left out?",
        ("match-returned", "prefix-leaked"),
        (*_NO_MATCH, "list-order-wins"),
        core=True,
    ),
    Question("stop-found", "Is every stop found?", ("stop-ignored",), _NO_MATCH),
    Question("generation-ends", "Does generation end there?", ("kept-generating",), _NO_MATCH),
    Question("literal-match", "Are near misses left alone?", ("stopped-early",), _NO_MATCH),
    Question(
        "earliest-wins",
        "Does the earliest stop win?",
        ("list-order-wins",),
        (*_NO_MATCH, "match-returned", "kept-generating"),
    ),
    Question("overlapping-stops", "Which overlapping stop wins?", variants=("start", "end")),
    Question("text-intact", "Is all other text intact?", (*_TEXT, "held-text-lost")),
    Question(
        "space-before-match", "A space before the match?", variants=("kept", "dropped"), core=True
    ),
    Question("newline-before-match", "A newline before the match?", variants=("kept", "dropped")),
    Question("leading-space", "A space that opens a reply?", variants=("kept", "trimmed")),
    Question(
        "finish-right",
        "Is the finish reason right?",
        _FINISH,
        (*_NO_MATCH, "kept-generating", "limit-exceeded"),
        core=True,
    ),
    Question("stop-told-apart", "Is a stop told from an end?", variants=("yes", "no")),
    Question("limit-kept", "Is the token limit kept?", ("limit-exceeded",), _NO_MATCH),
    Question(
        "prefix-hidden",
        "Stream: stop's start hidden?",
        ("prefix-leaked",),
        (*_NO_MATCH, "match-returned", "list-order-wins"),
        core=True,
    ),
    Question("released-at-limit", "Held text sent at the limit?", ("held-text-lost",), _NO_MATCH),
    Question("released-at-end", "Held text sent at the end?", ("held-text-lost",), _NO_MATCH),
    Question("holdback", "Stream: how is text held?", variants=("token", "window", "all")),
    Question("stream-sound", "Stream: is it well formed?", (*_STREAM, "stream-differs")),
    Question("most-stops", "How many stops are taken?"),
    Question("bare-string", "A string in place of a list?", variants=("taken", "refused")),
    Question("empty-stop", "An empty stop?", variants=("ignored", "refused", "empty", "1-token")),
    Question("blank-stop", "A stop of only whitespace?", variants=("fires", "refused")),
    Question("special-token", "A stop on a special token?", variants=("fires", "unseen")),
    Question("model-stops", "The model's own stops?", variants=("kept", "dropped")),
    Question("stop-in-reasoning", "A stop inside reasoning?", variants=("fires", "exempt")),
    Question(
        "stop-in-tool-call",
        "A stop inside a tool call?",
        variants=("exempt", "cut", "as-text", "dropped"),
    ),
    Question("stop-in-json", "A stop inside JSON output?", variants=("fires", "exempt", "refused")),
    Question("match-billed", "Is the match billed?", variants=("yes", "no")),
    Question("billed-gap", "Billed less than produced?", variants=("yes", "no")),
    Question("logprobs", "Logprobs for the match?", variants=("given", "omitted")),
)
QUESTIONS = {question.id: question for question in _ALL}

# A finding that could answer several questions goes to the narrowest one that applies.
_BROAD = ("match-excluded", "text-intact")


def text_of(question: str) -> str:
    return QUESTIONS[question].text if question in QUESTIONS else question


def answers(exercised: Iterable[str], findings: Collection[str]) -> dict[str, str]:
    """What one cell says to the yes-or-no questions that its case put to the backend."""
    if not findings:
        return dict.fromkeys(exercised, "yes")
    if any(finding in _NO_REPLY for finding in findings):
        return {}
    unclaimed, found = set(findings), {}
    for name in sorted(exercised, key=lambda name: name in _BROAD):
        question = QUESTIONS[name]
        if unclaimed.intersection(question.broken_by):
            found[name] = "no"
            unclaimed.difference_update(question.broken_by)
        elif not any(f in question.hidden_by or f in question.broken_by for f in findings):
            found[name] = "yes"
    return found
