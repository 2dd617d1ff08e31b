"""A reply that ends outside its answer: in a marker, in a tool call, or past the end token."""

import json
from itertools import accumulate

from stopcheck.judge.delivery import Meanings
from stopcheck.judge.oracle import arguments_hold
from stopcheck.judge.reading import Reading
from stopcheck.protocols.base import Choice
from stopcheck.spec.cases import Case, text_of
from stopcheck.spec.layout import Pieces
from stopcheck.spec.script import TOOL

_ALL_IS_WELL = {"tool_call", "end_of_turn"}


def read(case: Case, choice: Choice, meanings: Meanings) -> Reading | None:
    """For a model whose frame is known. None if the answer's own rule has to decide."""
    if case.after_end and _ran_on(case, choice):
        return Reading(["end-of-turn-ignored"], follows_rule=False)
    if case.spec.limit_in:
        return _at_limit(case, choice, meanings)
    if case.question.stop_in == "calls":
        return None
    if _leaks_marker(case, choice.text):
        variant = "fires" if case.question.stop_in in ("thinks", "format") else None
        return Reading(["marker-leaked"], variant, follows_rule=False)
    if not (case.question.stop_in and case.is_stopped_in_frame):
        return None
    if case.spec.calls and not arguments_hold(choice, case.argument):
        return Reading(_hidden_cut(choice, meanings), "fires", follows_rule=False)
    # Reasoning that is never closed may come back as content.
    if case.expectation.text.strip() and case.thinking.startswith(choice.text.strip()):
        return Reading([], "fires", ("stop_sequence",), follows_rule=False)
    return None


def stop_in_call(case: Case, choice: Choice, meanings: Meanings) -> Reading:
    if arguments_hold(choice, case.argument):
        return Reading(variant="exempt", finishes=("tool_call",))
    findings = ["kept-generating"] if _passed_stop(case, choice) else _hidden_cut(choice, meanings)
    frame = text_of(case.layout.frame)
    shown = choice.text + (choice.arguments or "")
    if any(stop in shown for stop in case.stops if stop not in frame):
        findings.append("match-returned")
    if choice.calls:
        return Reading(findings, "cut", follows_rule=False)
    if _leaks_marker(case, choice.text):
        return Reading(["marker-leaked"], "dropped", follows_rule=False)
    return Reading(findings, "as-text" if choice.text.strip() else "dropped", follows_rule=False)


def _passed_stop(case: Case, choice: Choice) -> bool:
    """Whether the arguments lack the match, and have all that follows it."""
    parts = (case.argument.partition(stop) for stop in case.stops if stop)
    return any(after and arguments_hold(choice, before + after) for before, _, after in parts)


def _ran_on(case: Case, choice: Choice) -> bool:
    shown = choice.reasoning + choice.text + "".join(choice.calls.values())
    before = text_of(case.layout.pieces)
    words = (word for word in text_of(case.after_end).split() if word not in before)
    return any(word in shown for word in words)


def _at_limit(case: Case, choice: Choice, meanings: Meanings) -> Reading:
    reading = Reading(finishes=("length",), follows_rule=False)
    if case.cuts_call and arguments_hold(choice, case.argument):
        reading.finishes += ("tool_call",)  # only the markers that close it are missing
    elif case.cuts_call and (hidden := _hidden_cut(choice, meanings)):
        return Reading(hidden, follows_rule=False)
    elif _leaks_marker(case, choice.text):
        reading.findings.append("marker-leaked")
    elif not case.cuts_call and case.text.strip() and case.text.strip() in choice.text:
        return Reading(["limit-exceeded"], follows_rule=False)
    return reading


def _hidden_cut(choice: Choice, meanings: Meanings) -> list[str]:
    """Of a call whose arguments are not the model's."""
    try:
        is_object = isinstance(json.loads(choice.arguments or "null"), dict)
    except (ValueError, RecursionError):
        return []
    looks_finished = _ALL_IS_WELL.intersection(meanings.get(choice.finish or "", ()))
    return ["cut-call-looks-whole"] if is_object and looks_finished else []


def _leaks_marker(case: Case, text: str) -> bool:
    """Whether the text has a stretch of the frame. A cut call that comes back as text does not."""
    parts = case.layout
    if not parts.frame or (case.cuts_call and TOOL["name"] in text):
        return False
    if case.text.strip().startswith(text.strip()):  # an answer may end in a marker's letters
        return False
    rest = _squeezed(_without_start_of(parts.answer, _without_start_of(parts.thought, text)))
    # Many engines print no special token.
    ordinary = tuple(piece for piece in parts.frame if not piece.special)
    is_telling = len(rest) > 1 or (rest and not rest.isalnum())
    return bool(is_telling) and any(
        rest in _squeezed(text_of(it)) for it in (parts.frame, ordinary)
    )


def _without_start_of(own: Pieces, text: str) -> str:
    """The text, less as many of these tokens as it has in a row."""
    starts = accumulate(text_of((piece,)) for piece in own)
    longest = max((it.strip() for it in starts if it.strip() in text), key=len, default="")
    return "".join(text.rsplit(longest, 1)) if longest else text


def _squeezed(text: str) -> str:
    return "".join(text.split())
