"""What an ordinary model does by itself: the ways in which its controls differ from each other."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from stopcheck.judge.judgement import Judgement
from stopcheck.judge.text import NAMED_BY_TEXT, diagnose
from stopcheck.spec import reference
from stopcheck.spec.reference import Expectation


def in_controls(finding: str, samples: Sequence[Judgement]) -> int:
    """How many controls would get the finding, if each were a reply to the one before it."""
    controlled = [each for each in samples if each.control_text is not None]
    return sum(_would_show(finding, *pair) for pair in pairwise(controlled))


def _would_show(finding: str, earlier: Judgement, later: Judgement) -> bool:
    text = later.control_text
    if earlier.oracle is None or not text or text == earlier.control_text:
        return False
    if finding not in NAMED_BY_TEXT:
        return True  # another text can bring on any other finding, such as another finish reason
    rule = earlier.oracle.rule
    written = earlier.oracle.restored(text).encode(errors="replace")
    return finding in _as_a_reply(rule, written)


@lru_cache(256)  # every further sample has all the earlier ones counted again
def _as_a_reply(rule: Expectation, written: bytes) -> list[str]:
    return diagnose(rule, reference.apply([written], rule.stops).text)


def is_models_own(finding: str, samples: Sequence[Judgement]) -> bool:
    """Whether the controls show it about as often as the replies do."""
    return 2 * in_controls(finding, samples) >= sum(finding in each.findings for each in samples)
