"""Sending a case's request in the form that this backend has been seen to need."""

import json
from dataclasses import replace

from stopcheck.config.providers import merged
from stopcheck.errors import HaltedError
from stopcheck.evidence.exchange import Exchange
from stopcheck.protocols.ask import Ask
from stopcheck.sampling.preflight import Setup
from stopcheck.transport.backend import Backend

# After so many replies in a row that spend even the raised limit on reasoning, the run ends.
_MOST_ALL_REASONING = 3


class Asker:
    def __init__(self, backend: Backend, setup: Setup) -> None:
        self.backend = backend
        self._provider = backend.provider
        self._setup = setup
        self.thinking_room = setup.thinking_room
        self.sends_lists = False  # a bare string has been refused
        self._all_reasoning = 0

    def ask(self, ask: Ask, *, tight: bool = False) -> Exchange:
        """With `tight`, the limit is the subject, and gets no room for reasoning."""
        ask = replace(ask, top_p=self._setup.top_p)
        if not self._setup.takes_temperature:
            ask = replace(ask, temperature=None)
        if self._setup.reasons_less:
            extra = merged(self._provider.less_reasoning, json.loads(ask.extra or "{}"))
            ask = replace(ask, extra=json.dumps(extra))
        if tight:
            return self.backend.ask(ask)
        room = self.thinking_room
        exchange = self.backend.ask(replace(ask, max_tokens=ask.max_tokens + room))
        if not self._is_all_reasoning(exchange):
            self._all_reasoning = 0
        elif not room and self._provider.thinking_tokens:
            self.thinking_room = self._provider.thinking_tokens
            return self.ask(ask)
        else:
            self._count_all_reasoning(room)
        return exchange

    def ask_again_what_worked(self) -> Exchange | None:
        served = self.backend.first_served
        return self.backend.ask(served) if served else None

    def ask_or_list(self, ask: Ask, *, tight: bool) -> Exchange:
        """A bare string goes out as written. Only a backend that will not have it gets a list."""
        if not isinstance(ask.stop, str) or self._provider.takes_bare_string:
            return self.ask(ask, tight=tight)
        if not self.sends_lists:
            exchange = self.ask(ask, tight=tight)
            if not (exchange.trouble and exchange.trouble.cause in ("refused", "server")):
                return exchange
        self.sends_lists = True
        return self.ask(replace(ask, stop=(ask.stop,)), tight=tight)

    def _is_all_reasoning(self, exchange: Exchange) -> bool:
        reply = exchange.reply
        if reply is None or reply.first.text.strip() or reply.first.calls or not reply.thought:
            return False
        meanings = self._provider.meanings("stream" if exchange.stream else "whole")
        return meanings.get(reply.first.finish or "") == ("length",)

    def _count_all_reasoning(self, room: int) -> None:
        self._all_reasoning += 1
        if self._all_reasoning >= _MOST_ALL_REASONING:
            reason = (
                f"the model spends its whole limit on reasoning, even with {room:,} more tokens. "
                "Raise thinking_tokens in the provider's file, or turn reasoning down under body"
            )
            self.backend.halt(reason)
            raise HaltedError(reason)
