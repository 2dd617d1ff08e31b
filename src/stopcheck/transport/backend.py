"""One provider, live: an `Ask` goes out, and a redacted `Exchange` comes back."""

import json
import threading
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from urllib.parse import quote

from stopcheck.base.redaction import REDACTED, Redactor
from stopcheck.base.visible import shortened
from stopcheck.config.providers import Provider, merged
from stopcheck.errors import HaltedError, MalformedReplyError, StopcheckError
from stopcheck.evidence.exchange import Exchange, Request, Trouble
from stopcheck.protocols.ask import Ask
from stopcheck.protocols.base import Reply
from stopcheck.protocols.refusals import allows_no_request
from stopcheck.protocols.urls import url_for
from stopcheck.protocols.values import present
from stopcheck.transport import credentials
from stopcheck.transport.base import Received, Transport
from stopcheck.transport.http import HttpTransport
from stopcheck.transport.limits import LONGEST_WAIT, Allowance, Pace, Turn, asked_wait, pace_of
from stopcheck.transport.retries import Retries, is_transient

FIRST_BACKOFF = 0.5
# After this many requests in a row fail through all their tries, the provider is down.
MOST_FAILURES_IN_A_ROW = 12
# Room for a case's own requests that go out together.
_SPARE_CONNECTIONS = 2
_CHARACTERS_A_TOKEN = 4
_KEPT_HEADERS = ("content-type", "retry-after", "retry-after-ms")


def request_for(ask: Ask, provider: Provider) -> tuple[str, str]:
    """The path and the body."""
    path, body = provider.speaks.build(ask)
    if ask.relayed:
        # Some models need a top_p at temperature 0, and the layer may not have sent one.
        needed = present(top_p=body.get("top_p"))
        body = needed | json.loads(ask.relayed) | present(model=body.get("model"))
    if own_path := provider.paths.get("stream" if ask.stream else "whole"):
        path = own_path.replace("{model}", quote(ask.model, safe="@"))
    body = {provider.rename.get(name, name): value for name, value in body.items()}
    body = merged(merged(body, provider.model_body), provider.body) | dict(ask.options)
    if ask.extra:
        body = merged(body, json.loads(ask.extra))
    # Half a surrogate pair has no UTF-8 form, and this spells it as JSON does.
    return path, json.dumps(body, ensure_ascii=False).encode(errors="backslashreplace").decode()


def http_transport(provider: Provider, launched_url: str | None = None) -> HttpTransport:
    """A launched backend is reached directly, never through a proxy."""
    connections = provider.concurrency
    if provider.scripted:
        connections += _SPARE_CONNECTIONS
    return HttpTransport(
        launched_url or credentials.address(provider).sent,
        connections,
        provider.timeout,
        use_proxy=launched_url is None,
    )


class Backend:
    """It closes its transport, which is HTTP unless another is given."""

    def __init__(
        self,
        provider: Provider,
        cap: Allowance,
        launched_url: str | None = None,
        transport: Transport | None = None,
        *,
        upstream: str | None = None,
        secrets: Iterable[str] = (),
    ) -> None:
        self.provider = provider
        self.requests = 0
        self.crashes = 0  # tries that got a 5xx or broke off, even if a retry then succeeded
        self.tokens = 0  # prompt and output, as the replies count them
        self.served_model: str | None = None
        self.served_fingerprint: str | None = None
        self.halted: str | None = None  # why no more is sent
        self.fatal: str | None = None  # the same, where the user has to put it right
        self._credentials = credentials.resolve(provider, launched_url, upstream, secrets)
        self._transport = transport or http_transport(provider, launched_url)
        self._cap = cap
        self._body_secrets = provider.body_secrets
        self._stopping = threading.Event()
        self._pace = pace_of(self._credentials.account)
        self._pace.limit(provider.requests_per_minute, provider.tokens_per_minute)
        self._retries = Retries(FIRST_BACKOFF, self._stopping)
        self.first_served: Ask | None = None
        self._failures_in_a_row = 0
        self._lock = threading.Lock()
        self._checking = threading.Lock()
        self._slots = threading.Semaphore(provider.concurrency)

    def halt(self, reason: str) -> None:
        self.halted = self.halted or reason
        self._stopping.set()

    def give_up(self, message: str) -> None:
        """Halt for a cause that the user has to put right, such as a rejected key."""
        self.fatal = self.fatal or message
        self.halt(message)

    def close(self) -> None:
        self.halt("the run was interrupted")
        self._transport.close()
        self._pace = Pace()  # so that its limits no longer bind others with the same key

    def ask(self, ask: Ask) -> Exchange:
        exchange = self._retries.repeat(partial(self._send, ask))
        self._halt_if_hopeless(ask, exchange)
        return exchange

    def models(self) -> list[str]:
        """The models that the provider lists for this key, or none if it will not say."""
        listing = self.provider.speaks.listing
        transport = self._transport
        if listing is None or self.provider.paths or not isinstance(transport, HttpTransport):
            return []
        if not self._cap.take():
            return []
        url = url_for(self.provider.speaks, self._credentials.url, listing.path)
        headers, redactor = self._credentials.for_request("GET", url, b"")
        received = transport.get(url, headers)
        try:
            document = json.loads(redactor.reply(received.content, received.headers))
            return listing.read(document) if received.status == 200 else []
        except (ValueError, RecursionError, MalformedReplyError):
            return []

    def _send(self, ask: Ask, tries: int) -> Exchange:
        path, body = request_for(ask, self.provider)
        url = url_for(self.provider.speaks, self._credentials.url, path)
        sent = body.encode()
        with nullcontext() if ask.is_simultaneous else self._slots:
            turn = self._take_turn(len(body) / _CHARACTERS_A_TOKEN + ask.max_tokens * ask.choices)
            try:
                headers, redactor = self._credentials.for_request("POST", url, sent)
            except StopcheckError as error:
                self.give_up(str(error))
                raise HaltedError(str(error)) from error
            with self._lock:
                self.requests += 1
            received = self._transport.send(url, headers, sent)
        request = self._shown(path, body)
        blank = partial(Exchange, self.provider.protocol, ask.stream, request, tries=tries)
        exchange = _redacted(blank, received, redactor)
        self._count(exchange, turn)
        if is_transient(exchange):
            asked = asked_wait(received.status, received.headers, received.content)
            self._pause(self._retries.unstated_wait(exchange) if asked is None else asked)
        return exchange

    def _take_turn(self, most_tokens: float) -> Turn:
        """Wait until the rate limits allow a request, and count it against the cap."""
        turn = self._pace.wait_for_turn(most_tokens, self._stopping)
        if not self.halted and not self._cap.take():
            self.halt(f"the cap of {self._cap.most} requests is reached")
        if self.halted:
            raise HaltedError(self.halted)
        return turn

    def _count(self, exchange: Exchange, turn: Turn) -> None:
        if reply := exchange.reply:
            self._count_usage(reply)
            if reply.prompt_tokens and reply.billed is not None:
                turn.tokens = reply.prompt_tokens + reply.billed
        elif 400 <= exchange.status < 500:
            turn.tokens = 0
        if exchange.trouble and exchange.trouble.is_crash:
            with self._lock:
                self.crashes += 1

    def _shown(self, path: str, body: str) -> Request:
        known = self._credentials
        for secret in self._body_secrets:
            body = body.replace(json.dumps(secret, ensure_ascii=False), f'"{REDACTED.decode()}"')
        return Request(
            url_for(self.provider.speaks, known.shown_url, path), known.shown_headers, body
        )

    def _count_usage(self, reply: Reply) -> None:
        with self._lock:
            self.tokens += (reply.prompt_tokens or 0) + (reply.billed or 0)
            if reply.model and not self.served_model:
                self.served_model = shortened(reply.model)
            if reply.fingerprint and not self.served_fingerprint:
                self.served_fingerprint = shortened(reply.fingerprint)

    def _pause(self, wait: float | None) -> None:
        if wait is not None and wait > LONGEST_WAIT:
            self.halt(f"the provider asks for a pause of {wait:.0f} s")
        elif wait is not None:
            self._pace.pause(wait)

    def _halt_if_hopeless(self, ask: Ask, exchange: Exchange) -> None:
        trouble = exchange.trouble
        failed = trouble and trouble.may_be_outage and not (trouble.is_crash and exchange.upstream)
        with self._lock:
            self._failures_in_a_row = self._failures_in_a_row + 1 if failed else 0
        if trouble is None:
            self.first_served = self.first_served or ask
        elif trouble.cause == "key":
            self.give_up(key_message(self.provider, trouble))
        elif trouble.cause == "spent":
            self.give_up(f"The account's balance or quota is used up. {trouble.message}")
        elif trouble.cause == "plan":
            self.give_up(
                f"Your plan does not include the model {self.provider.model}. Change the plan, or "
                f"name another model with --model. {trouble.message}"
            )
        elif self._failures_in_a_row >= MOST_FAILURES_IN_A_ROW:
            self.halt(f"the provider seems to be down: {trouble.message}")
        # A refused stop needs no check here, since its cell sends a fresh control next.
        elif _is_rejected(exchange) and (ask.stop is None or trouble.cause != "refused"):
            self._check_still_serving()

    def _check_still_serving(self) -> None:
        """Repeat a request that worked, to learn whether the backend now refuses everything."""
        if self.first_served is None:
            return
        known_good = replace(self.first_served, stop=None)
        with self._checking:  # once one worker has halted the run, the others send nothing
            trouble = self._retries.repeat(partial(self._send, known_good), _is_rejected).trouble
            if trouble and (trouble.is_rejection or trouble.cause in ("key", "spent", "plan")):
                self.give_up(f"The backend now refuses what it served before. {trouble.message}")
                raise HaltedError(self.halted)


def _is_rejected(exchange: Exchange) -> bool:
    return exchange.trouble is not None and exchange.trouble.is_rejection


def _redacted(blank: Callable[..., Exchange], received: Received, redactor: Redactor) -> Exchange:
    """`blank` with what was received, less every secret."""
    kept = {
        name: value
        for name, value in received.headers
        if name in _KEPT_HEADERS or allows_no_request(name, value)
    }
    exchange = blank(
        status=received.status,
        headers={name: redactor.reply(value.encode()).decode() for name, value in kept.items()},
        content=redactor.reply(received.content, received.headers),
        breakdown=_redacted_trouble(received.breakdown, redactor) if received.breakdown else None,
        upstream=tuple(_redacted_upstream(each, redactor) for each in received.upstream),
    )
    trouble = exchange.trouble
    if trouble is None:
        return exchange
    exchange = replace(exchange, content=redactor.error(exchange.content))
    if exchange.trouble and exchange.trouble.cause == trouble.cause:
        return exchange
    # The redacted bytes tell of another trouble, as when a checksum now fails. Keep the true one.
    return replace(exchange, breakdown=_redacted_trouble(trouble, redactor))


def _redacted_trouble(trouble: Trouble, redactor: Redactor) -> Trouble:
    return Trouble(trouble.cause, redactor.text(trouble.message))


def _redacted_upstream(exchange: Exchange, redactor: Redactor) -> Exchange:
    """A layer may pass our key on, or add one of its own."""

    def clean(text: str) -> str:
        return redactor.reply(text.encode(errors="replace")).decode()

    redactor = redactor.with_environment()
    headers = {name: clean(value) for name, value in exchange.request.headers.items()}
    request = Request(clean(exchange.request.url), headers, clean(exchange.request.body))
    further = tuple(_redacted_upstream(each, redactor) for each in exchange.upstream)
    content = redactor.reply(exchange.content)
    return replace(exchange, request=request, content=content, upstream=further)


def key_message(provider: Provider, trouble: Trouble) -> str:
    if provider.auth == "sigv4":
        return f"The AWS credentials were rejected. {trouble.message}"
    if provider.key_env:
        return f"The key in {provider.key_env} was rejected. {trouble.message}"
    return f"The backend wants a key; name its variable with --key-env. {trouble.message}"
