"""The oracle for a text that is known beforehand."""

from dataclasses import dataclass

from stopcheck.judge.oracle import ONE_CHOICE, Oracle, arguments_hold, excerpt, lacks, thought_in
from stopcheck.judge.text import is_part_of, lacks_marker_start
from stopcheck.protocols.base import Reply
from stopcheck.spec import reference
from stopcheck.spec.cases import Case, text_of
from stopcheck.spec.reasons import NotRun, Why
from stopcheck.spec.reference import Expectation
from stopcheck.spec.script import MARK, MODEL_STOP, Piece


@dataclass(frozen=True)
class KnownText(Oracle):
    # The control shows that the backend does these without any stop, so no stop is to blame.
    strips_start: bool = False
    strips_end: bool = False

    @property
    def tokens(self) -> tuple[Piece, ...]:
        return self.case.script

    def rule_for(self, stops: tuple[str, ...]) -> Expectation:
        return self.case.expectation_for(stops)

    @property
    def limit(self) -> int | None:
        return self.case.script_limit if self.case.limit_binds else None

    @property
    def unlimited(self) -> str:
        return self.case.text

    @property
    def reasoning(self) -> Expectation | None:
        thought = [piece.data for piece in self.case.thought]
        return reference.apply(thought, self.case.stops) if thought else None

    @property
    def knows_frame(self) -> bool:
        return True

    @property
    def rule_as_shown(self) -> Expectation:
        written = self.control.first.text.encode(errors="replace")
        shown = [p.data for p in self.case.answer if not p.special or p.data in written]
        hidden = len(shown) < len(self.case.answer)
        return reference.apply(shown, self.rule.stops) if hidden else self.rule

    @property
    def end_is_stripped(self) -> bool:
        return self.strips_end

    def ran_to_answer(self, reply: Reply) -> bool:
        at_match = len(self.case.layout.lead) + self.rule.generated
        return bool(self.rule.matches) and reply.billed == at_match

    def restored(self, text: str) -> str:
        text = _without_frames_space(self.case, text)
        if not self.strips_start:
            return text
        if not text.strip() and not self.rule.text.strip():
            return self.rule.text
        whole = self.rule.unstopped
        return whole[: len(whole) - len(whole.lstrip())] + text.lstrip()


def _without_frames_space(case: Case, text: str) -> str:
    """A parser may take the whitespace after its last marker for the start of the answer."""
    parts = case.layout
    if parts.frame and not parts.answer and text.isspace():
        return ""
    before = text_of(parts.before_answer)
    return text.removeprefix(before[len(before.rstrip()) :])


def from_script(case: Case, control: Reply) -> KnownText | NotRun:
    choice = control.first
    if len(control.choices) < case.spec.choices:
        return ONE_CHOICE
    if case.spec.thinks and thought_in(choice, case).strip() != case.thinking.strip():
        return lacks("the backend does not set reasoning apart from the answer")
    if case.spec.calls and not arguments_hold(choice, case.argument):
        return lacks("the backend does not read the script as a tool call")
    if case.question.stop_in == "model":
        if choice.text != case.text.partition(MODEL_STOP)[0]:
            return lacks("on this backend the model brings no stop of its own")
        return KnownText(case, case.expectation, control)
    return _from_answer(case, control)


def _from_answer(case: Case, control: Reply) -> KnownText | NotRun:
    """The control has to be the script, but for what a backend may do to any reply."""
    wrote = control.first.text.removesuffix(case.end_token.data.decode())
    wrote = _without_frames_space(case, wrote)
    unstopped = case.control_expectation
    if lacks_marker_start(unstopped.text, wrote):
        return KnownText(case, case.expectation, control)  # a parser kept it: a finding
    for text in (*unstopped.texts, unstopped.text.replace(MARK.data.decode(), "")):
        if wrote in text and wrote.strip() == text.strip():
            # Of a text that came back empty, both ends were stripped.
            vanished = bool(text) and not wrote
            strips_start = vanished or not text.startswith(wrote)
            strips_end = vanished or not text.endswith(wrote)
            opening = len(text) - len(text.lstrip())
            if strips_start and any(match.start < opening for match in case.expectation.matches):
                return NotRun("inconclusive", Why.STRIPPED_START())
            return KnownText(case, case.expectation, control, strips_start, strips_end)
    if case.spec.default_stops and case.text.startswith(wrote):
        return KnownText(case, case.expectation, control)  # they may cut the control too
    if case.limit_binds and case.text.startswith(wrote) and wrote.startswith(unstopped.text):
        return KnownText(case, case.expectation, control)  # it overruns the limit: a finding
    if "limit" in case.question.needs and case.max_tokens:
        fewer = reference.apply([piece.data for piece in case.answer], (), case.max_tokens - 1)
        if wrote in fewer.texts:
            return KnownText(case, fewer, control)
    # A model that lacks a token writes another in its place, which seldom leaves a gap.
    why = Why.CONTROL_LOST_TEXT if is_part_of(wrote, case.text) else Why.OTHER_TOKENS
    return NotRun("inconclusive", why(wrote=excerpt(control)))
