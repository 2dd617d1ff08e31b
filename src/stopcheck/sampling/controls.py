"""Requests without stops: shared between cases, and what they show of the model."""

import threading

from stopcheck.evidence.exchange import Exchange
from stopcheck.protocols.ask import Ask
from stopcheck.sampling.asking import Asker

# So many texts repeated, and this many for each that was not, make a model obedient.
_LEAST_REPEATED = 3


class Controls:
    def __init__(self, asker: Asker) -> None:
        self._asker = asker
        self._sent: dict[tuple[Ask, int], Exchange] = {}
        self._locks: dict[tuple[Ask, int], threading.Lock] = {}
        self._repeated: dict[str, bool] = {}  # by prompt
        self.preamble = ""

    def has(self, ask: Ask, attempt: int) -> bool:
        return (ask, attempt) in self._locks

    def shared(self, ask: Ask, attempt: int, *, tight: bool) -> Exchange:
        key = (ask, attempt)
        with self._locks.setdefault(key, threading.Lock()):
            exchange = self._sent.get(key) or self.fresh(ask, tight=tight)
            # One lost request must not cost every case that shares the control.
            if exchange.reply:
                self._sent[key] = exchange
        return exchange

    def fresh(self, ask: Ask, *, tight: bool) -> Exchange:
        exchange = self._asker.ask(ask, tight=tight)
        # One refusal may be a proxy's stray page.
        return self._asker.ask(ask, tight=tight) if exchange.is_refusal else exchange

    def note(self, ask: Ask, *, repeated: bool) -> None:
        self._repeated[ask.prompt] = repeated

    @property
    def model_obeys(self) -> bool:
        outcomes = list(self._repeated.copy().values())
        return sum(outcomes) >= _LEAST_REPEATED * max(outcomes.count(False), 1)
