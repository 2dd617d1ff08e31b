"""Naming what is wrong with a text, given what the reference rule wants."""

import re

from stopcheck.spec.layout import marker_start
from stopcheck.spec.reference import Expectation, occurrences, shared_start, unfinished_tail

# With tokens unknown, how far past a match the token that completes it may reach.
_TOKEN_REACH = re.compile(r"\w{0,12}\W?")


def trimmed_from(wanted: str, got: str, trims: str) -> bool:
    return wanted.startswith(got) and not wanted[len(got) :].strip(trims)


def lacks_marker_start(wanted: str, got: str) -> bool:
    """Whether `got` lacks only an end that a parser may have held back, as a marker's start."""
    held = marker_start(wanted)
    return bool(held) and got.strip() == wanted.removesuffix(held).strip()


def is_part_of(got: str, whole: str) -> bool:
    """Whether `got` is `whole` with nothing but characters left out."""
    letters = iter(whole)
    return all(letter in letters for letter in got)


def diagnose(rule: Expectation, got: str, trims: str = "") -> list[str]:
    """`trims` is whitespace whose loss at the end of the text is a trait, not a fault."""
    if any(trimmed_from(text, got, trims) for text in rule.texts):
        return []
    named = _after_match(rule, got, trims) if rule.matches else _without_match(rule, got)
    if named:
        return named
    if _repeats_itself(got, rule.text):
        return ["text-duplicated"]
    if got in (rule.text.strip(), rule.text.lstrip()) or got.split() == rule.text.split():
        return ["whitespace-altered"]
    if got.count("\ufffd") > rule.text.count("\ufffd"):
        return ["character-broken"]
    if _lacks_false_starts(got, rule.text, rule.stops):
        return ["held-text-lost"]
    if not rule.exact_tokens and (found := surviving_stop(got, rule.stops)):
        return [found]
    return ["text-altered"]


def surviving_stop(text: str, stops: tuple[str, ...]) -> str | None:
    """The finding for a whole stop inside a text. It is true whatever the model meant to write."""
    end = min((match.end for match in occurrences(text, stops)), default=None)
    if end is None:
        return None
    return "match-returned" if _TOKEN_REACH.fullmatch(text, end) else "stop-ignored"


def _after_match(rule: Expectation, got: str, trims: str) -> list[str]:
    match = rule.matches[0]
    whole = rule.unstopped
    # A returned token may end in half a character.
    got = got[: match.end] + got[match.end :].rstrip("\ufffd")
    token_end = rule.bounds[rule.generated - 1]
    if not rule.exact_tokens:
        reach = _TOKEN_REACH.match(whole, match.end)
        token_end = reach.end() if reach else match.end
    for other in (other for other in rule.completed if other.end <= token_end):
        if not rule.exact_tokens and other.start <= match.end:
            continue  # the same text as a returned match, or as a leaked prefix
        listed_first = rule.stops.index(other.stop) < rule.stops.index(match.stop)
        if (
            listed_first
            and len(got) > match.start
            and trimmed_from(whole[: other.start], got, trims)
        ):
            return ["list-order-wins"]
        if listed_first and got == whole[: other.end] and match.end < other.end < token_end:
            return ["list-order-wins", "match-returned"]
        is_inside_token = match.end < other.start < token_end and other.stop != match.stop
        if rule.exact_tokens and is_inside_token and got == whole[: other.start]:
            return ["stop-ignored"]  # the later stop was cut out as it should be
    if whole.startswith(got):
        if len(got) >= match.end:
            if rule.exact_tokens:
                # A token may end in half a character, which the next one then completes.
                rest = got[token_end:]
                within_token = not rest or (len(rest) == 1 and not rest.isascii() and got != whole)
            else:
                within_token = got != whole and bool(_TOKEN_REACH.fullmatch(got, match.end))
            return ["match-returned" if within_token else "stop-ignored"]
        if len(got) > match.start:
            return ["prefix-leaked"]
        # A token that ends in a stop's prefix is held whole by some engines.
        pending = unfinished_tail(whole[: rule.token_start(match.start)], rule.stops)
        held_from = rule.token_start(max(rule.token_start(match.start) - max(len(pending), 1), 0))
        return ["text-lost" if len(got) >= held_from else "stopped-early"]
    for start, end, stop in rule.matches:
        after = _without_stops(whole[end:], rule.stops)
        for leaked in range(len(stop)):
            rest = _without_stops(got[start + leaked :].rstrip("\ufffd"), rule.stops)
            if got.startswith(whole[: start + leaked]) and rest and rest in after:
                return ["kept-generating", *(["prefix-leaked"] if leaked else [])]
    return []


def _without_match(rule: Expectation, got: str) -> list[str]:
    if not rule.text.startswith(got):
        return []
    if rule.held and len(got) >= rule.holding_since:
        return ["held-text-lost"]
    if not rule.text[len(got) :].strip():
        return ["whitespace-altered"]
    # Some engines always hold one character less than the longest stop.
    window = max(map(len, rule.stops), default=0) - 1
    return ["held-text-lost" if len(got) == max(len(rule.text) - window, 0) else "stopped-early"]


def _without_stops(text: str, stops: tuple[str, ...]) -> str:
    for stop in stops:
        text = text.replace(stop, "")
    return text


def _repeats_itself(got: str, wanted: str) -> bool:
    """Whether `got` is `wanted` with some stretches said twice in a row."""
    for _ in range(16):
        if len(got) <= len(wanted):
            break
        at = shared_start(got, wanted)
        sizes = range(min(at, len(got) - len(wanted)), 0, -1)
        size = next((n for n in sizes if got[at : at + n] == got[at - n : at]), 0)
        if not size:
            break
        got = got[:at] + got[at + size :]
    return got == wanted


def _lacks_false_starts(got: str, wanted: str, stops: tuple[str, ...]) -> bool:
    """Whether `got` is `wanted` without some stretches that each begin a stop."""
    if len(got) >= len(wanted):
        return False
    reachable = {(0, 0)}
    pending = [(0, 0)]
    while pending and len(reachable) < 10_000:
        in_wanted, in_got = pending.pop()
        steps = [
            (in_wanted + size, in_got)
            for stop in stops
            for size in range(1, shared_start(stop, wanted[in_wanted:]) + 1)
        ]
        if in_got < len(got) and wanted[in_wanted : in_wanted + 1] == got[in_got]:
            steps.append((in_wanted + 1, in_got + 1))
        pending += [step for step in steps if step not in reachable]
        reachable.update(steps)
    return (len(wanted), len(got)) in reachable
