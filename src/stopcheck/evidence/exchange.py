"""One request with what came back, and the evidence for a cell that such exchanges add up to."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from stopcheck.errors import MalformedReplyError
from stopcheck.protocols import PROTOCOLS, framing, refusals
from stopcheck.protocols.base import Choice, Reply
from stopcheck.protocols.sent import Sent
from stopcheck.protocols.sent import read as read_sent
from stopcheck.spec.case_format import Spec
from stopcheck.spec.reasons import NotRun, Why
from stopcheck.spec.script import Spelling
from stopcheck.spec.terms import Mode, Verdict, Way

Breakdown = Literal["network", "timeout", "cut", "too-large", "crashed"]


def sent_in(protocol: str, body: str) -> Sent:
    try:
        return read_sent(PROTOCOLS[protocol], json.loads(body))
    except (ValueError, RecursionError):
        return Sent(None, None)


class Trouble(NamedTuple):
    """Why an exchange has no reply to judge."""

    cause: refusals.Cause | Breakdown | Literal["malformed"]
    message: str

    @property
    def is_crash(self) -> bool:
        """The backend took the request, and failed on it."""
        return self.cause in ("server", "cut")

    @property
    def is_breakdown(self) -> bool:
        """No answer came. That is the backend's fault if it follows one request around."""
        return self.cause in ("network", "timeout", "crashed") or self.is_crash

    @property
    def is_about_request(self) -> bool:
        """Other trouble is about the network or the account, and says nothing of the backend."""
        return self.cause == "refused" or self.is_crash

    @property
    def is_rejection(self) -> bool:
        """The backend is up, and will not serve this."""
        return self.cause in ("refused", "forbidden", "model", "route")

    @property
    def is_transient(self) -> bool:
        return self.cause in ("network", "quota") or self.is_crash

    @property
    def may_be_outage(self) -> bool:
        return self.cause in ("timeout", "crashed") or self.is_transient


@dataclass(frozen=True)
class Request:
    """As it may be shown: a secret appears only as ${VARIABLE}."""

    url: str
    headers: dict[str, str]
    body: str


@dataclass(frozen=True, eq=False)
class Exchange:
    protocol: str
    stream: bool
    request: Request
    status: int = 0
    headers: dict[str, str] = field(default_factory=dict)
    content: bytes = b""
    breakdown: Trouble | None = None
    tries: int = 1
    # What a layer sent on for this request, and got back.
    upstream: tuple["Exchange", ...] = ()

    @cached_property
    def outcome(self) -> Reply | Trouble:
        if self.breakdown:
            return self.breakdown
        if not 200 <= self.status < 300:
            cause, message = refusals.of_body(self.status, self.content, self.headers.items())
            return Trouble(cause, f"HTTP {self.status}: {message}")
        protocol = PROTOCOLS[self.protocol]
        try:
            reply = framing.parse(protocol, self.content, stream=self.stream)
        except MalformedReplyError as error:
            return Trouble("malformed", str(error))
        if reply.error is not None:
            over_http = self.request.url.startswith(("http", "${"))
            where = f"an error inside HTTP {self.status}" if over_http else "the adapter reports"
            return Trouble(reply.error_cause, f"{where}: {reply.error}")
        if self.stream and not reply.terminated and not reply.first.finishes:
            return Trouble("cut", "the stream ends with no finish reason and no terminator")
        return reply

    @cached_property
    def sent(self) -> Sent:
        """The stops and the limit, as they went out."""
        return sent_in(self.protocol, self.request.body)

    @cached_property
    def hops(self) -> tuple["Exchange", ...]:
        """This one, and inward from it each exchange that the reply came from."""
        if not self.upstream:
            return (self,)
        text = self.reply.first.text if self.reply else None
        same = [each for each in self.upstream if each.reply and each.reply.first.text == text]
        source = (same or self.upstream)[-1]
        return (self, *source.hops)

    @property
    def far(self) -> "Exchange | None":
        """Behind a layer, the innermost of the hops."""
        return self.hops[-1] if self.upstream else None

    @cached_property
    def arrived(self) -> Choice:
        """The first choice as far as it came, even if the reply then broke off or failed."""
        if self.reply:
            return self.reply.first
        with suppress(MalformedReplyError):
            return framing.parse(PROTOCOLS[self.protocol], self.content, stream=self.stream).first
        return Choice()

    @property
    def text_so_far(self) -> str:
        return self.arrived.text

    @property
    def reply(self) -> Reply | None:
        return self.outcome if isinstance(self.outcome, Reply) else None

    @property
    def is_passing_trouble(self) -> bool:
        """It is about the network or the account. A layer may pass on other trouble in any form."""
        if self.trouble is None:
            return False
        trouble = self.hops[-1].trouble or self.trouble
        is_garbled_behind = self.far and trouble.cause == "malformed"
        return not (trouble.is_about_request or is_garbled_behind)

    @property
    def is_refusal(self) -> bool:
        return self.trouble is not None and self.trouble.cause == "refused"

    @property
    def trouble(self) -> Trouble | None:
        return self.outcome if isinstance(self.outcome, Trouble) else None


class Signature(NamedTuple):
    """All that a baseline holds of a cell, and so all that can count as a change."""

    verdict: Verdict
    findings: tuple[str, ...] = ()
    variant: str | None = None

    @property
    def marks(self) -> set[str]:
        """All that tells it from a plain pass."""
        refusal = self.verdict if self.verdict == "unsupported" else None
        return {*self.findings, *filter(None, [self.variant, refusal])}


@dataclass
class Sample:
    """One attempt at a cell.

    Without a reply, the control did not meet the precondition. Without a control, the reply
    showed by itself what the model was writing.
    """

    control: Exchange | None
    stops: tuple[str, ...] = ()
    reply: Exchange | None = None
    alongside: tuple[Exchange, ...] = ()
    # For a control that looks cut short: the same request in the other mode, or with room to
    # finish, and for one that broke off, a stream of another text after that.
    witnesses: tuple[Exchange, ...] = ()
    # For a control that broke down: another request, sent right after it.
    bystander: Exchange | None = None
    # For a control that writes on: requests for a few words, with far more room than those need.
    short_tasks: tuple[Exchange, ...] = ()
    variations: dict[str, "Variation"] = field(default_factory=dict)  # by code

    def reply_to(self, code: str) -> Reply | None:
        """What a variation got, if it was asked."""
        variation = self.variations.get(code)
        exchange = variation.evidence.samples[0].reply if variation else None
        return exchange.reply if exchange else None

    @property
    def exchanges(self) -> list[Exchange]:
        every = (self.control, self.reply, *self.alongside, *self.witnesses, self.bystander)
        return [exchange for exchange in (*every, *self.short_tasks) if exchange]


@dataclass
class Evidence:
    way: Way
    samples: list[Sample] = field(default_factory=list)
    # Whitespace that this backend always drops before a match: a trait, and so no finding.
    trims: str = ""
    # The baseline when the samples were taken. An outcome equal to it was not confirmed.
    known: Signature | None = None
    halted: str | None = None
    # For each claim that the samples make, how many other cells of the column had confirmed it.
    backing: dict[str, int] = field(default_factory=dict)
    # Findings that the column's controls had shown among themselves, which take more proof.
    wavering: tuple[str, ...] = ()
    preamble: str = ""  # what this model has been seen to write before the text
    refused: tuple[str, ...] = ()  # stops that a backend refused, where it may take others
    follow_up: bool = False  # it was not selected, and ran to name another cell's deviation
    # The frame of a real model's format, and the tokens for each piece that a vocabulary lacks.
    spelling: Spelling = field(default_factory=dict)
    misfit: Why | None = None  # why that model could not run the case, so that there is no sample


class Variation(NamedTuple):
    """A sample asked again with one thing changed. Its own evidence is one sample."""

    spec: Spec | None  # None if at most the stops of the request were changed
    mode: Mode
    evidence: Evidence


Gathered = Mapping[Mode, Evidence | NotRun]
