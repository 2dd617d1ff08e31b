"""From a target to a backend that answers, starting whatever has to run for that."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial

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
    provider = target.provider
    if target.replay_only and not (target.overrides.binary or target.overrides.provider_keys):
        raise StopcheckError(
            f"{target.column} is only a recording. Measure it: {target.record_command}"
        )
    if provider.must_be_launched and not target.launches:
        raise StopcheckError(f"stopcheck starts {target.column} itself, so it takes no --url.")
    with ExitStack() as stack:
        upstream = None
        if provider.upstream:
            pieces = pieces_for(cases)
            upstream = stack.enter_context(Upstream(provider.upstream, pieces))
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
        url, secrets = running.url if running else None, target.flags.secrets
        backend = Backend(provider, cap, url, transport, upstream=upstream_url, secrets=secrets)
        stack.callback(backend.close)
        served = partial(served_version, provider, provider.url)
        yield backend, running.version if running else served
