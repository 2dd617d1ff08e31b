"""Suites on disk, and the check that each case agrees with the reference rule."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from stopcheck.base.visible import quoted, yaml_flow
from stopcheck.base.wording import suggestion
from stopcheck.base.yamlfile import Document, ExactText
from stopcheck.spec import upgrade
from stopcheck.spec.case_format import Expect, Outcome, Suite
from stopcheck.spec.cases import Case, text_of
from stopcheck.spec.layout import PLACES_IN_CALL
from stopcheck.spec.questions import QUESTIONS
from stopcheck.spec.script import MARK, MOST_PIECE_BYTES, MOST_PIECES
from stopcheck.spec.terms import UPSTREAM_TROUBLES
from stopcheck.spec.windows import fitted

_STOP_KEYS = ("stop", "default_stops", "alongside")
_NEED_EMITS = (
    "by_rule",
    "variants",
    "observe",
    "thinks",
    "options",
    "alongside",
    "default_stops",
    "after_end",
    "limit_in",
)
_EXACT_TEXT = ExactText(
    keys=(
        *_STOP_KEYS,
        "emits",
        "text",
        "ends_with",
        "thinks",
        "calls",
        "after_end",
        "prompt",
        "suffix",
    ),
    inner_keys=("pick", "bytes", "special"),
    one_or_many=("stop",),
    except_under=("options", "json_schema"),
)


def problem_with(case: Case) -> tuple[str, str] | None:
    """The key that makes the case wrong, and why."""
    spec = case.spec
    if case.conversation.question.role != "user":
        return "messages", "the messages end with the user's, or with tool turns or a prefill"
    if isinstance(told := spec.upstream, str) and told not in UPSTREAM_TROUBLES:
        return "upstream", f"there is no misbehaviour {told}. {suggestion(told, UPSTREAM_TROUBLES)}"
    if not (case.has_own_text or case.picks):
        return _prompted_problem(case)
    if problem := _script_problem(case):
        return problem
    if case.picks:
        return _pick_problem(case)
    return _ending_problem(case) or _observation_problem(case) or _outcome_problem(case)


def _script_problem(case: Case) -> tuple[str, str] | None:
    spec = case.spec
    if len(_fitting(case).script) > MOST_PIECES:
        size = f"a script has at most {MOST_PIECES} tokens, not {len(case.script)}"
        return "emits", f"{size}. Only emits may be longer, if it is written as one text."
    for piece in (*case.layout.pieces, *case.after_end):
        if not 0 < len(piece.data) <= MOST_PIECE_BYTES:
            return "emits", f"a token has 1 to {MOST_PIECE_BYTES} bytes: {piece.data!r}"
        if piece.data in (b"<|im_start|>", b"<|im_end|>", b"<|endoftext|>") or (
            piece.data == MARK.data and not piece.special
        ):
            return "emits", f"the model reserves {piece.data.decode()}. Split it in two tokens."
    is_tight = case.limit_binds and not spec.limit_in
    if (spec.thinks or spec.calls) and (is_tight or case.picks or spec.variants):
        cause = "thinks and calls do not go with a tight max_tokens, a pick or variants"
        return "id", f"{cause}. To put the limit inside them, use limit_in"
    if re.search(r'["\\\x00-\x1f]', case.argument):
        return "calls", "calls goes into a JSON string, so it takes no quote, backslash or newline"
    return None


def _ending_problem(case: Case) -> tuple[str, str] | None:
    spec = case.spec
    if spec.end_token and not spec.after_end:
        return "end_token", "end_token needs after_end, which shows whether the turn ended"
    others = spec.stop or spec.max_tokens or spec.observe or spec.variants
    if spec.after_end and (others or spec.limit_in):
        return "after_end", "after_end stands alone: no stop, limit, variants or observe"
    if spec.after_end and text_of(case.after_end).strip() in text_of(case.layout.pieces):
        return "after_end", "after_end needs a text that the rest of the case does not have"
    if spec.limit_in and others:
        return "limit_in", "limit_in stands alone: no stop, max_tokens, variants or observe"
    part = "calls" if spec.limit_in in PLACES_IN_CALL else "thinks"
    if spec.limit_in not in (None, "opening") and not getattr(spec, part):
        return "limit_in", f"limit_in: {spec.limit_in} needs {part}"
    return None


def _pick_problem(case: Case) -> tuple[str, str] | None:
    spec = case.spec
    stated = spec.expect or spec.by_rule or spec.variants or spec.observe
    if stated or len(case.listed_stops) > 1:
        return "stop", "a pick stands alone: no other stop, expect, variants or observe"
    return None


def _fitting(case: Case) -> Case:
    """The case with a text that is too long for a script made to fit."""
    if len(case.script) <= MOST_PIECES or not isinstance(case.spec.emits, str):
        return case
    tokens = [piece.data.decode() for piece in case.answer]
    room = MOST_PIECES - (len(case.script) - len(tokens))
    return replace(case, spec=fitted(case.spec, tokens, case.stops, room))


def _prompted_problem(case: Case) -> tuple[str, str] | None:
    spec = case.spec
    question = case.conversation.question
    if not (question.text or question.images):
        return "id", "a case needs emits, a prompt or messages, or a stop with a pick"
    for key in _NEED_EMITS:
        if getattr(spec, key):
            return key, f"{key} needs emits. Without it, the reply is judged against its control."
    return ("stop", "backends differ on an empty stop") if "" in case.stops else None


def _observation_problem(case: Case) -> tuple[str, str] | None:
    spec = case.spec
    built_in = [each for each in QUESTIONS.values() if each.is_built_in]
    if spec.observe and not spec.variants and not case.question.is_built_in:
        hint = suggestion(spec.observe, (each.id for each in built_in))
        return "observe", f"this question needs variants. {hint}"
    if case.question.is_built_in and spec.variants:
        return "variants", f"the variants of {spec.observe} are built in. Remove these."
    parts = {"thinks": case.thinking, "calls": case.argument}
    for each in (each for each in built_in if each.stop_in in parts):
        text = parts[each.stop_in or ""]
        if any(stop in text for stop in case.stops if stop) != (each is case.question):
            return "stop", f"observe: {each.id} goes with a stop that occurs there, and only then"
    if "limit" in case.question.needs and (case.listed_stops or not case.limit_binds):
        return "observe", f"{spec.observe} needs a max_tokens that cuts emits short, and no stop"
    if "match" in case.question.needs and not case.expectation.matches:
        return "observe", f"{spec.observe} needs a stop that occurs in emits"
    if "" in case.stops and not spec.variants:
        return "stop", "backends differ on an empty stop, so the case has to name variants"
    return None


def _outcome_problem(case: Case) -> tuple[str, str] | None:
    spec = case.spec
    rule = case.expectation
    finishes = ("tool_call",) if case.ends_in_call else rule.finishes

    def agrees(outcome: Outcome) -> bool:
        return outcome.text in rule.texts and outcome.finish in (None, *finishes)

    def can_hold(expect: Expect) -> bool:
        text_holds = not all(expect.unmet_by(text) for text in rule.texts)
        return text_holds and expect.finish in (None, *finishes)

    ruling = f"the reference rule gives text: {quoted(rule.text)}, finish: {finishes[0]}"
    for key, expect in (("expect", spec.expect), ("by_rule", spec.by_rule)):
        if expect and not can_hold(expect):
            return key, f"{key} is wrong: {ruling}"
    outcomes = spec.variants.values()
    if any(outcome.refused == (outcome.text is not None) for outcome in outcomes):
        return "variants", "each variant has either a text or refused: true"
    if len({outcome.text for outcome in outcomes}) < len(outcomes):
        return "variants", "two variants have the same outcome"
    if outcomes and not any(map(agrees, outcomes)):
        return "variants", f"one variant has to be the sound reply: {ruling}"
    return None


def load_suite(path: Path) -> list[Case]:
    document = Document(path, _EXACT_TEXT)
    cases: dict[str, Case] = {}
    suite = document.validate(Suite, upgrade.suite(document.value))
    for index, spec in enumerate(suite.cases):
        spellings = upgrade.spellings(document.value["cases"][index])
        line = document.line("cases", index)
        case = Case(path.stem, spec, line, path, keys_as_written=spellings)
        if spec.id in cases:
            cause = f"the id {spec.id} is already used on line {cases[spec.id].line}"
            raise document.error(("cases", index, "id"), cause)
        if problem := problem_with(case):
            key, cause = problem
            raise document.error(("cases", index, key), cause)
        cases[spec.id] = _fitting(case)
    return list(cases.values())


def dump_suite(definitions: list[dict[str, Any]]) -> str:
    """Cases as a suite file. JSON's strings are YAML's, and they show every space."""
    lines = ["cases:"]
    for definition in definitions:
        for position, (key, value) in enumerate(definition.items()):
            lines.append(f"  {' ' if position else '-'} {key}: {yaml_flow(value)}")
    return "\n".join(lines) + "\n"
