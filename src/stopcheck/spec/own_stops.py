"""Cases made from a user's own stop list."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from stopcheck.base.visible import quoted
from stopcheck.errors import StopcheckError
from stopcheck.spec.case_format import Spec
from stopcheck.spec.cases import Case
from stopcheck.spec.reference import occurrences, unfinished_tail
from stopcheck.spec.script import MOST_PIECE_BYTES
from stopcheck.spec.suite_file import problem_with

MOST_STOP_CHARACTERS = 200
_OPENINGS = ("Hello", "Okay", "42", "Zz", "é")
_TAIL = [" and", " then", " more", " text"]


class StopCase(NamedTuple):
    stop: str
    situation: str
    case: Case


def read_stop(argument: str) -> str:
    """Escapes as in JSON. A bare double quote stands for itself."""
    escaped = re.sub(r'(\\.)|"', lambda match: match[1] or '\\"', argument, flags=re.S)
    try:
        stop: str = json.loads(f'"{escaped}"', strict=False)
        stop.encode()
    except ValueError:
        raise StopcheckError(
            f"--stop {argument} has an escape that JSON does not allow. The escapes are "
            r"\n \r \t \b \f \uXXXX, and \\ for a backslash."
        ) from None
    return stop


def _tokens(text: str) -> list[str]:
    """As one token, or as few as the model allows."""
    tokens = [""]
    for character in text:
        # The model reserves some whole markers such as <|im_end|>, so each goes in two.
        full = len((tokens[-1] + character).encode()) > MOST_PIECE_BYTES
        if full or re.fullmatch(r"<\|\w+\|>", tokens[-1] + character):
            tokens.append("")
        tokens[-1] += character
    return [token for token in tokens if token]


def _situations(
    stop: str, stops: Sequence[str], opening: str
) -> Iterator[tuple[str, str, dict[str, Any]]]:
    def around(*parts: str, **more: Any) -> dict[str, Any]:
        return {"emits": [opening, *(t for part in parts for t in _tokens(part)), *_TAIL], **more}

    yield "whole", "in one piece", around(stop, echo=True)
    for at in range(1, len(stop)):
        # To a model that picks its own tokens, every split is the same text.
        yield f"split-{at}", "split across tokens", around(stop[:at], stop[at:], echo=False)
    yield "inside", "inside a longer token", around(f"x{stop}y", echo=True)
    yield "after-space", "after a space", around(" ", stop, echo=True)
    yield "after-newline", "after a newline", around("\n", stop, echo=True)
    if unfinished := _tokens(stop[:-1]):
        at_limit = around(stop[:-1], stop[-1], max_tokens=1 + len(unfinished))
        yield "unfinished-at-limit", "unfinished at the limit", at_limit
        yield "unfinished-at-end", "unfinished at end of turn", {"emits": [opening, *unfinished]}
    for number, other in enumerate(stops, 1):
        if other != stop:
            yield (
                f"before-{number}",
                f"just before {quoted(other)}",
                around(stop + other, echo=True),
            )


def stop_cases(stops: Sequence[str]) -> list[StopCase]:
    stops = list(dict.fromkeys(stops))
    if not all(0 < len(stop) <= MOST_STOP_CHARACTERS for stop in stops):
        raise StopcheckError(f"A stop to try has 1 to {MOST_STOP_CHARACTERS} characters.")
    apart = (
        t for t in _OPENINGS if not any(occurrences(t, stops)) and not unfinished_tail(t, stops)
    )
    opening = next(apart, _OPENINGS[0])
    made = []
    for number, stop in enumerate(stops, 1):
        for name, situation, fields in _situations(stop, stops, opening):
            about = f"{quoted(stop)} {situation}."
            fields = {"id": f"stop-{number}-{name}", "about": about, "stop": stops, **fields}
            rule = Case("try", Spec.model_validate(fields)).expectation
            if name.startswith("after-") and rule.text != rule.text.rstrip():
                outcomes = {"kept": rule.text, "dropped": rule.text.rstrip()}
                fields["observe"] = f"{name.removeprefix('after-')}-before-match"
                fields["variants"] = {
                    variant: {"text": text, "finish": "stop_sequence"}
                    for variant, text in outcomes.items()
                }
            else:
                fields["expect"] = {"text": rule.text, "finish": rule.finishes[0]}
            case = Case("try", Spec.model_validate(fields))
            if problem := problem_with(case):
                raise StopcheckError(f"{about} {problem[1]}")
            made.append(StopCase(stop, situation, case))
    return made
