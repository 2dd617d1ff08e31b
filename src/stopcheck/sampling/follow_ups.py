"""The single-purpose cases that a run adds by itself, after a dense case has come to fail."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from stopcheck.config.providers import Provider
from stopcheck.config.workspace import Workspace
from stopcheck.spec.cases import Case
from stopcheck.spec.terms import Mode

MOST_CELLS = 20
# A finding that this many single-purpose cases show needs no more of them.
_ENOUGH_TO_NAME = 2


@cache
def _cases_in(folder: Path) -> list[Case]:
    """Read once for all the providers of a run."""
    return Workspace(folder).cases()


class FollowUps:
    def __init__(self, provider: Provider, cases: Sequence[Case]) -> None:
        # A provider with tags has asked to run only those cases.
        dense = [] if provider.tags else [case for case in cases if case.spec.follow_ups]
        selected = {case.name for case in cases}
        wanted = {name for case in dense for name in case.spec.follow_ups} - selected
        known = _cases_in(Path.cwd()) if wanted else []
        self.possible = {case.name: case for case in known if case.name in wanted}

    def after(self, news: Mapping[tuple[Case, Mode], set[str]]) -> Iterator[tuple[Case, Mode]]:
        """`news` has each cell's new findings, and grows as the cells that this gives are run."""
        named: Counter[str] = Counter()
        given: set[tuple[Case, Mode]] = set()
        for (dense, mode), findings in sorted(news.items(), key=lambda item: item[0][0].line):
            for case in filter(None, map(self.possible.get, dense.spec.follow_ups)):
                open_findings = any(named[name] < _ENOUGH_TO_NAME for name in findings)
                is_new = mode in case.modes and (case, mode) not in given
                if open_findings and is_new and len(given) < MOST_CELLS:
                    given.add((case, mode))
                    yield case, mode
                    named.update(news.get((case, mode), ()))
