"""One provider, live: an `Ask` goes out, and a redacted `Exchange` comes back."""

import json
import threading
from dataclasses import replace
from functools import cache, partial
from itertools import chain, count

import tenacity

from stopcheck.config.providers import Provider, merged
from stopcheck.errors import HaltedError
from stopcheck.evidence.exchange import Exchange, Request, Trouble
from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.base import Ask
from stopcheck.protocols.urls import url_for
from stopcheck.run import credentials
from stopcheck.run.http import HttpTransport
from stopcheck.run.limits import LONGEST_WAIT, Allowance, Pace, asked_wait
from stopcheck.run.transport import Transport

TRIES = 4
FIRST_BACKOFF = 0.5
# After this many requests in a row fail through all their tries, the provider is down.
MOST_FAILURES_IN_A_ROW = 12
_TRANSIENT = frozenset({"network", "cut", "server", "quota"})
# Room for a case's own requests that go out together.
_SPARE_LINES = 2


def request_for(ask: Ask, provider: Provider) -> tuple[str, str]:
    """The path and the body."""
    path, body = PROTOCOLS[provider.protocol].build(ask)
    body = {provider.rename.get(name, name): value for name, value in body.items()}
    return path, json.dumps(merged(body, provider.body) | dict(ask.options), ensure_ascii=False)


class Backend:
    """It closes its transport, which is HTTP unless another is given."""

    def __init__(
        self,
        provider: Provider,
        cap: Allowance,
        launched_url: str | None = None,
        transport: Transport | None = None,
    ) -> None:
        self.provider = provider
        self.requests = 0
        self.tokens = 0  # prompt and output, as the replies count them
        self.served_model: str | None = None
        self.served_fingerprint: str | None = None
        self.halted: str | None = None  # why no more is sent
        self.fatal: str | None = None  # the same, where the user has to put it right
        self._credentials = credentials.resolve(provider, launched_url)
        self._transport = transport or HttpTransport(
            self._credentials.url,
            provider.concurrency + (_SPARE_LINES if provider.scripted else 0),
            provider.timeout,
            use_proxy=launched_url is None,
        )
        self._url_for = cache(partial(url_for, PROTOCOLS[provider.protocol]))
        self._cap = cap
        self._stopping = threading.Event()
        self._pace = Pace(provider.requests_per_minute, self._stopping)
        self._failures_in_a_row = 0
        self._lock = threading.Lock()

    @property
    def answers_at_once(self) -> bool:
        return isinstance(self._transport, HttpTransport) and self._transport.answers_at_once

    def halt(self, reason: str) -> None:
        self.halted = self.halted or reason
        self._stopping.set()

    def give_up(self, message: str) -> None:
        """Halt for a cause that no later run will escape by itself."""
        self.fatal = self.fatal or message
        self.halt(message)

    def close(self) -> None:
        self.halt("the run was interrupted")
        self._transport.close()

    def ask(self, ask: Ask) -> Exchange:
        path, body = request_for(ask, self.provider)
        exchange = self._send(path, body, ask.stream, tries=1)
        if self._is_transient(exchange):
            exchange = self._retry(exchange, path)
        self._take_stock(exchange.trouble)
        return exchange

    def _retry(self, first: Exchange, path: str) -> Exchange:
        """Apart from `ask`, because setting up tenacity costs a tenth of a quick request."""
        body = first.request.body
        further = (self._send(path, body, first.stream, tries) for tries in count(2))
        last: Exchange = tenacity.Retrying(
            retry=tenacity.retry_if_result(self._is_transient),
            stop=tenacity.stop_after_attempt(TRIES),
            wait=self._backoff,
            sleep=self._sleep,
            retry_error_callback=lambda state: state.outcome and state.outcome.result(),
        )(next, chain([first], further))
        return last

    def _sleep(self, seconds: float) -> None:
        self._stopping.wait(seconds)

    @staticmethod
    def _is_transient(exchange: Exchange) -> bool:
        trouble = exchange.trouble
        return trouble is not None and trouble.cause in _TRANSIENT and exchange.status != 402

    @staticmethod
    def _backoff(state: tenacity.RetryCallState) -> float:
        exchange: Exchange | None = state.outcome.result() if state.outcome else None
        # Most likely the server had closed a connection that was being kept alive.
        if exchange and state.attempt_number == 1 and not exchange.status:
            return 0
        first = FIRST_BACKOFF * (4 if exchange and exchange.status == 429 else 1)
        if exchange and "retry-after" in "".join(exchange.headers):
            first = FIRST_BACKOFF / 4  # the pause that was asked for comes on top
        return tenacity.wait_random_exponential(2 * first, min=first / 2)(state)

    def _send(self, path: str, body: str, stream: bool, tries: int) -> Exchange:
        self._pace.wait_for_turn()
        if not self.halted and not self._cap.take():
            self.halt(f"the cap of {self._cap.most} requests is reached")
        if self.halted:
            raise HaltedError(self.halted)
        with self._lock:
            self.requests += 1
        known = self._credentials
        url = self._url_for(known.url, path)
        received = self._transport.send(url, known.headers, body.encode(errors="replace"))
        breakdown = received.breakdown
        if breakdown:
            message = known.redactor.reply(breakdown.message.encode(errors="replace")).decode()
            breakdown = Trouble(breakdown.cause, message)
        exchange = Exchange(
            self.provider.protocol,
            stream,
            Request(self._url_for(known.shown_url, path), known.shown_headers, body),
            received.status,
            {
                name: known.redactor.reply(value.encode()).decode()
                for name, value in credentials.kept_headers(received.headers).items()
            },
            known.redactor.reply(received.content, received.headers),
            breakdown,
            tries,
        )
        if exchange.trouble is None:
            return exchange
        if self._is_transient(exchange):
            self._obey(asked_wait(received.status, received.headers, received.content))
        return replace(exchange, content=known.redactor.error(exchange.content))

    def _obey(self, wait: float | None) -> None:
        if wait is not None and wait > LONGEST_WAIT:
            self.halt(f"the provider asks for a pause of {wait:.0f} s")
        elif wait is not None:
            self._pace.pause(wait)

    def _take_stock(self, trouble: Trouble | None) -> None:
        failed = trouble is not None and trouble.cause in (*_TRANSIENT, "timeout")
        with self._lock:
            self._failures_in_a_row = self._failures_in_a_row + 1 if failed else 0
        if trouble and trouble.cause == "key":
            self.give_up(key_message(self.provider, trouble))
        elif trouble and self._failures_in_a_row >= MOST_FAILURES_IN_A_ROW:
            self.halt(f"the provider seems to be down: {trouble.message}")


def key_message(provider: Provider, trouble: Trouble) -> str:
    if provider.key_env:
        return f"The key in {provider.key_env} was rejected. {trouble.message}"
    return f"The backend wants a key; name its variable with --key-env. {trouble.message}"
