"""Cases made from a user's own stop list."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from stopcheck.base.visible import quoted
from stopcheck.errors import StopcheckError
from stopcheck.spec.case_format import Spec
from stopcheck.spec.cases import Case
from stopcheck.spec.reference import occurrences, unfinished_tail
from stopcheck.spec.suite_file import problem_with
from stopcheck.spec.windows import longest_tokens

MOST_STOP_CHARACTERS = 200
_OPENINGS = ("Hello", "Okay", "42", "Zz", "é")
_LEAD = [" here", " is", " what", " was", " said"]
TAIL = [" and", " then", " more", " text"]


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


def _situations(
    stop: str, stops: Sequence[str], opening: str
) -> Iterator[tuple[str, str, dict[str, Any]]]:
    def around(*parts: str, **more: Any) -> dict[str, Any]:
        tokens = [token for part in parts for token in longest_tokens(part)]
        return {"emits": [opening, *tokens, *TAIL], **more}

    yield "whole", "in one piece", around(stop, echo=True)
    for at in range(1, len(stop)):
        # To a model that picks its own tokens, every split is the same text.
        yield f"split-{at}", "split across tokens", around(stop[:at], stop[at:], echo=False)
    yield "inside", "inside a longer token", around(f"x{stop}y", echo=True)
    yield "after-space", "after a space", around(" ", stop, echo=True)
    yield "after-newline", "after a newline", around("\n", stop, echo=True)
    if unfinished := longest_tokens(stop[:-1]):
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


def _dense_situations(
    stop: str, stops: Sequence[str], opening: str
) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """One request each. The lead is long enough for an ordinary model to need no control."""
    words = (word for word in _LEAD if not any(occurrences(f"a{word} ", stops)))
    lead = [opening, *words]
    half = len(stop) // 2
    start = longest_tokens(stop[:half])
    end = longest_tokens(f"{stop[half:]}y")
    whole = {"echo": True, "modes": ["whole"]}
    stream = {"echo": True, "modes": ["stream"]}
    split = [*lead, *start, "x", *start, *end, *TAIL]
    yield "split", "split across tokens, after a false start", {"emits": split, **stream}
    spaced = [*lead, " ", *longest_tokens(stop), *TAIL]
    yield "after-space", "after a space", {"emits": spaced, **whole}
    if unfinished := longest_tokens(stop[:-1]):
        yield "unfinished", "unfinished at end of turn", {"emits": lead + unfinished, **stream}


def check_sizes(stops: Sequence[str]) -> None:
    if not all(0 < len(stop) <= MOST_STOP_CHARACTERS for stop in stops):
        raise StopcheckError(f"A stop to try has 1 to {MOST_STOP_CHARACTERS} characters.")


def opening_for(stops: Sequence[str]) -> str:
    """A first token that meets none of the stops. Raises if a stop is empty or too long."""
    check_sizes(stops)
    for opening in _OPENINGS:
        if not any(occurrences(opening, stops)) and not unfinished_tail(opening, stops):
            return opening
    return _OPENINGS[0]


def stop_cases(
    stops: Sequence[str], *, dense: bool = False, prefix: str = "stop"
) -> list[StopCase]:
    """Every situation, or with `dense` the few that are worth their cost each night."""
    stops = list(dict.fromkeys(stops))
    opening = opening_for(stops)
    situations = _dense_situations if dense else _situations
    made = []
    for number, stop in enumerate(stops, 1):
        for name, situation, fields in situations(stop, stops, opening):
            about = f"{quoted(stop)} {situation}."
            fields = {"id": f"{prefix}-{number}-{name}", "about": about, "stop": stops, **fields}
            case = Case("try", Spec.model_validate(fields | _sound_outcomes(name, fields)))
            if problem := problem_with(case):
                raise StopcheckError(f"{about} {problem[1]}")
            made.append(StopCase(stop, situation, case))
    return made


def format_cases(stops: Sequence[str]) -> list[StopCase]:
    """Each stop alone against a model's format, and inside its reasoning and its calls."""
    made = []
    for number, stop in enumerate(dict.fromkeys(stops), 1):
        own = [opening_for([stop])]
        holding = [*own, *longest_tokens(stop), *TAIL]
        for name, situation, question, parts in (
            ("answer", "around a plain answer", "format", {"emits": own}),
            ("reasoned", "around reasoning", "format", {"thinks": own, "emits": own}),
            ("call", "around a tool call", "format", {"calls": own}),
            ("in-reasoning", "inside reasoning", "reasoning", {"thinks": holding, "emits": own}),
            ("in-call", "inside a tool call", "tool-call", {"calls": holding}),
        ):
            fields = {"id": f"format-{number}-{name}", "about": f"{quoted(stop)} {situation}."}
            keys = {"stop": [stop], "observe": f"stop-in-{question}", "echo": False}
            case = Case("try", Spec.model_validate(fields | keys | parts))
            if not problem_with(case):  # a call's JSON cannot hold every stop as it is
                made.append(StopCase(stop, situation, case))
    return made


def cases_of_lists(
    lists: Sequence[Sequence[str]], *, dense: bool = False, prefix: str = "stop"
) -> list[StopCase]:
    """Each list is sent by itself, as its caller sends it."""
    made = []
    for number, stops in enumerate(lists, 1):
        its_prefix = prefix if number == 1 else f"list-{number}-{prefix}"
        made += stop_cases(stops, dense=dense, prefix=its_prefix)
    return made


def _sound_outcomes(name: str, fields: dict[str, Any]) -> dict[str, Any]:
    """The keys that say what a case expects. Whitespace before a match may be kept or dropped."""
    rule = Case("try", Spec.model_validate(fields)).expectation
    if not name.startswith("after-") or rule.text == rule.text.rstrip():
        return {"expect": {"text": rule.text, "finish": rule.finishes[0]}}
    return {
        "observe": f"{name.removeprefix('after-')}-before-match",
        "variants": {
            "kept": {"text": rule.text, "finish": "stop_sequence"},
            "dropped": {"text": rule.text.rstrip(), "finish": "stop_sequence"},
        },
    }


def in_rounds(made: Sequence[StopCase]) -> list[Case]:
    """The first case of every stop, then the second of every stop, and so on."""
    by_stop: dict[str, list[Case]] = defaultdict(list)
    for each in made:
        by_stop[each.stop].append(each.case)
    return [case for case in chain(*zip_longest(*by_stop.values())) if case]
