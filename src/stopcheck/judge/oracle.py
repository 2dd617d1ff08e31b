"""What the model would have written, or why the control does not show it."""

import json
from dataclasses import dataclass

from stopcheck.base.visible import quoted, shortened
from stopcheck.evidence.exchange import NotRun
from stopcheck.protocols.base import Choice, Reply
from stopcheck.spec import reference
from stopcheck.spec.cases import Case
from stopcheck.spec.reference import Expectation
from stopcheck.spec.script import END_OF_TURN, MARK, MODEL_STOP
from stopcheck.spec.terms import Finish

END_TOKEN = END_OF_TURN.data.decode()


@dataclass(frozen=True, slots=True)
class Oracle:
    rule: Expectation
    control: Reply
    scripted: bool
    shift: int = 0  # where the case's text begins in what the model wrote
    # The control shows that the backend does these without any stop, so no stop is to blame.
    strips_start: bool = False
    strips_end: bool = False


def arguments_hold(choice: Choice, text: str) -> bool:
    try:
        return bool(json.loads(choice.arguments or "null") == {"text": text})
    except (ValueError, RecursionError):
        return False


def _wrote(control: Reply) -> str:
    return f"without stops it wrote {quoted(shortened(control.first.text, 80))}"


def from_script(case: Case, control: Reply) -> Oracle | NotRun:
    choice = control.first
    if len(control.choices) < case.spec.choices:
        return NotRun("unsupported", "the backend returns one choice, however many are asked for")
    if case.spec.thinks and choice.reasoning.strip() != case.thinking.strip():
        return NotRun("unsupported", "the backend does not set reasoning apart from the answer")
    if case.spec.calls and not arguments_hold(choice, case.argument):
        return NotRun("unsupported", "the backend does not read the script as a tool call")
    if case.spec.observe == "model-stops":
        if choice.text != case.text.partition(MODEL_STOP)[0]:
            return NotRun("unsupported", "on this backend the model brings no stop of its own")
        return Oracle(case.expectation, control, True)

    wrote = choice.text.removesuffix(END_TOKEN)
    unstopped = reference.apply([piece.data for piece in case.answer], (), case.spec.max_tokens)
    mark = MARK.data.decode()
    for text in (*unstopped.texts, unstopped.text.replace(mark, "")):
        if wrote in text and wrote.strip() == text.strip():
            strips_start, strips_end = not text.startswith(wrote), not text.endswith(wrote)
            if not wrote:
                strips_start = strips_end = bool(text)
            return Oracle(case.expectation, control, True, 0, strips_start, strips_end)
    if case.limit_binds and case.text.startswith(wrote) and wrote.startswith(unstopped.text):
        return Oracle(case.expectation, control, True)  # it overruns the limit: judged below
    return NotRun(
        "inconclusive",
        f"the backend does not follow the script: {_wrote(control)}. If it serves a model built "
        "for other suites, rebuild the model with `stopcheck model`.",
    )


def from_control(
    case: Case, stops: tuple[str, ...], control: Reply, ending: tuple[Finish, ...] | None
) -> Oracle | NotRun:
    """`ending` is what the control's finish reason can mean, if that is known."""
    choice = control.first
    if ending == ():
        return NotRun("inconclusive", f"the control was interrupted: {quoted(choice.finish or '')}")
    if len(control.choices) < case.spec.choices:
        return NotRun("unsupported", "the backend returns one choice, however many are asked for")
    if case.spec.thinks and not choice.reasoning.strip():
        return NotRun("unsupported", "the model shows no reasoning")
    pieces = [delta.encode(errors="replace") for delta in choice.deltas]
    limit = len(pieces) if ending == ("length",) else None
    rule = reference.apply(pieces, stops, limit, exact_tokens=False)
    if case.picks:
        met = bool(stops) and _pick_holds(case, rule)
        return Oracle(rule, control, False) if met else _unmet("offers no such stop", control)
    if case.spec.calls:
        met = arguments_hold(choice, case.argument) and not rule.matches
        return Oracle(rule, control, False) if met else _unmet("did not call the tool", control)
    if case.spec.observe == "stop-in-reasoning" and not any(s in choice.reasoning for s in stops):
        return _unmet("did not write the stop while reasoning", control)
    if case.spec.observe == "stop-told-apart" and limit is not None:
        return _unmet("did not come to a natural end", control)
    shift = _echo_position(case, rule)
    if shift is None:
        return _unmet("did not repeat the text", control)
    return Oracle(rule, control, False, shift)


def _unmet(what: str, control: Reply) -> NotRun:
    return NotRun("inconclusive", f"the model {what}: {_wrote(control)}")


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
