"""From a target to a backend that answers, starting whatever has to run for that."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from stopcheck.errors import StopcheckError
from stopcheck.run import launch
from stopcheck.run.backend import Backend
from stopcheck.run.limits import Allowance
from stopcheck.run.target import Target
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
        url = binary = None
        if target.launches and provider.launch:
            binary = launch.find_binary(provider.launch, target.overrides.binary)
            pieces = {piece for case in cases for piece in case.script}
            url = stack.enter_context(
                launch.launched(provider.url, provider.launch, binary, pieces)
            )
        elif target.overrides.binary:
            raise StopcheckError("--binary goes with a provider that stopcheck launches.")
        backend = Backend(provider, cap, url)
        stack.callback(backend.close)
        yield Connection(
            backend, lambda: launch.read_version(provider, url or provider.url, binary)
        )
