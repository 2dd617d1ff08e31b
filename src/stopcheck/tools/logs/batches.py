"""A batch keeps its requests and its results in two files, which `custom_id` ties together."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from typing import TypeGuard

from stopcheck.protocols.values import Json
from stopcheck.tools.logs.calls import Record
from stopcheck.tools.logs.entries import record_of

_REQUEST_KEYS = ("body", "params")
_RESULT_KEYS = ("response", "result", "error")


def is_half(entry: object) -> TypeGuard[Json]:
    if not isinstance(entry, dict) or "custom_id" not in entry:
        return False
    return _is_request(entry) == entry.keys().isdisjoint(_RESULT_KEYS)


def _is_request(entry: Json) -> bool:
    return not entry.keys().isdisjoint(_REQUEST_KEYS)


def joined(records: Iterable[Record]) -> Iterator[Record]:
    """Each result with its request. Batches that share their ids are paired in their order."""
    requests = defaultdict[str, deque[Record]](deque)
    results = deque[Record]()
    for record in records:
        if record.half is None:
            yield record
        elif _is_request(record.half):
            requests[str(record.half["custom_id"])].append(record)
        else:
            results.append(record)
    while results:
        result = results.popleft()
        entry = result.half or {}
        if waiting := requests[str(entry["custom_id"])]:
            entry = (waiting.popleft().half or {}) | entry
        yield record_of(result._replace(half=None), entry)
    for waiting in requests.values():
        yield from (record_of(it._replace(half=None), it.half) for it in waiting)
