"""Stops that a model's format sets off before any answer."""

from collections.abc import Sequence

from stopcheck.run.target import Target
from stopcheck.sampling import plan
from stopcheck.spec.cases import Case
from stopcheck.spec.own_stops import format_cases


def without_fatal_stops(
    lists: Sequence[Sequence[str]], targets: Sequence[Target]
) -> list[list[str]]:
    """Such a stop empties every reply, and so would hide what the rest of its list does."""
    kept = ([stop for stop in stops if not _is_fatal(stop, targets)] for stops in lists)
    return [stops for stops in kept if stops]


def _is_fatal(stop: str, targets: Sequence[Target]) -> bool:
    plain_answer = format_cases([stop])[0].case
    spelled = (plan.spelled(plain_answer, each.provider) for each in targets if each.provider.like)
    stopped = sum(isinstance(case, Case) and case.is_stopped_in_frame for case in spelled)
    return stopped == len(targets)
