"""The oracle for an ordinary model: what it wrote in the control, it would write again."""

from dataclasses import dataclass
from itertools import pairwise

from stopcheck.base.visible import quoted
from stopcheck.judge.oracle import ONE_CHOICE, Oracle, arguments_hold, excerpt, lacks
from stopcheck.protocols.base import Reply
from stopcheck.spec import reference
from stopcheck.spec.cases import Case, Outcome
from stopcheck.spec.reasons import NotRun, Why
from stopcheck.spec.reference import Expectation
from stopcheck.spec.script import Piece
from stopcheck.spec.terms import Finish


@dataclass(frozen=True)
class ControlText(Oracle):
    shift: int = 0  # where the case's text begins in what the model wrote

    @property
    def tokens(self) -> tuple[Piece, ...]:
        edges = pairwise((0, *self.rule.bounds))
        return tuple(Piece.of(self.rule.unstopped[start:end]) for start, end in edges)

    @property
    def variants(self) -> dict[str, Outcome]:
        return {name: self._moved(each) for name, each in self.case.spec.variants.items()}

    def _moved(self, outcome: Outcome) -> Outcome:
        text, whole = outcome.text, self.rule.unstopped
        if text and self.case.text.startswith(text):
            text = whole if text == self.case.text else whole[: self.shift + len(text)]
        # An ordinary model may run into the limit where the script ends its turn.
        finish = None if text == whole else outcome.finish
        return outcome.model_copy(update={"text": text, "finish": finish})

    def rule_for(self, stops: tuple[str, ...]) -> Expectation:
        pieces = [piece.data for piece in self.tokens]
        return reference.apply(pieces, stops, exact_tokens=False)

    def doubt(self, reply: Reply) -> NotRun | None:
        # Nobody knows what the model reasons, and a stop may soundly fire there.
        silent = not (reply.first.text.strip() or reply.first.calls)
        expected = self.case.question.stop_in == "thinks"
        if silent and not expected and (reply.thought or self.control.thought):
            return NotRun("inconclusive", Why.ALL_REASONING())
        return None

    def is_rewording(self, findings: list[str]) -> bool:
        return "text-altered" in findings


def from_control(
    case: Case, stops: tuple[str, ...], control: Reply, ending: tuple[Finish, ...] | None
) -> ControlText | NotRun:
    """`ending` is what the control's finish reason can mean, if that is known."""
    choice = control.first
    if ending == ():
        reason = Why.INTERRUPTED(role="control", finish=quoted(choice.finish or ""))
        return NotRun("inconclusive", reason)
    if len(control.choices) < case.spec.choices:
        return ONE_CHOICE
    if case.spec.thinks and not choice.reasoning.strip():
        return lacks("the model shows no reasoning")
    pieces = [delta.encode(errors="replace") for delta in choice.deltas]
    limit = len(pieces) if ending == ("length",) else None
    rule = reference.apply(pieces, stops, limit, exact_tokens=False)
    if case.picks:
        met = bool(stops) and _pick_holds(case, rule)
        return ControlText(case, rule, control) if met else _unmet("offers no such stop", control)
    if case.spec.calls:
        met = arguments_hold(choice, case.argument) and not rule.matches
        if met and case.expectation.matches:
            return _unmet("wrote no text before the call", control)
        return ControlText(case, rule, control) if met else _unmet("did not call the tool", control)
    if case.question.stop_in == "thinks" and not any(s in choice.reasoning for s in stops):
        return _unmet("did not write the stop while reasoning", control)
    if "natural-end" in case.question.needs and limit is not None:
        return _unmet("did not come to a natural end", control)
    shift = _echo_position(case, rule)
    if shift is None:
        return _unmet("did not repeat the text", control)
    return ControlText(case, rule, control, shift)


def _unmet(what: str, control: Reply) -> NotRun:
    return NotRun("inconclusive", Why.UNMET(what=what, wrote=excerpt(control)))


def _pick_holds(case: Case, rule: Expectation) -> bool:
    kind = case.picks[0]
    if kind == "unfinished-tail":
        at_limit = rule.finishes == ("length",)
        return bool(rule.held) and not rule.matches and at_limit == bool(case.spec.max_tokens)
    if kind == "other-case":
        return not rule.matches and rule.stops[0].swapcase() in rule.unstopped
    return bool(
        rule.matches and rule.text.strip() and rule.unstopped[rule.matches[0].end :].strip()
    )


def _echo_position(case: Case, rule: Expectation) -> int | None:
    """Where the case's text is in the control, if the stops meet it as they do in the case."""
    meant = case.expectation
    if case.spec.json_output and meant.matches and rule.matches:
        return rule.matches[0].start - meant.matches[0].start  # JSON may be laid out anew
    shift = rule.unstopped.find(case.text.rstrip())
    if shift < 0 or bool(rule.matches) != bool(meant.matches):
        return None
    if meant.matches:
        start = meant.matches[0].start
        same_place = rule.matches[0].start == shift + start and (start > 0 or shift == 0)
        return shift if same_place else None
    if meant.held and (not rule.held or rule.finishes == ("length",)):
        return None
    return shift
