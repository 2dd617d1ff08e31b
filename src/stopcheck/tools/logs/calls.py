"""What a log says of one call, whatever the form of its file."""

from enum import StrEnum
from pathlib import Path
from typing import Literal, NamedTuple

from stopcheck.evidence.exchange import Trouble
from stopcheck.protocols import base, sent
from stopcheck.protocols.values import Json
from stopcheck.tools.logs.traffic import Recorded

Route = Literal["chat", "completions"]


class Reply(NamedTuple):
    """One choice of a call, with what its request asked for."""

    place: str  # its file, and its line or number
    text: str
    stops: tuple[str, ...] = ()
    at_limit: bool = False
    route: Route | None = None  # None if the log does not say
    reasoning: str = ""
    arguments: tuple[str, ...] = ()  # of each tool call, as JSON
    bare_stop: bool = False  # the stop was sent as one string, and not in a list


class Lack(StrEnum):
    """Why a record has nothing to try."""

    FAILED = "the call ended in an error"
    OTHER_PROTOCOL = "the call is in another protocol"
    EMPTY = "the reply is empty"
    NO_STOP = "the call has no stop, and none was given"
    UNANSWERED = "the log has only the request"
    LONG_STOP = "a stop is too long to try"
    UNREADABLE = "the record cannot be read"
    UNKNOWN = "no reply was found in the record"
    AMBIGUOUS = "several keys could hold the reply, so give --column"
    CHUNK = "the record is only one chunk of a stream"

    @property
    def is_gap(self) -> bool:
        """Whether a reply may have gone untried, and not only been absent."""
        return self not in (Lack.FAILED, Lack.OTHER_PROTOCOL, Lack.EMPTY, Lack.NO_STOP)


class Record(NamedTuple):
    """One entry of a log. It has replies, or else it lacks them for a reason."""

    file: Path
    mark: str  # such as ":12" for a line, or "#3" for the third entry
    replies: tuple[Reply, ...] = ()
    lack: Lack | None = None
    detail: str = ""  # of a record that cannot be read, as an error's whole message
    source: str = ""  # where its replies were found, such as 'under "text"'
    recorded: Recorded | None = None  # if it holds what was on the wire
    stops: tuple[str, ...] = ()  # of its request
    half: Json | None = None  # a batch's request or result, until the two are joined

    @property
    def place(self) -> str:
        return f"{self.file}{self.mark}"

    def unreadable(self, cause: str) -> "Record":
        return self._replace(lack=Lack.UNREADABLE, detail=f"{self.place}: {cause}")

    def with_replies(self, *replies: Reply) -> "Record":
        written = tuple(it for it in replies if it.text or it.reasoning or it.arguments)
        return self._replace(replies=written, lack=None if written else Lack.EMPTY)

    def with_exchange(self, recorded: Recorded) -> "Record":
        protocol = recorded.protocol
        record = self._replace(recorded=recorded, stops=recorded.stops)
        reply = recorded.exchange.outcome
        if isinstance(reply, Trouble):
            if reply.cause == "malformed":
                return record.unreadable(reply.message)
            return record._replace(lack=Lack.FAILED)
        return record.with_reply_in(protocol, reply, sent.read(protocol, recorded.body).stop)

    def with_reply_in(self, protocol: base.Protocol, reply: base.Reply, stop: object) -> "Record":
        """`stop` is as it stood in the request."""
        stops = stops_in(stop)
        replies = (
            Reply(
                self.place,
                choice.text,
                stops,
                at_limit=protocol.finishes.get(choice.finish or "") == ("length",),
                route=route_of(protocol),
                reasoning=choice.reasoning,
                arguments=tuple(choice.calls.values()),
                bare_stop=isinstance(stop, str),
            )
            for choice in reply.choices.values()
        )
        return self._replace(source=f"in {protocol.name}", stops=stops).with_replies(*replies)


def route_of(protocol: base.Protocol) -> Route:
    return "completions" if protocol.raw_prompt else "chat"


def stops_in(stop: object) -> tuple[str, ...]:
    return tuple(encodable(each) for each in sent.Sent(stop, None).stops if each)


def encodable(text: str) -> str:
    """JSON can spell half of a character, which no request can hold."""
    return text if text.isascii() else text.encode(errors="replace").decode()
