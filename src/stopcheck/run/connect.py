"""From a target to a backend that answers, starting whatever has to run for that."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial

from stopcheck.config.retirement import ask_for_model
from stopcheck.errors import StopcheckError
from stopcheck.launch import process
from stopcheck.launch.pipe import PipeTransport
from stopcheck.launch.upstream import LayerTransport, Upstream
from stopcheck.launch.version import served_version
from stopcheck.run.target import Target
from stopcheck.spec.cases import Case
from stopcheck.spec.variations import pieces_for
from stopcheck.transport.backend import Backend, http_transport
from stopcheck.transport.base import Transport
from stopcheck.transport.limits import Allowance


@contextmanager
def connected(
    target: Target, cases: Sequence[Case], cap: Allowance
) -> Iterator[tuple[Backend, Callable[[], str | None]]]:
    """The backend, and a function that reads its version."""
    if target.replay_only and not (target.overrides.binary or target.overrides.provider_keys):
        raise StopcheckError(
            f"{target.column} is only a recording. Measure it: {target.record_command}"
        )
    *layers, last = target.pieces or [target]
    if not last.provider.model:
        raise StopcheckError(ask_for_model(last.column, last.provider))
    with ExitStack() as stack:
        # The cap is for the last piece of a stack, which is the one that may cost money.
        ends = [_connect(last, cases, cap, None, stack)]
        for layer in reversed(layers):
            ends.insert(0, _connect(layer, cases, Allowance(None), ends[0][0], stack))
        yield ends[0][0], lambda: ", ".join(filter(None, (read() for _, read in ends))) or None


def _connect(
    target: Target, cases: Sequence[Case], cap: Allowance, behind: Backend | None, stack: ExitStack
) -> tuple[Backend, Callable[[], str | None]]:
    provider = target.provider
    upstream = None
    if provider.must_be_launched and not target.launches:
        raise StopcheckError(f"stopcheck starts {target.column} itself, so it takes no --url.")
    if provider.upstream:
        upstream = stack.enter_context(Upstream(provider.upstream, pieces_for(cases), behind))
    upstream_url = upstream.url if upstream else None
    start = partial(process.started, target.program, cases, upstream_url)
    transport: Transport
    if not provider.speaks.over_http:
        transport = pipe = PipeTransport(start, provider)
        running: process.Running | None = pipe.running
    else:
        running = stack.enter_context(start()) if target.launches else None
        transport = http_transport(provider, running.url if running else None)
    stack.callback(transport.close)
    if upstream:
        transport = LayerTransport(transport, provider.protocol, upstream)
    url = running.url if running else None
    secrets = target.flags.secrets
    backend = Backend(provider, cap, url, transport, upstream=upstream_url, secrets=secrets)
    stack.callback(backend.close)
    return backend, running.version if running else partial(served_version, provider, provider.url)
