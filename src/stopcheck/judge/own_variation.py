"""What an ordinary model does by itself: the ways in which its controls differ from each other."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from stopcheck.judge.judgement import Judgement
from stopcheck.judge.text import diagnose
from stopcheck.spec import reference
from stopcheck.spec.findings import Trait, named
from stopcheck.spec.reference import Expectation

_LEAST_SHARE_OF_USUAL = 0.25  # of a cell's controls


def in_controls(finding: str, samples: Sequence[Judgement]) -> int:
    """How many controls would get the finding, if each were a reply to the one before it."""
    controlled = [each for each in samples if each.control_text is not None]
    return sum(_would_show(finding, *pair) for pair in pairwise(controlled))


def _would_show(finding: str, earlier: Judgement, later: Judgement) -> bool:
    text = later.control_text
    if earlier.oracle is None or not text or text == earlier.control_text:
        return False
    if finding not in named(Trait.BY_TEXT):
        return True  # another text can bring on any other finding, such as another finish reason
    rule = earlier.oracle.rule
    written = earlier.oracle.restored(text).encode(errors="replace")
    return finding in _as_a_reply(rule, written)


@lru_cache(256)  # every further sample has all the earlier ones counted again
def _as_a_reply(rule: Expectation, written: bytes) -> list[str]:
    return diagnose(rule, reference.apply([written], rule.stops).text)


def is_models_own(finding: str, samples: Sequence[Judgement]) -> bool:
    """Whether the controls show it about as often as the replies do, or have their wording."""
    wrong = [each for each in samples if finding in each.findings]
    if 2 * in_controls(finding, samples) >= len(wrong):
        return True
    if finding not in named(Trait.BY_TEXT):
        return False
    usual = _usual_wordings(samples)
    return len(usual) > 1 and all(_is_of(usual, it) for it in wrong)


def _usual_wordings(samples: Sequence[Judgement]) -> list[str]:
    texts = Counter(each.control_text for each in samples if each.control_text)
    least = max(_LEAST_SHARE_OF_USUAL * texts.total(), 2)
    return [text for text, count in texts.items() if count >= least]


def _is_of(wordings: Sequence[str], sample: Judgement) -> bool:
    """Whether the reply is sound for one of these texts."""
    rules = (reference.apply([text.encode(errors="replace")], sample.stops) for text in wordings)
    return any(sample.text in rule.texts for rule in rules)
