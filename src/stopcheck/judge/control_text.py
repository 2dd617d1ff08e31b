"""The oracle for an ordinary model: what it wrote in the control, it would write again."""

from dataclasses import dataclass, field
from itertools import pairwise

from stopcheck.judge.choice import ends_in_returned_match
from stopcheck.judge.oracle import Oracle
from stopcheck.judge.slips import Slip, moved
from stopcheck.protocols.base import Reply
from stopcheck.spec import reference
from stopcheck.spec.case_format import Outcome, Stated
from stopcheck.spec.observers import TOKENS_IN_FLIGHT, least_tokens
from stopcheck.spec.reasons import NotRun, Why
from stopcheck.spec.reference import Expectation
from stopcheck.spec.script import Piece

# Two endings that are fewer tokens apart than this cannot be told by an estimate.
_LEAST_GAP = 3


@dataclass(frozen=True)
class ControlText(Oracle):
    shift: int = 0  # where the case's text begins in what the model wrote
    sent_limit: int | None = None  # given only where the case is about the limit
    # If the model did not repeat the text exactly: what it wrote, and where that differs.
    unmet: NotRun | None = None
    slips: list[Slip] = field(default_factory=list)

    @property
    def tokens(self) -> tuple[Piece, ...]:
        edges = pairwise((0, *self.rule.bounds))
        texts = (self.rule.unstopped[start:end] for start, end in edges)
        return tuple(Piece(text.encode(errors="replace")) for text in texts)

    @property
    def variants(self) -> dict[str, Outcome]:
        variants = self.case.spec.variants
        # Between texts that the rule itself allows, the tokens decide, and they are unknown.
        if sum(each.text in self.case.expectation.texts for each in variants.values()) > 1:
            return {}
        return super().variants

    def moved(self, outcome: Stated) -> Stated:
        text = outcome.text
        whole = self.rule.unstopped
        if text and self.case.text.startswith(text):
            text = (
                whole
                if text == self.case.text
                else whole[: self.shift + moved(len(text), self.slips)]
            )
        # An ordinary model may run into the limit where the script ends its turn.
        finish = None if text == whole else outcome.finish
        return outcome.model_copy(update={"text": text, "finish": finish})

    @property
    def unlimited(self) -> str | None:
        return self.case.text if self.sent_limit else None

    def rule_for(self, stops: tuple[str, ...]) -> Expectation:
        return reference.apply([piece.data for piece in self.tokens], stops, exact_tokens=False)

    def restored(self, text: str) -> str:
        """Some APIs repeat a prefill, or as much of it as precedes a match."""
        prefill = self.case.conversation.prefill or ""
        if self.control.first.text.startswith(prefill):
            return "" if prefill.startswith(text) else text.removeprefix(prefill)
        return text

    def doubt(self, reply: Reply) -> NotRun | None:
        # Nobody knows what the model reasons, and a stop may soundly fire there.
        choice = reply.first
        silent = not (choice.text.strip() or choice.calls)
        telling = self.case.question.stop_in == "thinks" or (
            ends_in_returned_match(choice, self.rule.stops)
        )
        if silent and not telling and (reply.thought or self.control.thought):
            return NotRun("inconclusive", Why.ALL_REASONING())
        return None

    def overruns(self, reply: Reply) -> list[str]:
        if exceeds(self.control, self.sent_limit):
            return ["limit-exceeded"]
        name = "kept-generating" if self.rule.matches else "limit-exceeded"
        return [name] if exceeds(reply, self.sent_limit) else []

    def counts_tokens(self, reply: Reply) -> bool:
        return bool(self.sent_limit and reply.billed and not reply.thought)

    def ran_to_answer(self, reply: Reply) -> bool:
        control = self.control.first
        total = self.control.billed
        if not (self.rule.matches and total and reply.billed):
            return False
        per_character = total / len(control.reasoning + control.text)
        match = self.rule.matches[0]
        at_mention = per_character * (len(reply.first.reasoning) + len(match.stop))
        at_match = per_character * (len(control.reasoning) + match.end)
        # A count of the whole text shows only that the model ran on unseen.
        return at_match - at_mention >= _LEAST_GAP and (
            (at_mention + at_match) / 2 < reply.billed < total - 1
        )


def why_inexact(oracle: Oracle | NotRun | None) -> NotRun | None:
    """What is wrong with the control, whether or not it still serves as an oracle."""
    if isinstance(oracle, ControlText):
        return oracle.unmet
    return oracle if isinstance(oracle, NotRun) else None


def exceeds(reply: Reply, limit: int | None) -> bool:
    """Services count a token or two in their own ways, and some leave reasoning outside."""
    if not limit or reply.thought:
        return False
    tokens = (reply.billed or 0) // max(len(reply.choices), 1) or len(reply.first.text.split())
    return (
        tokens > limit + TOKENS_IN_FLIGHT or min(tokens, least_tokens(reply.first.deltas)) > limit
    )
