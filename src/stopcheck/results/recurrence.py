"""How often an accepted intermittent fault comes, and whether that has clearly risen."""

from collections.abc import Iterable
from math import comb
from typing import NamedTuple, Self

# The accepted share was itself measured on few replies. So a rise starts this far on the way to 1.
_ALLOWANCE = 1 / 3
# The chance of so many wrong replies, if the share had not risen.
_MOST_CHANCE = 1e-3
_LEAST_REPLIES = 6
_MOST_REPLIES = 60


class Recurrence(NamedTuple):
    """Of the replies that followed the first to show a finding, how many showed it again."""

    wrong: int = 0
    replies: int = 0

    @classmethod
    def total(cls, parts: Iterable[Self]) -> Self:
        return cls(*map(sum, zip(*parts, strict=True)))

    @property
    def share(self) -> float:
        return round(self.wrong / self.replies, 2) if self.replies else 0

    def has_risen_from(self, accepted: float) -> bool:
        usual = _most_usual(accepted)
        chance = sum(
            comb(self.replies, count) * usual**count * (1 - usual) ** (self.replies - count)
            for count in range(self.wrong, self.replies + 1)
        )
        return chance < _MOST_CHANCE

    def needs_replies(self, accepted: float) -> bool:
        """Whether further replies could still show a rise."""
        if self.replies >= _MOST_REPLIES or self.has_risen_from(accepted):
            return False
        return self.replies < _LEAST_REPLIES or self.share > _most_usual(accepted)


def _most_usual(accepted: float) -> float:
    return accepted + (1 - accepted) * _ALLOWANCE
