"""From a target to a backend that answers, starting whatever has to run for that."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import NamedTuple

from stopcheck.errors import StopcheckError
from stopcheck.run import launch
from stopcheck.run.backend import Backend
from stopcheck.run.limits import Allowance
from stopcheck.run.target import Target
from stopcheck.run.version import served_version
from stopcheck.spec.cases import Case


class Connection(NamedTuple):
    backend: Backend
    read_version: Callable[[], str | None]


@contextmanager
def connected(target: Target, cases: Sequence[Case], cap: Allowance) -> Iterator[Connection]:
    provider = target.provider
    if target.replay_only and not (target.overrides.binary or target.overrides.provider_keys):
        raise StopcheckError(
            f"{target.column} is only a recording. Measure it: {target.record_command}"
        )
    with ExitStack() as stack:
        running = stack.enter_context(launch.started(target, cases)) if target.launches else None
        backend = Backend(provider, cap, running.url if running else None)
        stack.callback(backend.close)
        yield Connection(
            backend, running.version if running else partial(served_version, provider, provider.url)
        )
