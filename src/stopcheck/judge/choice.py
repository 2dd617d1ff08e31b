"""Reading one choice of a reply: which variant it is, and what is wrong with its content."""

from stopcheck.judge import framing
from stopcheck.judge.delivery import Meanings
from stopcheck.judge.oracle import Oracle, arguments_hold, thought_in
from stopcheck.judge.reading import WHITESPACE, Reading
from stopcheck.judge.text import diagnose, lacks_marker_start, trimmed_from
from stopcheck.protocols.base import Choice, Reply
from stopcheck.spec import reference
from stopcheck.spec.cases import Case
from stopcheck.spec.findings import Effect, effects
from stopcheck.spec.script import TOOL

# The variant of a reply that follows the rule, though a stop lies outside its answer.
_WHEN_ANSWER_DECIDES = {"thinks": "exempt", "model": "dropped", "format": "exempt"}


def read(oracle: Oracle, reply: Reply, choice: Choice, trims: str, meanings: Meanings) -> Reading:
    """`trims` is the whitespace that this backend always drops before a match."""
    case = oracle.case
    if oracle.knows_frame and (reading := framing.read(case, choice, meanings)):
        return reading
    match case.question.stop_in:
        case "calls":
            return framing.stop_in_call(case, choice, meanings)
        case "thinks" if _cut_at_mention(oracle, reply, choice):
            return Reading(["cut-at-reasoning-mention"])
        case "thinks" if _cut_while_reasoning(oracle, choice):
            return _stop_in_reasoning(oracle, choice)
        case "model" if choice.text == oracle.control.first.text:
            return Reading(variant="kept", finishes=("stop_sequence", "end_of_turn"))

    if not oracle.reasoning and ends_in_returned_match(choice, oracle.rule.stops):
        return Reading(["match-returned"], finishes=("stop_sequence",))
    reading = _answer(oracle, choice.text, trims)
    if oracle.reasoning and _cut_while_reasoning(oracle, choice):
        reading.findings.append("reasoning-altered")
    if case.question.stop_in == "format" and "end_of_turn" in reading.finishes:
        reading.finishes += ("stop_sequence",)  # it may have fired in a marker after the answer
    if case.ends_in_call:
        if arguments_hold(choice, case.argument):
            reading.finishes = ("tool_call",)
        else:
            reading.finishes = ()
            if TOOL["name"] in choice.text:  # the call has come back as text, which is one fault
                reading.findings.clear()
            reading.findings.append("tool-call-altered")
    return reading


def _answer(oracle: Oracle, text: str, trims: str) -> Reading:
    rule = oracle.rule
    restored = oracle.restored(text)
    got = restored.removesuffix(oracle.case.end_token.data.decode())
    # Parsers for reasoning swallow a reply of nothing but whitespace, with or without a stop.
    if oracle.end_is_stripped or not rule.text.strip():
        trims = WHITESPACE
    elif not rule.matches:
        trims = ""
    reading = _named_variant(oracle, got, trims) or _by_rule(oracle, got, trims)
    if got != restored:
        reading.findings.append("end-token-returned")
    return reading


def _variant_texts(oracle: Oracle) -> dict[str, str]:
    return {name: each.text for name, each in oracle.variants.items() if each.text is not None}


def _named_variant(oracle: Oracle, got: str, trims: str) -> Reading | None:
    texts = _variant_texts(oracle)
    about_whitespace = len({text.rstrip() for text in texts.values()}) < len(texts)
    for name, text in texts.items():
        if trimmed_from(text, got, "" if about_whitespace else trims):
            finish = oracle.variants[name].finish
            follows_rule = text in oracle.rule.texts
            by_rule = oracle.rule.finishes if follows_rule else ()
            return Reading([], name, (finish,) if finish else by_rule, follows_rule)
    return None


def _by_rule(oracle: Oracle, got: str, trims: str) -> Reading:
    case = oracle.case
    rule = oracle.rule
    findings = diagnose(rule, got, trims)
    if findings == ["text-altered"] and (as_shown := diagnose(oracle.rule_as_shown, got, trims)):
        rule = oracle.rule_as_shown
        findings = as_shown
    if findings and lacks_marker_start(rule.text, got):
        findings = ["held-text-lost"]
    if findings and _overruns_limit(oracle, got):
        return Reading(["limit-exceeded"], None, () if got == oracle.unlimited else rule.finishes)
    if findings and case.options and got in _without_options(case).texts:
        findings = ["option-ignored"]
    # Where generation really did end another way, its finish reason is no second fault.
    ended_otherwise = effects(findings) & {Effect.ENDED_ELSEWHERE, Effect.RAN_ON}
    reading = Reading(findings, None, () if ended_otherwise else rule.finishes)
    if reading.cut_in_place:
        sound = [name for name, text in _variant_texts(oracle).items() if text in rule.texts]
        if case.spec.variants and not findings and got not in rule.texts:
            reading.findings.append("text-lost")  # trimmed in a way that no variant allows
        elif len(sound) == 1:
            reading.variant = sound[0]
        if not case.is_stopped_after_all:  # the reply is then the same whether it fired or not
            stop_in = case.question.stop_in or ""
            reading.variant = _WHEN_ANSWER_DECIDES.get(stop_in, reading.variant)
    return reading


def _overruns_limit(oracle: Oracle, got: str) -> bool:
    longer = len(got) > len(oracle.rule.unstopped) and not oracle.rule.matches
    return longer and (oracle.unlimited or "").startswith(got)


def _without_options(case: Case) -> reference.Expectation:
    return reference.apply([piece.data for piece in case.answer], case.stops, case.max_tokens)


def _cut_while_reasoning(oracle: Oracle, choice: Choice) -> bool:
    if oracle.reasoning:
        return thought_in(choice, oracle.case).strip() != oracle.reasoning.unstopped.strip()
    return not choice.text.strip()


def ends_in_returned_match(choice: Choice, stops: tuple[str, ...]) -> bool:
    """Whether generation ended while reasoning, and the reasoning has the stop as its end."""
    silent = not (choice.text.strip() or choice.calls)
    return silent and any(choice.reasoning.endswith(stop) for stop in stops if stop.strip())


def _cut_at_mention(oracle: Oracle, reply: Reply, choice: Choice) -> bool:
    """The reasoning ends where it names the stop, though the model went on to its answer."""
    thought = oracle.control.first.reasoning
    mention = min((m.start for m in reference.occurrences(thought, oracle.rule.stops)), default=0)
    if not mention or choice.reasoning.strip() != thought[:mention].strip():
        return False
    if choice.text.strip():
        return choice.text.strip() == oracle.rule.text.strip()
    return oracle.ran_to_answer(reply)


def _stop_in_reasoning(oracle: Oracle, choice: Choice) -> Reading:
    reading = Reading([], "fires", ("stop_sequence",))
    if oracle.reasoning:
        # Reasoning that is never closed may come back as content.
        got = (thought_in(choice, oracle.case) + choice.text).lstrip("\n")
        reading.findings = diagnose(oracle.reasoning, got, WHITESPACE)
    elif ends_in_returned_match(choice, oracle.rule.stops):
        reading.findings = ["match-returned"]
    if reading.stopped_in_place:
        return reading
    went_on = choice.text.strip() and choice.reasoning.strip()
    return Reading(["kept-generating" if went_on else "reasoning-altered"])
