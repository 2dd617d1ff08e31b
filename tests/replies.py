"""Replies as the reference server writes them."""

from stopcheck.server import dialects, service
from stopcheck.server.query import Query


def reply_bytes(protocol, answers, *, stream=False):
    """The body in which a protocol carries these answers."""
    query = Query("", stream=stream, logprobs=any(answer.scored for answer in answers))
    dialect = next(d for d in dialects.ALL_AT_ONCE if d.name == protocol)
    return service.content(service.write(dialect, query, answers))
