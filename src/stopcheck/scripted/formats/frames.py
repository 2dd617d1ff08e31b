"""What a model writes around its reasoning, its answer and a call, read from its template.

A finished turn is rendered, and the prompt that asks for that turn is taken away from it.
"""

import json
import re
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from stopcheck.errors import FileError
from stopcheck.scripted.formats import sandbox
from stopcheck.scripted.formats.format import Format
from stopcheck.spec.script import TOOL

_QUESTION = "Qzq0"
_THOUGHT = "Qzq1"
_ANSWER = "Qzq2"
_ARGUMENT = "Qzq3"
_CALL_ID = "call00001"  # some templates insist on nine characters
# The words of a frame that come from the tool, and not from the format.
OF_THE_CALLER = re.compile(rf"\b(?:{TOOL['name']}|text|{_CALL_ID})\b")
# How a template shows that it has taken a list or a mapping for text.
_GARBLED = re.compile(r"\{'(type|text)'|\[?\{\"type\": \"thinking|\\\"text\\\"")


class Shape(NamedTuple):
    """Which parts a turn has."""

    thinks: bool
    answers: bool
    calls: bool


PLAIN = Shape(False, True, False)
_REASONED = Shape(True, True, False)
_REASONED_CALL = Shape(True, False, True)
_SHAPES = [
    Shape(thinks, answers, calls)
    for thinks, answers, calls in product((False, True), repeat=3)
    if answers or calls
]


class Frame(NamedTuple):
    before_thought: str
    before_answer: str
    before_argument: str
    closing: str
    end: str  # the token that ends such a turn, whether or not the model's files list it


class Frames(NamedTuple):
    by_shape: dict[Shape, Frame]  # those that the template can tell
    suffix: str  # what stands between the user's words and the first token of the reply


def read_frames(format: Format) -> Frames:
    frames: dict[Shape, Frame] = {}
    suffix = ""
    for tools in (True, False):
        turns = [(it, turn) for it in _SHAPES if it.calls == tools for turn in _turns(it)]
        contexts = [_context(format, turn, tools) for turn in (None, *(t for _, t in turns))]
        prompt, *renderings = sandbox.render(format.template(tools=tools), contexts)
        if not tools and (problem := _problem_of(prompt)):
            raise FileError(format.source, None, f"has a chat template that {problem}")
        suffix = _after_question(prompt.text)
        for (shape, _), rendering in zip(turns, renderings, strict=True):
            written = _beyond(format, suffix, _after_question(rendering.text))
            if shape not in frames and (frame := _frame(format, shape, written)):
                frames[shape] = frame
    if PLAIN not in frames:
        cause = "has a chat template that does not render the assistant's answer"
        raise FileError(format.source, None, cause)
    return Frames(frames | _inferred(format, frames, suffix), suffix)


def _problem_of(prompt: sandbox.Rendering) -> str | None:
    if prompt.problem:
        return f"does not render: {prompt.problem}"
    return None if _QUESTION in prompt.text else "leaves the user's message out"


def _turns(shape: Shape) -> Iterator[dict[str, Any]]:
    """The assistant's message, in each of the forms that templates take."""
    answer = _ANSWER if shape.answers else ""
    contents: list[dict[str, Any]] = [{"content": answer}]
    if shape.thinks:
        keys = dict.fromkeys(("reasoning_content", "thinking", "reasoning", "tool_plan"), _THOUGHT)
        parts = [{"type": "thinking", "thinking": _THOUGHT}, {"type": "text", "text": answer}]
        contents = [{"content": answer, **keys}, {"content": parts}]
    calls: list[dict[str, Any]] = [{}]
    if shape.calls:
        arguments = {"text": _ARGUMENT}
        calls = [{"tool_calls": [_call(each)]} for each in (arguments, json.dumps(arguments))]
    for content, call in product(contents, calls):
        yield {"role": "assistant", **content, **call}


def _call(arguments: object) -> dict[str, Any]:
    function = {"name": TOOL["name"], "arguments": arguments}
    return {"id": _CALL_ID, "type": "function", "function": function}


def _context(format: Format, turn: dict[str, Any] | None, tools: bool) -> dict[str, Any]:
    context = {
        "messages": [{"role": "user", "content": _QUESTION}, *filter(None, [turn])],
        "add_generation_prompt": turn is None,
        "enable_thinking": True,
        "bos_token": format.start or "",
        "eos_token": format.ends.listed[0],
    }
    return context | {"tools": [{"type": "function", "function": TOOL}] if tools else None}


def _after_question(text: str) -> str:
    return text.rpartition(_QUESTION)[2]


def _beyond(format: Format, prompt: str, whole: str) -> str:
    """What is left of `whole` after the start that it shares with `prompt`. No marker is cut."""
    shared = 0
    for part in format.split(prompt):
        units = [part] if part in format.marker_named else list(part)
        for unit in units:
            if not whole.startswith(unit, shared):
                return whole[shared:]
            shared += len(unit)
    return whole[shared:]


def _frame(format: Format, shape: Shape, written: str) -> Frame | None:
    """None unless each part of the shape is there once, in its place."""
    if _GARBLED.search(written):
        return None
    befores = []
    rest = written
    for is_there, text in zip(shape, (_THOUGHT, _ANSWER, _ARGUMENT), strict=True):
        before = ""
        if is_there:
            if written.count(text) != 1 or text not in rest:
                return None
            before, _, rest = rest.partition(text)
        befores.append(before)
    return Frame(befores[0], befores[1], befores[2], *_closing_and_end(format, rest))


def _closing_and_end(format: Format, tail: str) -> tuple[str, str]:
    parts = format.split(tail)
    listed = [at for at, part in enumerate(parts) if part in format.ends.listed]
    markers = ((at, format.marker_named.get(part)) for at, part in enumerate(parts))
    special = [at for at, marker in markers if marker and marker.kind == "control"]
    # If the files list none of these, the model still writes the one that it was trained on.
    if ends := listed[:1] or special[-1:]:
        return "".join(parts[: ends[0]]), parts[ends[0]]
    return tail.rstrip(), format.ends.listed[0]


def _inferred(format: Format, frames: dict[Shape, Frame], suffix: str) -> dict[Shape, Frame]:
    """What the model has to write, though the template drops it from a finished turn."""
    plain = frames[PLAIN]
    if reasoned := frames.get(_REASONED):
        return {} if reasoned.before_thought.strip() else _with_empty_reasoning(frames)
    if closer := _closer_of_open_reasoning(format, suffix):
        opened = {shape: _after(closer, frame, shape) for shape, frame in frames.items()}
        return opened | {shape._replace(thinks=True): frame for shape, frame in opened.items()}
    if call := frames.get(_REASONED_CALL):
        parts = format.split(call.before_argument)
        at = next((at for at, part in enumerate(parts) if part in format.marker_named), None)
        if at is not None:
            before_answer = "".join(parts[: at + 1]) + plain.before_answer
            return {_REASONED: Frame(call.before_thought, before_answer, "", *plain[-2:])}
    return {}


def _with_empty_reasoning(frames: dict[Shape, Frame]) -> dict[Shape, Frame]:
    """The prompt has opened the reasoning, so even a turn with no thought has to close it."""
    reasoned = ((shape, frame) for shape, frame in frames.items() if shape.thinks)
    return {shape._replace(thinks=False): frame for shape, frame in reasoned}


def _closer_of_open_reasoning(format: Format, suffix: str) -> str | None:
    """Where the prompt ends in an opening tag, the model has to write the closing one."""
    opened = re.search(r"<(\w+)>\s*\Z", suffix)
    closer = f"</{opened[1]}>" if opened else None
    return closer if closer in format.marker_named else None


def _after(closer: str, frame: Frame, shape: Shape) -> Frame:
    """The frame of a turn that begins by closing its reasoning."""
    if closer in frame.before_answer + frame.before_argument:
        return frame
    if shape.answers:
        return frame._replace(before_answer=closer + frame.before_answer)
    return frame._replace(before_argument=closer + frame.before_argument)
