"""Whether an ordinary model wrote what the case is about, which makes its text an oracle."""

from collections.abc import Sequence

from stopcheck.base.visible import quoted
from stopcheck.evidence.exchange import Sample
from stopcheck.judge.control_text import ControlText, exceeds
from stopcheck.judge.delivery import Meanings
from stopcheck.judge.oracle import END_TOKEN, ONE_CHOICE, arguments_hold, excerpt, lacks
from stopcheck.judge.slips import harmless_slips, moved
from stopcheck.protocols.base import Choice, Reply
from stopcheck.spec import reference
from stopcheck.spec.cases import Case
from stopcheck.spec.picks import words
from stopcheck.spec.reasons import NotRun, Why
from stopcheck.spec.reference import Expectation

# A token has at least a byte, so a text this much shorter than the limit was not cut by it.
_SPARE_TOKENS = 8


def presumed(
    case: Case, stops: tuple[str, ...], reply: Reply, preamble: str, *, stream: bool
) -> ControlText | NotRun:
    """The oracle for a reply without a control, which holds only if the reply bears it out."""
    got = reply.first
    text = (preamble if got.text.startswith(preamble) else "") + case.text
    deltas = words(text)
    if stream:
        arrived = got.deltas if text.startswith(got.text) else []
        deltas = [*arrived, *words(text[len("".join(arrived)) :])]
    return _echoed(case, _rule(deltas, stops, None), Reply({0: Choice(deltas)}))


def from_control(
    case: Case, sample: Sample, control: Reply, meanings: Meanings
) -> ControlText | NotRun:
    choice = control.first
    ending = meanings.get(choice.finish or "")
    if ending == ():
        reason = Why.INTERRUPTED(role="control", finish=quoted(choice.finish or ""))
        return NotRun("inconclusive", reason)
    if len(control.choices) < case.spec.choices:
        return ONE_CHOICE
    if case.spec.thinks and not choice.reasoning.strip():
        return lacks("the model shows no reasoning")

    deltas = _in_words(_as_written(choice, case.conversation.prefill or ""))
    limit = sample.control.sent.limit if sample.control else None
    if case.is_about_limit:
        cut = ending == ("length",) or _goes_on(sample, choice.text)
    else:
        cut = ending == ("length",) and not _had_room(case, control, limit)
    rule = _rule(deltas, sample.stops, len(deltas) if cut else None)
    if case.picks:
        met = bool(sample.stops) and _pick_holds(case, rule)
        oracle = ControlText(case, rule, control, 0, limit if case.is_about_limit else None)
        return oracle if met else _unmet("offers no such stop", control)
    if case.is_about_limit:
        return _at_limit(case, rule, control, limit, cut=cut)
    if not case.has_own_text:
        met = bool(rule.unstopped.strip() and (rule.matches or rule.held or not rule.stops))
        return ControlText(case, rule, control) if met else _unmet("wrote no stop", control)
    if case.spec.calls:
        met = arguments_hold(choice, case.argument) and not (
            rule.matches or case.expectation.matches
        )
        return ControlText(case, rule, control) if met else _unmet("did not call the tool", control)
    if case.question.stop_in == "thinks" and not any(s in choice.reasoning for s in rule.stops):
        return _unmet("did not write the stop while reasoning", control)
    if "natural-end" in case.question.needs and cut:
        return _unmet("did not come to a natural end", control)
    exact = _echoed(case, rule, control)
    return _with_slips(case, rule, control, exact) if isinstance(exact, NotRun) else exact


def _rule(deltas: Sequence[str], stops: tuple[str, ...], limit: int | None) -> Expectation:
    pieces = [delta.encode(errors="replace") for delta in deltas]
    return reference.apply(pieces, stops, limit, exact_tokens=False)


def _unmet(what: str, control: Reply) -> NotRun:
    return NotRun("inconclusive", Why.UNMET(what=what, wrote=excerpt(control)))


def _in_words(deltas: list[str]) -> list[str]:
    """A text in one piece as its words, which tells an early end from text lost at the match."""
    return words(deltas[0]) if len(deltas) == 1 else deltas


def _as_written(choice: Choice, prefill: str) -> list[str]:
    """The deltas without a prefill that is repeated, or an end of turn that is spelled out."""
    left = len(prefill) if choice.text.startswith(prefill) else 0
    deltas = []
    for delta in choice.deltas:
        deltas.append(delta[left:])
        left = max(left - len(delta), 0)
    deltas[-1:] = [delta.removesuffix(END_TOKEN) for delta in deltas[-1:]]
    return list(filter(None, deltas))


def _goes_on(sample: Sample, text: str) -> bool:
    """Whether the model writes more when it has room, whatever the finish reason said."""
    roomy = sample.witnesses[0].reply if sample.witnesses else None
    whole = roomy.first.text if roomy else ""
    return bool(text) and whole.startswith(text) and bool(whole[len(text) :].strip())


def _had_room(case: Case, control: Reply, limit: int | None) -> bool:
    """Whether the text is complete and far from the limit, whatever the finish reason said."""
    text = control.first.text
    spent = max(control.billed or 0, len(text.encode(errors="replace")) + _SPARE_TOKENS)
    complete = bool(case.text) and text.endswith(case.text)
    return complete and not control.thought and limit is not None and spent < limit


def _pick_holds(case: Case, rule: Expectation) -> bool:
    kind = case.picks[0]
    at_limit = rule.finishes == ("length",)
    if kind == "unfinished-tail":
        return bool(rule.held) and not rule.matches and at_limit == case.is_about_limit
    if kind == "other-case":
        return not rule.matches and rule.stops[0].swapcase() in rule.unstopped
    if not (rule.matches and rule.text.strip()):
        return False
    return (kind == "last-delta") != bool(rule.unstopped[rule.matches[0].end :].strip())


def _at_limit(
    case: Case, rule: Expectation, control: Reply, limit: int | None, *, cut: bool
) -> ControlText | NotRun:
    """The tokens are the model's own, so it is enough that the limit meets the stops alike."""
    meant = case.expectation
    text = rule.unstopped
    complete = text.endswith(case.text)
    if exceeds(control, limit):
        return ControlText(case, rule, control, 0, limit)
    if text.strip() and rule.shape == meant.shape:
        if meant.matches and rule.text.endswith(meant.text):
            return ControlText(case, rule, control, len(rule.text) - len(meant.text), limit)
        if complete and meant.unstopped == case.text:
            # Whether end of turn was within the limit is the backend's to count.
            either = _rule(control.first.deltas, rule.stops, len(control.first.deltas) + 1)
            return ControlText(case, either, control, 0, limit)
        if cut and not meant.matches:
            return ControlText(case, rule, control, 0, limit)
    if complete or (cut and text and case.text.startswith(text)):
        return NotRun("skipped", Why.OTHER_SPLIT())
    return _unmet("did not repeat the text", control)


def _echoed(case: Case, rule: Expectation, control: Reply) -> ControlText | NotRun:
    shift = _echo_position(case, rule)
    if shift is None:
        return _unmet("did not repeat the text", control)
    return ControlText(case, rule, control, shift)


def _with_slips(
    case: Case, rule: Expectation, control: Reply, unmet: NotRun
) -> ControlText | NotRun:
    """The control's own text serves, if the stops meet it just as they meet the case's."""
    meant = case.expectation
    slips = harmless_slips(case, rule.unstopped)
    if (
        slips is None
        or rule.shape != meant.shape
        or (not meant.matches and rule.finishes != meant.finishes)
    ):
        return unmet
    if meant.matches:
        theirs = rule.matches[0]
        ours = meant.matches[0]
        nothing_follows = case.text[ours.end :].strip() and not rule.unstopped[theirs.end :].strip()
        if (
            theirs.start != moved(ours.start, slips)
            or (theirs.start and not ours.start)
            or nothing_follows
        ):
            return unmet
    return ControlText(case, rule, control, unmet=unmet, slips=slips)


def _echo_position(case: Case, rule: Expectation) -> int | None:
    """Where the case's text is in the control, if the stops meet it as they do in the case."""
    meant = case.expectation
    if case.features & {"json", "schema"} and meant.matches and rule.matches:
        return rule.matches[0].start - meant.matches[0].start  # JSON may be laid out anew
    # A last token of whitespace is there to be seen coming back, and so is a first.
    end_matters = isinstance(case.spec.emits, list) and not meant.matches
    shift = rule.unstopped.find(case.text if end_matters else case.text.rstrip())
    if (
        shift < 0
        or (shift and case.text[:1].isspace())
        or bool(rule.matches) != bool(meant.matches)
    ):
        return None
    if meant.matches:
        start = meant.matches[0].start
        same_place = rule.matches[0].start == shift + start and (start > 0 or shift == 0)
        return shift if same_place else None
    if meant.held and (not rule.held or rule.finishes == ("length",)):
        return None
    return shift
