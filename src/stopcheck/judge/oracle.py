"""An oracle says what the model would have written. The checks do not ask which kind they have."""

import json
from abc import ABC, abstractmethod
from dataclasses import dataclass

from stopcheck.base.visible import quoted, shortened
from stopcheck.protocols.base import Choice, Reply
from stopcheck.spec.case_format import Outcome, Stated
from stopcheck.spec.cases import Case
from stopcheck.spec.layout import data_of
from stopcheck.spec.reasons import NotRun, Why
from stopcheck.spec.reference import Expectation
from stopcheck.spec.script import END_OF_TURN, Piece

END_TOKEN = END_OF_TURN.data.decode()


@dataclass(frozen=True)
class Oracle(ABC):
    case: Case
    rule: Expectation
    control: Reply

    @property
    @abstractmethod
    def tokens(self) -> tuple[Piece, ...]:
        """All that the model writes, as far as its tokens are known."""

    @property
    def variants(self) -> dict[str, Outcome]:
        """The case's variants that a reply can be told by."""
        return {name: self.moved(each) for name, each in self.case.spec.variants.items()}

    def moved(self, outcome: Stated) -> Stated:
        """An outcome that the case states, as it reads in what this model writes."""
        return outcome

    @abstractmethod
    def rule_for(self, stops: tuple[str, ...]) -> Expectation:
        """The rule on the same text, for a request with other stops."""

    @property
    def limit(self) -> int | None:
        """How many of `tokens` the limit allows, if it cuts them short."""
        return None

    @property
    def unlimited(self) -> str | None:
        """What the model would have written without the limit, if that is known."""
        return None

    @property
    def reasoning(self) -> Expectation | None:
        """The rule on the model's reasoning, if that is known."""
        return None

    @property
    def knows_frame(self) -> bool:
        """Whether the model writes the very markers of the case's layout."""
        return False

    @property
    def rule_as_shown(self) -> Expectation:
        """The rule on the text without the tokens that this backend never shows."""
        return self.rule

    @property
    def end_is_stripped(self) -> bool:
        """Whether the backend drops a reply's last whitespace even without a stop."""
        return False

    @property
    def match_bytes(self) -> tuple[int, ...]:
        """Where the first match begins and ends, in bytes of all that the model writes."""
        rule = self.rule
        case = self.case
        if case.spec.thinks or case.spec.calls or case.question.stop_in == "format":
            match = case.layout.first_match(rule.stops) if self.knows_frame else range(0)
            return (match.start, match.stop) if match else ()
        lead = len(data_of(case.layout.lead))
        edges = (at for match in rule.matches[:1] for at in (match.start, match.end))
        return tuple(lead + len(rule.unstopped[:at].encode()) for at in edges)

    def restored(self, text: str) -> str:
        """The text, without what the backend does to its start even without a stop."""
        return text

    def doubt(self, reply: Reply) -> NotRun | None:
        """Why this reply may not be of the text that the oracle has."""
        return None

    def overruns(self, reply: Reply) -> list[str]:
        """The findings for a count of tokens past the limit, where the text cannot show it."""
        return []

    def counts_tokens(self, reply: Reply) -> bool:
        return True

    @abstractmethod
    def ran_to_answer(self, reply: Reply) -> bool:
        """Whether the count of tokens shows that generation ended at the answer's match."""


def arguments_hold(choice: Choice, text: str) -> bool:
    try:
        return bool(json.loads(choice.arguments or "null") == {"text": text})
    except (ValueError, RecursionError):
        return False


def thought_in(choice: Choice, case: Case) -> str:
    """Some parsers leave the opening marker in the reasoning, where it harms no answer."""
    return choice.reasoning.removeprefix(data_of(case.layout.before_thought).decode())


def excerpt(reply: Reply) -> str:
    return quoted(shortened(reply.first.text, 80))


def lacks(what: str) -> NotRun:
    return NotRun("unsupported", Why.LACKS(what=what))


ONE_CHOICE = lacks("the backend returns one choice, however many are asked for")
