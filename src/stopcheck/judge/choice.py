"""Reading one choice of a reply: which variant it is, and what is wrong with its content."""

from dataclasses import dataclass, field

from stopcheck.judge.oracle import END_TOKEN, Oracle, arguments_hold
from stopcheck.judge.text import diagnose, trimmed_from
from stopcheck.protocols.base import Choice
from stopcheck.spec import reference
from stopcheck.spec.cases import Case
from stopcheck.spec.script import THINK_CLOSE, THINK_OPEN
from stopcheck.spec.terms import Finish

WHITESPACE = " \t\r\n"
# Despite these, it is plain where the backend stopped, so other things can still be judged.
STOPPED_IN_PLACE = frozenset({"match-returned", "prefix-leaked", "end-token-returned"})
# With this one too, the text up to the match is still there to see.
CUT_IN_PLACE = STOPPED_IN_PLACE | {"kept-generating"}
# After these, generation really did end another way, so its finish reason is no second fault.
_ENDED_ELSEWHERE = frozenset(
    {"stop-ignored", "kept-generating", "stopped-early", "text-altered", "option-ignored"}
)


@dataclass
class Reading:
    findings: list[str] = field(default_factory=list)
    variant: str | None = None
    finishes: tuple[Finish, ...] = ()  # empty when any known reason will do
    follows_rule: bool = True  # False for a variant that departs from the reference rule


def read(case: Case, oracle: Oracle, choice: Choice, trims: str) -> Reading:
    match case.spec.observe:
        case "stop-in-tool-call":
            return _stop_in_tool_call(case, choice)
        case "stop-in-reasoning" if _cut_while_reasoning(case, oracle, choice):
            return _stop_in_reasoning(case, oracle, choice)
        case "model-stops" if choice.text == oracle.control.first.text:
            return Reading(variant="kept", finishes=("stop_sequence", "end_of_turn"))

    rule, got = oracle.rule, _with_start_restored(oracle, choice.text)
    leaked_end = ["end-token-returned"] if got.endswith(END_TOKEN) else []
    got = got.removesuffix(END_TOKEN)
    # Parsers for reasoning swallow a reply of nothing but whitespace, with or without a stop.
    blank = not rule.text.strip()
    trims = WHITESPACE if oracle.strips_end or blank else trims if rule.matches else ""
    reading = _named_variant(case, oracle, got, trims) or _by_rule(case, oracle, got, trims)
    reading.findings += leaked_end
    if oracle.scripted and case.spec.thinks and choice.reasoning.strip() != case.thinking.strip():
        reading.findings.append("reasoning-altered")
    if case.spec.calls and not rule.matches:
        reading.finishes = ("tool_call",)
        if not arguments_hold(choice, case.argument):
            reading.findings.append("tool-call-altered")
            reading.finishes = ()
    return reading


def _with_start_restored(oracle: Oracle, got: str) -> str:
    if not oracle.strips_start:
        return got
    if not got.strip() and not oracle.rule.text.strip():
        return oracle.rule.text
    whole = oracle.rule.unstopped
    return whole[: len(whole) - len(whole.lstrip())] + got.lstrip()


def _variant_texts(case: Case, oracle: Oracle) -> dict[str, str]:
    """Each variant's text, moved to where the model really wrote the case's text."""
    whole, texts = oracle.rule.unstopped, {}
    for name, outcome in case.spec.variants.items():
        if outcome.text is None:
            continue
        if oracle.scripted or not outcome.text or not case.text.startswith(outcome.text):
            texts[name] = outcome.text
        else:
            cut = None if outcome.text == case.text else oracle.shift + len(outcome.text)
            texts[name] = whole[:cut]
    return texts


def _named_variant(case: Case, oracle: Oracle, got: str, trims: str) -> Reading | None:
    texts = _variant_texts(case, oracle)
    about_whitespace = len({text.rstrip() for text in texts.values()}) < len(texts)
    for name, text in texts.items():
        if trimmed_from(text, got, "" if about_whitespace else trims):
            finish, follows_rule = case.spec.variants[name].finish, text in oracle.rule.texts
            by_rule = oracle.rule.finishes if follows_rule else ()
            # An ordinary model may run into the limit where the script ends its turn.
            at_limit = text == oracle.rule.unstopped and not oracle.scripted
            return Reading(
                [], name, (finish,) if finish and not at_limit else by_rule, follows_rule
            )
    return None


def _by_rule(case: Case, oracle: Oracle, got: str, trims: str) -> Reading:
    rule = oracle.rule
    findings = diagnose(rule, got, exact_tokens=oracle.scripted, trims=trims)
    if findings and oracle.scripted:
        if len(got) > len(rule.unstopped) and case.text.startswith(got) and not rule.matches:
            findings = ["limit-exceeded"]
        elif case.options and got in _without_options(case).texts:
            findings = ["option-ignored"]
    reading = Reading(findings, None, () if _ENDED_ELSEWHERE & {*findings} else rule.finishes)
    if "limit-exceeded" in findings and got == case.text:
        reading.finishes = ()
    if CUT_IN_PLACE.issuperset(findings):
        sound = [name for name, text in _variant_texts(case, oracle).items() if text in rule.texts]
        if case.spec.variants and not findings and not any(map(got.__eq__, rule.texts)):
            reading.findings.append("text-lost")  # trimmed in a way that no variant allows
        elif len(sound) == 1:
            reading.variant = sound[0]
        built_in = {"stop-in-reasoning": "exempt", "model-stops": "dropped"}
        reading.variant = built_in.get(case.spec.observe or "", reading.variant)
    return reading


def _without_options(case: Case) -> reference.Expectation:
    return reference.apply([piece.data for piece in case.answer], case.stops, case.spec.max_tokens)


def _cut_while_reasoning(case: Case, oracle: Oracle, choice: Choice) -> bool:
    if oracle.scripted:
        return choice.reasoning.strip() != case.thinking.strip()
    return not choice.text.strip()


def _stop_in_reasoning(case: Case, oracle: Oracle, choice: Choice) -> Reading:
    findings = []
    if oracle.scripted:
        thought = case.script[1 : case.script.index(THINK_CLOSE)]
        rule = reference.apply([piece.data for piece in thought], case.stops)
        # Reasoning that is never closed may come back as content.
        got = (choice.reasoning + choice.text).removeprefix(THINK_OPEN.data.decode())
        findings = diagnose(rule, got, exact_tokens=True, trims=WHITESPACE)
        if not STOPPED_IN_PLACE.issuperset(findings):
            went_on = choice.text.strip() and choice.reasoning.strip()
            return Reading(["kept-generating" if went_on else "reasoning-altered"])
    return Reading(findings, "fires", ("stop_sequence",))


def _stop_in_tool_call(case: Case, choice: Choice) -> Reading:
    if arguments_hold(choice, case.argument):
        return Reading(variant="exempt", finishes=("tool_call",))
    shown = choice.text + (choice.arguments or "")
    findings = ["match-returned"] if any(stop in shown for stop in case.stops) else []
    if choice.calls:
        return Reading(findings, "cut", follows_rule=False)
    return Reading(findings, "as-text" if choice.text.strip() else "dropped", follows_rule=False)
