"""The checks that need no control. They report only what one exchange can prove."""

import re

from stopcheck.evidence.exchange import Trouble
from stopcheck.judge import delivery
from stopcheck.judge.display import got
from stopcheck.judge.text import surviving_stop
from stopcheck.protocols.base import Choice, Reply
from stopcheck.protocols.openai import is_json
from stopcheck.results.cell import Asked, Cell
from stopcheck.spec import questions
from stopcheck.spec.findings import Trait, named
from stopcheck.spec.terms import verdict_for
from stopcheck.tools.logs.traffic import Recorded

# With one of these set, a stop in the text is what the caller asked for.
_KEEPS_STOPS = ("include_stop_str_in_output", "no_stop_trim", "echo", "min_tokens")

Observation = tuple[str, str, str, str]  # question, answer, variant, reason


def judge_recorded(
    cell: Cell, recorded: Recorded, meanings: delivery.Meanings, *, tells_stops_apart: bool
) -> None:
    """With `tells_stops_apart`, reporting a stop that was never sent is a fault."""
    exchange = recorded.exchange
    protocol = recorded.protocol
    stops = recorded.stops
    cell.asked = Asked(list(stops), isinstance(exchange.sent.stop, str), request=exchange.request)
    cell.got = got(exchange)
    reply = exchange.outcome
    if isinstance(reply, Trouble):
        refused = stops and reply.cause == "refused" and re.search(r"\bstop", reply.message, re.I)
        cell.verdict = "unsupported" if refused else "error"
        cell.detail = reply.message
        return

    choices = list(reply.choices.values()) or [reply.first]
    for choice in choices:
        # Where the protocol does not define that field, a host may put anything in it.
        if not protocol.names_stop and choice.named_stop not in stops:
            choice.named_stop = None
    fired = bool(stops) and any(_surely_stopped(choice, meanings) for choice in choices)
    checks_text = not any(recorded.body.get(key) for key in _KEEPS_STOPS)
    # Some services repeat a prefill in the reply, so a stop that both hold proves no fault.
    prefill = _prefill(recorded)
    texts = [choice.text for choice in choices]
    if any(stop in prefill for stop in stops):
        texts = [text.removeprefix(prefill) for text in texts]
        checks_text &= not any(surviving_stop(text, stops) for text in texts)
    findings = delivery.integrity_findings(reply, protocol, stream=exchange.stream)
    for choice, text in zip(choices, texts, strict=True):
        findings += delivery.finish_findings(choice, meanings, ())
        findings += filter(None, [surviving_stop(text, stops)] if checks_text else [])
        if tells_stops_apart and not stops and _surely_stopped(choice, meanings):
            findings.append("wrong-finish")
        elif stops and _surely_stopped(choice, meanings):
            findings += delivery.naming_findings(choice, protocol, stops)
    cell.findings = sorted(set(findings))

    exercised = {
        "match-excluded": (fired and checks_text) or "match-returned" in findings,
        "stop-found": "stop-ignored" in findings,
        "finish-right": bool(named(Trait.OF_FINISH | Trait.OF_LATER_FINISH).intersection(findings)),
        "stream-sound": exchange.stream,
    }
    cell.answers = questions.answers([q for q in exercised if exercised[q]], cell.findings)
    seen = _observations(reply, stops, meanings, fired) if stops else []
    cell.answers |= {question: answer for question, answer, _, _ in seen}
    cell.variant = ", ".join(variant for _, _, variant, _ in seen if variant) or None
    cell.detail = "; ".join(reason for *_, reason in seen if reason)
    if cell.findings or cell.variant or (fired and checks_text):
        cell.verdict = verdict_for(cell.findings, cell.variant)
    elif fired:
        reason = "a stop fired, but the request may have put one into the text"
        cell.verdict = "inconclusive"
        cell.detail = reason
    elif stops:
        cell.verdict = "inconclusive"
        cell.detail = "nothing shows that a stop fired"
    elif not recorded.has_request:
        cell.verdict = "skipped"
        cell.detail = "the log lacks the request, and the reply is well formed"
    else:
        cell.verdict = "skipped"
        cell.detail = "no stop was sent, and the reply is well formed"


def _prefill(recorded: Recorded) -> str:
    messages = recorded.body.get("messages")
    last = messages[-1] if isinstance(messages, list) and messages else None
    if not isinstance(last, dict) or last.get("role") != "assistant":
        return ""
    content = last.get("content")
    parts = content if isinstance(content, list) else [content]
    return "".join(str(part.get("text") if isinstance(part, dict) else part) for part in parts)


def _surely_stopped(choice: Choice, meanings: delivery.Meanings) -> bool:
    return meanings.get(choice.finish or "") == ("stop_sequence",) or bool(choice.named_stop)


def _observations(
    reply: Reply, stops: tuple[str, ...], meanings: delivery.Meanings, fired: bool
) -> list[Observation]:
    choice = reply.first
    seen = list[Observation]()
    ending = meanings.get(choice.finish or "", ())
    thought = choice.reasoning.strip()
    answered = bool(choice.text.strip() or choice.calls)
    if fired:
        seen.append(("stop-told-apart", "yes", "", ""))
    if thought and not answered and "stop_sequence" in ending:
        # Where the reason is ambiguous, only a sentence that breaks off rules out a natural end.
        if fired or thought[-1] not in ".!?":
            how = "" if fired else " (inferred: the reasoning breaks off in mid-sentence)"
            reason = f"a stop fired inside reasoning and left no answer{how}"
            seen.append(("stop-in-reasoning", "fires", "stop-in-reasoning", reason))
    elif answered and any(stop in choice.reasoning for stop in stops):
        reason = "the reasoning that is shown holds a stop, and an answer follows"
        seen.append(("stop-in-reasoning", "exempt", "reasoning-exempt", reason))
    broken = any(arguments and not is_json(arguments) for arguments in choice.calls.values())
    if broken and {"stop_sequence", "tool_call"} & {*ending}:
        reason = "tool arguments break off, and not at the token limit"
        seen.append(("stop-in-tool-call", "cut", "arguments-cut", reason))
    if fired and reply.billed is not None and reply.billed < (reply.produced or 0):
        reason = f"{reply.billed} of {reply.produced} output tokens are billed"
        seen.append(("billed-gap", "yes", "billed-gap", reason))
    return seen
