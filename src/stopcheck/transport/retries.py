"""Which trouble is worth another try, and how long to wait before it."""

import threading
from collections.abc import Callable

import tenacity

from stopcheck.evidence.exchange import Exchange
from stopcheck.transport.limits import counts_by_the_minute

TRIES = 4


def is_transient(exchange: Exchange) -> bool:
    # What a layer makes of the reference server's reply is the same each time.
    trouble = exchange.trouble
    return trouble is not None and trouble.is_transient and not exchange.upstream


def _last_exchange(state: tenacity.RetryCallState) -> Exchange:
    assert state.outcome is not None
    exchange: Exchange = state.outcome.result()
    return exchange


class Retries:
    def __init__(self, first_backoff: float, stopping: threading.Event) -> None:
        self._first_backoff = first_backoff
        self._stopping = stopping

    def repeat(
        self, send: Callable[[int], Exchange], again: Callable[[Exchange], bool] = is_transient
    ) -> Exchange:
        """Call `send` with the number of each try, until `again` is false or the tries are over."""
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_result(again),
            stop=tenacity.stop_after_attempt(TRIES),
            wait=self._backoff,
            sleep=tenacity.sleep_using_event(self._stopping),
            retry_error_callback=_last_exchange,
        )
        return retrying(lambda: send(retrying.statistics["attempt_number"]))

    def unstated_wait(self, exchange: Exchange) -> float | None:
        """For a limit by the minute that names no delay. Its waits add up to over a minute."""
        if exchange.tries < TRIES and counts_by_the_minute(exchange.status, exchange.content):
            return float(10 * self._first_backoff * 3 ** (exchange.tries - 1))
        return None

    def _backoff(self, state: tenacity.RetryCallState) -> float:
        exchange = _last_exchange(state)
        # Most likely the server had closed a connection that was being kept alive.
        if state.attempt_number == 1 and not exchange.status:
            return 0
        first = self._first_backoff * (4 if exchange.status == 429 else 1)
        if "retry-after" in "".join(exchange.headers):
            first = self._first_backoff / 4  # the pause that was asked for comes on top
        return tenacity.wait_random_exponential(2 * first, min=first / 2)(state)
