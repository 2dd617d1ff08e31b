"""Test vectors: all that a bare stop matcher is given, with what the reference rule allows."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise, permutations, product

from stopcheck.protocols.values import Json
from stopcheck.sampling.plan import SCRIPTED_LIMIT
from stopcheck.spec import reference
from stopcheck.spec.cases import Case

# Any other key asks for more than a matcher, or lists outcomes on which sound backends differ.
_PLAIN_KEYS = {"id", "about", "emits", "stop", "max_tokens", "prompt", "expect", "observe", "echo"}
_PLAIN_KEYS |= {"modes", "tags", "scripted_tags", "follow_ups", "source", "by_rule"}


def lines(cases: Iterable[Case], *, with_generated: bool) -> dict[str, str]:
    """Each vector as JSON, by its id."""
    every = list(_of_cases(cases))
    if with_generated:
        every += _generated()
    return {vector["id"]: json.dumps(vector) for vector in every}


def _of_cases(cases: Iterable[Case]) -> Iterator[Json]:
    """By name, so that moving a case within its file changes no order."""
    for case in sorted(filter(_suits_a_matcher, cases), key=lambda case: case.name):
        tokens = [piece.data for piece in case.script]
        yield _vector(case.name, tokens, case.stops, case.max_tokens or SCRIPTED_LIMIT)


def _suits_a_matcher(case: Case) -> bool:
    is_plain = case.has_own_text and not case.picks and case.definition.keys() <= _PLAIN_KEYS
    is_special = case.question.stop_in == "model" or any(piece.special for piece in case.script)
    # Sound backends differ on an empty stop, and on bytes that are no text.
    return is_plain and not (is_special or "" in case.stops or "\ufffd" in case.text)


def _generated() -> Iterator[Json]:
    """Projects name these by id, so a new set goes at the end, and these stay as they are."""
    texts = [text for text in _words("abé", 1, 2, 3) if len(text.encode()) <= 4]
    yield from _every(texts, [(), *combinations(_words("abé", 1, 2), 1)], limited=True)
    yield from _every(_words("ab", 3), permutations(_words("ab", 1, 2), 2))
    yield from _every(_words("ab", 4), combinations(_words("ab", 3), 1))


def _words(alphabet: str, *sizes: int) -> list[str]:
    return ["".join(word) for size in sizes for word in product(alphabet, repeat=size)]


def _every(
    texts: Sequence[str], stop_lists: Iterable[Sequence[str]], *, limited: bool = False
) -> Iterator[Json]:
    for text, stops in product(texts, stop_lists):
        # Swapping a and b gives the same test, so only the one that has a first is kept.
        if "".join([text, *stops]).lstrip("é").startswith("b"):
            continue
        for tokens in _splits(text.encode()):
            name = f"generated/{_in_hex(tokens)}-{_in_hex(map(str.encode, stops))}"
            if limited:
                for limit in range(1, len(tokens) + 1):
                    yield _vector(f"{name}-{limit}", tokens, stops, limit)
            yield _vector(f"{name}-{SCRIPTED_LIMIT}", tokens, stops, SCRIPTED_LIMIT)


def _in_hex(parts: Iterable[bytes]) -> str:
    return ".".join(part.hex() for part in parts)


def _splits(data: bytes) -> Iterator[list[bytes]]:
    for count in range(len(data)):
        for cuts in combinations(range(1, len(data)), count):
            yield [data[start:end] for start, end in pairwise([0, *cuts, len(data)])]


def _vector(name: str, tokens: Sequence[bytes], stops: Sequence[str], limit: int) -> Json:
    rule = reference.apply(tokens, stops, limit)
    given = {"tokens": [token.hex() for token in tokens], "stop": list(stops), "max_tokens": limit}
    return {"id": name, **given, "texts": list(rule.texts), "finishes": list(rule.finishes)}
